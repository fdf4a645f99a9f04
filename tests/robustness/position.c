#include "robustness/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_STEPS = 20
};

#define assert_ok(call) assert_int_equal(call, HM_OK)

/* Calls a function that writes as snprintf does, first to measure. */
#define WRITE(to, function, ...)                                                                   \
    do {                                                                                           \
        (to).length = function(NULL, 0, __VA_ARGS__);                                              \
        assert_true((to).length > 0);                                                              \
        (to).bytes = malloc((size_t)(to).length + 1);                                              \
        function((void *)(to).bytes, (to).length + 1, __VA_ARGS__);                                \
    } while (0)

int position_count(void)
{
    int rule_sets = 0;
    while (hm_rule_set_name(rule_sets))
        rule_sets++;
    return rule_sets + 1;
}

hm_action random_action(const hm_state *state, hm_rng *rng)
{
    int32_t pick = (int32_t)hm_rng_below(rng, (uint32_t)hm_legal(NULL, 0, state));
    hm_action *legal = calloc((size_t)pick + 1, sizeof *legal);
    hm_legal(legal, pick + 1, state);
    hm_action action = legal[pick];
    free(legal);
    return action;
}

static bool is_far_enough(const position *p, bool is_campaign)
{
    if (is_campaign)
        return hm_subgame_text(NULL, 0, p->state) > 0;
    return p->step >= LEAST_STEPS && p->rolling && hm_turn(p->state) > 0 &&
           hm_to_act(p->state) >= 0 && hm_events_count(p->events) > 0;
}

static void play_into_the_game(position *p, bool is_campaign, hm_rng *rng)
{
    assert_ok(hm_record_new(&p->record, p->scenario));
    assert_ok(hm_events_new(&p->events, p->scenario));
    assert_ok(hm_record_set_seed(p->record, 1));
    assert_ok(hm_record_set_orders(p->record, 0, "ask any", NULL));
    for (p->state = hm_record_state(p->record); !is_far_enough(p, is_campaign); p->step++) {
        hm_action action = random_action(p->state, rng);
        if (!p->rolling && action.actor == HM_DICE && hm_turn(p->state) > 0)
            assert_ok(hm_state_clone(&p->rolling, p->state));
        assert_ok(hm_record_apply(p->record, &action, p->events, NULL));
    }
    p->action = random_action(p->state, rng);
}

/* Play in a campaign may have met no die since the set-up. */
static void play_to_the_end(position *p, hm_rng *rng)
{
    assert_ok(hm_state_clone(&p->finished, p->state));
    while (hm_to_act(p->finished) != HM_NOBODY) {
        hm_action action = random_action(p->finished, rng);
        if (!p->rolling && action.actor == HM_DICE)
            assert_ok(hm_state_clone(&p->rolling, p->finished));
        assert_ok(hm_apply(p->finished, p->finished, &action, NULL, NULL));
    }
}

static void look_around(position *p)
{
    hm_unit unit = {0};
    assert_ok(hm_table_get(&p->table, p->state));
    for (p->unit = -1; unit.status != HM_UNIT_IN_PLAY;)
        assert_ok(hm_unit_get(&unit, p->state, ++p->unit));
    assert_ok(hm_state_new(&p->view, p->scenario));
    assert_ok(hm_state_view(p->view, p->state, hm_to_act(p->state)));
    assert_ok(hm_odds_new(&p->odds, p->scenario));
    assert_ok(hm_odds_find(p->odds, p->rolling, NULL,
                           &(hm_odds_options){.flags = HM_ODDS_ONE_PHASE}, NULL));
    assert_int_equal(hm_check(p->state, &(hm_action){.verb = -1}, &p->error), HM_ERROR_ILLEGAL);
    WRITE(p->action_text, hm_action_text, p->scenario, &p->action);
    WRITE(p->action_bytes, hm_action_encode, p->scenario, &p->action);
    WRITE(p->state_bytes, hm_state_encode, p->state);
    WRITE(p->scenario_text, hm_scenario_text, p->scenario);
    WRITE(p->save, hm_record_text, p->record);
}

void open_position(position *p, int index, const hm_allocator *allocator)
{
    const bool is_campaign = !hm_rule_set_name(index);
    const char *rules = is_campaign ? "raid" : hm_rule_set_name(index);
    char name[sizeof p->name];
    int i = 0;
    do
        assert_true(hm_bundled_name(name, sizeof name, i++) > 0);
    while (strncmp(name, rules, strlen(rules)) != 0);
    open_position_of(p, name, is_campaign ? "options: {battles: checkerboard}" : NULL, allocator);
}

void open_position_of(position *p, const char *name, const char *overrides,
                      const hm_allocator *allocator)
{
    const bool is_campaign = overrides && strstr(overrides, "battles: checkerboard");
    const hm_load_options options = {.allocator = allocator, .overrides = overrides};
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    *p = (position){.options.allocator = allocator};
    snprintf(p->name, sizeof p->name, "%s", name);
    assert_ok(hm_scenario_load(&p->scenario, p->name, &options, NULL));
    assert_ok(hm_scenario_describe(&p->info, p->scenario));
    assert_ok(hm_catalog_load(&p->catalog, p->info.rules, &p->options, NULL));
    play_into_the_game(p, is_campaign, &rng);
    play_to_the_end(p, &rng);
    look_around(p);
}

/* The scenario goes first, since handles may be freed in any order. */
void close_position(position *p)
{
    hm_scenario_free(p->scenario);
    hm_catalog_free(p->catalog);
    hm_record_free(p->record);
    hm_state_free(p->view);
    hm_state_free(p->rolling);
    hm_state_free(p->finished);
    hm_events_free(p->events);
    hm_odds_free(p->odds);
    free(p->action_text.bytes);
    free(p->action_bytes.bytes);
    free(p->state_bytes.bytes);
    free(p->scenario_text.bytes);
    free(p->save.bytes);
}
