/* The target `settings`: what a command line would give. The lines are settings for a stage's
 * scenario, and each is also offered as players, a mission, a period, a keyword and a picture's id.
 */
#include "stage.h"

#include <string.h>

enum {
    MOST_LINES = 16
};

static void offer_word(trial *t, const hm_state *state, const char *word)
{
    const hm_scenario *scenario = state->scenario;
    const hm_make_options battle = {sizeof battle, .mission = pick(&t->rng, 2) ? word : NULL,
                                    .period = word};
    const hm_svg_options picture = {sizeof picture, .id = word};
    hm_match *match = NULL;
    if (hm_match_new(&match, scenario, &(hm_match_options){.players = word}, &t->error) != HM_OK)
        inspect_refusal(t, &t->error);
    hm_match_free(match);
    if (now_and_then(t, 4) &&
        hm_scenario_make(scrap, sizeof scrap, scenario->rules->name, &battle, &t->error) < 0)
        inspect_refusal(t, &t->error);
    insist(t, hm_title(scrap, sizeof scrap, scenario, "types", word, NULL) >= 0,
           "a word has no title");
    if (now_and_then(t, 4) && hm_state_svg(scrap, sizeof scrap, state, NULL, &picture) > 0)
        insist(t, !strpbrk(word, "<>&\"' "), "a picture takes an id that is markup");
}

static void run_settings(trial *t, const char *bytes, size_t length)
{
    static char overrides[TEXT_BYTES];
    const char *lines[MOST_LINES];
    size_t start = 0;
    int count = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    if (!staged)
        return;
    for (char *line = strtok(as_text(bytes + start, length - start), "\n");
         line && count < MOST_LINES; line = strtok(NULL, "\n"))
        lines[count++] = line;
    if (count > 0)
        offer_word(t, staged, lines[pick(&t->rng, count)]);
    if (hm_overrides_text(overrides, sizeof overrides, lines, count, &t->error) < 0) {
        inspect_refusal(t, &t->error);
        return;
    }
    t->was_taken = true;
    static char base[TEXT_BYTES];
    hm_load_options options = listening_options(t);
    hm_scenario *scenario = NULL;
    options.overrides = overrides;
    hm_scenario_parse(&scenario, base, hm_scenario_text(base, sizeof base, staged->scenario),
                      &options, NULL);
    hm_scenario_free(scenario);
}

/* libFuzzer's own mutations suit such short lines. */
static bool mutate_settings(input *in, hm_rng *rng)
{
    return pick(rng, 2) && mutate_yaml(in, rng, NULL);
}

static void sow_settings(sower *take)
{
    static const char *const seeds[] = {
        "sides.0.name=France\nsides[1].name= \"Great Britain\"\noptions.turn-limit= 3\n",
        "sides[0].units[1]=null\nmeta.a.b={c: [1, 2]}\nmeta.a.d= 5\nname=A\nname=B\n",
        "search:200, human\nfair\nrandom,search:quick\n", "napoleonic\nridge\nlight-cavalry\n"};
    static char bytes[TEXT_BYTES];
    for (int i = 0; is_small(i); i++)
        for (int k = 0; k < HM_COUNT(seeds); k++) {
            input in = {bytes, 0, sizeof bytes};
            write_stage(&in, i, 0);
            splice(&in, in.length, 0, seeds[k], strlen(seeds[k]));
            take(in.bytes, in.length);
        }
}

const fuzz_target settings_target = {"settings", run_settings, mutate_settings, sow_settings};
