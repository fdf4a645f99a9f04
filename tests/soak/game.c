#include "soak/game.h"

#include "engine/rules.h"
#include "soak/battles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEP_LIMIT = 100000, /* a game that gets this far is taken to be endless */
    GREEDY_GAMES = 1,
    RANDOM_GAMES = 4,
    CYCLE = 16, /* the rest are eager */
    EAGER_DRAWS = 3,
    ONE_IN_FOR_A_LIST = 8,
    ONE_IN_FOR_A_REBUILDING = 8
};

/* Random players seldom come to blows, and `greedy` costs several times as much as the checks. */
typedef enum style {
    RANDOM,
    EAGER, /* attacks if it draws an attack, and otherwise makes for one meeting point */
    GREEDY
} style;

typedef struct player {
    table *table;
    style style;
    hm_point meeting;
    hm_rng rng;
    hm_error error;
} player;

bool lay_table(table *t, const hm_scenario *scenario)
{
    *t = (table){.legal_limit = scenario->legal_limit};
    t->legal = malloc((size_t)t->legal_limit * sizeof *t->legal);
    return t->legal && hm_state_new(&t->opening, scenario) == HM_OK &&
           hm_state_new(&t->state, scenario) == HM_OK &&
           hm_state_new(&t->spare, scenario) == HM_OK &&
           hm_events_new(&t->events, scenario) == HM_OK &&
           hm_bot_new(&t->greedy, scenario, "greedy", NULL) == HM_OK;
}

void clear_table(table *t)
{
    free(t->legal);
    hm_bot_free(t->greedy);
    hm_events_free(t->events);
    hm_state_free(t->spare);
    hm_state_free(t->state);
    hm_state_free(t->opening);
    *t = (table){0};
}

const char *text_of(const hm_error *error)
{
    static char text[1024];
    hm_error_text(text, sizeof text, error);
    return text;
}

static bool happens(player *p, uint32_t one_in)
{
    return hm_rng_below(&p->rng, one_in) == 0;
}

/* Halfway between the first two enemies on the table, or else its middle. */
static hm_point meeting_point(const hm_state *state)
{
    const hm_scenario *scenario = state->scenario;
    hm_pose first = {.status = HM_UNIT_UNUSED};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        const hm_pose pose = hm_pose_of(state, unit);
        if (first.status != HM_UNIT_IN_PLAY)
            first = pose;
        else if (pose.status == HM_UNIT_IN_PLAY && pose.side != first.side)
            return (hm_point){(first.at.x + pose.at.x) / 2, (first.at.y + pose.at.y) / 2};
    }
    return (hm_point){scenario->size.x / 2, scenario->size.y / 2};
}

/* An attack is best, then a move by how much nearer it comes. */
static int64_t appeal_of(const player *p, const hm_action *action)
{
    const hm_state *state = p->table->state;
    const hm_verb_rule *verb = &state->scenario->verbs[action->verb].rule;
    const bool has_place = hm_verb_has(verb, HM_ROLE_PLACE);
    if (verb->intent == HM_INTENT_ATTACK)
        return INT64_MAX;
    if (!hm_verb_has(verb, HM_ROLE_UNIT) || !(has_place || hm_verb_has(verb, HM_ROLE_POINT)))
        return verb->intent == HM_INTENT_PASS ? -1 : 0;
    const hm_point to = has_place ? state->scenario->places[action->place].at : action->point;
    return hm_distance_squared(hm_pose_of(state, action->unit).at, p->meeting) -
           hm_distance_squared(to, p->meeting);
}

static hm_status choose_eagerly(hm_action *best, player *p)
{
    hm_status status = hm_pick(best, p->table->state, &p->rng);
    for (int i = 1; i < EAGER_DRAWS && status == HM_OK && appeal_of(p, best) < INT64_MAX; i++) {
        hm_action other;
        status = hm_pick(&other, p->table->state, &p->rng);
        if (status == HM_OK && appeal_of(p, &other) > appeal_of(p, best))
            *best = other;
    }
    return status;
}

/* Each of these says what was wrong, or gives NULL. */

/* Every style takes a whim from the whole list now and then. It costs several draws. */
static const char *fault_in_choosing(hm_action *action, player *p)
{
    table *t = p->table;
    if (hm_roll(action, t->state, &p->rng) == HM_OK)
        return NULL;
    if (!happens(p, ONE_IN_FOR_A_LIST)) {
        const hm_status status = p->style == GREEDY
                                     ? hm_bot_choose(action, t->greedy, t->state, &p->rng)
                                 : p->style == EAGER ? choose_eagerly(action, p)
                                                     : hm_pick(action, t->state, &p->rng);
        return status == HM_OK ? NULL : "a player finds no action";
    }
    const int32_t count = hm_legal(t->legal, t->legal_limit, t->state);
    if (count <= 0 || count > t->legal_limit)
        return count <= 0 ? "a dead end" : "more legal actions than the scenario's limit";
    *action = t->legal[hm_rng_below(&p->rng, (uint32_t)count)];
    return NULL;
}

/* What a step keeps up to date must be what a save would work out afresh. */
static const char *fault_in_caches(table *t)
{
    const hm_scenario *scenario = t->state->scenario;
    hm_state_copy(t->spare, t->state);
    if (scenario->rules->rebuild)
        scenario->rules->rebuild(t->spare);
    return memcmp((const char *)t->spare, (const char *)t->state, scenario->state_bytes) != 0
               ? "a cache is stale"
               : NULL;
}

static const char *fault_in_step(player *p)
{
    table *t = p->table;
    hm_action action = {0};
    const char *fault = fault_in_choosing(&action, p);
    if (fault)
        return fault;
    if (t->prints_actions) {
        char text[256];
        hm_action_text(text, sizeof text, t->state->scenario, &action);
        printf("# %s\n", text);
        fflush(stdout);
    }
    if (hm_apply(t->state, t->state, &action, t->events, &p->error) != HM_OK)
        return text_of(&p->error);
    if (t->events->overflowed)
        return "more events than the buffer holds";

    /* This is hm_state_verify() without its search for a dead end, which the next step would meet.
     */
    if (!hm_keeps_invariants(t->state, NULL)) {
        hm_state_verify(t->state, &p->error);
        return text_of(&p->error);
    }
    return hm_is_over(t->state) || happens(p, ONE_IN_FOR_A_REBUILDING) ? fault_in_caches(t) : NULL;
}

static int losses_in(const hm_state *state)
{
    int count = 0;
    for (int unit = 0; unit < state->scenario->unit_count; unit++)
        count += hm_pose_of(state, unit).status == HM_UNIT_LOST;
    return count;
}

outcome play_game(table *t, long long number)
{
    const long long nth = number % CYCLE;
    player p = {t, EAGER, .meeting = meeting_point(t->opening)};
    if (nth < GREEDY_GAMES + RANDOM_GAMES)
        p.style = nth < GREEDY_GAMES ? GREEDY : RANDOM;
    outcome o = {0};
    hm_rng_seed_stream(&p.rng, SOAK_SEED, (uint64_t)number);
    hm_state_copy(t->state, t->opening);
    while (!o.fault && !hm_is_over(t->state))
        o.fault = ++o.steps > STEP_LIMIT ? "an endless game" : fault_in_step(&p);
    o.losses = losses_in(t->state);
    return o;
}
