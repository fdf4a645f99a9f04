/* training_raid SCENARIO UNION CONFEDERACY GAMES: plays bots or scripted styles against each other,
 * and prints the Union's score, in which a draw counts a half. With one game it tells the story. */
#include "styles.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct table {
    hm_state *start, *state, *view;
    hm_events *events;
    hm_bot *bots[2];
    const style *styles[2];
} table;

static void require(hm_status status, const char *what)
{
    if (status == HM_OK)
        return;
    (void)fprintf(stderr, "training_raid: cannot use %s\n", what);
    exit(EXIT_FAILURE);
}

static int play(const table *t, uint64_t seed, bool is_told)
{
    static char story[1 << 16];
    player players[2] = {{.style = t->styles[0], .seed = seed},
                         {.style = t->styles[1], .seed = seed}};
    hm_result result = {.size = sizeof result};
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    hm_state_copy(t->state, t->start);
    for (int side; (side = hm_to_act(t->state)) != HM_NOBODY;) {
        hm_action action;
        if (side == HM_DICE) {
            hm_roll(&action, t->state, &rng);
        } else if (t->bots[side]) {
            hm_bot_choose(&action, t->bots[side], t->state, &rng);
        } else {
            hm_state_view(t->view, t->state, side);
            action = style_choose(&players[side], t->view, t->start);
        }
        require(hm_apply(t->state, t->state, &action, is_told ? t->events : NULL, NULL),
                "an action");
        if (is_told && hm_events_story(story, sizeof story, t->events, NULL) > 0)
            (void)fputs(story, stdout);
    }
    hm_result_get(&result, t->state);
    return result.winner;
}

int main(int argc, char **argv)
{
    enum {
        SCENARIO = 1,
        PLAYERS,
        GAMES = PLAYERS + 2,
        ARGUMENTS
    };
    const long games = argc == ARGUMENTS ? strtol(argv[GAMES], NULL, 10) : 0;
    hm_scenario *scenario = NULL;
    table t = {0};
    long wins = 0, draws = 0;
    if (games <= 0) {
        (void)fputs("usage: training_raid SCENARIO UNION CONFEDERACY GAMES\n"
                    "The Union's styles are token, regiment, squadrons and brigade; the "
                    "Confederacy's is waiting.\n",
                    stderr);
        return 2;
    }
    require(hm_scenario_load(&scenario, argv[SCENARIO], NULL, NULL), argv[SCENARIO]);
    require(hm_state_new(&t.start, scenario), "memory");
    require(hm_state_new(&t.state, scenario), "memory");
    require(hm_state_new(&t.view, scenario), "memory");
    require(hm_events_new(&t.events, scenario), "memory");
    for (int side = UNION; side <= CONFEDERACY; side++) {
        const char *name = argv[PLAYERS + side];
        t.styles[side] = style_named(name);
        if (!t.styles[side] || t.styles[side]->side != side)
            require(hm_bot_new(&t.bots[side], scenario, name, NULL), name);
    }
    for (long game = 1; game <= games; game++) {
        int winner = play(&t, (uint64_t)game, games == 1);
        wins += winner == UNION;
        draws += winner == HM_NOBODY;
    }
    printf("%s against %s: %ld won, %ld drawn, %ld lost; the Union scores %.1f%%\n", argv[PLAYERS],
           argv[PLAYERS + 1], wins, draws, games - wins - draws,
           50.0 * (double)((2 * wins) + draws) / (double)games);
    hm_bot_free(t.bots[UNION]);
    hm_bot_free(t.bots[CONFEDERACY]);
    hm_events_free(t.events);
    hm_state_free(t.view);
    hm_state_free(t.state);
    hm_state_free(t.start);
    hm_scenario_free(scenario);
    return 0;
}
