/* Small operational positions on the usual 8 x 9 board, with Blue in the south.
 *
 * An army is units with commas between, each "ID TYPE TILE", then perhaps a facing, then perhaps
 * "disordered". Blue faces north and Red south unless told otherwise. Blue's units `left` and
 * `right` are a regiment. `more` is any further keys of the scenario, as flow-style YAML; the grid
 * is of squares unless it says "grid: hexes". */
#ifndef HM_TESTS_OPERATIONAL_POSITION_H
#define HM_TESTS_OPERATIONAL_POSITION_H

#include "support/game.h"

/* Before any die is rolled. */
game *deployed(void **fixture, const char *blue, const char *red, const char *more);

/* Blue has 11 points and goes first, and Red has 9. Any gun with a target is about to fire. */
game *gunfire(void **fixture, const char *blue, const char *red, const char *more);

/* The same, with no gun fired, at the start of Blue's orders. */
game *orders(void **fixture, const char *blue, const char *red, const char *more);

/* Ends every phase left in the turn, then rolls the next turn's initiative as `gunfire` does. */
void next_turn(game *g);

/* Rolls the attack that is due as 3 and 4, and gives what the modifiers added to that 7. */
int modifier_rolled(game *g);

#define assert_points(g, side, text) assert_attribute(g, side, "initiative-points", text)
#define assert_disordered(g, unit) assert_attribute(g, unit, "disordered", "yes")
#define assert_in_order(g, unit) assert_attribute(g, unit, "disordered", "no")
#define assert_facing(g, unit, degrees)                                                            \
    assert_int_equal(unit_named(g, unit).facing, (degrees)*HM_DEGREE)
#define assert_asked(g, key_text) assert_string_equal(prompt_of(g).message.key, key_text)

#endif
