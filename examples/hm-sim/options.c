#include "options.h"

#include "common/load.h"
#include "results.h"

#include <stdlib.h>

enum {
    MOST_THREADS = 1024
};

static const char help[] =
    "Usage: hm-sim SCENARIO --games N [OPTION]...\n"
    "       hm-sim SCENARIO --game N --seed N --save FILE [OPTION]...\n"
    "       hm-sim --merge [--json] FILE...\n"
    "Plays a scenario, a bundled name or a path, many times between computer players.\n"
    "Ctrl-C stops it, with the results so far.\n"
    "\n"
    "  --games N            how many games to play\n"
    "  --players A,B        random, greedy or search for each side, or one for all (greedy)\n"
    "  --swap               move the players round one seat with each game\n"
    "  --seed N             the same seed gives the same games (a new one each run)\n"
    "  --threads N          how many games to play at once (one for each core)\n"
    "  --json               print the results as one JSON object\n"
    "  --csv                print a row for each game instead\n"
    "  --game N --save FILE play only game N of the batch, and save it\n"
    "  --shard I/N          play only part I of N, from 1\n"
    "  --merge              add up the parts that --shard --json printed; - is standard input\n"
    "  --round-robin A,B,C  play every pair of these armies, or of 'all' the period's,\n"
    "                       for --games games from each seat\n" OVERRIDES_HELP
    "  --help, --version\n";

static uint64_t read_small_number(const char **digits)
{
    uint64_t number = **digits >= '0' && **digits <= '9' ? 0 : UINT64_MAX;
    for (; number <= MOST_SHARDS && **digits >= '0' && **digits <= '9'; ++*digits)
        number = number * 10 + (uint64_t)(**digits - '0');
    return number;
}

/* Part 0 is part N, for the job runners that count from 0. */
static bool take_shard(arguments *args, options *chosen)
{
    const char *value = NULL;
    if (!take_value(args, "--shard", &value))
        return false;
    const char *rest = value;
    chosen->shard = read_small_number(&rest);
    bool has_slash = *rest == '/';
    rest += has_slash;
    chosen->shards = read_small_number(&rest);
    if (!has_slash || *rest || chosen->shards < 1 || chosen->shards > MOST_SHARDS ||
        chosen->shard > chosen->shards)
        fail_usage("--shard takes I/N, with I from 1 to N, not '%s'", value);
    if (chosen->shard == 0)
        chosen->shard = chosen->shards;
    return true;
}

static bool take_switch(arguments *args, const char *option, bool *is_on)
{
    bool is_taken = take_flag(args, option);
    *is_on |= is_taken;
    return is_taken;
}

/* The options that say which games are played, and so have no place beside --merge. */
static bool take_batch_option(arguments *args, options *chosen)
{
    if (take_number(args, "--seed", &chosen->seed, 0, UINT64_MAX)) {
        chosen->has_seed = true;
        return true;
    }
    return take_number(args, "--games", &chosen->games, 1, UINT32_MAX) ||
           take_number(args, "--game", &chosen->game, 1, UINT64_MAX) ||
           take_number(args, "--threads", &chosen->threads, 1, MOST_THREADS) ||
           take_value(args, "--players", &chosen->players) ||
           take_value(args, "--save", &chosen->save) ||
           take_value(args, "--round-robin", &chosen->round_robin) ||
           take_switch(args, "--swap", &chosen->swap) || take_switch(args, "--csv", &chosen->csv) ||
           take_shard(args, chosen) || take_override(args, &chosen->changes);
}

static void check_batch_options(const options *chosen)
{
    require_scenario(chosen->operand_count > 0 ? chosen->operands[0] : NULL);
    if (chosen->operand_count > 1)
        fail_usage("name one scenario, not both '%s' and '%s'", chosen->operands[0],
                   chosen->operands[1]);
    if (chosen->games == 0 && chosen->game == 0)
        fail_usage("say how many games to play with --games");
    if (chosen->json && chosen->csv)
        fail_usage("choose one of --json and --csv");
    if (chosen->save && chosen->game == 0)
        fail_usage("say which game to save with --game");
    if ((chosen->game > 0) + (chosen->shards > 0) + (chosen->round_robin != NULL) > 1)
        fail_usage("choose one of --game, --shard and --round-robin");
    if (chosen->game > 0 && !chosen->has_seed)
        fail_usage("--game needs the --seed of its batch");
}

options options_read(char **argv)
{
    options chosen = {
        .players = "greedy", .seed = pick_seed(), .threads = (uint64_t)usual_threads()};
    arguments args = program_begin("hm-sim", help, argv);
    bool describes_batch = false;
    while (has_argument(&args)) {
        if (take_batch_option(&args, &chosen)) {
            describes_batch = true;
        } else if (!take_switch(&args, "--json", &chosen.json) &&
                   !take_switch(&args, "--merge", &chosen.merge)) {
            const char *operand = take_operand(&args);
            chosen.operands = (const char **)reallocate(
                (void *)chosen.operands, (size_t)chosen.operand_count + 1, sizeof operand);
            chosen.operands[chosen.operand_count++] = operand;
        }
    }
    if (!chosen.merge)
        check_batch_options(&chosen);
    else if (describes_batch || chosen.operand_count == 0)
        fail_usage("--merge takes files, or - for standard input, and no option but --json");
    return chosen;
}

void options_free(options *chosen)
{
    overrides_free(&chosen->changes);
    free((void *)chosen->operands);
}

bool batch_open(batch *b, const options *chosen)
{
    hm_scenario_info info = {.size = sizeof info};
    *b = (batch){.scenario = load_scenario(chosen->operands[0], &chosen->changes),
                 .seed = chosen->seed,
                 .first = 1,
                 .stride = 1,
                 .games = chosen->games,
                 .swap = chosen->swap,
                 .threads = (int)chosen->threads};
    if (!b->scenario)
        return false;
    require(hm_scenario_describe(&info, b->scenario));
    require(hm_state_new(&b->opening, b->scenario));
    lineup_read(&b->players, chosen->players, info.side_count);
    bots trial = bots_make(b); /* so that a wrong name is told once, and before any output */
    bots_free(&trial);
    return true;
}

void batch_close(batch *b)
{
    lineup_free(&b->players);
    hm_state_free(b->opening);
    hm_scenario_free(b->scenario);
}
