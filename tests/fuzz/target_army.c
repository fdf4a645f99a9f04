/* The target `army`: a list, as a user writes one or as the survivors of a battle are written. It
 * is priced, and then fielded in its rule set. */
#include "stage.h"

#include "load/bundle.h"

#include <stdio.h>
#include <string.h>

static const char *own_bytes;
static size_t own_length;

static hm_status read_list(void *context, const char *path, const char **bytes, int32_t *length)
{
    (void)context, (void)path;
    *bytes = own_bytes;
    *length = (int32_t)own_length;
    return HM_OK;
}

/* The bundled battle of a rule set whose armies are lists, with this one for the first side. */
static hm_status open_battle(hm_record **record, const char *rules, hm_load_options options,
                             hm_error *error)
{
    char text[256];
    const bool has_pieces = strcmp(rules, "checkerboard") == 0 || strcmp(rules, "boardless") == 0;
    const int length =
        snprintf(text, sizeof text,
                 "extends: %s/%s\ncarry-over: [%s]\nsides: {0: {army: list.yaml, points: 999}}\n",
                 rules, has_pieces ? "basic" : "muster", has_pieces ? "quality" : "");
    options.read = read_list;
    return hm_record_parse(record, text, length, &options, error);
}

static void run_army(trial *t, const char *bytes, size_t length)
{
    const hm_load_options options = listening_options(t);
    hm_file_info info = {.size = sizeof info};
    hm_record *record = NULL;
    own_bytes = bytes;
    own_length = length;
    hm_status status = hm_check_bytes(&info, bytes, (int32_t)length, &options, &t->error);
    if (status == HM_OK) {
        const bool may_be_boardless = strcmp(info.rules, "checkerboard") == 0 && pick(&t->rng, 2);
        status =
            open_battle(&record, may_be_boardless ? "boardless" : info.rules, options, &t->error);
    }
    try_opened(t, status, record);
}

static void offer_army(const char *bytes, size_t length, hm_load_options options)
{
    hm_check_bytes(NULL, bytes, (int32_t)length, &options, NULL);
}

static bool mutate_army(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, offer_army);
}

static void sow_list(sower *take, const char *list, size_t length)
{
    static const char own_rules[] =
        "house-rules:\n"
        "  - {name: Steady, roll: melee, add: -1, target: {side: own}, attacker: {side: enemy}}\n"
        "  - {name: Swift, stat: move, add: 1, units: {arm: cavalry}, when: {turn: {to: 2}}}\n";
    static char bytes[TEXT_BYTES];
    input in = {bytes, 0, sizeof bytes};
    splice(&in, 0, 0, list, length);
    take(in.bytes, in.length);
    splice(&in, in.length, 0, own_rules, strlen(own_rules));
    take(in.bytes, in.length);
}

static void sow_armies(sower *take)
{
    for (int i = 0; i < hm_bundle_size; i++)
        if (strstr(hm_bundle[i].path, "/armies/") &&
            (strstr(hm_bundle[i].path, "france") || strstr(hm_bundle[i].path, "prussia")))
            sow_list(take, (const char *)hm_bundle[i].bytes, hm_bundle[i].length);
    for (int i = 0; is_small(i); i++) {
        const int32_t length = hm_survivors_text(scrap, sizeof scrap, stage(i, STAGES / 4), 0);
        if (length > 0)
            sow_list(take, scrap, (size_t)length);
    }
}

const fuzz_target army_target = {"army", run_army, mutate_army, sow_armies};
