/* The table, and questions about space. */
#include "client.h"

#include <stdlib.h>

static void describe_foot(const hm_state *state)
{
    const hm_scenario *scenario = hm_state_scenario(state);
    const int32_t foot = hm_unit_find(scenario, "foot");
    SIZED(hm_unit, unit);
    SIZED(hm_place, place);
    assert_ok(hm_unit_get(&unit, state, foot));
    assert_string_equal(unit.name, "foot");
    assert_string_equal(unit.type, "infantry");
    assert_true(unit.symbol[0] && !unit.meta[0] && !unit.type_meta[0]);
    assert_true(unit.status == HM_UNIT_IN_PLAY && unit.side == 0 && unit.arm == HM_ARM_INFANTRY);
    assert_int_equal(unit.facing, HM_NONE);
    assert_ok(hm_place_get(&place, state, unit.place));
    assert_string_equal(place.name, "d4");
    assert_true(place.column == 3 && place.row == 3 && !place.meta[0]);
    assert_memory_equal(&place.at, &unit.at, sizeof unit.at);
    assert_int_equal(hm_outline(points, MOST_POINTS, state, HM_OBJECT_UNIT, foot), 4);

    SIZED(hm_attribute, attribute);
    assert_ok(hm_attribute_get(&attribute, state, HM_OBJECT_UNIT, foot,
                               hm_attribute_count(state, HM_OBJECT_UNIT, foot) - 1));
    assert_ok(hm_attribute_find(&attribute, state, HM_OBJECT_UNIT, foot, "quality"));
    assert_true(attribute.type == HM_VALUE_WORD && !attribute.notable);
    assert_string_equal(attribute.name, "quality");
    assert_string_equal(attribute.text, "regular");
}

void describes_a_grid(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game(NULL, NULL);
    SIZED(hm_table, table);
    assert_ok(hm_table_get(&table, state));
    assert_true(table.layout == HM_TABLE_SQUARES && table.width == table.depth);
    assert_true(table.columns == 8 && table.rows == 8 && table.place_count == 64);
    assert_true(table.side_count == 2 && table.unit_count >= 4 && table.link_count == 0);

    SIZED(hm_side, side);
    assert_ok(hm_side_get(&side, state, 0));
    assert_string_equal(side.name, "Blue");
    assert_true(side.edge == 180 * HM_DEGREE && !side.nation[0] && !side.meta[0]);

    SIZED(hm_feature, feature);
    int32_t index = table.feature_count;
    do
        assert_ok(hm_feature_get(&feature, state, --index));
    while (strcmp(feature.type, "woods") != 0);
    assert_true(feature.form == HM_FEATURE_AREA && feature.side == HM_NOBODY && !feature.width);
    assert_int_equal(feature.place, hm_place_find(hm_state_scenario(state), "g5"));
    describe_foot(state);
    hm_state_free(state);
}

void describes_a_map(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game("raid/horse-soldiers", NULL);
    SIZED(hm_table, table);
    SIZED(hm_link, link);
    assert_ok(hm_table_get(&table, state));
    assert_int_equal(table.layout, HM_TABLE_MAP);
    assert_ok(hm_link_get(&link, state, table.link_count - 1));
    assert_true(link.type[0] && link.from != link.to);
    assert_in_range(link.to, 0, table.place_count - 1);
    hm_state_free(state);
}

/* The first legal action whose verb has a parameter of that role. False if there is none. */
static int find_action(hm_action *found, const hm_state *state, int32_t role)
{
    int32_t count = hm_legal(NULL, 0, state), matches = 0;
    hm_action *legal = calloc(count + 1, sizeof *legal);
    hm_legal(legal, count, state);
    for (int32_t i = 0; i < count && !matches; i++) {
        SIZED(hm_verb, verb);
        assert_ok(hm_verb_get(&verb, hm_state_scenario(state), legal[i].verb));
        for (int32_t r = 0; r < verb.role_count; r++)
            matches += verb.roles[r] == role;
        *found = legal[i];
    }
    free(legal);
    return matches > 0;
}

/* Plays until such an action is legal. */
static hm_action play_until(hm_state *state, int32_t role)
{
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    while (hm_turn(state) == 0 || !find_action(&action, state, role)) {
        action = choose(state, &rng);
        assert_ok(hm_apply(state, state, &action, NULL, NULL));
    }
    return action;
}

void measures_a_plane(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game("boardless/basic", NULL);
    hm_action wanted = play_until(state, HM_ROLE_POINT), nearest;
    SIZED(hm_table, table);
    assert_ok(hm_table_get(&table, state));
    assert_true(table.layout == HM_TABLE_PLANE && table.length_unit == HM_INCH);
    assert_string_equal(table.length_name, "in");
    assert_true(hm_reach_outline(points, MOST_POINTS, state, wanted.unit) >= 3);
    assert_true(hm_fire_outline(points, MOST_POINTS, state, wanted.unit) >= 0);

    SIZED(hm_unit, unit);
    SIZED(hm_sight, sight);
    assert_ok(hm_unit_get(&unit, state, wanted.unit));
    assert_ok(hm_sight_get(&sight, state, wanted.unit, unit.at.x + HM_MILLIMETRE, unit.at.y));
    assert_true(sight.clear == 1 && sight.object == HM_NONE && sight.index == HM_NONE);
    assert_memory_equal(&sight.from, &unit.at, sizeof unit.at);

    wanted.point = (hm_point){table.width - unit.at.x, table.depth - unit.at.y};
    assert_int_equal(hm_check(state, &wanted, NULL), HM_ERROR_ILLEGAL);
    assert_ok(hm_nearest(&nearest, state, &wanted, NULL));
    assert_ok(hm_check(state, &nearest, NULL));
    hm_state_free(state);
}

void offers_a_reaction_along_a_path(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game("crossfire/albuera", NULL);
    hm_action reaction = play_until(state, HM_ROLE_DISTANCE);
    int32_t stretch[2];
    assert_true(hm_path(points, MOST_POINTS, state) >= 1);
    assert_true(hm_path_stretches(stretch, 2, state, &reaction) >= 2);
    reaction.distance = stretch[1];
    assert_ok(hm_check(state, &reaction, NULL));
    hm_state_free(state);
}
