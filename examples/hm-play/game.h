/* One game in progress: its position, its players, and what each viewer has yet to be told. */
#ifndef HM_PLAY_GAME_H
#define HM_PLAY_GAME_H

#include "common/players.h"

enum {
    /* Everyone who can view a game: the spectator, the umpire, and the sides. */
    FIRST_VIEWER = HM_SPECTATOR,
    VIEWERS = HM_MAX_SIDES - FIRST_VIEWER
};

/* Adds one step's events, already cut down to what a viewer may know, to that viewer's news. */
typedef void news_writer(text *news, const hm_events *events, const hm_state *state);

typedef struct game_settings {
    const char *players; /* as --players gives them; NULL for a person against bots */
    const char *view;    /* as --view gives it, or NULL */
    uint64_t seed;
    bool manual_dice;
    news_writer *write_news;
} game_settings;

typedef struct game {
    game_settings settings;
    hm_scenario_info info;
    hm_state *state, *view;
    hm_events *events, *seen;
    hm_action *legal;
    hm_bot *bots[HM_MAX_SIDES]; /* NULL for a person */
    uint64_t step;              /* how many actions have been applied */
    int fixed_viewer;           /* from --view, or HM_NOBODY */
    text news[VIEWERS];
} game;

/* The game keeps the scenario alive. Wrong players or a wrong view are bad usage. */
void game_begin(game *g, const hm_scenario *scenario, const game_settings *settings);
void game_free(game *g);

bool game_is_over(const game *g);
bool game_has_secrets(const game *g);
bool game_is_human(const game *g, int side);
const char *game_side_name(const game *g, int side);

/* Whether the next action must be typed. */
bool game_awaits_input(const game *g);

/* Every action goes through here. A refused one changes nothing. */
hm_status game_apply(game *g, const hm_action *action, hm_error *error);
hm_status game_apply_text(game *g, const char *line, hm_error *error);

/* Plays one step: by the dice, by the side's own bot, or for a person by `stand_in`. */
void game_play_step(game *g, hm_bot *stand_in);

/* Lends a viewer's knowledge of the position, until the next call. */
const hm_state *game_view(game *g, int viewer);

/* Fills g->legal with the actions that a view lists, and returns how many. */
int game_list_legal(game *g, const hm_state *view);

/* What a viewer has not been told yet. Whoever tells it empties it. */
text *game_news(game *g, int viewer);

#endif
