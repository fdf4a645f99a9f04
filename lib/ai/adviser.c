#include "ai/adviser.h"

#include "ai/deployment.h"
#include "battle/army/deployment.h"

bool hm_adviser_open(hm_adviser *adviser, const hm_scenario *scenario, const hm_tactics *tactics)
{
    *adviser = (hm_adviser){.tactics = tactics};
    if (!tactics->estimates)
        return true;
    adviser->survey = hm_survey_new(scenario, tactics->estimates);
    adviser->weights = hm_allocate(hm_allocator_of(scenario), 1, sizeof *adviser->weights);
    if (adviser->weights)
        hm_set_greedy_weights(adviser->weights);
    return adviser->survey && adviser->weights;
}

void hm_adviser_close(hm_adviser *adviser, const hm_scenario *scenario)
{
    hm_release(hm_allocator_of(scenario), adviser->weights);
    hm_survey_free(adviser->survey);
}

/* Rating actions ------------------------------------------------------------------------------- */

static bool is_threatened(const hm_survey *survey)
{
    for (int i = 0; i < survey->count; i++)
        if (survey->units[survey->ids[i]].threatened > 0)
            return true;
    return false;
}

/* It is reckoned in fortieths of the turn limit, or in turns if the limit is shorter. Losses show
 * that there is a battle to be careful of, and put it off; a side that has had none is soon tired.
 */
static int impatience_of(hm_survey *survey)
{
    enum {
        LONG_GAME = 40,
        PATIENT_FOR = 5,
        FOR_ALL_LOST = 20,
        RISES_OVER = 10
    };
    const hm_state *state = survey->state;
    const hm_army *own = &survey->armies[state->to_act];
    const int lost = own->total - own->strength, limit = hm_battle_of(state)->turn_limit;
    const int waited = (state->turn * LONG_GAME / hm_max(limit, LONG_GAME / (lost > 0 ? 1 : 2))) -
                       (is_threatened(survey) ? PATIENT_FOR : 0) -
                       (FOR_ALL_LOST * lost / hm_max(own->total, 1));
    if (waited <= 0 || hm_verdict_for(survey, state->to_act) > 0)
        return 0;
    return hm_min(waited, RISES_OVER) * HM_WHOLE / RISES_OVER;
}

/* The actions of a unit that is just like an earlier one are struck out, as they add nothing. */
void hm_rate_by_net(hm_adviser *adviser, const hm_action *actions, int count, int32_t *scores)
{
    enum {
        GREEDY_SCALE = 2 /* brings its ratings to the spread of a trained policy's */
    };
    const hm_net *net = &adviser->weights->policy;
    hm_survey *survey = adviser->survey;
    const int side = survey->state->to_act;
    hm_inputs row;
    hm_sums of_army = {0}, of_unit = {0};
    uint64_t is_listed[HM_MAX_UNITS / 64] = {0};
    hm_look_over(survey, side);
    adviser->impatience = adviser->grows_impatient ? impatience_of(survey) : 0;
    if (net->has_hidden) {
        hm_put_army_inputs(&row, survey, side);
        hm_net_add(&of_army, net, &row, 0, HM_IN_UNIT);
    }
    for (int i = 0, last = HM_NONE; i < count; i++) {
        const int unit = hm_subject_of(survey, &actions[i]);
        if (unit != HM_NONE) {
            const int original = survey->units[unit].original;
            scores[i] = HM_STRUCK_OUT;
            if (original != unit && (is_listed[original / 64] & hm_bit(original)))
                continue;
            is_listed[unit / 64] |= hm_bit(unit);
        }
        if (i == 0 || unit != last) {
            hm_put_unit_inputs(&row, survey, unit);
            of_unit = of_army;
            hm_net_add(&of_unit, net, &row, HM_IN_UNIT, HM_IN_ACTION);
            last = unit;
        }
        hm_sums sums = of_unit;
        hm_put_action_inputs(&row, survey, &actions[i]);
        hm_net_add(&sums, net, &row, HM_IN_ACTION, HM_INPUTS);
        scores[i] = hm_net_output(&sums, net);
        if (adviser->impatience > 0)
            scores[i] += (int32_t)((((int64_t)hm_greedy_rating(&row) * GREEDY_SCALE) - scores[i]) *
                                   adviser->impatience / HM_WHOLE);
    }
}

/* NULL for the network. */
static hm_policy *policy_for(const hm_tactics *tactics, const hm_state *state)
{
    if (hm_is_setting_up(state))
        return hm_deployment_policy;
    if (tactics->estimates)
        return state->turn == 0 ? tactics->setup_policy : NULL;
    return tactics->greedy_policy;
}

bool hm_is_rated_by_net(const hm_adviser *adviser, const hm_state *state)
{
    return !policy_for(adviser->tactics, state);
}

void hm_advise(hm_adviser *adviser, const hm_state *state, const hm_action *actions, int count,
               int32_t *scores)
{
    hm_policy *policy = policy_for(adviser->tactics, state);
    if (policy) {
        policy(state, actions, count, scores);
    } else if (count == 1) {
        scores[0] = 0;
    } else {
        hm_take_survey(adviser->survey, state);
        hm_rate_by_net(adviser, actions, count, scores);
    }
}

/* Valuing positions ---------------------------------------------------------------------------- */

void hm_list_value_rows(hm_survey *survey, int side, hm_row_taker *take, void *context)
{
    const int sides[] = {side, hm_rival_of(survey, side)};
    const int total = hm_max(survey->armies[sides[0]].total + survey->armies[sides[1]].total, 1);
    hm_inputs row;
    for (int k = 0; k < HM_COUNT(sides); k++) {
        const int sign = k == 0 ? 1 : -1;
        hm_look_over(survey, sides[k]);
        hm_put_army_inputs(&row, survey, sides[k]);
        hm_put_unit_inputs(&row, survey, HM_NONE);
        take(context, &row, sign * HM_WHOLE, true);
        for (int i = 0; i < survey->count; i++) {
            const hm_surveyed *it = &survey->units[survey->ids[i]];
            if (it->stance.side != sides[k])
                continue;
            hm_put_unit_inputs(&row, survey, survey->ids[i]);
            take(context, &row, sign * hm_max(2 * HM_WHOLE * HM_WHOLE * it->copies / total, 1),
                 false);
        }
    }
}

typedef struct valuation {
    const hm_net *net;
    hm_sums of_army;
    int64_t sum;
} valuation;

static void add_row(void *context, const hm_inputs *row, int weight, bool is_army)
{
    valuation *v = context;
    if (is_army) {
        v->of_army = (hm_sums){0};
        hm_net_add(&v->of_army, v->net, row, 0, HM_IN_UNIT);
    }
    hm_sums sums = v->of_army;
    hm_net_add(&sums, v->net, row, HM_IN_UNIT, HM_IN_ACTION);
    v->sum += (int64_t)weight * hm_net_output(&sums, v->net);
}

int32_t hm_prospect_by(const hm_net *value, hm_survey *survey, int side)
{
    valuation v = {.net = value};
    hm_list_value_rows(survey, side, add_row, &v);
    return (int32_t)(v.sum / HM_WHOLE);
}

int hm_assess(hm_adviser *adviser, const hm_state *state, int side)
{
    if (!adviser->survey)
        return adviser->tactics->evaluate(state, side);
    hm_take_survey(adviser->survey, state);
    const int64_t worth = hm_lead_of(adviser->survey, side, HM_OUTPUT_ONE) +
                          hm_prospect_by(&adviser->weights->value, adviser->survey, side);
    return hm_clamp((int)(worth * HM_SURE_WIN / 2 / HM_OUTPUT_ONE), 1 - HM_SURE_WIN,
                    HM_SURE_WIN - 1);
}
