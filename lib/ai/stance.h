/* What the players need to be told of a battle's rule book: each unit by its figures, and roughly
 * what one can do to another. All that they know of tactics is built on this, once. */
#ifndef HM_AI_STANCE_H
#define HM_AI_STANCE_H

#include "battle/zones.h"
#include "engine/list.h"

enum {
    HM_WHOLE = 256, /* the worth of an ordinary unit, and all of anything else that is shared out */
    HM_ONE = 32,    /* as an input to a network */
    HM_TRAITS = 10, /* inputs that a rule set names itself, of each of army, unit and action */
    HM_NOTES = 6,
    HM_MAX_GOALS = 96
};

/* A unit as it stands, or as it would after an action that is only being weighed. */
typedef struct hm_stance {
    int unit, side, type, arm;
    int place; /* or HM_NONE on the plane */
    hm_point at;
    int32_t facing; /* or HM_NONE */
    hm_point front; /* the same as a vector of length HM_WHOLE, or else zero */
    int worth;

    /* The rule set fills in the rest, which arrives as zero. */
    int health;           /* the share of its worth that it has left */
    int32_t move, range;  /* no harm is done to a unit whose centre is beyond the two together */
    int32_t width, depth; /* of a base that has a front, on the plane */
    int32_t reach;        /* from that front, of its usual attack */
    int merit;            /* what `greedy` makes of the rest of it, in HM_ONE for a small gain */
    int16_t traits[HM_TRAITS];
    int32_t notes[HM_NOTES]; /* whatever its `harm` needs */
} hm_stance;

static inline int hm_strength_left(const hm_stance *own)
{
    return own->worth * own->health / HM_WHOLE;
}

/* The share of a target's worth that an attacker may expect to take, by when it attacks. */
typedef struct hm_harm {
    int now;      /* from where it stands, before its side's next turn */
    int standing; /* from there, in that turn */
    int moving;   /* in that turn, having moved as well as it can */
} hm_harm;

/* What an action puts at stake, besides where it leaves its unit. */
typedef struct hm_stakes {
    int target;     /* the unit that it is aimed at, or HM_NONE */
    int gain, loss; /* the worth that the enemy, and its own side, may expect to lose by it */
    int merit;      /* as of a stance */
    int16_t traits[HM_TRAITS];
} hm_stakes;

/* Ground that a side must reach, or else keep others from. */
typedef struct hm_goal {
    int side;
    unsigned arms; /* a bit for each that counts there */
    bool is_kept;  /* it is to be guarded, and not taken */
    bool needs_presence;
    int place;           /* it is this place, */
    const hm_zone *zone; /* or this zone, */
    hm_shape area;       /* or else this part of the plane */
    int32_t margin;      /* by which a unit's centre may miss the area */
    int worth;           /* in HM_WHOLE for one that decides the game; hm_find_goals() sets it */
} hm_goal;

typedef struct hm_goal_list {
    int count;
    hm_goal items[HM_MAX_GOALS];
} hm_goal_list;

static inline void hm_add_goal(hm_goal_list *list, const hm_goal *goal)
{
    if (list->count < HM_MAX_GOALS)
        list->items[list->count++] = *goal;
}

struct hm_survey;

typedef struct hm_estimates {
    /* The names of the traits, by which a file of weights knows them. */
    hm_words army_traits, unit_traits, action_traits;

    /* A length on the scale of which units bear on one another, such as a musket's range. */
    int32_t (*pace)(const hm_state *state);

    /* Of any unit that has a type, unharmed. */
    int (*worth)(const hm_state *state, int unit);

    /* Completes a unit's stance. With an action, the stance has come from the present one by its
     * place, point and facing, and may be corrected; false then says that it changes nothing. */
    bool (*describe)(hm_stance *stance, const hm_state *state, const hm_action *action);

    /* The harm arrives as zero. Either stance may be one that is only supposed. */
    void (*harm)(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                 const hm_stance *target);

    /* The stakes arrive as zero, with the action's target if it names one. */
    void (*weigh)(hm_stakes *stakes, struct hm_survey *survey, const hm_action *action);

    void (*describe_army)(int16_t *traits, const hm_state *state, int side);

    /* Optional: adds the goals of the rule book's own ways to win. */
    void (*goals)(hm_goal_list *list, const hm_state *state);

    /* Optional: adds to a sampled list the moves of the book's own that a trained player seeks. */
    void (*propose)(hm_list *list, const hm_state *state);
} hm_estimates;

/* A distance to within 4%, for a tenth of the work. */
static inline int32_t hm_rough_distance(hm_point a, hm_point b)
{
    const int64_t x = hm_abs(a.x - b.x), y = hm_abs(a.y - b.y);
    return (int32_t)(x > y ? (x * 123 + y * 51) / 128 : (y * 123 + x * 51) / 128);
}

/* How far a point is to the left of a stance's centre, and how far ahead. */
static inline hm_point hm_offset_from(const hm_stance *stance, hm_point point)
{
    const hm_point way = hm_minus(point, stance->at);
    return (hm_point){(int32_t)(hm_cross(stance->front, way) / HM_WHOLE),
                      (int32_t)(hm_dot(stance->front, way) / HM_WHOLE)};
}

/* The point at such an offset. */
static inline hm_point hm_point_off(const hm_stance *stance, hm_point offset)
{
    const int64_t x = stance->front.x, y = stance->front.y;
    return hm_plus(stance->at, (hm_point){(int32_t)(((x * offset.y) - (y * offset.x)) / HM_WHOLE),
                                          (int32_t)(((y * offset.y) + (x * offset.x)) / HM_WHOLE)});
}

/* Sets its facing and its front. */
void hm_face(hm_stance *stance, int32_t facing);

#endif
