/* Advice for the search: the greedy player's ratings, amended by who can shoot at whom, and above
 * all by who is cornered, since a retreat then kills as well. The weights are on the scale of
 * tactics.c, and were fitted to games of boardless/basic against the greedy player. */
#include "rules/boardless/chapters.h"

/* What a piece of one arm makes of a place, and what the enemy makes of it as a target. */
typedef struct temper {
    int shot;      /* an enemy is in range */
    int sure_shot; /* and one such is cornered */
    int trap;      /* for each enemy that it corners by standing behind */
    int cornered;
    int threatened; /* an enemy could attack it next turn */
    int crowd;      /* for each CROWD of those */
    int advance;    /* for each square from its own edge */
    int moving;
    int at_home; /* in its own headquarters */
    int as_target;
} temper;

static const temper foot = {.shot = 35,
                            .sure_shot = 55,
                            .trap = 60,
                            .cornered = 8,
                            .threatened = 18,
                            .crowd = -16,
                            .advance = 54,
                            .moving = 26,
                            .at_home = -45};
static const temper horse = {.shot = -10,
                             .sure_shot = 70,
                             .trap = 50,
                             .cornered = -30,
                             .threatened = -28,
                             .crowd = -38,
                             .advance = 20,
                             .moving = -2,
                             .at_home = -38,
                             .as_target = -18};
static const temper guns = {.shot = 76,
                            .sure_shot = 32,
                            .trap = 10,
                            .cornered = -52,
                            .threatened = -42,
                            .crowd = -7,
                            .advance = -4,
                            .at_home = 60,
                            .as_target = -28};

enum {
    CROWD = 8,
    ANY_SHOT = 2000, /* so that no amendment puts a shot below ending the phase */
    CORNERED_TARGET = 82,
    PER_SQUARE_ADVANCED = -10, /* by a target */
    DEPTH_OVER_SPREAD = 9,
    FINE = 100,     /* parts of a square, in setting up */
    PER_ARM = 10000 /* more than any place is worth */
};

typedef struct foe {
    hm_point at;
    int side;
    int32_t reach; /* of its attack next turn */
    bool is_cornered;
} foe;

typedef struct survey {
    const battle *b;
    int side, count;
    foe foes[HM_MAX_UNITS];
} survey;

static const temper *temper_of(const battle *b, int unit)
{
    int arm = type_of(b, &b->pieces[unit])->arm;
    if (arm == HM_ARM_ARTILLERY)
        return &guns;
    return arm == HM_ARM_INFANTRY ? &foot : &horse;
}

/* So much for each square of a length. */
static int per_square(const battle *b, int worth, int32_t length)
{
    return (int)((int64_t)worth * length / table_of(b)->square);
}

static int32_t retreat_of(const battle *b, int side)
{
    return pieces_of(b)->traits[side].retreat * table_of(b)->square;
}

static bool is_cornered(const battle *b, int unit)
{
    hm_point unused;
    return hm_bl_peril_of_retreat(b, unit, &unused).refusal != ALLOWED;
}

/* Whether a piece at `at` is in the way of a side's retreat from `from`. */
static bool cuts_off(const battle *b, hm_point at, int side, hm_point from)
{
    const tabletop *table = table_of(b);
    hm_point forward = table->seats[side].forward, offset = hm_minus(from, at);
    int64_t back = hm_dot(forward, offset), aside = hm_cross(forward, offset);
    return back > 0 && back <= retreat_of(b, side) && aside < table->diameter &&
           -aside < table->diameter;
}

static void survey_foes(survey *s)
{
    const battle *b = s->b;
    s->count = 0;
    for (int unit = 0; b->state.phase == PHASE_MOVE && unit < piece_count_of(b); unit++) {
        const piece *p = &b->pieces[unit];
        if (!is_enemy_of(p, s->side))
            continue;
        int32_t reach = range_of(b, p) + (is_gun(b, p) ? 0 : move_of(b, p));
        s->foes[s->count++] = (foe){position_of(b, unit), p->side, reach, is_cornered(b, unit)};
    }
}

static int value_of_place(const survey *s, int unit, hm_point at)
{
    const battle *b = s->b;
    const piece *p = &b->pieces[unit];
    const temper *t = temper_of(b, unit);
    int32_t depth = depth_from(table_of(b), s->side, at), range = range_of(b, p);
    bool is_moving = !hm_same_point(at, position_of(b, unit));
    bool may_fire = !is_moving || !is_gun(b, p), has_shot = false, has_sure_shot = false;
    bool is_cut_off = depth < retreat_of(b, s->side);
    int threats = 0, traps = 0;
    for (const foe *f = s->foes; f < s->foes + s->count; f++) {
        bool is_trapped = cuts_off(b, at, f->side, f->at);
        bool is_in_range = may_fire && hm_points_within(at, f->at, range);
        threats += hm_points_within(at, f->at, f->reach);
        traps += is_trapped && !f->is_cornered;
        is_cut_off |= cuts_off(b, f->at, s->side, at);
        has_shot |= is_in_range;
        has_sure_shot |= is_in_range && (is_trapped || f->is_cornered);
    }
    int offence = t->shot * has_shot + t->sure_shot * has_sure_shot + t->trap * traps;
    int defence = t->cornered * is_cut_off + t->threatened * (threats > 0) +
                  t->crowd * threats / CROWD + t->at_home * is_in_headquarters(b, s->side, at);
    return offence + defence + per_square(b, t->advance, depth) + t->moving * is_moving;
}

static int value_of_target(const battle *b, int target)
{
    int32_t depth = depth_from(table_of(b), b->pieces[target].side, position_of(b, target));
    return ANY_SHOT + CORNERED_TARGET * is_cornered(b, target) + temper_of(b, target)->as_target +
           per_square(b, PER_SQUARE_ADVANCED, depth);
}

/* The army masses in front of its headquarters: the foot first, then the horse, then the guns. */
static int rate_placement(const survey *s, const hm_action *action)
{
    const battle *b = s->b;
    const temper *t = temper_of(b, action->unit);
    int precedence = (t == &foot) + (t != &guns);
    int32_t depth = depth_from(table_of(b), s->side, action->point);
    int32_t spread = hm_distance(action->point, headquarters_of(b, s->side));
    return PER_ARM * (1 + precedence) + DEPTH_OVER_SPREAD * per_square(b, FINE, depth) -
           per_square(b, FINE, spread);
}

/* A headquarters goes on a flank, where its army meets only a part of a line at a time. */
void hm_bl_ponder(const hm_state *state, const hm_action *actions, int count, int32_t *scores)
{
    survey s;
    int mover = HM_NONE, standing = 0;
    s.b = battle_of(state);
    s.side = state->to_act;
    survey_foes(&s);
    hm_bl_rate(state, actions, count, scores);
    for (int i = 0; i < count; i++) {
        const hm_action *action = &actions[i];
        if (action->verb == VERB_MOVE && action->unit != mover) {
            mover = action->unit;
            standing = value_of_place(&s, mover, position_of(s.b, mover));
        }
        if (action->verb == VERB_MOVE)
            scores[i] += value_of_place(&s, mover, action->point) - standing;
        else if (action->verb == VERB_ATTACK)
            scores[i] += value_of_target(s.b, action->target);
        else if (action->verb == VERB_PLACE)
            scores[i] = rate_placement(&s, action);
        else if (action->verb == VERB_HEADQUARTERS)
            scores[i] = -scores[i];
    }
}
