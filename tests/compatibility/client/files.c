/* Loading, catalogues, records and saves. */
#include "client.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct host {
    int blocks, problems;
} host;

static void *allocate(void *context, uint64_t bytes)
{
    ((host *)context)->blocks++;
    return malloc(bytes);
}

static void release(void *context, void *block)
{
    ((host *)context)->blocks--;
    free(block);
}

static hm_status read_duel(void *context, const char *path, const char **bytes, int32_t *length)
{
    (void)context;
    *bytes = duel;
    *length = (int32_t)strlen(duel);
    return strcmp(path, "duel.yaml") == 0 ? HM_OK : HM_ERROR_FILE;
}

static void report(void *context, const hm_error *problem)
{
    ((host *)context)->problems += problem->status == HM_ERROR_INVALID;
}

void loads_through_the_hosts_own_functions(void **fixture)
{
    (void)fixture;
    host h = {0};
    const hm_allocator allocator = {sizeof allocator, allocate, release, &h};
    const hm_load_options options = {.size = sizeof options,
                                     .allocator = &allocator,
                                     .read = read_duel,
                                     .overrides = "{description: Two pickets., umpire: true}"};
    hm_scenario *scenario;
    assert_ok(hm_scenario_load(&scenario, "duel.yaml", &options, NULL));
    hm_scenario_free(hm_scenario_retain(scenario));
    assert_true(h.blocks > 0);

    SIZED(hm_scenario_info, info);
    assert_ok(hm_scenario_describe(&info, scenario));
    assert_int_equal(info.flags, HM_SCENARIO_UMPIRED);
    assert_string_equal(info.name, "Duel");
    assert_string_equal(info.description, "Two pickets.");
    assert_string_equal(info.rules, "checkerboard");
    assert_string_equal(info.period, "");
    assert_string_equal(info.meta, "{\"level\":3}");
    assert_int_equal(info.side_count, 2);
    assert_true(info.legal_limit > 0 && info.state_bytes > 0 && info.revision >= 1);

    hm_scenario *again;
    const uint64_t fingerprint = info.fingerprint;
    int32_t length = hm_scenario_text(text, TEXT_BYTES, scenario);
    assert_ok(hm_scenario_parse(&again, text, length, NULL, NULL));
    assert_ok(hm_scenario_describe(&info, again));
    assert_int_equal(info.fingerprint, fingerprint);
    hm_scenario_free(again);
    hm_scenario_free(scenario);
    assert_int_equal(h.blocks, 0);
}

void places_a_problem_in_its_file(void **fixture)
{
    (void)fixture;
    const char army[] = "format: 1\nkind: army\nrules: checkerboard\nname: Few\npieces:\n"
                        "  infantry: many\n";
    host h = {0};
    const hm_load_options options = {
        .size = sizeof options, .report = report, .context = &h, .name = "few.yaml"};
    SIZED(hm_error, error);
    assert_int_equal(hm_check_bytes(NULL, army, strlen(army), &options, &error), HM_ERROR_INVALID);
    assert_true(h.problems > 0);
    assert_int_equal(error.line, 6);
    assert_int_equal(error.column, 13);
    assert_string_equal(error.file, "few.yaml");
    assert_string_equal(error.path, "pieces.infantry");
    hm_error_text(text, TEXT_BYTES, &error);
    assert_holds(text, "few.yaml:6:13: ");
}

void lists_what_is_bundled(void **fixture)
{
    (void)fixture;
    assert_true(hm_bundled_name(text, TEXT_BYTES, hm_bundled_count() - 1) > 0);
    assert_non_null(hm_rule_set_name(5));

    hm_catalog *catalog;
    SIZED(hm_catalog_entry, entry);
    assert_ok(hm_catalog_load(&catalog, "checkerboard", NULL, NULL));
    int32_t index = hm_catalog_count(catalog, "armies");
    do
        assert_ok(hm_catalog_get(&entry, catalog, "armies", --index));
    while (strcmp(entry.name, "napoleonic/france") != 0);
    assert_true(entry.title[0] != '\0');
    assert_holds(entry.json, "\"pieces\"");

    SIZED(hm_file_info, info);
    assert_ok(hm_check_file(&info, entry.name, NULL, NULL));
    assert_string_equal(info.kind, "army");
    assert_string_equal(info.rules, "checkerboard");
    assert_true(info.pieces > 0 && info.points > info.pieces && info.limit == 0);
    hm_catalog_free(catalog);
}

static void apply(hm_record *record, const char *action)
{
    const hm_action parsed = parse(hm_record_state(record), action);
    assert_ok(hm_record_apply(record, &parsed, NULL, NULL));
}

void keeps_a_record(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game(NULL, NULL);
    hm_record *record, *loaded, *view;
    assert_ok(hm_record_new(&record, hm_state_scenario(state)));
    assert_ok(hm_record_set_seed(record, UINT64_MAX));
    assert_ok(hm_record_set_notes(record, "Ney"));
    apply(record, "end");
    apply(record, "attack foot d5");
    apply(record, "roll 1");
    assert_int_equal(hm_record_crossings(record, 0), HM_CROSSES_DIE);
    assert_ok(hm_record_seek(record, 0));
    assert_ok(hm_record_redo(record, NULL));
    assert_ok(hm_record_redo(record, NULL));
    assert_ok(hm_record_undo(record));

    const char *path = "client.yaml";
    assert_ok(hm_record_save(record, path, NULL));
    assert_ok(hm_record_load(&loaded, path, NULL, NULL));
    assert_int_equal(remove(path), 0);
    assert_ok(hm_record_verify(NULL, loaded, NULL));
    SIZED(hm_record_info, info);
    assert_ok(hm_record_describe(&info, loaded));
    assert_int_equal(info.flags, HM_RECORD_SEEDED | HM_RECORD_LOADED);
    assert_true(info.first == 0 && info.step == 1 && info.last == 3 && info.seed == UINT64_MAX);
    assert_string_equal(info.notes, "Ney");

    hm_action action;
    assert_ok(hm_record_action(&action, loaded, 1));
    hm_action_text(text, TEXT_BYTES, hm_state_scenario(state), &action);
    assert_string_equal(text, "attack foot d5");
    assert_ok(hm_record_recall(state, NULL, record, 2));
    assert_int_equal(hm_to_act(state), HM_DICE);
    hm_record_free(loaded);

    assert_ok(hm_record_view(&view, record, HM_SPECTATOR));
    assert_ok(hm_record_parse(&loaded, text, hm_record_text(text, TEXT_BYTES, view), NULL, NULL));
    assert_string_equal(hm_phase(hm_record_state(loaded)), "attack");
    hm_record_free(loaded);
    hm_record_free(view);
    hm_record_free(record);
    hm_state_free(state);
}

static void take_a_step(hm_record *record)
{
    hm_rng rng;
    assert_ok(hm_record_rng(&rng, record));
    const hm_action action = choose(hm_record_state(record), &rng);
    assert_ok(hm_record_apply(record, &action, NULL, NULL));
}

void fights_a_battle_within_a_raid(void **fixture)
{
    (void)fixture;
    const hm_load_options options = {.size = sizeof options,
                                     .overrides = "{options: {battles: checkerboard}}"};
    hm_record *raid = NULL, *battle;
    /* A raid may pass without a battle. */
    for (int seed = 0; !raid || hm_record_subgame(&battle, raid, NULL) != HM_OK;) {
        if (!raid || hm_to_act(hm_record_state(raid)) == HM_NOBODY) {
            hm_record_free(raid);
            assert_in_range(seed, 0, 20);
            assert_ok(hm_record_load(&raid, "raid/horse-soldiers", &options, NULL));
            assert_ok(hm_record_set_seed(raid, seed++));
        }
        take_a_step(raid);
    }
    const hm_state *waiting = hm_record_state(raid);
    assert_true(hm_subgame_text(text, TEXT_BYTES, waiting) > 0);
    assert_holds(text, "checkerboard");
    while (hm_to_act(hm_record_state(battle)) != HM_NOBODY)
        take_a_step(battle);
    hm_action action;
    assert_ok(hm_subgame_report(&action, waiting, hm_record_state(battle), NULL));
    assert_ok(hm_check(waiting, &action, NULL));
    assert_ok(hm_record_report(raid, NULL));
    hm_record_free(raid);
}
