/* The checkerboard game: its scenario, its state, and the chapters of its rules. */
#ifndef HM_RULES_CHECKERBOARD_BATTLE_H
#define HM_RULES_CHECKERBOARD_BATTLE_H

#include "base/integer.h"
#include "engine/rolloff.h"
#include "rules/checkerboard/messages.h"
#include "rules/pieces/combat.h"

enum {
    MIN_BOARD = 4,
    MAX_BOARD = 16,
    MAX_SQUARES = MAX_BOARD * MAX_BOARD
};
enum {
    MAX_TARGETS = 2 * MAX_BOARD
};
enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    DIRECTIONS
};

enum {
    PHASE_BUY,
    PHASE_TERRAIN,
    PHASE_HEADQUARTERS,
    PHASE_DEPLOY,
    PHASE_FIRST_MOVE,
    PHASE_MOVE,
    PHASE_ATTACK,
    PHASE_ADVANCE,
    PHASE_WITHDRAW
};

enum {
    VERB_BUY = HM_OWN_VERBS,
    VERB_TERRAIN,
    VERB_HEADQUARTERS,
    VERB_PLACE,
    VERB_MOVE,
    VERB_DISMOUNT,
    VERB_ATTACK,
    VERB_REMOVE,
    VERB_RETREAT,
    VERB_ADVANCE,
    VERB_WITHDRAW,
    VERB_END,
    VERBS
};

/* The scenario ------------------------------------------------------------------------------- */

typedef struct seat {
    int home;                   /* the direction of the side's own edge */
    int headquarters;           /* where the scenario fixes it, or HM_NONE */
    int first_piece, end_piece; /* every id that the side could own lies in this range */
    int camp_size;
    int16_t camp[MAX_BOARD]; /* the squares that it sets up in */
} seat;

typedef struct board {
    hm_pieces pieces;
    int columns, rows, square_count, piece_count, side_count;
    size_t squares_offset;
    int withdraw_at; /* the percentage lost at which a side must leave; 0 if none ever may */
    seat seats[HM_MAX_SIDES];
    int16_t beside[MAX_SQUARES][DIRECTIONS]; /* HM_NONE off the board */
    int8_t column[MAX_SQUARES], row[MAX_SQUARES];
    int8_t terrain[MAX_SQUARES];  /* as the scenario lays it */
    int16_t starts[HM_MAX_UNITS]; /* each piece's square at the start, or HM_NONE */
} board;

/* The state ---------------------------------------------------------------------------------- */

typedef struct piece {
    int16_t square;
    int8_t status, side, type, quality;
    int8_t has_moved, has_waded, has_attacked, has_advanced; /* in this turn */
} piece;

typedef struct square {
    int8_t terrain;
    int8_t is_counted;   /* toward this turn's limit of squares moved from */
    int8_t count, owner; /* a cache; the owner of an empty square is HM_NOBODY */
} square;

typedef struct army {
    int16_t headquarters;
    int16_t points; /* left to spend */
    int8_t is_out;
    int8_t is_besieged;                /* enemy infantry held its headquarters as its turn began */
    int8_t to_lay[MAX_ALLOTTED_KINDS]; /* terrain, by the kinds of the allotment */
} army;

/* An attack whose dice are being rolled, or whose results are being applied. */
typedef struct combat {
    int16_t attacker; /* while dice are due */
    int16_t target;   /* a square, or HM_NONE if there is no attack */
    int8_t dice, kills, retreats;
} combat;

typedef struct battle {
    hm_state state;
    int8_t active; /* whose turn it is, though the dice or a defender may be to act */
    int8_t first;  /* whose turn began the game, and so begins each round */
    int8_t squares_left;
    hm_rolloff rolloff;
    combat combat;
    army armies[HM_MAX_SIDES];
    piece pieces[]; /* and after them, the squares */
} battle;

static inline const battle *battle_of(const hm_state *state)
{
    return (const battle *)state;
}

static inline battle *battle_to_change(hm_state *state)
{
    return (battle *)state;
}

static inline const board *board_of(const battle *b)
{
    return b->state.scenario->data;
}

static inline const square *squares_of(const battle *b)
{
    return (const square *)((const char *)b + board_of(b)->squares_offset);
}

static inline square *squares_to_change(battle *b)
{
    return (square *)((char *)b + board_of(b)->squares_offset);
}

static inline const piece_type *type_of(const battle *b, const piece *p)
{
    return &board_of(b)->pieces.types[p->type];
}

static inline const ground *ground_at(const battle *b, int at)
{
    return &board_of(b)->pieces.grounds[squares_of(b)[at].terrain];
}

static inline bool is_fielded_by(const piece *p, int side)
{
    return p->status == HM_UNIT_IN_PLAY && p->side == side;
}

static inline bool holds_enemy_of(const square *s, int side)
{
    return s->count > 0 && s->owner != side;
}

/* In orthogonal steps. */
static inline int steps_between(const board *table, int from, int to)
{
    return hm_abs(table->column[from] - table->column[to]) +
           hm_abs(table->row[from] - table->row[to]);
}

/* How many rows a square is from a side's baseline. */
static inline int depth_from(const board *table, int side, int at)
{
    const int depths[DIRECTIONS] = {table->rows - 1 - table->row[at],
                                    table->columns - 1 - table->column[at], table->row[at],
                                    table->column[at]};
    return depths[table->seats[side].home];
}

/* Whether a piece of that side and arm may be in a square, in passing too. */
static inline hm_refusal check_entry(const battle *b, int side, unsigned arm_bit, int at)
{
    const square *s = &squares_of(b)[at];
    if (holds_enemy_of(s, side))
        return REFUSE_ENEMY_THERE;
    if (ground_at(b, at)->barred_to & arm_bit)
        return REFUSE_BARRED;
    if (s->count >= board_of(b)->pieces.stacking)
        return REFUSE_SQUARE_FULL;
    return ALLOWED;
}

/* position.c: the state as a whole ------------------------------------------------------------ */

void hm_cb_describe_state(hm_builder *builder, board *table);
void hm_cb_start(hm_state *state);
void hm_cb_rebuild(hm_state *state);
void hm_cb_pose(const hm_state *state, int unit, hm_pose *pose);
void hm_cb_put_unit(hm_state *state, int unit, const hm_pose *pose);
void hm_cb_features(const hm_state *state, hm_feature_list *list);

/* Moves a piece onto the board or across it, or takes it off with a new status. */
void hm_cb_put(battle *b, int unit, int at);
void hm_cb_take_off(battle *b, int unit, int status);

/* How many of a side's pieces have that status. */
int hm_cb_count(const battle *b, int side, int status);

/* Whether it has any on the board or waiting. */
bool hm_cb_has_pieces(const battle *b, int side);

/* refusal.c ----------------------------------------------------------------------------------- */

/* True for ALLOWED. Otherwise fills `why` from the action, its piece and its square. */
bool hm_cb_verdict(const battle *b, const hm_action *action, hm_refusal refusal, hm_note *why);

/* Whether it is that phase, with no attack still to be settled. */
hm_refusal hm_cb_check_phase(const battle *b, int phase);

/* The same, and that the action's piece is the actor's and on the board. */
hm_refusal hm_cb_check_piece(const battle *b, const hm_action *action, int phase);

/* The chapters. Each verb has a check and an effect, and each phase a list. -------------------- */

typedef bool verb_check(const hm_state *state, const hm_action *action, hm_note *why);
typedef void verb_effect(hm_state *state, const hm_action *action, hm_events *log);
typedef void phase_list(const battle *b, hm_list *list);

/* load.c, verify.c and tactics.c */
void hm_cb_load(hm_builder *builder);
void hm_cb_appraise(hm_builder *builder, hm_valuation *valuation);
bool hm_cb_verify(const hm_state *state, hm_note *why);
void hm_cb_rate(const hm_state *state, const hm_action *actions, int count, int32_t *scores);
int hm_cb_evaluate(const hm_state *state, int side);

/* buying.c, terrain.c and camp.c */
verb_check hm_cb_check_buy, hm_cb_check_terrain, hm_cb_check_headquarters, hm_cb_check_place;
verb_effect hm_cb_buy, hm_cb_lay_terrain, hm_cb_pitch_headquarters, hm_cb_place;
phase_list hm_cb_list_purchases, hm_cb_list_terrain, hm_cb_list_sites, hm_cb_list_placements;
bool hm_cb_is_good_site(const battle *b, int side, int at);

/* Whether the camp holds a side's waiting pieces, and one more of an arm unless that is HM_NONE. */
bool hm_cb_has_room(const battle *b, int side, int extra_arm);

/* setup.c */
phase_list hm_cb_list_setup;
int hm_cb_terrain_left(const battle *b, int side);

/* Goes on to the next thing that set-up needs, starting the search at that phase and side. */
void hm_cb_continue_setup(battle *b, int phase, int side, hm_events *log);

/* Whether a side can still field an army, site its headquarters and place every waiting piece. */
bool hm_cb_can_set_up(const battle *b, int side, hm_note *why);

/* movement.c */
verb_check hm_cb_check_move, hm_cb_check_dismount;
verb_effect hm_cb_move, hm_cb_dismount;
phase_list hm_cb_list_moves;

/* attack.c */
verb_check hm_cb_check_attack;
verb_effect hm_cb_attack;
phase_list hm_cb_list_attacks;
void hm_cb_roll_attack(battle *b, int face, hm_events *log);
void hm_cb_factors(const hm_state *state, hm_events *log);
void hm_cb_sight(const hm_state *state, int unit, hm_point to, hm_sight *sight);
hm_strike hm_cb_strike(const battle *b, int unit, int from, int target);
hm_strike hm_cb_pending_strike(const battle *b);

/* The squares that a piece could attack if it stood in `from`, and how many there are. */
int hm_cb_find_targets(int16_t *targets, const battle *b, const piece *p, int from);

/* casualties.c */
verb_check hm_cb_check_casualty;
verb_effect hm_cb_suffer;
phase_list hm_cb_list_casualties;

/* Applies the attack's results until none is left, or the defender has a choice to make. */
void hm_cb_apply_results(battle *b, hm_events *log);

/* The event that would remove a piece if it had to retreat now, or NULL if it would survive; `at`
 * is told the square where that is decided. */
const hm_wording *hm_cb_peril_of_retreat(const battle *b, const piece *p, int *at);

/* advance.c */
verb_check hm_cb_check_advance;
verb_effect hm_cb_advance;
phase_list hm_cb_list_advances;

/* turn.c */
verb_check hm_cb_check_end, hm_cb_check_withdraw;
verb_effect hm_cb_end, hm_cb_withdraw;
void hm_cb_begin_play(battle *b, int first, hm_events *log);
bool hm_cb_is_besieged(const battle *b, int side);

/* Puts out any side that has no pieces left, which may end the game. */
void hm_cb_count_survivors(battle *b, hm_events *log);
void hm_cb_settle(hm_state *state, hm_events *log);

#endif
