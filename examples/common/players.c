#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "common/players.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#ifndef _WIN32
#include <sys/random.h>
#endif

void require_players(hm_status status, const hm_error *error)
{
    static const char miscount[] = "names {given} players, but this scenario has {sides} sides";
    if (status == HM_ERROR_INVALID && strcmp(error->message.key, "match.player-count") == 0)
        fail_usage("--players %s", TEXT_OF(hm_message_format, &error->message, miscount));
    if (status == HM_ERROR_INVALID)
        fail_usage("--players: %s", LOCAL_TEXT_OF(hm_error_text_in, error));
    require(status);
}

hm_match *resume_match(hm_record *record, const char *players, uint32_t flags)
{
    hm_match *match = NULL;
    hm_error error = {.size = sizeof error};
    text usual = {0};
    for (int side = 0; actor_name(hm_record_state(record), side)[0]; side++)
        text_add(&usual, side == 0 ? "human" : ",greedy");
    hm_match_options options = {sizeof options, flags, .players = players ? players : usual.bytes};
    require_players(hm_match_resume(&match, record, &options, &error), &error);
    text_free(&usual);
    return match;
}

hm_match_info describe_match(const hm_match *match)
{
    hm_match_info info = {.size = sizeof info};
    require(hm_match_describe(&info, match));
    return info;
}

uint64_t pick_seed(void)
{
    unsigned int halves[2];
#ifdef _WIN32
    errno = rand_s(&halves[0]) || rand_s(&halves[1]) ? EIO : 0;
    if (errno != 0)
#else
    if (getentropy(halves, sizeof halves) != 0)
#endif
        fail("the system gave no random seed (%s); name one with --seed", strerror(errno));
    return (uint64_t)halves[0] << 32 | halves[1];
}

const char *actor_name(const hm_state *state, int actor)
{
    hm_side side = {.size = sizeof side, .name = actor == HM_DICE ? "dice" : ""};
    hm_side_get(&side, state, actor);
    return side.name;
}

static int find_side(const hm_state *state, const char *name, int otherwise)
{
    for (int side = 0; actor_name(state, side)[0]; side++)
        if (strcasecmp(name, actor_name(state, side)) == 0)
            return side;
    return otherwise;
}

int find_viewer(const hm_state *state, const char *name)
{
    int onlooker = strcasecmp(name, "umpire") == 0 ? HM_UMPIRE : HM_NOBODY;
    int viewer =
        find_side(state, name, strcasecmp(name, "spectator") == 0 ? HM_SPECTATOR : onlooker);
    text sides = {0};
    if (viewer != HM_NOBODY)
        return viewer;
    for (int side = 0; actor_name(state, side)[0]; side++)
        text_add(&sides, "%s, ", actor_name(state, side));
    fail_usage("--view takes %sspectator or umpire, not '%s'", text_string(&sides), name);
}

int viewer_within(const hm_state *inner, const hm_state *outer, int viewer)
{
    return viewer < 0 ? viewer : find_side(inner, actor_name(outer, viewer), HM_SPECTATOR);
}
