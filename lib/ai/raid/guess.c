#include "ai/raid/guess.h"

#include "ai/raid/forecast.h"
#include "base/integer.h"
#include "rules/raid/activation.h"

static int pick(hm_rng *rng, int count)
{
    return (int)hm_rng_below(rng, (uint32_t)count);
}

static bool is_hidden(const campaign *c, int side, int unit)
{
    const element *e = &c->elements[unit];
    return e->side == side && e->status == HM_UNIT_UNUSED;
}

/* Stands the hidden elements of a regiment in a box, from `leader` on, as one column. */
static void station(campaign *c, int leader, int at)
{
    const origin *from = &scenario_of(c)->origins[leader];
    int side = c->elements[leader].side;
    bool has_moved = side == CONFEDERACY && at != from->box;
    for (int unit = leader; unit < from->end; unit++) {
        element *e = &c->elements[unit];
        if (!is_hidden(c, side, unit))
            continue;
        e->status = HM_UNIT_IN_PLAY;
        e->box = (int16_t)at;
        e->leader = (int16_t)(unit == leader ? HM_NONE : leader);
        e->is_active = (int8_t)has_moved;
    }
}

/* A random linked box that the side could enter; or the same box, now and then. */
static int wander(const raid_scenario *raid, int side, int from, hm_rng *rng)
{
    const map_box *here = &raid->map[from];
    if (here->neighbour_count == 0)
        return from;
    const neighbour *link = &here->neighbours[pick(rng, here->neighbour_count)];
    return link->is_linked && may_enter(raid, side, link->box) ? link->box : from;
}

/* Whether the Union would have heard of any Confederates in a box. */
static bool is_watched(const campaign *c, int at)
{
    const map_box *here = &scenario_of(c)->map[at];
    for (int i = 0; i < here->neighbour_count; i++)
        if (is_held_by(&boxes_of(c)[here->neighbours[i].box], UNION))
            return !boxes_of(c)[at].arms_seen;
    return is_held_by(&boxes_of(c)[at], UNION);
}

/* Those reported today are where they were seen. Of the rest, whoever has marched has marched on,
 * and some idle horse and guns have set out as well. */
static void guess_confederates(campaign *c, hm_rng *rng)
{
    const raid_scenario *raid = scenario_of(c);
    order_of_battle enemy;
    hm_raid_locate_defenders(&enemy, c);
    int pool = hm_raid_likely_pool(c, &enemy);
    for (const regiment *r = enemy.regiments; r < enemy.regiments + enemy.count; r++) {
        const int price = hm_raid_activation_cost(c, r->unit);
        int at = r->box, days = hm_max(c->state.turn - hm_max(r->day, 1), 0);
        if (!has_marched(c, r)) {
            days *= r->branch != INFANTRY && pool >= price && pick(rng, 2) == 0;
            pool -= days > 0 ? price : 0;
        }
        const int steps = hm_min(days * raid->rules.branches[r->branch].move, MAX_POINTS);
        const bool is_placed = r->day == c->state.turn && boxes_of(c)[at].figures[UNION] == 0;
        for (int step = 0; !is_placed && (step < steps || (step < MAX_BOXES && is_watched(c, at)));
             step++)
            at = wander(raid, CONFEDERACY, at, rng);
        station(c, r->unit, at);
    }
    if (!hm_is_over(&c->state))
        c->ledgers[CONFEDERACY].pool = pool;
}

/* Once the Union has given its orders, a command has one of its likelier routes. */
static void guess_orders(orders *o, const campaign *c, const command *raiders, hm_rng *rng)
{
    forecast ahead = {.raiders = *raiders};
    hm_raid_forecast(&ahead, c, pick(rng, MAX_WAYS), 1);
    const way *w = ahead.ways;
    const int points = hm_min(hm_min(w->pace, w->length), rules_of(c)->branches[CAVALRY].move);
    for (int at = raiders->box; o->planned < points; o->planned++) {
        const int to = w->boxes[o->planned + 1];
        const int stay = has_prize(&boxes_of(c)[at]) ? STEP_COLLECT : STEP_WAIT;
        o->route[o->planned] = (int16_t)(to == at ? stay : STEP_MOVE + to);
        o->bound_for = (int16_t)(to == at ? o->bound_for : to);
        at = to;
    }
}

/* Each command in turn is made up to its likely size, and any others are at home. */
static void guess_raiders(campaign *c, hm_rng *rng)
{
    const raid_scenario *raid = scenario_of(c);
    command commands[MAX_BOXES];
    const int count = hm_raid_size_commands(commands, c);
    int next = 0, leader = HM_NONE, figures = 0, hidden = 0;
    for (int unit = 0; unit < raid->element_count; unit++)
        hidden += is_hidden(c, UNION, unit);
    for (int unit = 0; unit < raid->element_count; unit++) {
        element *e = &c->elements[unit];
        if (!is_hidden(c, UNION, unit))
            continue;
        const int home = raid->origins[unit].box;
        const bool has_room = next + 1 < count || boxes_of(c)[home].has_raiders;
        if (leader != HM_NONE && next < count && has_room &&
            (figures >= commands[next].force.figures || hidden < count - next)) {
            next++;
            leader = HM_NONE;
        }
        hidden--;
        e->status = HM_UNIT_IN_PLAY;
        e->box = (int16_t)(next < count ? commands[next].box : home);
        if (next == count)
            continue;
        figures = (leader == HM_NONE ? 0 : figures) + figures_of(c, e);
        e->leader = (int16_t)leader;
        if (leader == HM_NONE && c->state.phase == PHASE_ORDERS && c->state.to_act == CONFEDERACY)
            guess_orders(&e->orders, c, &commands[next], rng);
        leader = leader == HM_NONE ? unit : leader;
    }
}

/* The counters that have not been turned over are shuffled among their boxes. */
static void guess_supplies(campaign *c, hm_rng *rng)
{
    const raid_scenario *raid = scenario_of(c);
    box *boxes = boxes_to_change(c);
    int16_t unseen[MAX_BOXES];
    int count = raid->counter_count;
    for (int i = 0; i < count; i++)
        unseen[i] = raid->counters[i];
    for (int i = 0; i < raid->counter_count; i++) {
        const box *b = &boxes[raid->supply_boxes[i]];
        for (int k = 0; !b->has_supplies && k < count; k++)
            if (unseen[k] == b->supply_value) {
                unseen[k] = unseen[--count];
                break;
            }
    }
    for (int i = 0; i < raid->counter_count && count > 0; i++) {
        box *b = &boxes[raid->supply_boxes[i]];
        if (!b->has_supplies)
            continue;
        int drawn = pick(rng, count);
        b->supply_value = unseen[drawn];
        unseen[drawn] = unseen[--count];
    }
}

static void guess_ways_out(campaign *c)
{
    const raid_scenario *raid = scenario_of(c);
    const map_box *here = &raid->map[c->battle_at];
    for (const neighbour *n = here->neighbours; n < here->neighbours + here->neighbour_count; n++)
        boxes_to_change(c)[n->box].is_open =
            (int8_t)(n->is_linked && may_enter(raid, c->witness, n->box));
}

void hm_raid_guess(hm_state *state, int viewer, hm_rng *rng)
{
    campaign *c = campaign_to_change(state);
    if (viewer != UNION)
        guess_raiders(c, rng);
    if (viewer != CONFEDERACY) {
        guess_confederates(c, rng);
        guess_supplies(c, rng);
    }
    /* Between two days the phase may still be that of a retreat which is over. */
    if (state->phase == PHASE_RETREAT && c->battle_at != HM_NONE && viewer != c->witness &&
        !hm_is_over(state))
        guess_ways_out(c);
}
