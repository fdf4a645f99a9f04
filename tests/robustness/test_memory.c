/* Every allocation is made to fail in turn. Each time there is an error, and no leak or crash. */
#include "base/integer.h"
#include "record/record.h"
#include "robustness/caller.h"
#include "robustness/saboteur.h"
#include "support/random_script.h"

#include <string.h>

/* The calls that allocate in some position. The test fails if one of these does not, or another
 * does; and tests/install/test_null_arguments.py, if a header has a call that calls.c lacks. */
/* clang-format off */
static const char *const allocating[] = {
    "hm_bot_load_weights", "hm_bot_new", "hm_card_json", "hm_catalog_load", "hm_check_bytes",
    "hm_check_file", "hm_env_new", "hm_events_new", "hm_match_apply", "hm_match_new",
    "hm_match_resume", "hm_match_run", "hm_match_step", "hm_odds_find", "hm_odds_new",
    "hm_record_apply", "hm_record_check_seek", "hm_record_check_stamp", "hm_record_crossings",
    "hm_record_html", "hm_record_keep", "hm_record_load", "hm_record_loss", "hm_record_losses_json",
    "hm_record_new", "hm_record_parse", "hm_record_save", "hm_record_set_notes",
    "hm_record_set_orders", "hm_record_stamp", "hm_record_story", "hm_record_subgame",
    "hm_record_summary", "hm_record_svg", "hm_record_view", "hm_route", "hm_scenario_catalog",
    "hm_scenario_load", "hm_scenario_make", "hm_scenario_parse", "hm_state_clone", "hm_state_new",
    "hm_tally_merge", "hm_tally_new", "hm_threats_new", "hm_threats_survey"};
/* clang-format on */

typedef struct trial {
    heap heap;
    int nth, live_before, refusals;
    bool has_allocated[HM_COUNT(allocating)];
} trial;

static void note_allocating(trial *t, const caller *c, int64_t result)
{
    const char *name = strstr(c->call, "hm_");
    const size_t length = strcspn(name, "(");
    for (int i = 0; i < HM_COUNT(allocating); i++)
        if (strlen(allocating[i]) == length && memcmp(allocating[i], name, length) == 0) {
            t->has_allocated[i] = true;
            return;
        }
    fail_call(c, result, "it is not listed as allocating");
}

static bool try_again(caller *c, int64_t result, bool has_refused)
{
    trial *t = c->context;
    if (has_refused)
        expect_failure(c, result, HM_ERROR_MEMORY);
    else
        expect_success(c, result);
    t->refusals += has_refused;
    if (t->refusals > 100000)
        fail_call(c, result, "it leaks a block each time");
    return has_refused;
}

static void arm_heap(caller *c)
{
    trial *t = c->context;
    t->live_before = t->heap.live;
    refuse_allocation(&t->heap, t->nth);
}

static bool fail_the_next_block(caller *c, int64_t result)
{
    trial *t = c->context;
    const bool has_refused = t->heap.has_refused;
    refuse_allocation(&t->heap, 0);
    if (has_refused)
        note_allocating(t, c, result);

    /* A handle that kept a block will not ask for it again, so the count must start afresh. */
    t->nth = has_refused && t->heap.live == t->live_before ? t->nth + 1 : 1;
    return try_again(c, result, has_refused);
}

static void arm_arenas(caller *c)
{
    (void)c;
    refuse_a_new_piece();
}

static bool fail_the_next_piece(caller *c, int64_t result)
{
    return try_again(c, result, spare_pieces());
}

static void make_calls_in(trial *t, position *p, bool fails_pieces)
{
    caller *c = new_caller(p, "memory");
    c->prepare = fails_pieces ? arm_arenas : arm_heap;
    c->judge = fails_pieces ? fail_the_next_piece : fail_the_next_block;
    c->context = t;
    make_every_call(c);
    free_caller(c);
    close_position(p);
    assert_int_equal(t->heap.live, 0);
}

static void open_scripted(position *p, const char *name, const hm_allocator *allocator)
{
    static char script[MOST_SCRIPT_BYTES];
    hm_scenario *base = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    script[0] = '\0';
    assert_int_equal(hm_scenario_load(&base, name, NULL, NULL), HM_OK);
    add_random_script(script, base, 4, &rng);
    hm_scenario_free(base);
    open_position_of(p, name, script, allocator);
}

/* Besides the usual positions there are scripts. One on the plane has other pieces than one on a
 * grid, but no other blocks. */
static void make_calls_everywhere(trial *t, bool fails_pieces)
{
    static const char *const scripted[] = {"operational/crossroads", "onehour/bridge"};
    const hm_allocator *allocator = &t->heap.allocator;
    position p;
    open_heap(&t->heap);
    replace_malloc(&t->heap);
    for (int i = 0; i < position_count(); i++) {
        open_position(&p, i, allocator);
        make_calls_in(t, &p, fails_pieces);
    }
    for (int i = 0; i < (fails_pieces ? HM_COUNT(scripted) : 1); i++) {
        open_scripted(&p, scripted[i], allocator);
        make_calls_in(t, &p, fails_pieces);
    }
    replace_malloc(NULL);
}

static void any_allocation_of_any_call_may_fail_and_change_nothing(void **fixture)
{
    trial t = {.nth = 1};
    (void)fixture;
    make_calls_everywhere(&t, false);
    for (int i = 0; i < HM_COUNT(allocating); i++)
        if (!t.has_allocated[i])
            fail_msg("no allocation was failed in %s", allocating[i]);
}

/* An arena asks the allocator for only one piece in hundreds, but it could be any of them. */
static void any_piece_of_an_arena_may_be_the_one_that_fails(void **fixture)
{
    trial t = {0};
    (void)fixture;
    make_calls_everywhere(&t, true);
    assert_true(t.refusals > 100);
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

/* The calls that work on a copy of a state, which they keep on the stack unless it is too large. */
static hm_status copy_large_states(const char *name, const hm_load_options *options)
{
    hm_record *record = NULL, *view = NULL;
    hm_match *match = NULL;
    hm_odds *odds = NULL;
    hm_status status = hm_record_load(&record, name, options, NULL);
    const hm_state *state = hm_record_state(record);
    assert_true(!state || state->scenario->state_bytes > HM_SMALL_STATE_BYTES);
    const hm_action roll = {HM_DICE, hm_verb_find(hm_state_scenario(state), "roll"), .count = 1};
    status = status ? status : hm_odds_new(&odds, state->scenario);
    while (status == HM_OK && hm_to_act(state) == HM_DICE && record->done < 10)
        status = hm_record_apply(record, &roll, NULL, NULL);
    status = status ? status : hm_odds_find(odds, state, NULL, NULL, NULL);
    status = status ? status : hm_min(hm_odds_summary(NULL, 0, odds, 0), HM_OK);
    status = status ? status : hm_record_view(&view, record, 0);
    status = status ? status : hm_min(hm_record_story(NULL, 0, record, 0, 0, NULL), HM_OK);
    const hm_match_options manual = {.flags = HM_MATCH_MANUAL_DICE, .players = "random"};
    status = status ? status : hm_match_resume(&match, record, &manual, NULL);
    status = status ? status : hm_min(hm_match_undo_step(match), HM_OK);
    status = status ? status : hm_record_undo(record);
    status = status ? status : hm_min(hm_match_redo_step(match), HM_OK);
    hm_odds_free(odds);
    hm_record_free(view);
    hm_record_free(match ? NULL : record);
    hm_match_free(match);
    return status;
}

static void any_allocation_for_a_large_state_may_fail(void **fixture)
{
    (void)fixture;
    fail_each_allocation(copy_large_states, HM_SOURCE_DIR "/tests/bench/raid-tenfold.yaml", HM_OK);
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
        cmocka_unit_test(any_piece_of_an_arena_may_be_the_one_that_fails),
        cmocka_unit_test(any_allocation_for_a_large_state_may_fail),
        cmocka_unit_test(any_allocation_for_any_bundled_scenario_may_fail),
        cmocka_unit_test(any_allocation_for_an_army_or_a_file_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
