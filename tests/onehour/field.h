/* Small one-hour positions on a 36-inch table. Blue's edge is the south, and Blue goes first.
 *
 * An army is units with semicolons between, each "ID TYPE X,Y FACING" and then any more keys. After
 * a bar come more keys of the side. `more` is any further keys of the scenario. All are flow YAML.
 *
 * A base of foot or horse at (18, 10), facing 0, covers x from 16 to 20 and y from 9.5 to 10.5. */
#ifndef HM_TESTS_ONEHOUR_FIELD_H
#define HM_TESTS_ONEHOUR_FIELD_H

#include "support/game.h"

#define FAR_RED "far infantry 33,35 180"

/* Terrain from x = 14 to 22, and between two values of y. */
#define BLOCK(type, south, north)                                                                  \
    "terrain: [{type: " type ", polygon: [[14, " #south "], [22, " #south "], [22, " #north        \
    "], [14, " #north "]]}]"

/* The YAML of such a position, in a buffer that lasts until the next call. */
const char *field_yaml(const char *blue, const char *red, const char *more);

/* With Blue's first event die due. */
game *at_event(void **fixture, const char *blue, const char *red, const char *more);

/* In Blue's move phase, after a call for reserves, of which it has none. */
game *at_move(void **fixture, const char *blue, const char *red, const char *more);

/* In those phases. A pair of units in a southern corner keeps each from being skipped. */
game *at_shoot(void **fixture, const char *blue, const char *red, const char *more);
game *at_charge(void **fixture, const char *blue, const char *red, const char *more);

/* Ends phases until the next side's event die is due, or the game is over. */
void end_turn(game *g);

/* Lengths are in hundredths of an inch. */
hm_point spot(int x, int y);
void assert_stands(game *g, const char *unit, int x, int y, int degrees);

#define assert_hits(g, unit, hits) assert_attribute(g, unit, "hits", #hits)

#endif
