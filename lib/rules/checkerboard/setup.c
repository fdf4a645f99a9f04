/* The order of set-up: buying, terrain, headquarters, pieces, and the roll for the first move. */
#include "rules/checkerboard/battle.h"

static phase_list *const lists[] = {[PHASE_BUY] = hm_cb_list_purchases,
                                    [PHASE_TERRAIN] = hm_cb_list_terrain,
                                    [PHASE_HEADQUARTERS] = hm_cb_list_sites,
                                    [PHASE_DEPLOY] = hm_cb_list_placements};

void hm_cb_list_setup(const battle *b, hm_list *list)
{
    lists[b->state.phase](b, list);
    if (b->state.phase == PHASE_BUY && hm_cb_has_pieces(b, list->actor))
        HM_OFFER(list, VERB_END);
}

static bool has_something_to_do(const battle *b, int phase, int side)
{
    if (phase == PHASE_DEPLOY)
        return hm_cb_count(b, side, HM_UNIT_WAITING) > 0;
    hm_list list = {.actor = side};
    if (!b->armies[side].is_out)
        lists[phase](b, &list);
    return list.count > 0;
}

int hm_cb_terrain_left(const battle *b, int side)
{
    int left = 0;
    for (int kind = 0; kind < MAX_ALLOTTED_KINDS; kind++)
        left += b->armies[side].to_lay[kind];
    return left;
}

/* What a side could not spend or place is gone. */
static void forfeit(battle *b, int phase, int side, hm_events *log)
{
    army *a = &b->armies[side];
    if (phase == PHASE_BUY)
        a->points = 0;
    if (phase != PHASE_TERRAIN || hm_cb_terrain_left(b, side) == 0)
        return;
    HM_TELL(log, TERRAIN_FORFEITED, .side = side, .values = {hm_cb_terrain_left(b, side)});
    for (int kind = 0; kind < MAX_ALLOTTED_KINDS; kind++)
        a->to_lay[kind] = 0;
}

void hm_cb_continue_setup(battle *b, int phase, int side, hm_events *log)
{
    const board *table = board_of(b);
    for (; phase < PHASE_FIRST_MOVE; phase++, side = 0)
        for (int tried = 0; tried < table->side_count; tried++) {
            int next = (side + tried) % table->side_count;
            if (!has_something_to_do(b, phase, next)) {
                forfeit(b, phase, next, log);
                continue;
            }
            bool goes_on = b->state.phase == phase && (b->active == next || phase == PHASE_TERRAIN);
            b->active = (int8_t)next;
            hm_begin_phase(&b->state, phase, next, goes_on ? NULL : log);
            return;
        }
    b->active = HM_NOBODY;
    if (table->pieces.first != HM_NOBODY) {
        hm_cb_begin_play(b, table->pieces.first, log);
        return;
    }
    hm_begin_phase(&b->state, PHASE_FIRST_MOVE, HM_NOBODY, log);
    hm_rolloff_begin(&b->state, &b->rolloff);
}

bool hm_cb_can_set_up(const battle *b, int side, hm_note *why)
{
    int points = b->armies[side].points;
    if (!hm_cb_has_room(b, side, HM_NONE))
        return HM_REFUSE(why, ARMY_DOES_NOT_FIT, .side = side,
                         .values = {hm_cb_count(b, side, HM_UNIT_WAITING)});
    if (b->armies[side].headquarters == HM_NONE &&
        !has_something_to_do(b, PHASE_HEADQUARTERS, side))
        return HM_REFUSE(why, NO_SITE, .side = side);
    if (points > 0 && !hm_cb_has_pieces(b, side) && !has_something_to_do(b, PHASE_BUY, side))
        return HM_REFUSE(why, BUYS_NOTHING, .side = side, .values = {points});
    return true;
}
