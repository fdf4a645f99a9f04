/* Plays the games that the networks learn from, and writes down what learning needs. arena.py is
 * the other half: it declares the same structs, and says what each call is for. */
#include "ai/action_list.h"
#include "ai/expectation.h"
#include "engine/pick.h"

#include <horsemusket/horsemusket.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAWS = 8,          /* of an action for each lesson: the one played, and others it might be */
    MOST_CHOICES = 4000 /* of a side in a game that are learned from */
};

/* What a turn's wait costs, and how far later valuations correct an earlier, for the policy and
 * for the value. Shorter traces are less noisy, but teach the policy the value's errors. */
static const float discount = 0.98F, trace = 0.92F, value_trace = 0.96F;

typedef struct player {
    const char *bot; /* its name; or NULL for the weights, with no search */
    const hm_weights *weights;
    float temperature; /* 0 takes the best rated action */
    int32_t learns;
} player;

typedef struct lessons {
    int32_t choice_count, choice_room, position_count, position_room, row_count, row_room;
    hm_inputs (*choices)[DRAWS];
    float *advantages;
    float *returns; /* of the positions */
    hm_inputs *rows;
    float *row_weights;
    int32_t *row_positions;
} lessons;

/* One choice of a side that learns. */
typedef struct moment {
    int turn, choice, position; /* the last two among the lessons, or HM_NONE */
    float lead, prospect;
    float luck; /* all that the dice had given the side by then */
} moment;

typedef struct table {
    hm_scenario *scenario;
    hm_state *state, *opening, *spare;
    hm_adviser adviser;
    hm_action_list legal;
    double *shares;
} table;

typedef struct game {
    table *at;
    lessons *out;
    hm_rng rng;
    bool is_even;
    const hm_net *value; /* of a side that learns, or NULL */
    float luck;          /* of the first side, so far */
    int counts[HM_MOST_SIDES];
    moment moments[HM_MOST_SIDES][MOST_CHOICES];
} game;

HM_API int32_t training_input_name(char *buffer, int32_t capacity, const table *at, int32_t input);
HM_API int32_t training_sizes(int32_t *sizes);
HM_API void training_greedy(hm_weights *weights);
HM_API int32_t training_make(char *text, int32_t capacity, const char *rules, uint64_t seed,
                             int32_t points, const char *period, const char *overrides);
HM_API table *training_open(const char *given, int32_t is_text, char *problem, int32_t capacity);
HM_API void training_close(table *at);
HM_API int32_t training_play(table *at, const player *players, uint64_t seed, lessons *out);

int32_t training_input_name(char *buffer, int32_t capacity, const table *at, int32_t input)
{
    hm_writer writer = hm_writer_on(buffer, capacity);
    hm_put_input_name(&writer, at->adviser.tactics, input);
    return hm_writer_end(&writer);
}

int32_t training_sizes(int32_t *sizes)
{
    const int32_t all[] = {HM_INPUTS, HM_IN_ACTION,  HM_HIDDEN,     DRAWS,
                           HM_ONE,    HM_WEIGHT_ONE, HM_MOST_WEIGHT};
    memcpy(sizes, all, sizeof all);
    return (int32_t)sizeof(hm_weights);
}

void training_greedy(hm_weights *weights)
{
    hm_set_greedy_weights(weights);
}

int32_t training_make(char *text, int32_t capacity, const char *rules, uint64_t seed,
                      int32_t points, const char *period, const char *overrides)
{
    const hm_load_options load = {sizeof load, .overrides = overrides};
    const hm_make_options options = {sizeof options, points, seed, .period = period, .load = &load};
    hm_error error = {.size = sizeof error};
    const int32_t length = hm_scenario_make(text, capacity, rules, &options, &error);
    if (length < 0)
        hm_error_text(text, capacity, &error);
    return length;
}

table *training_open(const char *given, int32_t is_text, char *problem, int32_t capacity)
{
    hm_scenario *scenario = NULL;
    hm_error error = {.size = sizeof error};
    if ((is_text ? hm_scenario_parse(&scenario, given, (int32_t)strlen(given), NULL, &error)
                 : hm_scenario_load(&scenario, given, NULL, &error)) != HM_OK) {
        hm_error_text(problem, capacity, &error);
        return NULL;
    }
    const size_t limit = (size_t)hm_action_list_room(scenario);
    table *at = calloc(1, sizeof *at);
    if (!at)
        abort();
    *at = (table){scenario,
                  .legal = {&at->adviser, .actions = calloc(limit, sizeof(hm_action)),
                            .scores = calloc(limit, sizeof(int32_t))},
                  .shares = calloc(limit, sizeof(double))};
    if (!at->legal.actions || !at->legal.scores || !at->shares ||
        hm_state_new(&at->state, scenario) != HM_OK ||
        hm_state_new(&at->opening, scenario) != HM_OK ||
        hm_state_new(&at->spare, scenario) != HM_OK ||
        !hm_adviser_open(&at->adviser, scenario, hm_tactics_for(scenario)))
        abort();
    return at;
}

void training_close(table *at)
{
    hm_adviser_close(&at->adviser, at->scenario);
    hm_state_free(at->state);
    hm_state_free(at->opening);
    hm_state_free(at->spare);
    hm_scenario_free(at->scenario);
    free(at->legal.actions);
    free(at->legal.scores);
    free(at->shares);
    free(at);
}

/* Choosing ------------------------------------------------------------------------------------- */

/* Makes the shares the running sum of a softmax of the scores. */
static void share_out(table *at, float temperature)
{
    int32_t best = HM_STRUCK_OUT;
    double sum = 0;
    for (int i = 0; i < at->legal.count; i++)
        best = hm_max(best, at->legal.scores[i]);
    for (int i = 0; i < at->legal.count; i++) {
        sum += exp(((double)at->legal.scores[i] - best) / HM_OUTPUT_ONE / temperature);
        at->shares[i] = sum;
    }
}

static int draw(game *g)
{
    const table *at = g->at;
    const double point =
        ldexp((double)(hm_rng_next(&g->rng) >> 11), -53) * at->shares[at->legal.count - 1];
    int index = 0;
    while (index < at->legal.count - 1 && at->shares[index] <= point)
        index++;
    return index;
}

/* A choice teaches nothing if it would always have been the same. */
static int note_choice(game *g, int played)
{
    table *at = g->at;
    lessons *out = g->out;
    hm_survey *survey = at->adviser.survey;
    int drawn[DRAWS] = {played}, others = 0;
    for (int k = 1; k < DRAWS; k++) {
        drawn[k] = draw(g);
        others += drawn[k] != played;
    }
    if (others == 0 || out->choice_count == out->choice_room)
        return HM_NONE;
    hm_inputs *rows = out->choices[out->choice_count];
    hm_put_army_inputs(rows, survey, at->state->to_act);
    for (int k = 0; k < DRAWS; k++) {
        const hm_action *action = &at->legal.actions[drawn[k]];
        int same = 0;
        while (drawn[same] != drawn[k])
            same++;
        rows[k] = rows[same == k ? 0 : same];
        if (same == k) {
            hm_put_unit_inputs(&rows[k], survey, hm_subject_of(survey, action));
            hm_put_action_inputs(&rows[k], survey, action);
        }
    }
    return out->choice_count++;
}

static void note_row(void *context, const hm_inputs *row, int weight, bool is_army)
{
    lessons *out = context;
    (void)is_army;
    out->rows[out->row_count] = *row;
    out->row_weights[out->row_count] = (float)weight / HM_WHOLE;
    out->row_positions[out->row_count++] = out->position_count;
}

/* Only a game between equals shows what a position is worth. From others the network would learn
 * that whoever is to act is the stronger. */
static int note_position(game *g, int side)
{
    lessons *out = g->out;
    hm_survey *survey = g->at->adviser.survey;
    if (!g->is_even || out->position_count == out->position_room ||
        out->row_count + survey->count + 2 > out->row_room)
        return HM_NONE;
    hm_list_value_rows(survey, side, note_row, out);
    return out->position_count++;
}

static float lead_of(const hm_survey *survey, int side)
{
    return (float)hm_lead_of(survey, side, HM_OUTPUT_ONE) / HM_OUTPUT_ONE;
}

static float luck_of(const game *g, int side)
{
    return side == 0 ? g->luck : -g->luck;
}

/* To the first side. */
static int32_t worth_of(void *context, const hm_state *state)
{
    const game *g = context;
    hm_survey *survey = g->at->adviser.survey;
    hm_take_survey(survey, state);
    int32_t prospect = state->winner == HM_NOBODY ? 0
                       : state->winner == 0       ? HM_OUTPUT_ONE
                                                  : -HM_OUTPUT_ONE;
    if (!hm_is_over(state))
        prospect = hm_prospect_by(g->value, survey, 0);
    return hm_lead_of(survey, 0, HM_OUTPUT_ONE) + prospect;
}

/* What the dice give beyond what was to be expected is no choice's doing. Taking it out of the
 * lessons leaves their mean as it is, and most of their noise goes with it. */
static void roll(game *g, hm_rng *dice)
{
    table *at = g->at;
    const bool is_noted = g->value && at->state->turn > 0;
    const int32_t expected =
        is_noted ? hm_expectation(at->state, at->spare, &g->rng, worth_of, g) : 0;
    while (at->state->to_act == HM_DICE) {
        hm_action action;
        hm_pick_action(&action, at->state, dice);
        hm_step(at->state, &action, NULL);
    }
    if (is_noted)
        g->luck += (float)(worth_of(g, at->state) - expected) / HM_OUTPUT_ONE;
}

static hm_action choose(game *g, const player *p)
{
    table *at = g->at;
    const int side = at->state->to_act;
    hm_weights *own = at->adviser.weights;
    at->adviser.weights = (hm_weights *)p->weights;
    hm_action_list_fill(&at->legal, at->state);
    hm_action_list_score(&at->legal, at->state);
    at->adviser.weights = own;
    if (p->temperature == 0 || at->legal.count == 1 || !hm_is_rated_by_net(&at->adviser, at->state))
        return at->legal.actions[hm_action_list_pick_best(&at->legal, &g->rng)];
    share_out(at, p->temperature);
    const int played = draw(g);
    if (p->learns && g->counts[side] < MOST_CHOICES) {
        hm_survey *survey = at->adviser.survey;
        moment *m = &g->moments[side][g->counts[side]++];
        *m = (moment){at->state->turn, note_choice(g, played), .lead = lead_of(survey, side),
                      .luck = luck_of(g, side)};
        m->position = note_position(g, side);
        m->prospect = (float)hm_prospect_by(&p->weights->value, survey, side) / HM_OUTPUT_ONE;
    }
    return at->legal.actions[played];
}

/* Generalised advantage estimation, from the end of the game backwards. */
static void look_back(game *g, int side)
{
    const hm_state *state = g->at->state;
    hm_take_survey(g->at->adviser.survey, state);
    const float result = state->winner == HM_NOBODY ? 0.0F : state->winner == side ? 1.0F : -1.0F;
    moment next = {state->turn, .lead = lead_of(g->at->adviser.survey, side), .prospect = result,
                   .luck = luck_of(g, side)};
    float advantage = 0, correction = 0;
    for (int i = g->counts[side] - 1; i >= 0; i--) {
        const moment *m = &g->moments[side][i];
        const float kept = powf(discount, (float)(next.turn - m->turn));
        const float surprise =
            next.lead - m->lead - (next.luck - m->luck) + (kept * next.prospect) - m->prospect;
        advantage = surprise + (kept * trace * advantage);
        correction = surprise + (kept * value_trace * correction);
        if (m->choice != HM_NONE)
            g->out->advantages[m->choice] = advantage;
        if (m->position != HM_NONE)
            g->out->returns[m->position] = m->prospect + correction;
        next = *m;
    }
}

int32_t training_play(table *at, const player *players, uint64_t seed, lessons *out)
{
    static game g;
    hm_bot *bots[HM_MOST_SIDES] = {0};
    hm_rng dice;
    g.at = at;
    g.out = out;
    g.luck = 0;
    g.is_even = players[0].learns && players[1].learns;
    g.value = NULL;
    for (int side = 0; side < at->scenario->side_count; side++)
        if (players[side].learns)
            g.value = &players[side].weights->value;
    memset(g.counts, 0, sizeof g.counts);
    hm_rng_seed_stream(&dice, seed, 0);
    hm_rng_seed_stream(&g.rng, seed, 1);
    hm_state_copy(at->state, at->opening);
    for (int side = 0; side < at->scenario->side_count; side++)
        if (players[side].bot &&
            hm_bot_new(&bots[side], at->scenario, players[side].bot, NULL) != HM_OK)
            abort();
    while (!hm_is_over(at->state)) {
        const int side = at->state->to_act;
        hm_action action;
        if (side == HM_DICE) {
            roll(&g, &dice);
            continue;
        }
        if (bots[side])
            hm_bot_choose(&action, bots[side], at->state, &g.rng);
        else
            action = choose(&g, &players[side]);
        hm_step(at->state, &action, NULL);
    }
    for (int side = 0; side < at->scenario->side_count; side++) {
        hm_bot_free(bots[side]);
        if (g.counts[side] > 0)
            look_back(&g, side);
    }
    return at->state->winner;
}
