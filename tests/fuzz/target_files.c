/* The targets `scenario` and `save`. Both take any file, and differ in what they start from. */
#include "stage.h"

#include "load/bundle.h"
#include "record/record.h"

#include <string.h>

enum {
    SAVED_STEPS = 8
};

/* Every path that ends in `.yaml` is a bundled file or else the input itself, so that references
 * can form chains and circles. */
static const char *own_bytes;
static size_t own_length;

static hm_status read_file(void *context, const char *path, const char **bytes, int32_t *length)
{
    (void)context;
    *bytes = own_bytes;
    *length = (int32_t)own_length;
    for (int i = 0; i < hm_bundle_size; i++)
        if (strcmp(hm_bundle[i].path, path) == 0) {
            *bytes = (const char *)hm_bundle[i].bytes;
            *length = (int32_t)hm_bundle[i].length;
        }
    return strstr(path, ".yaml") ? HM_OK : HM_ERROR_FILE;
}

static void run_file(trial *t, const char *bytes, size_t length)
{
    hm_load_options options = listening_options(t);
    hm_record *record = NULL;
    options.read = read_file;
    own_bytes = bytes;
    own_length = length;
    const hm_status status = hm_record_parse(&record, bytes, (int32_t)length, &options, &t->error);
    if (status != HM_OK && strcmp(t->error.message.key, "scenario.wrong-kind") == 0)
        hm_check_bytes(NULL, bytes, (int32_t)length, &options, NULL); /* an army, or data */
    try_opened(t, status, record);
}

static void offer_file(const char *bytes, size_t length, hm_load_options options)
{
    hm_record *record = NULL;
    hm_record_parse(&record, bytes, (int32_t)length, &options, NULL);
    hm_record_free(record);
}

static bool mutate_file(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, offer_file);
}

/* What no bundled file does: merging, paths, anchors, JSON and other encodings. */
static void sow_syntax(sower *take)
{
    static const char *const files[] = {
        "extends: checkerboard/napoleonic\nsides:\n  0: {army: null, points: 9}\n"
        "  1: {army: {extends: napoleonic/russia, data: {stacking: 5}, pieces: {cavalry: 1}}}\n",
        "---\nextends: ./x/../boardless/scenarios/basic.yaml\n"
        "data: [checkerboard/periods/napoleonic.yaml, {square: 10cm}]\n...\n",
        "extends: checkerboard/basic\nmeta: {a: &a {type: Indian}, b: &b [*a, *a], c: !!str 1}\n"
        "sides: [{units: *b}, {units: [{<<: *a, count: 2}], colour: navy}]\r\nname: Caf\xe9\n",
        "{\"format\": 1, \"rules\": \"onehour\", \"sides\": [\n"
        "\t{\"units\": [{\"type\": \"cavalry\", \"at\": {\"x\": 9, \"y\": \"4in\"}}]},\n"
        "\t{\"name\": \"\\ud83d\\udc0e\", \"reserves\": [{\"type\": \"infantry\"}]}]}",
        "kind: army\nrules: checkerboard\npoints: 9\npieces: [{id: a, type: cavalry, count: 1}]\n"};
    static const char utf16[] = "\xff\xfe"
                                "a\0:\0 \0\x3d\xd8\x0e\xdc\n";
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        take(files[i], strlen(files[i]));
    take(utf16, sizeof utf16);
}

/* A scenario's own text has all its data in it, so that types and tables are mutated too. */
static void sow_scenarios(sower *take)
{
    sow_syntax(take);
    for (int i = 0; staged_name(i); i++)
        take(scrap, (size_t)hm_scenario_text(scrap, sizeof scrap, stage(i, 0)->scenario));
    for (int i = 0; i < hm_bundle_size; i++)
        if (!strstr(hm_bundle[i].path, "/weights.yaml") &&
            !strstr(hm_bundle[i].path, "/skirmish.yaml") &&
            (!strstr(hm_bundle[i].path, "/armies/") || strstr(hm_bundle[i].path, "france")))
            take((const char *)hm_bundle[i].bytes, hm_bundle[i].length);
}

static void sow_record(sower *take, const hm_record *record)
{
    take(scrap, (size_t)hm_record_text(scrap, sizeof scrap, record));
}

static void play_record(hm_record *record, hm_rng *rng)
{
    hm_action action;
    hm_record *subgame = NULL;
    for (int i = 0; i < SAVED_STEPS && likely_action(&action, record->state, rng); i++) {
        if (hm_record_subgame(&subgame, record, NULL) == HM_OK) {
            play_record(subgame, rng);
            return;
        }
        must(hm_record_apply(record, &action, NULL, NULL));
    }
    hm_record_undo(record);
}

static void sow_saves(sower *take)
{
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0, number = -1; next_seed(&i, &number);) {
        hm_record *record = hm_record_from(stage(i, number)), *view = NULL;
        must(hm_record_set_seed(record, hm_rng_next(&rng)));
        must(hm_record_set_notes(record, "players: greedy"));
        play_record(record, &rng);
        if (number % 3 == 0) {
            must(hm_record_set_policy(record, HM_RECORD_GUARDED_UNDO | HM_RECORD_KEYED_DICE));
            must(hm_record_set_orders(record, number % 2, "bot any", NULL));
        }
        sow_record(take, record);
        must(hm_record_view(&view, record, number % 2));
        if (hm_is_view(view->state))
            sow_record(take, view);
        hm_record_free(view);
        hm_record_free(record);
    }
}

const fuzz_target scenario_target = {"scenario", run_file, mutate_file, sow_scenarios};
const fuzz_target save_target = {"save", run_file, mutate_file, sow_saves};
