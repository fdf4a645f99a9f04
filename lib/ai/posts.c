#include "ai/posts.h"

#include "ai/bases.h"
#include "ai/goals.h"
#include "battle/gait.h"
#include "battle/plane/sampling.h"
#include "geometry/angle.h"
#include "geometry/gap.h"

enum {
    GRAIN = HM_MILLIMETRE,
    TARGETS = 2,   /* the nearest enemies, that are gone round */
    MOST_TRIES = 4 /* for one post, the best first */
};

typedef struct mover {
    hm_list *list;
    const hm_survey *survey;
    const hm_surveyed *it;
    hm_action move; /* one that is listed, as a pattern */
} mover;

static bool is_within_move(const mover *m, hm_point to)
{
    return hm_points_within(m->it->stance.at, to, m->it->stance.move);
}

static bool offer(mover *m, hm_point to, hm_point faced)
{
    m->move.point = hm_cut_to_grain(m->it->stance.at, to, GRAIN);
    if (m->it->stance.facing != HM_NONE)
        m->move.facing = hm_facing_towards(m->move.point, faced);
    return hm_offer_if_legal(m->list, m->survey->state, m->move);
}

/* Goals ---------------------------------------------------------------------------------------- */

static const hm_shape *nearest_goal(hm_point *edge, const mover *m)
{
    const hm_stance *own = &m->it->stance;
    const hm_goal_list *goals = &m->survey->goals;
    const hm_shape *nearest = NULL;
    for (const hm_goal *goal = goals->items; goal < goals->items + goals->count; goal++) {
        if (goal->side != own->side || !(goal->arms & 1U << own->arm) ||
            (goal->is_kept && !goal->needs_presence) || hm_is_on_goal(goal, HM_NONE, own->at))
            continue;
        const hm_point point = hm_nearest_point(hm_area_of(goal), own->at);
        if (!nearest || hm_distance_squared(own->at, point) < hm_distance_squared(own->at, *edge)) {
            nearest = hm_area_of(goal);
            *edge = point;
        }
    }
    return nearest;
}

/* Its nearest edge may be crowded, so the edge to either hand is tried too. */
static void offer_goal(mover *m)
{
    static const int8_t asides[] = {0, -1, 1, -3, 3};
    const hm_stance *own = &m->it->stance;
    hm_point edge = own->at;
    const hm_shape *area = nearest_goal(&edge, m);
    if (!area)
        return;
    const hm_point middle = hm_shape_anchor(area), way = hm_minus(middle, own->at);
    const hm_point faced = m->it->enemy_count > 0 ? m->survey->units[m->it->enemies[0]].stance.at
                                                  : hm_plus(middle, way);
    if (!is_within_move(m, edge)) {
        offer(m, hm_point_towards(own->at, edge, own->move), faced);
        return;
    }
    for (int i = 0; i < HM_COUNT(asides); i++) {
        const hm_point from = hm_plus(own->at, hm_scale((hm_point){-way.y, way.x}, asides[i], 1));
        const hm_point to = hm_point_towards(hm_nearest_point(area, from), middle, 4 * GRAIN);
        if (is_within_move(m, to) && offer(m, to, faced))
            return;
    }
}

/* Round an enemy ------------------------------------------------------------------------------- */

typedef struct post {
    hm_point at, faced;
    int merit;
} post;

/* Of the enemies, how many could strike at once at a unit that stood so. */
static int count_covering(const mover *m, hm_point at, hm_point faced)
{
    hm_stance there = m->it->stance;
    const hm_point way = hm_minus(faced, at);
    int count = 0;
    there.at = at;
    there.front = hm_scale(way, HM_WHOLE, hm_max(hm_rough_distance(at, faced), 1));
    for (int i = 0; i < m->it->enemy_count; i++) {
        const hm_stance *enemy = &m->survey->units[m->it->enemies[i]].stance;
        if (enemy->reach == 0 || !hm_points_within(enemy->at, at, enemy->range))
            continue;
        const hm_bearing_on bearing = hm_bear_on(enemy, &there);
        count += bearing.is_ahead && bearing.gap <= enemy->reach;
    }
    return count;
}

/* Keeps the best few, in order. */
static void keep(post *posts, int *count, post found)
{
    int at = *count < MOST_TRIES ? (*count)++ : MOST_TRIES;
    for (; at > 0 && posts[at - 1].merit < found.merit; at--)
        if (at < MOST_TRIES)
            posts[at] = posts[at - 1];
    if (at < MOST_TRIES)
        posts[at] = found;
}

static void offer_first_legal(mover *m, const post *posts, int count)
{
    for (int i = 0; i < count && !offer(m, posts[i].at, posts[i].faced); i++)
        continue;
}

/* The posts lie on rays from the enemy's corners on one hand, well within the mover's reach, just
 * within it, and just beyond. It is best to be safe, then to be in reach, then to be behind. */
static void offer_vantage(mover *m, const hm_stance *enemy, int hand)
{
    enum {
        FOR_SAFETY = 4 * HM_WHOLE,
        FOR_REACH = 2 * HM_WHOLE
    };
    static const hm_point rays[] = {{0, 256},  {165, 196}, {226, 120},
                                    {250, 53}, {252, -44}, {181, -181}};
    static const int gaps[] = {HM_WHOLE * 9 / 10, HM_WHOLE / 2, HM_WHOLE * 5 / 4};
    const hm_stance *own = &m->it->stance;
    post posts[MOST_TRIES];
    int count = 0;
    for (const hm_point *ray = rays; ray < rays + HM_COUNT(rays); ray++) {
        const hm_point corner = {hand * enemy->width / 2, (ray->y > 0 ? 1 : -1) * enemy->depth / 2};
        for (int i = 0; i < HM_COUNT(gaps); i++) {
            const int32_t gap =
                (own->depth / 2) + (int32_t)((int64_t)own->reach * gaps[i] / HM_WHOLE);
            const hm_point out = hm_scale((hm_point){hand * ray->x, ray->y}, gap, HM_WHOLE);
            post found = {.at = hm_point_off(enemy, hm_plus(corner, out))};
            if (!is_within_move(m, found.at))
                continue;
            found.faced = hm_point_off(enemy, corner);
            found.merit = (FOR_REACH * (gaps[i] < HM_WHOLE)) - ray->y -
                          (FOR_SAFETY * count_covering(m, found.at, found.faced));
            keep(posts, &count, found);
        }
    }
    offer_first_legal(m, posts, count);
}

/* A unit in danger looks all round it, for the safest place and then the nearest. */
static void offer_escape(mover *m)
{
    static const hm_point ways[] = {{0, -255},  {-180, -180}, {180, -180}, {-255, 0},
                                    {255, 0},   {-180, 180},  {180, 180},  {0, -120},
                                    {-85, -85}, {85, -85},    {-120, 0},   {120, 0}};
    const hm_stance *own = &m->it->stance;
    const hm_point faced = m->survey->units[m->it->enemies[0]].stance.at;
    const int covering = count_covering(m, own->at, hm_plus(own->at, own->front));
    post posts[MOST_TRIES];
    int count = 0;
    for (int i = 0; covering > 0 && i < HM_COUNT(ways); i++) {
        const hm_point at = hm_point_off(own, hm_scale(ways[i], own->move, HM_WHOLE));
        const int gain = covering - count_covering(m, at, faced);
        if (gain > 0)
            keep(posts, &count, (post){at, faced, (gain * HM_COUNT(ways)) + i});
    }
    offer_first_legal(m, posts, count);
}

static void offer_vantages(mover *m)
{
    const hm_stance *own = &m->it->stance;
    for (int i = 0, targets = 0; i < m->it->enemy_count && targets < TARGETS; i++) {
        const hm_stance *enemy = &m->survey->units[m->it->enemies[i]].stance;
        if (enemy->arm == HM_ARM_COMMAND)
            continue;
        if (!hm_points_within(own->at, enemy->at, own->move + (2 * own->reach) + enemy->width))
            return;
        offer_vantage(m, enemy, -1);
        offer_vantage(m, enemy, 1);
        targets++;
    }
}

void hm_propose_posts(hm_list *list, const hm_survey *survey)
{
    const hm_verb_entry *verbs = survey->state->scenario->verbs;
    for (int i = 0, listed = list->count, last = HM_NONE; i < listed; i++) {
        const hm_action *action = &list->actions[i];
        const hm_verb_rule *verb = &verbs[action->verb].rule;
        if (action->unit == last || verb->intent != HM_INTENT_MOVE ||
            !hm_verb_has(verb, HM_ROLE_POINT) || hm_verb_has(verb, HM_ROLE_DISTANCE))
            continue;
        last = action->unit;
        mover m = {list, survey, &survey->units[last], *action};
        if (!m.it->is_in_play || m.it->stance.arm == HM_ARM_COMMAND)
            continue;
        offer_goal(&m);
        if (m.it->stance.reach == 0 || m.it->enemy_count == 0)
            continue;
        offer_escape(&m);
        if (m.it->stance.arm != HM_ARM_ARTILLERY)
            offer_vantages(&m);
    }
}

/* Along a route -------------------------------------------------------------------------------- */

/* It looks all round, at a full move and at half of one, for where its route is shortest. */
static void offer_way_on(mover *m, hm_atlas *atlas)
{
    enum {
        BEARINGS = 16
    };
    const hm_stance *own = &m->it->stance;
    const int route = hm_route_from(atlas, own, HM_GOAL_TO_TAKE);
    post posts[MOST_TRIES];
    for (int part = 1; route > 0 && part <= 2; part++) {
        int count = 0;
        for (int32_t bearing = 0; bearing < HM_FULL_TURN; bearing += HM_FULL_TURN / BEARINGS) {
            hm_stance there = *own;
            there.at = hm_point_at_most(own->at, bearing, own->move / part);
            const int left = hm_route_from(atlas, &there, HM_GOAL_TO_TAKE);
            if (left != HM_NONE && left < route)
                keep(posts, &count,
                     (post){there.at, hm_point_at(there.at, bearing, own->move), -left});
        }
        offer_first_legal(m, posts, count);
    }
}

static bool is_in_a_fight(const hm_surveyed *it)
{
    for (int i = 0; i < it->enemy_count; i++)
        if (hm_later(&it->encounters[i].on) > 0)
            return true;
    return false;
}

void hm_propose_ways_on(hm_list *list, hm_survey *survey)
{
    const int verb = hm_battle_of(survey->state)->rules.routes->verb;
    for (int i = 0; i < survey->count; i++) {
        const hm_surveyed *it = &survey->units[survey->ids[i]];
        if (it->stance.side != list->actor || it->stance.arm == HM_ARM_COMMAND || is_in_a_fight(it))
            continue;
        mover m = {list, survey, it, {list->actor, verb, .unit = it->stance.unit}};
        offer_goal(&m);
        offer_way_on(&m, &survey->atlas);
    }
}
