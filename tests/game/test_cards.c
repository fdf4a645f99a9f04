/* Units' cards, the names that a person reads, and a scenario's catalogue. */
#include "support/game.h"

#include <stdio.h>
#include <string.h>

/* A figure as `value = base, change key, ...`, with lengths in the table's unit. */
static const char *stat_of(game *g, const char *unit, const char *name)
{
    hm_stat stat = {.size = sizeof stat};
    hm_event event = {.size = sizeof event};
    hm_table table = {.size = sizeof table};
    hm_table_get(&table, g->state);
    int nth = 0;
    do
        if (hm_stat_get(&stat, g->events, g->state, hm_unit_find(g->scenario, unit), nth++) !=
            HM_OK)
            return "none";
    while (strcmp(stat.name, name) != 0);
    const int scale = stat.type == HM_VALUE_LENGTH ? table.length_unit : 1;
    int length =
        snprintf(g->text, sizeof g->text, "%d = %d", stat.value / scale, stat.base / scale);
    for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++)
        length += snprintf(g->text + length, sizeof g->text - length, ", %+d %s",
                           event.value / scale, strchr(event.message.key, '.') + 1);
    return g->text;
}

#define assert_stat(g, unit, name, text) assert_string_equal(stat_of(g, unit, name), text)

static void house_rules_are_told_one_by_one_and_play_agrees(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, first: Blue, terrain: {stream: [d4]}, "
                    "house-rules: [{name: Oats, stat: move, add: 2, units: {arm: cavalry}},"
                    "{name: Mud, stat: move, add: -1}, {name: Zeal, roll: attack, dice: 1},"
                    "{name: Grudge, roll: attack, add: 1, target: {arm: cavalry}}], sides: ["
                    "{name: Blue, headquarters: a1, units: [{id: horse, type: cavalry, at: d4}]},"
                    "{name: Red, headquarters: h8, units: [{id: foot, type: infantry, at: h8}]}]}");
    assert_stat(g, "horse", "move", "3 = 2, +2 house-rule, -1 house-rule");
    assert_legal(g, "move horse d7");
    assert_refused(g, "move horse d8", "checkerboard.too-far");
    assert_stat(g, "horse", "range", "1 = 1");
    assert_stat(g, "horse", "dice", "3 = 2, +1 house-dice");
    assert_memory_equal(stat_of(g, "horse", "attack"), "-1 = 0, -1 ", 11);
    assert_stat(g, "foot", "move", "0 = 1, -1 house-rule");
    assert_stat(g, "foot", "attack", "0 = 0");
}

static void without_a_board_a_square_is_four_inches(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: boardless, options: {canister: true}, house-rules: [{name: "
                    "Fog, stat: range, set: 10in}], sides: [{name: Blue, units: [{id: gun, type: "
                    "artillery, at: [8, 8]}]}, {name: Red, army: basic/small}]}");
    assert_stat(g, "gun", "move", "4 = 4");
    assert_stat(g, "gun", "range", "10 = 16, -6 house-length");
    assert_stat(g, "gun", "dice", "1 = 1");
    assert_stat(g, "gun", "canister-range", "8 = 8");
    assert_stat(g, "gun", "canister-dice", "2 = 2");
}

static void worn_veterans_in_a_town(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: onehour, terrain: [{type: town, at: [9, 9], diameter: 6}], "
                    "sides: [{name: Blue, units: [{id: foot, type: infantry, quality: veteran, at: "
                    "[9, 9], attributes: {bases-lost: 1}}]}, {name: Red, units: [{id: gun, type: "
                    "artillery, at: [20, 30]}]}]}");
    assert_stat(g, "foot", "move", "6 = 9, -3 stat-last-base");
    assert_stat(g, "foot", "bases", "1 = 2, -1 stat-for-losses");
    assert_stat(g, "foot", "resolve", "7 = 4, +1 stat-for-quality, +2 stat-in-cover");
    assert_stat(g, "foot", "fire", "-1 = 0, -1 for-terrain");
    assert_stat(g, "foot", "long-fire", "none");
    assert_stat(g, "gun", "long-fire", "-1 = 0, -1 for-long-range");
}

static void an_operational_card_leaves_out_what_depends_on_the_target(void **fixture)
{
    game *g = begin(
        fixture, "{format: 1, rules: operational, board: {columns: 6, rows: 6}, terrain: "
                 "{forest: [b2]}, sides: [{name: Blue, units: [{id: foot, type: regular, at: b2},"
                 "{id: rabble, type: militia, at: f1, attributes: {disordered: true}}]},"
                 "{name: Red, units: [{id: horse, type: cavalry, at: b3}]}]}");
    assert_memory_equal(stat_of(g, "foot", "shoot"), "2 = 1, +1 ", 10);
    assert_stat(g, "foot", "melee", "1 = 1");
    assert_memory_equal(stat_of(g, "rabble", "melee"), "-2 = -1, -1 ", 12);
    assert_stat(g, "horse", "move", "4 = 4");
    assert_stat(g, "horse", "shoot", "none");
}

static void formation_and_ratings_change_a_crossfire_card(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: crossfire, sides: [{name: Blue, units: [{id: foot, type: "
                    "battalion, formation: column, fire-discipline: good, morale: poor, at: [200, "
                    "200]}]}, {name: Red, units: [{id: guns, type: foot-battery, formation: "
                    "limbered, at: [600, 600]}]}]}");
    assert_stat(g, "foot", "move", "160 = 80, +80 stat-for-formation");
    assert_stat(g, "foot", "fire-dice", "4 = 6, -3 stat-stands-firing, +1 stat-for-rating");
    assert_stat(g, "foot", "melee-dice", "4 = 6, -2 stat-for-rating");
    assert_memory_equal(stat_of(g, "guns", "range"), "0 = ", 4);
}

static void a_raid_shows_only_the_cards_that_the_view_knows(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: raid, sides: [{nation: union, units: [{id: foot, type: "
                    "company, at: Camp}, {id: horse, type: squadron, at: Camp, attributes: {with: "
                    "foot, losses: 2}}]}, {nation: confederacy, units: [{id: texas, type: company, "
                    "at: Depot}]}], map: {size: [9, 9], boxes: {Camp: {at: [2, 2], safe: true}, "
                    "Depot: {at: [6, 6]}}, roads: [[Camp, Depot]]}}");
    hm_stat stat = {.size = sizeof stat};
    assert_int_equal(hm_state_view(g->state, g->state, 0), HM_OK);
    assert_stat(g, "horse", "move", "1 = 2, -1 stat-for-column");
    assert_stat(g, "horse", "figures", "10 = 12, -2 stat-for-losses");
    assert_int_equal(hm_stat_get(&stat, NULL, g->state, hm_unit_find(g->scenario, "texas"), 0),
                     HM_ERROR_SECRET);
    assert_int_equal(hm_stat_get(&stat, NULL, g->state, -1, 0), HM_ERROR_ARGUMENT);
    assert_int_equal(hm_stat_get(&stat, NULL, g->state, 0, -1), HM_ERROR_ARGUMENT);
}

static const char *title_of(game *g, const char *section, const char *keyword)
{
    assert_true(hm_title(g->text, sizeof g->text, g->scenario, section, keyword, NULL) >= 0);
    return g->text;
}

#define MODDED                                                                                     \
    "{extends: checkerboard/basic, options: {canister: true}, house-rules: [{name: Mud, stat: "    \
    "move, add: -1}], data: {qualities: {guard: {name: Old Guard}}, types: {horse-archers: {arm: " \
    "cavalry, move: 3, range: 2, dice: 1}, cavalry: {move: 5}}}}"

static void a_keyword_with_no_name_is_put_in_plain_words(void **fixture)
{
    game *g = begin(fixture, MODDED);
    assert_string_equal(title_of(g, "types", "horse-archers"), "Horse archers");
    assert_string_equal(title_of(g, "terrain", "rough"), "Rough ground");
    assert_string_equal(title_of(g, "terrain", "fort"), "Fort");
    assert_string_equal(title_of(g, "qualities", "guard"), "Old Guard");
    assert_string_equal(title_of(g, "stats", "canister-dice"), "Canister dice");
    assert_int_equal(hm_title(NULL, 0, g->scenario, "types", NULL, NULL), HM_ERROR_ARGUMENT);
    assert_problem(fixture, "load.unknown-near",
                   "{extends: checkerboard/basic, data: {qualities: {gaurd: {name: Guard}}}}");
}

static void every_bundled_type_terrain_and_quality_has_a_name(void **fixture)
{
    static const char *const sections[] = {"types", "terrain", "water", "qualities"};
    hm_catalog_entry entry = {.size = sizeof entry};
    int count = 0;
    (void)fixture;
    for (int rules = 0; hm_rule_set_name(rules); rules++) {
        hm_catalog *catalog = NULL;
        assert_int_equal(hm_catalog_load(&catalog, hm_rule_set_name(rules), NULL, NULL), HM_OK);
        for (int k = 0; k < 4; k++)
            for (int i = 0; hm_catalog_get(&entry, catalog, sections[k], i) == HM_OK; i++, count++)
                assert_non_null(strstr(entry.json, "\"name\""));
        hm_catalog_free(catalog);
    }
    assert_true(count > 45);
}

static const char *data_of(const hm_catalog *catalog, const char *section, const char *name)
{
    hm_catalog_entry entry = {.size = sizeof entry};
    for (int i = 0; hm_catalog_get(&entry, catalog, section, i) == HM_OK; i++)
        if (strcmp(entry.name, name) == 0)
            return entry.json;
    return "";
}

static void a_scenarios_catalogue_has_its_mods_and_outlives_it(void **fixture)
{
    hm_scenario *scenario = NULL;
    hm_catalog *catalog = NULL;
    (void)fixture;
    assert_int_equal(hm_scenario_parse(&scenario, MODDED, strlen(MODDED), NULL, NULL), HM_OK);
    assert_int_equal(hm_scenario_catalog(&catalog, scenario), HM_OK);
    hm_scenario_free(scenario);
    assert_int_equal(hm_catalog_count(catalog, "types"), 7 + 1);
    assert_non_null(strstr(data_of(catalog, "types", "cavalry"), "\"move\":5"));
    assert_non_null(strstr(data_of(catalog, "house-rules", "Mud"), "\"add\":-1"));
    assert_string_equal(data_of(catalog, "options", "canister"), "true");
    hm_catalog_free(catalog);
    assert_int_equal(hm_scenario_catalog(&catalog, NULL), HM_ERROR_ARGUMENT);
    assert_null(catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(house_rules_are_told_one_by_one_and_play_agrees),
        GAME_TEST(without_a_board_a_square_is_four_inches),
        GAME_TEST(worn_veterans_in_a_town),
        GAME_TEST(an_operational_card_leaves_out_what_depends_on_the_target),
        GAME_TEST(formation_and_ratings_change_a_crossfire_card),
        GAME_TEST(a_raid_shows_only_the_cards_that_the_view_knows),
        GAME_TEST(a_keyword_with_no_name_is_put_in_plain_words),
        GAME_TEST(every_bundled_type_terrain_and_quality_has_a_name),
        GAME_TEST(a_scenarios_catalogue_has_its_mods_and_outlives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
