/* hm-sim: plays a scenario many times between bots. */
#include "console.h"
#include "options.h"
#include "results.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    EXIT_INTERRUPTED = 130 /* as a shell reports a program that Ctrl-C ended */
};

typedef struct run {
    const options *chosen;
    batch batch;
    results results;
} run;

static void take_game(void *context, const played *game)
{
    run *r = context;
    results_add_game(&r->results, &r->batch, game);
    if (r->chosen->csv)
        print_csv_row(&r->batch, game);
}

static void play_one_game(run *r)
{
    bots team = bots_make(&r->batch);
    played game = {.number = r->chosen->game};
    hm_error error = {.size = sizeof error};
    require(hm_state_new(&game.end, r->batch.scenario));
    hm_record *record = record_game(&game, &r->batch, &team);
    bool is_over = hm_to_act(game.end) == HM_NOBODY;
    if (is_over && r->chosen->save && hm_record_save(record, r->chosen->save, &error) != HM_OK) {
        text cause = {0};
        TEXT_WRITE(&cause, hm_error_text, &error);
        fail("%s", text_string(&cause));
    }
    if (is_over)
        take_game(r, &game);
    r->results.planned = 1;
    hm_record_free(record);
    hm_state_free(game.end);
    bots_free(&team);
}

static void play_many_games(run *r)
{
    const options *chosen = r->chosen;
    batch *b = &r->batch;
    r->results.planned = chosen->games;
    r->results.shard = chosen->shard;
    r->results.shards = chosen->shards;
    if (chosen->shards > 0) {
        b->first = chosen->shard;
        b->stride = chosen->shards;
        b->games = (chosen->games + chosen->shards - chosen->shard) / chosen->shards;
    }
    progress_begin(b->games, chosen->csv);
    play_batch(b, take_game, r);
    progress_end();
}

static void report(results *r, const options *chosen)
{
    if (chosen->json)
        print_json(r);
    else if (!chosen->csv)
        print_table(r);
    results_free(r);
}

static bool play(const options *chosen)
{
    run r = {.chosen = chosen};
    if (!batch_open(&r.batch, chosen))
        return false;
    r.results = results_begin(&r.batch);
    if (chosen->csv)
        print_csv_header(r.batch.players.count);
    if (chosen->game > 0)
        play_one_game(&r);
    else
        play_many_games(&r);
    report(&r.results, chosen);
    batch_close(&r.batch);
    return true;
}

static void merge(const options *chosen)
{
    results whole = results_merge(chosen->operands, chosen->operand_count);
    if (whole.games < whole.planned)
        tell("a part was interrupted, so these are %" PRIu64 " of the %" PRIu64 " games",
             whole.games, whole.planned);
    report(&whole, chosen);
}

int main(int argc, char **argv)
{
    (void)argc;
    options chosen = options_read(argv);
    bool is_sound = true;
    if (chosen.merge) {
        merge(&chosen);
    } else {
        catch_interrupt();
        is_sound = chosen.round_robin ? play_round_robin(&chosen) : play(&chosen);
    }
    options_free(&chosen);
    flush_output();
    if (!is_sound)
        return EXIT_BAD_INPUT;
    if (is_interrupted())
        tell("interrupted; the results are of the games played so far");
    return is_interrupted() ? EXIT_INTERRUPTED : EXIT_SUCCESS;
}
