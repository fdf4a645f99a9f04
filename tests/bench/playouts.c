/* Random playouts, for callgrind to count.
 *
 *     bench_playouts draw|list SCENARIO DECISIONS [OVERRIDES]
 *
 * `draw` calls hm_play_out(); `list` lists the legal actions, picks one and applies it. Each plays
 * whole games until at least that many decisions are made, and prints the decisions, the actions
 * listed for them, the games, and the allocations made while playing. */
#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct tally {
    long decisions, listed, games, allocations;
} tally;

static void *allocate(void *count, uint64_t bytes)
{
    ++*(long *)count;
    return malloc((size_t)bytes);
}

static void release(void *count, void *block)
{
    (void)count;
    free(block);
}

static hm_status play_by_lists(tally *t, hm_state *state, hm_action *legal, int32_t limit,
                               hm_rng *rng)
{
    hm_status status = HM_OK;
    for (int32_t actor; status == HM_OK && (actor = hm_to_act(state)) != HM_NOBODY;) {
        uint32_t pick = 0;
        if (actor == HM_DICE) {
            hm_roll(legal, state, rng);
        } else {
            int32_t count = hm_legal(legal, limit, state);
            pick = hm_rng_below(rng, (uint32_t)count);
            t->decisions++;
            t->listed += count;
        }
        status = hm_apply(state, state, &legal[pick], NULL, NULL);
    }
    return status;
}

/* With no room for a list, it draws. */
static hm_status play_out(tally *t, hm_state *state, hm_action *legal, int32_t limit, hm_rng *rng)
{
    uint64_t decisions = 0;
    hm_status status = limit > 0 ? play_by_lists(t, state, legal, limit, rng)
                                 : hm_play_out(&decisions, state, rng);
    t->decisions += (long)decisions;
    t->games++;
    return status;
}

int main(int argc, char **argv)
{
    tally t = {0};
    hm_allocator allocator = {0, allocate, release, &t.allocations};
    hm_load_options options = {.allocator = &allocator, .overrides = argc > 4 ? argv[4] : NULL};
    hm_scenario *scenario = NULL;
    hm_scenario_info info = {0};
    hm_state *opening = NULL, *state = NULL;
    hm_error error = {0};
    char text[1024] = "usage: bench_playouts draw|list SCENARIO DECISIONS [OVERRIDES]";
    const int lists = argc > 3 && strcmp(argv[1], "list") == 0;
    const int draws = argc > 3 && strcmp(argv[1], "draw") == 0;
    if (!(lists || draws) || hm_scenario_load(&scenario, argv[2], &options, &error) != HM_OK) {
        if (error.status != HM_OK)
            hm_error_text(text, sizeof text, &error);
        fprintf(stderr, "%s\n", text);
        return 1;
    }
    hm_scenario_describe(&info, scenario);
    hm_action *legal = malloc((size_t)info.legal_limit * sizeof *legal);
    int failed = !legal || hm_state_new(&opening, scenario) || hm_state_new(&state, scenario);

    /* Through a pointer, so that the function keeps the name by which callgrind finds it. */
    hm_status (*volatile measured)(tally *, hm_state *, hm_action *, int32_t, hm_rng *) = play_out;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    t.allocations = 0;
    for (long wanted = strtol(argv[3], NULL, 10); !failed && t.decisions < wanted;)
        failed = hm_state_copy(state, opening) ||
                 measured(&t, state, legal, lists ? info.legal_limit : 0, &rng);
    printf("%ld %ld %ld %ld\n", t.decisions, t.listed, t.games, t.allocations);
    free(legal);
    hm_state_free(state);
    hm_state_free(opening);
    hm_scenario_free(scenario);
    return failed;
}
