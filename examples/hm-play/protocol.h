/* --json: one object at the start, and one for each line of input. */
#ifndef HM_PLAY_PROTOCOL_H
#define HM_PLAY_PROTOCOL_H

#include "game.h"

/* Keeps the news as JSON objects with commas between. */
news_writer write_json_news;

/* Answers until the input ends. */
void run_protocol(game *g);

#endif
