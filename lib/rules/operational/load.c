#include "rules/operational/load.h"

#include "battle/load.h"
#include "engine/messages.h"
#include "rules/operational/contingents.h"
#include "rules/operational/load_data.h"
#include "rules/operational/load_map.h"
#include "rules/operational/patches.h"
#include "rules/operational/state.h"
#include "scenario/builder.h"

enum {
    EVENTS_PER_SHOT = 5 + HM_MAX_NEIGHBOURS, /* its effects, and the locks that they break */
    OTHER_EVENTS = 64,
    OTHER_ACTIONS = HM_MAX_NEIGHBOURS + 4 /* facings; mount, dismount, follow and end */
};

static int read_battalion(hm_builder *builder, const battle *b, int side, const hm_node *node)
{
    const hm_scenario *scenario = builder->scenario;
    int unit = hm_read_unit(builder, node);
    if (unit == HM_NONE)
        return HM_NONE;
    int type = scenario->units[unit].type;
    if (scenario->units[unit].side != side)
        HM_PROBLEM(builder->loader, node, REFUSE_NOT_YOURS, .unit = unit, .side = side);
    else if (type != HM_NONE && !book_of(b)->types[type].forms_regiments)
        HM_PROBLEM(builder->loader, node, REGIMENT_WRONG_TYPE, .unit = unit,
                   .words = {hm_word(scenario, HM_WORDS_TYPES, type)});
    else if (b->troops[unit].partner != HM_NONE)
        HM_PROBLEM(builder->loader, node, REGIMENT_TWICE, .unit = unit);
    return unit;
}

static void read_regiment(hm_builder *builder, battle *b, int side, const hm_node *pair)
{
    if (pair->kind != HM_NODE_LIST || pair->count != 2) {
        HM_PROBLEM(builder->loader, pair, REGIMENT_NOT_A_PAIR);
        return;
    }
    int first = read_battalion(builder, b, side, hm_item(pair, 0));
    int second = read_battalion(builder, b, side, hm_item(pair, 1));
    if (first == HM_NONE || second == HM_NONE)
        return;
    if (first == second)
        HM_PROBLEM(builder->loader, pair, REGIMENT_NOT_A_PAIR);
    if (contingent_of(b, first) != contingent_of(b, second))
        HM_PROBLEM(builder->loader, pair, REGIMENT_DIVIDED, .unit = first, .target = second);
    b->troops[first].partner = (int16_t)second;
    b->troops[second].partner = (int16_t)first;
}

static void read_regiments(hm_builder *builder, battle *b, int side, const hm_node *list)
{
    for (int i = 0, count = hm_read_list(builder->loader, list, HM_MAX_UNITS); i < count; i++)
        read_regiment(builder, b, side, hm_item(list, i));
}

static void read_army(hm_builder *builder, board *table, battle *b, int side)
{
    hm_loader *loader = builder->loader;
    const hm_node *node = builder->scenario->sides[side].node;
    table->initiative[side] =
        hm_read_int(loader, hm_get(node, "initiative"), -MAX_MODIFIER, MAX_MODIFIER, 0);
    table->objectives_to_win[side] = hm_read_int(loader, hm_get(node, "objectives-to-win"), 0,
                                                 builder->scenario->battle->objective_count, 0);
    read_regiments(builder, b, side, hm_get(hm_get(node, "army"), "regiments"));
    read_regiments(builder, b, side, hm_get(node, "regiments"));
}

/* A spare id could become a gun, so it counts as one. */
static void set_limits(hm_scenario *scenario, board *table)
{
    int guns = 0;
    for (int unit = 0; unit < table->unit_count; unit++) {
        int type = scenario->units[unit].type;
        guns += type == HM_NONE || table->book.types[type].arm == HM_ARM_ARTILLERY;
    }
    table->shot_limit = SHOTS_PER_GUN * guns;
    int targets = hm_min(table->unit_count, MAX_NEARBY);
    int orders = (2 * table->unit_count) + table->tile_count + (2 * targets) + OTHER_ACTIONS;
    scenario->legal_limit = hm_max(orders, (guns * targets) + 1);
    scenario->event_limit = OTHER_EVENTS + (EVENTS_PER_SHOT * table->shot_limit);
}

void hm_op_load(hm_builder *builder)
{
    hm_scenario *scenario = builder->scenario;
    board *table = HM_BUILD(builder, board, 1);
    if (!table)
        return;
    scenario->data = table;
    hm_op_read_rulebook(builder, &table->book);
    hm_read_edges(builder);
    if (!hm_op_read_map(builder, table))
        return;
    for (int side = 0; side < SIDES; side++) {
        hm_need_units(builder, side);
        hm_enlist(builder, side);
    }
    if (!hm_close_roster(builder) || !hm_op_name_contingents(builder))
        return;
    table->unit_count = scenario->unit_count;
    set_limits(scenario, table);
    hm_op_describe_state(builder, table);
    hm_op_describe_patches(builder, table);
    hm_state *opening = hm_deploy(builder);
    if (!opening)
        return;
    hm_op_open_patches(battle_to_change(opening));
    hm_op_read_contingents(builder, battle_to_change(opening));
    for (int side = 0; side < SIDES; side++)
        read_army(builder, table, battle_to_change(opening), side);
    hm_place_units(builder, opening, table->book.open_terrain != HM_NONE);
}
