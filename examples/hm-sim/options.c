/* Reading the command line. */
#include "sim.h"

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
    "  --players A,B        random, easy, greedy, fair or search for each side, or one for all\n"
    "                       (greedy)\n"
    "  --weights FILE       trained weights for the first of those players\n"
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

struct options chosen = {.players = "greedy"};

static uint64_t read_small_number(const char **digits)
{
    uint64_t number = **digits >= '0' && **digits <= '9' ? 0 : UINT64_MAX;
    for (; number <= HM_MAX_SHARDS && **digits >= '0' && **digits <= '9'; ++*digits)
        number = number * 10 + (uint64_t)(**digits - '0');
    return number;
}

/* Part 0 is part N, for the job runners that count from 0. */
static void take_shard(const char *value)
{
    const char *rest = value;
    chosen.shard = read_small_number(&rest);
    bool has_slash = *rest == '/';
    rest += has_slash;
    chosen.shards = read_small_number(&rest);
    if (!has_slash || *rest || chosen.shards < 1 || chosen.shards > HM_MAX_SHARDS ||
        chosen.shard > chosen.shards)
        fail_usage("--shard takes I/N, with I from 1 to N, not '%s'", value);
    chosen.shard = chosen.shard > 0 ? chosen.shard : chosen.shards;
}

static void check_batch_options(void)
{
    require_scenario(chosen.operands[0]);
    if (chosen.operands[1])
        fail_usage("name one scenario, not both '%s' and '%s'", chosen.operands[0],
                   chosen.operands[1]);
    if (chosen.games == 0 && chosen.game == 0)
        fail_usage("say how many games to play with --games");
    if (chosen.json && chosen.csv)
        fail_usage("choose one of --json and --csv");
    if (chosen.save && chosen.game == 0)
        fail_usage("say which game to save with --game");
    if ((chosen.game > 0) + (chosen.shards > 0) + (chosen.round_robin != NULL) > 1)
        fail_usage("choose one of --game, --shard and --round-robin");
    if (chosen.weights && chosen.shards > 0)
        fail_usage("--shard takes no --weights, as --merge could not tell which a part had");
    if (chosen.game > 0 && !chosen.has_seed)
        fail_usage("--game needs the --seed of its batch");
}

void read_options(int argc, char **argv)
{
    bool plays = false; /* an option says which games are played, and has no place beside --merge */
    const program_option options[] = {
        {"games", &plays, .number = &chosen.games, 1, UINT32_MAX},
        {"game", &plays, .number = &chosen.game, 1, UINT64_MAX},
        {"threads", &plays, .number = &chosen.threads, 1, MOST_THREADS},
        {"seed", &chosen.has_seed, .number = &chosen.seed, 0, UINT64_MAX},
        {"players", &plays, .value = &chosen.players},
        {"weights", &plays, .value = &chosen.weights},
        {"save", &plays, .value = &chosen.save},
        {"round-robin", &plays, .value = &chosen.round_robin},
        {"shard", &plays, .take = take_shard},
        {"armies", &plays, .take = take_armies},
        {"option", &plays, .take = take_rules_option},
        {"set", &plays, .take = take_setting},
        {"swap", .is_given = &chosen.swap},
        {"csv", .is_given = &chosen.csv},
        {"json", .is_given = &chosen.json},
        {"merge", .is_given = &chosen.merge},
        {0}};
    program_begin("hm-sim", help, argc, argv);
    chosen.threads = (uint64_t)usual_threads();
    chosen.operands = (const char **)reallocate(NULL, (size_t)argc + 1, sizeof(char *));
    for (int i = 0; (chosen.operands[i] = next_operand(options)) != NULL;)
        i++;
    if (!chosen.merge)
        check_batch_options();
    else if (plays || chosen.has_seed || chosen.swap || chosen.csv || !chosen.operands[0])
        fail_usage("--merge takes files, or - for standard input, and no option but --json");
    if (!chosen.merge && !chosen.has_seed)
        chosen.seed = pick_seed();
}
