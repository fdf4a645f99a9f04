/* What a damaged save might hold, in any rule set and under a script. */
#include "battle/five.h"
#include "engine/rules.h"
#include "support/tamper.h"

#include <stdio.h>

#define SCRIPT                                                                                     \
    "triggers: [{when: {turn: 2}, chance: {needed: 4}, do: {say: Rain}},"                          \
    " {at: any-time, when: {lost: {side: Red}}, do: {score: {side: Blue, points: 1}}}]"

enum {
    STEPS_PLAYED_ON = 4
};

/* Gives whether the position is refused, and if it is not, plays on from it. */
static bool is_refused(hm_state *state, const hm_cursor *at, int32_t value, hm_rng *rng)
{
    hm_action action;
    hm_set_value(state, at, value);
    if (!hm_restore(state, NULL))
        return true;
    for (int step = 0; step < STEPS_PLAYED_ON && hm_pick(&action, state, rng) == HM_OK; step++)
        if (hm_apply(state, state, &action, NULL, NULL) != HM_OK ||
            hm_state_verify(state, NULL) != HM_OK)
            fail_msg("%s accepts %s.%s of %d as %d, but cannot play on",
                     state->scenario->rules->name, at->block->name, at->field->name, at->index,
                     value);
    return false;
}

static void damage_each_value(const game *g)
{
    hm_state *copy = NULL;
    hm_rng rng;
    int tried = 0, refused = 0;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_state_new(&copy, g->scenario), HM_OK);
    for (hm_cursor at = {0}; hm_next_value(g->scenario, &at);) {
        const hm_range range = hm_field_range(g->scenario, at.field);
        const int32_t was = hm_value_at(g->state, &at);
        const int32_t values[] = {range.low, was - 1, was + 1, range.high};
        for (int i = 0; i < HM_COUNT(values); i++) {
            if (values[i] == was || values[i] < range.low || values[i] > range.high)
                continue;
            hm_state_copy(copy, g->state);
            refused += is_refused(copy, &at, values[i], &rng);
            tried++;
        }
    }
    hm_state_free(copy);
    assert_in_range(refused, 1, tried - 1);
}

static void a_position_with_one_value_changed_is_refused_or_can_be_played(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, SCRIPT);
        play(g, b->to_fire);
        damage_each_value(g);
        play(g, b->fire);
        damage_each_value(g);
        pass_until(g, 2);
        damage_each_value(g);
    }
}

static void a_triggers_die_is_for_a_trigger_of_that_moment_that_has_one(void **fixture)
{
    game *g = begin_field(fixture, SCRIPT);
    assert_contradiction(g, "script.moment", 0, 1, "trigger");
    assert_contradiction(g, "script.trigger", 0, 1, "trigger");
    assert_contradiction(g, "script.then-faces", 0, 6, "trigger");
    play(g, ROUND);
    assert_to_act(g, "dice");
    assert_contradiction(g, "script.trigger", 0, 1, "trigger");
    assert_contradiction(g, "script.trigger", 0, 2, "trigger");
    assert_contradiction(g, "script.moment", 0, 2, "trigger");
    assert_contradiction(g, "script.then-faces", 0, 6, "trigger");
    assert_contradiction(g, "script.then-to-act", 0, HM_DICE, "trigger");
    assert_contradiction(g, "script.turn-over", 0, true, "trigger");
    assert_contradiction(g, "triggers.fired", 0, 100, "trigger");
    assert_contradiction(g, "step.faces", 0, 5, "trigger");
    assert_contradiction(g, "step.turn", 0, 0, "trigger");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_position_with_one_value_changed_is_refused_or_can_be_played),
        GAME_TEST(a_triggers_die_is_for_a_trigger_of_that_moment_that_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
