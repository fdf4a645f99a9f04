/* Finding the troops in an area without looking at them all.
 *
 * A scenario lists its troops brigade by brigade, so those with neighbouring ids tend to stand
 * together. The state ends with a box round each few of them, by which a search passes over them at
 * once. It finds the same troops in the same order however they stand; only its speed varies. */
#ifndef HM_RULES_CROSSFIRE_CLUSTERS_H
#define HM_RULES_CROSSFIRE_CLUSTERS_H

#include "rules/crossfire/battle.h"

enum {
    CLUSTER_SIZE = 6
};

typedef struct cluster {
    hm_box box;
    int32_t units[SIDES]; /* how many each side has on the table, commanders aside */
} cluster;

static inline int clusters_for(int troops)
{
    return (troops + CLUSTER_SIZE - 1) / CLUSTER_SIZE;
}

static inline const cluster *clusters_of(const battle *b)
{
    return (const cluster *)(b->troops + troop_count(b));
}

/* Renews the cluster of a unit whose own box has changed. */
void hm_cf_renew_cluster(battle *b, int unit);

/* Lists, in order, the troops on the table whose boxes are within reach of an area, and returns how
 * many. `found` has room for HM_MAX_UNITS. */
int hm_cf_gather(int16_t *found, const battle *b, hm_box area, int32_t reach);

/* The first unit that blocks a line of sight, those at its ends aside, or HM_NONE. */
int hm_cf_unit_across(const battle *b, hm_edge line, int viewer, int seen);

/* The enemy unit with the nearest centre, or HM_NONE. */
int hm_cf_nearest_enemy(const battle *b, int unit);

#endif
