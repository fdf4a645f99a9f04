/* One game in progress: its record, its players, and what each viewer has yet to be told. */
#ifndef HM_PLAY_GAME_H
#define HM_PLAY_GAME_H

#include "common/players.h"
#include "common/record.h"

#include <horsemusket/odds.h>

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
    const char *save;    /* as --save gives it, or NULL */
    bool manual_dice;
    news_writer *write_news;
} game_settings;

typedef struct game {
    game_settings settings;
    struct game *outer; /* the game that awaits this one, or NULL */
    hm_scenario_info info;
    hm_record *record;     /* borrowed */
    const hm_state *state; /* the record's */
    hm_state *view, *past;
    hm_events *events;
    hm_odds *odds;
    hm_action *legal;
    lineup players;
    hm_bot *bots[HM_MAX_SIDES]; /* NULL for a person */
    int fixed_viewer;           /* from --view, or HM_NOBODY */
    int32_t told[VIEWERS];      /* the step up to which each viewer has had the news */
    text news;
} game;

/* game.c: the players, and playing ------------------------------------------------------------ */

/* Wrong players or a wrong view are bad usage. */
game *game_begin(hm_record *record, const game_settings *settings);
void game_free(game *g);

bool game_is_over(const game *g);
bool game_has_secrets(const game *g);
bool game_is_human(const game *g, int side);
int game_count_humans(const game *g);
const char *game_side_name(const game *g, int side);

/* Whose view may be shown while no one in particular is being asked to act. */
int game_onlooker(const game *g);

/* Whether an actor's actions must be typed, and whether the next one must. */
bool game_is_typed(const game *g, int actor);
bool game_awaits_input(const game *g);

/* A refused action changes nothing. */
hm_status game_apply_text(game *g, const char *line, hm_error *error);

/* Plays one step: by the dice, by the side's own bot, or for a person by `stand_in`. */
void game_play_step(game *g, hm_bot *stand_in);

/* Lends a viewer's knowledge of the position, until the next call. */
const hm_state *game_view(game *g, int viewer);

/* Fills g->legal with the actions that a view lists, and returns how many. */
int game_list_legal(game *g, const hm_state *view);

/* Fills g->odds, as far as a viewer may know them, for an action's text or for "". */
hm_status game_find_odds(game *g, int viewer, const char *action, uint32_t flags, hm_error *error);

bool game_awaits_subgame(const game *g);

/* Begins or resumes the awaited game. Each player takes the side that has their own side's name. */
game *game_enter(game *g);

/* Reports a sub-game that is over, frees it, and returns the game around it. */
game *game_leave(game *inner);

/* history.c: news, going back, and saving ----------------------------------------------------- */

/* Lends what a viewer has not been told yet, until the next call. It then counts as told. */
text *game_news(game *g, int viewer);

/* Counts every viewer as told of everything. */
void game_forget_news(game *g);

/* Takes up from the notes of a save what each viewer had been told. */
void game_recall_told(game *g);

/* Goes to the nearest step before or after at which something had to be typed. False if there is
 * nowhere to go. `crossed` is given the HM_CROSSES_ bits. */
bool game_undo(game *g, int32_t *crossed);
bool game_redo(game *g);

/* Writes the outermost game to the file of --save, if there is one, or else fails. */
void game_save(game *g);

#endif
