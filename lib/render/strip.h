/* One line of a picture. A picture is painted whole for each of its lines, and the strip keeps what
 * falls on its own, so that no picture needs more memory than a line. */
#ifndef HM_RENDER_STRIP_H
#define HM_RENDER_STRIP_H

#include "render/page.h"

enum {
    HM_STRIP_COLUMNS = 600 /* enough for the widest grid */
};

typedef struct hm_strip_cell {
    hm_glyph glyph; /* empty in the right half of a wide character */
    hm_style style;
    bool claimed; /* by a label, which others must not cover */
} hm_strip_cell;

typedef struct hm_strip {
    int line; /* of the picture, from 0 at the top */
    int width;
    hm_strip_cell cells[HM_STRIP_COLUMNS];
} hm_strip;

void hm_strip_begin(hm_strip *strip, int line, int width);

/* Paints as much of a text as fits in `room` columns, and returns how many it took. */
int hm_strip_paint(hm_strip *strip, int column, const char *text, int room, hm_style style);

/* Paints a text over and over, from one column up to another. */
void hm_strip_fill(hm_strip *strip, int from, int to, const char *text, hm_style style);

/* Paints a text and claims its columns, unless one is claimed already or lies off the strip. */
bool hm_strip_label(hm_strip *strip, int column, const char *text, hm_style style);

/* Adds the strip to the page's line, less any blank end. */
void hm_strip_write(hm_page *page, const hm_strip *strip);

#endif
