/* Smooth shapes and text on a block of pixels. Nothing here knows of the game. */
#ifndef HM_BOARD_CANVAS_H
#define HM_BOARD_CANVAS_H

#include <stdbool.h>
#include <stdint.h>

/* In pixels, from the top left. */
typedef struct spot {
    double x, y;
} spot;

typedef struct box {
    double x, y, w, h;
} box;

/* 0xTTRRGGBB, where TT is transparency, so that the library's colours serve as they are. */
typedef uint32_t ink;
#define NO_INK 0xff000000U

/* A height in pixels, to which BOLD may be added. */
typedef int font;
enum {
    BOLD = 256
};

/* Opens that font file, or finds one if it is NULL. Ends the program if there is none. */
void canvas_open(const char *font_file);
void canvas_close(void);

/* Sends all drawing to an area of these pixels, which are 0x00RRGGBB. */
void canvas_use(uint32_t *pixels, int pixels_per_row);
void canvas_clip(box area);
box overlap_of(box a, box b);

ink faded(ink colour, double opacity);
ink mixed(ink from, ink to, double share);

spot centre_of(box area);
bool is_within(spot at, box area);
double gap_between(spot a, spot b);
spot part_way(spot from, spot to, double share);

/* Bearings are in degrees, clockwise from the top. */
spot step_from(spot from, double bearing, double length);
double bearing_of(spot from, spot to);

void fill_polygon(const spot *corners, int count, ink colour);
void fill_box(box area, double rounding, ink colour);
void fill_disc(spot centre, double radius, ink colour);
void draw_path(const spot *points, int count, bool closed, double width, ink colour);
void draw_line(spot from, spot to, double width, ink colour);
void draw_arrow(const spot *points, int count, double width, ink colour);

double text_width(font type, const char *words);
void draw_centred(spot centre, font type, ink colour, const char *words);

/* Wraps text to a width and returns its height. NO_INK only measures. */
double draw_text(spot corner, double width, font type, ink colour, const char *words);

#endif
