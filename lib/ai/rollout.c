#include "ai/rollout.h"

#include "base/hash.h"
#include "engine/step.h"

#include <string.h>

enum {
    MOST_STEPS = 200 /* in a line, so that a large army's has an end too */
};

/* Work is counted in about a tenth of a microsecond, from the units to be surveyed and the actions
 * to be rated. Every unit must be measured against every other, to find its neighbours. */
static void count_work(hm_rollout *rollout, int surveys, int actions)
{
    enum {
        PER_STEP = 12,
        PER_UNIT = 3,
        PER_ACTION = 4,
        PAIRS_IN_ONE = 64,
        ON_THE_PLANE = 3
    };
    const hm_scenario *scenario = rollout->state->scenario;
    const int64_t units = scenario->unit_count;
    const int64_t work = PER_STEP + (surveys * units * PER_UNIT) + ((int64_t)actions * PER_ACTION);
    rollout->work += (work * (scenario->place_count > 0 ? 1 : ON_THE_PLANE)) +
                     (surveys * units * units / PAIRS_IN_ONE);
}

static void perform(hm_rollout *rollout, const hm_action *action)
{
    rollout->action_key = hm_hash_number(HM_HASH_START, (uint64_t)action->actor);
    rollout->action_key = hm_hash_number(rollout->action_key, (uint64_t)action->verb);
    rollout->action_key = hm_scramble(hm_hash_number(rollout->action_key, (uint64_t)action->unit));
    rollout->actor = action->actor;
    hm_step(rollout->state, action, NULL);
}

void hm_rollout_begin(hm_rollout *rollout, const hm_state *view, const hm_action *action, int plans,
                      uint64_t seed)
{
    hm_rng secrets;
    hm_rng_seed(&secrets, seed);
    hm_state_guess(rollout->state, view, &secrets);
    rollout->searcher = view->to_act;
    rollout->plans_left = plans;
    rollout->work_before = rollout->work;
    rollout->steps = 0;
    rollout->is_listed = rollout->is_over = rollout->is_sampling = false;
    rollout->value = 0;
    rollout->seed = seed;
    memset(rollout->uses, 0, sizeof rollout->uses);
    perform(rollout, action);
}

static int32_t value_of(void *context, const hm_state *state)
{
    hm_rollout *rollout = context;
    count_work(rollout, 2, 0);
    if (!hm_is_over(state))
        return hm_assess(rollout->legal->adviser, state, rollout->searcher);
    if (state->winner == HM_NOBODY)
        return 0;
    return state->winner == rollout->searcher ? HM_SURE_WIN : -HM_SURE_WIN;
}

static bool has_no_more_plans(const hm_rollout *rollout)
{
    return rollout->plans_left == 0 || hm_is_over(rollout->state) || rollout->steps >= MOST_STEPS;
}

static void end_plan(hm_rollout *rollout)
{
    const hm_state *state = rollout->state;
    uint8_t *times = &rollout->uses[rollout->action_key % HM_ACTION_COUNTERS];
    hm_rng_seed_stream(&rollout->dice, rollout->seed, rollout->action_key + (*times)++);
    rollout->plans_left--;
    rollout->actor = state->to_act;
    rollout->is_sampling = state->to_act == HM_DICE;
    if (rollout->is_sampling) {
        rollout->sampled_dice = rollout->dice;
        hm_sample_begin(&rollout->sample, &rollout->sampled_dice);
        return;
    }
    count_work(rollout, 0, 0);
    rollout->is_over = has_no_more_plans(rollout);
    rollout->value += rollout->is_over ? value_of(rollout, state) : 0;
}

/* Dice that a line plays through would add their luck to its value. So what they were expected to
 * bring is added, and what they did bring is taken away. */
static void sample_dice(hm_rollout *rollout)
{
    hm_state *state = rollout->state;
    rollout->is_sampling = hm_sample_more(&rollout->sample, state, rollout->spare,
                                          &rollout->sampled_dice, value_of, rollout);
    if (rollout->is_sampling)
        return;
    rollout->value += hm_sample_mean(&rollout->sample);
    rollout->is_over = has_no_more_plans(rollout);
    if (rollout->is_over)
        return;
    while (state->to_act == HM_DICE) {
        const hm_action die = hm_roll_of(1 + hm_random_index(&rollout->dice, state->faces));
        hm_step(state, &die, NULL);
    }
    rollout->actor = state->to_act;
    rollout->is_over = hm_is_over(state);
    rollout->value -= rollout->is_over ? 0 : value_of(rollout, state);
}

/* Its work is counted with the rating's, but for 1 in advance, so that a slice can end here. */
static void list_actions(hm_rollout *rollout)
{
    hm_action_list_fill(rollout->legal, rollout->state);
    rollout->is_listed = true;
    rollout->work++;
}

/* Of equally rated actions it takes the first, so that two lines break their ties alike. */
static void follow_policy(hm_rollout *rollout)
{
    hm_action_list *legal = rollout->legal;
    int best = 0;
    rollout->is_listed = false;
    rollout->work--;
    hm_action_list_score(legal, rollout->state);
    for (int i = 1; i < legal->count; i++)
        if (legal->scores[i] > legal->scores[best])
            best = i;
    count_work(rollout, 1, legal->count);
    perform(rollout, &legal->actions[best]);
}

void hm_rollout_step(hm_rollout *rollout)
{
    if (rollout->is_sampling)
        sample_dice(rollout);
    else if (rollout->is_listed)
        follow_policy(rollout);
    else if (rollout->state->to_act != rollout->actor || ++rollout->steps > MOST_STEPS)
        end_plan(rollout);
    else
        list_actions(rollout);
}
