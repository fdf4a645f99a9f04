#include "common/players.h"

#include <string.h>
#include <time.h>

void lineup_read(lineup *players, const char *list, int sides)
{
    int given = 1;
    for (const char *c = list; *c; c++)
        given += *c == ',';
    if (given != 1 && given != sides)
        fail_usage("--players names %d players, but this scenario has %d sides", given, sides);

    *players = (lineup){.count = sides};
    for (int i = 0; i < sides; i++) {
        size_t length = strcspn(list, ",");
        text_add(&players->names[i], "%.*s", (int)length, list);
        if (list[length])
            list += length + 1;
    }
}

void lineup_free(lineup *players)
{
    for (int i = 0; i < players->count; i++)
        text_free(&players->names[i]);
}

hm_bot *make_bot(const hm_scenario *scenario, const char *name)
{
    hm_bot *bot = NULL;
    hm_error error = {.size = sizeof error};
    hm_status status = hm_bot_new(&bot, scenario, name, &error);
    if (status != HM_OK && status != HM_ERROR_MEMORY) {
        char cause[1024];
        hm_error_text(cause, sizeof cause, &error);
        fail_usage("--players: %s", cause);
    }
    require(status);
    return bot;
}

uint64_t pick_seed(void)
{
    enum {
        SEEDS = 1000000000
    };
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    hm_rng rng;
    hm_rng_seed_stream(&rng, (uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
    return hm_rng_below(&rng, SEEDS);
}

hm_action choose_action(const hm_state *state, hm_bot *bot, uint64_t seed, uint64_t step)
{
    hm_action action;
    hm_rng rng;
    hm_rng_seed_stream(&rng, seed, step);
    if (hm_to_act(state) == HM_DICE)
        require(hm_roll(&action, state, &rng));
    else
        require(hm_bot_choose(&action, bot, state, &rng));
    return action;
}
