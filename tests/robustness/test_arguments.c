/* Each argument of each public call is made wrong in turn. The call says so, and changes nothing.
 */
#include "robustness/caller.h"
#include "robustness/heap.h"

#include <string.h>

static bool spoil_the_next(caller *c, int64_t result)
{
    if (!c->spoilt) {
        expect_success(c, result);
        c->spoiling = 1;
        return false;
    }
    expect_failure(c, result, c->refusal);
    if (strcmp(c->how, "foreign") == 0 && digest_of(c->stranger) != c->stranger->digest_before)
        fail_call(c, result, "it changed the foreign handle");
    ++*(int *)c->context;
    c->spoiling++;
    return true;
}

static void spoil_each_argument(int index, int strangers_index)
{
    position ours, theirs;
    int refusals = 0;
    open_position(&ours, index, NULL);
    open_position(&theirs, strangers_index, NULL);
    caller *c = new_caller(&ours, "arguments"), *stranger = new_caller(&theirs, "stranger");
    stranger->digest_before = digest_of(stranger);
    c->stranger = stranger;
    c->spoiling = 1;
    c->judge = spoil_the_next;
    c->context = &refusals;
    make_every_call(c);
    assert_true(refusals > 0);
    free_caller(stranger);
    free_caller(c);
    close_position(&theirs);
    close_position(&ours);
}

static void a_bad_argument_is_refused(void **fixture)
{
    (void)fixture;
    for (int i = 0; i < position_count(); i++)
        spoil_each_argument(i, (i + 1) % position_count());
}

static void a_second_load_of_one_file_is_another_scenario(void **fixture)
{
    (void)fixture;
    spoil_each_argument(0, 0);
}

static bool check_the_rest_of_the_buffer(caller *c, int64_t result)
{
    expect_success(c, result);
    if (!is_untouched((const char *)c->out.buffer + c->room, BUFFER_BYTES - c->room))
        fail_call(c, result, "it wrote past its capacity");
    return false;
}

static void no_call_writes_past_its_capacity(void **fixture)
{
    static const int32_t capacities[] = {0, 1, 3};
    (void)fixture;
    for (int i = 0; i < position_count(); i++) {
        position p;
        open_position(&p, i, NULL);
        for (size_t k = 0; k < sizeof capacities / sizeof *capacities; k++) {
            caller *c = new_caller(&p, "capacities");
            c->most_items = capacities[k];
            c->judge = check_the_rest_of_the_buffer;
            make_every_call(c);
            free_caller(c);
        }
        close_position(&p);
    }
}

/* These are optional, or lie inside another argument, so calls.c cannot spoil them. */
static void a_short_or_incomplete_struct_is_refused_wherever_it_is(void **fixture)
{
    hm_scenario *scenario = NULL;
    hm_file_info info = {.size = sizeof info - 1};
    (void)fixture;
    assert_int_equal(hm_check_file(&info, "checkerboard/basic", NULL, NULL), HM_ERROR_ARGUMENT);
    assert_int_equal(hm_check_bytes(&info, "{}", 2, NULL, NULL), HM_ERROR_ARGUMENT);
    assert_null(info.kind);

    heap h;
    open_heap(&h);
    hm_allocator broken[] = {h.allocator, h.allocator, h.allocator};
    broken[0].size--;
    broken[1].allocate = NULL;
    broken[2].release = NULL;
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++)
        assert_int_equal(hm_scenario_load(&scenario, "checkerboard/basic",
                                          &(hm_load_options){.allocator = &broken[i]}, NULL),
                         HM_ERROR_ARGUMENT);

    hm_error error;
    memset(&error, UNTOUCHED, sizeof error);
    error.size = sizeof error.size;
    assert_int_equal(hm_scenario_parse(&scenario, "{}", 2, NULL, &error), HM_ERROR_INVALID);
    assert_true(is_untouched((const char *)&error + error.size, sizeof error - error.size));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_argument_is_refused),
        cmocka_unit_test(a_second_load_of_one_file_is_another_scenario),
        cmocka_unit_test(no_call_writes_past_its_capacity),
        cmocka_unit_test(a_short_or_incomplete_struct_is_refused_wherever_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
