/* A raid's scenario: its map, its forces and the numbers of its rules. */
#ifndef HM_RULES_RAID_THEATRE_H
#define HM_RULES_RAID_THEATRE_H

#include "base/integer.h"
#include "engine/rules.h"
#include "rules/raid/messages.h"

/* The first side raids, and the second defends. */
enum {
    UNION,
    CONFEDERACY,
    SIDES
};

enum {
    INFANTRY,
    CAVALRY,
    ARTILLERY,
    BRANCHES
};

enum {
    DIE_FACES = 6,
    CONFEDERACY_DEFENDS_ON = DIE_FACES / 2 + 1,
    MAX_BOXES = 250,
    MAX_NEIGHBOURS = 12,
    MAX_POINTS = 8,   /* of movement, in a day */
    MAX_FIGURES = 30, /* in an element */
    MAX_COUNTER = 100,
    MAX_VALUE = 1000,
    MAX_SCORE = 1000000,
    MAX_REDOUBTS = 8,
    UNREACHABLE = 255
};

enum {
    BATTLES_QUICK,
    BATTLES_REPORTED,
    BATTLES_CHECKERBOARD
};

enum {
    WORDS_STEPS = HM_OWN_WORDS,
    WORDS_ARMS_SEEN,
    WORDS_STRENGTHS
};

/* What a movement point is spent on. STEP_MOVE + n is a move to box n. */
enum {
    STEP_WAIT,
    STEP_REST,
    STEP_COLLECT,
    STEP_ENTRAIN,
    STEP_DETRAIN,
    STEP_MOVE
};

typedef struct branch_rules {
    int move, activation;
    int per_train, loading, rail_points;
} branch_rules;

typedef struct element_type {
    int branch, rides_as;
    int figures, flags, guns;
    int ammunition; /* or 0 for no limit */
    bool collects, is_cadets;
} element_type;

typedef struct rule_book {
    branch_rules branches[BRANCHES];
    element_type types[HM_MAX_TYPES];
    struct {
        int endurance[SIDES], regained;
        int extra_points, costs[MAX_POINTS]; /* of each extra point in turn */
        int infantry_need;
    } forced;
    struct {
        int count, move;
    } trains;
    struct {
        int start, grant, every;
    } pool;
    struct {
        int path_needs, weaker_at, stronger_at; /* the last two in sixths */
    } scouting;
    struct {
        int figures_per_die, dice_per_gun, needs, fort_needs, rounds, break_at;
        int redoubt_value, redoubt_figures, overwhelm_at;
        int ammunition_used, woods, hills;
    } battle;
    struct {
        int figure, flag, gun, figures_per_idle_point;
        int least, tactical, strategic;
    } victory;
    int battles, last_day;
    bool counts_commitment;
} rule_book;

/* An adjacent box, with the link to it if there is one. */
typedef struct neighbour {
    int16_t box;
    int16_t trail; /* the path that could be found to it, or HM_NONE */
    bool is_linked, is_rail;
} neighbour;

typedef struct site {
    int value, redoubts;
    int to_safety; /* in links */
    bool is_safe, is_on_rail, has_supplies;
    int neighbour_count;
    neighbour neighbours[MAX_NEIGHBOURS];
    int exit_count;
    int16_t exits[MAX_NEIGHBOURS]; /* the neighbours to which Confederates can march */
} site;

/* Where a path could be. */
typedef struct trail {
    hm_point ends[2];
} trail;

/* An element as the scenario brings it. A regiment's elements have consecutive ids. */
typedef struct origin {
    int16_t box; /* or HM_NONE for the umpire's spares */
    int16_t first, end;
} origin;

typedef struct theatre {
    rule_book rules;
    int box_count, element_count, trail_count, counter_count;
    site *sites;
    trail *trails;
    origin *origins;
    int16_t counters[MAX_BOXES], supply_boxes[MAX_BOXES];
    uint8_t *distances; /* in links, from each box to each */
    int average_counter, path_terrain;
    int first_month, first_day; /* from 0; the month is HM_NONE if days have no dates */
    int guide_words;            /* for each trail */
    size_t boxes_offset, guides_offset;
} theatre;

static inline int distance_between(const theatre *t, int from, int to)
{
    return t->distances[from * t->box_count + to];
}

/* How `to` lies from `from`, or NULL if they are not adjacent. */
static inline const neighbour *neighbour_of(const theatre *t, int from, int to)
{
    const site *here = &t->sites[from];
    for (int i = 0; i < here->neighbour_count; i++)
        if (here->neighbours[i].box == to)
            return &here->neighbours[i];
    return NULL;
}

static inline bool may_enter(const theatre *t, int side, int box)
{
    return side == UNION || !t->sites[box].is_safe;
}

extern const hm_words hm_raid_branches, hm_raid_months;

void hm_raid_load(hm_builder *builder);
void hm_raid_read_rules(hm_builder *builder, rule_book *rules);

/* False only when memory has run out. */
bool hm_raid_read_map(hm_builder *builder, theatre *t);

void hm_raid_describe_state(hm_builder *builder, theatre *t);

#endif
