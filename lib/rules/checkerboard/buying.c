/* Buying an army by points. */
#include "rules/checkerboard/battle.h"
#include "rules/pieces/army.h"

static int unused_id(const battle *b, int side)
{
    const seat *own = &board_of(b)->seats[side];
    for (int unit = own->first_piece; unit < own->end_piece; unit++)
        if (b->pieces[unit].side == side && b->pieces[unit].status == HM_UNIT_UNUSED)
            return unit;
    return HM_NONE;
}

static bool can_buy(const battle *b, int side, int type, int quality, hm_note *why)
{
    const hm_pieces *pieces = &board_of(b)->pieces;
    if (!hm_can_afford(b->state.scenario, pieces, type, quality, b->armies[side].points, why))
        return false;
    return (unused_id(b, side) != HM_NONE && hm_cb_has_room(b, side, pieces->types[type].arm)) ||
           HM_REFUSE(why, REFUSE_NO_ROOM, .side = side);
}

void hm_cb_list_purchases(const battle *b, hm_list *list)
{
    for (int type = 0; type < board_of(b)->pieces.type_count; type++)
        for (int quality = 0; quality < QUALITIES; quality++)
            if (can_buy(b, list->actor, type, quality, NULL))
                HM_OFFER(list, VERB_BUY, .choice = type, .variant = quality);
}

bool hm_cb_check_buy(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    return hm_cb_verdict(b, action, hm_cb_check_phase(b, PHASE_BUY), why) &&
           can_buy(b, action->actor, action->choice, action->variant, why);
}

void hm_cb_buy(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    int side = action->actor, unit = unused_id(b, side);
    int price = board_of(b)->pieces.types[action->choice].price[action->variant];
    b->pieces[unit].status = HM_UNIT_WAITING;
    b->pieces[unit].type = (int8_t)action->choice;
    b->pieces[unit].quality = (int8_t)action->variant;
    b->armies[side].points = (int16_t)(b->armies[side].points - price);
    HM_TELL(log, PIECE_BOUGHT, .side = side, .unit = unit, .values = {price},
            .words = {hm_word(state->scenario, WORDS_QUALITIES, action->variant),
                      hm_word(state->scenario, HM_WORDS_TYPES, action->choice)});
    hm_cb_continue_setup(b, PHASE_BUY, side, log);
}
