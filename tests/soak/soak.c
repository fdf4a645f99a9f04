/* Random games in bulk, with every invariant checked after every step.
 *
 *     soak RULES FIRST LAST
 *
 * A game's number gives both its scenario and its seed, so a run can be split into ranges, and a
 * game that fails can be played again alone. Every legal action is equally likely. */
#include "engine/state.h"

#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_SCENARIOS = 32,
    STEP_LIMIT = 100000, /* a game that gets this far is taken to be endless */
    PROGRESS_EVERY = 5000,
    SEED = 1815
};

typedef struct tally {
    long long games, steps, faults;
    long long longest, longest_game;
    double seconds;
} tally;

/* A scenario, with all that its games need. */
typedef struct table {
    char name[64];
    hm_state *opening, *state;
    hm_events *events;
    hm_action *legal;
    int32_t legal_limit;
    tally tally;
} table;

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static const char *text_of(const hm_error *error)
{
    static char text[1024];
    hm_error_text(text, sizeof text, error);
    return text;
}

/* Takes one step, and says what was wrong with it, or gives NULL. */
static const char *fault_in_step(table *t, hm_rng *rng, hm_error *error)
{
    int32_t count = hm_legal(t->legal, t->legal_limit, t->state);
    if (count <= 0)
        return "a dead end";
    if (count > t->legal_limit)
        return "more legal actions than the scenario's limit";
    const hm_action *action = &t->legal[hm_rng_below(rng, (uint32_t)count)];
    if (hm_apply(t->state, t->state, action, t->events, error) != HM_OK)
        return text_of(error);

    /* This is hm_state_verify() without its search for a dead end, which would list the actions
     * that the next step lists anyway. */
    if (hm_keeps_invariants(t->state, NULL))
        return NULL;
    hm_state_verify(t->state, error);
    return text_of(error);
}

static tally play(table *t, long long game)
{
    double start = cpu_seconds();
    const char *fault = NULL;
    long long steps = 0;
    hm_error error = {0};
    hm_rng rng;
    hm_rng_seed_stream(&rng, SEED, (uint64_t)game);
    hm_state_copy(t->state, t->opening);
    while (!fault && hm_to_act(t->state) != HM_NOBODY)
        fault = ++steps > STEP_LIMIT ? "an endless game" : fault_in_step(t, &rng, &error);
    if (fault)
        printf("FAULT in game %lld (%s), step %lld: %s\n", game, t->name, steps, fault);
    return (tally){1, steps, fault != NULL, steps, game, cpu_seconds() - start};
}

static void add(tally *sum, const tally *more)
{
    sum->games += more->games;
    sum->steps += more->steps;
    sum->faults += more->faults;
    sum->seconds += more->seconds;
    if (more->longest > sum->longest) {
        sum->longest = more->longest;
        sum->longest_game = more->longest_game;
    }
}

static void print_tally(const char *name, const tally *t)
{
    printf("%-34s %6lld games %10lld steps, longest %5lld (game %6lld), %lld faults, %7.1f s CPU\n",
           name, t->games, t->steps, t->longest, t->longest_game, t->faults, t->seconds);
    fflush(stdout);
}

static bool lay_table(table *t, const char *name)
{
    hm_scenario *scenario = NULL;
    hm_scenario_info info = {0};
    snprintf(t->name, sizeof t->name, "%s", name);
    bool is_laid = hm_scenario_load(&scenario, name, NULL, NULL) == HM_OK &&
                   hm_scenario_describe(&info, scenario) == HM_OK &&
                   hm_state_new(&t->opening, scenario) == HM_OK &&
                   hm_state_new(&t->state, scenario) == HM_OK &&
                   hm_events_new(&t->events, scenario) == HM_OK;
    hm_scenario_free(scenario);
    t->legal_limit = info.legal_limit;
    t->legal = is_laid ? malloc((size_t)t->legal_limit * sizeof *t->legal) : NULL;
    return t->legal != NULL;
}

static void clear_table(table *t)
{
    free(t->legal);
    hm_events_free(t->events);
    hm_state_free(t->state);
    hm_state_free(t->opening);
}

/* Returns how many bundled scenarios the rule set has, or 0 if any cannot be played. */
static int lay_tables(table *tables, const char *rules)
{
    int count = 0;
    size_t length = strlen(rules);
    for (int32_t i = 0; i < hm_bundled_count(); i++) {
        char name[sizeof tables->name];
        hm_bundled_name(name, sizeof name, i);
        if (strncmp(name, rules, length) != 0 || name[length] != '/')
            continue;
        if (count == MAX_SCENARIOS || !lay_table(&tables[count++], name)) {
            fprintf(stderr, "soak: cannot set up %s\n", name);
            return 0;
        }
    }
    if (count == 0)
        fprintf(stderr, "soak: there is no rule set called %s\n", rules);
    return count;
}

static bool soak(table *tables, int count, const char *rules, long long first, long long last)
{
    tally total = {0};
    for (long long game = first; game <= last; game++) {
        table *t = &tables[game % count];
        tally one = play(t, game);
        add(&t->tally, &one);
        add(&total, &one);
        if (total.games % PROGRESS_EVERY == 0 && game < last)
            print_tally("  so far", &total);
    }
    for (int i = 0; i < count; i++)
        print_tally(tables[i].name, &tables[i].tally);
    print_tally(rules, &total);
    return total.faults == 0;
}

/* A game's number, or 0 if the text is none. */
static long long game_number(const char *text)
{
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    return *end == '\0' && number > 0 && number <= INT32_MAX ? number : 0;
}

int main(int argc, char **argv)
{
    long long first = argc == 4 ? game_number(argv[2]) : 0;
    long long last = argc == 4 ? game_number(argv[3]) : 0;
    if (first == 0 || last < first) {
        fputs("usage: soak RULES FIRST LAST, where games are numbered from 1\n", stderr);
        return 2;
    }
    table tables[MAX_SCENARIOS] = {0};
    int count = lay_tables(tables, argv[1]);
    bool is_sound = count > 0 && soak(tables, count, argv[1], first, last);
    for (int i = 0; i < MAX_SCENARIOS; i++)
        clear_table(&tables[i]);
    return is_sound ? 0 : 1;
}
