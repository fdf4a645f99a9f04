/* The target `recipe`: overrides for the skirmish.yaml of a stage's rule set. A battle is made by
 * them, and then played. */
#include "stage.h"

#include "load/bundle.h"

#include <string.h>

enum {
    MOST_POINTS = 260
};

static int32_t make(char *text, const char *bytes, size_t length, hm_make_options options,
                    hm_load_options load, hm_error *error)
{
    size_t start = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    if (!staged)
        return 0;
    load.overrides = as_text(bytes + start, length - start);
    options.load = &load;
    return hm_scenario_make(text, TEXT_BYTES, staged->scenario->rules->name, &options, error);
}

static void run_recipe(trial *t, const char *bytes, size_t length)
{
    static const char *const periods[] = {"napoleonic", "french-and-indian", "peninsular-war",
                                          "hundred-days", "seven-years-war"};
    static char text[TEXT_BYTES];
    hm_make_options options = {sizeof options, .seed = hm_rng_next(&t->rng)};
    hm_record *record = NULL;
    options.points = pick(&t->rng, 8) == 0 ? pick(&t->rng, MOST_POINTS) : 0;
    for (int i = 0; i < HM_COUNT(periods); i++)
        options.period = strstr(as_text(bytes, length), periods[i]) ? periods[i] : options.period;
    const int32_t made = make(text, bytes, length, options, listening_options(t), &t->error);
    t->was_taken = made > 0;
    if (made < 0)
        try_opened(t, made, NULL);
    else if (made > 0 && now_and_then(t, 4) &&
             insist_ok(t, hm_record_parse(&record, text, made, NULL, &t->error),
                       "a made battle does not load"))
        try_opened(t, HM_OK, record);
}

static void offer_recipe(const char *bytes, size_t length, hm_load_options options)
{
    make(scrap, bytes, length, (hm_make_options){0}, options, NULL);
}

static bool mutate_recipe(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, offer_recipe);
}

/* Each paragraph of a bundled recipe but its heading is a seed, and so are they all together. */
static void sow_paragraphs(sower *take, int scenario, const char *recipe)
{
    static char bytes[TEXT_BYTES];
    const char *body = strstr(recipe, "\n\n");
    for (const char *start = body, *end = NULL; start; start = end) {
        input in = {bytes, 0, sizeof bytes};
        end = strstr(start + 1, "\n\n");
        write_stage(&in, scenario, 0);
        splice(&in, in.length, 0, start, end ? (size_t)(end - start) : strlen(start));
        take(in.bytes, in.length);
        if (start == body && end && splice(&in, in.length, 0, end, strlen(end)))
            take(in.bytes, in.length);
    }
}

static void sow_recipes(sower *take)
{
    for (int scenario = 0; is_small(scenario); scenario++)
        for (int i = 0; i < hm_bundle_size; i++) {
            const char *name = staged_name(scenario), *path = hm_bundle[i].path;
            if (strncmp(path, name, strlen(name)) == 0 && strstr(path, "/skirmish.yaml"))
                sow_paragraphs(take, scenario,
                               as_text((const char *)hm_bundle[i].bytes, hm_bundle[i].length));
        }
}

const fuzz_target recipe_target = {"recipe", run_recipe, mutate_recipe, sow_recipes};
