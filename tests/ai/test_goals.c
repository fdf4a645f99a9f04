/* What the bots read in a scenario: the ground that matters, and the figures of its units. */
#include "ai/goals.h"
#include "ai/outlook.h"
#include "ai/tactics.h"
#include "support/advice.h"

#include <stdio.h>

#define ZONES "zones: {farm: [b5], road: [g9]}, "

static game *battle_with(void **fixture, const char *keys)
{
    game *g = begin(fixture,
                    "{format: 1, rules: operational, grid: squares, umpire: true, sides: ["
                    "{name: Blue, units: [{id: foot, type: regular, at: b1},"
                    " {id: horse, type: cavalry, at: g1}]},"
                    "{name: Red, units: [{id: foe, type: regular, at: e9}]}], %s}",
                    keys);
    play(g, "roll 6; roll 5; roll 5; roll 4; first Blue");
    return g;
}

/* As "Blue takes b5 with infantry;", where only one arm counts. */
static const char *goals_of(game *g)
{
    hm_goal_list goals;
    hm_writer text = hm_writer_on(g->text, sizeof g->text);
    hm_find_goals(&goals, g->state, hm_tactics_for(g->scenario)->estimates);
    for (const hm_goal *goal = goals.items; goal < goals.items + goals.count; goal++) {
        hm_put(&text, goal->side == 0 ? "Blue" : "Red");
        hm_put(&text, goal->is_kept ? " keeps " : " takes ");
        for (int place = 0; place < g->scenario->place_count; place++) {
            hm_place it = {.size = sizeof it};
            assert_int_equal(hm_place_get(&it, g->state, place), HM_OK);
            if (hm_is_on_goal(goal, place, g->scenario->places[place].at))
                hm_put(&text, it.name);
        }
        hm_put(&text, goal->arms == 1U << HM_ARM_INFANTRY  ? " with infantry;"
                      : goal->arms == 1U << HM_ARM_CAVALRY ? " with cavalry;"
                                                           : ";");
    }
    hm_writer_end(&text);
    return g->text;
}

static void an_objective_is_to_be_taken_and_then_kept(void **fixture)
{
    assert_string_equal(goals_of(battle_with(fixture, "")), "");
    game *g = battle_with(fixture, "objectives: [b2]");
    assert_string_equal(goals_of(g), "Blue takes b2;Red takes b2;");
    play(g, "activate foot; move foot b2");
    assert_string_equal(goals_of(g), "Blue keeps b2;Red takes b2;");
}

static void an_objective_is_nothing_without_the_standard_victory(void **fixture)
{
    game *g = battle_with(fixture, ZONES "objectives: [b2], victory: {standard: false},"
                                         " scoring: [{side: Blue, destroys: {}}]");
    assert_string_equal(goals_of(g), "");
}

static void ground_that_pays_one_side_is_a_goal_for_both(void **fixture)
{
    game *g = battle_with(fixture, ZONES "scoring: [{side: Red, holds: farm, points: 2},"
                                         " {side: Blue, holds: road, points: -1}]");
    assert_string_equal(goals_of(g), "Blue takes b5;Red takes b5;");
}

static void an_exit_is_for_the_arm_that_scores_and_the_enemy_guards_it(void **fixture)
{
    game *g =
        battle_with(fixture, ZONES "scoring: [{side: Blue, exits: {arm: cavalry}, zone: road}]");
    assert_string_equal(goals_of(g), "Blue takes g9 with cavalry;Red keeps g9;");
}

static void a_trigger_makes_a_goal_only_if_it_ends_the_game_or_scores(void **fixture)
{
    game *g = battle_with(fixture, ZONES "triggers: ["
                                         "{when: {holds: road}, do: {say: The road is cut}},"
                                         "{when: {count: {id: foot, in: farm}},"
                                         " do: {end: {winner: Blue}}}]");
    assert_string_equal(goals_of(g), "Blue takes b5 with infantry;Red keeps b5;");
}

static void a_trigger_that_has_fired_is_a_goal_no_longer(void **fixture)
{
    game *g = battle_with(fixture, "zones: {well: [b2]}, triggers: [{at: any-time, when: {holds: "
                                   "well}, do: {score: {side: Blue, points: 1}}}]");
    assert_string_equal(goals_of(g), "Blue takes b2;Red takes b2;");
    play(g, "activate foot; move foot b2");
    assert_string_equal(goals_of(g), "");
}

static void a_headquarters_is_for_enemy_infantry_to_take(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: checkerboard, first: Blue, sides: ["
                             "{name: Blue, headquarters: a1, units: [{type: infantry, at: a2}]},"
                             "{name: Red, headquarters: h8, units: [{type: infantry, at: h7}]}]}");
    assert_string_equal(goals_of(g), "Blue keeps a1;Red takes a1 with infantry;"
                                     "Blue takes h8 with infantry;Red keeps h8;");
}

static int route_of(game *g, const char *unit, hm_destination to)
{
    hm_survey *survey = hm_survey_new(g->scenario, hm_tactics_for(g->scenario)->estimates);
    hm_take_survey(survey, g->state);
    const int route =
        hm_route_from(&survey->atlas, &survey->units[hm_unit_find(g->scenario, unit)].stance, to);
    hm_survey_free(survey);
    return route;
}

/* Cavalry moves 4 tiles in a turn, and the exit is 8 away. */
static void a_route_is_counted_in_turns_to_a_goal_of_the_units_arm(void **fixture)
{
    game *g =
        battle_with(fixture, ZONES "scoring: [{side: Blue, exits: {arm: cavalry}, zone: road}]");
    assert_int_equal(route_of(g, "horse", HM_GOAL_TO_TAKE), 2 * HM_WHOLE);
    assert_int_equal(route_of(g, "foot", HM_GOAL_TO_TAKE), HM_NONE);
}

#define TWO_PRIZES(each)                                                                           \
    ZONES                                                                                          \
    "scoring: [{side: Blue, holds: farm, points: 1, each: " each "},"                              \
    " {side: Blue, holds: road, points: 5, each: game}, {side: Red, destroys: {}, points: 2}]"

/* Twenty turns of the farm pay 20 and the road pays 5, against 20 and three losses at 2. */
static void a_goal_is_worth_what_it_would_yet_pay(void **fixture)
{
    game *g = battle_with(fixture, TWO_PRIZES("turn"));
    hm_goal_list goals;
    hm_find_goals(&goals, g->state, hm_tactics_for(g->scenario)->estimates);
    assert_string_equal(goals_of(g), "Blue takes b5;Red takes b5;Blue takes g9;Red takes g9;");
    assert_int_equal(goals.items[0].worth, 20 * HM_WHOLE / 26);
    assert_int_equal(goals.items[3].worth, 5 * HM_WHOLE / 26);
}

/* The horse is 9 tiles from the farm and 8 from the road. */
static void a_route_leads_to_a_rich_goal_past_a_nearer_poor_one(void **fixture)
{
    assert_int_equal(route_of(battle_with(fixture, TWO_PRIZES("turn")), "horse", HM_GOAL_TO_TAKE),
                     9 * HM_WHOLE / 4);
    assert_int_equal(route_of(battle_with(fixture, TWO_PRIZES("game")), "horse", HM_GOAL_TO_TAKE),
                     8 * HM_WHOLE / 4);
}

static void a_route_to_the_enemy_ends_on_his_tile(void **fixture)
{
    game *g = battle_with(fixture, "");
    play(g, "umpire-place foot h5; umpire-place horse e1; umpire-place foe a1");
    assert_int_equal(route_of(g, "horse", HM_NEAREST_ENEMY), HM_WHOLE);
}

/* A piece with two targets, whose types and tags are given. */
static game *shot_at(void **fixture, const char *west, const char *east, const char *keys)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, first: Blue, sides: ["
                    "{name: Blue, headquarters: d1, units: [{id: own, type: infantry, at: d5}]},"
                    "{name: Red, headquarters: d8, units: [{at: c5, %s}, {at: e5, %s}]}], %s}",
                    west, east, keys);
    play(g, "end");
    return g;
}

static void a_new_type_is_known_by_its_figures(void **fixture)
{
    static const char types[] =
        "data: {types: {grenadiers: {name: Grenadiers, arm: infantry, move: 1, range: 2, dice: 4,"
        " symbol: G}, porters: {name: Porters, arm: infantry, move: 1, range: 0, dice: 1,"
        " symbol: P}}}";
    assert_advice(shot_at(fixture, "type: infantry", "type: grenadiers", types), "greedy",
                  "attack own e5");
    assert_advice(shot_at(fixture, "type: infantry", "type: porters", types), "greedy",
                  "attack own c5");
}

static void a_house_rule_changes_the_choice_of_target(void **fixture)
{
    for (int add = -1; add <= 1; add += 2) {
        char rule[128];
        (void)snprintf(rule, sizeof rule,
                       "house-rules: [{name: Marked, roll: fire, add: %d, target: {tag: marked}}]",
                       add);
        assert_advice(shot_at(fixture, "type: infantry", "type: infantry, tags: [marked]", rule),
                      "greedy", add > 0 ? "attack own e5" : "attack own c5");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_objective_is_to_be_taken_and_then_kept),
        GAME_TEST(an_objective_is_nothing_without_the_standard_victory),
        GAME_TEST(ground_that_pays_one_side_is_a_goal_for_both),
        GAME_TEST(an_exit_is_for_the_arm_that_scores_and_the_enemy_guards_it),
        GAME_TEST(a_trigger_makes_a_goal_only_if_it_ends_the_game_or_scores),
        GAME_TEST(a_trigger_that_has_fired_is_a_goal_no_longer),
        GAME_TEST(a_headquarters_is_for_enemy_infantry_to_take),
        GAME_TEST(a_route_is_counted_in_turns_to_a_goal_of_the_units_arm),
        GAME_TEST(a_goal_is_worth_what_it_would_yet_pay),
        GAME_TEST(a_route_leads_to_a_rich_goal_past_a_nearer_poor_one),
        GAME_TEST(a_route_to_the_enemy_ends_on_his_tile),
        GAME_TEST(a_new_type_is_known_by_its_figures),
        GAME_TEST(a_house_rule_changes_the_choice_of_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
