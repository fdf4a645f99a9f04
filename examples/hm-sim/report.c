/* A batch's results, for a reader and for a script. */
#include "batch.h"

#include <horsemusket/render.h>

#include <inttypes.h>
#include <stdio.h>

static void print_share(uint64_t count, const tally *total)
{
    printf("%10" PRIu64 " %6.1f%%  ", count, 100.0 * (double)count / (double)total->games);
}

void print_table(const batch *b, const tally *total)
{
    hm_scenario_info info = {.size = sizeof info};
    hm_side side = {.size = sizeof side};
    hm_state *state = NULL;
    require(hm_scenario_describe(&info, b->scenario));
    require(hm_state_new(&state, b->scenario));
    printf("%s: %" PRIu64 " game%s, seed %" PRIu64 "\n", info.name, total->games,
           total->games == 1 ? "" : "s", b->seed);
    for (int i = 0; i < b->players.count; i++) {
        require(hm_side_get(&side, state, i));
        print_share(total->wins[i], total);
        printf("won by %s as %s\n", text_string(&b->players.names[i]),
               b->swap ? "each side in turn" : side.name);
    }
    print_share(total->draws, total);
    printf("drawn\nA game averaged %.1f turns and %.0f decisions. Digest %016" PRIx64 "\n",
           (double)total->turns / (double)total->games,
           (double)total->decisions / (double)total->games, total->digest);
    hm_state_free(state);
}

void print_json(const batch *b, const tally *total)
{
    text names = {0}, wins = {0};
    for (int i = 0; i < b->players.count; i++) {
        text_add(&names, "%s", i > 0 ? "," : "");
        TEXT_WRITE(&names, hm_string_json, text_string(&b->players.names[i]));
        text_add(&wins, "%s%" PRIu64, i > 0 ? "," : "", total->wins[i]);
    }
    printf("{\"games\":%" PRIu64 ",\"players\":[%s],\"wins\":[%s],\"draws\":%" PRIu64
           ",\"decisions\":%" PRIu64 ",\"turns\":%" PRIu64 ",\"seed\":\"%" PRIu64
           "\",\"digest\":\"%016" PRIx64 "\"}\n",
           total->games, text_string(&names), text_string(&wins), total->draws, total->decisions,
           total->turns, b->seed, total->digest);
    text_free(&names);
    text_free(&wins);
}
