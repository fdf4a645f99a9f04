/* Small positions, with their observations, indexes and rewards worked out by hand. */
#include "learn/batch.h"

#include <string.h>

enum {
    LONGEST = 8192,
    A1 = 0,
    B2 = 9,
    B3 = 17,
    C5 = 34,
    H8 = 63
};

#define SKIRMISH                                                                                   \
    "{format: 1, rules: checkerboard, first: Blue, umpire: true, terrain: {woods: [c5]}, sides: [" \
    "{name: Blue, edge: south, headquarters: a1, units: [{id: foot, type: infantry, at: b2},"      \
    " {id: old, type: infantry, quality: guard, at: b2}]},"                                        \
    "{name: Red, edge: north, headquarters: h8, units: [{id: horse, type: cavalry, at: b4}]}]}"

static int find(const batch *b, int list, const char *name)
{
    const int index = channel_named(b->env, list, name);
    if (index == HM_NONE)
        fail_msg("there is no channel %s", name);
    return index;
}

static int in_plane(const batch *b, const char *name, int place)
{
    const hm_env_info *s = &b->shape;
    return observation_of(b, 0)[s->values + s->units * s->unit_columns +
                                find(b, HM_ENV_PLANES, name) * s->places + place];
}

static int in_row(const batch *b, const char *name, int unit)
{
    return observation_of(
        b, 0)[b->shape.values + unit * b->shape.unit_columns + find(b, HM_ENV_UNIT_COLUMNS, name)];
}

static void step_by(batch *b, game *g, const char *text)
{
    hm_action action;
    assert_int_equal(hm_action_parse(&action, hm_env_state(b->env, 0), text, &g->error), HM_OK);
    b->actions[0] = hm_env_index(b->env, hm_env_state(b->env, 0), &action);
    assert_int_equal(hm_env_step(&b->arrays, b->env, b->actions, &g->error), HM_OK);
}

static void the_planes_show_stacks_terrain_and_headquarters(void **fixture)
{
    game *g = begin(fixture, SKIRMISH);
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    assert_int_equal(in_plane(&b, "sides[0].type=infantry", B2), 2);
    assert_int_equal(in_plane(&b, "sides[1].type=infantry", B2), 0);
    assert_int_equal(in_plane(&b, "units.quality=guard", B2), 1);
    assert_int_equal(in_plane(&b, "squares.terrain=woods", C5), 1);
    assert_int_equal(in_plane(&b, "opening=woods", C5), 1);
    assert_int_equal(in_plane(&b, "opening=woods", B2), 0);
    assert_int_equal(in_plane(&b, "sides[0].headquarters", A1), 1);
    assert_int_equal(in_plane(&b, "sides[1].headquarters", H8), 1);

    step_by(&b, g, "move old b3");
    assert_int_equal(in_plane(&b, "sides[0].type=infantry", B2), 1);
    assert_int_equal(in_plane(&b, "sides[0].type=infantry", B3), 1);
    assert_int_equal(in_plane(&b, "units.quality=guard", B2), 0);
    assert_int_equal(in_plane(&b, "units.quality=guard", B3), 1);
    assert_int_equal(in_plane(&b, "units.moved", B3), 1);
    assert_int_equal(in_plane(&b, "squares.moved-from", B2), 1);
    assert_int_equal(in_row(&b, "units.at", hm_unit_find(g->scenario, "old")), B3);
    assert_int_equal(observation_of(&b, 0)[find(&b, HM_ENV_VALUES, "step.viewer")], 0);
    close_batch(&b);
}

static void a_verbs_parameters_are_the_digits_of_its_index(void **fixture)
{
    game *g = begin(fixture, SKIRMISH);
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    const hm_action first = action_from(g, "move foot a1"), later = action_from(g, "move old b3");
    const hm_action next_verb = action_from(g, "dismount foot");
    const int start = hm_env_index(b.env, g->state, &first);
    assert_int_equal(hm_env_index(b.env, g->state, &later), start + 64 + B3);
    assert_int_equal(hm_env_index(b.env, g->state, &next_verb), start + 64 * b.shape.units);
    assert_int_equal(mask_of(&b, 0)[start], 0);
    assert_int_equal(mask_of(&b, 0)[start + 64 + B3], 1);
    close_batch(&b);
}

/* Squares are four inches wide, so b2's centre is 6 inches (152 mm) from either edge. */
static void features_say_who_goes_where_and_how_far(void **fixture)
{
    static const struct {
        const char *name;
        int value;
    } expected[] = {{"intent", HM_INTENT_MOVE},
                    {"unit", 0},
                    {"unit-x", 152},
                    {"unit-y", 152},
                    {"x", 152},
                    {"y", 254},
                    {"range", 102},
                    {"target", HM_NONE}};
    game *g = begin(fixture, SKIRMISH);
    int32_t rows[LONGEST];
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    const int32_t *row = rows, *end = rows + hm_env_features(rows, LONGEST, b.env, g->state);
    while (row < end && row[find(&b, HM_ENV_FEATURES, "place")] != B3)
        row += b.shape.features;
    assert_true(row < end);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        assert_int_equal(row[find(&b, HM_ENV_FEATURES, expected[i].name)], expected[i].value);
    close_batch(&b);
}

static void free_measure_is_in_millimetres_and_degrees(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: onehour, sides: ["
                    "{name: Blue, edge: south, units: [{type: infantry, at: [10, 5], facing: 45}]},"
                    "{name: Red, edge: north, units: [{type: infantry, at: [10, 30]}]}]}");
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    assert_int_equal(b.shape.planes, 0);
    assert_int_equal(b.shape.fixed, 0);
    assert_int_equal(in_row(&b, "units.x", 0), 254);
    assert_int_equal(in_row(&b, "units.y", 0), 127);
    assert_int_equal(in_row(&b, "units.facing", 0), 45);
    close_batch(&b);
}

static void an_illegal_action_moves_no_game(void **fixture)
{
    game *g = begin(fixture, SKIRMISH);
    const hm_action too_far = action_from(g, "move foot h1");
    batch b;
    open_batch(&b, g->scenario, 2, 0, 0);
    const int32_t bad[] = {hm_env_index(b.env, g->state, &too_far), -1, b.shape.actions};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        draw_actions(&b);
        b.actions[1] = bad[i];
        assert_int_equal(hm_env_step(&b.arrays, b.env, b.actions, &g->error), HM_ERROR_ILLEGAL);
        hm_error_text(g->text, sizeof g->text, &g->error);
        assert_non_null(strstr(g->text, "in game 1 of the batch"));
        assert_int_equal(hm_state_hash(hm_env_state(b.env, 0)), hm_state_hash(g->state));
    }
    close_batch(&b);
}

static void a_learner_can_neither_resign_nor_offer_a_draw(void **fixture)
{
    game *g = begin(fixture, SKIRMISH);
    hm_action action = action_from(g, "resign");
    hm_verb verb = {.size = sizeof verb};
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    assert_int_equal(hm_env_index(b.env, g->state, &action), HM_ERROR_UNAVAILABLE);
    assert_int_equal(hm_env_action(&action, b.env, g->state, b.shape.actions - 1), HM_OK);
    assert_int_equal(hm_verb_get(&verb, g->scenario, action.verb), HM_OK);
    assert_int_not_equal(verb.intent, HM_INTENT_RESIGN);
    close_batch(&b);
}

static void a_game_that_is_over_from_the_start_is_done_at_every_step(void **fixture)
{
    game *g = begin(fixture, SKIRMISH);
    batch b;
    play(g, "umpire-end Red");
    open_batch(&b, g->scenario, 1, 0, 0);
    assert_int_equal(hm_env_reset(&b.arrays, b.env, g->state, 0, 0), HM_OK);
    assert_int_equal(b.actors[0], HM_NOBODY);
    assert_null(memchr(b.arrays.masks, 1, b.shape.actions));
    b.actions[0] = HM_NONE;
    assert_int_equal(hm_env_step(&b.arrays, b.env, b.actions, NULL), HM_OK);
    assert_int_equal(b.done[0], 1);
    assert_int_equal(b.rewards[0], -1);
    assert_int_equal(b.rewards[1], 1);
    close_batch(&b);
}

static void a_view_serves_its_own_side_and_starts_no_game(void **fixture)
{
    game *g = begin_bundled(fixture, "raid/horse-soldiers");
    batch b;
    open_batch(&b, g->scenario, 1, 0, 0);
    const int other = 1 - b.actors[0];
    hm_state_view(g->state, hm_env_state(b.env, 0), other);
    assert_int_equal(hm_env_observe(NULL, 0, b.env, g->state, other), b.shape.observation);
    assert_int_equal(hm_env_observe(NULL, 0, b.env, g->state, b.actors[0]), HM_ERROR_SECRET);
    assert_int_equal(hm_env_mask(NULL, 0, b.env, g->state), HM_ERROR_SECRET);
    assert_int_equal(hm_env_features(NULL, 0, b.env, g->state), HM_ERROR_SECRET);
    assert_int_equal(hm_env_reset(&b.arrays, b.env, g->state, 0, 0), HM_ERROR_SECRET);
    close_batch(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_planes_show_stacks_terrain_and_headquarters),
        GAME_TEST(a_verbs_parameters_are_the_digits_of_its_index),
        GAME_TEST(features_say_who_goes_where_and_how_far),
        GAME_TEST(free_measure_is_in_millimetres_and_degrees),
        GAME_TEST(an_illegal_action_moves_no_game),
        GAME_TEST(a_learner_can_neither_resign_nor_offer_a_draw),
        GAME_TEST(a_game_that_is_over_from_the_start_is_done_at_every_step),
        GAME_TEST(a_view_serves_its_own_side_and_starts_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
