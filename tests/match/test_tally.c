/* Tallies count what matches came to, and their parts add up to the whole. */
#include "support/game.h"

#include <stdio.h>
#include <string.h>

/* Blue takes the headquarters by its first move. */
#define WALKOVER                                                                                   \
    "{format: 1, rules: checkerboard, name: Walkover, first: Blue, terrain: {}, sides: ["          \
    "{name: Blue, edge: south, headquarters: d1, units: [{id: foot, type: infantry, at: d7}]},"    \
    "{name: Red, edge: north, headquarters: d8, units: [{id: horse, type: cavalry, at: h3}]}]}"

static char json[4096], other[4096];

static hm_tally *tally_of(const game *g, hm_tally_options batch, const char *players)
{
    hm_tally *tally = NULL;
    for (uint64_t number = batch.shard ? batch.shard : 1; number <= batch.games;
         number += batch.shards ? batch.shards : 1) {
        hm_match *match = NULL;
        hm_match_options options = {.players = players, .seed = number, .rotation = number - 1};
        assert_int_equal(hm_match_new(&match, g->scenario, &options, NULL), HM_OK);
        if (!tally)
            assert_int_equal(hm_tally_new(&tally, match, &batch), HM_OK);
        assert_int_equal(hm_tally_add(tally, match, number), HM_ERROR_ARGUMENT);
        assert_int_equal(hm_match_run(match, NULL), HM_OK);
        assert_int_equal(hm_tally_add(tally, match, number), HM_OK);
        hm_match_free(match);
    }
    return tally;
}

static void wins_go_to_the_player_in_the_winning_seat(void **fixture)
{
    hm_tally *tally =
        tally_of(begin(fixture, WALKOVER), (hm_tally_options){.games = 3}, "greedy,search:9");
    hm_tally_info t = {.size = sizeof t};
    hm_tally_row row = {.size = sizeof row};
    assert_int_equal(hm_tally_describe(&t, tally), HM_OK);
    assert_string_equal(t.scenario, "Walkover");
    assert_true(t.games == 3 && t.draws == 0 && t.first_mover_wins == 3);
    assert_true(t.side_wins[0] == 3 && t.wins[0] == 2 && t.wins[1] == 1);
    assert_int_equal(hm_tally_get(&row, tally, 0), HM_OK);
    assert_true(row.side == HM_NOBODY && row.count == 3);
    assert_int_equal(hm_tally_get(&row, tally, 2), HM_OK);
    assert_string_equal(row.name, "cavalry");
    assert_true(row.side == 1 && row.count == 3 && row.lost == 0);
    assert_int_equal(hm_tally_get(&row, tally, 3), HM_ERROR_ARGUMENT);
    hm_tally_free(tally);
}

static hm_status merge(hm_tally **whole, game *g, hm_tally_options batch)
{
    hm_tally *part = tally_of(g, batch, "random");
    int32_t length = hm_tally_json(json, sizeof json, part);
    hm_tally_free(part);
    return hm_tally_merge(whole, json, length, &g->error);
}

static void parts_merge_to_the_whole_and_strangers_are_refused(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/basic");
    hm_tally *merged = NULL, *whole = tally_of(g, (hm_tally_options){.games = 5}, "random");
    hm_tally_info t = {.size = sizeof t};
    assert_int_equal(merge(&merged, g, (hm_tally_options){.games = 5, .shard = 2, .shards = 2}),
                     HM_OK);
    hm_tally_describe(&t, merged);
    assert_int_equal(t.missing, 1);
    merge(&merged, g, (hm_tally_options){.games = 5, .shard = 2, .shards = 2});
    assert_string_equal(g->error.message.key, "tally.shard-twice");
    merge(&merged, g, (hm_tally_options){.seed = 1, .games = 5, .shard = 1, .shards = 2});
    assert_string_equal(g->error.message.key, "tally.other-choice");
    hm_tally_merge(&merged, json, 100, &g->error);
    assert_string_equal(g->error.message.key, "tally.not-json");
    assert_int_equal(merge(&merged, g, (hm_tally_options){.games = 5, .shard = 1, .shards = 2}),
                     HM_OK);
    hm_tally_describe(&t, merged);
    assert_int_equal(t.missing, 0);
    hm_tally_json(json, sizeof json, merged);
    hm_tally_json(other, sizeof other, whole);
    assert_string_equal(json, other);
    hm_tally_free(merged);
    hm_tally_free(whole);
}

/* Of 10 trials, 5 successes give 0.2366 to 0.7634, and none gives up to z^2 / (10 + z^2). */
static void a_share_has_wilsons_interval(void **fixture)
{
    hm_share s = {.size = sizeof s};
    (void)fixture;
    assert_int_equal(hm_share_get(&s, 10, 10), HM_OK);
    assert_float_equal(s.low, 0.2366, 0.0001);
    assert_float_equal(s.high, 0.7634, 0.0001);
    assert_int_equal(hm_share_get(&s, 0, 10), HM_OK);
    assert_float_equal(s.high, 0.2775, 0.0001);
    assert_int_equal(hm_share_get(&s, 21, 10), HM_ERROR_ARGUMENT);
}

/* Odd shares of 160 lie on a tie at four decimals, or as near to one as a double can. */
static void shares_are_rounded_as_printf_rounds(void **fixture)
{
    (void)fixture;
    for (int wins = 0; wins <= 160; wins++) {
        hm_tally *tally = NULL;
        int length = snprintf(
            json, sizeof json,
            "{scenario: a, games: 160, planned: 160, players: [a], sides: [a], wins: [%d], "
            "side_wins: [0], draws: %d, first_mover_wins: 0, decisions: 0, turns: 0, shortest: 0, "
            "longest: 0, squared_turns: 0, endings: {}, losses: [], shard: 1, shards: 1, seed: 0, "
            "swap: false, fingerprint: 0, digest: 0}",
            wins, 160 - wins);
        assert_int_equal(hm_tally_merge(&tally, json, length, NULL), HM_OK);
        hm_tally_json(json, sizeof json, tally);
        snprintf(other, sizeof other, "\"win_shares\":[{\"share\":%.4f,", (double)(wins / 160.0));
        assert_non_null(strstr(json, other));
        hm_tally_free(tally);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(wins_go_to_the_player_in_the_winning_seat),
        GAME_TEST(parts_merge_to_the_whole_and_strangers_are_refused),
        GAME_TEST(a_share_has_wilsons_interval),
        GAME_TEST(shares_are_rounded_as_printf_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
