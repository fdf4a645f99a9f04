/* Advice for the Confederacy: spend the pool on those who can reach the raiders, gather them, and
 * get across the raiders' way. */
#include "rules/raid/tactics.h"

enum {
    SUPPORT_RANGE = 1,    /* links within which friends count towards the odds */
    ODDS_TO_ADVANCE = 80, /* per cent */
    SHYING_RANGE = 2,     /* links within which a main body that lacks those odds holds back */
    FORCING_RANGE = 4,    /* links beyond a day's march, within which a column forces a point */
    LINK_TOLL = 4,
    QUARRY = 1000,
    FARTHEST_FORECAST = 8 /* of the raiders' points */
};

/* The nearest box where raiders are reported in the field, or HM_NONE. */
static int nearest_raiders(const campaign *c, int from)
{
    const theatre *t = theatre_of(c);
    int nearest = HM_NONE;
    for (int at = 0; at < t->box_count; at++)
        if (boxes_of(c)[at].has_raiders && !t->sites[at].is_safe &&
            (nearest == HM_NONE ||
             distance_between(t, from, at) < distance_between(t, from, nearest)))
            nearest = at;
    return nearest;
}

/* The raiders not known to be dead, shared evenly among the commands reported. */
static int likely_raiders(const campaign *c)
{
    int figures = 0, commands = 0;
    for (const element *e = c->elements; e < c->elements + element_count(c); e++)
        if (e->side == UNION && e->status != HM_UNIT_LOST)
            figures += figures_of(c, e);
    for (int at = 0; at < theatre_of(c)->box_count; at++)
        commands += boxes_of(c)[at].has_raiders;
    return figures / hm_max(commands, 1);
}

/* Follows the raiders' likeliest route to the first box that a column can reach in time. */
static int place_to_intercept(const campaign *c, const column *force, int from, int raiders)
{
    const theatre *t = theatre_of(c);
    int pace = t->rules.branches[CAVALRY].move, at = raiders;
    prospects theirs;
    theirs.doctrine = &hm_raid_plain_doctrine;
    theirs.leader = HM_NONE;
    theirs.force = (column){.figures = likely_raiders(c), .basic_points = pace, .collects = true};
    hm_raid_raiders_prospects(c, &theirs, raiders);
    for (int points = 0; points < FARTHEST_FORECAST;) {
        points += has_prize(&boxes_of(c)[at]);
        if (points > 0 && distance_between(t, from, at) * pace <= points * force->basic_points)
            break;
        int next = hm_raid_best_step(c, &theirs, at);
        if (next == at || t->sites[next].is_safe)
            break;
        at = next;
        points++;
    }
    return at;
}

/* The box with most active defenders, and how many there are within a link of `from`. */
static int rallying_point(const campaign *c, int from, int *near)
{
    const theatre *t = theatre_of(c);
    int figures[MAX_BOXES] = {0}, best = from;
    *near = 0;
    for (const element *e = c->elements; e < c->elements + t->element_count; e++)
        if (e->side == CONFEDERACY && e->is_active && is_in_play(e))
            figures[e->box] += figures_of(c, e);
    for (int at = 0; at < t->box_count; at++) {
        *near += distance_between(t, from, at) <= SUPPORT_RANGE ? figures[at] : 0;
        best = figures[at] > figures[best] ? at : best;
    }
    return best;
}

/* A column that is too weak to fight, even with those around it, goes to join the main body. */
static int choose_goal(const campaign *c, const column *force, int from, int raiders)
{
    int near = 0, rally = rallying_point(c, from, &near);
    bool is_too_weak = PER_CENT * near < ODDS_TO_ADVANCE * likely_raiders(c);
    if (is_too_weak &&
        (rally != from || distance_between(theatre_of(c), from, raiders) <= SHYING_RANGE))
        return rally;
    return place_to_intercept(c, force, from, raiders);
}

static void look_ahead(const campaign *c, prospects *p, int leader)
{
    const theatre *t = theatre_of(c);
    if (p->leader == leader)
        return;
    int from = c->elements[leader].box, raiders = nearest_raiders(c, from);
    p->leader = leader;
    p->force = hm_raid_column(c, leader);
    int goal = raiders == HM_NONE ? from : choose_goal(c, &p->force, from, raiders);
    p->extra_points = distance_between(t, from, goal) <= p->force.basic_points + FORCING_RANGE;
    for (int at = 0; at < t->box_count; at++)
        p->worth[at] = QUARRY - LINK_TOLL * distance_between(t, at, goal);
}

/* The pool goes on the nearest regiments, and first on those that can keep up. It is never
 * overdrawn, as that would help a small raid to its hundred points. */
static int rate_activation(const campaign *c, const doctrine *d, int unit)
{
    const element *e = &c->elements[unit];
    int raiders = nearest_raiders(c, e->box), branch = type_of(c, e)->branch;
    if (raiders == HM_NONE || hm_raid_activation_cost(c, unit) > c->ledgers[CONFEDERACY].pool)
        return NEVER;
    int distance = distance_between(theatre_of(c), e->box, raiders);
    if (distance > d->reach[branch])
        return UNWISE;
    return (branch == INFANTRY ? URGENT : URGENT + FAIR) - distance;
}

/* Horse and guns keep the same pace, and would be slowed by infantry. */
static int rate_joining(const campaign *c, const hm_action *action)
{
    bool is_same_pace = hm_raid_column(c, action->unit).basic_points ==
                        hm_raid_column(c, action->target).basic_points;
    return is_same_pace && action->target < action->unit ? GOOD : UNWISE;
}

static int rate_order(const campaign *c, prospects *p, const hm_action *action)
{
    const element *e = &c->elements[action->unit];
    if (type_of(c, e)->is_cadets)
        return action->verb == VERB_MOVE && boxes_of(c)[action->place].has_raiders ? FAIR : UNWISE;
    if (action->verb == VERB_REST)
        return 1;
    look_ahead(c, p, action->unit);
    int used = e->orders.planned + (p->force.is_disordered && e->orders.planned == 0);
    if (e->orders.total == 0 && used >= p->force.basic_points + p->extra_points)
        return UNWISE;
    return p->worth[action->place] > p->worth[end_of_route(e)] ? FAIR : UNWISE;
}

/* Beaten troops make for their friends, and away from the raiders. */
static int rate_retreat(const campaign *c, int to)
{
    const box *b = &boxes_of(c)[to];
    return b->figures[CONFEDERACY] + hm_raid_prize_at(c, to);
}

int hm_raid_rate_for_confederacy(const campaign *c, prospects *p, const hm_action *action)
{
    switch (action->verb) {
    case VERB_ACTIVATE:
        return rate_activation(c, p->doctrine, action->unit);
    case VERB_JOIN:
        return rate_joining(c, action);
    case VERB_MOVE:
    case VERB_REST:
        return rate_order(c, p, action);
    case VERB_DETRAIN:
        return FAIR / 2;
    case VERB_RETREAT:
        return rate_retreat(c, action->place);
    default:
        return NEVER;
    }
}
