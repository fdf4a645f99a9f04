#include "stage.h"

#include "support/random_script.h"

#include <stdio.h>
#include <string.h>

static const char *const staged[] = {"checkerboard",
                                     "boardless",
                                     "onehour",
                                     "operational",
                                     "crossfire",
                                     "raid",
                                     "checkerboard/points",
                                     "checkerboard/four-players",
                                     "boardless/points",
                                     "boardless/four-players",
                                     "operational/square",
                                     "onehour/bridge",
                                     "crossfire/first-volley",
                                     "raid/horse-soldiers",
                                     "scripted/checkerboard",
                                     "scripted/boardless",
                                     "scripted/onehour",
                                     "scripted/operational",
                                     "scripted/crossfire",
                                     "scripted/raid"};

enum {
    SCENARIOS = sizeof staged / sizeof *staged,
    MANY_STEPS = 150, /* at most, from one stage to the next */
    FEW_STEPS = 25,
    SCRIPTED_TURNS = 6,
    LINE_BYTES = 64
};

const char *staged_name(int scenario)
{
    return scenario < SCENARIOS ? staged[scenario] : NULL;
}

bool is_small(int scenario)
{
    return scenario < SCENARIOS && !strchr(staged[scenario], '/');
}

bool next_seed(int *scenario, int *number)
{
    *number += *number < 0 || is_small(*scenario) ? 1 : STAGES / 3;
    if (*number >= STAGES) {
        ++*scenario;
        *number = 0;
    }
    return *scenario < SCENARIOS;
}

bool likely_action(hm_action *action, const hm_state *state, hm_rng *rng)
{
    hm_bot *bot = NULL;
    if (hm_roll(action, state, rng) == HM_OK)
        return true;
    must(hm_bot_new(&bot, state->scenario, pick(rng, 3) > 0 ? "greedy" : "random", NULL));
    bool has_chosen = hm_bot_choose(action, bot, state, rng) == HM_OK;
    hm_bot_free(bot);
    return has_chosen;
}

static hm_state *open_file(const char *name, const char *overrides)
{
    hm_load_options options = {sizeof options, .overrides = overrides};
    hm_error error = {.size = sizeof error};
    hm_scenario *scenario = NULL;
    hm_state *state = NULL;
    snprintf(scrap, sizeof scrap, HM_SOURCE_DIR "/tests/fuzz/seeds/%s.yaml", name);
    if (hm_scenario_load(&scenario, strchr(name, '/') ? name : scrap, &options, &error) != HM_OK) {
        hm_error_text(scrap, sizeof scrap, &error);
        fprintf(stderr, "%s\n", scrap);
    }
    must(hm_state_new(&state, scenario));
    hm_scenario_free(scenario);
    return state;
}

static hm_state *open_scenario(const char *name)
{
    static char overrides[MOST_SCRIPT_BYTES];
    const bool is_scripted = strncmp(name, "scripted/", strlen("scripted/")) == 0;
    const char *file = is_scripted ? strchr(name, '/') + 1 : name;
    snprintf(overrides, sizeof overrides, "umpire: true\n");
    hm_state *plain = open_file(file, overrides);
    if (!is_scripted)
        return plain;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    add_random_script(overrides, plain->scenario, SCRIPTED_TURNS, &rng);
    hm_state_free(plain);
    return open_file(file, overrides);
}

static const hm_wording *question_in(const hm_state *state)
{
    return hm_question_of(state).prompt.says;
}

static bool is_novel(const hm_state *state, hm_state *const *earlier, int count)
{
    for (int i = 0; i < count; i++)
        if (question_in(earlier[i]) == question_in(state))
            return false;
    return true;
}

/* Plays on to a question that no earlier stage asks, or for so many steps. A game that ends is
 * begun again, since there would be nothing left to try. */
static hm_state *play_further(hm_state *const *earlier, int count, int steps)
{
    hm_state *state = NULL;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, (uint64_t)count);
    must(hm_state_clone(&state, earlier[count - 1]));
    for (int i = 0; i < steps && !is_novel(state, earlier, count); i++)
        if (!likely_action(&action, state, &rng) ||
            hm_apply(state, state, &action, NULL, NULL) != HM_OK || hm_is_over(state))
            must(hm_state_copy(state, earlier[0]));
    return state;
}

const hm_state *stage(int scenario, int number)
{
    static hm_state *stages[SCENARIOS][STAGES];
    hm_state **row = stages[scenario];
    for (int i = 0; i <= number; i++)
        if (!row[i])
            row[i] = i == 0 ? open_scenario(staged[scenario])
                            : play_further(row, i, is_small(scenario) ? MANY_STEPS : FEW_STEPS);
    return row[number];
}

const hm_state *read_stage(size_t *line_length, const char *bytes, size_t length)
{
    for (int i = 0; i < SCENARIOS; i++) {
        size_t name = strlen(staged[i]);
        *line_length = name + strlen(" a\n");
        if (length >= *line_length && memcmp(bytes, staged[i], name) == 0 && bytes[name] == ' ')
            return stage(i, (unsigned char)(bytes[name + 1] - 'a') % STAGES);
    }
    return NULL;
}

void write_stage(input *in, int scenario, int number)
{
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "%s %c\n", staged[scenario], 'a' + number);
    splice(in, 0, 0, line, strlen(line));
}

int32_t awkward_number(hm_rng *rng, int32_t present, int64_t low, int64_t high)
{
    int64_t anywhere = low + (int64_t)(hm_rng_next(rng) % (uint64_t)(high - low + 1));
    int64_t stride = INT64_C(1) << pick(rng, 20), small = pick(rng, 12) - 1, now = present;
    const int64_t choices[] = {low,      high,     0,       small,   small,        anywhere,
                               anywhere, anywhere, now + 1, now - 1, now + stride, now - stride};
    int64_t choice = choices[pick(rng, sizeof choices / sizeof *choices)];
    return (int32_t)(choice < low || choice > high ? anywhere : choice);
}
