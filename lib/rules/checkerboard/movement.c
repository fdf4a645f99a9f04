/* The move phase: moving, and dismounting. */
#include "rules/checkerboard/battle.h"

/* Every square that a piece can move to, nearest first, after the one that it stands in. */
typedef struct reach {
    int count;
    int16_t squares[MAX_SQUARES];
    int16_t came_from[MAX_SQUARES]; /* the index of the square before each, on a shortest way */
} reach;

static bool was_reached(const reach *r, int at)
{
    for (int i = 0; i < r->count; i++)
        if (r->squares[i] == at)
            return true;
    return false;
}

static void find_reach(reach *r, const battle *b, const piece *p)
{
    const board *table = board_of(b);
    const piece_type *type = type_of(b, p);
    r->squares[0] = p->square;
    r->count = 1;
    for (int step = 0, next = 0; step < type->move; step++)
        for (int frontier = r->count; next < frontier; next++) {
            if (step > 0 && ground_at(b, r->squares[next])->stops_movement)
                continue;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int to = table->beside[r->squares[next]][direction];
                if (to == HM_NONE || check_entry(b, p->side, type->arm_bit, to) != ALLOWED ||
                    (step > 0 && was_reached(r, to)))
                    continue;
                r->came_from[r->count] = (int16_t)next;
                r->squares[r->count++] = (int16_t)to;
            }
        }
}

static hm_refusal check_mover(const battle *b, const piece *p)
{
    if (p->has_moved)
        return REFUSE_HAS_MOVED;
    if (b->moves_left == 0 && !squares_of(b)[p->square].is_counted)
        return REFUSE_SQUARE_LIMIT;
    return ALLOWED;
}

/* Why a square that is not within a piece's reach is not. */
static hm_refusal explain_unreachable(const battle *b, const piece *p, int to)
{
    const board *table = board_of(b);
    bool is_corner_to_corner = hm_abs(table->column[to] - table->column[p->square]) == 1 &&
                               hm_abs(table->row[to] - table->row[p->square]) == 1;
    if (steps_between(table, p->square, to) > type_of(b, p)->move)
        return is_corner_to_corner ? REFUSE_DIAGONAL : REFUSE_TOO_FAR;
    hm_refusal refusal = check_entry(b, p->side, type_of(b, p)->arm_bit, to);
    return refusal ? refusal : REFUSE_NO_WAY;
}

static hm_refusal check_move(const battle *b, const piece *p, int to)
{
    reach r;
    hm_refusal refusal = check_mover(b, p);
    if (refusal)
        return refusal;
    if (to == p->square)
        return REFUSE_SAME_SQUARE;
    find_reach(&r, b, p);
    return was_reached(&r, to) ? ALLOWED : explain_unreachable(b, p, to);
}

bool hm_cb_check_move(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    hm_refusal refusal = hm_pc_check_piece(b, action, PHASE_MOVE);
    if (!refusal)
        refusal = check_move(b, &b->pieces[action->unit], action->place);
    return hm_cb_verdict(b, action, refusal, why);
}

static void spend_move(battle *b, piece *p)
{
    square *origin = &squares_to_change(b)[p->square];
    p->has_moved = true;
    b->moves_left = (int8_t)(b->moves_left - !origin->is_counted);
    origin->is_counted = true;
}

static void tell_way(hm_events *log, const battle *b, const reach *r, int index)
{
    if (index > 0)
        tell_way(log, b, r, r->came_from[index]);
    hm_log_waypoint(log, b->state.scenario->places[r->squares[index]].at);
}

static void tell_move(hm_events *log, const battle *b, int unit, int to)
{
    const piece *p = &b->pieces[unit];
    reach r;
    find_reach(&r, b, p);
    HM_TELL(log, PIECE_MOVED, .side = p->side, .unit = unit, .from = p->square, .place = to);
    for (int i = 1; i < r.count; i++)
        if (r.squares[i] == to)
            tell_way(log, b, &r, i);
}

void hm_cb_move(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    piece *p = &b->pieces[action->unit];
    if (log)
        tell_move(log, b, action->unit, action->place);
    spend_move(b, p);
    hm_cb_put(b, action->unit, action->place);
    p->has_waded = (int8_t)ground_at(b, action->place)->stops_movement;
}

/* Before a move, dismounting counts as that move. After one it is free. */
static hm_refusal check_dismount(const battle *b, const piece *p)
{
    if (!is_dragoon(b, p))
        return REFUSE_NOT_DRAGOON;
    if (ground_at(b, p->square)->barred_to & type_on_foot(b, p)->arm_bit)
        return REFUSE_NO_FOOTING;
    return p->has_moved ? ALLOWED : check_mover(b, p);
}

bool hm_cb_check_dismount(const hm_state *state, const hm_action *action, hm_note *why)
{
    const battle *b = battle_of(state);
    hm_refusal refusal = hm_pc_check_piece(b, action, PHASE_MOVE);
    if (!refusal)
        refusal = check_dismount(b, &b->pieces[action->unit]);
    return hm_cb_verdict(b, action, refusal, why);
}

void hm_cb_dismount(hm_state *state, const hm_action *action, hm_events *log)
{
    battle *b = battle_to_change(state);
    piece *p = &b->pieces[action->unit];
    if (!p->has_moved)
        spend_move(b, p);
    hm_pc_dismount(b, action->unit, log);
}

void hm_cb_list_moves(const battle *b, hm_list *list)
{
    const board *table = board_of(b);
    const roster *own = roster_of(b, b->active);
    bool has_dragoons = table->pieces.traits[b->active].has_dragoons;
    for (int unit = own->first_piece; unit < own->end_piece; unit++) {
        const piece *p = &b->pieces[unit];
        if (!is_fielded_by(p, b->active))
            continue;
        if (check_mover(b, p) == ALLOWED) {
            reach r;
            find_reach(&r, b, p);
            for (int i = 1; i < r.count; i++)
                HM_OFFER(list, VERB_MOVE, .unit = unit, .place = r.squares[i]);
        }
        if (has_dragoons && check_dismount(b, p) == ALLOWED)
            HM_OFFER(list, VERB_DISMOUNT, .unit = unit);
    }
}
