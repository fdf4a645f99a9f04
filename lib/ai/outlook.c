#include "ai/outlook.h"

#include "ai/goals.h"

#include <string.h>

_Static_assert((int)HM_OUTLOOK <= (int)HM_MOST_OUTLOOK, "a survey has room for an outlook");

static int16_t bounded(int64_t value)
{
    enum {
        BOUND = INT16_MAX / 2 /* leaves room for a difference of two */
    };
    return (int16_t)(value > BOUND ? BOUND : value < -BOUND ? -BOUND : value);
}

static int16_t in_paces(const hm_survey *survey, int64_t length)
{
    return bounded(length * HM_ONE / survey->pace);
}

/* 1 at no distance, and nothing from two paces on. */
static int nearness(const hm_survey *survey, hm_point a, hm_point b)
{
    const int32_t short_by = (2 * survey->pace) - hm_rough_distance(a, b);
    return short_by > 0 ? short_by / (2 * survey->pace / HM_ONE) : 0;
}

static int16_t input_of(int share, int worth)
{
    return bounded(hm_input_of_harm(share * worth / HM_WHOLE));
}

static void add_fire(int16_t *outlook, const hm_survey *survey, const hm_surveyed *it,
                     const hm_encounter *encounters)
{
    int now = 0, standing = 0, moving = 0, unanswered = 0, support = 0, later_support = 0;
    for (int i = 0; i < it->enemy_count; i++) {
        const hm_surveyed *enemy = &survey->units[it->enemies[i]];
        const hm_harm *by = &encounters[i].by;
        const int worth = enemy->stance.worth;
        if (by->now * worth > now) {
            now = by->now * worth;
            support = enemy->pressure - (it->encounters[i].by.now * worth / HM_WHOLE);
        }
        standing = hm_max(standing, by->standing * worth);
        unanswered = hm_max(unanswered, encounters[i].on.standing > 0 ? 0 : by->standing * worth);
        if (hm_later(by) * worth > moving) {
            moving = hm_later(by) * worth;
            later_support = enemy->impending - (hm_later(&it->encounters[i].by) * worth / HM_WHOLE);
            outlook[HM_OUT_TARGET_WEAKNESS] =
                bounded((HM_WHOLE - enemy->stance.health) * 2 * HM_ONE / HM_WHOLE);
        }
    }
    outlook[HM_OUT_FIRE_NOW] = input_of(now, 1);
    outlook[HM_OUT_FIRE_STANDING] = input_of(standing, 1);
    outlook[HM_OUT_FIRE_MOVING] = input_of(moving, 1);
    outlook[HM_OUT_FIRE_UNANSWERED] = input_of(unanswered, 1);
    outlook[HM_OUT_LATER_SUPPORT] = bounded(hm_input_of_harm(later_support) / 4);
    outlook[HM_OUT_SUPPORT] = bounded(hm_input_of_harm(support) / 2);
}

/* A sum counts for half as much as one attack, so that a large one still shows. */
static void add_danger(int16_t *outlook, const hm_survey *survey, const hm_surveyed *it,
                       const hm_encounter *encounters)
{
    int now = 0, standing = 0, moving = 0, shared = 0, alone = 0, unanswered = 0, from_horse = 0;
    for (int i = 0; i < it->enemy_count; i++) {
        const hm_surveyed *enemy = &survey->units[it->enemies[i]];
        const hm_harm *on = &encounters[i].on, *was = &it->encounters[i].on;
        const int most = enemy->copies * hm_later(on);
        now += enemy->copies * on->now;
        if (most == 0)
            continue;
        const int others = enemy->threatened - (hm_later(was) > 0);
        standing += enemy->copies * on->standing;
        moving += most;
        shared += most / (1 + others);
        alone += others == 0 ? most : 0;
        unanswered += encounters[i].by.standing > 0 ? 0 : enemy->copies * on->standing;
        from_horse += enemy->stance.arm == HM_ARM_CAVALRY ? most : 0;
    }
    const int worth = it->stance.worth;
    outlook[HM_OUT_DANGER_NOW] = input_of(now, worth / 2);
    outlook[HM_OUT_DANGER_STANDING] = input_of(standing, worth / 2);
    outlook[HM_OUT_DANGER_MOVING] = input_of(moving, worth / 2);
    outlook[HM_OUT_DANGER_SHARED] = input_of(shared, worth);
    outlook[HM_OUT_DANGER_ALONE] = input_of(alone, worth / 2);
    outlook[HM_OUT_DANGER_UNANSWERED] = input_of(unanswered, worth / 2);
    outlook[HM_OUT_DANGER_FROM_HORSE] = input_of(from_horse, worth / 2);
}

static int cosine(hm_point front, hm_point way, int32_t length)
{
    return (int)(hm_dot(front, way) / (HM_WHOLE / HM_ONE) / hm_max(length, 1));
}

/* Gives the distance to the nearest enemy that fights, or 0 if there is none. */
static int32_t add_enemies(int16_t *outlook, const hm_survey *survey, const hm_stance *stance)
{
    const hm_surveyed *it = &survey->units[stance->unit];
    const hm_stance *nearest = NULL;
    int32_t least = INT32_MAX;
    int near = 0;
    for (int i = 0; i < it->enemy_count; i++) {
        const hm_surveyed *enemy = &survey->units[it->enemies[i]];
        if (enemy->stance.arm == HM_ARM_COMMAND)
            continue;
        const int32_t distance = hm_rough_distance(stance->at, enemy->stance.at);
        near += enemy->copies * nearness(survey, stance->at, enemy->stance.at);
        if (distance < least) {
            least = distance;
            nearest = &enemy->stance;
        }
    }
    if (!nearest)
        return 0;
    const hm_point way = hm_minus(nearest->at, stance->at);
    outlook[HM_OUT_ENEMIES] = bounded(near / 2);
    outlook[HM_OUT_NEAREST_ENEMY] =
        bounded((int64_t)2 * HM_ONE * survey->pace / (survey->pace + least));
    outlook[HM_OUT_FACING_ENEMY] = bounded(cosine(stance->front, way, least));
    outlook[HM_OUT_BEHIND_ENEMY] = bounded(cosine(nearest->front, way, least));
    return least;
}

static void add_friends(int16_t *outlook, const hm_survey *survey, const hm_stance *stance)
{
    const hm_surveyed *it = &survey->units[stance->unit];
    int near = (it->copies - 1) * nearness(survey, stance->at, it->stance.at);
    for (int i = 0; i < it->friend_count; i++) {
        const hm_surveyed *other = &survey->units[it->friends[i]];
        near += other->copies * nearness(survey, stance->at, other->stance.at);
    }
    outlook[HM_OUT_FRIENDS] = bounded(near / 3);
    if (it->commander != HM_NONE)
        outlook[HM_OUT_NEAR_COMMANDER] =
            bounded(nearness(survey, stance->at, survey->units[it->commander].stance.at));
    outlook[HM_OUT_FROM_CENTRE] =
        in_paces(survey, hm_rough_distance(stance->at, survey->armies[stance->side].centre) / 2);
}

/* A unit counts for half at a pace and a half. */
static int weight_near(const hm_survey *survey, const hm_surveyed *other, hm_point at)
{
    const int64_t short_by = (3 * survey->pace) - hm_rough_distance(at, other->stance.at);
    if (short_by <= 0 || other->stance.arm == HM_ARM_COMMAND)
        return 0;
    return (int)(short_by * other->copies * hm_strength_left(&other->stance) / 3 / survey->pace);
}

/* Whether a point is on the line from a unit to its nearest enemy, when that is in its range. */
static bool is_in_line_of(const hm_survey *survey, const hm_surveyed *firer, hm_point point)
{
    if (firer->enemy_count == 0)
        return false;
    const hm_point from = firer->stance.at, to = survey->units[firer->enemies[0]].stance.at;
    const hm_point line = hm_minus(to, from), way = hm_minus(point, from);
    const int64_t along = hm_dot(line, way), aside = hm_cross(line, way);
    return along > 0 && along < hm_dot(line, line) &&
           hm_points_within(from, to, firer->stance.range) &&
           (aside < 0 ? -aside : aside) < (int64_t)hm_rough_distance(from, to) * (survey->pace / 4);
}

static void add_company(int16_t *outlook, const hm_survey *survey, const hm_stance *stance)
{
    const hm_surveyed *it = &survey->units[stance->unit];
    int own = hm_strength_left(stance), enemy = 0, masked = 0;
    for (int i = 0; i < it->friend_count; i++) {
        const hm_surveyed *other = &survey->units[it->friends[i]];
        own += weight_near(survey, other, stance->at);
        masked += is_in_line_of(survey, other, stance->at);
    }
    for (int i = 0; i < it->enemy_count; i++)
        enemy += weight_near(survey, &survey->units[it->enemies[i]], stance->at);
    outlook[HM_OUT_OUTNUMBERED] = bounded((int64_t)2 * HM_ONE * enemy / hm_max(own + enemy, 1));
    outlook[HM_OUT_MASKS] = bounded(masked * HM_ONE / 2);
}

static bool has_other_keeper(const hm_survey *survey, const hm_surveyed *it, const hm_goal *goal)
{
    for (int i = 0; i < it->friend_count; i++) {
        const hm_stance *other = &survey->units[it->friends[i]].stance;
        if (hm_is_on_goal(goal, other->place, other->at))
            return true;
    }
    return it->copies > 1 && hm_is_on_goal(goal, it->stance.place, it->stance.at);
}

static void add_goals(int16_t *outlook, const hm_survey *survey, const hm_stance *stance)
{
    for (int i = 0; i < survey->goals.count; i++) {
        const hm_goal *goal = &survey->goals.items[i];
        if (goal->side != stance->side || !(goal->arms & 1U << stance->arm) ||
            !hm_is_on_goal(goal, stance->place, stance->at))
            continue;
        outlook[goal->is_kept ? HM_OUT_KEEPING : HM_OUT_TAKING] = HM_ONE;
        if (goal->is_kept && has_other_keeper(survey, &survey->units[stance->unit], goal))
            continue;
        outlook[HM_OUT_PRIZE] =
            bounded(hm_max(outlook[HM_OUT_PRIZE], goal->worth * 2 * HM_ONE / HM_WHOLE));
        if (goal->is_kept)
            outlook[HM_OUT_NEEDED] =
                bounded(goal->needs_presence ? HM_ONE : hm_min(outlook[HM_OUT_ENEMIES], HM_ONE));
    }
}

static int16_t input_of_route(int route)
{
    return bounded(hm_max(route, 0) * HM_ONE / HM_WHOLE);
}

/* It stops rising a little past 1, as a unit that is too late need not hurry. */
static int16_t urgency_of(const hm_survey *survey, int route)
{
    return bounded(hm_clamp(route / (survey->turns_left + 1), 0, 5 * HM_WHOLE / 4) * 2 * HM_ONE /
                   HM_WHOLE);
}

static int closing_by(int route)
{
    return route == HM_NONE ? 0 : HM_ONE * HM_WHOLE / (HM_WHOLE + route);
}

/* The enemies of a side that is waiting move at every step, so it makes do with a straight line. */
static int route_to_enemy(hm_survey *survey, const hm_stance *stance, int32_t distance)
{
    const int route = stance->side == survey->state->to_act
                          ? hm_route_from(&survey->atlas, stance, HM_NEAREST_ENEMY)
                          : HM_NONE;
    return route != HM_NONE
               ? route
               : (int)((int64_t)distance * HM_WHOLE / hm_max(stance->move, survey->pace / 2));
}

/* A unit with nothing to take guards what its side would win by, or else seeks the enemy. A
 * commander has no purpose of his own but to be with his units. */
static void add_routes(int16_t *outlook, hm_survey *survey, const hm_stance *stance,
                       int32_t from_enemy)
{
    if (stance->arm == HM_ARM_COMMAND)
        return;
    const int to_enemy = route_to_enemy(survey, stance, from_enemy);
    const int to_guard = hm_route_from(&survey->atlas, stance, HM_GOAL_TO_KEEP);
    int purpose = hm_route_from(&survey->atlas, stance, HM_GOAL_TO_TAKE);
    outlook[HM_OUT_NEAR_GOAL] = bounded(hm_max(closing_by(purpose), closing_by(to_guard)));
    if (purpose == HM_NONE) {
        const bool guards = to_guard != HM_NONE && survey->armies[stance->side].to_take == 0 &&
                            hm_verdict_for(survey, stance->side) > 0;
        purpose = guards ? to_guard : to_enemy;
    }
    outlook[HM_OUT_ROUTE] = input_of_route(purpose);
    outlook[HM_OUT_ROUTE_TO_ENEMY] = input_of_route(to_enemy);
    outlook[HM_OUT_ROUTE_TO_GUARD] = input_of_route(to_guard);
    outlook[HM_OUT_URGENCY] = urgency_of(survey, purpose);
    outlook[HM_OUT_GUARD_URGENCY] = urgency_of(survey, to_guard);
}

void hm_look_out(int16_t *outlook, hm_survey *survey, const hm_stance *stance)
{
    const hm_surveyed *it = &survey->units[stance->unit];
    hm_encounter supposed[HM_NEAR_ENEMIES];
    const hm_encounter *encounters = stance == &it->stance ? it->encounters : supposed;
    if (encounters == supposed)
        hm_find_encounters(supposed, survey, stance);
    memset(outlook, 0, HM_OUT_TRAITS * sizeof *outlook);
    memcpy(outlook + HM_OUT_TRAITS, stance->traits, sizeof stance->traits);
    outlook[HM_OUT_HEALTH] = bounded(stance->health * HM_ONE / HM_WHOLE);
    outlook[HM_OUT_MOVE] = in_paces(survey, stance->move);
    outlook[HM_OUT_RANGE] = in_paces(survey, hm_min(stance->range / 2, survey->pace));
    outlook[HM_OUT_MERIT] = bounded(stance->merit);
    add_fire(outlook, survey, it, encounters);
    add_danger(outlook, survey, it, encounters);
    const int32_t from_enemy = add_enemies(outlook, survey, stance);
    add_friends(outlook, survey, stance);
    add_company(outlook, survey, stance);
    add_goals(outlook, survey, stance);
    add_routes(outlook, survey, stance, from_enemy);
}

const int16_t *hm_outlook_of(hm_survey *survey, int unit)
{
    hm_surveyed *it = &survey->units[survey->units[unit].original];
    if (!it->has_outlook)
        hm_look_out(it->outlook, survey, &it->stance);
    it->has_outlook = true;
    return it->outlook;
}

int hm_route_to_goal(hm_survey *survey, const hm_stance *stance)
{
    hm_surveyed *it = &survey->units[stance->unit];
    if (!it->has_route)
        it->route = hm_route_from(&survey->atlas, stance, HM_GOAL_TO_TAKE);
    it->has_route = true;
    return it->route;
}

int hm_closing_of(hm_survey *survey, int unit)
{
    return closing_by(hm_route_to_goal(survey, &survey->units[unit].stance));
}
