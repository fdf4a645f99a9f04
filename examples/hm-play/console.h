/* Playing and watching at a terminal. */
#ifndef HM_PLAY_CONSOLE_H
#define HM_PLAY_CONSOLE_H

#include "game.h"

/* The phase that a person has handed to the stand-in with `auto`. */
typedef struct delegation {
    const char *phase; /* NULL if there is none */
    int32_t turn;
} delegation;

typedef struct console {
    game *game;
    int viewer; /* whose eyes the screen is for */
    text drawn; /* the board as it was last shown */
    hm_bot *stand_in;
    delegation delegated[HM_MAX_SIDES];
    bool quitting;
} console;

/* Plays until the game or the input ends, or a person quits. */
void run_console(game *g);

void show_board(console *c);

/* Carries out one line: a command, or else an action. */
void obey(console *c, const char *line);

/* Prints the legal actions, or only those of the unit that is named. */
void list_moves(console *c, const char *unit_name);

#endif
