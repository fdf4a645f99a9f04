/* A game in pictures, as one viewer may see it. Each function adds to `out`. */
#ifndef EXAMPLES_HM_REPLAY_PICTURES_H
#define EXAMPLES_HM_REPLAY_PICTURES_H

#include "common/text.h"

/* The last position as SVG, with the arrows of the last move or attack. */
void write_picture(text *out, const hm_record *record, int viewer);

/* One web page that steps through the game, and needs no other file. */
void write_page(text *out, const hm_record *record, int viewer);

/* Fails the program if the file cannot be written. */
void write_file(const char *path, const text *contents);

#endif
