#include "rules/crossfire/clusters.h"

static int end_of_cluster(const battle *b, int index)
{
    return hm_min((index + 1) * CLUSTER_SIZE, troop_count(b));
}

static hm_box box_round(hm_box a, hm_box b)
{
    return (hm_box){{hm_min(a.low.x, b.low.x), hm_min(a.low.y, b.low.y)},
                    {hm_max(a.high.x, b.high.x), hm_max(a.high.y, b.high.y)}};
}

void hm_cf_renew_cluster(battle *b, int unit)
{
    const int index = unit / CLUSTER_SIZE;
    cluster renewed = {0};
    int members = 0;
    for (int other = index * CLUSTER_SIZE; other < end_of_cluster(b, index); other++) {
        const troop *t = &b->troops[other];
        if (!is_in_play(b, other) || t->type == HM_NONE || t->side == HM_NOBODY)
            continue; /* a state is measured before `verify` has seen it */
        renewed.box = members++ == 0 ? t->box : box_round(renewed.box, t->box);
        renewed.units[t->side] += !is_commander(b, other);
    }
    ((cluster *)(b->troops + troop_count(b)))[index] = renewed;
}

static bool boxes_meet(const hm_box *a, const hm_box *b)
{
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y;
}

/* Whether a box lies wholly to one side of a line. All is doubled, so that nothing is rounded. */
static inline bool is_beside(const hm_box *box, const hm_edge *line)
{
    hm_point along = hm_edge_vector(*line), size = hm_minus(box->high, box->low);
    hm_point to_centre = hm_plus(hm_minus(box->low, line->from), hm_minus(box->high, line->from));
    int64_t offset = hm_cross(along, to_centre);
    int64_t breadth = hm_dot((hm_point){hm_abs(along.y), hm_abs(along.x)}, size);
    return offset > breadth || offset < -breadth;
}

int hm_cf_gather(int16_t *found, const battle *b, hm_box area, int32_t reach)
{
    const hm_point margin = {reach, reach};
    const hm_box wider = {hm_minus(area.low, margin), hm_plus(area.high, margin)};
    const cluster *next = clusters_of(b);
    const int troops = troop_count(b);
    int count = 0;
    for (int first = 0; first < troops; first += CLUSTER_SIZE, next++) {
        if (!boxes_meet(&next->box, &wider))
            continue;
        for (int unit = first; unit < hm_min(first + CLUSTER_SIZE, troops); unit++)
            if (boxes_meet(&b->troops[unit].box, &wider) && is_in_play(b, unit))
                found[count++] = (int16_t)unit;
    }
    return count;
}

static bool blocks_sight(const battle *b, int unit, hm_edge line)
{
    if (!is_in_play(b, unit) || is_commander(b, unit))
        return false;
    hm_shape footprint = footprint_of(b, unit);
    return hm_blocks(&footprint, line.from, line.to);
}

int hm_cf_unit_across(const battle *b, hm_edge line, int viewer, int seen)
{
    const hm_box span = hm_box_of(line.from, line.to);
    const cluster *next = clusters_of(b);
    const int troops = troop_count(b);
    for (int first = 0; first < troops; first += CLUSTER_SIZE, next++) {
        if (!boxes_meet(&next->box, &span) || is_beside(&next->box, &line))
            continue;
        for (int unit = first; unit < hm_min(first + CLUSTER_SIZE, troops); unit++) {
            const hm_box *box = &b->troops[unit].box;
            if (boxes_meet(box, &span) && unit != viewer && unit != seen &&
                !is_beside(box, &line) && blocks_sight(b, unit, line))
                return unit;
        }
    }
    return HM_NONE;
}

static int64_t squared_to_box(hm_point point, const hm_box *box)
{
    return hm_distance_squared(point, (hm_point){hm_clamp(point.x, box->low.x, box->high.x),
                                                 hm_clamp(point.y, box->low.y, box->high.y)});
}

int hm_cf_nearest_enemy(const battle *b, int unit)
{
    const cluster *clusters = clusters_of(b);
    const int cluster_count = clusters_for(troop_count(b));
    const hm_point at = b->troops[unit].at;
    int enemy = other_side(b->troops[unit].side), nearest = HM_NONE;
    int64_t least = INT64_MAX;
    for (int i = 0; i < cluster_count; i++) {
        if (clusters[i].units[enemy] == 0 || squared_to_box(at, &clusters[i].box) >= least)
            continue;
        for (int other = i * CLUSTER_SIZE, end = end_of_cluster(b, i); other < end; other++) {
            int64_t squared = hm_distance_squared(at, b->troops[other].at);
            if (squared < least && is_unit_of(b, other, enemy)) {
                least = squared;
                nearest = other;
            }
        }
    }
    return nearest;
}
