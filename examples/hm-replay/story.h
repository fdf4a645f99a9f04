/* A recorded game, told for a person. */
#ifndef HM_REPLAY_STORY_H
#define HM_REPLAY_STORY_H

#include <horsemusket/record.h>

/* Prints the steps that replay, and then the stored position, as far as the viewer knows them. */
void print_story(const hm_record *record, int viewer);

#endif
