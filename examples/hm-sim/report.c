/* Results for a reader, a script or a spreadsheet. In the table names come last on a line, so that
 * no script upsets the columns. */
#include "sim.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

hm_share share_of(uint64_t halves, uint64_t games)
{
    hm_share share = {.size = sizeof share};
    hm_share_get(&share, halves, games);
    return share;
}

PRINTF_LIKE(3, 4) static void print_share(uint64_t count, uint64_t games, const char *format, ...)
{
    hm_share s = share_of(2 * count, games);
    va_list values;
    printf("%9" PRIu64 " %6.1f%%  %5.1f to %5.1f%%  ", count, 100 * s.mean, 100 * s.low,
           100 * s.high);
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
}

static void print_table(const hm_tally *tally, const hm_tally_info *t)
{
    hm_tally_row row = {.size = sizeof row};
    double games = (double)t->games, turns = (double)t->turns / games;
    int index = 0;
    printf("\n%9s %7s  %15s\n", "games", "share", "95% interval");
    for (int i = 0; i < t->side_count; i++)
        print_share(t->wins[i], t->games, "won by %s%s as %s\n", t->players[i],
                    i == 0 && chosen.weights ? ", with the weights given," : "",
                    t->swap ? "each side in turn" : t->sides[i]);
    print_share(t->draws, t->games, "drawn\n");
    for (int i = 0; t->swap && i < t->side_count; i++)
        print_share(t->side_wins[i], t->games, "won by %s, whoever played it\n", t->sides[i]);
    if (t->draws < t->games)
        print_share(t->first_mover_wins, t->games - t->draws,
                    "of the wins went to the first to move\n");
    putchar('\n');
    for (; hm_tally_get(&row, tally, index) == HM_OK && row.side == HM_NOBODY; index++)
        print_share(row.count, t->games, "ended by %s\n", row.name);

    printf("\n%9s %7s %7s  units, in an average game\n", "fielded", "lost", "share");
    for (; hm_tally_get(&row, tally, index) == HM_OK; index++)
        printf("%9.1f %7.1f %6.1f%%  %s: %s\n", (double)row.count / games, (double)row.lost / games,
               100 * share_of(2 * row.lost, row.count).mean, t->sides[row.side], row.name);
    printf("\nA game averaged %.1f turns (deviation %.1f, from %" PRIu64 " to %" PRIu64
           ") and %.0f decisions.\nDigest %016" PRIx64 "\n",
           turns, sqrt(fmax(0, (double)t->squared_turns / games - turns * turns)), t->shortest,
           t->longest, (double)t->decisions / games, t->digest);
}

void print_results(const hm_tally *tally)
{
    hm_tally_info t = {.size = sizeof t};
    require(hm_tally_describe(&t, tally));
    if (chosen.json)
        puts(TEXT_OF(hm_tally_json, tally));
    else
        printf("%s: %" PRIu64 " game%s, seed %" PRIu64 "\n", t.scenario, t.games,
               t.games == 1 ? "" : "s", t.seed);
    if (!chosen.json && t.games > 0)
        print_table(tally, &t);
}

/* A name comes from a stranger's file, and a spreadsheet would run one that starts as a formula. */
static void print_name(const char *name)
{
    char first = name[strspn(name, " ")];
    printf(",\"%s", first && strchr("=+-@\t\r", first) ? "'" : "");
    for (; *name; name++)
        printf("%s%c", *name == '"' ? "\"" : "", *name);
    putchar('"');
}

void print_csv_header(const hm_match *model)
{
    printf("game,seed,winner,winning_player,first_mover,ending,turns,decisions,hash");
    for (int side = 1; actor_name(hm_match_state(model), side - 1)[0]; side++)
        printf(",side_%d,player_%d,lost_%d", side, side, side);
    putchar('\n');
}

void print_csv_row(const hm_match *game, uint64_t number)
{
    const hm_state *end = hm_match_state(game);
    hm_match_info info = describe_match(game);
    hm_result result = {.size = sizeof result};
    hm_unit unit = {.size = sizeof unit};
    require(hm_result_get(&result, end));
    printf("%" PRIu64 ",%" PRIu64, number, chosen.seed);
    print_name(actor_name(end, result.winner));
    print_name(result.winner == HM_NOBODY ? "" : info.players[info.seats[result.winner]]);
    print_name(actor_name(end, info.first_mover));
    printf(",%s,%d,%" PRIu64 ",0x%016" PRIx64, result.reason.key, (int)hm_turn(end), info.decisions,
           hm_state_hash(end));
    for (int side = 0; actor_name(end, side)[0]; side++) {
        int lost = 0;
        for (int id = 0; hm_unit_get(&unit, end, id) == HM_OK; id++)
            lost += unit.side == side && unit.status == HM_UNIT_LOST;
        print_name(actor_name(end, side));
        print_name(info.players[info.seats[side]]);
        printf(",%d", lost);
    }
    putchar('\n');
    flush_output();
}
