/* Playing on from a position, which must never reach a dead end, a loop or an unsound state. */
#include "trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A game is cut short by its work: a step, and one more for so many actions listed. */
    LISTED_PER_STEP = 16,
    SHORT_GAME = 80,
    LONG_GAME = 1200,
    ONE_IN_FOR_A_LONG_GAME = 16,
    ONE_IN_FOR_A_WHIM = 4,
    STEPS_PER_INSPECTION = 50,
    MOST_RETURNS = 2000,
    MOST_WAYS_BACK = 40
};

char scrap[TEXT_BYTES];

bool insist(trial *t, bool condition, const char *fault)
{
    if (!condition && !t->fault[0])
        snprintf(t->fault, sizeof t->fault, "%s\n", fault);
    return !t->fault[0];
}

bool insist_ok(trial *t, hm_status status, const char *fault)
{
    if (status != HM_OK && !t->fault[0]) {
        char cause[FAULT_BYTES / 2];
        hm_error_text(cause, sizeof cause, &t->error);
        snprintf(t->fault, sizeof t->fault, "%s: %s\n%s\n", fault, t->error.message.key, cause);
    }
    return !t->fault[0];
}

bool now_and_then(trial *t, int times)
{
    return !t->fault[0] && (t->is_thorough || pick(&t->rng, times) == 0);
}

void must(hm_status status)
{
    if (status == HM_OK)
        return;
    fprintf(stderr, "a call that cannot fail gave status %d\n", (int)status);
    abort();
}

const hm_action *list_legal(int *count, const hm_state *state)
{
    static hm_action *actions;
    static int room;
    while ((*count = hm_legal(actions, room, state)) > room) {
        free(actions);
        room = 2 * *count;
        actions = malloc((size_t)room * sizeof *actions);
        must(actions ? HM_OK : HM_ERROR_MEMORY);
    }
    return actions;
}

bool take_step(trial *t, hm_state *state, const hm_action *action, hm_events *events)
{
    if (t->fault[0])
        return false;
    t->was_taken = true;
    if (insist_ok(t, hm_apply(state, state, action, events, &t->error),
                  "a legal action is refused") &&
        insist(t, !events->overflowed, "a step has more events than the buffer holds") &&
        insist_ok(t, hm_state_verify(state, &t->error), "a legal action leaves an unsound state"))
        return true;
    size_t used = strlen(t->fault);
    hm_action_text(t->fault + used, (int32_t)(sizeof t->fault - used), state->scenario, action);
    return false;
}

/* Brent's way of finding a cycle. Dice may bring a position back, but not every time. */
typedef struct loop_watch {
    any_state mark;
    int steps, patience, returns;
    bool has_rolled; /* since the game was last at the mark */
} loop_watch;

static void watch_for_loop(trial *t, loop_watch *watch, const hm_state *state)
{
    size_t bytes = state->scenario->state_bytes;
    if (watch->patience > 0 && memcmp(&watch->mark, state, bytes) == 0) {
        insist(t, watch->has_rolled, "choices with no die go round in a circle");
        insist(t, ++watch->returns < MOST_RETURNS, "the dice never break a circle");
        watch->steps = 0;
    } else if (watch->steps++ == watch->patience) {
        memcpy(&watch->mark, state, bytes);
        watch->patience = 2 * watch->patience + 1;
        watch->steps = watch->returns = 0;
    }
    watch->has_rolled = state->to_act == HM_DICE || (watch->steps > 0 && watch->has_rolled);
}

/* Random play would seldom take a choice straight back, so that is looked for. */
static void seek_way_back(trial *t, const hm_state *before, const hm_action *choice)
{
    any_state after, back;
    size_t bytes = before->scenario->state_bytes;
    int count = 0;
    hm_clear_state(&after.state, before->scenario);
    hm_clear_state(&back.state, before->scenario);
    if (before->to_act < 0 || hm_apply(&after.state, before, choice, NULL, NULL) != HM_OK ||
        !insist(t, memcmp(&after, before, bytes) != 0, "a choice changes nothing") ||
        after.state.to_act < 0)
        return;
    const hm_action *legal = list_legal(&count, &after.state);
    for (int i = 0, tried = 0; i < count && tried < MOST_WAYS_BACK; i++)
        if (legal[i].unit == choice->unit &&
            hm_apply(&back.state, &after.state, &legal[i], NULL, NULL) == HM_OK) {
            insist(t, memcmp(&back, before, bytes) != 0, "a choice can be taken back for ever");
            tried++;
        }
}

/* Gives the work that it took. `greedy` is NULL in a game played wholly at random. */
static int choose(hm_action *action, trial *t, const hm_state *state, hm_bot *greedy)
{
    int count = 0;
    if (hm_roll(action, state, &t->rng) == HM_OK)
        return 1;
    const hm_action *legal = list_legal(&count, state);
    if (!insist(t, count > 0, "a side has no action") ||
        !insist(t, count <= state->scenario->legal_limit, "a legal list is over its limit"))
        return 0;
    *action = legal[pick(&t->rng, count)];
    if (greedy && pick(&t->rng, ONE_IN_FOR_A_WHIM) > 0)
        insist(t, hm_bot_choose(action, greedy, state, &t->rng) == HM_OK, "a bot has no action");
    return 1 + count / LISTED_PER_STEP;
}

static void play_on(trial *t, hm_state *state, int work)
{
    loop_watch watch;
    hm_bot *greedy = NULL;
    hm_events *events = NULL;
    watch.steps = watch.patience = watch.returns = 0;
    must(hm_events_new(&events, state->scenario));
    if (pick(&t->rng, 2) == 0)
        must(hm_bot_new(&greedy, state->scenario, "greedy", NULL));
    while ((work > 0 || watch.returns > 0) && !hm_is_over(state) && !t->fault[0]) {
        hm_action action;
        watch_for_loop(t, &watch, state);
        work -= choose(&action, t, state, greedy);
        if (now_and_then(t, STEPS_PER_INSPECTION / 5))
            inspect_action(t, state, &action);
        if (now_and_then(t, STEPS_PER_INSPECTION))
            seek_way_back(t, state, &action);
        if (take_step(t, state, &action, events) && now_and_then(t, STEPS_PER_INSPECTION / 5))
            inspect_events(t, state, events);
        if (pick(&t->rng, STEPS_PER_INSPECTION) == 0 || hm_is_over(state))
            inspect(t, state);
    }
    hm_bot_free(greedy);
    hm_events_free(events);
}

/* A fault of a position from outside is likeliest to show at its very first step. */
static void try_first_steps(trial *t, const hm_state *state)
{
    enum {
        FEW = 4,
        MANY = 200
    };
    any_state next;
    hm_events *events = NULL;
    int count = 0, tries = t->is_thorough ? MANY : FEW;
    const hm_action *legal = list_legal(&count, state);
    must(hm_events_new(&events, state->scenario));
    for (int i = 0; i < count && i < tries; i++) {
        memcpy(&next, state, state->scenario->state_bytes);
        take_step(t, &next.state, &legal[count <= tries ? i : pick(&t->rng, count)], events);
    }
    hm_events_free(events);
}

void try_state(trial *t, const hm_state *accepted)
{
    hm_state *state = NULL;
    t->was_taken = true;
    must(hm_state_clone(&state, accepted));
    inspect(t, accepted);
    must(hm_state_guess(state, accepted, &t->rng));
    if (!hm_is_view(accepted) ||
        insist_ok(t, hm_state_verify(state, &t->error), "a guess at an accepted view is unsound")) {
        try_first_steps(t, state);
        play_on(t, state, now_and_then(t, ONE_IN_FOR_A_LONG_GAME) ? LONG_GAME : SHORT_GAME);
    }
    hm_state_free(state);
}
