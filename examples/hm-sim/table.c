/* Results for a reader. Names come last on a line, so that no script upsets the columns. */
#include "results.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void print_share(uint64_t count, uint64_t games)
{
    share s = share_of((double)count, games);
    printf("%9" PRIu64 " %6.1f%%  %5.1f to %5.1f%%  ", count, 100 * s.mean, 100 * s.low,
           100 * s.high);
}

static void print_wins(const results *r)
{
    printf("\n%9s %7s  %15s\n", "games", "share", "95% interval");
    for (int i = 0; i < r->players.count; i++) {
        print_share(r->wins[i], r->games);
        printf("won by %s as %s\n", text_string(&r->players.names[i]),
               r->swap ? "each side in turn" : text_string(&r->sides.names[i]));
    }
    print_share(r->draws, r->games);
    printf("drawn\n");
    for (int i = 0; r->swap && i < r->sides.count; i++) {
        print_share(r->side_wins[i], r->games);
        printf("won by %s, whoever played it\n", text_string(&r->sides.names[i]));
    }
    if (r->draws < r->games) {
        print_share(r->first_mover_wins, r->games - r->draws);
        printf("of the wins went to the first to move\n");
    }
    printf("\n");
    for (int i = 0; i < r->endings.count; i++) {
        print_share(r->endings.items[i].count, r->games);
        printf("ended by %s\n", text_string(&r->endings.items[i].name));
    }
}

static void print_losses(const results *r)
{
    printf("\n%9s %7s %7s  units, in an average game\n", "fielded", "lost", "share");
    for (int i = 0; i < r->losses.count; i++) {
        const heading *h = &r->losses.items[i];
        printf("%9.1f %7.1f %6.1f%%  %s: %s\n", (double)h->count / (double)r->games,
               (double)h->lost / (double)r->games, 100 * share_of((double)h->lost, h->count).mean,
               text_string(&r->sides.names[h->side]), text_string(&h->name));
    }
}

void print_table(const results *r)
{
    printf("%s: %" PRIu64 " game%s, seed %" PRIu64 "\n", text_string(&r->title), r->games,
           r->games == 1 ? "" : "s", r->seed);
    if (r->games == 0)
        return;
    double games = (double)r->games, turns = (double)r->turns / games;
    print_wins(r);
    print_losses(r);
    printf("\nA game averaged %.1f turns (deviation %.1f, from %" PRIu64 " to %" PRIu64
           ") and %.0f decisions.\nDigest %016" PRIx64 "\n",
           turns, sqrt(fmax(0, (double)r->squared_turns / games - turns * turns)), r->shortest,
           r->longest, (double)r->decisions / games, r->digest);
}
