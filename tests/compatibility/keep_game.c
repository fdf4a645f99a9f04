/* Stores a game as a host would, and opens one that was stored.
 *
 *   write STEM SCENARIO OVERRIDES MOMENT
 *                       plays to set-up, mid-game or sub-game; writes STEM.save.yaml and STEM.state
 *   terms STEM SAVE     writes the same of a save with keyed dice, guarded undo and standing orders
 *   view STEM SAVE      writes the same of the first side's view of a save
 *   journal STEM SCENARIO
 *                       writes STEM.save.yaml as a host would leave it who was killed in a long
 * game survivors SAVE      prints what is left of the first side, as an army list resave SAVE
 * prints a save as this version would write it verify SAVE         prints the key of why its
 * history does not replay, if it does not decode SAVE STATE   prints the key of why the bytes are
 * refused, if they are; and fails if they give another position than the save's finish SAVE redoes,
 * undoes, and then plays to the end
 */
#include "must.h"

#include <stdbool.h>
#include <string.h>

enum {
    MOST_SEEDS = 20,
    SET_UP_STEPS = 12,
    UNDONE = 2, /* steps that the save keeps to be redone */
    LONG_GAME = 2020,
    LAST_STEPS = 10, /* of that, which go into the journal */
    MOST_BYTES = 1 << 20
};

static char buffer[MOST_BYTES];

static void require(bool holds, const char *otherwise)
{
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static bool is_over(const hm_record *record)
{
    return hm_to_act(hm_record_state(record)) == HM_NOBODY;
}

static hm_record_info describe(const hm_record *record)
{
    hm_record_info info = {.size = sizeof info};
    MUST(hm_record_describe(&info, record));
    return info;
}

static bool has_a_loss(const hm_record *record)
{
    hm_unit unit = {.size = sizeof unit};
    for (int32_t id = 0; hm_unit_get(&unit, hm_record_state(record), id) == HM_OK; id++)
        if (unit.status == HM_UNIT_LOST)
            return true;
    return false;
}

/* Takes one step, and returns the record that it was taken in: this one, or its sub-game's. */
static hm_record *step(hm_record *record)
{
    hm_record *subgame;
    if (hm_record_subgame(&subgame, record, NULL) == HM_OK) {
        if (!is_over(subgame))
            return step(subgame);
        MUST(hm_record_report(record, &error));
        return record;
    }
    const hm_state *state = hm_record_state(record);
    hm_action action;
    hm_rng rng;
    MUST(hm_record_rng(&rng, record));
    if (hm_roll(&action, state, &rng) != HM_OK) {
        hm_bot *bot;
        MUST(hm_bot_new(&bot, hm_state_scenario(state), "greedy", &error));
        MUST(hm_bot_choose(&action, bot, state, &rng));
        hm_bot_free(bot);
    }
    MUST(hm_record_apply(record, &action, NULL, &error));
    return record;
}

static void store(const hm_record *record, const char *stem)
{
    char path[4096];
    snprintf(path, sizeof path, "%s.save.yaml", stem);
    MUST(hm_record_save(record, path, &error));
    size_t length =
        (size_t)MUST(hm_state_encode((uint8_t *)buffer, MOST_BYTES, hm_record_state(record)));
    snprintf(path, sizeof path, "%s.state", stem);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(buffer, 1, length, file) == length && fclose(file) == 0, path);
}

/* `played` is the record or its sub-game. Mid-game is after the first turn and the first loss. */
static bool is_moment(const char *moment, const hm_record *record, const hm_record *played)
{
    int32_t turn = hm_turn(hm_record_state(played));
    if (strcmp(moment, "set-up") == 0)
        return turn == 0 && describe(played).step >= SET_UP_STEPS;
    return turn >= 2 && has_a_loss(played) &&
           (played != record) == (strcmp(moment, "sub-game") == 0);
}

/* Plays a little past a moment, and goes back to it. False if the game, or sub-game, ends first. */
static bool reach(const char *moment, hm_record *record)
{
    hm_record *played = record;
    while (!is_moment(moment, record, played)) {
        if (is_over(record))
            return false;
        played = step(record);
    }
    for (int i = 0; i < UNDONE; i++)
        if (is_over(played) || step(record) != played)
            return false;
    for (int i = 0; i < UNDONE; i++)
        MUST(hm_record_undo(played));
    return true;
}

static void write_game(const char *stem, const char *scenario, const char *overrides,
                       const char *moment)
{
    const hm_load_options options = {.size = sizeof options, .overrides = overrides};
    bool is_reached = false;
    for (uint64_t seed = 1; !is_reached; seed++) {
        hm_record *record;
        require(seed <= MOST_SEEDS, "no game came to that moment");
        MUST(hm_record_load(&record, scenario, &options, &error));
        MUST(hm_record_set_seed(record, seed));
        MUST(hm_record_set_notes(record, "Kept for later versions.\nÀ bientôt"));
        is_reached = reach(moment, record);
        if (is_reached)
            store(record, stem);
        hm_record_free(record);
    }
}

static void write_view(const char *stem, const hm_record *record)
{
    hm_record *view;
    MUST(hm_record_view(&view, record, 0));
    store(view, stem);
    hm_record_free(view);
}

static void write_terms(const char *stem, hm_record *record)
{
    MUST(hm_record_set_policy(record, HM_RECORD_KEYED_DICE | HM_RECORD_GUARDED_UNDO));
    MUST(hm_record_set_orders(record, 1, "bot any\nnever evade\nask retreat\n", &error));
    store(record, stem);
}

static void write_journal(const char *stem, hm_record *record)
{
    char path[4096];
    snprintf(path, sizeof path, "%s.save.yaml", stem);
    MUST(hm_record_set_seed(record, 1));
    while (describe(record).step < LONG_GAME) {
        hm_action action;
        hm_rng rng;
        MUST(hm_record_rng(&rng, record));
        MUST(hm_pick(&action, hm_record_state(record), &rng));
        MUST(hm_record_apply(record, &action, NULL, &error));
        if (describe(record).step > LONG_GAME - LAST_STEPS)
            MUST(hm_record_keep(record, path, &error));
    }
    MUST(hm_record_undo(record));
    MUST(hm_record_set_notes(record, "À demain; 100%"));
    MUST(hm_record_keep(record, path, &error));
}

static void print_survivors(const hm_record *record)
{
    MUST(hm_survivors_text(buffer, MOST_BYTES, hm_record_state(record), 0));
    fputs(buffer, stdout);
}

static void resave(const hm_record *record)
{
    require(MUST(hm_record_text(buffer, MOST_BYTES, record)) < MOST_BYTES, "the save is too long");
    fputs(buffer, stdout);
}

static void decode(const hm_record *record, const char *path)
{
    FILE *file = fopen(path, "rb");
    require(file != NULL, path);
    int32_t length = (int32_t)fread(buffer, 1, MOST_BYTES, file);
    fclose(file);
    hm_state *state;
    MUST(hm_state_new(&state, hm_state_scenario(hm_record_state(record))));
    if (hm_state_decode(state, (const uint8_t *)buffer, length, &error) != HM_OK)
        fputs(error.message.key, stdout);
    else
        require(hm_state_hash(state) == hm_state_hash(hm_record_state(record)),
                "the bytes gave another position than the save's");
    hm_state_free(state);
}

static void finish(hm_record *record)
{
    const hm_record_info saved = describe(record);
    require(!is_over(record), "the game is over already");
    MUST(hm_record_set_policy(record, saved.flags & HM_RECORD_KEYED_DICE));
    MUST(hm_record_seek(record, saved.last));
    MUST(hm_record_seek(record, saved.first));
    MUST(hm_record_seek(record, saved.step));
    while (!is_over(record))
        MUST(hm_state_verify(hm_record_state(step(record)), &error));
}

static bool is_command(int argc, char **argv, const char *name, int arguments)
{
    return argc == arguments + 2 && strcmp(argv[1], name) == 0;
}

int main(int argc, char **argv)
{
    if (is_command(argc, argv, "write", 4)) {
        write_game(argv[2], argv[3], argv[4], argv[5]);
        return 0;
    }
    require(argc > 2, "the commands are at the top of keep_game.c");
    const bool has_stem = argc == 4 && strcmp(argv[1], "decode") != 0;
    hm_record *record;
    MUST(hm_record_load(&record, argv[has_stem ? 3 : 2], NULL, &error));
    if (is_command(argc, argv, "view", 2))
        write_view(argv[2], record);
    else if (is_command(argc, argv, "terms", 2))
        write_terms(argv[2], record);
    else if (is_command(argc, argv, "journal", 2))
        write_journal(argv[2], record);
    else if (is_command(argc, argv, "survivors", 1))
        print_survivors(record);
    else if (is_command(argc, argv, "resave", 1))
        resave(record);
    else if (is_command(argc, argv, "verify", 1))
        fputs(hm_record_verify(NULL, record, &error) == HM_OK ? "" : error.message.key, stdout);
    else if (is_command(argc, argv, "decode", 2))
        decode(record, argv[3]);
    else if (is_command(argc, argv, "finish", 1))
        finish(record);
    else
        require(false, "the commands are at the top of keep_game.c");
    hm_record_free(record);
    return 0;
}
