/* How a battle ends. */
#include "rules/crossfire/chapters.h"

strength hm_cf_strength(const battle *b, int side)
{
    strength army = {0, 0};
    for (int unit = 0; unit < troop_count(b); unit++) {
        if (b->troops[unit].side != side || is_commander(b, unit))
            continue;
        army.stands += type_of(b, unit)->stands;
        army.lost += is_in_play(b, unit) ? 0 : type_of(b, unit)->stands;
    }
    return army;
}

static bool is_broken(const battle *b, int side)
{
    strength army = hm_cf_strength(b, side);
    return 100 * army.lost >= book_of(b)->break_percent * army.stands;
}

void hm_cf_end_if_broken(hm_state *state, hm_events *log)
{
    bool first_breaks = is_broken(battle_of(state), 0);
    bool second_breaks = is_broken(battle_of(state), 1);
    if (first_breaks && second_breaks)
        hm_finish(state, HM_NOBODY, DRAWN_BOTH_BROKEN, log);
    else if (first_breaks || second_breaks)
        hm_finish(state, first_breaks ? 1 : 0, WON_BY_BREAKING, log);
}

int hm_cf_holder(const battle *b, int objective)
{
    const hm_shape *area = feature_shape(b, objective);
    bool is_present[SIDES] = {false, false};
    for (int unit = 0; unit < troop_count(b); unit++) {
        if (!hm_boxes_within(&area->box, &b->troops[unit].box, 0) || !is_in_play(b, unit) ||
            is_commander(b, unit))
            continue;
        hm_shape footprint = footprint_of(b, unit);
        if (hm_touch(area, &footprint))
            is_present[b->troops[unit].side] = true;
    }
    if (is_present[0] == is_present[1])
        return HM_NOBODY;
    return is_present[0] ? 0 : 1;
}

void hm_cf_end_on_points(battle *b, hm_events *log)
{
    int held[SIDES] = {0, 0};
    for (int i = book_of(b)->terrain_count; i < b->state.scenario->feature_count; i++) {
        int holder = hm_cf_holder(b, i);
        if (holder != HM_NOBODY)
            held[holder]++;
    }
    int lost[SIDES] = {hm_cf_strength(b, 0).lost, hm_cf_strength(b, 1).lost};
    if (held[0] != held[1])
        hm_finish(&b->state, held[0] > held[1] ? 0 : 1, WON_ON_OBJECTIVES, log);
    else if (lost[0] != lost[1])
        hm_finish(&b->state, lost[0] < lost[1] ? 0 : 1, WON_ON_LOSSES, log);
    else
        hm_finish(&b->state, HM_NOBODY, DRAWN_LEVEL, log);
}
