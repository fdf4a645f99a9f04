/* Arrivals, withdrawals, triggers and scripted victory under the one-hour rules. */
#include "onehour/field.h"

#define INF "inf infantry 3,10 0"
#define NEXT_TURN "end; roll 6; end"

static void a_unit_that_arrives_is_not_a_reserve(void **fixture)
{
    game *g = at_event(
        fixture,
        INF "; late cavalry 18,5 0 arrives: {turn: 2} | reserves: [{id: spare, type: infantry}]",
        FAR_RED, "");
    play(g, "roll 6");
    assert_refused(g, "enter late 18,0.5 0", "onehour.not-next-reserve");
    play(g, "enter spare 30,0.5 0; " NEXT_TURN);
    assert_stands(g, "late", 1800, 500, 0);
    g = at_move(fixture, INF "; late cavalry 18,5 0 arrives: {turn: 2}", FAR_RED, "");
    assert_told(g, "onehour.event-lapsed");
}

static void an_arrival_keeps_off_commanders_and_an_inch_from_the_enemy(void **fixture)
{
    game *g = at_move(
        fixture,
        INF
        "; chief commander 10,5 0; late cavalry 10,5 0 arrives: 2; other cavalry 25,5 0 arrives: 2",
        "foe infantry 25,6.5 180", "");
    play(g, "end; roll 6; end");
    while (hm_turn(g->state) < 2)
        play(g, "end");
    assert_stands(g, "chief", 1000, 500, 0);
    assert_int_equal(unit_named(g, "late").status, HM_UNIT_IN_PLAY);
    assert_int_equal(unit_named(g, "other").status, HM_UNIT_IN_PLAY);
    assert_true(unit_named(g, "other").at.y <= spot(0, 450).y);
}

static void a_side_whose_units_are_all_to_come_is_not_beaten(void **fixture)
{
    game *g = at_move(fixture, INF, "late infantry 18,30 180 arrives: 2", "");
    play(g, NEXT_TURN);
    assert_stands(g, "late", 1800, 3000, 180);
    assert_to_act(g, "dice");
}

static void a_withdrawn_unit_has_not_broken_through_nor_been_lost(void **fixture)
{
    game *g = at_move(fixture,
                      INF "; gone infantry 10,10 0; a cavalry 10,30 0; b cavalry 20,30 0 | "
                          "victory: {leave: {edge: north, units: 2}}",
                      FAR_RED " | victory: {destroy: 1}",
                      "triggers: [{name: Recall, do: [{withdraw: {id: gone}}]}]");
    assert_int_equal(unit_named(g, "gone").status, HM_UNIT_LEFT);
    play(g, "leave a");
    assert_to_act(g, "Blue");
    play(g, "leave b");
    assert_result(g, "Blue", "onehour.broke-through");
}

static void a_trigger_waits_for_a_charge_to_be_settled(void **fixture)
{
    game *g = at_charge(fixture, "cav cavalry 18,10 0", "foe infantry 18,20 180",
                        "triggers: [{name: Flight, at: any-time, when: {count: {attributes: "
                        "{charged: yes}}, at-least: 1}, do: [{withdraw: {id: foe}}]}]");
    play(g, "charge cav foe; shoot foe cav; roll 1");
    assert_int_equal(unit_named(g, "foe").status, HM_UNIT_IN_PLAY);
    play(g, "roll 2");
    assert_hits(g, "cav", 2);
    assert_int_equal(unit_named(g, "foe").status, HM_UNIT_LEFT);
}

static void an_event_lapses_if_a_trigger_takes_its_only_unit(void **fixture)
{
    game *g =
        at_event(fixture, INF "; shaken infantry 18,10 0 attributes: {bases-lost: 1}", FAR_RED,
                 "triggers: [{name: Rout, at: any-time, do: [{withdraw: {id: shaken}}]}]");
    play(g, "roll 5");
    assert_told(g, "onehour.event-lapsed");
    assert_phase(g, "move");
}

static void without_the_standard_victory_only_the_score_decides(void **fixture)
{
    game *g = at_move(fixture, INF " | victory: {destroy: 1, leave: {edge: south, units: 1}}",
                      "foe skirmishers 18,30 180 attributes: {hits: 4}",
                      "options: {turn-limit: 1}, victory: {standard: false}, triggers: [{name: "
                      "Start, do: [{score: {side: Red, points: 1}}]}]");
    assert_refused(g, "leave inf", "onehour.no-exit");
    play(g, "end");
    assert_gone(g, "foe");
    play(g, "roll 6; end");
    assert_result(g, "Red", "script.higher-score");
}

static void a_commander_who_leaves_does_not_make_a_withdrawn_unit_count(void **fixture)
{
    game *g = at_move(fixture,
                      INF "; gone infantry 10,10 0; he commander 10,30 0; a cavalry 20,30 0 | "
                          "victory: {leave: {edge: north, units: 1}}",
                      FAR_RED, "triggers: [{name: Recall, do: [{withdraw: {id: gone}}]}]");
    play(g, "leave he");
    assert_to_act(g, "Blue");
    play(g, "leave a");
    assert_result(g, "Blue", "onehour.broke-through");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_unit_that_arrives_is_not_a_reserve),
        GAME_TEST(an_arrival_keeps_off_commanders_and_an_inch_from_the_enemy),
        GAME_TEST(a_side_whose_units_are_all_to_come_is_not_beaten),
        GAME_TEST(a_withdrawn_unit_has_not_broken_through_nor_been_lost),
        GAME_TEST(a_trigger_waits_for_a_charge_to_be_settled),
        GAME_TEST(an_event_lapses_if_a_trigger_takes_its_only_unit),
        GAME_TEST(without_the_standard_victory_only_the_score_decides),
        GAME_TEST(a_commander_who_leaves_does_not_make_a_withdrawn_unit_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
