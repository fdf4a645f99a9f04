/* Two properties, over random battles on both grids: sight is the same both ways, and turning or
 * mirroring a position does the same to its legal actions. */
#include "base/writer.h"
#include "operational/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIZE = 7,
    MIDDLE = 3,
    TILES = SIZE * SIZE,
    UNITS = 14,
    BATTLES = 12,
    STEPS = 250,
    MOST_ACTIONS = 256
};

/* A mirroring from east to west, or none, and then some clockwise steps about the middle tile. */
typedef struct symmetry {
    bool on_hexes, is_mirrored;
    int turns;
} symmetry;

static int facings(symmetry s)
{
    return s.on_hexes ? 6 : 4;
}

/* On hexes x counts along a row and y to the north-east, so that rows need no offset. */
static int skew(symmetry s, int row)
{
    return s.on_hexes ? (row / 2) - (MIDDLE / 2) : 0;
}

/* Only the hexagon around the middle hex turns into itself. */
static bool is_in_field(symmetry s, int tile)
{
    int y = (tile / SIZE) - MIDDLE, x = (tile % SIZE) - MIDDLE - skew(s, tile / SIZE);
    return !s.on_hexes || (abs(x) <= MIDDLE && abs(x + y) <= MIDDLE);
}

static int image_of_tile(symmetry s, int tile)
{
    int y = (tile / SIZE) - MIDDLE, x = (tile % SIZE) - MIDDLE - skew(s, tile / SIZE);
    if (s.is_mirrored)
        x = s.on_hexes ? -x - y : -x;
    for (int i = 0; i < s.turns; i++) {
        int old_x = x;
        x = s.on_hexes ? x + y : y;
        y = -old_x;
    }
    return ((y + MIDDLE) * SIZE) + x + MIDDLE + skew(s, y + MIDDLE);
}

static int32_t image_of_angle(symmetry s, int32_t angle)
{
    int32_t turned = s.turns * (HM_FULL_TURN / facings(s));
    return (HM_FULL_TURN + (s.is_mirrored ? -angle : angle) + turned) % HM_FULL_TURN;
}

static void put_unit(hm_writer *yaml, symmetry s, int unit, int tile, hm_rng *rng)
{
    static const char *const types[] = {"regular",  "regular",   "commander", "artillery",
                                        "dragoons", "irregular", "cavalry"};
    char text[160];
    int32_t angle = (int32_t)hm_rng_below(rng, facings(s)) * (HM_FULL_TURN / facings(s));
    int at = image_of_tile(s, tile);
    (void)snprintf(text, sizeof text, "{id: unit%d, type: %s, at: %c%d, facing: %d},", unit,
                   types[unit % (UNITS / 2)], 'a' + (at % SIZE), 1 + (at / SIZE),
                   image_of_angle(s, angle) / HM_DEGREE);
    hm_put(yaml, text);
}

/* The same seed gives the same battle, seen through the symmetry. */
static game *random_battle(void **fixture, symmetry s, int seed)
{
    char map[SIZE][SIZE + 1] = {""}, armies[2][2048];
    hm_writer writers[] = {hm_writer_on(armies[0], sizeof armies[0]),
                           hm_writer_on(armies[1], sizeof armies[1])};
    bool is_taken[TILES] = {false};
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    for (int unit = 0; unit < UNITS;) {
        int tile = (int)hm_rng_below(&rng, TILES);
        if (is_in_field(s, tile) && !is_taken[tile]) {
            is_taken[tile] = true;
            put_unit(&writers[unit / (UNITS / 2)], s, unit, tile, &rng);
            unit++;
        }
    }
    for (int tile = 0; tile < TILES; tile++) {
        int at = is_in_field(s, tile) ? image_of_tile(s, tile) : tile;
        const char *choices = is_taken[tile] ? ".....^" : "...&^#";
        map[at / SIZE][at % SIZE] =
            (is_in_field(s, tile) ? choices : "~~~~~~")[hm_rng_below(&rng, 6)];
    }
    hm_writer_end(&writers[0]);
    hm_writer_end(&writers[1]);
    return begin(fixture,
                 "{format: 1, rules: operational, grid: %s, options: {melee-lock: %s},"
                 " map: ['%s', '%s', '%s', '%s', '%s', '%s', '%s'], data: {terrain: {"
                 "  lake: {symbol: '~', barred-to: [infantry, cavalry, artillery, command]}}},"
                 " sides: [{regiments: [[unit0, unit1]], units: [%s]},"
                 "         {regiments: [[unit7, unit8]], units: [%s]}]}",
                 s.on_hexes ? "hexes" : "squares", seed % 2 ? "true" : "false", map[6], map[5],
                 map[4], map[3], map[2], map[1], map[0], armies[0], armies[1]);
}

static hm_action image_of_action(symmetry s, const game *g, hm_action action)
{
    hm_verb verb = {0};
    assert_int_equal(hm_verb_get(&verb, g->scenario, action.verb), HM_OK);
    if (verb.roles[1] == HM_ROLE_PLACE)
        action.place = image_of_tile(s, action.place);
    if (verb.roles[1] == HM_ROLE_FACING)
        action.facing = image_of_angle(s, action.facing);
    return action;
}

static bool is_among(const hm_action *actions, int count, hm_action wanted)
{
    for (int i = 0; i < count; i++)
        if (memcmp(&actions[i], &wanted, sizeof wanted) == 0)
            return true;
    return false;
}

/* Gives how many steps were compared. */
static int play_side_by_side(game *original, game *image, symmetry s, hm_rng *rng)
{
    hm_action legal[MOST_ACTIONS], images[MOST_ACTIONS];
    int step = 0;
    for (; step < STEPS && hm_to_act(original->state) != HM_NOBODY; step++) {
        int count = hm_legal(legal, MOST_ACTIONS, original->state);
        assert_in_range(count, 1, MOST_ACTIONS);
        assert_int_equal(hm_legal(images, MOST_ACTIONS, image->state), count);
        for (int i = 0; i < count; i++)
            assert_true(is_among(images, count, image_of_action(s, original, legal[i])));
        hm_action chosen = legal[hm_rng_below(rng, count)];
        hm_action its_image = image_of_action(s, original, chosen);
        assert_int_equal(hm_apply(original->state, original->state, &chosen, NULL, NULL), HM_OK);
        assert_int_equal(hm_apply(image->state, image->state, &its_image, NULL, NULL), HM_OK);
    }
    assert_int_equal(hm_to_act(image->state), hm_to_act(original->state));
    return step;
}

static void turning_or_mirroring_a_position_does_the_same_to_its_legal_actions(void **fixture)
{
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int seed = 0; seed < 4 * BATTLES; seed++) {
        symmetry s = {.on_hexes = seed / 2 % 2, .is_mirrored = seed / 4 % 2};
        s.turns = seed / 8 % facings(s);
        game *original = random_battle(fixture, (symmetry){.on_hexes = s.on_hexes}, seed);
        game *image = random_battle(fixture, s, seed);
        assert_true(play_side_by_side(original, image, s, &rng) > STEPS / 10);
    }
}

static bool sees(const game *g, int unit, int other)
{
    hm_unit target = {0};
    hm_sight sight = {0};
    assert_int_equal(hm_unit_get(&target, g->state, other), HM_OK);
    assert_int_equal(hm_sight_get(&sight, g->state, unit, target.at.x, target.at.y), HM_OK);
    return sight.clear;
}

static void sight_is_the_same_both_ways(void **fixture)
{
    int clear = 0, blocked = 0;
    for (int seed = 0; seed < 4 * BATTLES; seed++) {
        game *g = random_battle(fixture, (symmetry){.on_hexes = seed % 2}, seed);
        for (int unit = 0; unit < UNITS; unit++)
            for (int other = 0; other < unit; other++) {
                assert_int_equal(sees(g, unit, other), sees(g, other, unit));
                clear += sees(g, unit, other);
                blocked += !sees(g, unit, other);
            }
    }
    assert_true(clear > BATTLES && blocked > BATTLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(turning_or_mirroring_a_position_does_the_same_to_its_legal_actions),
        GAME_TEST(sight_is_the_same_both_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
