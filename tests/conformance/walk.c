#include "conformance/walk.h"

#include "base/integer.h"
#include "game/registry.h"
#include "support/random_script.h"
#include "toy/skirmish.h"
#include "toy/toy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    USUAL_GAMES = 2,
    MOST_GAMES = 20, /* in search of something to check, where games are short */
    MOST_STEPS = 1000000,
    ONE_IN_FOR_A_WHIM = 8,
    OVERDUE_TURN = 2,
    SCRIPTED_TURNS = 8
};

void fail_step(const step *s, const char *format, ...)
{
    char what[2048], action[256] = "";
    va_list args;
    va_start(args, format);
    (void)vsnprintf(what, sizeof what, format, args);
    va_end(args);
    hm_action_text(action, sizeof action, s->scenario, &s->action);
    fail_msg("%s, game %d, step %d (%s): %s", s->name, s->game, s->number, action, what);
}

bool same_bytes(const hm_state *a, const hm_state *b)
{
    return memcmp((const char *)a, (const char *)b, a->scenario->state_bytes) == 0;
}

hm_action any_action(const hm_state *state, int verb, hm_rng *rng)
{
    const hm_scenario *scenario = state->scenario;
    const hm_verb_entry *entry = &scenario->verbs[verb];
    uint32_t slots[HM_ACTION_SLOTS];
    hm_action action;
    for (int i = 0; i < HM_ACTION_SLOTS; i++)
        slots[i] = entry->low[i] + hm_rng_below(rng, entry->span[i]);
    memcpy(&action, slots, sizeof action);
    action.actor = entry->rule.intent == HM_INTENT_UMPIRE ? HM_UMPIRE : state->to_act;
    action.verb = verb;
    if (hm_verb_has(&entry->rule, HM_ROLE_COUNT))
        action.count = (int32_t)hm_rng_below(rng, 12) - 1;
    if (hm_verb_has(&entry->rule, HM_ROLE_POINT) && hm_rng_below(rng, 8) > 0) {
        action.point.x = (int32_t)hm_rng_below(rng, scenario->size.x);
        action.point.y = (int32_t)hm_rng_below(rng, scenario->size.y);
    }
    if (hm_verb_has(&entry->rule, HM_ROLE_FACING) && scenario->names.bearing_count > 0)
        action.facing =
            scenario->names.bearings[hm_rng_below(rng, scenario->names.bearing_count)].angle;
    return action;
}

static void choose(step *s, hm_bot *greedy, hm_rng *rng)
{
    if (hm_to_act(s->before) != HM_DICE && s->game % 2 == 1 &&
        hm_rng_below(rng, ONE_IN_FOR_A_WHIM) > 0)
        expect(s, hm_bot_choose(&s->action, greedy, s->before, rng) == HM_OK);
    else
        s->action = s->legal[hm_rng_below(rng, s->legal_count)];
}

static bool must_check(const walk *w, const step *s)
{
    return !s->is_made_up && (!w->needs_secrets || (s->info.flags & HM_SCENARIO_SECRETS));
}

/* Returns how many steps were checked. */
static int play_game(step s, const walk *w, hm_bot *greedy, hm_action *legal, hm_events *events)
{
    hm_state *states[2];
    hm_rng rng, checks;
    hm_error error = {0};
    int checked = 0;
    hm_rng_seed_stream(&rng, s.game, 1);
    hm_rng_seed_stream(&checks, s.game, 2);
    assert_int_equal(hm_state_new(&states[0], s.scenario), HM_OK);
    assert_int_equal(hm_state_new(&states[1], s.scenario), HM_OK);
    s.rng = &checks;
    for (; hm_to_act(states[s.number % 2]) != HM_NOBODY; s.number++) {
        hm_state *next = states[(s.number + 1) % 2];
        s.before = states[s.number % 2];
        s.after = next;
        s.legal_count = hm_legal(legal, s.info.legal_limit, s.before);
        expect(&s, s.legal_count > 0 && s.legal_count <= s.info.legal_limit);
        expect(&s, s.number < MOST_STEPS);
        choose(&s, greedy, &rng);
        if (hm_apply(next, s.before, &s.action, events, &error) != HM_OK)
            fail_step(&s, "it is listed, but refused by %s", error.message.key);
        s.is_overdue = checked == 0 && hm_turn(s.before) >= OVERDUE_TURN && must_check(w, &s);
        if (hm_rng_below(&checks, w->every) == 0 || hm_to_act(next) == HM_NOBODY || s.is_overdue)
            checked += w->visit(&s);
    }
    hm_state_free(states[0]);
    hm_state_free(states[1]);
    return checked;
}

static void walk_scenario(const walk *w, const char *name, hm_scenario *scenario, bool is_made_up)
{
    const char *games = getenv("HM_GAMES");
    step s = {.name = name, .scenario = scenario, .is_made_up = is_made_up, .context = w->context};
    hm_events *events = NULL;
    hm_bot *greedy = NULL;
    int checked = 0;
    assert_int_equal(hm_scenario_describe(&s.info, scenario), HM_OK);
    if (w->only_secrets && !(s.info.flags & HM_SCENARIO_SECRETS)) {
        hm_scenario_free(scenario);
        return;
    }
    assert_int_equal(hm_bot_new(&greedy, scenario, "greedy", NULL), HM_OK);
    assert_int_equal(hm_events_new(&events, scenario), HM_OK);
    assert_int_equal(hm_events_new(&s.spare_events, scenario), HM_OK);
    for (int i = 0; i < HM_COUNT(s.spare); i++)
        assert_int_equal(hm_state_new(&s.spare[i], scenario), HM_OK);
    hm_action *legal = test_malloc((size_t)s.info.legal_limit * sizeof *legal);
    s.legal = legal;
    s.events = events;
    for (; s.game < (games ? strtol(games, NULL, 10) : USUAL_GAMES); s.game++)
        checked += play_game(s, w, greedy, legal, events);
    for (; checked == 0 && must_check(w, &s); s.game++) {
        if (s.game >= MOST_GAMES)
            fail_msg("%s gave this test nothing to check in %d games", name, s.game);
        checked = play_game(s, w, greedy, legal, events);
    }
    test_free(legal);
    for (int i = 0; i < HM_COUNT(s.spare); i++)
        hm_state_free(s.spare[i]);
    hm_events_free(s.spare_events);
    hm_events_free(events);
    hm_bot_free(greedy);
    hm_scenario_free(scenario);
}

static bool is_wanted(const char *name)
{
    const char *only = getenv("HM_ONLY");
    return !only || strncmp(name, only, strlen(only)) == 0;
}

static void walk_toy(walk *w, const hm_rules *rules, const char *yaml)
{
    const hm_load_options options = {.overrides = w->overrides};
    hm_scenario *scenario = NULL;
    assert_int_equal(hm_scenario_parse_by(&scenario, &(hm_registry){&rules, 1}, yaml,
                                          (int32_t)strlen(yaml), &options, NULL),
                     HM_OK);
    walk_scenario(w, rules->name, scenario, false);
}

static void write_random_script(char yaml[MOST_SCRIPT_BYTES], const char *name, int seed)
{
    hm_scenario *base = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    assert_int_equal(hm_scenario_load(&base, name, NULL, NULL), HM_OK);
    snprintf(yaml, MOST_SCRIPT_BYTES, "format: 1\nextends: %s\n", name);
    add_random_script(yaml, base, SCRIPTED_TURNS, &rng);
    hm_scenario_free(base);
}

int walk_random_scripts(walk w, int usual_count)
{
    static const char *const bases[] = {"checkerboard/river-crossing", "boardless/mill-river",
                                        "operational/crossroads",      "onehour/bridge",
                                        "crossfire/albuera",           "raid/horse-soldiers"};
    static char yaml[MOST_SCRIPT_BYTES];
    const char *asked = getenv("HM_SCRIPTS");
    const hm_load_options options = {.overrides = w.overrides};
    int walked = 0;
    for (int i = 0; i < HM_COUNT(bases); i++)
        for (int seed = 0;
             is_wanted(bases[i]) && seed < (asked ? strtol(asked, NULL, 10) : usual_count);
             seed++) {
            hm_scenario *scenario = NULL;
            hm_error error = {0};
            char name[128], text[1024];
            write_random_script(yaml, bases[i], seed);
            snprintf(name, sizeof name, "%s with script %d", bases[i], seed);
            if (getenv("HM_SHOW_SCRIPTS"))
                fprintf(stderr, "# %s\n%s\n", name, yaml);
            if (hm_scenario_parse(&scenario, yaml, (int32_t)strlen(yaml), &options, &error) !=
                HM_OK) {
                hm_error_text(text, sizeof text, &error);
                fail_msg("%s does not load: %s", name, text);
            }
            walk_scenario(&w, name, scenario, true);
            walked++;
        }
    return walked;
}

/* HM_ONE_IN keeps the first scenario of each rule set, and one in so many of the others. */
static bool is_sampled(int index, const char *name)
{
    const char *one_in = getenv("HM_ONE_IN");
    const long stride = one_in ? strtol(one_in, NULL, 10) : 1;
    char before[128] = "";
    if (index > 0)
        hm_bundled_name(before, sizeof before, index - 1);
    return stride < 2 || index % stride == 0 || strncmp(name, before, strcspn(name, "/")) != 0;
}

void walk_every_scenario(walk w)
{
    hm_load_options options = {.overrides = w.overrides};
    hm_scenario *scenario = NULL;
    hm_error error = {0};
    char name[128], text[1024];
    walk_toy(&w, &hm_toy_rules, hm_toy_scenario);
    walk_toy(&w, &hm_skirmish_rules, hm_skirmish_scenario);
    walk_random_scripts(w, 1);
    int walked = 0;
    for (int i = 0; i < hm_bundled_count(); i++) {
        hm_bundled_name(name, sizeof name, i);
        if (!is_wanted(name) || !is_sampled(i, name))
            continue;
        if (hm_scenario_load(&scenario, name, &options, &error) != HM_OK) {
            hm_error_text(text, sizeof text, &error);
            fail_msg("%s does not load: %s", name, text);
        }
        walk_scenario(&w, name, scenario, false);
        walked++;
    }
    if (walked == 0)
        fail_msg("no bundled scenario was walked: see HM_ONLY");
}
