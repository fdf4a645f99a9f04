/* Terrain that the players lay or that overlaps, what a host is shown, and unsound positions. */
#include "boardless/table.h"
#include "rules/pieces/state.h"
#include "support/tamper.h"

#include <string.h>

#define FAR_FOE PIECE(foe, infantry, 22, 22)
#define assert_asked(g, text) assert_string_equal(prompt_of(g).message.key, text)

/* Blue lays woods at (12, 8), and Red at (4, 16). */
static game *with_laid_woods(void **fixture)
{
    game *g =
        begin(fixture,
              "{format: 1, rules: boardless, first: Blue, allotment: {woods: 1}, sides: ["
              "{name: Blue, headquarters: [2, 2], units: [" PIECE(horse, cavalry, 12, 4)
                  PIECE(foot, infantry, 8, 8) "]},"
                                              "{name: Red, headquarters: [22, 22], units: [" PIECE(
                                                  foe, infantry, 15.5, 8) "]}]}");
    play(g, "terrain woods 12 8; terrain woods 4 16");
    roll_ones(g);
    return g;
}

static void laid_woods_bar_cavalry_and_block_fire_as_a_scenarios_do(void **fixture)
{
    game *g = with_laid_woods(fixture);
    assert_refused(g, "move horse 12 11", "boardless.barred");
    play(g, "move horse 15.5 5; end");
    assert_refused(g, "attack foot foe", "boardless.terrain-between");
}

static void laid_terrain_and_headquarters_are_shown_to_the_host(void **fixture)
{
    static const struct {
        const char *type;
        int x, y;
    } wanted[] = {
        {"woods", 12, 8}, {"woods", 4, 16}, {"headquarters", 2, 2}, {"headquarters", 22, 22}};
    game *g = with_laid_woods(fixture);
    hm_feature feature = {0};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(hm_feature_get(&feature, g->state, i), HM_OK);
        assert_string_equal(feature.type, wanted[i].type);
        assert_int_equal(feature.at.x, inches(wanted[i].x));
        assert_int_equal(feature.at.y, inches(wanted[i].y));
    }
    assert_int_not_equal(hm_feature_get(&feature, g->state, 4), HM_OK);
}

static void a_piece_is_a_disc_an_inch_across(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 8, 8), FAR_FOE, "");
    hm_point points[128];
    int count = hm_outline(points, 128, g->state, HM_OBJECT_UNIT, 0);
    assert_in_range(count, 8, 128);
    for (int i = 0; i < count; i++) {
        int64_t x = points[i].x - inches(8), y = points[i].y - inches(8);
        assert_in_range(x * x + y * y, inches(0.49) * inches(0.49), inches(0.51) * inches(0.51));
    }
}

/* The river runs east and then north, so a bridge on its second reach lies east and west. */
static void a_bridge_spans_the_reach_that_it_stands_on(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 9, 16) PIECE(b, cavalry, 9, 20), FAR_FOE,
                       "terrain: [{type: river, line: [[0, 8], [12, 8], [12, 24]], width: 2},"
                       " {type: bridge, at: [12, 16]}]");
    assert_legal(g, "move a 15 16");
    assert_refused(g, "move b 15 20", "boardless.barred");
}

static void a_stream_that_joins_a_river_is_no_ford(void **fixture)
{
    assert_problem(fixture, "boardless.barred", TABLE, "null", PIECE(a, infantry, 12, 12), "null",
                   FAR_FOE,
                   "terrain: [{type: stream, line: [[12, 0], [12, 12]], width: 2},"
                   " {type: river, line: [[0, 12], [24, 12]], width: 2}]");
}

/* The stream runs from y = 10 under a bridge that begins at y = 10.5. */
static void a_piece_that_wades_in_stops_short_of_a_bridge(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 12, 8), FAR_FOE,
                       "terrain: [{type: stream, line: [[0, 12], [24, 12]], width: 4},"
                       " {type: bridge, polygon: [[10, 10.5], [14, 10.5], [14, 15], [10, 15]]}]");
    assert_legal(g, "move a 12 10.4");
    assert_refused(g, "move a 12 10.9", "boardless.must-stop");
}

/* The foe's way north passes 1.5 inches from `holder`, and ends beyond the headquarters that it
 * holds.
 */
static void a_headquarters_with_an_attacker_in_it_cuts_off_a_retreat(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 21, 9) PIECE(holder, cavalry, 22.5, 22),
                       PIECE(foe, infantry, 21, 15.9) PIECE(other, infantry, 4, 20), "");
    play(g, "end; attack a foe; roll 5");
    assert_gone(g, "foe");
    g = on_table(fixture, PIECE(a, infantry, 21, 9), PIECE(foe, infantry, 21, 15.9), "");
    play(g, "end; attack a foe; roll 5");
    assert_stands(g, "foe", 21, 23.9);
}

static void each_step_of_a_game_has_its_question(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: boardless, first: Blue, allotment: {woods: 1},"
                             " options: {withdrawal: true}, sides: ["
                             "{name: Blue, units: [{id: gun, type: artillery}]},"
                             "{name: Red, units: [{id: foe, type: infantry}]}]}");
    assert_asked(g, "checkerboard.ask-terrain");
    play(g, "terrain woods 4 8; terrain woods 4 16");
    assert_asked(g, "checkerboard.ask-headquarters");
    play(g, "headquarters 12 2; headquarters 12 22");
    assert_asked(g, "checkerboard.ask-deploy");
    play(g, "place gun 18 4; place foe 18 20");
    roll_ones(g);
    assert_asked(g, "boardless.ask-move");
    assert_refused(g, "place gun 16 4", "checkerboard.wrong-phase");
    play(g, "end");
    assert_asked(g, "checkerboard.ask-attack");
    play(g, "end");
    assert_asked(g, "checkerboard.ask-withdraw");
    assert_int_equal(count_listed(g, "withdraw"), 1);
    play(g, "withdraw");
    assert_int_equal(hm_to_act(g->state), HM_NOBODY);
}

static void a_position_that_contradicts_itself_is_unsound(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 8), PIECE(foe, infantry, 12, 14), "");
    assert_contradiction(g, "units.side", 0, 1, "side");
    assert_contradiction(g, "units.type", 0, HM_NONE, "type");
    assert_contradiction(g, "sides.out", 1, true, "side");
    assert_contradiction(g, "sides.points", 0, 5, "points");
    assert_contradiction(g, "sides.besieged", 1, true, "besieged");
    assert_contradiction(g, "turn.active", 0, HM_NOBODY, "active");
    assert_contradiction(g, "turn.first", 0, HM_NOBODY, "first");
    assert_contradiction(g, "step.turn", 0, 0, "turn");
    assert_contradiction(g, "headquarters.x", 0, inches(1), "headquarters");
    play(g, "end; attack a foe");
    assert_contradiction(g, "turn.moves-left", 0, 1, "moves-left");
    assert_contradiction(g, "attack.attacker", 0, HM_NONE, "attacker");
    assert_contradiction(g, "attack.target", 0, 0, "target");
}

static void an_attacks_dice_and_bonus_are_told_before_the_roll(void **fixture)
{
    game *g = on_table(fixture, OF_QUALITY(guard, a, 12, 8), PIECE(foe, infantry, 12, 14), "");
    play(g, "end; attack a foe");
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 2); /* one die, and +1 for a guard */
}

static void laid_terrain_is_dry_and_on_the_table_and_the_rest_is_blank(void **fixture)
{
    game *g = with_laid_woods(fixture);
    const int river = hm_word_find(g->scenario->words[HM_WORDS_TERRAIN], "river");
    assert_contradiction(g, "terrain.x", 0, inches(24) + 1, "terrain");
    assert_contradiction(g, "terrain.y", 1, inches(24) + 1, "terrain");
    assert_contradiction(g, "terrain.terrain", 1, river, "terrain");
    g = begin(fixture, "{format: 1, rules: boardless, allotment: {woods: 1}, sides: ["
                       "{name: Blue, units: [{type: infantry}]}, {units: [{type: infantry}]}]}");
    assert_contradiction(g, "terrain.x", 0, 1, "terrain");
    assert_contradiction(g, "terrain.terrain", 1, 0, "terrain");
    assert_contradiction(g, "sides.terrain-left", 0, 2, "terrain-left");
}

static void dice_belong_to_their_own_phase_and_side(void **fixture)
{
    game *g = begin(fixture, TABLE, "null", PIECE(a, cavalry, 12, 8), "null",
                    PIECE(foe, infantry, 12, 11), "");
    const int foe = hm_unit_find(g->scenario, "foe");
    assert_contradiction(g, "turn.moves-left", 0, INT8_MAX - (4 * 6) + 1, "moves-left");
    roll_ones(g);
    assert_contradiction(g, "attack.attacker", 0, 0, "dice");
    assert_contradiction(g, "attack.target", 0, foe, "dice");
    assert_contradiction(g, "attack.kill", 0, true, "dice");
    assert_contradiction(g, "attack.retreat", 0, true, "dice");
    assert_contradiction(g, "step.to-act", 0, 1, "to-act");
    play(g, "end; attack a foe; roll 6");
    assert_contradiction(g, "attack.retreat", 0, true, "retreat");
    assert_contradiction(g, "attack.attacker", 0, foe, "attacker");
    assert_contradiction(g, "attack.target", 0, HM_NONE, "target");
    assert_contradiction(g, "move-roll.dice", 0, 1, "moves-left");
    assert_contradiction(g, "step.phase", 0, PHASE_MOVE, "attacker");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(laid_woods_bar_cavalry_and_block_fire_as_a_scenarios_do),
        GAME_TEST(laid_terrain_and_headquarters_are_shown_to_the_host),
        GAME_TEST(a_piece_is_a_disc_an_inch_across),
        GAME_TEST(a_bridge_spans_the_reach_that_it_stands_on),
        GAME_TEST(a_stream_that_joins_a_river_is_no_ford),
        GAME_TEST(a_piece_that_wades_in_stops_short_of_a_bridge),
        GAME_TEST(a_headquarters_with_an_attacker_in_it_cuts_off_a_retreat),
        GAME_TEST(each_step_of_a_game_has_its_question),
        GAME_TEST(a_position_that_contradicts_itself_is_unsound),
        GAME_TEST(an_attacks_dice_and_bonus_are_told_before_the_roll),
        GAME_TEST(laid_terrain_is_dry_and_on_the_table_and_the_rest_is_blank),
        GAME_TEST(dice_belong_to_their_own_phase_and_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
