/* What hm-play keeps in a save: one line of the record's notes, as
 * `hm-play players=human,greedy dice=auto`. The other lines may be another host's, and are kept. */
#ifndef HM_PLAY_NOTES_H
#define HM_PLAY_NOTES_H

#include "common/record.h"

/* Adds the value of a key to a text, if it is noted. */
bool notes_find(text *value, const hm_record *record, const char *key);

/* Replaces the line. `settings` is each `key=value` after a space. */
void notes_write(hm_record *record, const char *settings);

#endif
