#include "onehour/field.h"

#include <stdio.h>

#define INF "u infantry 18,10 0"
#define GUN "u artillery 18,9.5 0" /* its muzzle, like the infantry's, is at (18, 10.5) */

static void assert_scores(void **fixture, const char *firer, const char *target, const char *more,
                          int modifier)
{
    for (int face = 1; face <= 3; face++) {
        game *g = at_shoot(fixture, firer, target, more);
        char text[64];
        (void)snprintf(text, sizeof text, "shoot u foe; roll %d", face);
        play(g, text);
        (void)snprintf(text, sizeof text, "%d", face + modifier);
        assert_string_equal(attribute_of(g, "foe", "hits"), text);
    }
}

static void muskets_and_canister_roll_a_plain_d3(void **fixture)
{
    assert_scores(fixture, INF, "foe infantry 18,17 180", "", 0);
    assert_scores(fixture, INF " attributes: {bases-lost: 1}", "foe infantry 18,17 180", "", 0);
    assert_scores(fixture, GUN, "foe infantry 18,17 180", "", 0);
    assert_scores(fixture, INF, "foe infantry 18,17 180", BLOCK("town", 15, 19), 0);
}

static void skirmishers_long_shots_towns_and_squares_lose_one(void **fixture)
{
    assert_scores(fixture, "u skirmishers 18,10 0", "foe infantry 18,17 180", "", -1);
    assert_scores(fixture, GUN, "foe infantry 18,17.001 180", "", -1);
    assert_scores(fixture, INF, "foe infantry 18,17 180", BLOCK("town", 8, 12), -1);
    assert_scores(fixture, INF " attributes: {square: yes}", "foe infantry 18,17 180", "", -1);
}

static void penalties_do_not_add_up(void **fixture)
{
    assert_scores(fixture, "u skirmishers 18,10 0", "foe infantry 18,17 180", BLOCK("town", 8, 12),
                  -1);
}

static void range_runs_from_the_middle_of_the_front(void **fixture)
{
    game *g = at_shoot(fixture, INF, "foe infantry 18,17.25 180", "");
    assert_string_equal(assert_refused(g, "shoot u foe", "onehour.out-of-range"),
                        "u has a range of 6in, and foe is 6.25in away");
    assert_legal(at_shoot(fixture, GUN, "foe infantry 18,35 180", ""), "shoot u foe");
    assert_refused(at_shoot(fixture, GUN, "foe infantry 18,35.01 180", ""), "shoot u foe",
                   "onehour.out-of-range");
}

static void towns_and_squares_shoot_all_round(void **fixture)
{
    static const char behind[] = "foe infantry 18,6 0";
    assert_refused(at_shoot(fixture, INF, behind, ""), "shoot u foe", "onehour.out-of-arc");
    assert_legal(at_shoot(fixture, INF, behind, BLOCK("town", 8, 12)), "shoot u foe");
    assert_legal(at_shoot(fixture, INF " attributes: {square: yes}", behind, ""), "shoot u foe");
}

static void woods_towns_and_hills_hide_what_is_beyond_but_not_what_is_in_them(void **fixture)
{
    static const char *const screens[] = {BLOCK("woods", 12, 15), BLOCK("town", 12, 15),
                                          BLOCK("hill", 12, 15)};
    for (int i = 0; i < 3; i++) {
        assert_refused(at_shoot(fixture, INF, "foe skirmishers 18,16 180", screens[i]),
                       "shoot u foe", "onehour.hidden-by-terrain");
        assert_legal(at_shoot(fixture, INF, "foe skirmishers 18,14 180", screens[i]),
                     "shoot u foe");
    }
    assert_legal(at_shoot(fixture, INF, "foe infantry 18,16 180", BLOCK("marsh", 12, 15)),
                 "shoot u foe");
}

static void units_but_not_commanders_block_fire_except_from_guns_on_a_hill(void **fixture)
{
    static const char foe[] = "foe infantry 18,16 180";
    assert_refused(at_shoot(fixture, GUN "; screen skirmishers 18,13 0", foe, ""), "shoot u foe",
                   "onehour.hidden-by-unit");
    assert_legal(at_shoot(fixture, GUN "; screen commander 18,13 0", foe, ""), "shoot u foe");
    assert_legal(at_shoot(fixture, GUN "; screen infantry 18,13 0", foe, BLOCK("hill", 8, 12)),
                 "shoot u foe");
    assert_refused(at_shoot(fixture, INF "; screen infantry 18,13 0", foe, BLOCK("hill", 8, 12)),
                   "shoot u foe", "onehour.hidden-by-unit");
}

static void guns_fire_on_guns_only_from_a_hill(void **fixture)
{
    static const char foe[] = "foe artillery 18,20 180";
    assert_refused(at_shoot(fixture, GUN, foe, BLOCK("hill", 18, 22)), "shoot u foe",
                   "onehour.guns-on-guns");
    assert_legal(at_shoot(fixture, GUN, foe, BLOCK("hill", 8, 12)), "shoot u foe");
}

static void cavalry_does_not_shoot_and_commanders_are_not_shot(void **fixture)
{
    game *g = at_shoot(fixture, INF "; cav cavalry 10,10 0",
                       "chief commander 18,14 180; foe infantry 10,14 180", "");
    assert_refused(g, "shoot cav foe", "onehour.cannot-shoot");
    assert_refused(g, "shoot u chief", "onehour.not-a-target");
    assert_refused(g, "shoot u cav", "onehour.not-a-target");
}

static void a_unit_that_has_turned_or_shot_does_not_shoot(void **fixture)
{
    game *g = at_move(fixture, INF "; other infantry 23,10 0", "foe infantry 20,14 180", "");
    play(g, "turn u 1; end");
    assert_refused(g, "shoot u foe", "onehour.no-action-left");
    play(g, "shoot other foe; roll 1");
    assert_refused(g, "shoot other foe", "onehour.no-action-left");
}

static void a_base_goes_at_the_end_of_the_turn_and_the_rest_carries_over(void **fixture)
{
    game *g =
        at_shoot(fixture, INF, "foe infantry 18,14 180 attributes: {hits: 3, square: yes}", "");
    play(g, "shoot u foe; roll 3");
    assert_attribute(g, "foe", "bases-lost", "0");
    end_turn(g);
    assert_attribute(g, "foe", "bases-lost", "1");
    assert_attribute(g, "foe", "square", "no");
    assert_hits(g, "foe", 2);
}

static void resolve_depends_on_quality_and_cover(void **fixture)
{
    static const struct {
        const char *quality, *terrain;
        int resolve;
    } cases[] = {{"regular", "", 4},
                 {"regular", BLOCK("woods", 12, 16), 6},
                 {"veteran", "", 5},
                 {"veteran", BLOCK("town", 12, 16), 7},
                 {"levy", BLOCK("difficult", 12, 16), 3},
                 {"levy", BLOCK("town", 12, 16), 5}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        for (int hits = cases[i].resolve - 1; hits <= cases[i].resolve; hits++) {
            char red[128];
            (void)snprintf(red, sizeof red,
                           "foe skirmishers 18,14 180 quality: %s, attributes: {hits: %d}",
                           cases[i].quality, hits);
            game *g = at_move(fixture, INF, red, cases[i].terrain);
            end_turn(g);
            assert_int_equal(unit_named(g, "foe").status,
                             hits < cases[i].resolve ? HM_UNIT_IN_PLAY : HM_UNIT_LOST);
        }
}

static void a_roll_says_what_it_needs_and_why(void **fixture)
{
    game *g = at_shoot(fixture, GUN, "foe infantry 18,30 180", "");
    hm_event event = {0};
    play(g, "shoot u foe");
    assert_int_equal(prompt_of(g).needed, 2);
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 2);
    assert_int_equal(hm_events_get(&event, g->events, 1), HM_OK);
    assert_string_equal(event.message.key, "onehour.for-long-range");
    assert_int_equal(event.value, -1);
}

static void a_town_hides_nothing_from_a_unit_whose_front_stands_out_of_it(void **fixture)
{
    assert_legal(at_shoot(fixture, INF, "foe infantry 18,6 0", BLOCK("town", 8, 10.25)),
                 "shoot u foe");
}

static void a_shot_is_told_with_its_die_and_modifier(void **fixture)
{
    game *g = at_shoot(fixture, "gun artillery 18,4 0; light skirmishers 8,14 0",
                       "foe infantry 18,20 180; near infantry 8,18 180", "");
    play(g, "shoot gun foe");
    assert_int_equal(count_told(g, "onehour.shot"), 1);
    assert_int_equal(count_told(g, "onehour.die"), 1);
    assert_int_equal(count_told(g, "onehour.for-long-range"), 1);
    play(g, "roll 1; shoot light near");
    assert_int_equal(count_told(g, "onehour.for-type"), 1);
    assert_int_equal(count_told(g, "onehour.for-long-range"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(muskets_and_canister_roll_a_plain_d3),
        GAME_TEST(skirmishers_long_shots_towns_and_squares_lose_one),
        GAME_TEST(penalties_do_not_add_up),
        GAME_TEST(range_runs_from_the_middle_of_the_front),
        GAME_TEST(towns_and_squares_shoot_all_round),
        GAME_TEST(woods_towns_and_hills_hide_what_is_beyond_but_not_what_is_in_them),
        GAME_TEST(units_but_not_commanders_block_fire_except_from_guns_on_a_hill),
        GAME_TEST(guns_fire_on_guns_only_from_a_hill),
        GAME_TEST(cavalry_does_not_shoot_and_commanders_are_not_shot),
        GAME_TEST(a_unit_that_has_turned_or_shot_does_not_shoot),
        GAME_TEST(a_base_goes_at_the_end_of_the_turn_and_the_rest_carries_over),
        GAME_TEST(resolve_depends_on_quality_and_cover),
        GAME_TEST(a_roll_says_what_it_needs_and_why),
        GAME_TEST(a_town_hides_nothing_from_a_unit_whose_front_stands_out_of_it),
        GAME_TEST(a_shot_is_told_with_its_die_and_modifier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
