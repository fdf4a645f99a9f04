/* The table scaled down to characters, for the layouts that have no grid. */
#ifndef HM_RENDER_SKETCH_H
#define HM_RENDER_SKETCH_H

#include "render/strip.h"

enum {
    HM_SKETCH_POINTS = 512 /* the most corners of one outline that are drawn */
};

typedef struct hm_sketch {
    hm_strip strip;
    int32_t width, height; /* of the table */
    int columns, lines;
} hm_sketch;

/* Fits the table into so many columns and lines. Unless `stretched`, it keeps its shape. */
void hm_sketch_fit(hm_sketch *sketch, const hm_table *table, int columns, int lines,
                   bool stretched);

/* The column and line that hold a point. One off the table counts as on its edge. */
int hm_sketch_column(const hm_sketch *sketch, int32_t x);
int hm_sketch_line(const hm_sketch *sketch, int32_t y);

/* Paints the characters whose centres lie in a polygon. */
void hm_sketch_fill(hm_sketch *sketch, const hm_point *points, int count, const char *symbol,
                    hm_style style);

/* Paints a straight line that is `width` wide, or one character if that is more. */
void hm_sketch_stroke(hm_sketch *sketch, hm_point from, hm_point to, int32_t width,
                      const char *symbol, hm_style style);

/* Paints every feature that fills no place, as an area, a band or a marker. */
void hm_sketch_features(hm_sketch *sketch, const hm_page *page);

/* Fetches as much of an outline as a sketch draws, and returns how many points that is. */
int hm_sketch_outline(hm_point *points, const hm_page *page, int object, int index);

#endif
