#include "stage.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int steps; /* from one stage to the next */
} staged[] = {{"checkerboard", 9},
              {"boardless", 9},
              {"onehour", 7},
              {"operational", 9},
              {"crossfire", 7},
              {"raid", 9},
              {"checkerboard/points", 23},
              {"checkerboard/four-players", 41},
              {"boardless/points", 19},
              {"operational/square", 29},
              {"onehour/bridge", 23},
              {"crossfire/first-volley", 17},
              {"raid/horse-soldiers", 31}};

enum {
    SCENARIOS = sizeof staged / sizeof *staged,
    LINE_BYTES = 64
};

const char *staged_name(int scenario)
{
    return scenario < SCENARIOS ? staged[scenario].name : NULL;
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

static hm_state *open_scenario(const char *name)
{
    hm_load_options options = {sizeof options, .overrides = "umpire: true"};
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

/* It stops short of the game's end, where there would be little left to try. */
static hm_state *play_further(const hm_state *from, int steps, int seed)
{
    hm_state *state = NULL;
    hm_scratch next;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, (uint64_t)seed);
    must(hm_state_clone(&state, from));
    hm_clear_state(&next.state, from->scenario);
    for (int i = 0; i < steps && likely_action(&action, state, &rng); i++)
        if (hm_apply(&next.state, state, &action, NULL, NULL) == HM_OK && !hm_is_over(&next.state))
            must(hm_state_copy(state, &next.state));
    return state;
}

const hm_state *stage(int scenario, int number)
{
    static hm_state *stages[SCENARIOS][STAGES];
    hm_state **made = &stages[scenario][number];
    if (!*made)
        *made = number == 0
                    ? open_scenario(staged[scenario].name)
                    : play_further(stage(scenario, number - 1), staged[scenario].steps, number);
    return *made;
}

const hm_state *read_stage(size_t *line_length, const char *bytes, size_t length)
{
    for (int i = 0; i < SCENARIOS; i++) {
        size_t name = strlen(staged[i].name);
        *line_length = name + strlen(" 0\n");
        if (length >= *line_length && memcmp(bytes, staged[i].name, name) == 0 &&
            bytes[name] == ' ')
            return stage(i, (unsigned char)bytes[name + 1] % STAGES);
    }
    return NULL;
}

void write_stage(input *in, int scenario, int number)
{
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "%s %d\n", staged[scenario].name, number);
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
