#include "ai/atlas.h"

#include "ai/goals.h"
#include "base/hash.h"
#include "battle/routes.h"
#include "battle/script/script.h"
#include "battle/units.h"

#include <string.h>

_Static_assert((int)HM_ROUTE_TURN == (int)HM_WHOLE, "routes are on the players' scale");

enum {
    ARMS = HM_ARM_COMMAND + 1
};

/* A class of movement may hold several arms, and their goals may differ. */
static size_t count_maps(const hm_atlas *atlas, const hm_scenario *scenario)
{
    return (size_t)scenario->side_count * (size_t)atlas->class_count * (ARMS + HM_DESTINATIONS - 1);
}

bool hm_atlas_open(hm_atlas *atlas, const hm_scenario *scenario)
{
    const size_t nodes = (size_t)hm_route_nodes(scenario);
    *atlas = (hm_atlas){.class_count = hm_route_classes(scenario)};
    const size_t count = count_maps(atlas, scenario);
    atlas->workspace = hm_allocate(hm_allocator_of(scenario), 1, hm_route_workspace(scenario));
    atlas->maps = hm_allocate(hm_allocator_of(scenario), count,
                              sizeof(hm_route_map) + (nodes * sizeof(uint16_t)));
    for (size_t i = 0; atlas->maps && i < count; i++)
        atlas->maps[i].costs = (uint16_t *)(atlas->maps + count) + (i * nodes);
    return atlas->workspace && atlas->maps;
}

void hm_atlas_close(hm_atlas *atlas, const hm_scenario *scenario)
{
    hm_release(hm_allocator_of(scenario), atlas->maps);
    hm_release(hm_allocator_of(scenario), atlas->workspace);
}

void hm_atlas_turn_to(hm_atlas *atlas, const hm_state *state, const hm_goal_list *goals)
{
    atlas->state = state;
    atlas->goals = goals;
    atlas->edition++;
    atlas->terrain = hm_route_terrain(state);
    if (atlas->terrain == 0)
        atlas->terrain = atlas->edition;
}

static bool leads_to(const hm_goal *goal, const hm_stance *stance, hm_destination to)
{
    return goal->side == stance->side &&
           (goal->is_kept ? to == HM_GOAL_TO_KEEP
                          : to == HM_GOAL_TO_TAKE && (goal->arms & 1U << stance->arm));
}

static hm_point middle_of(const hm_goal *goal)
{
    return goal->zone ? goal->zone->middle : hm_shape_anchor(&goal->area);
}

static void mark(uint16_t *costs, int node, int cost)
{
    costs[node] = (uint16_t)hm_min(costs[node], cost);
}

static void mark_goal(uint16_t *costs, const hm_scenario *scenario, const hm_goal *goal, int cost)
{
    if (scenario->place_count > 0) {
        for (int i = 0; goal->zone && i < goal->zone->place_count; i++)
            mark(costs, goal->zone->places[i], cost);
        if (goal->place != HM_NONE)
            mark(costs, goal->place, cost);
        return;
    }
    for (int node = 0, count = hm_route_nodes(scenario); node < count; node++)
        if (hm_is_on_goal(goal, HM_NONE, hm_route_point(scenario, node)))
            mark(costs, node, cost);
    mark(costs, hm_route_node_at(scenario, middle_of(goal)), cost);
}

/* A lesser goal counts as farther off, by whole turns, so that its map seldom changes. */
static int handicap_of(const hm_goal *goal, int best_worth)
{
    enum {
        FOR_NO_WORTH = 3
    };
    return FOR_NO_WORTH * (best_worth - goal->worth) / hm_max(best_worth, 1) * HM_ROUTE_TURN;
}

static uint64_t hash_point(uint64_t hash, hm_point point)
{
    return hm_hash_number(hash, (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y);
}

/* Gives a hash of the ends, or 0 if there are none, and marks them in any costs. */
static uint64_t find_ends(uint16_t *costs, const hm_atlas *atlas, const hm_stance *stance,
                          hm_destination to)
{
    const hm_state *state = atlas->state;
    uint64_t hash = 0;
    for (int unit = 0; to == HM_NEAREST_ENEMY && unit < state->scenario->unit_count; unit++) {
        if (!hm_is_combatant(state, unit) || hm_identity_of(state, unit).side == stance->side)
            continue;
        const int node = stance->place != HM_NONE
                             ? hm_place_of(state, unit)
                             : hm_route_node_at(state->scenario, hm_point_of(state, unit));
        hash = hm_hash_number(hash, (uint64_t)node);
        if (costs)
            costs[node] = 0;
    }
    int best_worth = 0;
    for (int i = 0; i < atlas->goals->count; i++)
        if (leads_to(&atlas->goals->items[i], stance, to))
            best_worth = hm_max(best_worth, atlas->goals->items[i].worth);
    for (int i = 0; i < atlas->goals->count; i++) {
        const hm_goal *goal = &atlas->goals->items[i];
        if (!leads_to(goal, stance, to))
            continue;
        const int zone = goal->zone ? (int)(goal->zone - hm_script_of(state)->zones->items) : -1;
        hash = hm_hash_number(hm_hash_number(hash, (uint64_t)goal->place), (uint64_t)zone);
        hash = hash_point(hash_point(hash, goal->area.box.low), goal->area.box.high);
        hash = hm_hash_number(hash, (uint64_t)handicap_of(goal, best_worth));
        if (costs)
            mark_goal(costs, state->scenario, goal, handicap_of(goal, best_worth));
    }
    return hash;
}

static void bring_up_to_date(hm_route_map *map, const hm_atlas *atlas, const hm_stance *stance,
                             hm_destination to, int movement_class)
{
    const uint64_t ends = find_ends(NULL, atlas, stance, to);
    const uint64_t key = hm_hash_number(ends, atlas->terrain);
    map->edition = atlas->edition;
    map->has_ends = ends != 0;
    if (!map->has_ends || map->key == key)
        return;
    map->key = key;
    memset(map->costs, UINT8_MAX,
           (size_t)hm_route_nodes(atlas->state->scenario) * sizeof(uint16_t));
    find_ends(map->costs, atlas, stance, to);
    hm_route_fill(map->costs, atlas->workspace, atlas->state, movement_class);
}

int hm_route_from(hm_atlas *atlas, const hm_stance *stance, hm_destination to)
{
    const int movement_class = hm_route_class(atlas->state, stance->unit);
    const int kind = to == HM_GOAL_TO_TAKE ? stance->arm : ARMS + (int)to - 1;
    const int row = (stance->side * atlas->class_count) + movement_class;
    hm_route_map *map = &atlas->maps[(row * (ARMS + HM_DESTINATIONS - 1)) + kind];
    if (map->edition != atlas->edition)
        bring_up_to_date(map, atlas, stance, to, movement_class);
    if (!map->has_ends)
        return HM_NONE;
    const int cost = stance->place != HM_NONE
                         ? map->costs[stance->place]
                         : hm_route_cost_at(map->costs, atlas->state, movement_class, stance->at);
    return cost == HM_NO_ROUTE ? HM_NONE : cost;
}
