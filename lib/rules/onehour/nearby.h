/* Finding the troops and the terrain in an area, without looking at them all. A search gives them
 * in order, and may give some that are only near the area. */
#ifndef HM_RULES_ONEHOUR_NEARBY_H
#define HM_RULES_ONEHOUR_NEARBY_H

#include "rules/onehour/battle.h"

/* The groups of troops. Before these, each side has one for its own combatants. */
enum {
    COMBATANTS = SIDES
};

/* The groups of sites. */
enum {
    ALL_SITES,
    WATERS,
    BARRIERS, /* dry ground that is barred to some kind of troops */
    CROSSINGS
};

void hm_oh_chart_sites(board *table);

/* Tells the locator of a troop that has moved, or has come onto the table or left it. */
void hm_oh_track(battle *b, int unit);

/* The nearest to a unit of a side's combatants, or NULL. */
const troop *hm_oh_nearest_of(const battle *b, const troop *t, int side);

static inline hm_box box_round(hm_point point, int32_t reach)
{
    return hm_box_widened((hm_box){point, point}, reach);
}

/* Those with any part of their bases in an area. `found` has room for HM_MAX_UNITS. */
static inline int find_troops(int16_t *found, const battle *b, int group, hm_box area)
{
    const board *table = board_of(b);
    return hm_locate(found, b, &table->locator, group, hm_box_widened(area, table->radius));
}

/* `found` has room for HM_MAX_FEATURES. */
static inline int find_sites(int16_t *found, const board *table, int group, hm_box area)
{
    return hm_chart_find(found, &table->chart, group, area);
}

#endif
