/* Events as lines for a person. */
#ifndef HM_PLAY_NARRATION_H
#define HM_PLAY_NARRATION_H

#include "game.h"

/* Keeps the news as lines of English. */
news_writer write_narration;

int count_lines(const text *news);

/* Prints the news and empties it. */
void tell_news(text *news);

#endif
