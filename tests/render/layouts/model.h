/* A table made by hand. It stands in for the library's table calls, which is all that the text of a
 * position is drawn from, so every layout can be tested apart from any rules. */
#ifndef TESTS_RENDER_MODEL_H
#define TESTS_RENDER_MODEL_H

#include <horsemusket/horsemusket.h>
#include <horsemusket/render.h>

enum {
    MODEL_ITEMS = 32
};

typedef struct model_detail {
    int object, index;
    hm_attribute attribute;
    const hm_point *outline;
    int corners;
} model_detail;

struct hm_state {
    hm_table table;
    hm_side sides[2];
    hm_unit units[MODEL_ITEMS];
    hm_place places[MODEL_ITEMS];
    hm_link links[MODEL_ITEMS];
    hm_feature features[MODEL_ITEMS];
    model_detail details[MODEL_ITEMS];
    int detail_count;
};

/* Empties the one model, leaving the sides Blue and Red, and lends it. Sizes are in inches. */
hm_state *model_table(int layout, int width, int height);

/* The same, with a grid of up to four columns and rows. */
hm_state *model_grid(int layout, int columns, int rows);

hm_point inches(int x, int y);

/* Each adds something, and returns its index. A unit is infantry, in play, with no facing. */
int model_place(const char *name, hm_point at);
int model_unit(const char *name, int side, int place);
int model_feature(int form, const char *type, const char *symbol, int place);
void model_link(const char *type, int from, int to);
void model_attribute(int object, int index, hm_attribute attribute);
void model_outline(int object, int index, const hm_point *outline, int corners);

/* Lends the model's text, until the next call. */
const char *model_text(int columns, uint32_t flags);

#endif
