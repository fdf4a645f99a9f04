/* A tally as JSON. match/merge.c reads it back. */
#include "base/sized.h"
#include "render/json/json.h"

#include <horsemusket/tally.h>

/* To four decimals, as printf rounds: by the exact value, and a tie to the even digit. The value is
 * taken in units of 2^-41 of the last decimal, the lowest bit standing for whatever is left. */
static void write_fraction(hm_json *json, const char *key, double fraction)
{
    uint64_t high = (uint64_t)(fraction * 0x1p40);
    double low = (fraction * 0x1p40 - (double)high) * 10000;
    uint64_t fine = (high * 10000 + (uint64_t)low) * 2 + (low > (double)(uint64_t)low);
    uint64_t rounded = (fine + (UINT64_C(1) << 40) - 1 + (fine >> 41 & 1)) >> 41;
    hm_json_number(json, key, (int64_t)(rounded / 10000));
    hm_put_char(&json->writer, '.');
    for (uint64_t place = 1000; place > 0; place /= 10)
        hm_put_unsigned(&json->writer, rounded / place % 10);
}

static void write_share(hm_json *json, const char *key, uint64_t count, uint64_t games)
{
    hm_share share = {.size = sizeof share};
    hm_share_get(&share, 2 * count, games);
    hm_json_open(json, key, '{');
    write_fraction(json, "share", share.mean);
    write_fraction(json, "low", share.low);
    write_fraction(json, "high", share.high);
    hm_json_close(json, '}');
}

/* The keys are those of the names, of their wins, and of their shares. */
static void write_wins(hm_json *json, const char *const keys[3], const char *const *names,
                       const uint64_t *wins, const hm_tally_info *t)
{
    for (int list = 0; list < 3; list++) {
        hm_json_open(json, keys[list], '[');
        for (int i = 0; i < t->side_count; i++)
            if (list == 0)
                hm_json_string(json, NULL, names[i]);
            else if (list == 1)
                hm_json_count(json, NULL, wins[i]);
            else
                write_share(json, NULL, wins[i], t->games);
        hm_json_close(json, ']');
    }
}

static void write_rows(hm_json *json, const hm_tally *tally)
{
    hm_tally_row row = {.size = sizeof row};
    int index = 0;
    hm_json_open(json, "endings", '{');
    for (; hm_tally_get(&row, tally, index) == HM_OK && row.side == HM_NOBODY; index++)
        hm_json_count(json, row.name, row.count);
    hm_json_close(json, '}');
    hm_json_open(json, "losses", '[');
    for (; hm_tally_get(&row, tally, index) == HM_OK; index++) {
        hm_json_open(json, NULL, '{');
        hm_json_number(json, "side", row.side);
        hm_json_string(json, "type", row.name);
        hm_json_count(json, "fielded", row.count);
        hm_json_count(json, "lost", row.lost);
        hm_json_close(json, '}');
    }
    hm_json_close(json, ']');
}

int32_t hm_tally_json(char *buffer, int32_t capacity, const hm_tally *tally)
{
    static const char *const by_player[] = {"players", "wins", "win_shares"};
    static const char *const by_side[] = {"sides", "side_wins", "side_win_shares"};
    hm_tally_info t = {.size = sizeof t};
    if (!hm_is_buffer(buffer, capacity) || hm_tally_describe(&t, tally) != HM_OK)
        return HM_ERROR_ARGUMENT;
    hm_json json = {.writer = hm_writer_on(buffer, capacity)};
    hm_json_open(&json, NULL, '{');
    hm_json_string(&json, "scenario", t.scenario);
    hm_json_count(&json, "games", t.games);
    hm_json_count(&json, "planned", t.planned);
    write_wins(&json, by_player, t.players, t.wins, &t);
    hm_json_count(&json, "draws", t.draws);
    write_wins(&json, by_side, t.sides, t.side_wins, &t);
    hm_json_count(&json, "first_mover_wins", t.first_mover_wins);
    write_share(&json, "first_mover_share", t.first_mover_wins, t.games - t.draws);
    hm_json_count(&json, "decisions", t.decisions);
    hm_json_count(&json, "turns", t.turns);
    hm_json_count(&json, "squared_turns", t.squared_turns);
    hm_json_count(&json, "shortest", t.shortest);
    hm_json_count(&json, "longest", t.longest);
    write_rows(&json, tally);
    if (t.shard > 0) {
        hm_json_number(&json, "shard", t.shard);
        hm_json_number(&json, "shards", t.shards);
    }
    hm_json_raw(&json, "swap", t.swap ? "true" : "false");
    hm_json_raw(&json, "seed", "\""); /* a string, since a reader may hold fewer than 64 bits */
    hm_put_unsigned(&json.writer, t.seed);
    hm_put_char(&json.writer, '"');
    hm_json_hex(&json, "fingerprint", "", t.fingerprint, 16);
    hm_json_hex(&json, "digest", "", t.digest, 16);
    hm_json_close(&json, '}');
    return hm_writer_end(&json.writer);
}
