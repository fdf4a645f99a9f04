/* Saves whose actions no longer lead to their position. */
#include "record/records.h"

#include <string.h>

/* Boris fires at step 4 and misses with a 4 at step 5. */
static hm_record *skirmish(void)
{
    hm_record *record = open_text(hm_toy_scenario);
    hm_record_set_seed(record, 3);
    record_play(record, "roll 2; roll 3; move anna 6,4; fire; roll 4; move boris 6,9; hold");
    return record;
}

/* Asserts how a loaded save disagrees with itself, and how many steps of it still replay. */
static const char *assert_disagrees(const hm_record *record, const char *path, int sound_steps)
{
    static char text[512];
    const hm_record *agreed = NULL;
    hm_error error = {0};
    assert_int_equal(hm_record_verify(&agreed, record, &error), HM_ERROR_INVALID);
    assert_string_equal(error.path, path);
    assert_true(error.line > 0);
    assert_int_equal(info_of(agreed).step, sound_steps);
    assert_int_equal(info_of(agreed).last, sound_steps);
    hm_message_text(text, sizeof text, &error.message);
    return text;
}

static void hit_on_a_four(hm_state *state, int face, hm_events *log)
{
    hm_toy_rules.roll(state, face + (state->faces == 6), log);
}

static void after_a_rule_is_corrected_a_save_resumes_from_its_position(void **fixture)
{
    (void)fixture;
    hm_record *old = skirmish();
    const char *save = save_of(old);
    toy_variant()->roll = hit_on_a_four;
    hm_record *resumed = open_text(save);
    assert_string_equal(assert_disagrees(resumed, "actions[4]", 4),
                        "step 5, 'roll 4', does not lead where it did when it was saved");
    assert_true(hash_of(resumed) == hash_of(old));
    assert_int_equal(info_of(resumed).first, 7);
    assert_int_equal(hm_record_undo(resumed), HM_ERROR_UNAVAILABLE);
    assert_int_equal(hm_record_seek(resumed, 6), HM_ERROR_ARGUMENT);

    record_wander(old, 10);
    record_wander(resumed, 10);
    assert_true(hash_of(resumed) == hash_of(old));
}

static void without_checks_the_first_refused_step_is_named(void **fixture)
{
    (void)fixture;
    const char *save = save_of(skirmish());
    toy_variant()->roll = hit_on_a_four;
    assert_string_equal(
        assert_disagrees(open_text(edited(save, "checks:\n  -", "meta:\n  old:")), "actions[5]", 5),
        "step 6, 'move boris 6,9', does not replay: the game is over");
}

static void an_edited_action_is_named_though_the_rest_still_replay(void **fixture)
{
    (void)fixture;
    const char *save = save_of(skirmish());
    assert_disagrees(open_text(edited(save, "anna 6,4", "anna 6,3")), "actions[2]", 2);
    assert_string_equal(
        assert_disagrees(open_text(edited(save, "- fire", "- charge")), "actions[3]", 3),
        "step 4, 'charge', does not replay: unknown action 'charge'");
}

static void an_edited_position_is_named_by_its_field(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(edited(save_of(skirmish()), "y: 9in", "y: 8in"));
    assert_string_equal(
        assert_disagrees(record, "position.units.boris.y", 7),
        "after step 7, the last, units.boris.y is 9in, but the stored position has 8in");
}

static void saving_again_keeps_the_old_history_and_starts_a_new(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(edited(save_of(skirmish()), "- fire", "- charge"));
    record_play(record, "move anna 6,5; hold");
    const char *save = save_of(record);
    assert_non_null(strstr(save,
                           "earlier:\n  - roll 2\n  - roll 3\n  - \"move anna 6,4\"\n"
                           "  - charge\n  - roll 4\n  - \"move boris 6,9\"\n  - hold\nstart:"));
    hm_record *loaded = open_text(save);
    assert_int_equal(hm_record_verify(NULL, loaded, NULL), HM_OK);
    assert_string_equal(save_of(loaded), save);
    assert_int_equal(hm_record_seek(loaded, 7), HM_OK);
    assert_true(hash_of(loaded) == hash_of(skirmish()));

    hm_record *twice = open_text(edited(save, "anna 6,5", "anna 6,12"));
    assert_disagrees(twice, "actions[0]", 7);
    assert_int_equal(info_of(twice).first, 9);
    assert_non_null(strstr(save_of(twice), "  - hold\n  - \"move anna 6,12\"\n  - hold\nstart:"));
    assert_unopened(edited(save, "step: {", "step: {viewer: spectator, "), "state.contradiction",
                    "start.units");
}

static void checks_that_are_missing_or_stale_are_worked_out_again(void **fixture)
{
    (void)fixture;
    const char *save = save_of(skirmish());
    const char *stale = edited(save, "checks:\n  - ", "checks:\n  - \"0000\"\n  - ");
    assert_string_equal(save_of(open_text(stale)), save);
    assert_string_equal(save_of(open_text(edited(save, "checks:\n  -", "meta:\n  old:"))), save);
}

static void undone_steps_are_kept_as_far_as_they_can_be_redone(void **fixture)
{
    (void)fixture;
    hm_record *record = skirmish();
    hm_record_seek(record, 3);
    hm_record *loaded = open_text(edited(save_of(record), "roll 4", "roll 7"));
    assert_int_equal(hm_record_verify(NULL, loaded, NULL), HM_OK);
    assert_true(info_of(loaded).step == 3 && info_of(loaded).last == 4);
}

static void a_history_that_fails_under_another_revision_says_so(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    hm_error error = {0};
    record_play(record, "move horse a2; end");
    const char *other = edited(save_of(record), "revision: 1", "revision: 7");
    assert_int_equal(hm_record_verify(NULL, open_text(other), NULL), HM_OK);
    record = open_text(edited(other, "  - end", "  - roll 3"));
    assert_int_equal(hm_record_verify(NULL, record, &error), HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "history.other-revision");
    assert_unopened(edited(other, "revision: 7", "revision: new"), "load.expected-integer",
                    "revision");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(after_a_rule_is_corrected_a_save_resumes_from_its_position),
        RECORD_TEST(without_checks_the_first_refused_step_is_named),
        RECORD_TEST(an_edited_action_is_named_though_the_rest_still_replay),
        RECORD_TEST(an_edited_position_is_named_by_its_field),
        RECORD_TEST(saving_again_keeps_the_old_history_and_starts_a_new),
        RECORD_TEST(checks_that_are_missing_or_stale_are_worked_out_again),
        RECORD_TEST(undone_steps_are_kept_as_far_as_they_can_be_redone),
        RECORD_TEST(a_history_that_fails_under_another_revision_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
