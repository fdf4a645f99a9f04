#include "ai/survey.h"

#include "ai/goals.h"
#include "battle/turn.h"
#include "battle/units.h"
#include "geometry/angle.h"

#include <string.h>

hm_survey *hm_survey_new(const hm_scenario *scenario, const hm_estimates *estimates)
{
    const size_t units = (size_t)scenario->unit_count;
    hm_survey *survey =
        hm_allocate(hm_allocator_of(scenario), 1,
                    sizeof *survey + (units * (sizeof(hm_surveyed) + sizeof(int16_t))));
    if (!survey || hm_state_new(&survey->spare, scenario) != HM_OK) {
        hm_release(hm_allocator_of(scenario), survey);
        return NULL;
    }
    survey->estimates = estimates;
    survey->units = (hm_surveyed *)(survey + 1);
    survey->ids = (int16_t *)(survey->units + units);
    for (int verb = 0; verb < scenario->verb_count; verb++)
        if (hm_verb_has(&scenario->verbs[verb].rule, HM_ROLE_UNIT))
            survey->verbs_with_unit |= hm_bit(verb);
    if (hm_atlas_open(&survey->atlas, scenario))
        return survey;
    hm_survey_free(survey);
    return NULL;
}

void hm_survey_free(hm_survey *survey)
{
    if (!survey)
        return;
    hm_state *spare = survey->spare;
    hm_atlas_close(&survey->atlas, spare->scenario);
    hm_release(hm_allocator_of(spare->scenario), survey);
    hm_state_free(spare);
}

void hm_face(hm_stance *stance, int32_t facing)
{
    const hm_point way = facing == HM_NONE ? (hm_point){0, 0} : hm_direction(facing);
    stance->facing = facing;
    stance->front =
        (hm_point){way.x / (HM_UNIT_LENGTH / HM_WHOLE), way.y / (HM_UNIT_LENGTH / HM_WHOLE)};
}

/* Taking stock --------------------------------------------------------------------------------- */

static bool are_alike(const hm_stance *a, const hm_stance *b)
{
    const size_t first = offsetof(hm_stance, side);
    return a->place == b->place &&
           memcmp((const char *)a + first, (const char *)b + first, sizeof *a - first) == 0;
}

static void enrol(hm_survey *survey, int unit)
{
    enum {
        LOOKED_BACK_AT = 32
    };
    hm_surveyed *it = &survey->units[unit];
    it->original = unit;
    it->copies = 1;
    it->bite = it->threatened = it->menace = it->pressure = it->impending = 0;
    it->has_outlook = it->has_route = false;
    const int first = it->stance.place == HM_NONE ? survey->count : survey->count - LOOKED_BACK_AT;
    for (int i = survey->count - 1; i >= hm_max(first, 0); i--)
        if (are_alike(&survey->units[survey->ids[i]].stance, &it->stance)) {
            it->original = survey->ids[i];
            survey->units[it->original].copies++;
            return;
        }
    survey->ids[survey->count++] = (int16_t)unit;
}

static void take_unit(hm_survey *survey, int unit)
{
    const hm_state *state = survey->state;
    const hm_identity is = hm_identity_of(state, unit);
    hm_surveyed *it = &survey->units[unit];
    it->is_in_play = is.status == HM_UNIT_IN_PLAY;
    if (is.side < 0 || is.type == HM_NONE)
        return;
    hm_army *army = &survey->armies[is.side];
    const int worth = survey->estimates->worth(state, unit);
    army->total += worth;
    if (!it->is_in_play) {
        army->strength += is.status == HM_UNIT_LOST ? 0 : worth;
        army->losses += is.status == HM_UNIT_LOST;
        return;
    }
    const hm_pose pose = hm_pose_of(state, unit);
    it->stance =
        (hm_stance){unit,       is.side, is.type,       state->scenario->types[is.type].arm,
                    pose.place, pose.at, .worth = worth};
    hm_face(&it->stance, pose.facing);
    survey->estimates->describe(&it->stance, state, NULL);
    army->strength += hm_strength_left(&it->stance);
    army->present += hm_strength_left(&it->stance);
    enrol(survey, unit);
}

static void find_centres(hm_survey *survey)
{
    int64_t x[HM_MOST_SIDES] = {0}, y[HM_MOST_SIDES] = {0}, count[HM_MOST_SIDES] = {0};
    for (int i = 0; i < survey->count; i++) {
        const hm_surveyed *it = &survey->units[survey->ids[i]];
        const int64_t weight = it->stance.arm == HM_ARM_COMMAND ? 0 : it->copies;
        x[it->stance.side] += weight * it->stance.at.x;
        y[it->stance.side] += weight * it->stance.at.y;
        count[it->stance.side] += weight;
    }
    for (int side = 0; side < HM_MOST_SIDES; side++)
        if (count[side] > 0)
            survey->armies[side].centre =
                (hm_point){(int32_t)(x[side] / count[side]), (int32_t)(y[side] / count[side])};
}

void hm_take_survey(hm_survey *survey, const hm_state *state)
{
    survey->state = state;
    survey->pace = survey->estimates->pace(state);
    survey->turns_left = hm_max(hm_battle_of(state)->turn_limit - state->turn, 0);
    survey->count = 0;
    survey->has_verdict = false;
    memset(survey->armies, 0, sizeof survey->armies);
    for (int unit = 0; unit < state->scenario->unit_count; unit++)
        take_unit(survey, unit);
    find_centres(survey);
    hm_find_goals(&survey->goals, state, survey->estimates);
    for (int i = 0; i < survey->goals.count; i++) {
        const hm_goal *goal = &survey->goals.items[i];
        hm_army *army = &survey->armies[goal->side];
        int *best = goal->is_kept ? &army->best_to_keep : &army->best_to_take;
        *(goal->is_kept ? &army->to_keep : &army->to_take) += 1;
        *best = hm_max(*best, goal->worth);
    }
    hm_atlas_turn_to(&survey->atlas, state, &survey->goals);
}

/* Who bears on whom ---------------------------------------------------------------------------- */

typedef struct nearest {
    int16_t *ids;
    int count, most;
    int32_t distances[HM_NEAR_ENEMIES];
} nearest;

static inline void keep_if_near(nearest *near, int unit, int32_t distance)
{
    if (near->count == near->most && distance >= near->distances[near->count - 1])
        return;
    int at = near->count < near->most ? near->count++ : near->count - 1;
    for (; at > 0 && near->distances[at - 1] > distance; at--) {
        near->distances[at] = near->distances[at - 1];
        near->ids[at] = near->ids[at - 1];
    }
    near->distances[at] = distance;
    near->ids[at] = (int16_t)unit;
}

static void find_neighbours(hm_surveyed *it, const hm_survey *survey)
{
    int16_t commander = HM_NONE;
    nearest enemies = {it->enemies, .most = HM_NEAR_ENEMIES};
    nearest friends = {it->friends, .most = HM_NEAR_FRIENDS}, leaders = {&commander, .most = 1};
    for (int i = 0; i < survey->count; i++) {
        const hm_stance *other = &survey->units[survey->ids[i]].stance;
        const int32_t distance = hm_rough_distance(it->stance.at, other->at);
        if (other->side != it->stance.side)
            keep_if_near(&enemies, other->unit, distance);
        else if (other != &it->stance)
            keep_if_near(other->arm == HM_ARM_COMMAND ? &leaders : &friends, other->unit, distance);
    }
    it->enemy_count = enemies.count;
    it->friend_count = friends.count;
    it->commander = commander;
}

static inline void reckon(hm_harm *harm, const hm_survey *survey, const hm_stance *attacker,
                          const hm_stance *target)
{
    *harm = (hm_harm){0, 0, 0};
    if (attacker->range > 0 &&
        hm_points_within(attacker->at, target->at, attacker->move + attacker->range))
        survey->estimates->harm(harm, survey->state, attacker, target);
}

void hm_find_encounters(hm_encounter *encounters, const hm_survey *survey, const hm_stance *stance)
{
    const hm_surveyed *it = &survey->units[stance->unit];
    for (int i = 0; i < it->enemy_count; i++) {
        const hm_stance *enemy = &survey->units[it->enemies[i]].stance;
        reckon(&encounters[i].by, survey, stance, enemy);
        reckon(&encounters[i].on, survey, enemy, stance);
    }
}

void hm_look_over(hm_survey *survey, int side)
{
    if (survey->armies[side].is_looked_over)
        return;
    survey->armies[side].is_looked_over = true;
    for (int i = 0; i < survey->count; i++) {
        hm_surveyed *it = &survey->units[survey->ids[i]];
        if (it->stance.side != side)
            continue;
        find_neighbours(it, survey);
        hm_find_encounters(it->encounters, survey, &it->stance);
        for (int k = 0; k < it->enemy_count; k++) {
            hm_surveyed *enemy = &survey->units[it->enemies[k]];
            const hm_encounter *met = &it->encounters[k];
            const int harm = hm_later(&met->on);
            const int bite = hm_later(&met->by) * enemy->stance.worth / HM_WHOLE;
            it->bite = hm_max(it->bite, bite);
            enemy->impending += it->copies * bite;
            enemy->threatened += harm > 0 ? it->copies : 0;
            enemy->menace = hm_max(enemy->menace, harm * it->stance.worth / HM_WHOLE);
            enemy->pressure += it->copies * met->by.now * enemy->stance.worth / HM_WHOLE;
        }
    }
}

bool hm_stance_after(hm_stance *after, const hm_survey *survey, const hm_action *action)
{
    const hm_scenario *scenario = survey->state->scenario;
    const hm_verb_rule *verb = &scenario->verbs[action->verb].rule;
    const hm_stance *now = &survey->units[action->unit].stance;
    memcpy(after, now, offsetof(hm_stance, health));
    memset(&after->health, 0, sizeof *after - offsetof(hm_stance, health));
    after->unit = survey->units[action->unit].original;
    if (verb->intent == HM_INTENT_MOVE && hm_verb_has(verb, HM_ROLE_PLACE)) {
        after->place = action->place;
        after->at = scenario->places[action->place].at;
    } else if (verb->intent == HM_INTENT_MOVE && hm_verb_has(verb, HM_ROLE_POINT)) {
        after->at = action->point;
    }
    if (hm_verb_has(verb, HM_ROLE_FACING))
        hm_face(after, action->facing);
    return survey->estimates->describe(after, survey->state, action);
}

/* The armies ----------------------------------------------------------------------------------- */

int hm_rival_of(const hm_survey *survey, int side)
{
    int rival = side == 0 ? 1 : 0;
    for (int other = rival + 1; other < survey->state->scenario->side_count; other++)
        if (other != side && survey->armies[other].strength > survey->armies[rival].strength)
            rival = other;
    return rival;
}

int hm_lead_of(const hm_survey *survey, int side, int scale)
{
    const hm_army *own = &survey->armies[side], *enemy = &survey->armies[hm_rival_of(survey, side)];
    const int64_t lead = (enemy->total - enemy->strength) - (own->total - own->strength);
    return (int)(2 * lead * scale / hm_max(own->total + enemy->total, 1));
}

int hm_verdict_for(hm_survey *survey, int side)
{
    if (!survey->has_verdict) {
        hm_state_copy(survey->spare, survey->state);
        if (!hm_is_over(survey->spare))
            hm_call_time(survey->spare, NULL);
        survey->winner_at_time = survey->spare->winner;
        survey->has_verdict = true;
    }
    if (survey->winner_at_time == HM_NOBODY)
        return 0;
    return survey->winner_at_time == side ? 1 : -1;
}
