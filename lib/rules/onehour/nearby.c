#include "rules/onehour/nearby.h"

_Static_assert((int)HM_MAX_FEATURES <= (int)HM_CHART_IDS, "a chart holds every site");

static unsigned groups_of(const site *s)
{
    unsigned groups = 1U << ALL_SITES;
    if (s->ground->is_water)
        groups |= 1U << WATERS;
    else if (s->ground->barred_to != 0)
        groups |= 1U << BARRIERS;
    return s->spans == HM_NONE ? groups : groups | 1U << CROSSINGS;
}

void hm_oh_chart_sites(board *table)
{
    table->chart.locator = hm_locator_for(table->size, table->site_count);
    for (int i = 0; i < table->site_count; i++)
        hm_chart_put(&table->chart, i, table->sites[i].shape->box, groups_of(&table->sites[i]));
}

/* A position that is being loaded may have a unit in play with no type or side, until it is
 * verified. */
void hm_oh_track(battle *b, int unit)
{
    const troop *t = &b->troops[unit];
    const bool fights = t->type != HM_NONE && t->side != HM_NOBODY && is_combatant(b, t);
    hm_locator_put(b, &board_of(b)->locator, unit, t->at,
                   fights ? 1U << COMBATANTS | 1U << t->side : 0);
}

const troop *hm_oh_nearest_of(const battle *b, const troop *t, int side)
{
    const int nearest =
        hm_locate_nearest(b, &board_of(b)->locator, side, t->at, &b->troops->at, sizeof(troop));
    return nearest < 0 ? NULL : &b->troops[nearest];
}
