/* hm-play: plays one game of any rule set, at a terminal or over a line protocol. */
#include "common/load.h"
#include "console.h"
#include "narration.h"
#include "protocol.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hm-play SCENARIO [OPTION]...\n"
    "Plays a scenario: a path, or a name that 'hm-check --list' prints.\n"
    "\n"
    "  --players A,B        human, random or greedy for each side, or one for all\n"
    "                       (a human against greedy; with --json, all human)\n"
    "  --seed N             the same seed and actions give the same game\n"
    "  --dice manual        type each die instead of having it rolled\n"
    "  --view SIDE          show only what that side, a spectator or the umpire knows\n"
    "  --json               read an action a line; print a JSON object a line\n" OVERRIDES_HELP
    "  --help, --version\n"
    "\n"
    "In a game, type 'help' for its actions and commands.\n";

typedef struct options {
    const char *scenario;
    overrides changes;
    game_settings settings;
    bool json, seeded;
} options;

static void read_arguments(options *chosen, char **argv)
{
    game_settings *settings = &chosen->settings;
    const char *dice = "auto";
    arguments args = program_begin("hm-play", help, argv);
    while (has_argument(&args)) {
        if (take_flag(&args, "--json"))
            chosen->json = true;
        else if (take_number(&args, "--seed", &settings->seed, 0, UINT64_MAX))
            chosen->seeded = true;
        else if (!take_value(&args, "--players", &settings->players) &&
                 !take_value(&args, "--view", &settings->view) &&
                 !take_value(&args, "--dice", &dice) && !take_override(&args, &chosen->changes))
            take_scenario(&args, &chosen->scenario);
    }
    require_scenario(chosen->scenario);
    settings->manual_dice = strcmp(dice, "manual") == 0;
    if (!settings->manual_dice && strcmp(dice, "auto") != 0)
        fail_usage("--dice takes manual or auto, not '%s'", dice);
    if (chosen->json && !settings->players)
        settings->players = "human";
    settings->write_news = chosen->json ? write_json_news : write_narration;
}

static void tell_seed(const game *g)
{
    tell("this game's seed is %" PRIu64, g->settings.seed);
}

int main(int argc, char **argv)
{
    (void)argc;
    options chosen = {.settings = {.seed = pick_seed()}};
    read_arguments(&chosen, argv);
    hm_scenario *scenario = load_scenario(chosen.scenario, &chosen.changes);
    overrides_free(&chosen.changes);
    if (!scenario)
        return EXIT_BAD_INPUT;
    game g;
    game_begin(&g, scenario, &chosen.settings);
    hm_scenario_free(scenario);

    /* The seed would give away hidden dice, so in a game with secrets it is told afterwards. */
    if (!chosen.seeded && !game_has_secrets(&g))
        tell_seed(&g);
    if (chosen.json)
        run_protocol(&g);
    else
        run_console(&g);
    flush_output();
    if (!chosen.seeded && game_has_secrets(&g))
        tell_seed(&g);
    game_free(&g);
    return EXIT_SUCCESS;
}
