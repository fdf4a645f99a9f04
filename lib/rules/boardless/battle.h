/* The boardless game: its table, where things stand on it, and the chapters of its rules. */
#ifndef HM_RULES_BOARDLESS_BATTLE_H
#define HM_RULES_BOARDLESS_BATTLE_H

#include "engine/build_plane.h"
#include "geometry/plane.h"
#include "rules/boardless/messages.h"
#include "rules/pieces/battle.h"

enum {
    PHASE_WITHDRAW = SHARED_PHASES
};

enum {
    VERB_WITHDRAW = SHARED_VERBS,
    VERB_END,
    VERBS
};

enum {
    MAX_PATCHES = HM_MAX_FEATURES + HM_MOST_SIDES * MAX_ALLOTTED_KINDS * MAX_ALLOTTED,
    MAX_SPOTS = 1024,      /* that one search of a zone tries */
    MAX_SAMPLED_MOVES = 24 /* of one piece */
};

/* The scenario ------------------------------------------------------------------------------- */

/* The zones are those in which the centre of each thing may be set up. */
typedef struct seat {
    hm_point forward; /* one micrometre away from the side's own edge */
    hm_box piece_zone, headquarters_zone, terrain_zone;
    hm_box camp, back_line; /* the parts of the first two that the legal list draws on */
    hm_point headquarters;  /* where the scenario fixes it */
    int room[ARMS];         /* how many pieces of each arm it is sure to find a place for */
} seat;

typedef struct tabletop {
    hm_pieces pieces;
    hm_point size;
    int32_t square;          /* the length that stands for one, and the breadth of terrain */
    int32_t diameter;        /* of a piece */
    int most_laid;           /* pieces of terrain, by all the sides together */
    unsigned ever_safe_from; /* the arms that some kind of terrain cannot be attacked by */
    size_t layout_offset, laid_offset;
    hm_locator locator; /* of the pieces */
    seat seats[HM_MOST_SIDES];
    bool is_bridge[HM_MAX_TYPES]; /* by terrain */
    bool is_placed[HM_MAX_UNITS]; /* by the scenario, at its point among `starts` */
    hm_point starts[HM_MAX_UNITS];
} tabletop;

/* The state: these two follow the pieces ------------------------------------------------------ */

/* What is off the table is at (0, 0), where no headquarters could be. */
typedef struct layout {
    hm_point headquarters[HM_MOST_SIDES];
    int32_t move_dice;  /* still to be rolled in this turn */
    int32_t laid_count; /* a cache */
    hm_point at[];
} layout;

/* A disc of terrain that a side has placed. Those not yet used come last, with HM_NONE. */
typedef struct laid_disc {
    hm_point at;
    int32_t terrain;
} laid_disc;

static inline const tabletop *table_of(const battle *b)
{
    return b->state.scenario->data;
}

static inline const layout *layout_of(const battle *b)
{
    return (const layout *)((const char *)b + table_of(b)->layout_offset);
}

static inline layout *layout_to_change(battle *b)
{
    return (layout *)((char *)b + table_of(b)->layout_offset);
}

static inline const laid_disc *laid_of(const battle *b)
{
    return (const laid_disc *)((const char *)b + table_of(b)->laid_offset);
}

static inline laid_disc *laid_to_change(battle *b)
{
    return (laid_disc *)((char *)b + table_of(b)->laid_offset);
}

static inline hm_point position_of(const battle *b, int unit)
{
    return layout_of(b)->at[unit];
}

static inline hm_point headquarters_of(const battle *b, int side)
{
    return layout_of(b)->headquarters[side];
}

static inline bool has_headquarters(const battle *b, int side)
{
    return !hm_same_point(headquarters_of(b, side), (hm_point){0, 0});
}

static inline bool is_in_headquarters(const battle *b, int side, hm_point at)
{
    return hm_points_within(headquarters_of(b, side), at, table_of(b)->square / 2) &&
           has_headquarters(b, side);
}

/* The side whose headquarters holds a point, or HM_NOBODY. */
static inline int headquarters_at(const battle *b, hm_point at)
{
    for (int side = 0; side < side_count_of(b); side++)
        if (is_in_headquarters(b, side, at))
            return side;
    return HM_NOBODY;
}

static inline bool is_enemy_of(const piece *p, int side)
{
    return p->status == HM_UNIT_IN_PLAY && p->side != side;
}

static inline int32_t move_of(const battle *b, const piece *p)
{
    return type_of(b, p)->move * table_of(b)->square;
}

static inline int32_t range_of(const battle *b, const piece *p)
{
    return type_of(b, p)->range * table_of(b)->square;
}

/* Unsigned, so that one comparison serves for both bounds. */
static inline bool is_between(int32_t value, int32_t low, int32_t high)
{
    return (uint32_t)value - (uint32_t)low <= (uint32_t)high - (uint32_t)low;
}

static inline bool is_in_box(const hm_box *box, hm_point at)
{
    return is_between(at.y, box->low.y, box->high.y) && is_between(at.x, box->low.x, box->high.x);
}

/* Most pairs are far apart from east to west, which is quickly seen. */
static inline bool are_closer_than(hm_point a, hm_point b, int32_t length)
{
    return is_between(a.x, b.x - length, b.x + length) &&
           hm_distance_squared(a, b) < (int64_t)length * length;
}

static inline bool is_on_table(const battle *b, hm_point at)
{
    return is_in_box(&(hm_box){{0, 0}, table_of(b)->size}, at);
}

/* The point some way from another toward a side's enemies, and some way to that side's right. */
static inline hm_point ahead_of(const seat *own, hm_point from, int32_t ahead, int32_t right)
{
    return (hm_point){from.x + own->forward.x * ahead + own->forward.y * right,
                      from.y + own->forward.y * ahead - own->forward.x * right};
}

static inline const hm_box *zone_for(const seat *own, int verb)
{
    if (verb == VERB_HEADQUARTERS)
        return &own->headquarters_zone;
    return verb == VERB_TERRAIN ? &own->terrain_zone : &own->piece_zone;
}

/* How far a point is from a side's own edge. */
static inline int32_t depth_from(const tabletop *table, int side, hm_point at)
{
    hm_point forward = table->seats[side].forward;
    hm_point corner = forward.x + forward.y > 0 ? (hm_point){0, 0} : table->size;
    return (int32_t)hm_dot(hm_minus(at, corner), forward);
}

/* A ruling on something that has a position: the refusal or ALLOWED, and the piece, side or
 * terrain that the refusal names. */
typedef struct ruling {
    hm_refusal refusal;
    int culprit;
} ruling;

#define NO_OBJECTION ((ruling){ALLOWED, HM_NONE})

/* crowd.c: pieces in one another's way -------------------------------------------------------- */

/* The locator's groups. Before this one, each side has one for its enemies. */
enum {
    ALL_PIECES = HM_MOST_SIDES
};

/* Some of the pieces on the table, gathered once for many questions. */
typedef struct crowd {
    int count;
    int16_t units[HM_MAX_UNITS];
} crowd;

/* Every piece but `unit`, which may be HM_NONE, whose centre is in a box or `margin` from it. */
void hm_bl_gather(crowd *c, const battle *b, int unit, hm_box box, int32_t margin);

/* Those of a side's enemies that are within some distance of a point, and others that are near. */
static inline void gather_enemies(crowd *c, const battle *b, int side, hm_point at,
                                  int32_t distance)
{
    c->count = hm_locate(c->units, b, &table_of(b)->locator, side,
                         hm_box_widened((hm_box){at, at}, distance));
}

/* The first of a crowd that a piece at a point would overlap, or HM_NONE. */
static inline int overlapped_piece(const battle *b, const crowd *c, hm_point at)
{
    const hm_point *positions = layout_of(b)->at;
    int32_t diameter = table_of(b)->diameter;
    for (const int16_t *unit = c->units; unit < c->units + c->count; unit++)
        if (are_closer_than(positions[*unit], at, diameter))
            return *unit;
    return HM_NONE;
}

/* Whether there is a place for one more of a side's pieces in the headquarters of `owner`. */
ruling hm_bl_check_quarters(const battle *b, const crowd *c, int side, int owner);

/* Whether a piece of that side and arm may stand at a point, among a crowd that leaves it out and
 * holds all within a square of there. */
ruling hm_bl_check_standing(const battle *b, const crowd *c, int side, unsigned arm_bit,
                            hm_point at);

/* The same for a piece of the roster. */
ruling hm_bl_check_piece_at(const battle *b, int unit, hm_point at);

/* Whether a line passes nearer than `clearance` to a piece's centre. */
static inline bool passes_within(const battle *b, hm_edge line, int unit, int32_t clearance)
{
    hm_point at = position_of(b, unit);
    return hm_edge_near_box(line, &(hm_box){at, at}, clearance) &&
           hm_edge_compare(line, at, clearance) < 0;
}

/* Whether a line starts outside a side's headquarters, and reaches it. */
bool hm_bl_enters_headquarters(const battle *b, int side, hm_edge line);

/* ground.c: the terrain on the table, numbered as its features are ---------------------------- */

static inline int patch_count_of(const battle *b)
{
    return b->state.scenario->feature_count + layout_of(b)->laid_count;
}

/* Whether a side placed it, and so it is a disc a square across. */
static inline bool is_laid(const battle *b, int patch)
{
    return patch >= b->state.scenario->feature_count;
}

static inline hm_point centre_of_laid(const battle *b, int patch)
{
    return laid_of(b)[patch - b->state.scenario->feature_count].at;
}

static inline int terrain_of_patch(const battle *b, int patch)
{
    int fixed = b->state.scenario->feature_count;
    return patch < fixed ? b->state.scenario->features[patch].terrain
                         : laid_of(b)[patch - fixed].terrain;
}

static inline const ground *ground_of_patch(const battle *b, int patch)
{
    return &pieces_of(b)->grounds[patch == HM_NONE ? HM_NONE : terrain_of_patch(b, patch)];
}

static inline bool is_bridge(const battle *b, int patch)
{
    return table_of(b)->is_bridge[terrain_of_patch(b, patch)];
}

hm_shape hm_bl_patch_shape(const battle *b, int patch);

/* Some of the patches, gathered once for many questions. */
typedef struct tract {
    int count;
    int16_t patches[MAX_PATCHES];
} tract;

/* Every patch that a box touches, and perhaps some that it only comes near. */
void hm_bl_survey(tract *t, const battle *b, hm_box box);

/* Each of these gives a patch, or HM_NONE. */
int hm_bl_patch_at(const battle *b, hm_point at);
int hm_bl_patch_under(const battle *b, const hm_shape *shape); /* any that it overlaps */
int hm_bl_barrier(const battle *b, unsigned arm_bit, hm_edge line);
int hm_bl_screen(const battle *b, hm_edge line); /* that blocks an attack */

/* Whether a piece of an arm may move along a line, as far as these patches have a say. */
ruling hm_bl_check_going(const battle *b, const tract *t, unsigned arm_bit, hm_edge line);

static inline const ground *ground_at(const battle *b, hm_point at)
{
    return ground_of_patch(b, hm_bl_patch_at(b, at));
}

/* The patch at a point, if an arm cannot attack into it; else HM_NONE. */
static inline int refuge_at(const battle *b, unsigned arm_bit, hm_point at)
{
    if (patch_count_of(b) == 0 || !(table_of(b)->ever_safe_from & arm_bit))
        return HM_NONE;
    int patch = hm_bl_patch_at(b, at);
    return ground_of_patch(b, patch)->safe_from & arm_bit ? patch : HM_NONE;
}

/* position.c: the state as a whole ------------------------------------------------------------ */

void hm_bl_describe_state(hm_builder *builder, tabletop *table);
void hm_bl_start(hm_state *state);
void hm_bl_rebuild(hm_state *state);
void hm_bl_pose(const hm_state *state, int unit, hm_pose *pose);
void hm_bl_put_unit(hm_state *state, int unit, const hm_pose *pose);
void hm_bl_features(const hm_state *state, hm_feature_list *list);
void hm_bl_put(battle *b, int unit, hm_point at);
void hm_bl_take_off(battle *b, int unit, int status);
void hm_bl_tell_line(hm_events *log, hm_edge line);

/* refusal.c: true for no objection; otherwise it fills `why` from the action and the ruling. */
bool hm_bl_verdict(const battle *b, const hm_action *action, ruling r, hm_note *why);

/* load.c, opening.c, verify.c and tactics.c */
void hm_bl_load(hm_builder *builder);
void hm_bl_appraise(hm_builder *builder, hm_valuation *valuation);
void hm_bl_check_placements(hm_builder *builder, tabletop *table);
bool hm_bl_can_begin(const battle *b, int side, hm_note *why); /* with a headquarters and army */
bool hm_bl_verify(const hm_state *state, hm_note *why);
void hm_bl_rate(const hm_state *state, const hm_action *actions, int count, int32_t *scores);
void hm_bl_ponder(const hm_state *state, const hm_action *actions, int count, int32_t *scores);
int hm_bl_evaluate(const hm_state *state, int side);

/* spots.c: the points of a zone, `step` apart, that pass a test. If none does, it looks closer.
 * It stops at `most`, and gives how many it found. */
int hm_bl_find_spots(hm_point *found, int most, hm_box zone, int32_t step, hm_point_test *test,
                     const void *context);

/* terrain.c and camp.c */
verb_check hm_bl_check_terrain, hm_bl_check_headquarters, hm_bl_check_place;
verb_effect hm_bl_lay_terrain, hm_bl_pitch_headquarters, hm_bl_place;
phase_list hm_bl_list_terrain, hm_bl_list_sites, hm_bl_list_placements;
bool hm_bl_has_room(const battle *b, int side, int extra_arm);
bool hm_bl_can_deploy(const battle *b, int side);
int hm_bl_count_places(const battle *b, int side, int arm);

/* Whether a disc as wide as a square is on the table, clear of all terrain and of every
 * headquarters but that of `owner`, which may be HM_NOBODY. */
ruling hm_bl_check_disc(const battle *b, int owner, hm_point at);
ruling hm_bl_check_site(const battle *b, int side, hm_point at);

/* movement.c and sample.c. A piece's surroundings are all that could bear on any move by it. */
typedef struct surroundings {
    const battle *b;
    int side;
    unsigned arm_bit;
    hm_point from;
    int32_t move;
    int headquarters_count, headquarters[HM_MOST_SIDES]; /* by their owners */
    crowd pieces, enemies;
    crowd west, east;          /* those that it could overlap by a move to that side */
    tract terrain, hindrances; /* the second are those that bar or stop it */
} surroundings;

void hm_bl_look_around(surroundings *s, const battle *b, int unit);
verb_check hm_bl_check_move, hm_bl_check_dismount;
verb_effect hm_bl_move, hm_bl_dismount;
phase_list hm_bl_list_moves;
hm_refusal hm_bl_check_mover(const battle *b, const piece *p);
ruling hm_bl_check_course(const surroundings *s, hm_point to);

/* The enemy piece nearest to a point that an arm could attack where it stands, or HM_NONE. */
int hm_bl_nearest_prey(const battle *b, int side, unsigned arm_bit, hm_point at);

/* The side whose headquarters is the nearest of a side's enemies' to a point. */
int hm_bl_nearest_headquarters(const battle *b, int side, hm_point at);

/* attack.c and retreat.c */
verb_check hm_bl_check_attack;
verb_effect hm_bl_attack;
phase_list hm_bl_list_attacks;
void hm_bl_roll_attack(battle *b, int face, hm_events *log);
void hm_bl_factors(const hm_state *state, hm_events *log);
hm_strike hm_bl_strike(const battle *b, int unit, hm_point from, int target);
hm_strike hm_bl_pending_strike(const battle *b);

/* What is in the way of a piece's attack along a line, at `target` or at HM_NONE. */
ruling hm_bl_check_line(const battle *b, int unit, hm_edge line, int target);

/* The event that would remove a piece if it had to retreat now. If none would, `to` is told where
 * it would end. */
ruling hm_bl_peril_of_retreat(const battle *b, int unit, hm_point *to);
void hm_bl_retreat(battle *b, int unit, hm_events *log);

/* turn.c */
extern const theatre hm_bl_theatre;
void hm_bl_roll_for_moves(battle *b, int face, hm_events *log);

/* space.c */
void hm_bl_outline(const hm_state *state, int unit, hm_points *outline);
void hm_bl_reach(const hm_state *state, int unit, hm_points *outline);
void hm_bl_field_of_fire(const hm_state *state, int unit, hm_points *outline);
void hm_bl_sight(const hm_state *state, int unit, hm_point to, hm_sight *sight);
bool hm_bl_nearest(const hm_state *state, hm_action *action);

#endif
