/* hm-play: plays one game of any rule set, at a terminal or over a line protocol. */
#include "common/load.h"
#include "common/narration.h"
#include "common/record.h"
#include "console.h"
#include "notes.h"
#include "protocol.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hm-play SCENARIO [OPTION]...\n"
    "Plays a scenario: a path, or a name that 'hm-check --list' prints.\n"
    "SCENARIO may also be a save, which resumes with its players, dice and seed.\n"
    "\n"
    "  --players A,B        human, random, greedy or search for each side, or one for all\n"
    "                       (a human against greedy; with --json, all human)\n"
    "  --seed N             the same seed and actions give the same game\n"
    "  --dice manual        type each die instead of having it rolled\n"
    "  --save FILE          keep the game in FILE, up to date after every action\n"
    "  --view SIDE          show only what that side, a spectator or the umpire knows\n"
    "  --json               read an action a line; print a JSON object a line\n" OVERRIDES_HELP
    "  --help, --version\n"
    "\n"
    "In a game, type 'help' for its actions and commands.\n";

typedef struct options {
    const char *scenario;
    overrides changes;
    game_settings settings;
    const char *dice; /* as --dice gives it, or NULL */
    uint64_t seed;
    bool json, seeded;
    text noted_players;
} options;

static void read_arguments(options *chosen, char **argv)
{
    game_settings *settings = &chosen->settings;
    arguments args = program_begin("hm-play", help, argv);
    while (has_argument(&args)) {
        if (take_flag(&args, "--json"))
            chosen->json = true;
        else if (take_number(&args, "--seed", &chosen->seed, 0, UINT64_MAX))
            chosen->seeded = true;
        else if (!take_value(&args, "--players", &settings->players) &&
                 !take_value(&args, "--view", &settings->view) &&
                 !take_value(&args, "--save", &settings->save) &&
                 !take_value(&args, "--dice", &chosen->dice) &&
                 !take_override(&args, &chosen->changes))
            take_scenario(&args, &chosen->scenario);
    }
    require_scenario(chosen->scenario);
    settings->manual_dice = chosen->dice && strcmp(chosen->dice, "manual") == 0;
    if (chosen->dice && !settings->manual_dice && strcmp(chosen->dice, "auto") != 0)
        fail_usage("--dice takes manual or auto, not '%s'", chosen->dice);
    settings->write_news = chosen->json ? write_json_news : write_narration;
}

/* A person resumes as they left off. A script gets only what it asks for. */
static void fill_in_settings(options *chosen, const hm_record *record)
{
    game_settings *settings = &chosen->settings;
    text dice = {0};
    if (chosen->json && !settings->players)
        settings->players = "human";
    if (!settings->players && notes_find(&chosen->noted_players, record, "players"))
        settings->players = text_string(&chosen->noted_players);
    if (!chosen->json && !chosen->dice && notes_find(&dice, record, "dice"))
        settings->manual_dice = strcmp(text_string(&dice), "manual") == 0;
    text_free(&dice);
}

static void refuse_to_save_over_work(const char *path)
{
    hm_file_info info = {.size = sizeof info};
    if (path && hm_check_file(&info, path, NULL, NULL) == HM_OK)
        fail("--save: '%s' is no save, but a file of the kind '%s'; name another", path, info.kind);
}

static void warn_of_history(const hm_record *record)
{
    hm_error error = {.size = sizeof error};
    if (hm_record_verify(NULL, record, &error) == HM_OK)
        return;
    report_error(&error);
    tell("resuming from the stored position, which undo cannot go back beyond");
}

static void play(hm_record *record, options *chosen)
{
    bool picks_seed = !chosen->seeded && !(describe_record(record).flags & HM_RECORD_SEEDED);
    if (picks_seed || chosen->seeded)
        require(hm_record_set_seed(record, picks_seed ? pick_seed() : chosen->seed));
    uint64_t seed = describe_record(record).seed;
    fill_in_settings(chosen, record);
    game *g = game_begin(record, &chosen->settings);
    game_save(g);

    /* The seed would give away hidden dice, so in a game with secrets it is told afterwards. */
    if (picks_seed && !game_has_secrets(g))
        tell("this game's seed is %" PRIu64, seed);
    if (chosen->json)
        run_protocol(g);
    else
        run_console(g);
    flush_output();
    if (picks_seed && game_has_secrets(g))
        tell("this game's seed is %" PRIu64, seed);
    game_free(g);
}

int main(int argc, char **argv)
{
    (void)argc;
    options chosen = {0};
    read_arguments(&chosen, argv);
    hm_record *record = open_record(chosen.scenario, &chosen.changes);
    overrides_free(&chosen.changes);
    if (!record)
        return EXIT_BAD_INPUT;
    if (hm_state_viewer(hm_record_state(record)) != HM_UMPIRE)
        fail("'%s' holds one viewer's knowledge, and play needs the whole game", chosen.scenario);
    refuse_to_save_over_work(chosen.settings.save);
    warn_of_history(record);
    play(record, &chosen);
    hm_record_free(record);
    text_free(&chosen.noted_players);
    return EXIT_SUCCESS;
}
