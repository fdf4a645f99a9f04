/* The target `script`: zones, triggers, scoring and house rules, laid over a stage's scenario. The
 * input is nothing else, so that every mutation lands in them. */
#include "stage.h"

#include "support/random_script.h"

#include <string.h>

enum {
    SEEDS = 4, /* for each rule set */
    TURNS = 4
};

static hm_status open_script(hm_record **record, const char *bytes, size_t length,
                             hm_load_options options, hm_error *error)
{
    static char base[TEXT_BYTES];
    size_t start = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    if (!staged)
        return HM_ERROR_UNAVAILABLE;
    options.overrides = as_text(bytes + start, length - start);
    return hm_record_parse(record, base, hm_scenario_text(base, sizeof base, staged->scenario),
                           &options, error);
}

static void run_script(trial *t, const char *bytes, size_t length)
{
    hm_record *record = NULL;
    const hm_status status = open_script(&record, bytes, length, listening_options(t), &t->error);
    if (status != HM_ERROR_UNAVAILABLE)
        try_opened(t, status, record);
}

static void offer_script(const char *bytes, size_t length, hm_load_options options)
{
    hm_record *record = NULL;
    open_script(&record, bytes, length, options, NULL);
    hm_record_free(record);
}

static bool mutate_script(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, offer_script);
}

/* The keys and forms that no random script has, in words that every stage of a battle knows. */
static const char rarities[] =
    "carry-over: []\n"
    "data:\n"
    "  house-rules:\n"
    "    - {name: Mud, description: Deep, stat: move, add: -1, units: {tag: heavy, in: marsh}}\n"
    "    - {name: Far, roll: [fire, melee], add: 1, distance: {at-least: 1, at-most: 2}}\n"
    "house-rules:\n"
    "  - {name: Mud, roll: attack, dice: 1, attacker: {arm: [infantry, cavalry]}, target: {}}\n"
    "  - {stat: range, set: 1, units: {not: {not: {arm: artillery}}}, when: [{turn: [1, 3]}]}\n"
    "triggers:\n"
    "  - name: Dusk\n"
    "    meta: {scene: 7}\n"
    "    when: {turn: {from: 1, to: 3}, not: {flag: [night]}, count: {}}\n"
    "    do: [{flag: night}, {say: Dark}]\n"
    "  - {at: any-time, when: {lost: {side: [Blue, Red]}, at-least: 1, at-most: 9}, do: {end: "
    "Red}}\n"
    "scoring:\n"
    "  - {side: Blue, destroys: {}, points: -2}\n"
    "victory: {margin: 2}\n";

static void sow_scripts(sower *take)
{
    static char bytes[MOST_SCRIPT_BYTES];
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0; is_small(i); i++)
        for (int seed = 0; seed <= SEEDS; seed++) {
            input in = {bytes, 0, sizeof bytes};
            write_stage(&in, i, 0);
            splice(&in, in.length, 0, rarities, seed == SEEDS ? strlen(rarities) : 0);
            bytes[in.length] = '\0';
            if (seed < SEEDS)
                add_random_script(bytes, stage(i, 0)->scenario, TURNS, &rng);
            take(bytes, strlen(bytes));
        }
}

const fuzz_target script_target = {"script", run_script, mutate_script, sow_scripts};
