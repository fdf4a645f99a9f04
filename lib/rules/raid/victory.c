/* The ledger of victory points, and the verdict. */
#include "rules/raid/campaign.h"

void hm_raid_add_up(campaign *c, int side)
{
    ledger *book = &c->ledgers[side];
    int awarded = hm_is_over(&c->state) ? LINES : LINE_COMMITTED;
    book->points = 0;
    for (int line = 0; line < awarded; line++)
        book->points += book->lines[line];
}

void hm_raid_score(campaign *c, int side, int line, int points)
{
    int32_t *sum = &c->ledgers[side].lines[line];
    *sum = hm_min(*sum + points, MAX_SCORE);
    hm_raid_add_up(c, side);
}

void hm_raid_collect(campaign *c, int leader, hm_events *log)
{
    int at = c->elements[leader].box;
    box *b = &boxes_to_change(c)[at];
    if (is_held_by(b, CONFEDERACY))
        return;
    if (b->rail_points > 0) {
        HM_TELL(log, RAILROAD_CUT, .side = UNION, .place = at, .values = {b->rail_points});
        hm_raid_score(c, UNION, LINE_RAILROADS, b->rail_points);
        b->rail_points = 0;
        b->is_cut = true;
    }
    if (b->has_supplies) {
        HM_TELL(log, SUPPLIES_TAKEN, .side = UNION, .place = at, .values = {b->supply_value});
        hm_raid_score(c, UNION, LINE_SUPPLIES, b->supply_value);
        b->has_supplies = false;
    }
}

void hm_raid_reach_safety(campaign *c, int leader, hm_events *log)
{
    int points = 0;
    hm_log_begin_group(log);
    for (int unit = leader; unit != HM_NONE;) {
        element *e = &c->elements[unit], was = *e;
        HM_TELL_ONLY(log, hm_only(UNION), REACHED_SAFETY, .side = UNION, .unit = unit,
                     .place = e->box);
        points += e->trophies * rules_of(c)->victory.flag;
        hm_raid_count_in(c, e, -1);
        hm_raid_reset_element(e, HM_UNIT_LEFT, was.side, was.type, was.box);
        e->losses = was.losses;
        e->rounds_fired = was.rounds_fired;
        unit = was.next;
    }
    hm_log_end_group(log);
    hm_raid_score(c, UNION, LINE_FLAGS, points);
    if (points > 0)
        HM_TELL(log, FLAGS_HOME, .side = UNION, .values = {points});
}

/* An element that returns leaves the game, so one in play in safe territory never set out. */
static bool is_out(const campaign *c, const element *e)
{
    return e->side == UNION && is_in_play(e) && !theatre_of(c)->sites[e->box].is_safe;
}

static bool is_raid_over(const campaign *c)
{
    bool has_begun = false;
    for (const element *e = c->elements; e < c->elements + element_count(c); e++) {
        if (is_out(c, e))
            return false;
        has_begun |= e->side == UNION && !is_in_play(e);
    }
    return has_begun;
}

static void destroy_stragglers(campaign *c, hm_events *log)
{
    HM_TELL(log, TIME_RAN_OUT, .side = UNION);
    for (int at = 0; at < theatre_of(c)->box_count; at++)
        if (is_held_by(&boxes_of(c)[at], UNION) && !theatre_of(c)->sites[at].is_safe)
            hm_raid_destroy_force(c, UNION, at, log);
}

/* The figures that never set out, or that went back to where they started. */
static int uncommitted_figures(const campaign *c)
{
    int figures = 0;
    for (int unit = 0; unit < element_count(c); unit++) {
        const element *e = &c->elements[unit];
        bool went_back = e->status == HM_UNIT_LEFT && e->box == theatre_of(c)->origins[unit].box;
        if (e->side == UNION && (is_in_play(e) || went_back))
            figures += figures_of(c, e);
    }
    return figures;
}

static void read_out(const campaign *c, int side, hm_events *log)
{
    const ledger *book = &c->ledgers[side];
    for (int line = 0; line < LINES; line++)
        if (book->lines[line] > 0)
            HM_TELL(log, LINE_TOTAL, .side = side, .values = {book->lines[line]},
                    .words = {hm_raid_ledger_fields[line].name});
    HM_TELL(log, FINAL_SCORE, .side = side, .values = {book->points});
}

static void give_verdict(campaign *c, hm_events *log)
{
    const rule_book *rules = rules_of(c);
    int64_t raiders = c->ledgers[UNION].points, defenders = c->ledgers[CONFEDERACY].points;
    if (raiders < rules->victory.least || raiders < defenders)
        hm_finish(&c->state, CONFEDERACY, REBEL_VICTORY, log);
    else if (raiders < rules->victory.tactical * defenders)
        hm_finish(&c->state, HM_NOBODY, DRAWN, log);
    else if (raiders < rules->victory.strategic * defenders)
        hm_finish(&c->state, UNION, TACTICAL_VICTORY, log);
    else
        hm_finish(&c->state, UNION, STRATEGIC_VICTORY, log);
}

/* Ends the game at dusk, if it is over. */
bool hm_raid_conclude(campaign *c, hm_events *log)
{
    const rule_book *rules = rules_of(c);
    bool is_over = is_raid_over(c);
    if (!is_over && c->state.turn < rules->last_day)
        return false;
    if (!is_over)
        destroy_stragglers(c, log);
    if (rules->counts_commitment)
        hm_raid_score(c, CONFEDERACY, LINE_UNCOMMITTED,
                      uncommitted_figures(c) / rules->victory.figures_per_idle_point);
    await(c, PHASE_MARCH, HM_NOBODY, HM_NOBODY);
    for (int side = 0; side < SIDES; side++) {
        hm_raid_add_up(c, side);
        read_out(c, side, log);
    }
    give_verdict(c, log);
    return true;
}
