/* Simultaneous movement. A column's point k of n falls when k/n of the day has gone. */
#include "rules/raid/campaign.h"

enum {
    DAY = 840 /* moments: every total up to MAX_POINTS divides it */
};

static int next_moment(const orders *o)
{
    return o->spent < o->total ? DAY * (o->spent + 1) / o->total : DAY + 1;
}

void hm_raid_move_column(campaign *c, int leader, int to, const hm_wording *told, hm_events *log)
{
    int from = c->elements[leader].box;
    c->elements[leader].orders.came_from = (int16_t)from;
    hm_log_begin_group(log);
    for (int unit = leader; unit != HM_NONE; unit = next_member(c, unit)) {
        element *e = &c->elements[unit];
        hm_raid_count_in(c, e, -1);
        e->box = (int16_t)to;
        hm_raid_count_in(c, e, 1);
        e->has_made_trip = (int8_t)type_of(c, e)->is_cadets;
        HM_TELL_ONLY(log, hm_only(e->side), told, .side = e->side, .unit = unit, .from = from,
                     .place = to);
    }
    hm_log_end_group(log);
    if (theatre_of(c)->sites[to].is_safe)
        hm_raid_reach_safety(c, leader, log);
}

void hm_raid_reorganise(campaign *c, int leader, hm_events *log)
{
    if (!c->elements[leader].fitness.is_disordered)
        return;
    hm_log_begin_group(log);
    for (int unit = leader; unit != HM_NONE; unit = next_member(c, unit)) {
        element *e = &c->elements[unit];
        if (e->is_disordered)
            HM_TELL_ONLY(log, hm_only(e->side), REORGANISED, .side = e->side, .unit = unit);
        e->is_disordered = false;
    }
    hm_log_end_group(log);
    hm_raid_review_column(c, leader);
}

/* A train that finds the line cut keeps its point, and is given new orders. */
static bool is_stopped(campaign *c, int leader, int step, hm_events *log)
{
    element *e = &c->elements[leader];
    if (!e->is_aboard || step < STEP_MOVE || !boxes_of(c)[step - STEP_MOVE].is_cut)
        return false;
    hm_raid_drop_route(&e->orders);
    e->orders.is_replanning = true;
    HM_TELL_ONLY(log, hm_only(e->side), TRAIN_STOPPED, .side = e->side, .unit = leader,
                 .place = step - STEP_MOVE);
    return true;
}

static void take_prize(campaign *c, int leader, hm_events *log)
{
    orders *o = &c->elements[leader].orders;
    hm_raid_collect(c, leader, log);
    o->is_replanning = (int8_t)(o->stops_for_prize && o->spent < o->total);
    o->stops_for_prize = false;
}

/* A disordered column's orders begin with a wait, and that is when it reorganises. */
static void spend_point(campaign *c, int leader, hm_events *log)
{
    orders *o = &c->elements[leader].orders;
    int step = o->route[o->spent];
    if (is_stopped(c, leader, step, log))
        return;
    o->route[o->spent++] = STEP_WAIT;
    o->planned = (int8_t)hm_max(o->planned, o->spent);
    if (step >= STEP_MOVE)
        o->heading = (int16_t)(step - STEP_MOVE);
    else if (step == STEP_REST)
        hm_raid_rest(c, leader, log);
    else if (step == STEP_COLLECT)
        take_prize(c, leader, log);
    else if (step != STEP_WAIT)
        hm_raid_set_aboard(c, leader, step == STEP_ENTRAIN, log);
    else if (is_active(c, &c->elements[leader]))
        hm_raid_reorganise(c, leader, log);
}

/* What the columns' marks say is left to do, each as the first column that it concerns. */
typedef struct agenda {
    int forcing, heading, arrived, replanning;
    int moment; /* at which the next point falls */
} agenda;

static agenda agenda_of(const campaign *c)
{
    agenda due = {HM_NONE, HM_NONE, HM_NONE, HM_NONE, DAY + 1};
    for (int unit = element_count(c) - 1; unit >= 0; unit--) {
        const orders *o = &c->elements[unit].orders;
        if (c->elements[unit].leader != HM_NONE)
            continue;
        due.forcing = o->is_forcing ? unit : due.forcing;
        due.heading = o->heading != HM_NONE ? unit : due.heading;
        due.arrived = o->has_arrived ? unit : due.arrived;
        due.replanning = o->is_replanning ? unit : due.replanning;
        due.moment = hm_min(due.moment, next_moment(o));
    }
    return due;
}

static void let_points_fall(campaign *c, int moment, hm_events *log)
{
    for (int unit = 0, count = element_count(c); unit < count; unit++)
        if (next_moment(&c->elements[unit].orders) == moment)
            spend_point(c, unit, log);
}

static void enter_boxes(campaign *c, hm_events *log)
{
    for (int unit = 0, count = element_count(c); unit < count; unit++) {
        element *e = &c->elements[unit];
        int to = e->orders.heading;
        if (to == HM_NONE)
            continue;
        e->orders.heading = HM_NONE;
        e->orders.has_arrived = true;
        hm_raid_move_column(c, unit, to, e->is_aboard ? RODE : MARCHED, log);
    }
}

static bool could_stop_for_prize(const campaign *c, int leader)
{
    const element *e = &c->elements[leader];
    const orders *o = &e->orders;
    if (e->side != UNION || !has_prize(&boxes_of(c)[e->box]) || o->spent == o->total ||
        o->route[o->spent] == STEP_COLLECT)
        return false;
    return e->fitness.collects && !e->fitness.is_disordered;
}

static bool offer_prizes(campaign *c, int first)
{
    for (int unit = first, count = element_count(c); unit < count; unit++) {
        if (!c->elements[unit].orders.has_arrived)
            continue;
        c->elements[unit].orders.has_arrived = false;
        if (could_stop_for_prize(c, unit)) {
            c->subject = (int16_t)unit;
            await(c, PHASE_MARCH, UNION, UNION);
            return true;
        }
    }
    return false;
}

/* Deals with the most pressing matter of the day. True if that needs a side or a die. */
static bool take_next_matter(campaign *c, hm_events *log)
{
    agenda due = agenda_of(c);
    if (due.forcing != HM_NONE) {
        await(c, PHASE_FORCED_MARCH, HM_DICE, c->elements[due.forcing].side);
        return true;
    }
    if (due.heading != HM_NONE && hm_raid_find_swap(c) != HM_NONE) {
        await(c, PHASE_MEETING, HM_DICE, HM_NOBODY);
        return true;
    }
    if (due.heading != HM_NONE) {
        enter_boxes(c, log);
        return false;
    }
    int meeting = hm_raid_find_meeting(c);
    if (meeting != HM_NONE)
        return hm_raid_meet(c, meeting, log);
    if (due.arrived != HM_NONE)
        return offer_prizes(c, due.arrived);
    if (due.replanning != HM_NONE) {
        int side = c->elements[due.replanning].side;
        await(c, PHASE_MARCH, side, side);
        return true;
    }
    if (due.moment <= DAY) {
        let_points_fall(c, due.moment, log);
        return false;
    }
    if (hm_raid_recall_cadets(c))
        return false;
    hm_raid_end_day(c, log);
    return true;
}

void hm_raid_advance(campaign *c, hm_events *log)
{
    while (!take_next_matter(c, log))
        continue;
}
