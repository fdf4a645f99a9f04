/* hm-sim: plays a scenario many times between bots. */
#include "batch.h"
#include "common/load.h"

#include <stdlib.h>

static const char help[] =
    "Usage: hm-sim SCENARIO --games N [OPTION]...\n"
    "Plays a scenario, a bundled name or a path, many times between computer players.\n"
    "\n"
    "  --games N            how many games to play\n"
    "  --players A,B        random or greedy for each side, or one for all (greedy)\n"
    "  --swap               move the players round one seat with each game\n"
    "  --seed N             the same seed gives the same games (a new one each run)\n"
    "  --json               print the results as one JSON object\n" OVERRIDES_HELP
    "  --help, --version\n";

typedef struct options {
    const char *scenario, *players;
    overrides changes;
    bool json;
} options;

static void read_arguments(options *chosen, batch *b, char **argv)
{
    arguments args = program_begin("hm-sim", help, argv);
    while (has_argument(&args)) {
        if (take_flag(&args, "--json")) {
            chosen->json = true;
        } else if (take_flag(&args, "--swap")) {
            b->swap = true;
        } else if (!take_number(&args, "--games", &b->games, 1, UINT32_MAX) &&
                   !take_number(&args, "--seed", &b->seed, 0, UINT64_MAX) &&
                   !take_value(&args, "--players", &chosen->players) &&
                   !take_override(&args, &chosen->changes)) {
            take_scenario(&args, &chosen->scenario);
        }
    }
    require_scenario(chosen->scenario);
    if (b->games == 0)
        fail_usage("say how many games to play with --games");
}

int main(int argc, char **argv)
{
    (void)argc;
    options chosen = {.players = "greedy"};
    batch b = {.seed = pick_seed()};
    read_arguments(&chosen, &b, argv);
    hm_scenario *scenario = load_scenario(chosen.scenario, &chosen.changes);
    overrides_free(&chosen.changes);
    if (!scenario)
        return EXIT_BAD_INPUT;

    hm_scenario_info info = {.size = sizeof info};
    require(hm_scenario_describe(&info, scenario));
    b.scenario = scenario;
    lineup_read(&b.players, chosen.players, info.side_count);
    tally total = play_batch(&b);
    if (chosen.json)
        print_json(&b, &total);
    else
        print_table(&b, &total);

    lineup_free(&b.players);
    hm_scenario_free(scenario);
    flush_output();
    return EXIT_SUCCESS;
}
