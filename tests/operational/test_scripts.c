/* House rules on the operational game's own rolls and figures, and terrain that a trigger changes.
 */
#include "operational/position.h"

#include <string.h>

#define FAR_FOE "foe regular h9"
#define RULE(text) "house-rules: [{name: Ours, " text "}]"
#define RIVER "rivers: [{banks: [[a4, h4], [a5, h5]]}], "
#define ON_TURN_2(effect) "triggers: [{when: {turn: 2}, do: {" effect "}}]"

static game *active(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = orders(fixture, blue, red, more);
    play(g, "activate own");
    return g;
}

static int count_features(game *g, const char *type)
{
    hm_feature feature = {.size = sizeof feature};
    int count = 0;
    for (int i = 0; hm_feature_get(&feature, g->state, i) == HM_OK; i++)
        count += strcmp(feature.type, type) == 0;
    return count;
}

/* Regulars add 1 to either kind of attack. */
static void a_house_rule_joins_the_modifiers_of_its_roll(void **fixture)
{
    const char *rules[] = {RULE("roll: fire, add: 2"), RULE("roll: melee, add: 2"),
                           RULE("stat: shoot, set: -1"), RULE("stat: melee, add: 3")};
    const int firing[] = {3, 1, -1, 1}, charging[] = {1, 3, 1, 4};
    for (int i = 0; i < 4; i++) {
        game *g = active(fixture, "own regular d4", "foe regular d5", rules[i]);
        play(g, "fire own foe");
        assert_int_equal(count_told(g, "script.house-rule"), i == 0);
        assert_int_equal(modifier_rolled(g), firing[i]);
        g = active(fixture, "own regular d4", "foe regular d5", rules[i]);
        play(g, "melee own foe");
        assert_int_equal(modifier_rolled(g), charging[i]);
    }
}

static void an_extra_die_is_the_attackers_even_in_an_opposed_roll(void **fixture)
{
    game *g = active(fixture, "own regular d4", "foe regular d5",
                     "options: {opposed-rolls: true}, " RULE("roll: attack, dice: 1"));
    play(g, "fire own foe; roll 2; roll 2");
    assert_int_equal(prompt_of(g).subject, 0); /* still own */
    play(g, "roll 2; roll 3; roll 4");         /* 6 + 1 + 7 - 7 */
    assert_disordered(g, "foe");
}

static void move_and_range_are_changed(void **fixture)
{
    game *g = active(fixture, "own regular d2", FAR_FOE, RULE("stat: move, add: -1"));
    assert_legal(g, "move own d3");
    assert_refused(g, "move own d4", "operational.too-far");
    g = active(fixture, "own regular d2", "foe regular d5, far regular e6",
               RULE("stat: range, add: 1"));
    assert_int_equal(count_listed(g, "fire"), 1);
    assert_legal(g, "fire own foe");
}

static void a_rally_is_modified(void **fixture)
{
    game *g = orders(fixture, "own regular d2 n disordered, chief commander d1", FAR_FOE,
                     RULE("roll: rally, add: 2"));
    play(g, "rally own; roll 2");
    assert_int_equal(prompt_of(g).needed, 3);
    play(g, "roll 3");
    assert_in_order(g, "own");
}

static void a_flag_raised_as_the_turn_begins_bears_on_both_initiative_rolls(void **fixture)
{
    game *g = deployed(fixture, "own regular d2", FAR_FOE,
                       "triggers: [{do: {flag: night}}], " RULE(
                           "roll: initiative, dice: -1, add: 2, when: {flag: night}"));
    play(g, "roll 6; roll 1");
    assert_points(g, "Blue", "8");
    assert_points(g, "Red", "3");
}

static void a_battalion_that_follows_out_of_range_is_not_stuck(void **fixture)
{
    game *g =
        orders(fixture, "left regular c2, right regular d2", "foe regular d5, other regular c5",
               "zones: {fog: d3}, " RULE("stat: range, set: 1, units: {in: fog}"));
    play(g, "activate left; move left c3; fire left other; roll 1; roll 1; follow right");
    assert_int_equal(count_listed(g, ""), 1);
    play(g, "decline");
    assert_legal(g, "end");
}

static void a_bridge_is_blown(void **fixture)
{
    game *g = active(fixture, "own regular d4", FAR_FOE,
                     RIVER "bridges: [[d4, d5], [f4, f5]], zones: {span: [d4, d5]}, " ON_TURN_2(
                         "terrain: {zone: span, type: river}"));
    assert_legal(g, "move own d5");
    assert_int_equal(count_features(g, "bridge"), 2);
    next_turn(g);
    play(g, "activate own");
    assert_refused(g, "move own d5", "operational.water-in-the-way");
    assert_int_equal(count_features(g, "bridge"), 1);
}

static void a_bridge_is_built(void **fixture)
{
    game *g =
        orders(fixture, "own regular d4", FAR_FOE,
               RIVER "zones: {span: [d4, d5]}, " ON_TURN_2("terrain: {zone: span, type: bridge}"));
    assert_int_equal(count_features(g, "bridge"), 0);
    next_turn(g);
    play(g, "activate own; move own d5");
    assert_int_equal(count_features(g, "bridge"), 1);
}

static void a_change_that_cannot_be_made_is_told(void **fixture)
{
    game *g =
        orders(fixture, "own regular d4", FAR_FOE,
               RIVER "zones: {span: [d4]}, " ON_TURN_2("terrain: {zone: span, type: bridge}"));
    play(g, "end; end");
    assert_int_equal(count_told(g, "script.terrain-kept"), 1);
}

static void a_wood_is_felled(void **fixture)
{
    game *g = active(fixture, "own cavalry d2", FAR_FOE,
                     "terrain: {forest: [d3, e3]}, zones: {copse: d3}, " ON_TURN_2(
                         "terrain: {zone: copse, type: open}"));
    assert_refused(g, "move own d3", "operational.barred");
    next_turn(g);
    play(g, "activate own; move own d3");
    assert_int_equal(count_features(g, "forest"), 1);
}

/* With no score to win, it would march its full two tiles towards the foe. */
static void the_search_steps_into_a_zone_that_scores(void **fixture)
{
    game *g = active(fixture, "own regular d2", FAR_FOE,
                     "zones: {inn: d3}, scoring: [{side: Blue, holds: inn, points: 1}]");
    hm_bot *bot = NULL;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_bot_new(&bot, g->scenario, "search", NULL), HM_OK);
    assert_int_equal(hm_bot_choose(&action, bot, g->state, &rng), HM_OK);
    hm_bot_free(bot);
    assert_int_equal(action.place, action_from(g, "move own d3").place);
}

static void the_first_tile_and_the_last_can_change_like_any_other(void **fixture)
{
    game *g =
        orders(fixture, "own regular d2", "foe regular d9",
               "zones: {corners: [a1, h9]}, " ON_TURN_2("terrain: {zone: corners, type: forest}"));
    next_turn(g);
    assert_int_equal(count_features(g, "forest"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_house_rule_joins_the_modifiers_of_its_roll),
        GAME_TEST(an_extra_die_is_the_attackers_even_in_an_opposed_roll),
        GAME_TEST(move_and_range_are_changed),
        GAME_TEST(a_rally_is_modified),
        GAME_TEST(a_flag_raised_as_the_turn_begins_bears_on_both_initiative_rolls),
        GAME_TEST(a_battalion_that_follows_out_of_range_is_not_stuck),
        GAME_TEST(a_bridge_is_blown),
        GAME_TEST(a_bridge_is_built),
        GAME_TEST(a_change_that_cannot_be_made_is_told),
        GAME_TEST(a_wood_is_felled),
        GAME_TEST(the_search_steps_into_a_zone_that_scores),
        GAME_TEST(the_first_tile_and_the_last_can_change_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
