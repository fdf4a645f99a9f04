/* Small boardless positions. Blue sits in the south with its headquarters at (2, 2), and moves
 * first; Red sits in the north with its headquarters at (22, 22). */
#ifndef HM_TESTS_BOARDLESS_TABLE_H
#define HM_TESTS_BOARDLESS_TABLE_H

#include "support/game.h"

/* Each army is the inside of a YAML list, and `more` is any further keys of the scenario. */
#define PIECE(id, type, x, y) "{id: " #id ", type: " #type ", at: [" #x ", " #y "]},"
#define OF_QUALITY(quality, id, x, y)                                                              \
    "{id: " #id ", type: infantry, quality: " #quality ", at: [" #x ", " #y "]},"

#define TABLE                                                                                      \
    "{format: 1, rules: boardless, first: Blue, allotment: {}, sides: ["                           \
    " {name: Blue, headquarters: [2, 2], nation: %s, units: [%s]},"                                \
    " {name: Red, headquarters: [22, 22], nation: %s, units: [%s]}], %s}"

/* Blue has rolled for its moves, and every die was a 1. */
game *on_table(void **fixture, const char *blue, const char *red, const char *more);
game *between_nations(void **fixture, const char *blue_nation, const char *blue,
                      const char *red_nation, const char *red, const char *more);

/* Rolls a 1 on each die that is due, and gives how many there were. */
int roll_ones(game *g);

/* Ends every phase that is left of this turn, and rolls for the next. */
void pass_turn(game *g);

int32_t inches(double length);
void assert_stands(game *g, const char *unit, double x, double y);

#endif
