/* Every allocation is made to fail in turn. Each time there is an error, and no leak or crash. */
#include "support/game.h"

#include <stdlib.h>
#include <string.h>

typedef struct heap {
    int allocations, failing, live;
} heap;

static void *allocate(void *context, uint64_t bytes)
{
    heap *h = context;
    if (++h->allocations == h->failing)
        return NULL;
    h->live++;
    return malloc((size_t)bytes);
}

static void release(void *context, void *block)
{
    ((heap *)context)->live--;
    free(block);
}

typedef hm_status use(const char *name, const hm_load_options *options);

static void fail_each_allocation(use *try, const char *name)
{
    for (int failing = 1;; failing++) {
        heap h = {.failing = failing};
        hm_allocator allocator = {0, allocate, release, &h};
        hm_status status = try(name, &(hm_load_options){.allocator = &allocator});
        bool has_failed = h.allocations >= failing;
        if (h.live != 0 || status != (has_failed ? HM_ERROR_MEMORY : HM_OK))
            fail_msg("%s, failing allocation %d: status %d, %d leaked", name, failing, status,
                     h.live);
        if (!has_failed) {
            assert_true(failing > 1);
            return;
        }
    }
}

typedef struct handles {
    hm_record *record, *view, *resumed;
    hm_state *state;
    hm_events *events;
    hm_bot *bot, *search;
    hm_odds *odds;
} handles;

static hm_status make_handles(handles *h)
{
    const hm_scenario *scenario = hm_state_scenario(hm_record_state(h->record));
    hm_status status = hm_state_new(&h->state, scenario);
    status = status ? status : hm_events_new(&h->events, scenario);
    status = status ? status : hm_bot_new(&h->bot, scenario, "random", NULL);
    return status ? status : hm_odds_new(&h->odds, scenario);
}

static hm_status play_a_little(handles *h)
{
    const hm_state *state = hm_record_state(h->record);
    hm_status status = HM_OK;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int step = 0; status == HM_OK && step < 130 && hm_to_act(state) != HM_NOBODY; step++) {
        if (hm_roll(&action, state, &rng) != HM_OK)
            status = hm_bot_choose(&action, h->bot, state, &rng);
        if (status == HM_OK && step % 16 == 0 &&
            hm_odds_find(h->odds, state, &action, &(hm_odds_options){.budget = 500}, NULL) ==
                HM_ERROR_MEMORY)
            status = HM_ERROR_MEMORY;
        status = status ? status : hm_record_apply(h->record, &action, h->events, NULL);
    }
    return status;
}

static hm_status save_and_resume(handles *h, const hm_load_options *options)
{
    int32_t length = hm_record_text(NULL, 0, h->record);
    if (length < 0)
        return length;
    char *text = test_malloc((size_t)length + 1);
    length = hm_record_text(text, length + 1, h->record);
    hm_status status =
        length < 0 ? length : hm_record_parse(&h->resumed, text, length, options, NULL);
    test_free(text);
    return status;
}

static hm_status use_everything(const char *name, const hm_load_options *options)
{
    handles h = {0};
    hm_status status = hm_record_load(&h.record, name, options, NULL);
    status = status ? status : make_handles(&h);
    status = status ? status : play_a_little(&h);
    status = status ? status : hm_record_set_notes(h.record, "notes");
    status = status ? status : hm_record_view(&h.view, h.record, 0);
    status = status ? status : save_and_resume(&h, options);
    hm_record_free(h.record);
    hm_record_free(h.view);
    hm_record_free(h.resumed);
    hm_state_free(h.state);
    hm_events_free(h.events);
    hm_bot_free(h.bot);
    hm_bot_free(h.search);
    hm_odds_free(h.odds);
    return status;
}

static hm_status check_file(const char *name, const hm_load_options *options)
{
    return hm_check_file(NULL, name, options, NULL);
}

static hm_status load_catalog(const char *name, const hm_load_options *options)
{
    hm_catalog *catalog = NULL;
    hm_status status = hm_catalog_load(&catalog, name, options, NULL);
    hm_catalog_free(catalog);
    return status;
}

static void any_allocation_in_a_game_may_fail(void **fixture)
{
    char name[128], rules[128] = "";
    (void)fixture;
    for (int i = 0; hm_bundled_name(name, sizeof name, i) > 0; i++) {
        bool is_first_of_its_rules = strncmp(name, rules, strcspn(name, "/")) != 0;
        fail_each_allocation(is_first_of_its_rules ? use_everything : check_file, name);
        memcpy(rules, name, sizeof rules);
    }
}

static void any_allocation_for_an_editor_may_fail(void **fixture)
{
    (void)fixture;
    fail_each_allocation(check_file, "napoleonic/poland");
    fail_each_allocation(check_file, HM_SOURCE_DIR "/docs/examples/great-plains.yaml");
    for (int i = 0; hm_rule_set_name(i); i++)
        fail_each_allocation(load_catalog, hm_rule_set_name(i));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(any_allocation_in_a_game_may_fail),
        GAME_TEST(any_allocation_for_an_editor_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
