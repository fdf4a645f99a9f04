/* Finding the way, for the list of moves and the players. No rule depends on it. */
#include "rules/onehour/chapters.h"

enum {
    ELBOW_ROOM = HM_INCH / 4, /* left when rounding terrain */
    QUEUE = 5 * HM_INCH /* the detour that is worth making for each unit ahead at a crossing */
};

hm_point hm_oh_army_centre(const battle *b, int side, hm_point fallback)
{
    int64_t x = 0, y = 0, count = 0;
    for (const troop *t = b->troops; t < b->troops + board_of(b)->unit_count; t++)
        if (fights_for(b, t, side)) {
            x += t->at.x;
            y += t->at.y;
            count++;
        }
    return count > 0 ? (hm_point){(int32_t)(x / count), (int32_t)(y / count)} : fallback;
}

static int64_t delay_at(const battle *b, const troop *t, hm_point crossing)
{
    const int64_t own = hm_distance_squared(t->at, crossing);
    int16_t near[HM_MAX_UNITS];
    const int count = find_troops(near, b, t->side, box_round(crossing, QUEUE));
    int64_t delay = 0;
    for (int i = 0; i < count; i++) {
        const hm_point at = b->troops[near[i]].at;
        if (hm_points_within(at, crossing, QUEUE) && hm_distance_squared(at, crossing) < own)
            delay += QUEUE;
    }
    return delay;
}

static passage best_passage(const battle *b, const troop *t, int water, hm_point goal)
{
    const board *table = board_of(b);
    if (!is_barred(table->sites[water].ground, kind_of(b, t)))
        return hm_oh_passage(table, water, t->at, t->at);
    int16_t near[HM_MAX_FEATURES];
    const int count = find_sites(near, table, CROSSINGS, table->sites[water].shape->box);
    const site *best = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < count; i++) {
        const site *s = &table->sites[near[i]];
        if (s->spans != water)
            continue;
        const int64_t length = delay_at(b, t, s->middle) + hm_distance(t->at, s->middle) +
                               hm_distance(s->middle, goal);
        if (length < least) {
            least = length;
            best = s;
        }
    }
    return best ? hm_oh_passage(table, water, best->middle, t->at) : (passage){.water = HM_NONE};
}

/* The corner of the box round an obstacle that makes the shortest way, or else the goal. */
static hm_point way_round(const battle *b, const troop *t, const hm_shape *obstacle, hm_point goal)
{
    const int32_t margin = type_of(b, t)->radius + ELBOW_ROOM;
    const hm_box *box = &obstacle->box;
    const hm_point size = board_of(b)->size;
    hm_point best = goal;
    int32_t least = INT32_MAX;
    for (int i = 0; i < HM_CORNERS; i++) {
        const hm_point corner = {i % 2 ? box->high.x + margin : box->low.x - margin,
                                 i / 2 ? box->high.y + margin : box->low.y - margin};
        const hm_shape room = hm_disc(corner, margin);
        if (!hm_on_table(&room, size) || hm_points_within(t->at, corner, margin) ||
            hm_blocks(obstacle, t->at, corner))
            continue;
        const int32_t length = hm_distance(t->at, corner) + hm_distance(corner, goal);
        if (length < least) {
            least = length;
            best = corner;
        }
    }
    return best;
}

static const hm_shape *obstacle_before(const battle *b, const troop *t, hm_point goal)
{
    const board *table = board_of(b);
    const troop_type *type = type_of(b, t);
    const hm_shape line = hm_segment(t->at, goal);
    const int32_t berth = hm_min(type->width, type->depth) / 2;
    int16_t near[HM_MAX_FEATURES];
    const int count = find_sites(near, table, BARRIERS, hm_box_widened(line.box, berth));
    for (int i = 0; i < count; i++) {
        const site *s = &table->sites[near[i]];
        if (is_barred(s->ground, type->kind) && hm_closer_than(&line, s->shape, berth) &&
            !hm_contains(s->shape, goal))
            return s->shape;
    }
    return NULL;
}

leg hm_oh_first_leg(const battle *b, const troop *t, hm_point goal)
{
    const int water = hm_oh_water_between(board_of(b), t->at, goal);
    leg next = {goal, {.water = HM_NONE}};
    if (water != HM_NONE)
        next.way = best_passage(b, t, water, goal);
    if (next.way.water != HM_NONE)
        next.to = hm_oh_rough_landing(board_of(b), type_of(b, t), next.way, NEAR_BANK);
    const hm_shape *obstacle = obstacle_before(b, t, next.to);
    return obstacle ? (leg){way_round(b, t, obstacle, next.to), {.water = HM_NONE}} : next;
}
