/* Events as lines for a person. */
#ifndef EXAMPLES_COMMON_NARRATION_H
#define EXAMPLES_COMMON_NARRATION_H

#include "common/text.h"

/* Adds one step's events to the news, as lines of English. */
void write_narration(text *news, const hm_events *events, const hm_state *state);

int count_lines(const text *news);

/* Prints the news and empties it. */
void tell_news(text *news);

#endif
