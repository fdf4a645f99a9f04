/* Making a match, and seating its players at each of its games. */
#include "match/match.h"

#define HM_DEFINE_PHRASEBOOK
#include "match/messages.h"

#include "ai/levels.h"
#include "base/sized.h"
#include "base/writer.h"
#include "engine/messages.h"

#include <string.h>

enum {
    KNOWN_PLAYERS_BYTES = 256
};

/* A reported game's record is gone by now, so the allocator is that of the outermost. */
static void unseat(hm_seating *game, const hm_match *match)
{
    for (int side = 0; side < HM_MAX_SIDES; side++)
        hm_bot_free(game->bots[side]);
    hm_release(hm_record_allocator(match->outermost.record), game->legal);
}

/* A bot's own error would leave out the one player that is no bot. */
static hm_status fail_for_player(const char *name, hm_error *error)
{
    char known[KNOWN_PLAYERS_BYTES];
    hm_writer writer = hm_writer_on(known, sizeof known);
    hm_put(&writer, "human, ");
    hm_put(&writer, hm_level_names);
    hm_writer_end(&writer);
    return HM_FAIL(error, HM_ERROR_INVALID, UNKNOWN_PLAYER, .words = {name, known});
}

static hm_status seat(hm_seating *game, const hm_match *match, hm_error *error)
{
    const hm_scenario *scenario = game->record->state->scenario;
    hm_status status = HM_OK;
    for (int side = 0; status == HM_OK && side < scenario->side_count; side++) {
        const char *name = match->players[game->seats[side]];
        bool is_human = !(match->flags & HM_MATCH_BOTS_ONLY) && hm_same_word(name, "human");
        game->humans |= is_human ? hm_only(side) : 0;
        game->at_random |= hm_same_word(name, "random") ? hm_only(side) : 0;
        status = hm_bot_new(&game->bots[side], scenario, is_human ? "greedy" : name, error);
        if (status == HM_ERROR_INVALID && !(match->flags & HM_MATCH_BOTS_ONLY))
            status = fail_for_player(name, error);
    }
    if (status == HM_OK && game->humans && scenario->rules->interruptions &&
        !game->record->forgets) {
        game->legal = hm_allocate(hm_record_allocator(match->outermost.record),
                                  (size_t)scenario->legal_limit, sizeof(hm_action));
        status = game->legal ? HM_OK : hm_fail_memory(error);
    }
    if (status != HM_OK)
        unseat(game, match);
    return status;
}

static char *trimmed(char *name)
{
    name += strspn(name, " ");
    for (size_t length = strlen(name); length > 0 && name[length - 1] == ' '; length--)
        name[length - 1] = '\0';
    return name;
}

static hm_status read_players(hm_match *match, const char *list, int sides, hm_error *error)
{
    char *name = memcpy(match->names, list, strlen(list) + 1);
    int given = 1;
    for (const char *comma = strchr(list, ','); comma; comma = strchr(comma + 1, ','))
        given++;
    if (given != 1 && given != sides)
        return HM_FAIL(error, HM_ERROR_INVALID, MATCH_PLAYER_COUNT, .values = {given, sides});
    for (int i = 0; i < HM_MAX_SIDES; i++) {
        char *comma = strchr(name, ',');
        if (comma)
            *comma = '\0';
        match->players[i] = i < sides ? trimmed(name) : "";
        name = comma ? comma + 1 : name;
    }
    return HM_OK;
}

hm_status hm_match_resume(hm_match **match, hm_record *record, const hm_match_options *options,
                          hm_error *error)
{
    hm_match_options own = {0};
    if (match)
        *match = NULL;
    if (!match || !record || record->is_lent)
        return hm_fail_argument(error, match ? "record" : "match");
    if ((options && HM_IMPORT_OPTIONS(&own, options) != HM_OK) ||
        own.flags > (HM_MATCH_MANUAL_DICE | HM_MATCH_BOTS_ONLY))
        return hm_fail_argument(error, "options");
    if (hm_is_view(record->state))
        return hm_fail_for_secret(record->state, error);

    const char *list = own.players ? own.players : "human";
    int sides = record->state->scenario->side_count;
    hm_match *made = hm_allocate(hm_record_allocator(record), 1, sizeof *made + strlen(list) + 1);
    if (!made)
        return hm_fail_memory(error);
    made->game = &made->outermost;
    made->game->record = record;
    made->flags = own.flags;
    made->first_mover = HM_NOBODY;
    for (int side = 0; side < sides; side++)
        made->game->seats[side] = (side + (int)(own.rotation % (uint64_t)sides)) % sides;
    hm_status status = read_players(made, list, sides, error);
    status = status == HM_OK ? seat(made->game, made, error) : status;
    if (status != HM_OK) {
        hm_release(hm_record_allocator(record), made);
        return status;
    }
    if (!record->has_seed)
        hm_record_set_seed(record, own.seed);
    record->is_lent = true;
    *match = made;
    return HM_OK;
}

hm_status hm_match_new(hm_match **match, const hm_scenario *scenario,
                       const hm_match_options *options, hm_error *error)
{
    if (match)
        *match = NULL;
    if (!scenario)
        return hm_fail_argument(error, "scenario");
    hm_record *record = hm_record_from(scenario->opening);
    if (!record)
        return hm_fail_memory(error);
    record->forgets = true;
    hm_status status = hm_match_resume(match, record, options, error);
    if (status != HM_OK)
        hm_record_free(record);
    return status;
}

/* A side goes to whoever plays its namesake in the game around it, or else by its order. */
hm_status hm_match_enter(hm_match *match, hm_error *error)
{
    hm_seating *outer = match->game, inner = {.outer = outer, .depth = outer->depth + 1};
    hm_status status = hm_record_subgame(&inner.record, outer->record, error);
    if (status != HM_OK)
        return status;
    hm_words sides = inner.record->state->scenario->names.sides;
    hm_words around = outer->record->state->scenario->names.sides;
    for (int side = 0; side < sides.count; side++) {
        int namesake = hm_word_find(around, sides.items[side]);
        inner.seats[side] = outer->seats[namesake >= 0 ? namesake : side % around.count];
    }
    status = seat(&inner, match, error);
    if (status != HM_OK)
        return status;
    hm_seating *kept = hm_allocate(hm_record_allocator(outer->record), 1, sizeof *kept);
    if (!kept) {
        unseat(&inner, match);
        return hm_fail_memory(error);
    }
    if (!inner.record->has_seed)
        hm_record_set_seed(inner.record, outer->record->seed + 1);
    *kept = inner;
    match->game = kept;
    return HM_OK;
}

static void step_out(hm_match *match)
{
    hm_seating *inner = match->game;
    match->game = inner->outer;
    unseat(inner, match);
    hm_release(hm_record_allocator(match->game->record), inner);
}

hm_status hm_match_leave(hm_match *match, hm_error *error)
{
    hm_status status = hm_record_report(match->game->outer->record, error);
    if (status == HM_OK)
        step_out(match);
    return status;
}

void hm_match_free(hm_match *match)
{
    if (!match)
        return;
    hm_record *record = match->outermost.record; /* goes last, as it holds the allocator */
    while (match->game->outer)
        step_out(match);
    unseat(match->game, match);
    hm_release(hm_record_allocator(record), match);
    hm_record_discard(record);
}

const hm_state *hm_match_state(const hm_match *match)
{
    return match ? match->game->record->state : NULL;
}

hm_record *hm_match_record(const hm_match *match, int32_t depth)
{
    const hm_seating *game = match ? match->game : NULL;
    while (game && game->depth != depth)
        game = game->outer;
    return game && !game->record->forgets ? game->record : NULL;
}

hm_status hm_match_describe(hm_match_info *info, const hm_match *match)
{
    if (!match)
        return HM_ERROR_ARGUMENT;
    hm_match_info full = {.depth = match->game->depth,
                          .humans = match->game->humans,
                          .first_mover = match->first_mover,
                          .decisions = match->decisions};
    memcpy(full.seats, match->game->seats, sizeof full.seats);
    memcpy((void *)full.players, (const void *)match->players, sizeof full.players);
    return HM_EXPORT(info, &full);
}
