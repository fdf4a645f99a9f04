/* The figures that are times: copying a state, loading a scenario, odds, saves and pictures. Each
 * is the least processor time of several rounds, which is the one least disturbed. */
#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    ROUNDS = 7,
    LONG_GAME = 10000
};

static hm_error error;

static void require(hm_status status)
{
    char text[1024];
    if (status >= HM_OK)
        return;
    hm_error_text(text, sizeof text, &error);
    fprintf(stderr, "status %d: %s\n", (int)status, text);
    exit(1);
}

static double seconds_each(void (*work)(void *), void *subject, int repeats)
{
    double least = 0;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (int i = 0; i < repeats; i++)
            work(subject);
        double taken = (double)(clock() - start) / CLOCKS_PER_SEC / repeats;
        least = round == 0 || taken < least ? taken : least;
    }
    return least;
}

typedef struct copying {
    hm_state *to, *from;
    size_t bytes;
    void *block, *other_block;
} copying;

static void copy_state(void *subject)
{
    const copying *c = subject;
    hm_state_copy(c->to, c->from);
}

static void copy_bytes(void *subject)
{
    static void *(*volatile const copy)(void *, const void *, size_t) = memcpy;
    const copying *c = subject;
    copy(c->block, c->other_block, c->bytes);
}

static void time_copying(void)
{
    hm_scenario *scenario = NULL;
    hm_scenario_info info = {0};
    require(hm_scenario_load(&scenario, "checkerboard/basic", NULL, &error));
    require(hm_scenario_describe(&info, scenario));
    copying c = {.bytes = (size_t)info.state_bytes};
    require(hm_state_new(&c.to, scenario));
    require(hm_state_new(&c.from, scenario));
    c.block = calloc(1, c.bytes);
    c.other_block = calloc(1, c.bytes);
    require(c.block && c.other_block ? HM_OK : HM_ERROR_MEMORY);
    double ours = seconds_each(copy_state, &c, 2000000);
    double bare = seconds_each(copy_bytes, &c, 2000000);
    printf("a checkerboard/basic state: %d bytes, copied in %.1f ns; memcpy takes %.1f ns\n",
           (int)info.state_bytes, ours * 1e9, bare * 1e9);
    free(c.block);
    free(c.other_block);
    hm_state_free(c.to);
    hm_state_free(c.from);
    hm_scenario_free(scenario);
}

static void load_scenario(void *name)
{
    hm_scenario *scenario = NULL;
    require(hm_scenario_load(&scenario, name, NULL, &error));
    hm_scenario_free(scenario);
}

static void time_loading(void)
{
    for (int32_t i = 0; i < hm_bundled_count(); i++) {
        char name[128];
        hm_bundled_name(name, sizeof name, i);
        printf("loading %s: %.2f ms\n", name, seconds_each(load_scenario, name, 20) * 1e3);
    }
}

static void parse_save(void *text)
{
    hm_record *record = NULL;
    require(hm_record_parse(&record, text, (int32_t)strlen(text), NULL, &error));
    require(hm_record_verify(NULL, record, &error));
    hm_record_free(record);
}

/* Random players who never attack. With no infantry to take a headquarters, their game lasts. */
static void lengthen(hm_record *record, hm_bot *bot, int32_t steps)
{
    const hm_state *state = hm_record_state(record);
    int32_t attack = hm_verb_find(hm_state_scenario(state), "attack");
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    while (steps > 0) {
        if (hm_roll(&action, state, &rng) != HM_OK)
            require(hm_bot_choose(&action, bot, state, &rng));
        if (action.verb == attack)
            continue;
        require(hm_record_apply(record, &action, NULL, &error));
        steps--;
    }
}

static hm_record *begin_long_game(hm_bot **bot)
{
    hm_load_options options = {
        .overrides = "{options: {turn-limit: 10000}, data: {types: {infantry: {arm: cavalry}}}}"};
    hm_record *record = NULL;
    require(hm_record_load(&record, "checkerboard/basic", &options, &error));
    require(hm_bot_new(bot, hm_state_scenario(hm_record_state(record)), "random", &error));
    return record;
}

static void time_saves(void)
{
    hm_bot *bot = NULL;
    hm_record *record = begin_long_game(&bot);
    for (int half = 1; half <= 2; half++) {
        lengthen(record, bot, LONG_GAME / 2);
        int32_t length = hm_record_text(NULL, 0, record);
        require(length);
        char *text = malloc((size_t)length + 1);
        require(hm_record_text(text, length + 1, record));
        printf("loading a save of %d actions: %.1f ms\n", half * LONG_GAME / 2,
               seconds_each(parse_save, text, 2) * 1e3);
        free(text);
    }
    hm_bot_free(bot);
    hm_record_free(record);
}

static void keep_a_step(void *record)
{
    hm_action action;
    hm_record_info info = {0};
    require(hm_record_undo(record));
    require(hm_record_describe(&info, record));
    require(hm_record_action(&action, record, info.step));
    require(hm_record_apply(record, &action, NULL, &error));
    require(hm_record_keep(record, "bench-save.yaml", &error));
}

static void time_long_games(void)
{
    hm_bot *bot = NULL;
    hm_record *record = begin_long_game(&bot);
    for (int32_t done = 0, steps = 1000; steps <= 100000; done = steps, steps *= 10) {
        lengthen(record, bot, steps - done);
        printf("keeping a save at %d actions: %.3f ms a step\n", (int)steps,
               seconds_each(keep_a_step, record, 20) * 1e3);
    }
    remove("bench-save.yaml");
    for (int32_t steps = LONG_GAME / 10; steps <= LONG_GAME; steps *= 10) {
        require(hm_record_seek(record, steps));
        clock_t start = clock();
        int32_t length = hm_record_html(NULL, 0, record, HM_UMPIRE, NULL);
        printf("a page of %d actions: %d bytes, %.2f s\n", (int)steps, (int)length,
               (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    hm_bot_free(bot);
    hm_record_free(record);
}

static void draw_svg(void *record)
{
    require(hm_state_svg(NULL, 0, hm_record_state(record), NULL, NULL));
}

static void draw_text(void *record)
{
    require(hm_state_text(NULL, 0, hm_record_state(record), NULL));
}

static void time_pictures(const char *scenario)
{
    hm_record *record = NULL;
    require(hm_record_load(&record, scenario, NULL, &error));
    printf("drawing %s: %.2f ms as SVG, %.2f ms as text\n", scenario,
           seconds_each(draw_svg, record, 20) * 1e3, seconds_each(draw_text, record, 20) * 1e3);
    hm_record_free(record);
}

typedef struct asking {
    hm_odds *odds;
    hm_state *state;
    hm_action action;
} asking;

static void find_odds(void *subject)
{
    const asking *a = subject;
    require(hm_odds_find(a->odds, a->state, &a->action, NULL, &error));
}

/* Two battalions of good morale roll eight dice each, and roll ties again. */
static void time_odds(void)
{
    hm_load_options options = {.overrides = "{first: French, sides: {"
                                            "0: {units: {3: {formation: line, at: [600, 300]}}},"
                                            "1: {units: {2: {at: [600, 340]}}}}}"};
    hm_scenario *scenario = NULL;
    asking a = {0};
    require(hm_scenario_load(&scenario, "crossfire/albuera", &options, &error));
    require(hm_state_new(&a.state, scenario));
    require(hm_odds_new(&a.odds, scenario));
    require(hm_action_parse(&a.action, a.state, "fight ligne40 guardias", &error));
    printf("the odds of a 16-dice close combat: %.2f ms\n", seconds_each(find_odds, &a, 20) * 1e3);
    hm_odds_free(a.odds);
    hm_state_free(a.state);
    hm_scenario_free(scenario);
}

/* The arguments are scenarios to draw. */
int main(int argc, char **argv)
{
    time_copying();
    time_loading();
    time_odds();
    time_saves();
    time_long_games();
    for (int i = 1; i < argc; i++)
        time_pictures(argv[i]);
    return 0;
}
