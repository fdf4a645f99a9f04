/* The invariants of a checkerboard position. */
#include "engine/messages.h"
#include "rules/checkerboard/battle.h"

/* Each of these names the field that is at fault, or gives NULL. */

static const char *fault_in_piece(const battle *b, int unit)
{
    const piece *p = &b->pieces[unit];
    int born_to = b->state.scenario->units[unit].side;
    bool is_unused = p->status == HM_UNIT_UNUSED;
    bool is_in_game = p->status == HM_UNIT_IN_PLAY || p->status == HM_UNIT_WAITING;
    if (born_to != HM_NOBODY ? p->side != born_to : is_unused != (p->side == HM_NOBODY))
        return "side";
    if (is_unused != (p->type == HM_NONE))
        return "type";
    if ((p->status == HM_UNIT_IN_PLAY) != (p->square != HM_NONE))
        return "at";
    if (p->status == HM_UNIT_WAITING && b->state.phase > PHASE_DEPLOY)
        return "status";
    if (is_in_game && b->armies[p->side].is_out && !hm_is_over(&b->state))
        return "side";
    return NULL;
}

/* Each piece must be one that could enter its square if it were not there already. */
static bool stands_lawfully(const battle *b, int unit, hm_note *why)
{
    const piece *p = &b->pieces[unit];
    hm_refusal refusal = check_entry(b, p->side, type_of(b, p)->arm_bit, p->square);
    if (refusal == REFUSE_SQUARE_FULL &&
        squares_of(b)[p->square].count == board_of(b)->pieces.stacking)
        return true;
    hm_action entry = {p->side, VERB_PLACE, .unit = unit, .place = p->square};
    return hm_cb_verdict(b, &entry, refusal, why);
}

static const char *fault_in_army(const battle *b, int side)
{
    const army *a = &b->armies[side];
    int phase = b->state.phase;
    if (a->headquarters == HM_NONE ? phase > PHASE_HEADQUARTERS && !a->is_out
                                   : !hm_cb_is_good_site(b, side, a->headquarters))
        return "headquarters";
    if (a->points > (phase == PHASE_BUY ? board_of(b)->pieces.budget[side] : 0))
        return "points";
    if (phase > PHASE_TERRAIN && hm_cb_terrain_left(b, side) > 0)
        return "terrain-left";
    if (a->is_besieged && side != b->active)
        return "besieged";
    return NULL;
}

static const char *fault_in_combat(const battle *b)
{
    const combat *c = &b->combat;
    bool is_rolling = c->dice > 0;
    if (is_rolling != (c->attacker != HM_NONE))
        return "attacker";
    if (c->target == HM_NONE)
        return is_rolling || c->kills + c->retreats > 0 ? "target" : NULL;
    const square *target = &squares_of(b)[c->target];
    if (b->state.phase != PHASE_ATTACK || !holds_enemy_of(target, b->active))
        return "target";
    if (c->kills + c->retreats > target->count)
        return "kills";
    if (is_rolling)
        return is_fielded_by(&b->pieces[c->attacker], b->active) ? NULL : "attacker";
    return c->kills + c->retreats > 0 && target->count > 1 ? NULL : "kills";
}

static int who_should_act(const battle *b)
{
    if (b->state.phase == PHASE_FIRST_MOVE || b->combat.dice > 0)
        return HM_DICE;
    return b->combat.target == HM_NONE ? b->active : squares_of(b)[b->combat.target].owner;
}

static const char *fault_in_turn(const battle *b)
{
    const board *table = board_of(b);
    const hm_state *state = &b->state;
    bool is_under_way = state->phase > PHASE_FIRST_MOVE;
    int sides_in = 0;
    for (int side = 0; side < table->side_count; side++)
        sides_in += !b->armies[side].is_out;
    if (sides_in < 2)
        return "out";
    if ((b->active == HM_NOBODY) != (state->phase == PHASE_FIRST_MOVE) ||
        (b->active != HM_NOBODY && b->armies[b->active].is_out))
        return "active";
    if (is_under_way != (b->first != HM_NOBODY))
        return "first";
    if (is_under_way != (state->turn > 0) || state->turn > table->pieces.turn_limit)
        return "turn";
    if (state->phase == PHASE_WITHDRAW && table->withdraw_at == 0)
        return "phase";
    if (state->phase != PHASE_MOVE && b->squares_left > 0)
        return "squares-left";
    if (!hm_rolloff_is_sound(state, &b->rolloff, state->phase == PHASE_FIRST_MOVE))
        return "roll-off";
    const char *fault = fault_in_combat(b);
    if (fault)
        return fault;
    if (state->to_act != who_should_act(b))
        return "to-act";
    return state->to_act == HM_DICE && state->faces != DIE_FACES ? "faces" : NULL;
}

static bool has_sound_pieces(const battle *b, hm_note *why)
{
    for (int unit = 0; unit < board_of(b)->piece_count; unit++) {
        const char *fault = fault_in_piece(b, unit);
        if (fault)
            return HM_REFUSE(why, UNIT_CONTRADICTS, .unit = unit, .words = {fault});
    }
    for (int unit = 0; unit < board_of(b)->piece_count; unit++)
        if (b->pieces[unit].status == HM_UNIT_IN_PLAY && !stands_lawfully(b, unit, why))
            return false;
    return true;
}

bool hm_cb_verify(const hm_state *state, hm_note *why)
{
    const battle *b = battle_of(state);
    if (!has_sound_pieces(b, why))
        return false;
    const char *fault = hm_is_over(state) ? NULL : fault_in_turn(b);
    for (int side = 0; !fault && side < board_of(b)->side_count; side++)
        fault = fault_in_army(b, side);
    if (fault)
        return HM_REFUSE(why, STATE_CONTRADICTS, .words = {fault});
    for (int side = 0; state->phase <= PHASE_DEPLOY && side < board_of(b)->side_count; side++)
        if (!b->armies[side].is_out && !hm_cb_can_set_up(b, side, why))
            return false;
    return true;
}
