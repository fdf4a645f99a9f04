/* Advice for the Union: ride for the richest prize that is weakly held, and then for home. */
#include "rules/raid/tactics.h"

enum {
    LINK_TOLL = 4,
    FIGURES_PER_TOLL = 8, /* of an enemy that can be brushed aside */
    SPARE_DAYS = 4,
    POINTS_TO_FLEE = 2,
    HOME = 1000 /* the worth of safety, to a column that is making for it */
};

/* Adds what the order of battle puts in each box, with a fort's garrison counting for more. */
static void count_garrisons(const campaign *c, int *figures)
{
    const theatre *t = theatre_of(c);
    for (int unit = 0; unit < t->element_count; unit++) {
        const element *e = &c->elements[unit];
        int at = t->origins[unit].box;
        if (e->side == CONFEDERACY && at != HM_NONE && e->status != HM_UNIT_LOST)
            figures[at] += type_of(c, e)->is_cadets ? HOME : figures_of(c, e);
    }
}

/* The morning's report replaces that, for the boxes beside a column. */
static void heed_scouts(const campaign *c, int *figures, int own_figures)
{
    static const int quarters[] = {[SEEN_WEAKER] = 2, [SEEN_EQUAL] = 4, [SEEN_STRONGER] = 8};
    const theatre *t = theatre_of(c);
    for (int at = 0; at < t->box_count; at++) {
        const box *b = &boxes_of(c)[at];
        if (b->arms_seen && figures[at] < HOME)
            figures[at] = own_figures * quarters[b->strength_seen] / 4;
        if (b->figures[UNION] > 0)
            figures[at] = 0;
    }
}

static void set_tolls(const campaign *c, prospects *p, int own_figures)
{
    const theatre *t = theatre_of(c);
    int figures[MAX_BOXES] = {0};
    count_garrisons(c, figures);
    heed_scouts(c, figures, own_figures);
    for (int at = 0; at < t->box_count; at++) {
        int strength = figures[at] * (t->sites[at].redoubts > 0 ? 2 : 1);
        bool is_weak = 3 * strength < 2 * own_figures;
        p->toll[at] =
            LINK_TOLL + (is_weak ? strength / FIGURES_PER_TOLL : p->doctrine->danger_toll);
    }
}

/* The raid has done enough when it would win with a hundred points to spare. */
static bool is_time_to_go(const campaign *c, const column *force, int at)
{
    const rule_book *rules = rules_of(c);
    int links = theatre_of(c)->sites[at].to_safety;
    int days_left = rules->last_day - c->state.turn;
    int wanted = rules->victory.least + rules->victory.tactical * c->ledgers[CONFEDERACY].points;
    return !force->collects || c->ledgers[UNION].points >= wanted ||
           force->basic_points * (days_left - SPARE_DAYS) <= links;
}

static bool is_spoken_for(const campaign *c, int at)
{
    for (const element *e = c->elements; e < c->elements + element_count(c); e++)
        if (e->side == UNION && e->orders.planned > 0 && hm_raid_will_collect(e, at))
            return true;
    return false;
}

/* No other column need go for a prize that one has orders to take. */
static void forgo_claimed_prizes(const campaign *c, prospects *p)
{
    for (const element *e = c->elements, *end = e + element_count(c); e < end; e++) {
        if (e->side != UNION || !is_ordered_to(&e->orders, STEP_COLLECT))
            continue;
        for (int at = 0; at < theatre_of(c)->box_count; at++)
            if (p->worth[at] > NO_PROSPECT && hm_raid_will_collect(e, at))
                p->worth[at] = NO_PROSPECT;
    }
}

void hm_raid_raiders_prospects(const campaign *c, prospects *p, int at)
{
    const theatre *t = theatre_of(c);
    bool is_homeward = is_time_to_go(c, &p->force, at);
    set_tolls(c, p, hm_max(p->force.figures, boxes_of(c)[at].figures[UNION]));
    for (int b = 0; b < t->box_count; b++) {
        p->worth[b] = NO_PROSPECT;
        if (t->sites[b].is_safe && is_homeward)
            p->worth[b] = HOME;
        else if (t->sites[b].is_safe)
            p->toll[b] = HOME;
        else if (!is_homeward && has_prize(&boxes_of(c)[b]))
            p->worth[b] = hm_raid_prize_at(c, b);
    }
    if (!is_homeward)
        forgo_claimed_prizes(c, p);
    hm_raid_spread_worth(c, p);
}

/* A column forces its march when horsemen are near who could beat it. */
static int points_to_force(const campaign *c, int at)
{
    const site *here = &theatre_of(c)->sites[at];
    for (int i = 0; i < here->neighbour_count; i++) {
        const box *b = &boxes_of(c)[here->neighbours[i].box];
        if (b->arms_seen >> CAVALRY & 1 && b->strength_seen != SEEN_WEAKER)
            return POINTS_TO_FLEE;
    }
    return 0;
}

static void look_ahead(const campaign *c, prospects *p, int leader)
{
    if (p->leader == leader)
        return;
    p->leader = leader;
    p->force = hm_raid_column(c, leader);
    p->extra_points = points_to_force(c, c->elements[leader].box);
    hm_raid_raiders_prospects(c, p, c->elements[leader].box);
}

static bool has_point_to_spare(const campaign *c, const prospects *p)
{
    const orders *o = &c->elements[p->leader].orders;
    int used = o->planned + (p->force.is_disordered && o->planned == 0);
    return o->total > 0 || used < p->force.basic_points + p->extra_points;
}

static int rate_order(const campaign *c, prospects *p, const hm_action *action)
{
    const element *e = &c->elements[action->unit];
    look_ahead(c, p, action->unit);
    int at = end_of_route(e);
    if (c->subject == HM_NONE && !has_point_to_spare(c, p))
        return UNWISE;
    if (action->verb == VERB_COLLECT) {
        at = c->subject == HM_NONE ? at : e->box;
        return is_spoken_for(c, at) ? UNWISE : GOOD + hm_raid_prize_at(c, at);
    }
    if (action->verb == VERB_REST)
        return p->extra_points == 0 && e->fatigue * 2 > rules_of(c)->forced.endurance[UNION] ? GOOD
                                                                                             : 1;
    int gain = p->worth[action->place] - p->toll[action->place] - p->worth[at];
    return gain >= 0 && p->worth[at] > NO_PROSPECT ? FAIR : hm_clamp(gain, UNWISE, -1);
}

static int rate_retreat(const campaign *c, prospects *p, int to)
{
    for (int unit = 0; unit < element_count(c) && p->leader == HM_NONE; unit++)
        if (stands_in(&c->elements[unit], UNION, c->scene) && is_leader(&c->elements[unit]))
            look_ahead(c, p, unit);
    return p->leader == HM_NONE ? 0 : p->worth[to] - p->toll[to];
}

int hm_raid_rate_for_union(const campaign *c, prospects *p, const hm_action *action)
{
    switch (action->verb) {
    case VERB_SEARCH:
        return URGENT;
    case VERB_JOIN:
        return action->target < action->unit ? URGENT + FAIR - action->target : UNWISE;
    case VERB_MOVE:
    case VERB_COLLECT:
    case VERB_REST:
        return rate_order(c, p, action);
    case VERB_RETREAT:
        return rate_retreat(c, p, action->place);
    default:
        return NEVER;
    }
}
