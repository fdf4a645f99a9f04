/* Undo, redo, seeking and seeds. */
#include "record/records.h"

#include <string.h>

static hm_record *long_game(uint64_t seed)
{
    hm_record *record = open_text("extends: checkerboard/basic");
    assert_int_equal(hm_record_set_seed(record, seed), HM_OK);
    return record;
}

static void undo_and_redo_stop_at_the_ends(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    uint64_t opening = hash_of(record);
    assert_int_equal(hm_record_undo(record), HM_ERROR_UNAVAILABLE);
    record_play(record, "move horse a2");
    uint64_t moved = hash_of(record);
    assert_int_equal(hm_record_redo(record, NULL), HM_ERROR_UNAVAILABLE);
    assert_int_equal(hm_record_undo(record), HM_OK);
    assert_true(hash_of(record) == opening && opening != moved);
    assert_true(info_of(record).step == 0 && info_of(record).last == 1);
    assert_int_equal(hm_record_redo(record, NULL), HM_OK);
    assert_true(hash_of(record) == moved);
}

static void a_new_action_forgets_what_was_undone_but_a_refused_one_does_not(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    hm_action roll = {.actor = HM_DICE, .count = 3}, first;
    char text[64];
    record_play(record, "move horse a2; end; attack foot d5");
    assert_int_equal(hm_record_seek(record, 0), HM_OK);
    assert_int_equal(hm_record_apply(record, &roll, NULL, NULL), HM_ERROR_ILLEGAL);
    assert_int_equal(info_of(record).last, 3);
    record_play(record, "move horse b1");
    assert_int_equal(info_of(record).last, 1);
    assert_int_equal(hm_record_action(&first, record, 0), HM_OK);
    hm_action_text(text, sizeof text, hm_state_scenario(hm_record_state(record)), &first);
    assert_string_equal(text, "move horse b1");
    assert_int_equal(hm_record_action(&first, record, 1), HM_ERROR_ARGUMENT);
}

static void seeking_reaches_every_step_of_a_game_that_has_branched(void **fixture)
{
    (void)fixture;
    enum {
        STEPS = 300,
        BRANCH = 100,
        STRIDE = 77 /* shares no factor with STEPS + 1 */
    };
    hm_record *record = long_game(1);
    uint64_t hashes[STEPS + 1] = {hash_of(record)};
    record_wander(record, STEPS);
    assert_int_equal(hm_record_seek(record, 0), HM_OK);
    for (int step = 1; step <= STEPS; step++) {
        hm_record_set_seed(record, 2);
        if (step <= BRANCH)
            assert_int_equal(hm_record_redo(record, NULL), HM_OK);
        else
            record_wander(record, 1);
        hashes[step] = hash_of(record);
    }
    for (int i = 0; i <= STEPS; i++) {
        int step = i * STRIDE % (STEPS + 1);
        assert_int_equal(hm_record_seek(record, step), HM_OK);
        assert_true(hash_of(record) == hashes[step]);
    }
    assert_int_equal(hm_record_seek(record, STEPS + 1), HM_ERROR_ARGUMENT);
    assert_int_equal(hm_record_seek(record, -1), HM_ERROR_ARGUMENT);
}

static void recalling_a_step_tells_its_events_and_leaves_the_record_alone(void **fixture)
{
    game *g = begin(fixture, DUEL), *other = begin(fixture, DUEL);
    hm_record *record = NULL;
    hm_event event = {0};
    assert_int_equal(hm_record_new(&record, g->scenario), HM_OK);
    record_play(record, "move horse a2; end");
    assert_int_equal(hm_record_recall(g->state, g->events, record, 1), HM_OK);
    assert_at(g, "horse", "a2");
    assert_phase(g, "move");
    assert_int_equal(hm_events_get(&event, g->events, 0), HM_OK);
    assert_int_equal(event.kind, HM_EVENT_MOVED);
    assert_int_equal(hm_record_recall(NULL, g->events, record, 0), HM_OK);
    assert_int_equal(hm_events_count(g->events), 0);
    assert_int_equal(info_of(record).step, 2);
    assert_int_equal(hm_record_recall(other->state, NULL, record, 1), HM_ERROR_ARGUMENT);
    assert_int_equal(hm_record_redo(record, other->events), HM_ERROR_ARGUMENT);
    hm_record_free(record);
}

static void the_generator_is_the_seeds_stream_of_the_step(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    hm_rng given, expected;
    assert_int_equal(hm_record_rng(&given, record), HM_ERROR_UNAVAILABLE);
    hm_record_set_seed(record, 9);
    record_play(record, "end; attack foot d5");
    hm_rng_seed_stream(&expected, 9, 2);
    assert_int_equal(hm_record_rng(&given, record), HM_OK);
    assert_memory_equal(&given, &expected, sizeof given);
}

static void a_game_resumed_at_every_step_ends_as_the_unbroken_one(void **fixture)
{
    (void)fixture;
    enum {
        STEPS = 120
    };
    hm_record *unbroken = long_game(5), *resumed = long_game(5);
    record_wander(unbroken, STEPS);
    for (int step = 0; step < STEPS; step++) {
        resumed = open_text(save_of(resumed));
        record_wander(resumed, 1);
    }
    assert_string_equal(save_of(resumed), save_of(unbroken));
}

static void an_undo_says_whether_it_crosses_a_die(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    record_play(record, "end; attack foot d5; roll 1; end");
    assert_int_equal(hm_record_crossings(record, 4), 0);
    assert_int_equal(hm_record_crossings(record, 3), 0);
    assert_int_equal(hm_record_crossings(record, 2), HM_CROSSES_DIE);
    assert_int_equal(hm_record_crossings(record, 0), HM_CROSSES_DIE);
    assert_int_equal(hm_record_crossings(record, 5), HM_ERROR_ARGUMENT);
}

static void notes_must_be_prose(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    assert_int_equal(hm_record_set_notes(record, "two\nlines"), HM_OK);
    assert_int_equal(hm_record_set_notes(record, "\x1b[2J"), HM_ERROR_INVALID);
    assert_int_equal(hm_record_set_notes(record, "caf\xe9"), HM_ERROR_INVALID);
    assert_int_equal(hm_record_set_notes(record, info_of(record).notes), HM_OK);
    assert_string_equal(info_of(record).notes, "two\nlines");
}

static void every_call_refuses_a_null_record(void **fixture)
{
    (void)fixture;
    hm_record *made = NULL;
    hm_record_info info = {0};
    hm_action action = {0};
    hm_rng rng;
    const hm_status statuses[] = {hm_record_new(&made, NULL),
                                  hm_record_describe(&info, NULL),
                                  hm_record_set_seed(NULL, 1),
                                  hm_record_rng(&rng, NULL),
                                  hm_record_set_notes(NULL, ""),
                                  hm_record_apply(NULL, &action, NULL, NULL),
                                  hm_record_undo(NULL),
                                  hm_record_redo(NULL, NULL),
                                  hm_record_seek(NULL, 0),
                                  hm_record_action(&action, NULL, 0),
                                  hm_record_recall(NULL, NULL, NULL, 0),
                                  hm_record_crossings(NULL, 0),
                                  hm_record_view(&made, NULL, 0),
                                  hm_record_subgame(&made, NULL, NULL),
                                  hm_record_report(NULL, NULL),
                                  hm_record_text(NULL, 0, NULL),
                                  hm_record_save(NULL, "unwritten", NULL),
                                  hm_record_load(NULL, "x", NULL, NULL),
                                  hm_record_load(&made, NULL, NULL, NULL),
                                  hm_record_parse(&made, "x", -1, NULL, NULL),
                                  hm_record_verify(NULL, NULL, NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        assert_int_equal(statuses[i], HM_ERROR_ARGUMENT);
    assert_null(hm_record_state(NULL));
    hm_record_free(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(undo_and_redo_stop_at_the_ends),
        RECORD_TEST(a_new_action_forgets_what_was_undone_but_a_refused_one_does_not),
        RECORD_TEST(seeking_reaches_every_step_of_a_game_that_has_branched),
        RECORD_TEST(recalling_a_step_tells_its_events_and_leaves_the_record_alone),
        RECORD_TEST(the_generator_is_the_seeds_stream_of_the_step),
        RECORD_TEST(a_game_resumed_at_every_step_ends_as_the_unbroken_one),
        RECORD_TEST(an_undo_says_whether_it_crosses_a_die),
        RECORD_TEST(notes_must_be_prose),
        RECORD_TEST(every_call_refuses_a_null_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
