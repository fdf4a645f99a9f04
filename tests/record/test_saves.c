/* What a save holds, and how a damaged one is refused. */
#include "record/records.h"

#include <stdlib.h>
#include <string.h>

static const char *save_in_mid_roll(void)
{
    hm_record *record = open_text(DUEL);
    hm_record_set_seed(record, 42);
    record_play(record, "move horse a2; end; attack foot d5");
    return save_of(record);
}

static void a_position_is_written_by_name_without_its_ordinary_values(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(hm_toy_scenario);
    record_play(record, "roll 3; roll 1; move anna 6,3.5");
    assert_non_null(strstr(save_of(record),
                           "position:\n"
                           "  step: {to-act: Red, phase: react, turn: 1}\n"
                           "  turn: {mover: Blue}\n"
                           "  units:\n"
                           "    anna: {status: in-play, x: 6in, y: 3.5in, powder: 2}\n"
                           "    boris: {status: in-play, x: 6in, y: 11in}\n"
                           "actions:\n"
                           "  - roll 3\n"
                           "  - roll 1\n"
                           "  - \"move anna 6,3.5\"\n"));
}

static void the_seed_the_notes_and_the_undone_steps_are_kept(void **fixture)
{
    (void)fixture;
    static const char notes[] = "null: \"Zo\xc3\xab\" # \\ \n- [second]\n";
    hm_record *record = open_text(DUEL);
    hm_record_set_seed(record, UINT64_MAX);
    hm_record_set_notes(record, notes);
    record_play(record, "end; attack foot d5; roll 6");
    uint64_t last = hash_of(record);
    hm_record_seek(record, 1);

    hm_record *loaded = open_text(save_of(record));
    hm_record_info info = info_of(loaded);
    assert_int_equal(info.flags, HM_RECORD_SEEDED | HM_RECORD_LOADED);
    assert_true(info.seed == UINT64_MAX && info.step == 1 && info.last == 3);
    assert_string_equal(info.notes, notes);
    assert_int_equal(hm_record_seek(loaded, 3), HM_OK);
    assert_true(hash_of(loaded) == last);
    hm_record_seek(record, 3);
    assert_string_equal(save_of(loaded), save_of(record));
}

static void names_that_mean_something_else_in_yaml_survive(void **fixture)
{
    (void)fixture;
    const char *scenario = edited(edited(DUEL, "id: horse", "id: meta"), "id: foot", "id: 'null'");
    scenario =
        edited(edited(scenario, "name: Red", "name: 'No: {1812}'"), "id: picket", "id: '<<'");
    hm_record *record = open_text(scenario);
    record_play(record, "move meta a2; end; attack null d5");
    hm_record *loaded = open_text(save_of(record));
    assert_int_equal(hm_record_verify(NULL, loaded, NULL), HM_OK);
    assert_true(hash_of(loaded) == hash_of(record));
}

static void each_fault_is_refused_where_it_is(void **fixture)
{
    (void)fixture;
    static const struct {
        const char *old, *replacement, *key, *path;
    } faults[] = {
        {"format: 1\nkind", "format: 2\nfuture: 1\nkind", "load.newer-format", "format"},
        {"seed: \"42\"", "seed: -1", "save.bad-seed", "seed"},
        {"seed: \"42\"", "seed: 18446744073709551616", "save.bad-seed", "seed"},
        {"seed: \"42\"", "notes: [1]", "load.expected-text", "notes"},
        {"standalone: true", "extends: other.yaml", "save.not-standalone", "scenario.extends"},
        {"edge: north", "edge: south", "scenario.bad-edge", "scenario.sides[1].edge"},
        {"at: a2", "at: z9", "scenario.bad-value", "position.units.horse.at"},
        {"at: a2", "at: [a2]", "scenario.bad-value", "position.units.horse.at"},
        {"turn: 1", "turn: 65537", "scenario.bad-value", "position.step.turn"},
        {"faces: 6", "faces: 0", "state.contradiction", "position.step.faces"},
        {"  sides:\n", "  squares: 4\n  sides:\n", "load.expected-map", "position.squares"},
        {"  - end", "  - [end]", "load.expected-text", "actions[1]"},
        {"checks:\n  - \"", "checks:\n  - \"xyz", "save.bad-checks", "checks[0]"},
    };
    const char *save = save_in_mid_roll();
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        const char *text = edited(save, faults[i].old, faults[i].replacement);
        hm_error error = assert_unopened(text, faults[i].key, faults[i].path);
        assert_in_range(error.line - line_of(save, faults[i].old), 0, 1);
    }
}

static void a_misspelt_block_record_or_field_is_refused_with_its_cure(void **fixture)
{
    (void)fixture;
    static const char *const slips[][3] = {{"\n  units:", "\n  unitz:", "'units'?"},
                                           {"horse: {", "hrose: {", "'horse'?"},
                                           {"status:", "staus:", "'status'?"},
                                           {"checks:", "chekcs:", "'checks'?"}};
    const char *save = save_in_mid_roll();
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        hm_record *record = NULL;
        hm_error error = {0};
        char text[256];
        assert_int_equal(try_to_open(&record, edited(save, slips[i][0], slips[i][1]), NULL, &error),
                         HM_ERROR_INVALID);
        hm_error_text(text, sizeof text, &error);
        assert_non_null(strstr(text, slips[i][2]));
    }
}

static void an_unsound_position_is_blamed_on_its_unit(void **fixture)
{
    (void)fixture;
    hm_record *record = NULL;
    hm_error error = {0};
    const char *text = edited(save_in_mid_roll(), ", at: h8}", "}");
    assert_int_equal(try_to_open(&record, text, NULL, &error), HM_ERROR_INVALID);
    assert_string_equal(error.path, "position.units.reserve");
}

static void a_save_cut_short_is_refused_or_keeps_its_position(void **fixture)
{
    (void)fixture;
    const char *save = save_in_mid_roll();
    uint64_t whole = hash_of(open_text(save));
    size_t length = strlen(save);
    char *cut = test_calloc(length + 1, 1);
    int opened = 0;
    for (size_t kept = (size_t)(strstr(save, "\nposition:") - save); kept < length; kept += 3) {
        hm_record *record = NULL;
        memcpy(cut, save, kept);
        if (try_to_open(&record, cut, NULL, NULL) == HM_OK) {
            assert_true(hash_of(record) == whole);
            opened++;
        }
        hm_record_free(record);
    }
    assert_true(opened > 0);
    test_free(cut);
}

static hm_status refuse_to_read(void *context, const char *path, const char **bytes,
                                int32_t *length)
{
    (void)context;
    fail_msg("'%s' was read", path);
    *bytes = NULL;
    *length = 0;
    return HM_ERROR_FILE;
}

static void a_save_reads_no_other_file_and_takes_no_overrides(void **fixture)
{
    (void)fixture;
    const char *save = save_in_mid_roll();
    const char *texts[] = {edited(save, "kind: save", "kind: save\nextends: other.yaml"),
                           edited(save, "standalone: true", "period: other.yaml"),
                           edited(save, "edge: north", "army: other.yaml")};
    hm_record *record = NULL;
    hm_error error = {0};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_int_equal(
            try_to_open(&record, texts[i], &(hm_load_options){.read = refuse_to_read}, NULL),
            HM_ERROR_INVALID);
    try_to_open(&record, save, &(hm_load_options){.overrides = "{name: x}"}, &error);
    assert_string_equal(error.message.key, "save.overridden");
}

static void a_save_too_large_to_load_is_not_written(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    hm_record_set_notes(record, "x");
    size_t room = HM_MAX_BYTES - strlen(save_of(record)) + 1;
    char *notes = test_calloc(room + 2, 1), text[] = "untouched";
    hm_record_set_notes(record, memset(notes, 'x', room));
    assert_int_equal(strlen(info_of(open_text(save_of(record))).notes), room);

    hm_error error = {0};
    hm_record_set_notes(record, memset(notes, 'x', room + 1));
    assert_int_equal(hm_record_text(text, sizeof text, record), HM_ERROR_BUDGET);
    assert_string_equal(text, "");
    assert_int_equal(hm_record_save(record, "no-folder/save.yaml", &error), HM_ERROR_BUDGET);
    assert_string_equal(error.message.key, "save.too-large");
    test_free(notes);
}

static void nor_is_one_of_too_many_values(void **fixture)
{
    (void)fixture;
    hm_record *record = open_text(DUEL);
    char *texts = test_malloc(2 * (size_t)HM_MAX_NODES);
    for (int i = 0; i < HM_MAX_NODES; i++)
        memcpy(texts + 2 * i, "x", 2);
    assert_true(hm_record_add_earlier(record, texts, 2 * (size_t)HM_MAX_NODES, HM_MAX_NODES));
    assert_int_equal(hm_record_text(NULL, 0, record), HM_ERROR_BUDGET);
    test_free(texts);
}

static const char *duel_with_meta_of_depth(int depth)
{
    const char *text = DUEL_WITH("meta: {a: HERE},");
    for (int i = 2; i < depth; i++)
        text = edited(text, "HERE", "[HERE]");
    return text;
}

static void nor_is_one_that_nests_too_deeply(void **fixture)
{
    (void)fixture;
    open_text(save_of(open_text(duel_with_meta_of_depth(HM_MAX_DEPTH - 1))));
    assert_int_equal(hm_record_text(NULL, 0, open_text(duel_with_meta_of_depth(HM_MAX_DEPTH))),
                     HM_ERROR_BUDGET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(a_position_is_written_by_name_without_its_ordinary_values),
        RECORD_TEST(the_seed_the_notes_and_the_undone_steps_are_kept),
        RECORD_TEST(names_that_mean_something_else_in_yaml_survive),
        RECORD_TEST(each_fault_is_refused_where_it_is),
        RECORD_TEST(a_misspelt_block_record_or_field_is_refused_with_its_cure),
        RECORD_TEST(an_unsound_position_is_blamed_on_its_unit),
        RECORD_TEST(a_save_cut_short_is_refused_or_keeps_its_position),
        RECORD_TEST(a_save_reads_no_other_file_and_takes_no_overrides),
        RECORD_TEST(a_save_too_large_to_load_is_not_written),
        RECORD_TEST(nor_is_one_of_too_many_values),
        RECORD_TEST(nor_is_one_that_nests_too_deeply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
