/* Every allocation is made to fail in turn. Each time there is an error, and no leak or crash. */
#include "robustness/caller.h"
#include "robustness/heap.h"

#include <string.h>

typedef struct trial {
    heap heap;
    int nth, live_before, refusals;
} trial;

static void arm(caller *c)
{
    trial *t = c->context;
    t->live_before = t->heap.live;
    refuse_allocation(&t->heap, t->nth);
}

static bool fail_the_next(caller *c, int64_t result)
{
    trial *t = c->context;
    bool has_refused = t->heap.has_refused;
    refuse_allocation(&t->heap, 0);
    if (has_refused)
        expect_failure(c, result, HM_ERROR_MEMORY);
    else
        expect_success(c, result);
    t->refusals += has_refused;

    /* A handle that kept a block will not ask for it again, so the count must start afresh. */
    t->nth = has_refused && t->heap.live == t->live_before ? t->nth + 1 : 1;
    if (t->refusals > 100000)
        fail_call(c, result, "it leaks a block each time");
    return has_refused;
}

static void any_allocation_of_any_call_may_fail_and_change_nothing(void **fixture)
{
    (void)fixture;
    for (int i = 0; i < position_count(); i++) {
        trial t = {.nth = 1};
        position p;
        open_heap(&t.heap);
        open_position(&p, i, &t.heap.allocator);
        caller *c = new_caller(&p, "memory");
        c->prepare = arm;
        c->judge = fail_the_next;
        c->context = &t;
        make_every_call(c);
        free_caller(c);
        close_position(&p);
        assert_true(t.refusals > 0);
        assert_int_equal(t.heap.live, 0);
    }
}

typedef hm_status use(const char *name, const hm_load_options *options);

static void fail_each_allocation(use *try, const char *name, hm_status otherwise)
{
    heap h;
    int nth = 0;
    open_heap(&h);
    do {
        refuse_allocation(&h, ++nth);
        hm_status status = try(name, &(hm_load_options){.allocator = &h.allocator});
        if (h.live != 0 || status != (h.has_refused ? HM_ERROR_MEMORY : otherwise))
            fail_msg("%s, failing allocation %d: status %d, %d leaked", name, nth, status, h.live);
    } while (h.has_refused);
    assert_true(nth > 1);
}

static hm_status check_file(const char *name, const hm_load_options *options)
{
    return hm_check_file(NULL, name, options, NULL);
}

static hm_status check_with_a_mistake(const char *name, const hm_load_options *options)
{
    hm_load_options mistaken = *options;
    mistaken.overrides = "{options: {no-such-option: 1}}";
    return check_file(name, &mistaken);
}

/* The odds of one step after another, which need more memory as the questions grow. */
static hm_status ask_for_odds(const char *name, const hm_load_options *options)
{
    hm_record *record = NULL;
    hm_odds *odds = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    hm_status status = hm_record_load(&record, name, options, NULL);
    const hm_state *state = hm_record_state(record);
    status = status ? status : hm_odds_new(&odds, hm_state_scenario(state));
    for (int step = 0; status == HM_OK && step < 130 && hm_to_act(state) != HM_NOBODY; step++) {
        hm_action action = random_action(state, &rng);
        if (step % 16 == 0)
            status = hm_odds_find(odds, state, &action, &(hm_odds_options){.budget = 500}, NULL);
        if (status != HM_ERROR_MEMORY)
            status = hm_record_apply(record, &action, NULL, NULL);
    }
    hm_odds_free(odds);
    hm_record_free(record);
    return status;
}

static void any_allocation_for_any_bundled_scenario_may_fail(void **fixture)
{
    char name[128], rules[128] = "";
    (void)fixture;
    for (int i = 0; hm_bundled_name(name, sizeof name, i) > 0; i++) {
        bool is_first_of_its_rules = strncmp(name, rules, strcspn(name, "/")) != 0;
        fail_each_allocation(is_first_of_its_rules ? ask_for_odds : check_file, name, HM_OK);
        if (is_first_of_its_rules)
            fail_each_allocation(check_with_a_mistake, name, HM_ERROR_INVALID);
        memcpy(rules, name, sizeof rules);
    }
}

static void any_allocation_for_an_army_or_a_file_may_fail(void **fixture)
{
    (void)fixture;
    fail_each_allocation(check_file, "napoleonic/poland", HM_OK);
    fail_each_allocation(check_file, HM_SOURCE_DIR "/docs/examples/great-plains.yaml", HM_OK);
    fail_each_allocation(check_file, HM_SOURCE_DIR "/docs/examples/rosebud.yaml", HM_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_of_any_call_may_fail_and_change_nothing),
        cmocka_unit_test(any_allocation_for_any_bundled_scenario_may_fail),
        cmocka_unit_test(any_allocation_for_an_army_or_a_file_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
