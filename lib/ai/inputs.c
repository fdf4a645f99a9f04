#include "ai/inputs.h"

#include "ai/goals.h"
#include "battle/script/conditions.h"
#include "battle/script/scoring.h"

#include <string.h>

static void put(hm_inputs *row, int input, int value)
{
    row->values[input] = (int8_t)hm_clamp(value, -INT8_MAX, INT8_MAX);
}

static void put_all(hm_inputs *row, int first, const int16_t *values, int count)
{
    for (int i = 0; i < count; i++)
        put(row, first + i, values[i]);
}

static void clear(hm_inputs *row, int first, int end)
{
    memset(row->values + first, 0, (size_t)(end - first));
}

static int share(int64_t part, int64_t whole)
{
    return whole > 0 ? (int)(part * HM_ONE / whole) : 0;
}

/* From -2 to 2, and 1 for a lead of the size that is given. */
static int telling(int64_t lead, int size)
{
    return 2 * share(lead, (lead < 0 ? -lead : lead) + size);
}

static void put_score(hm_inputs *row, const hm_state *state, int side, int rival)
{
    const hm_script *script = hm_script_of(state);
    if (!script || !script->is_scored)
        return;
    int64_t at_end = hm_progress_of(state)->scores[side] - hm_progress_of(state)->scores[rival];
    int least = HM_MAX_SCORE, most = 1;
    for (const hm_scoring *s = script->scorings; s < script->scorings + script->scoring_count;
         s++) {
        const int sign = (s->side == side) - (s->side == rival);
        least = hm_min(least, hm_max(hm_abs(s->points), 1));
        most = hm_max(most, hm_abs(s->points));
        if (s->kind <= HM_FOR_HOLDING_AT_END && hm_zone_holder(state, s->zone) == s->side)
            at_end += (int64_t)sign * s->points * hm_payments_left(state, s);
    }
    const int own = hm_prospect_of(state, side), enemy = hm_prospect_of(state, rival);
    put(row, HM_IN_SCORE, telling(own - enemy, most + (script->winning_score / 4)));
    put(row, HM_IN_CLOSE_SCORE, telling(own - enemy, 2 * hm_min(least, most)) / 2);
    put(row, HM_IN_FINAL_SCORE, telling(at_end, 2 * most));
    put(row, HM_IN_SCORE_TO_WIN, share(own, script->winning_score));
    put(row, HM_IN_ENEMY_SCORE_TO_WIN, share(enemy, script->winning_score));
}

/* Each of the inputs is the side's own, and the next is its rival's. */
static void put_forces(hm_inputs *row, hm_survey *survey, int side, int rival)
{
    const int both = survey->armies[side].present + survey->armies[rival].present;
    for (int k = 0; k < 2; k++) {
        const hm_army *army = &survey->armies[k == 0 ? side : rival];
        int64_t fire = 0, gathered = 0;
        int closing = 0;
        for (int i = 0; i < survey->count; i++) {
            const hm_surveyed *it = &survey->units[survey->ids[i]];
            if (&survey->armies[it->stance.side] != army)
                continue;
            const int near = hm_closing_of(survey, survey->ids[i]);
            closing = hm_max(closing, near);
            gathered += (int64_t)near * it->copies * hm_strength_left(&it->stance);
            fire += (int64_t)it->copies * (k == 0 ? it->bite : it->menace);
        }
        put(row, HM_IN_CLOSING + k, closing);
        put(row, HM_IN_TO_COME + k, 2 * share(army->strength - army->present, army->strength));
        put(row, HM_IN_FIRE + k, share(8 * fire, both));
        put(row, HM_IN_GATHERED + k, share(4 * gathered / HM_ONE, both));
    }
}

void hm_put_army_inputs(hm_inputs *row, hm_survey *survey, int side)
{
    enum {
        LATE_TURNS = 12,
        USUAL_SIZE = 16 * HM_WHOLE
    };
    const hm_state *state = survey->state;
    const int rival = hm_rival_of(survey, side), left = survey->turns_left;
    const hm_army *own = &survey->armies[side], *enemy = &survey->armies[rival];
    const int late = share(hm_max(LATE_TURNS - left, 0), LATE_TURNS);
    int16_t traits[HM_TRAITS] = {0};
    clear(row, 0, HM_IN_UNIT);
    put(row, HM_IN_BIAS, HM_ONE);
    put(row, HM_IN_TO_ACT, HM_ONE * (state->to_act == side));
    put(row, HM_IN_LATE, late);
    put(row, HM_IN_LAST_TURNS, share(1, 1 + left));
    put(row, HM_IN_STRENGTH, share(own->strength, own->total) - (HM_ONE / 2));
    put(row, HM_IN_ENEMY_STRENGTH, share(enemy->strength, enemy->total) - (HM_ONE / 2));
    put(row, HM_IN_ODDS, 4 * share(own->present - enemy->present, own->present + enemy->present));
    put(row, HM_IN_SIZE, share(own->present, own->present + USUAL_SIZE));
    put(row, HM_IN_VERDICT, HM_ONE * hm_verdict_for(survey, side));
    put(row, HM_IN_LATE_VERDICT, late * hm_verdict_for(survey, side));
    put(row, HM_IN_TIME_LEFT, share(left, left + (2 * LATE_TURNS)));
    put(row, HM_IN_LOSSES, telling(enemy->losses - own->losses, 2) / 2);
    put(row, HM_IN_TO_TAKE, 2 * share(own->to_take, 1 + own->to_take + own->to_keep));
    put(row, HM_IN_TO_KEEP, 2 * share(own->to_keep, 1 + own->to_take + own->to_keep));
    put(row, HM_IN_BEST_TO_TAKE, share(own->best_to_take, HM_WHOLE));
    put(row, HM_IN_BEST_TO_KEEP, share(own->best_to_keep, HM_WHOLE));
    put_score(row, state, side, rival);
    put_forces(row, survey, side, rival);
    survey->estimates->describe_army(traits, state, side);
    put_all(row, HM_IN_ARMY_TRAITS, traits, HM_TRAITS);
    if (state->phase < HM_PHASE_INPUTS)
        put(row, HM_IN_PHASES + state->phase, HM_ONE);
}

void hm_put_unit_inputs(hm_inputs *row, hm_survey *survey, int unit)
{
    enum {
        LONG_ROUTE = 4 /* turns */
    };
    clear(row, HM_IN_UNIT, HM_IN_ACTION);
    if (unit == HM_NONE)
        return;
    const hm_stance *stance = &survey->units[unit].stance;
    const int route = hm_route_to_goal(survey, stance);
    put(row, HM_IN_ARMS + stance->arm, HM_ONE);
    put(row, HM_IN_WORTH, share(stance->worth - HM_WHOLE, HM_WHOLE / 2));
    put(row, HM_IN_TIME,
        HM_ONE * (route != HM_NONE && route <= HM_WHOLE * (survey->turns_left + 1)));
    const int16_t *outlook = hm_outlook_of(survey, unit);
    put_all(row, HM_IN_OUTLOOK, outlook, HM_OUTLOOK);
    for (int i = HM_OUT_ROUTE; i <= HM_OUT_ROUTE_TO_GUARD; i++)
        put(row, HM_IN_OUTLOOK + i, outlook[i] / LONG_ROUTE);
}

int hm_subject_of(const hm_survey *survey, const hm_action *action)
{
    const bool names_one = survey->verbs_with_unit >> action->verb & 1;
    return names_one && survey->units[action->unit].is_in_play ? action->unit : HM_NONE;
}

static void put_change(hm_inputs *row, hm_survey *survey, const hm_action *action)
{
    const hm_stance *before = &survey->units[action->unit].stance;
    hm_stance after;
    int16_t outlook[HM_OUTLOOK];
    if (!hm_stance_after(&after, survey, action))
        return;
    const int16_t *was = hm_outlook_of(survey, action->unit);
    hm_look_out(outlook, survey, &after);
    for (int i = 0; i < HM_OUTLOOK; i++)
        outlook[i] = (int16_t)(outlook[i] - was[i]);
    put_all(row, HM_IN_CHANGE, outlook, HM_OUTLOOK);
    put(row, HM_IN_ADVANCES, HM_ONE * (outlook[HM_OUT_ROUTE] < 0));
    put(row, HM_IN_DISTANCE, share(hm_rough_distance(before->at, after.at), survey->pace));
}

static void put_target(hm_inputs *row, hm_survey *survey, int unit)
{
    const hm_surveyed *target = &survey->units[survey->units[unit].original];
    put(row, HM_IN_TARGET_HEALTH, share(target->stance.health, HM_WHOLE));
    put(row, HM_IN_TARGET_MENACE, hm_input_of_harm(target->menace));
    put(row, HM_IN_TARGET_PRESSURE, hm_input_of_harm(target->pressure) / 2);
    put(row, HM_IN_TARGET_CLOSING, hm_closing_of(survey, target->stance.unit));
}

void hm_put_action_inputs(hm_inputs *row, hm_survey *survey, const hm_action *action)
{
    const hm_verb_rule *verb = &survey->state->scenario->verbs[action->verb].rule;
    const bool has_subject = hm_subject_of(survey, action) != HM_NONE;
    const int own_verb = action->verb - HM_OWN_VERBS;
    hm_stakes stakes = {.target = hm_verb_has(verb, HM_ROLE_TARGET) ? action->target : HM_NONE};
    clear(row, HM_IN_ACTION, HM_INPUTS);
    if (has_subject)
        put_change(row, survey, action);
    survey->estimates->weigh(&stakes, survey, action);
    put(row, HM_IN_ACTS, HM_ONE * (verb->intent != HM_INTENT_PASS));
    put(row, HM_IN_GAIN, hm_input_of_harm(stakes.gain));
    put(row, HM_IN_LOSS, hm_input_of_harm(stakes.loss));
    put(row, HM_IN_MERIT, stakes.merit);
    if (stakes.target != HM_NONE && survey->units[stakes.target].is_in_play)
        put_target(row, survey, stakes.target);
    put_all(row, HM_IN_ACTION_TRAITS, stakes.traits, HM_TRAITS);
    if (own_verb >= 0 && own_verb < HM_VERB_INPUTS)
        put(row, HM_IN_VERBS + own_verb, HM_ONE);
    if (hm_verb_has(verb, HM_ROLE_CHOICE) && has_subject && action->choice < HM_CHOICE_INPUTS)
        put(row, HM_IN_CHOICES + action->choice, HM_ONE);
}
