#include "ai/action_list.h"

#include "ai/posts.h"
#include "battle/army/placing.h"

/* On the plane, legal_limit allows for every unit to attack every other. A list that is cut short
 * by this has dozens of attacks for each unit, and the rest come into it as those are made. */
int hm_action_list_room(const hm_scenario *scenario)
{
    enum {
        FOR_ANY_ARMY = 4096,
        PER_UNIT = 32
    };
    const int ample = FOR_ANY_ARMY + (PER_UNIT * scenario->unit_count);
    if (scenario->place_count > 0 || scenario->legal_limit <= ample)
        return scenario->legal_limit;
    const bool has_setup = scenario->battle && scenario->battle->setup;
    return has_setup ? hm_max(ample, hm_most_placings(scenario)) : ample;
}

void hm_action_list_fill(hm_action_list *legal, const hm_state *state)
{
    hm_list list = hm_list_on(legal->actions, hm_action_list_room(state->scenario), state->to_act);
    state->scenario->rules->list(state, &list);
    legal->count = hm_min(list.count, list.capacity);
}

static bool looks_beyond_list(const hm_action_list *legal, const hm_state *state)
{
    return state->scenario->place_count == 0 && legal->count > 1 &&
           hm_is_rated_by_net(legal->adviser, state) && legal->adviser->weights->policy.has_hidden;
}

/* In a very large army it weighs the moves of only some units at a time, so that a step of thought
 * stays short. They change as the list shrinks. Gives how many actions are kept. */
static int thin_out(hm_action *actions, int count, const hm_survey *survey)
{
    enum {
        ALL_ATTENDED_TO = 96 /* of the units of both sides */
    };
    const hm_verb_entry *verbs = survey->state->scenario->verbs;
    const int one_in = 1 + (survey->count / ALL_ATTENDED_TO);
    int kept = 0;
    for (int i = 0, movers = 0, last = HM_NONE; i < count; i++) {
        const bool is_move = verbs[actions[i].verb].rule.intent == HM_INTENT_MOVE;
        if (is_move && actions[i].unit != last) {
            last = actions[i].unit;
            movers++;
        }
        if (!is_move || movers == 1 || (movers + count) % one_in == 0)
            actions[kept++] = actions[i];
    }
    return kept;
}

static bool would_pass(const hm_action_list *legal, const hm_state *state)
{
    int best = 0;
    for (int i = 1; i < legal->count; i++)
        best = legal->scores[i] > legal->scores[best] ? i : best;
    return state->scenario->verbs[legal->actions[best].verb].rule.intent == HM_INTENT_PASS;
}

/* The sample of moves knows nothing of zones, and may have no way round an obstacle. */
static void look_for_ways_on(hm_action_list *legal, const hm_state *state)
{
    hm_adviser *adviser = legal->adviser;
    const int listed = legal->count, side = state->to_act;
    if (state->scenario->place_count > 0 || !hm_is_rated_by_net(adviser, state) ||
        adviser->weights->policy.has_hidden || !would_pass(legal, state))
        return;
    if (listed == 1) /* which was not rated */
        hm_take_survey(adviser->survey, state);
    if (adviser->survey->armies[side].to_take == 0 || hm_verdict_for(adviser->survey, side) > 0)
        return;
    hm_list list = hm_list_on(legal->actions, hm_action_list_room(state->scenario), side);
    list.count = listed;
    hm_look_over(adviser->survey, side);
    hm_propose_ways_on(&list, adviser->survey);
    legal->count = hm_min(list.count, list.capacity);
    if (legal->count > listed)
        hm_rate_by_net(adviser, legal->actions, legal->count, legal->scores);
}

void hm_action_list_score(hm_action_list *legal, const hm_state *state)
{
    hm_adviser *adviser = legal->adviser;
    if (!looks_beyond_list(legal, state)) {
        hm_advise(adviser, state, legal->actions, legal->count, legal->scores);
        look_for_ways_on(legal, state);
        return;
    }
    hm_list list = hm_list_on(legal->actions, hm_action_list_room(state->scenario), state->to_act);
    hm_take_survey(adviser->survey, state);
    hm_look_over(adviser->survey, state->to_act);
    list.count = thin_out(legal->actions, legal->count, adviser->survey);
    hm_propose_posts(&list, adviser->survey);
    if (adviser->tactics->estimates->propose)
        adviser->tactics->estimates->propose(&list, state);
    legal->count = hm_min(list.count, list.capacity);
    hm_rate_by_net(adviser, legal->actions, legal->count, legal->scores);
}

int hm_action_list_pick_best(const hm_action_list *legal, hm_rng *rng)
{
    const int32_t *scores = legal->scores;
    int best = 0;
    uint32_t ties = 1;
    for (int i = 1; i < legal->count; i++) {
        if (scores[i] > scores[best]) {
            best = i;
            ties = 1;
        } else if (scores[i] == scores[best] && hm_rng_below(rng, ++ties) == 0) {
            best = i;
        }
    }
    return best;
}

/* Whether two units are of one type in one place, as the pieces of a stack often are. */
static bool are_alike(const hm_state *state, int a, int b)
{
    hm_pose one = hm_pose_of(state, a), other = hm_pose_of(state, b);
    return one.type == other.type && one.status == other.status && one.at.x == other.at.x &&
           one.at.y == other.at.y;
}

static bool is_same_order(const hm_action *a, const hm_action *b)
{
    return a->verb == b->verb && a->target == b->target && a->place == b->place &&
           a->point.x == b->point.x && a->point.y == b->point.y && a->facing == b->facing &&
           a->distance == b->distance && a->count == b->count && a->choice == b->choice &&
           a->variant == b->variant;
}

static void strike_out_with_twins(hm_action_list *legal, const hm_state *state, int taken)
{
    const hm_action *action = &legal->actions[taken];
    int32_t score = legal->scores[taken];
    for (int i = 0; i < legal->count; i++) {
        const hm_action *other = &legal->actions[i];
        if (legal->scores[i] == score && is_same_order(action, other) &&
            (other->unit == action->unit || are_alike(state, action->unit, other->unit)))
            legal->scores[i] = HM_STRUCK_OUT;
    }
}

/* Something else to do with the unit that is about to act is the likeliest improvement, as any
 * other unit's turn will come. Next is a kind of action that is not on the list yet, such as
 * passing. */
typedef enum interest {
    SAME_UNIT,
    NEW_VERB,
    ANYTHING,
    INTERESTS
} interest;

static bool is_of_interest(const hm_action *action, const hm_rated *shortlist, int count,
                           interest wanted)
{
    if (wanted == SAME_UNIT)
        return action->unit == shortlist[0].action.unit;
    for (int i = 0; wanted == NEW_VERB && i < count; i++)
        if (shortlist[i].action.verb == action->verb)
            return false;
    return true;
}

static int best_of_interest(const hm_action_list *legal, const hm_rated *shortlist, int count,
                            interest wanted)
{
    int best = HM_NONE;
    for (int i = 0; i < legal->count; i++)
        if (legal->scores[i] > (best == HM_NONE ? HM_STRUCK_OUT : legal->scores[best]) &&
            is_of_interest(&legal->actions[i], shortlist, count, wanted))
            best = i;
    return best;
}

static int32_t below(int64_t best, int64_t score)
{
    return score >= best ? 0 : score - best < INT32_MIN ? INT32_MIN : (int32_t)(score - best);
}

int hm_action_list_shortlist(hm_rated *shortlist, int most, hm_action_list *legal,
                             const hm_state *state, int first)
{
    int count = 1;
    const int64_t best = legal->scores[first];
    shortlist[0] = (hm_rated){legal->actions[first], 0};
    for (int last = first, turn = 0; count < most; turn++) {
        interest wanted = (interest)(turn % INTERESTS);
        if (last != HM_NONE)
            strike_out_with_twins(legal, state, last);
        last = best_of_interest(legal, shortlist, count, wanted);
        if (last != HM_NONE)
            shortlist[count++] = (hm_rated){legal->actions[last], below(best, legal->scores[last])};
        else if (wanted == ANYTHING)
            break;
    }
    return count;
}
