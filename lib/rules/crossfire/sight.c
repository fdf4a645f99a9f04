/* Which stands bear on a target: range, arc and line of sight. */
#include "rules/crossfire/chapters.h"

bool hm_cf_is_cover(const ground *g)
{
    return g->gives_cover;
}

bool hm_cf_is_difficult(const ground *g)
{
    return g->is_difficult;
}

bool hm_cf_is_in(const battle *b, hm_point point, bool (*is_wanted)(const ground *))
{
    for (int feature = 0; feature < book_of(b)->terrain_count; feature++)
        if (is_wanted(ground_of(b, feature)) && hm_contains(feature_shape(b, feature), point))
            return true;
    return false;
}

int32_t hm_cf_range_of(const battle *b, int unit)
{
    return book_of(b)->ranges[arm_of(b, unit) == HM_ARM_ARTILLERY ? LONG_RANGE : SHORT_RANGE];
}

int hm_cf_muzzles(hm_point *muzzles, const battle *b, const body *firer, hm_point towards)
{
    int formation = (int)b->troops[firer->unit].formation;
    hm_point front = muzzles[0] = hm_face_centre(&firer->shape, HM_FACE_FRONT);
    if (formation == SQUARE) {
        hm_point rear = hm_face_centre(&firer->shape, HM_FACE_REAR);
        if (hm_distance_squared(rear, towards) < hm_distance_squared(front, towards))
            muzzles[0] = rear;
    }
    if (formation != LINE || type_of(b, firer->unit)->stands == 1)
        return 1;
    for (int stand = 0; stand < MAX_STANDS; stand++)
        muzzles[stand] = hm_scale(hm_plus(front, firer->shape.own[stand]), 1, 2);
    return MAX_STANDS;
}

static bool note_blocker(hm_sight *sight, int object, int index)
{
    sight->clear = 0;
    sight->object = object;
    sight->index = index;
    return false;
}

static bool holds(const hm_shape *area, hm_point centre, hm_point end_of_line)
{
    return hm_contains(area, centre) || hm_contains(area, end_of_line);
}

/* A quick no: whether a unit's centre is farther from the line than any of its corners. */
static bool is_well_clear(const battle *b, int unit, hm_point from, hm_point line)
{
    int64_t at_least_length = (int64_t)hm_abs(line.x) + hm_abs(line.y);
    int64_t offset = hm_cross(line, hm_minus(b->troops[unit].at, from));
    return (offset < 0 ? -offset : offset) > stance_of(b, unit)->radius * at_least_length;
}

bool hm_cf_trace(hm_sight *sight, const battle *b, int unit, const body *target, hm_point to)
{
    const hm_point from = sight->from;
    const hm_box span = hm_box_of(from, to);
    for (int other = 0; other < troop_count(b); other++) {
        if (!hm_boxes_within(&span, &b->troops[other].box, 0) || other == unit ||
            other == target->unit || !is_in_play(b, other) || is_commander(b, other) ||
            is_well_clear(b, other, from, hm_minus(to, from)))
            continue;
        hm_shape footprint = footprint_of(b, other);
        if (hm_blocks(&footprint, from, to))
            return note_blocker(sight, HM_OBJECT_UNIT, other);
    }
    for (int feature = 0; feature < book_of(b)->terrain_count; feature++) {
        const hm_shape *area = feature_shape(b, feature);
        if (ground_of(b, feature)->blocks_sight && hm_blocks(area, from, to) &&
            !holds(area, b->troops[unit].at, from) && !holds(area, target->at, to))
            return note_blocker(sight, HM_OBJECT_FEATURE, feature);
    }
    return true;
}

bool hm_cf_check_sight(const battle *b, int unit, hm_point from, const body *target, hm_point to,
                       hm_note *why)
{
    hm_sight sight = {.from = from};
    if (hm_cf_trace(&sight, b, unit, target, to))
        return true;
    if (sight.object == HM_OBJECT_UNIT)
        return HM_REFUSE(why, REFUSE_MASKED, .unit = unit, .target = target->unit,
                         .values = {sight.index});
    return HM_REFUSE(why, REFUSE_HIDDEN, .unit = unit, .target = target->unit,
                     .words = {terrain_name(b, sight.index)});
}

/* A stand aims at the target's nearest point, or if that is out of arc, its nearest corner in arc.
 */
static bool find_aim(hm_point *aim, const hm_arc *arc, const hm_shape *target)
{
    *aim = hm_nearest_point(target, arc->apex);
    if (hm_arc_holds(arc, *aim))
        return true;
    int64_t least = INT64_MAX;
    for (int i = 0; i < HM_CORNERS; i++) {
        int64_t squared = hm_distance_squared(arc->apex, target->own[i]);
        if (squared < least && hm_arc_holds(arc, target->own[i])) {
            least = squared;
            *aim = target->own[i];
        }
    }
    return least != INT64_MAX;
}

static bool is_in_range(const body *target, hm_point muzzle, int32_t range)
{
    return hm_points_within(target->at, muzzle, range) ||
           hm_point_within(&target->shape, muzzle, range);
}

static bool check_stand(const battle *b, const body *firer, hm_point muzzle, const body *target,
                        int32_t range, hm_note *why)
{
    int unit = firer->unit;
    hm_point aim;
    if (!is_in_range(target, muzzle, range))
        return HM_REFUSE(why, REFUSE_OUT_OF_RANGE, .unit = unit, .target = target->unit,
                         .values = {range, hm_point_gap(&target->shape, muzzle)});
    int32_t half_arc = b->troops[unit].formation == SQUARE ? HM_HALF_TURN : book_of(b)->half_arc;
    hm_arc arc = hm_arc_of(muzzle, firer->shape.facing, half_arc);
    if (!find_aim(&aim, &arc, &target->shape))
        return HM_REFUSE(why, REFUSE_OUT_OF_ARC, .unit = unit, .target = target->unit);
    return hm_cf_check_sight(b, unit, muzzle, target, aim, why);
}

/* The stand nearest to the target is tried first, and gives the reason for a refusal. */
bool hm_cf_check_shot(volley *shot, const battle *b, const body *firer, const body *target,
                      int32_t range, hm_note *why)
{
    hm_point muzzles[MAX_STANDS] = {{0, 0}, {0, 0}};
    int count = hm_cf_muzzles(muzzles, b, firer, target->at), bearing = 0;
    int nearest = count > 1 && hm_distance_squared(muzzles[1], target->at) <
                                   hm_distance_squared(muzzles[0], target->at);
    for (int i = 0; i < count; i++) {
        hm_point muzzle = muzzles[i == 0 ? nearest : 1 - nearest];
        if (!check_stand(b, firer, muzzle, target, range, i == 0 ? why : NULL))
            continue;
        if (!shot)
            return true;
        bool is_short = is_in_range(target, muzzle, book_of(b)->ranges[SHORT_RANGE]);
        shot->stands[is_short ? SHORT_RANGE : LONG_RANGE]++;
        bearing++;
    }
    return bearing > 0;
}
