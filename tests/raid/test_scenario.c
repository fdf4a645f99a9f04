/* The bundled scenario, and what is wrong with bad ones. */
#include "raid/county.h"

#include "ai/tactics.h"
#include "rules/raid/scenario.h"

#include <stdio.h>

static void the_order_of_battle_is_the_published_one(void **fixture)
{
    const hm_scenario *scenario = begin_bundled(fixture, "raid/horse-soldiers")->scenario;
    const raid_scenario *raid = scenario->data;
    int totals[SIDES][3] = {{0}};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        const element_type *type = &raid->rules.types[scenario->units[unit].type];
        int *total = totals[scenario->units[unit].side];
        total[0] += type->figures;
        total[1] += type->flags;
        total[2] += type->guns;
    }
    assert_memory_equal(totals, ((int[SIDES][3]){{222, 6, 3}, {799, 24, 8}}), sizeof totals);
}

static void every_box_can_be_reached_and_the_ride_is_sixteen_links(void **fixture)
{
    const hm_scenario *scenario = begin_bundled(fixture, "raid/horse-soldiers")->scenario;
    const raid_scenario *raid = scenario->data;
    int start = hm_place_find(scenario, "La Grange");
    assert_int_equal(distance_between(raid, start, hm_place_find(scenario, "Baton Rouge")), 16);
    for (int at = 0; at < raid->box_count; at++)
        assert_true(distance_between(raid, start, at) < UNREACHABLE);
}

static void hidden_dice_deal_the_twelve_counters(void **fixture)
{
    game *g = begin_bundled(fixture, "raid/horse-soldiers");
    assert_int_equal(prompt_of(g).witnesses, 1U << CONFEDERACY);
    play(g, "roll 3"); /* the third of 60, 50, 40 ... */
    int dealt = count_told(g, "raid.counter-dealt");
    for (int left = 11; left > 1; left--) {
        assert_int_equal(prompt_of(g).faces, left);
        play(g, "roll 1");
        dealt += count_told(g, "raid.counter-dealt");
    }
    assert_attribute(g, "Bankston", "supply-value", "40");
    assert_int_equal(dealt, 12);
    assert_said(g, "It is 17 April");
}

static void both_sides_win_between_greedy_players(void **fixture)
{
    enum {
        GAMES = 30
    };
    int wins[SIDES] = {0};
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0; i < GAMES; i++) {
        game *g = begin_bundled(fixture, "raid/horse-soldiers");
        int winner = play_greedily(g, &rng);
        if (winner != HM_NOBODY)
            wins[winner]++;
    }
    assert_true(100 * wins[UNION] >= 15 * GAMES);
    assert_true(100 * wins[CONFEDERACY] >= 15 * GAMES);
}

static void greedy_players_report_a_battle_by_its_odds(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""),
                   LONE("b", "squadron", "Birch") SQUADRON("c", "Birch"),
                   "options: {battles: reported, turn-limit: 1}");
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    play(g, "move iowa Birch; end; end");
    play_greedily(g, &rng);
    assert_attribute(g, "b", "losses", "3"); /* a quarter */
    assert_attribute(g, "b", "disordered", "yes");
}

static void the_evaluation_follows_the_ledger(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Dale"), BYSTANDER, "umpire: true");
    int (*evaluate)(const hm_state *, int) = hm_tactics_for(g->scenario)->evaluate;
    assert_true(evaluate(g->state, UNION) < 0);
    play(g, "umpire-set-side Union railroads-wrecked 200");
    assert_true(evaluate(g->state, UNION) > 0);
    play(g, "umpire-set-side Confederacy figures-killed 250");
    assert_true(evaluate(g->state, CONFEDERACY) > 0);
}

static void faulty_forces_are_refused(void **fixture)
{
    const char *a = SQUADRON("a", "Ash");
    assert_problem(fixture, "raid.no-forces", county, a, "", "");
    assert_problem(fixture, "raid.safe-territory", county, a, SQUADRON("b", "North"), "");
    assert_problem(fixture, "raid.type-or-formation", county, a, "{id: b, at: Elm}", "");
    assert_problem(fixture, "raid.cadets-apart", county, LONE("a", "cadets", "Ash"), BYSTANDER, "");
    assert_problem(fixture, "scenario.duplicate-name", county,
                   SQUADRON("iowa-b", "Ash") HORSE("iowa", "Ash", ""), BYSTANDER, "");
    assert_problem(fixture, "state.unit-contradiction", county,
                   SQUADRON("a", "Ash") LONE_WITH("b", "squadron", "Elm", "with: a"), BYSTANDER,
                   "");
}

static void faulty_maps_are_refused(void **fixture)
{
    const char *changed = "{extends: raid/horse-soldiers, map: %s}";
    assert_problem(fixture, "raid.wrong-counters", changed, "{counters: [5]}");
    assert_problem(fixture, "raid.bad-way", changed, "{roads: [[Gunn]]}");
    assert_problem(fixture, "raid.bad-way", changed, "{roads: [[Gunn, Gunn]]}");
    assert_problem(fixture, "scenario.reserved-name", changed, "{boxes: {Rest: {at: [1, 1]}}}");
    assert_problem(
        fixture, "raid.too-many-neighbours", changed,
        "{adjacent: [[Oxford, Gunn, Tupelo], [Macon, Gunn, Osyka], [Utica, Gunn, Canton],"
        " [Ripley, Gunn, Newton], [Benton, Gunn, Durant], [Winona, Gunn, Scooba]]}");
}

/* The road is written from Birch to Cedar, and Mill is adjacent to Birch with no link. */
static void near_on_a_map_is_the_same_box_or_one_link_either_way(void **fixture)
{
    static const char *const boxes[] = {"Birch", "Ash", "Cedar", "Mill", "Dale"};
    for (int within = 0; within < 2; within++)
        for (int i = 0; i < 5; i++) {
            char raiders[256], script[256];
            (void)snprintf(raiders, sizeof raiders, SQUADRON("a", "%s") SQUADRON("b", "Birch"),
                           boxes[i]);
            (void)snprintf(script, sizeof script,
                           "triggers: [{when: {count: {id: a, near: {units: {id: b}, within: %d}}},"
                           " do: {flag: close}}]",
                           within);
            game *g = raid(fixture, raiders, BYSTANDER, script);
            assert_attribute(g, NULL, "close", i <= 2 * within ? "yes" : "no");
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_order_of_battle_is_the_published_one),
        GAME_TEST(every_box_can_be_reached_and_the_ride_is_sixteen_links),
        GAME_TEST(hidden_dice_deal_the_twelve_counters),
        GAME_TEST(both_sides_win_between_greedy_players),
        GAME_TEST(greedy_players_report_a_battle_by_its_odds),
        GAME_TEST(the_evaluation_follows_the_ledger),
        GAME_TEST(faulty_forces_are_refused),
        GAME_TEST(faulty_maps_are_refused),
        GAME_TEST(near_on_a_map_is_the_same_box_or_one_link_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
