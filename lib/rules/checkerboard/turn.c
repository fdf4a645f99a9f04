/* The sequence of play, and how a side goes out of the game. */
#include "rules/checkerboard/battle.h"

bool hm_cb_is_besieged(const battle *b, int side)
{
    int at = b->armies[side].headquarters;
    if (at == HM_NONE || !holds_enemy_of(&squares_of(b)[at], side))
        return false;
    for (const piece *p = b->pieces; p < b->pieces + board_of(b)->piece_count; p++)
        if (p->square == at && type_of(b, p)->arm == HM_ARM_INFANTRY)
            return true;
    return false;
}

static void begin_turn(battle *b, int side, hm_events *log)
{
    army *a = &b->armies[side];
    b->active = (int8_t)side;
    b->squares_left = (int8_t)board_of(b)->pieces.traits[side].squares;
    hm_begin_phase(&b->state, PHASE_MOVE, side, log);
    a->is_besieged = (int8_t)hm_cb_is_besieged(b, side);
    if (a->is_besieged)
        HM_TELL(log, SIDE_BESIEGED, .side = side, .place = a->headquarters);
}

/* A round ends as play comes back to the first side's seat, even if that side is out. */
static void pass_play_on(battle *b, hm_events *log)
{
    int side = b->active;
    do {
        side = hm_next_clockwise(b->state.scenario, side);
        if (side == b->first && b->state.turn >= board_of(b)->pieces.turn_limit) {
            hm_finish(&b->state, HM_NOBODY, DRAWN_BY_TIME, log);
            return;
        }
        b->state.turn += side == b->first;
    } while (b->armies[side].is_out);
    begin_turn(b, side, log);
}

void hm_cb_begin_play(battle *b, int first, hm_events *log)
{
    while (b->armies[first].is_out)
        first = hm_next_clockwise(b->state.scenario, first);
    b->first = (int8_t)first;
    b->state.turn = 1;
    begin_turn(b, first, log);
}

/* The last side left wins with the board as it stands. Otherwise the loser's pieces leave it. */
static void put_out(battle *b, int side, const hm_wording *ending, hm_events *log)
{
    const board *table = board_of(b);
    int survivors = 0, survivor = HM_NOBODY;
    b->armies[side].is_out = true;
    b->armies[side].is_besieged = false;
    for (int other = 0; other < table->side_count; other++)
        if (!b->armies[other].is_out) {
            survivors++;
            survivor = other;
        }
    if (survivors == 1) {
        hm_finish(&b->state, survivor, ending, log);
        return;
    }
    b->armies[side].headquarters = HM_NONE;
    hm_log_begin_group(log);
    HM_TELL(log, SIDE_OUT, .side = side);
    for (int unit = 0; unit < table->piece_count; unit++)
        if (is_fielded_by(&b->pieces[unit], side)) {
            HM_TELL(log, PIECE_DISBANDED, .side = side, .unit = unit,
                    .from = b->pieces[unit].square);
            hm_cb_take_off(b, unit, ending == WON_BY_WITHDRAWAL ? HM_UNIT_LEFT : HM_UNIT_LOST);
        }
    hm_log_end_group(log);
}

void hm_cb_count_survivors(battle *b, hm_events *log)
{
    for (int side = 0; side < board_of(b)->side_count && !hm_is_over(&b->state); side++)
        if (!b->armies[side].is_out && b->armies[side].points == 0 && !hm_cb_has_pieces(b, side))
            put_out(b, side, WON_LAST_STANDING, log);
}

static void close_move_phase(battle *b)
{
    square *squares = squares_to_change(b);
    b->squares_left = 0;
    for (int at = 0; at < board_of(b)->square_count; at++)
        squares[at].is_counted = false;
}

static void close_turn(battle *b, hm_events *log)
{
    const seat *own = &board_of(b)->seats[b->active];
    for (piece *p = b->pieces + own->first_piece; p < b->pieces + own->end_piece; p++)
        if (p->side == b->active)
            p->has_moved = p->has_waded = p->has_attacked = p->has_advanced = false;
    b->armies[b->active].is_besieged = false;
    if (!hm_is_over(&b->state))
        pass_play_on(b, log);
}

static bool must_withdraw(const battle *b, int side, hm_events *log)
{
    int lost = hm_cb_count(b, side, HM_UNIT_LOST);
    int all = lost + hm_cb_count(b, side, HM_UNIT_IN_PLAY);
    bool is_broken = 100 * lost >= board_of(b)->withdraw_at * all;
    if (is_broken)
        HM_TELL(log, SIDE_BROKE, .side = side, .values = {lost, all});
    return is_broken;
}

static void end_turn(battle *b, hm_events *log)
{
    int side = b->active;
    bool may_withdraw = board_of(b)->withdraw_at > 0;
    if (b->armies[side].is_besieged && hm_cb_is_besieged(b, side)) {
        put_out(b, side, WON_HEADQUARTERS, log);
    } else if (may_withdraw && must_withdraw(b, side, log)) {
        put_out(b, side, WON_BY_WITHDRAWAL, log);
    } else if (may_withdraw) {
        hm_begin_phase(&b->state, PHASE_WITHDRAW, side, log);
        return;
    }
    close_turn(b, log);
}

static bool has_any(phase_list *list_actions, const battle *b)
{
    hm_list list = {.actor = b->active};
    list_actions(b, &list);
    return list.count > 0;
}

static hm_refusal check_end(const battle *b)
{
    if (b->state.phase == PHASE_BUY)
        return hm_cb_has_pieces(b, b->active) ? ALLOWED : REFUSE_NOTHING_BOUGHT;
    return b->state.phase < PHASE_MOVE ? REFUSE_WRONG_PHASE : hm_cb_check_phase(b, b->state.phase);
}

bool hm_cb_check_end(const hm_state *state, const hm_action *action, hm_note *why)
{
    return hm_cb_verdict(battle_of(state), action, check_end(battle_of(state)), why);
}

/* An attack or advance phase with nothing to do is skipped. */
void hm_cb_end(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    int phase = state->phase, side = action->actor;
    if (phase == PHASE_BUY) {
        b->armies[side].points = 0;
        hm_cb_continue_setup(b, PHASE_BUY, side, log);
        return;
    }
    if (phase == PHASE_MOVE)
        close_move_phase(b);
    if (phase < PHASE_ATTACK && has_any(hm_cb_list_attacks, b))
        hm_begin_phase(state, PHASE_ATTACK, side, log);
    else if (phase < PHASE_ADVANCE && has_any(hm_cb_list_advances, b))
        hm_begin_phase(state, PHASE_ADVANCE, side, log);
    else if (phase < PHASE_WITHDRAW)
        end_turn(b, log);
    else
        close_turn(b, log);
}

bool hm_cb_check_withdraw(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    return hm_cb_verdict(b, action, hm_cb_check_phase(b, PHASE_WITHDRAW), why);
}

void hm_cb_withdraw(hm_state *state, const hm_action *action, hm_events *log)
{
    put_out(battle_to_change(state), action->actor, WON_BY_WITHDRAWAL, log);
    close_turn(battle_to_change(state), log);
}

void hm_cb_settle(hm_state *state, hm_events *log)
{
    battle *b = battle_to_change(state);
    hm_cb_count_survivors(b, log);
    if (hm_is_over(state) || state->phase == PHASE_FIRST_MOVE)
        return;
    if (state->phase < PHASE_FIRST_MOVE) {
        hm_cb_continue_setup(b, state->phase, b->active, log);
    } else if (b->armies[b->active].is_out) {
        close_move_phase(b);
        close_turn(b, log);
    }
}
