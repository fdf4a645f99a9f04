/* Views of a record. In the toy, each side rolls its powder in secret. */
#include "record/records.h"

#include <string.h>

enum {
    BLUE,
    RED
};

static hm_record *toy_after(const char *actions, uint64_t seed)
{
    hm_record *record =
        open_text(edited(hm_toy_scenario, "name: Pickets,", "umpire: {spare-units: 0},"));
    hm_record_set_seed(record, seed);
    record_play(record, actions);
    return record;
}

static void a_view_is_the_same_whatever_the_other_side_hides(void **fixture)
{
    (void)fixture;
    hm_record *one = toy_after("roll 2; roll 1; move anna 6,4; hold", 11);
    hm_record *other = toy_after(
        "roll 2; roll 3; umpire-set boris powder 1; move anna 6,4; hold; move boris 6,9", 22);
    hm_record_set_notes(other, "Red has powder");
    assert_int_equal(hm_record_undo(other), HM_OK);
    assert_string_equal(save_of(view_of(one, BLUE)), save_of(view_of(other, BLUE)));
    assert_string_equal(save_of(view_of(one, HM_SPECTATOR)), save_of(view_of(other, HM_SPECTATOR)));
    assert_string_not_equal(save_of(view_of(one, RED)), save_of(view_of(other, RED)));
    assert_int_equal(info_of(view_of(other, BLUE)).last, 3);
    assert_int_equal(info_of(view_of(other, HM_SPECTATOR)).last, 2);
    assert_int_equal(info_of(view_of(other, HM_UMPIRE)).last, 5);
    assert_int_equal(info_of(view_of(other, HM_UMPIRE)).flags, 0);
}

static void the_save_of_a_view_names_each_actor_and_loads_as_a_view(void **fixture)
{
    (void)fixture;
    const char *save = save_of(view_of(toy_after("roll 2; roll 3; move anna 6,4; hold", 1), BLUE));
    assert_string_equal(strstr(save, "actions:"),
                        "actions:\n  - dice: roll 2\n  - Blue: \"move anna 6,4\"\n  - Red: hold\n");
    hm_record *loaded = open_text(save);
    assert_int_equal(hm_state_viewer(hm_record_state(loaded)), BLUE);
    assert_string_equal(save_of(view_of(loaded, BLUE)), save);

    assert_unopened(edited(save, "Red: hold", "hold"), "save.bad-seen-action", "actions[2]");
    assert_unopened(edited(save, "dice: roll", "Red: roll"), "save.bad-seen-action", "actions[0]");
    assert_unopened(edited(save, "Red: hold", "Red: dance"), "save.bad-action", "actions[2].Red");
    assert_unopened(edited(save, "6,4", "600,4"), "save.bad-action", "actions[1].Blue");
    assert_unopened(edited(save, "actions:", "seed: 1\nactions:"), "save.not-in-view", "seed");
    assert_unopened(edited(save, "boris: {", "boris: {powder: 2, "), "state.contradiction",
                    "position.units");
}

static void a_view_cannot_be_replayed_or_played_on(void **fixture)
{
    (void)fixture;
    hm_record *view = view_of(toy_after("roll 2; roll 3", 1), BLUE), *made = NULL;
    hm_action move;
    assert_int_equal(hm_action_parse(&move, hm_record_state(view), "move anna 6,4", NULL), HM_OK);
    assert_int_equal(hm_record_apply(view, &move, NULL, NULL), HM_ERROR_SECRET);
    assert_int_equal(hm_record_undo(view), HM_ERROR_SECRET);
    assert_int_equal(hm_record_recall(NULL, NULL, view, 0), HM_ERROR_SECRET);
    assert_int_equal(hm_record_crossings(view, 0), HM_ERROR_SECRET);
    assert_int_equal(hm_record_set_seed(view, 1), HM_ERROR_SECRET);
    assert_int_equal(hm_record_view(&made, view, RED), HM_ERROR_SECRET);
}

static void without_secrets_a_view_lacks_only_the_seed_and_the_future(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    hm_record_set_seed(record, 7);
    record_play(record, "end; attack foot d5; roll 6");
    hm_record_undo(record);
    hm_record *view = view_of(record, RED);
    assert_true(hash_of(view) == hash_of(record));
    assert_null(strstr(save_of(view), "seed"));
    assert_null(strstr(save_of(view), "roll 6"));
    assert_int_equal(hm_record_undo(view), HM_OK);
}

static void a_view_says_nothing_of_a_history_that_no_longer_replays(void **fixture)
{
    (void)fixture;
    const char *save = save_of(toy_after("roll 2; roll 3; move anna 6,4", 1));
    hm_record *view = view_of(open_text(edited(save, "roll 2", "roll 9")), BLUE);
    assert_int_equal(info_of(view).last, 0);
    assert_null(strstr(save_of(view), "roll 3"));
    assert_int_equal(hm_record_verify(NULL, view, NULL), HM_OK);
}

static void firing_reveals_that_there_was_powder_and_holding_does_not(void **fixture)
{
    (void)fixture;
    hm_record *record = toy_after("roll 2; roll 3; move anna 6,4; hold; move boris 6,9", 1);
    assert_int_equal(hm_record_crossings(record, 2), 0);
    assert_int_equal(hm_record_crossings(record, 0), HM_CROSSES_DIE);
    record_play(record, "fire");
    assert_int_equal(hm_record_crossings(record, 5), HM_CROSSES_SECRET);
    record_play(record, "roll 1");
    assert_int_equal(hm_record_crossings(record, 5), HM_CROSSES_SECRET | HM_CROSSES_DIE);
}

static bool may_know_from_turn_two(const hm_state *state, int viewer, const hm_block *block,
                                   int index, const hm_field *field)
{
    return state->turn >= 2 || hm_toy_rules.may_know(state, viewer, block, index, field);
}

static void a_field_that_comes_into_view_is_a_secret_revealed(void **fixture)
{
    (void)fixture;
    toy_variant()->may_know = may_know_from_turn_two;
    hm_record *record = toy_after("roll 2; roll 3; move anna 6,4; hold; move boris 6,9", 1);
    assert_int_equal(hm_record_crossings(record, 2), 0);
    record_play(record, "hold");
    assert_int_equal(hm_record_crossings(record, 5), HM_CROSSES_SECRET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(a_view_is_the_same_whatever_the_other_side_hides),
        RECORD_TEST(the_save_of_a_view_names_each_actor_and_loads_as_a_view),
        RECORD_TEST(a_view_cannot_be_replayed_or_played_on),
        RECORD_TEST(without_secrets_a_view_lacks_only_the_seed_and_the_future),
        RECORD_TEST(a_view_says_nothing_of_a_history_that_no_longer_replays),
        RECORD_TEST(firing_reveals_that_there_was_powder_and_holding_does_not),
        RECORD_TEST(a_field_that_comes_into_view_is_a_secret_revealed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
