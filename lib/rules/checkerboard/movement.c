/* The move phase: moving, and dismounting. */
#include "rules/checkerboard/battle.h"

/* Every square that a piece can move to, nearest first, after the one that it stands in. */
typedef struct reach {
    int count;
    int16_t squares[MAX_SQUARES];
} reach;

/* Where in a reach a square comes, or HM_NONE. */
static int find_in(const reach *r, int at)
{
    for (int i = 0; i < r->count; i++)
        if (r->squares[i] == at)
            return i;
    return HM_NONE;
}

static bool may_pass_through(const battle *b, int at)
{
    return !ground_at(b, at)->stops_movement;
}

/* Adds the steps after the first. Most pieces take none, and so need not track where they were. */
static void extend_reach(reach *r, const battle *b, const piece *p)
{
    const board *table = board_of(b);
    const square *squares = squares_of(b);
    const piece_type *type = type_of(b, p);
    bool is_reached[MAX_SQUARES] = {false};
    int count = r->count, side = p->side, next = 1;
    for (int i = 0; i < count; i++)
        is_reached[r->squares[i]] = true;
    for (int step = 1; step < type->move; step++)
        for (int frontier = count; next < frontier; next++) {
            const int16_t *beside = table->beside[r->squares[next]];
            if (!may_pass_through(b, r->squares[next]))
                continue;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int16_t to = beside[direction];
                if (is_open_to(&squares[to], side, type->arm_bit) && !is_reached[to]) {
                    is_reached[to] = true;
                    r->squares[count++] = to;
                }
            }
        }
    r->count = count;
}

static inline void find_reach(reach *r, const battle *b, const piece *p)
{
    const int16_t *beside = board_of(b)->beside[p->square];
    const square *squares = squares_of(b);
    const piece_type *type = type_of(b, p);
    int count = 0, side = p->side;
    r->squares[count++] = p->square;
    for (int direction = 0; type->move > 0 && direction < DIRECTIONS; direction++)
        if (is_open_to(&squares[beside[direction]], side, type->arm_bit))
            r->squares[count++] = beside[direction];
    r->count = count;
    if (type->move > 1)
        extend_reach(r, b, p);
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
    return find_in(&r, to) != HM_NONE ? ALLOWED : explain_unreachable(b, p, to);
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

/* The way to a square runs through the first in the reach from which it is one step. */
static void tell_way(hm_events *log, const battle *b, const reach *r, int index)
{
    for (int i = 0; i < index; i++)
        if (steps_between(board_of(b), r->squares[i], r->squares[index]) == 1 &&
            (i == 0 || may_pass_through(b, r->squares[i]))) {
            tell_way(log, b, r, i);
            break;
        }
    hm_log_waypoint(log, b->state.scenario->places[r->squares[index]].at);
}

static void tell_move(hm_events *log, const battle *b, int unit, int to)
{
    const piece *p = &b->pieces[unit];
    reach r;
    find_reach(&r, b, p);
    HM_TELL(log, PIECE_MOVED, .side = p->side, .unit = unit, .from = p->square, .place = to);
    tell_way(log, b, &r, find_in(&r, to));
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

static void list_dismounts(const battle *b, hm_list *list)
{
    const roster *own = roster_of(b, b->active);
    for (int unit = own->first_piece; unit < own->end_piece; unit++)
        if (is_fielded_by(&b->pieces[unit], b->active) &&
            check_dismount(b, &b->pieces[unit]) == ALLOWED)
            HM_OFFER(list, VERB_DISMOUNT, .unit = unit);
}

/* The list is kept in a local, which the compiler knows that no action overwrites. */
void hm_cb_list_moves(const battle *restrict b, hm_list *list)
{
    int side = b->active;
    const roster own = *roster_of(b, side);
    hm_list moves = *list;
    for (int unit = own.first_piece; unit < own.end_piece; unit++) {
        const piece *p = &b->pieces[unit];
        if (is_fielded_by(p, side) && check_mover(b, p) == ALLOWED) {
            reach r;
            find_reach(&r, b, p);
            hm_offer_places(&moves, VERB_MOVE, unit, r.squares + 1, r.count - 1);
        }
    }
    *list = moves;
    if (pieces_of(b)->traits[side].has_dragoons)
        list_dismounts(b, list);
}
