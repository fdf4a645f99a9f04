#include "rules/onehour/charge.h"

#include "rules/onehour/figures.h"
#include "rules/onehour/movement.h"
#include "rules/onehour/orders.h"
#include "rules/onehour/shooting.h"

enum {
    MARGIN = HM_MILLIMETRE, /* more than any rounding */
    AIMING_STEPS = 9        /* to each side, when no direct line is open */
};

static const char *const face_names[] = {"front", "right flank", "rear", "left flank"};

static int escort_of(const battle *b, const troop *gun)
{
    const hm_shape base = footprint_of(b, gun);
    hm_unit_list friends;
    hm_units_within(&friends, &b->state, hm_enemies_of(hm_enemy_of(gun->side)), HM_NONE, &base,
                    board_of(b)->escort_range);
    for (int i = 0; i < friends.count; i++)
        if (kind_of(b, &b->troops[friends.ids[i]]) == INFANTRY)
            return friends.ids[i];
    return HM_NONE;
}

bool hm_oh_is_chargeable(const battle *b, int target, hm_raw_message *why)
{
    const troop *t = &b->troops[target];
    if (t->footing.traits & IN_COVER)
        return HM_REFUSE(why, REFUSE_IN_COVER, .target = target);
    if (t->is_square)
        return HM_REFUSE(why, REFUSE_AT_SQUARE, .target = target);
    const int escort = kind_of(b, t) == ARTILLERY ? escort_of(b, t) : HM_NONE;
    return escort == HM_NONE || HM_REFUSE(why, REFUSE_ESCORTED, .target = target,
                                          .values = {escort, board_of(b)->escort_range});
}

/* A charge is frontal only from within the target's arc of fire. */
static int face_charged(const battle *b, int unit, int target)
{
    const troop *t = &b->troops[target];
    const hm_point from = b->troops[unit].at;
    if (hm_oh_is_in_front_arc(b, t, from))
        return HM_FACE_FRONT;
    const hm_shape base = footprint_of(b, t);
    if (hm_face_towards(&base, from) == HM_FACE_REAR)
        return HM_FACE_REAR;
    return hm_turn_between(t->facing, hm_bearing_to(t->at, from)) > 0 ? HM_FACE_RIGHT
                                                                      : HM_FACE_LEFT;
}

static bool is_open_to_charge(const battle *b, int unit, int target, hm_raw_message *why)
{
    if (!hm_oh_is_target(b, b->troops[unit].side, target, why) ||
        !hm_oh_is_chargeable(b, target, why))
        return false;
    if (b->troops[target].faces_charged == 0)
        return true;
    const int face = face_charged(b, unit, target);
    return !(b->troops[target].faces_charged & (1 << face)) ||
           HM_REFUSE(why, REFUSE_FACE_TAKEN, .target = target, .words = {face_names[face]});
}

static bool refuse_miss(const mover *m, const hm_shape *base, int target,
                        const hm_shape *target_base, hm_raw_message *why)
{
    const int32_t reach = allowance_of(m->b, m->troop);
    if (why && !hm_within(base, target_base, reach))
        return HM_REFUSE(why, REFUSE_OUT_OF_REACH, .unit = m->unit, .target = target,
                         .values = {reach, hm_gap(base, target_base)});
    return HM_REFUSE(why, REFUSE_MISSES, .unit = m->unit, .target = target, .facing = base->facing,
                     .values = {reach});
}

/* The course is the same whatever house rules hold, so that a charge which has been declared comes
 * home though its allowance has changed since. */
static bool runs_home(hm_point *contact, const mover *m, int32_t bearing, int32_t reach, int target,
                      const hm_shape *target_base, hm_raw_message *why)
{
    const hm_course course =
        hm_course_along(m->troop->at, bearing, longest_move_of(m->b, m->troop));
    const hm_shape base = base_at(m->type, course.from, bearing);
    const int32_t run = hm_course_limit(&course, course.length, &base, target_base, 0);
    const hm_shape arrived = hm_shifted(&base, hm_course_shift(&course, run));
    *contact = hm_course_point(&course, run);
    if (run - HM_HAIR > reach || !hm_in_contact(&arrived, target_base))
        return refuse_miss(m, &base, target, target_base, why);
    return hm_oh_may_pass(m, *contact, bearing, HM_NONE, why) &&
           hm_oh_may_stand(m, *contact, bearing, why);
}

static void gather_for_charge(mover *m, const battle *b, int unit)
{
    hm_oh_find_surroundings(m, b, unit, b->troops[unit].at, longest_move_of(b, &b->troops[unit]));
    m->near.going.clearance = 0;
}

/* False only if a line of charge passes wide of the target, or is blocked short of it. Most lines
 * that are tried fail so, and this is far cheaper than finding the point of contact. */
static bool might_run_home(const mover *m, int32_t bearing, const hm_shape *target_base)
{
    const hm_point ahead = hm_direction(bearing);
    const int32_t half_width = (m->type->width / 2) + MARGIN;
    int32_t nearest = INT32_MAX, farthest = INT32_MIN, left = INT32_MIN, right = INT32_MAX;
    for (int i = 0; i < HM_CORNERS; i++) {
        const hm_point corner = hm_minus(target_base->own[i], m->troop->at);
        const int32_t along = (int32_t)(hm_dot(ahead, corner) / HM_UNIT_LENGTH);
        const int32_t across = (int32_t)(hm_cross(ahead, corner) / HM_UNIT_LENGTH);
        nearest = hm_min(nearest, along);
        farthest = hm_max(farthest, along);
        left = hm_max(left, across);
        right = hm_min(right, across);
    }
    const int32_t run = nearest - (m->type->depth / 2) - MARGIN;
    if (left < -half_width || right > half_width || farthest < -m->type->radius - MARGIN ||
        run > allowance_of(m->b, m->troop))
        return false;
    return run <= 0 ||
           hm_oh_might_squeeze_through(m, hm_point_at(m->troop->at, bearing, run), HM_NONE);
}

/* The pivot is a move of its own on the table, so the charger must be able to stand after it. */
static bool is_open_line(const mover *m, int32_t bearing, int target, const hm_shape *target_base,
                         hm_raw_message *why)
{
    const int32_t reach = allowance_of(m->b, m->troop);
    hm_point contact;
    if (!why)
        return might_run_home(m, bearing, target_base) &&
               hm_oh_may_stand(m, m->troop->at, bearing, NULL) &&
               runs_home(&contact, m, bearing, reach, target, target_base, NULL);
    return runs_home(&contact, m, bearing, reach, target, target_base, why) &&
           hm_oh_may_stand(m, m->troop->at, bearing, why);
}

bool hm_oh_find_contact(hm_point *contact, const battle *b, int unit, int32_t bearing, int target,
                        const hm_shape *target_base, hm_raw_message *why)
{
    mover m;
    gather_for_charge(&m, b, unit);
    return runs_home(contact, &m, bearing, LONGEST, target, target_base, why);
}

static int32_t pivot_towards(const mover *m, hm_point point)
{
    const int32_t most = board_of(m->b)->charge.pivot, facing = m->troop->facing;
    const int32_t turn = hm_turn_between(facing, hm_bearing_to(m->troop->at, point));
    return hm_angle_wrap(facing + hm_clamp(turn, -most, most));
}

/* The lines of a charger's fan that it has room to pivot to, from straight ahead outwards. They
 * serve for all its targets, and in a press there are few. */
typedef struct fan {
    bool is_known;
    int count;
    int32_t bearings[(2 * AIMING_STEPS) + 1];
} fan;

static void spread(fan *lines, const mover *m)
{
    *lines = (fan){.is_known = true};
    for (int i = 0; i < HM_COUNT(lines->bearings); i++) {
        const int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const int32_t bearing =
            hm_angle_wrap(m->troop->facing + board_of(m->b)->charge.pivot * steps / AIMING_STEPS);
        if (hm_oh_may_stand(m, m->troop->at, bearing, NULL))
            lines->bearings[lines->count++] = bearing;
    }
}

/* Tries the target's centre, its nearest point, and then the fan. */
static bool aim(int32_t *bearing, fan *lines, const mover *m, int target, hm_raw_message *why)
{
    const hm_shape mark = footprint_of(m->b, &m->b->troops[target]);
    *bearing = pivot_towards(m, m->b->troops[target].at);
    if (is_open_line(m, *bearing, target, &mark, why))
        return true;
    if (!hm_point_within(&mark, m->troop->at, allowance_of(m->b, m->troop) + m->type->radius))
        return false;
    *bearing = pivot_towards(m, hm_nearest_point(&mark, m->troop->at));
    if (is_open_line(m, *bearing, target, &mark, NULL))
        return true;
    if (!lines->is_known)
        spread(lines, m);
    for (int i = 0; i < lines->count; i++) {
        *bearing = lines->bearings[i];
        if (is_open_line(m, *bearing, target, &mark, NULL))
            return true;
    }
    return false;
}

static bool choose_line(int32_t *bearing, const battle *b, const hm_action *action,
                        hm_raw_message *why)
{
    mover m;
    gather_for_charge(&m, b, action->unit);
    if (action->verb == VERB_CHARGE)
        return aim(bearing, &(fan){0}, &m, action->target, why);
    const int32_t most = board_of(b)->charge.pivot;
    const int32_t pivot = hm_abs(hm_turn_between(m.troop->facing, action->facing));
    const hm_shape mark = footprint_of(b, &b->troops[action->target]);
    *bearing = action->facing;
    if (pivot > most)
        return HM_REFUSE(why, REFUSE_WIDE_PIVOT, .unit = action->unit, .values = {most, pivot});
    return is_open_line(&m, *bearing, action->target, &mark, why);
}

static bool may_charge(const battle *b, int unit, hm_raw_message *why)
{
    if (kind_of(b, &b->troops[unit]) != CAVALRY)
        return HM_REFUSE(why, REFUSE_NOT_CAVALRY, .unit = unit);
    if (b->troops[unit].shots > 0) /* not even with the initiative */
        return HM_REFUSE(why, REFUSE_HAS_ACTED, .unit = unit);
    return hm_oh_may_march(b, unit, why);
}

bool hm_oh_check_charge(const hm_state *state, const hm_action *action, hm_raw_message *why)
{
    const battle *b = battle_of(state);
    int32_t bearing = 0;
    return hm_oh_may_order(b, action, PHASE_CHARGE, why) && may_charge(b, action->unit, why) &&
           is_open_to_charge(b, action->unit, action->target, why) &&
           choose_line(&bearing, b, action, why);
}

/* A unit's candidates are the enemies that may be within its reach. */
static void find_candidates(hm_unit_list *found, const battle *b, int unit)
{
    const troop *t = &b->troops[unit];
    found->count = 0;
    if (is_fielded_by(t, b->active) && may_charge(b, unit, NULL))
        hm_units_in(found, &b->state, hm_enemies_of(t->side), HM_NONE,
                    hm_box_round(t->at, longest_move_of(b, t) + type_of(b, t)->radius + MARGIN));
}

static int count_candidates(const hm_state *state, int unit)
{
    hm_unit_list near;
    find_candidates(&near, battle_of(state), unit);
    return near.count;
}

static void offer_candidates(const hm_state *state, int unit, int only, hm_list *list)
{
    const battle *b = battle_of(state);
    hm_unit_list near;
    mover m;
    fan lines = {0};
    int32_t bearing = 0;
    find_candidates(&near, b, unit);
    if (near.count > 0)
        gather_for_charge(&m, b, unit);
    for (int i = 0; i < near.count && !hm_has_enough(list); i++)
        if (hm_is_asked(only, i) && is_open_to_charge(b, unit, near.ids[i], NULL) &&
            aim(&bearing, &lines, &m, near.ids[i], NULL))
            HM_OFFER(list, VERB_CHARGE, .unit = unit, .target = near.ids[i]);
}

const hm_candidates hm_oh_charges = {count_candidates, offer_candidates, VERB_END};

static bool is_uphill(const battle *b, hm_point from, hm_point to)
{
    hm_patch_list hills;
    hm_patches_at(&hills, &b->state, ON_HILL, to);
    for (int i = 0; i < hills.count; i++)
        if (!hm_patch_holds(&b->state, hills.ids[i], from))
            return true;
    return false;
}

combat hm_oh_assess_charge(const battle *b, int unit, int target)
{
    return (combat){.step = STEP_REPLY,
                    .unit = (int16_t)unit,
                    .target = (int16_t)target,
                    .is_outflanking = (int16_t)(face_charged(b, unit, target) != HM_FACE_FRONT),
                    .is_uphill = (int16_t)is_uphill(b, b->troops[unit].at, b->troops[target].at)};
}

void hm_oh_declare_charge(battle *b, const hm_action *action, hm_events *log)
{
    troop *t = &b->troops[action->unit], *enemy = &b->troops[action->target];
    const int face = face_charged(b, action->unit, action->target);
    int32_t bearing = 0;
    choose_line(&bearing, b, action, NULL);
    t->has_charged = true;
    enemy->faces_charged = (int8_t)(enemy->faces_charged | 1 << face);
    b->combat = hm_oh_assess_charge(b, action->unit, action->target);
    HM_TELL(log, CHARGED, .side = t->side, .unit = action->unit, .target = action->target,
            .words = {face_names[face]});
    hm_log_waypoint(log, t->at);
    hm_log_waypoint(log, enemy->at);
    hm_oh_relocate(b, action->unit, t->at, bearing, TURNED, log);
}
