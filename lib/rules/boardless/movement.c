/* The move phase: moving in a straight line, and dismounting. */
#include "rules/boardless/battle.h"

hm_refusal hm_bl_check_mover(const battle *b, const piece *p)
{
    if (p->has_moved)
        return REFUSE_HAS_MOVED;
    return b->moves_left > 0 ? ALLOWED : REFUSE_NO_MOVES_LEFT;
}

/* Another side's piece bars the ground that it stands on, and all of a headquarters it is in. */
static ruling check_enemies(const battle *b, const crowd *neighbours, int side, hm_edge line)
{
    for (int i = 0; i < neighbours->count; i++) {
        int other = neighbours->units[i];
        if (b->pieces[other].side != side && passes_within(b, line, other, table_of(b)->diameter))
            return (ruling){REFUSE_NO_WAY, other};
    }
    for (int owner = 0; owner < side_count_of(b); owner++) {
        if (!hm_bl_enters_headquarters(b, owner, line))
            continue;
        for (int i = 0; i < neighbours->count; i++) {
            int other = neighbours->units[i];
            if (b->pieces[other].side != side &&
                is_in_headquarters(b, owner, position_of(b, other)))
                return (ruling){REFUSE_HEADQUARTERS_HELD, other};
        }
    }
    return NO_OBJECTION;
}

static ruling check_terrain(const battle *b, unsigned arm_bit, hm_edge line)
{
    int patch = hm_bl_barrier(b, arm_bit, line);
    if (patch != HM_NONE)
        return (ruling){REFUSE_BARRED, patch};
    patch = hm_bl_stream_passed(b, line);
    return patch == HM_NONE ? NO_OBJECTION : (ruling){REFUSE_MUST_STOP, patch};
}

ruling hm_bl_check_course(const battle *b, const crowd *neighbours, int unit, hm_point to)
{
    const piece *p = &b->pieces[unit];
    const hm_edge line = {position_of(b, unit), to};
    if (hm_same_point(line.from, to))
        return (ruling){REFUSE_SAME_POINT, HM_NONE};
    if (!hm_points_within(line.from, to, move_of(b, p)))
        return (ruling){REFUSE_TOO_FAR, HM_NONE};
    ruling r = hm_bl_check_standing(b, neighbours, p->side, type_of(b, p)->arm_bit, to);
    if (!r.refusal)
        r = check_enemies(b, neighbours, p->side, line);
    if (!r.refusal && patch_count_of(b) > 0)
        r = check_terrain(b, type_of(b, p)->arm_bit, line);
    return r;
}

bool hm_bl_check_move(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    hm_refusal refusal = hm_pc_check_piece(b, action, PHASE_MOVE);
    if (!refusal)
        refusal = hm_bl_check_mover(b, &b->pieces[action->unit]);
    if (refusal)
        return hm_pc_verdict(b, action, refusal, why);
    crowd neighbours;
    hm_bl_gather_neighbours(&neighbours, b, action->unit);
    return hm_bl_verdict(b, action, hm_bl_check_course(b, &neighbours, action->unit, action->point),
                         why);
}

static void spend_move(battle *b, piece *p)
{
    p->has_moved = true;
    b->moves_left--;
}

void hm_bl_move(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    HM_TELL(log, PIECE_MOVED, .side = action->actor, .unit = action->unit, .point = action->point);
    hm_bl_tell_line(log, (hm_edge){position_of(b, action->unit), action->point});
    spend_move(b, &b->pieces[action->unit]);
    hm_bl_put(b, action->unit, action->point);
}

/* Before a move, dismounting counts as that move. After one it is free. */
static ruling check_dismount(const battle *b, int unit)
{
    const piece *p = &b->pieces[unit];
    if (!is_dragoon(b, p))
        return (ruling){REFUSE_NOT_DRAGOON, HM_NONE};
    int patch = hm_bl_patch_at(b, position_of(b, unit));
    if (ground_of_patch(b, patch)->barred_to & type_on_foot(b, p)->arm_bit)
        return (ruling){REFUSE_NO_FOOTING, patch};
    return (ruling){p->has_moved ? ALLOWED : hm_bl_check_mover(b, p), HM_NONE};
}

bool hm_bl_check_dismount(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    return hm_pc_verdict(b, action, hm_pc_check_piece(b, action, PHASE_MOVE), why) &&
           hm_bl_verdict(b, action, check_dismount(b, action->unit), why);
}

void hm_bl_dismount(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    if (!b->pieces[action->unit].has_moved)
        spend_move(b, &b->pieces[action->unit]);
    hm_pc_dismount(b, action->unit, log);
}
