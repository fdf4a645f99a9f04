/* hm-sim: plays a scenario many times between bots. */
#include "common/output.h"
#include "sim.h"

#include <stdlib.h>

enum {
    EXIT_INTERRUPTED = 130 /* as a shell reports a program that Ctrl-C ended */
};

static void take_game(void *tally, const hm_match *game, uint64_t number)
{
    require(hm_tally_add(tally, game, number));
    if (chosen.csv)
        print_csv_row(game, number);
}

static void play_one_game(hm_tally *tally, const hm_scenario *scenario)
{
    hm_match *game = begin_game(scenario, chosen.game, true);
    if (finish_game(game)) {
        if (chosen.save)
            save_record(hm_match_record(game, 0), chosen.save);
        take_game(tally, game, chosen.game);
    }
    hm_match_free(game);
}

static void play_many_games(hm_tally *tally, const hm_scenario *scenario)
{
    uint64_t first = chosen.shards ? chosen.shard : 1, stride = chosen.shards ? chosen.shards : 1;
    batch b = {scenario, first, stride, (chosen.games + stride - first) / stride, take_game, tally};
    progress_begin(b.games);
    play_batch(&b);
    progress_end();
}

static hm_tally *play(const hm_scenario *scenario, const hm_match *model)
{
    hm_tally *tally = NULL;
    hm_tally_options plan = {sizeof plan,           chosen.swap,
                             chosen.seed,           chosen.game > 0 ? 1 : chosen.games,
                             (int32_t)chosen.shard, (int32_t)chosen.shards};
    require(hm_tally_new(&tally, model, &plan));
    if (chosen.csv)
        print_csv_header(model);
    (chosen.game > 0 ? play_one_game : play_many_games)(tally, scenario);
    return tally;
}

int main(int argc, char **argv)
{
    read_options(argc, argv);
    hm_tally *tally = chosen.merge ? merge_files(chosen.operands) : NULL;
    bool is_sound = true;
    if (!chosen.merge) {
        require_room_for_save("--save", chosen.save);
        catch_interrupt();
        hm_scenario *scenario = load_scenario(chosen.operands[0], "");
        if (!scenario)
            return EXIT_BAD_INPUT;
        hm_match *model = begin_game(scenario, 1, false); /* tells of wrong players just once */
        if (chosen.round_robin)
            is_sound = play_round_robin(scenario, model);
        else
            tally = play(scenario, model);
        hm_match_free(model);
        hm_scenario_free(scenario);
    }
    if (tally && !chosen.csv)
        print_results(tally);
    hm_tally_free(tally);
    flush_output();
    if (!is_sound)
        return EXIT_BAD_INPUT;
    if (is_interrupted())
        inform("interrupted; the results are of the games played so far");
    return is_interrupted() ? EXIT_INTERRUPTED : EXIT_SUCCESS;
}
