/* Finding the troops and the terrain in an area, without looking at them all. */
#ifndef HM_RULES_CROSSFIRE_NEARBY_H
#define HM_RULES_CROSSFIRE_NEARBY_H

#include "rules/crossfire/battle.h"

/* The locator's groups. Before these, each side has one for its own units. */
enum {
    ALL_UNITS = SIDES,
    ALL_TROOPS /* commanders too */
};

/* The chart's groups. */
enum {
    DIFFICULT_GROUND,
    COVERING_GROUND,
    SCREENS /* which block sight */
};

void hm_cf_chart_terrain(rulebook *book, const hm_scenario *scenario);

/* Tells the locator of a troop that has moved, or has come onto the table or left it. */
void hm_cf_relocate(battle *b, int unit);

/* Lists, in order, the members of a group whose boxes are within reach of an area, and returns how
 * many. `found` has room for HM_MAX_UNITS. */
int hm_cf_gather(int16_t *found, const battle *b, int group, hm_box area, int32_t reach);

/* The same for terrain. `found` has room for HM_MAX_FEATURES. */
int hm_cf_gather_terrain(int16_t *found, const battle *b, int group, hm_box area, int32_t reach);

/* The first unit that blocks a line of sight, those at its ends aside, or HM_NONE. */
int hm_cf_unit_across(const battle *b, hm_edge line, int viewer, int seen);

/* The enemy unit with the nearest centre, or HM_NONE. */
int hm_cf_nearest_enemy(const battle *b, int unit);

#endif
