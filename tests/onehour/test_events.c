#include "onehour/field.h"

#include <stdio.h>

#define CHIEF "chief commander 18,2 0; "
#define SHAKEN " attributes: {bases-lost: 1}"
#define RESERVES " | reserves: [{id: first, type: infantry}, {id: second, type: cavalry}]"

static void confusion_allows_a_turn_or_a_shot_and_binds_one_side(void **fixture)
{
    game *g = at_event(fixture,
                       "a infantry 16,10 0; b infantry 21,10 0; cav cavalry 10,10 0; sq infantry "
                       "4,4 0 attributes: {square: yes}",
                       "foe infantry 18,14 180", "");
    play(g, "roll 1");
    assert_refused(g, "move a 16,9", "onehour.confusion");
    assert_refused(g, "square a", "onehour.confusion");
    assert_refused(g, "line sq", "onehour.confusion");
    assert_int_equal(count_listed(g, "move"), 0);
    play(g, "turn a 10; end");
    assert_refused(g, "shoot a foe", "onehour.no-action-left");
    play(g, "shoot b foe; roll 1; end");
    assert_phase(g, "event"); /* with no charge */
    play(g, "roll 6");
    assert_legal(g, "move foe 18,20");
}

static void the_initiative_goes_to_a_unit_within_twelve_inches_of_the_commander(void **fixture)
{
    game *g =
        at_event(fixture, CHIEF "near infantry 18,15 0; out infantry 18,16.01 0", FAR_RED, "");
    play(g, "roll 2");
    assert_refused(g, "inspire out", "onehour.out-of-command");
    assert_refused(g, "rally near", "onehour.wrong-event");
    assert_refused(g, "end", "onehour.wrong-phase");
    play(g, "inspire near; move near 10,15; move near 10,24");
    assert_refused(g, "move near 10,25", "onehour.no-action-left");
}

static void the_initiative_allows_a_move_and_a_shot_or_two_shots(void **fixture)
{
    static const char *const firsts[] = {"move u 18,11; end", "end; shoot u foe; roll 1"};
    for (int i = 0; i < 2; i++) {
        game *g = at_event(fixture, CHIEF "u infantry 18,10 0", "foe infantry 18,16 180", "");
        play(g, "roll 2; inspire u");
        play(g, firsts[i]);
        play(g, "shoot u foe; roll 1");
        assert_refused(g, "shoot u foe", "onehour.no-action-left");
    }
}

static void the_initiative_allows_a_move_and_a_charge_but_not_two_charges(void **fixture)
{
    static const char *const firsts[] = {"move u 18,11; end", "end"};
    for (int i = 0; i < 2; i++) {
        game *g = at_event(fixture, CHIEF "u cavalry 18,10 0", "foe infantry 18,20 180", "");
        play(g, "roll 2; inspire u");
        play(g, firsts[i]);
        play(g, "charge u foe; stand; roll 1");
        assert_refused(g, "charge u foe", "onehour.no-action-left");
    }
}

static void a_shortage_silences_only_that_sides_guns(void **fixture)
{
    game *g = at_event(fixture, "gun artillery 18,10 0; inf infantry 22,12 0; cav cavalry 8,10 0",
                       "foe infantry 20,16 180; cannon artillery 8,18 180", "");
    play(g, "roll 3; end");
    assert_refused(g, "shoot gun foe", "onehour.ammunition-shortage");
    play(g, "end; charge cav cannon");
    assert_legal(g, "shoot cannon cav");
}

static void a_rally_takes_off_a_d3_of_hits_and_restores_no_base(void **fixture)
{
    static const char army[] =
        CHIEF "hurt infantry 18,10 0 attributes: {hits: 2, bases-lost: 1}; fresh infantry 10,10 0";
    game *g = at_event(fixture, army, FAR_RED, "");
    play(g, "roll 4");
    assert_refused(g, "rally fresh", "onehour.nothing-to-rally");
    play(g, "rally hurt; roll 1");
    assert_hits(g, "hurt", 1);
    g = at_event(fixture, army, FAR_RED, "");
    play(g, "roll 4; rally hurt; roll 3");
    assert_hits(g, "hurt", 0);
    assert_attribute(g, "hurt", "bases-lost", "1");
    assert_phase(g, "move");
}

static void a_demoralised_unit_retires_a_full_move_and_does_no_more(void **fixture)
{
    game *g =
        at_event(fixture, "inf infantry 18,10 30" SHAKEN "; fresh infantry 8,10 0", FAR_RED, "");
    play(g, "roll 5");
    assert_refused(g, "retire fresh", "onehour.unshaken");
    play(g, "retire inf");
    assert_stands(g, "inf", 1800, 400, 30);
    assert_refused(g, "turn inf 0", "onehour.demoralised");
}

static void it_stops_at_the_edge_at_water_and_an_inch_from_the_enemy(void **fixture)
{
    static const struct {
        const char *red, *more;
        int y;
    } cases[] = {{FAR_RED, "", 50},
                 {FAR_RED, "terrain: [{type: stream, line: [[0, 5], [36, 5]], width: 1}]", 600},
                 {"foe infantry 18,3 0", "", 500}};
    for (int i = 0; i < 3; i++) {
        game *g = at_event(fixture, "cav cavalry 18,10 0" SHAKEN, cases[i].red, cases[i].more);
        play(g, "roll 5; retire cav");
        assert_stands(g, "cav", 1800, cases[i].y, 0);
    }
}

static void reserves_come_on_in_order_at_their_own_edge_as_their_move(void **fixture)
{
    game *g = at_event(fixture, "inf infantry 18,1 0" RESERVES, FAR_RED, "");
    play(g, "roll 6");
    assert_int_equal(prompt_of(g).subject, hm_unit_find(g->scenario, "first"));
    assert_refused(g, "enter second 5,0.5 0", "onehour.not-next-reserve");
    assert_refused(g, "enter first 5,0.6 0", "onehour.not-at-own-edge");
    assert_refused(g, "enter first 15,0.5 0", "onehour.occupied");
    assert_legal(g, "enter first 5,2 90");
    play(g, "enter first 5,0.5 0");
    assert_stands(g, "first", 500, 50, 0);
    assert_refused(g, "move first 5,3", "onehour.no-action-left");
}

static void a_reserve_finds_a_narrow_gap_and_waits_if_there_is_none(void **fixture)
{
    game *g = at_event(fixture, "inf infantry 18,10 0" RESERVES, FAR_RED,
                       "terrain: [{type: lake, polygon: [[0, 0], [35, 0], [35, 1], [0, 1]]}]");
    play(g, "roll 6");
    assert_int_equal(count_listed(g, "enter first 35.5,2 "), 1);
    g = at_event(fixture, "inf infantry 18,10 0" RESERVES, FAR_RED,
                 "terrain: [{type: lake, line: [[0, 0], [36, 0]], width: 2}]");
    play(g, "roll 6");
    assert_told(g, "onehour.reserve-waits");
    assert_phase(g, "move");
}

static void with_no_eligible_unit_nothing_happens(void **fixture)
{
    static const char *const rolls[] = {"roll 2", "roll 4", "roll 5", "roll 6"};
    for (int i = 0; i < 4; i++) {
        game *g = at_event(fixture, "inf infantry 18,10 0 attributes: {hits: 1}", FAR_RED, "");
        play(g, rolls[i]);
        assert_told(g, "onehour.event-lapsed");
        assert_phase(g, "move");
    }
}

static void a_commander_may_take_the_initiative_himself(void **fixture)
{
    game *g = at_event(fixture, CHIEF "out infantry 3,30 0", FAR_RED, "");
    play(g, "roll 2; inspire chief; move chief 18,14; move chief 18,26");
    assert_refused(g, "move chief 18,27", "onehour.no-action-left");
}

static void the_initiative_never_allows_a_shot_and_a_charge(void **fixture)
{
    game *g = at_event(fixture, CHIEF "u cavalry 18,10 0; other cavalry 8,15 90",
                       "foe infantry 18,15 180", "data: {types: {cavalry: {range: 6}}}");
    play(g, "roll 2; inspire u; end; shoot u foe; roll 1; end");
    assert_refused(g, "charge u foe", "onehour.no-action-left");
}

static void a_square_that_has_lost_one_of_three_bases_stands_fast(void **fixture)
{
    game *g = at_event(fixture, "sq infantry 18,10 0 attributes: {bases-lost: 1, square: yes}",
                       FAR_RED, "data: {types: {infantry: {bases: 3}}}");
    play(g, "roll 5");
    assert_told(g, "onehour.event-lapsed");
}

static void assert_asks(game *g, const char *key, const char *subject)
{
    assert_string_equal(prompt_of(g).message.key, key);
    assert_int_equal(prompt_of(g).subject, subject ? hm_unit_find(g->scenario, subject) : HM_NONE);
}

static void each_step_of_a_turn_has_its_question(void **fixture)
{
    static const char blue[] = "foot infantry 8,10 0 attributes: {hits: 1, bases-lost: 1};"
                               "cav cavalry 18,6 0; he commander 8,4 0 | "
                               "reserves: [{id: late, type: infantry}]";
    static const char red[] = "foe infantry 8,14 180; other infantry 18,16 180";
    static const char *const asked[] = {"onehour.ask-turn",   "onehour.ask-inspire",
                                        "onehour.ask-move",   "onehour.ask-rally",
                                        "onehour.ask-retire", "onehour.ask-enter"};
    for (int face = 1; face <= 6; face++) {
        game *g = at_event(fixture, blue, red, "");
        assert_asks(g, "onehour.ask-event", NULL);
        char roll[16];
        (void)snprintf(roll, sizeof roll, "roll %d", face);
        play(g, roll);
        assert_asks(g, asked[face - 1], face == 6 ? "late" : NULL);
    }
    game *g = at_event(fixture, blue, red, "");
    play(g, "roll 4; rally foot");
    assert_asks(g, "onehour.ask-rally-die", "foot");
    play(g, "roll 1; end");
    assert_asks(g, "onehour.ask-shoot", NULL);
    play(g, "end");
    assert_asks(g, "onehour.ask-charge", NULL);
    play(g, "charge cav other");
    assert_asks(g, "onehour.ask-reply", "other");
    play(g, "stand");
    assert_asks(g, "onehour.ask-hits-die", "cav");
}

static void a_reserve_that_is_dragged_inland_comes_on_just_level_with_that_point(void **fixture)
{
    game *g = at_event(fixture, "foot infantry 8,10 0 | reserves: [{id: late, type: infantry}]",
                       FAR_RED, "");
    play(g, "roll 6");
    const hm_action wanted = action_from(g, "enter late 17.3,5 0");
    hm_action nearest;
    assert_int_equal(hm_nearest(&nearest, g->state, &wanted, NULL), HM_OK);
    assert_int_equal(nearest.point.x, spot(1730, 50).x);
    assert_int_equal(nearest.point.y, spot(1730, 50).y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(confusion_allows_a_turn_or_a_shot_and_binds_one_side),
        GAME_TEST(the_initiative_goes_to_a_unit_within_twelve_inches_of_the_commander),
        GAME_TEST(the_initiative_allows_a_move_and_a_shot_or_two_shots),
        GAME_TEST(the_initiative_allows_a_move_and_a_charge_but_not_two_charges),
        GAME_TEST(a_shortage_silences_only_that_sides_guns),
        GAME_TEST(a_rally_takes_off_a_d3_of_hits_and_restores_no_base),
        GAME_TEST(a_demoralised_unit_retires_a_full_move_and_does_no_more),
        GAME_TEST(it_stops_at_the_edge_at_water_and_an_inch_from_the_enemy),
        GAME_TEST(reserves_come_on_in_order_at_their_own_edge_as_their_move),
        GAME_TEST(a_reserve_finds_a_narrow_gap_and_waits_if_there_is_none),
        GAME_TEST(with_no_eligible_unit_nothing_happens),
        GAME_TEST(a_commander_may_take_the_initiative_himself),
        GAME_TEST(the_initiative_never_allows_a_shot_and_a_charge),
        GAME_TEST(a_square_that_has_lost_one_of_three_bases_stands_fast),
        GAME_TEST(each_step_of_a_turn_has_its_question),
        GAME_TEST(a_reserve_that_is_dragged_inland_comes_on_just_level_with_that_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
