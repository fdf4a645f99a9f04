#include "soak/battles.h"

#include "base/integer.h"
#include "battle/battle.h"
#include "support/random_script.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

/* Of every twenty battles. A rule set with no generator has bundled ones in place of made ones,
 * with their forces thinned. */
enum {
    BUNDLED = 1,
    BUNDLED_AND_SCRIPTED = 1,
    MADE = 1,
    CYCLE = 20 /* the rest are made and scripted */
};

enum {
    ONE_IN_FOR_ANY_SIZE = 8,
    ONE_IN_FOR_ANY_LENGTH = 8,
    ONE_IN_KEPT = 5,
    FEWEST_TURNS = 3,
    SHORT_GAME = 8, /* turns */
    LONG_GAME = 20,
    MADE_BYTES = 1 << 16
};

static int between(hm_rng *rng, int low, int high)
{
    return low + (int)hm_rng_below(rng, (uint32_t)(high - low + 1));
}

/* The generator's refusal of one point says what it would take. */
repertoire find_repertoire(const char *rules, hm_error *error)
{
    repertoire r = {.rules = rules};
    hm_arg least = {0}, most = {0};
    if (hm_catalog_load(&r.catalog, rules, NULL, error) == HM_OK &&
        hm_scenario_make(NULL, 0, rules, &(hm_make_options){.points = 1}, error) ==
            HM_ERROR_INVALID) {
        hm_message_arg(&least, &error->message, 2);
        hm_message_arg(&most, &error->message, 3);
    }
    r.least_points = least.number;
    r.most_points = most.number;
    return r;
}

/* NULL past the last. */
static const char *name_in(const repertoire *r, const char *section, long long nth)
{
    hm_catalog_entry entry = {0};
    hm_catalog_get(&entry, r->catalog, section, (int32_t)nth);
    return entry.name;
}

/* A step's checks cost as much as there are units, so most armies are among the smallest. The
 * mission is left to the generator's own lot. */
static bool make(char *text, battle *b, const repertoire *r, hm_rng *rng, hm_error *error)
{
    hm_make_options options = {.seed = hm_rng_next(rng)};
    const bool is_any_size = between(rng, 1, ONE_IN_FOR_ANY_SIZE) == 1;
    options.points =
        between(rng, r->least_points, is_any_size ? r->most_points : r->least_points * 5 / 4);
    options.period =
        name_in(r, "periods", between(rng, 0, hm_catalog_count(r->catalog, "periods")));
    snprintf(b->name, sizeof b->name, "%s of %d points", r->rules, options.points);
    return hm_scenario_make(text, MADE_BYTES, r->rules, &options, error) > 0;
}

/* Writes a file that extends a battle, and keeps one of each side's listings and a few others. */
static void thin(char *text, const battle *b, hm_rng *rng)
{
    hm_writer writer = hm_writer_on(text, MADE_BYTES);
    hm_put(&writer, "extends: ");
    hm_put(&writer, b->name);
    hm_put(&writer, "\nsides:\n");
    for (int side = 0; side < b->scenario->side_count; side++) {
        const hm_node *units = hm_get(b->scenario->sides[side].node, "units");
        const int kept = between(rng, 0, units->count - 1);
        hm_put(&writer, "  ");
        hm_put_number(&writer, side);
        hm_put(&writer, ":\n    units:\n");
        for (int i = 0; i < units->count; i++) {
            hm_put(&writer, "      ");
            hm_put_number(&writer, i);
            hm_put(&writer, i == kept || between(rng, 1, ONE_IN_KEPT) == 1 ? ": {}\n" : ": null\n");
        }
    }
    hm_writer_end(&writer);
}

static void load(battle *b, const char *text, const char *overrides, hm_error *error)
{
    const hm_load_options options = {.overrides = overrides};
    hm_scenario_free(b->scenario);
    if (*text)
        hm_scenario_parse(&b->scenario, text, (int32_t)strlen(text), &options, error);
    else
        hm_scenario_load(&b->scenario, b->name, &options, error);
}

/* A turn may be a day, or a single initiative, so the battle's own length is the measure. */
static int draw_turns(const battle *b, hm_rng *rng)
{
    const int own = hm_min(b->scenario->battle->turn_limit, b->is_made ? INT_MAX : LONG_GAME);
    const bool is_any_length = between(rng, 1, ONE_IN_FOR_ANY_LENGTH) == 1;
    return between(rng, FEWEST_TURNS, hm_max(is_any_length ? own : own / 2, SHORT_GAME));
}

battle load_battle(const repertoire *r, long long number, hm_error *error)
{
    static char text[MADE_BYTES], script[MOST_SCRIPT_BYTES];
    const int kind = (int)(number % CYCLE);
    const bool is_new = kind >= BUNDLED + BUNDLED_AND_SCRIPTED;
    battle b = {.is_made = is_new && r->most_points > 0};
    hm_rng rng;
    hm_rng_seed_stream(&rng, SOAK_SEED + 1, (uint64_t)number);
    text[0] = script[0] = '\0';

    /* The bundled ones are taken in turn, so that each has its share of a run. */
    const long long nth = ((number / CYCLE) + kind) % hm_catalog_count(r->catalog, "scenarios");
    snprintf(b.name, sizeof b.name, "%s", name_in(r, "scenarios", nth));
    if (b.is_made && !make(text, &b, r, &rng, error))
        return b;
    load(&b, text, NULL, error);
    if (is_new && !b.is_made && b.scenario) {
        thin(text, &b, &rng);
        load(&b, text, NULL, error);
    }

    /* A bundled script's parts refer to each other, so none can be replaced. */
    const bool stays_plain = kind < BUNDLED || (b.is_made && kind >= CYCLE - MADE);
    b.is_scripted = b.scenario && !stays_plain && can_be_scripted(b.scenario) &&
                    (b.is_made || !b.scenario->battle->script);
    if (b.is_scripted) {
        add_random_script(script, b.scenario, draw_turns(&b, &rng), &rng);
        load(&b, text, script, error);
    }
    return b;
}
