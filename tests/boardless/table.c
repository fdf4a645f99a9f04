#include "boardless/table.h"

game *between_nations(void **fixture, const char *blue_nation, const char *blue,
                      const char *red_nation, const char *red, const char *more)
{
    game *g = begin(fixture, TABLE, blue_nation, blue, red_nation, red, more);
    roll_ones(g);
    return g;
}

game *on_table(void **fixture, const char *blue, const char *red, const char *more)
{
    return between_nations(fixture, "null", blue, "null", red, more);
}

int roll_ones(game *g)
{
    int count = 0;
    for (; hm_to_act(g->state) == HM_DICE; count++)
        play(g, "roll 1");
    return count;
}

void pass_turn(game *g)
{
    while (hm_to_act(g->state) >= 0)
        play(g, "end");
    roll_ones(g);
}

int32_t inches(double length)
{
    return (int32_t)(length * HM_INCH * 2 + 1) / 2;
}

void assert_stands(game *g, const char *unit, double x, double y)
{
    hm_unit found = unit_named(g, unit);
    assert_int_equal(found.status, HM_UNIT_IN_PLAY);
    assert_int_equal(found.at.x, inches(x));
    assert_int_equal(found.at.y, inches(y));
}
