/* Every allocation may fail: nothing leaks, and the record is left as it was. */
#include "record/campaign.h"
#include "record/records.h"

#include <stdlib.h>

typedef struct budget {
    int until_failure, held;
} budget;

/* Only one allocation fails, so that a failure which is ignored shows as a success. */
static void *allocate(void *context, uint64_t bytes)
{
    budget *b = context;
    if (b->until_failure-- == 0)
        return NULL;
    b->held++;
    return malloc((size_t)bytes);
}

static void release(void *context, void *block)
{
    ((budget *)context)->held--;
    free(block);
}

static hm_status fight_and_report(hm_record *campaign)
{
    hm_record *battle = NULL;
    hm_action end;
    hm_status status = hm_record_subgame(&battle, campaign, NULL);
    if (status == HM_OK)
        status = hm_action_parse(&end, hm_record_state(battle), "umpire-end Red", NULL);
    if (status == HM_OK)
        status = hm_record_apply(battle, &end, NULL, NULL);
    return status == HM_OK ? hm_record_report(campaign, NULL) : status;
}

static hm_status use(hm_record *record)
{
    hm_record *view = NULL;
    hm_status status = hm_record_view(&view, record, hm_state_viewer(hm_record_state(record)));
    hm_record_free(view);
    if (status != HM_OK || hm_state_viewer(hm_record_state(record)) != HM_UMPIRE)
        return status;
    status = hm_record_view(&view, record, 0);
    hm_record_free(view);
    if (status == HM_OK)
        status = hm_record_crossings(record, info_of(record).first);
    if (status < 0)
        return status;
    uint64_t before = hash_of(record);
    status = fight_and_report(record);
    assert_true((hash_of(record) == before) == (status != HM_OK));
    return status;
}

static void fail_each_allocation(const char *save)
{
    for (int nth = 0;; nth++) {
        budget b = {nth, 0};
        hm_allocator allocator = {sizeof allocator, allocate, release, &b};
        hm_record *record = NULL;
        hm_status status =
            try_to_open(&record, save, &(hm_load_options){.allocator = &allocator}, NULL);
        if (status == HM_OK)
            status = use(record);
        hm_record_free(record);
        assert_int_equal(b.held, 0);
        assert_int_equal(status, b.until_failure < 0 ? HM_ERROR_MEMORY : HM_OK);
        if (status == HM_OK)
            return;
    }
}

static void any_allocation_may_fail(void **fixture)
{
    (void)fixture;
    make_the_toy_a_campaign();
    hm_record *campaign = open_text(hm_toy_scenario), *battle = NULL;
    hm_record_set_notes(campaign, "notes");
    record_play(campaign, "roll 2; roll 3");
    const char *broken = edited(save_of(campaign), "roll 3", "roll 9");
    fail_each_allocation(broken);
    fail_each_allocation(save_of(open_text(broken)));
    fail_each_allocation(save_of(view_of(campaign, 0)));
    assert_int_equal(hm_record_subgame(&battle, campaign, NULL), HM_OK);
    record_play(battle, "move horse a2");
    fail_each_allocation(save_of(campaign));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
