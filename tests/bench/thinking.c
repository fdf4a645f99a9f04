/* How long the default search takes over a decision, in games against greedy with seats swapped.
 *
 *     bench_thinking GAMES SCENARIO... */
#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct tally {
    long decisions;
    clock_t total, longest;
} tally;

static hm_status play(tally *t, hm_state *state, hm_bot *search, hm_bot *greedy, int game)
{
    hm_status status = HM_OK;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, (uint64_t)game);
    for (int32_t actor; status == HM_OK && (actor = hm_to_act(state)) != HM_NOBODY;) {
        clock_t start = clock();
        if (hm_roll(&action, state, &rng) != HM_OK)
            hm_bot_choose(&action, actor == game % 2 ? search : greedy, state, &rng);
        if (actor == game % 2) {
            clock_t taken = clock() - start;
            t->decisions++;
            t->total += taken;
            t->longest = taken > t->longest ? taken : t->longest;
        }
        status = hm_apply(state, state, &action, NULL, NULL);
    }
    return status;
}

static int time_scenario(const char *name, long games)
{
    const double tick = 1000.0 / CLOCKS_PER_SEC;
    tally t = {0};
    hm_scenario *scenario = NULL;
    hm_bot *search = NULL, *greedy = NULL;
    int failed = hm_scenario_load(&scenario, name, NULL, NULL) ||
                 hm_bot_new(&search, scenario, "search", NULL) ||
                 hm_bot_new(&greedy, scenario, "greedy", NULL);
    for (int game = 0; !failed && game < games; game++) {
        hm_state *state = NULL;
        failed = hm_state_new(&state, scenario) || play(&t, state, search, greedy, game);
        hm_state_free(state);
    }
    if (failed || t.decisions == 0)
        fprintf(stderr, "%s could not be played\n", name);
    else
        printf("search in %s: %.1f ms a decision, and %.0f ms at most\n", name,
               (double)t.total * tick / (double)t.decisions, (double)t.longest * tick);
    hm_bot_free(greedy);
    hm_bot_free(search);
    hm_scenario_free(scenario);
    return failed;
}

int main(int argc, char **argv)
{
    int failed = 0;
    for (int i = 2; i < argc; i++)
        failed |= time_scenario(argv[i], strtol(argv[1], NULL, 10));
    return failed;
}
