/* The combat die, the hits that it scores, and the resolve that they wear down. */
#include "rules/onehour/chapters.h"

blow hm_oh_pending_blow(const battle *b, hm_events *log)
{
    const combat *c = &b->combat;
    HM_TELL(log, ROLLS_DIE, .unit = c->step == STEP_REPLY_DIE ? c->target : c->unit,
            .values = {1, board_of(b)->combat_die});
    switch (c->step) {
    case STEP_SHOT_DIE:
        return hm_oh_shot(b, c->unit, hm_oh_is_long_shot(b, c->unit, c->target), log);
    case STEP_CHARGE_DIE:
        return hm_oh_impact(b, c, log);
    case STEP_REPLY_DIE:
        return hm_oh_answer(b, c, log);
    default:
        return (blow){0, 1};
    }
}

void hm_oh_await_blow(battle *b, int step, hm_events *log)
{
    b->combat.step = (int16_t)step;
    hm_await_die(&b->state, board_of(b)->combat_die);
    if (log)
        hm_oh_pending_blow(b, log);
}

void hm_oh_close_combat(battle *b)
{
    b->combat = no_combat();
    hm_await_side(&b->state, b->active);
}

/* Hits beyond those that finish a unit are dropped at once, so that equal outcomes merge. */
void hm_oh_inflict(battle *b, int target, int hits, hm_events *log)
{
    troop *t = &b->troops[target];
    const int taken = hm_min(hits, stamina_of(b, t));
    t->hits = (int16_t)(t->hits + taken);
    HM_TELL(log, SCORED, .target = target, .values = {hits});
    if (taken > 0)
        HM_TELL(log, HITS_CHANGED, .side = t->side, .unit = target,
                .values = {t->hits, resolve_of(b, t)});
}

void hm_oh_test_resolve(battle *b, int unit, int resolve, hm_events *log)
{
    troop *t = &b->troops[unit];
    const int lost = t->hits / resolve;
    if (lost == 0 || kind_of(b, t) == COMMANDER)
        return;
    if (lost >= bases_of(b, t)) {
        HM_TELL(log, ELIMINATED, .side = t->side, .unit = unit);
        hm_oh_take_off(b, unit, HM_UNIT_LOST);
        return;
    }
    t->bases_lost = (int8_t)(t->bases_lost + lost);
    t->hits = (int16_t)(t->hits % resolve);
    HM_TELL(log, BASE_LOST, .side = t->side, .unit = unit, .values = {bases_of(b, t), t->hits});
    if (t->is_square)
        HM_TELL(log, SQUARE_BROKE, .side = t->side, .unit = unit);
    t->is_square = false;
}
