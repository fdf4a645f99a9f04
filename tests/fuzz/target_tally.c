/* The target `tally`: parts of a batch as JSON, one to a line, which are merged in turn. */
#include "stage.h"

#include <string.h>

enum {
    SHARDS = 2
};

static void inspect_tally(trial *t, const hm_tally *tally)
{
    hm_tally_info totals = {.size = sizeof totals};
    uint64_t ended = 0;
    must(hm_tally_describe(&totals, tally));
    for (int i = 0; i < totals.side_count; i++)
        ended += totals.wins[i];
    insist(t, ended + totals.draws == totals.games, "wins and draws do not come to the games");
    insist(t, is_json(hm_tally_json(scrap, sizeof scrap, tally)), "a tally has no JSON");
}

static void run_tally(trial *t, const char *bytes, size_t length)
{
    static char before[TEXT_BYTES];
    hm_tally *tally = NULL;
    for (char *line = strtok(as_text(bytes, length), "\n"); line; line = strtok(NULL, "\n")) {
        const bool has_begun = hm_tally_json(before, sizeof before, tally) > 0;
        const hm_status status = hm_tally_merge(&tally, line, (int32_t)strlen(line), &t->error);
        if (status == HM_OK) {
            t->was_taken = true;
            inspect_tally(t, tally);
            continue;
        }
        try_opened(t, status, NULL);
        hm_tally_json(scrap, sizeof scrap, tally);
        insist(t, has_begun ? strcmp(before, scrap) == 0 : !tally, "a refused part is counted");
    }
    hm_tally_free(tally);
}

static bool mutate_tally(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, NULL);
}

static void add_part(input *in, const hm_scenario *scenario, int shard)
{
    const hm_tally_options batch = {sizeof batch, .games = SHARDS, .shard = shard,
                                    .shards = SHARDS};
    const hm_match_options options = {sizeof options, .players = "random", .seed = shard};
    hm_match *match = NULL;
    hm_tally *tally = NULL;
    must(hm_match_new(&match, scenario, &options, NULL));
    must(hm_match_run(match, NULL));
    must(hm_tally_new(&tally, match, &batch));
    must(hm_tally_add(tally, match, shard));
    splice(in, in->length, 0, scrap, (size_t)hm_tally_json(scrap, sizeof scrap, tally));
    splice(in, in->length, 0, "\n", 1);
    hm_tally_free(tally);
    hm_match_free(match);
}

static void sow_tallies(sower *take)
{
    static char bytes[TEXT_BYTES];
    for (int i = 0; is_small(i); i++) {
        input in = {bytes, 0, sizeof bytes};
        for (int shard = 1; shard <= SHARDS; shard++)
            add_part(&in, stage(i, 0)->scenario, shard);
        take(in.bytes, in.length);
    }
}

const fuzz_target tally_target = {"tally", run_tally, mutate_tally, sow_tallies};
