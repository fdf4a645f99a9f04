#include "crossfire/field.h"

#include <stdio.h>

#define RESERVES(y)                                                                                \
    "{type: battalion, at: [80, " y "]}, {type: battalion, at: [240, " y "]},"                     \
    "{type: battalion, at: [400, " y "]}, {type: battalion, at: [560, " y "]},"

game *field(void **fixture, const char *keys, const char *blue, const char *red)
{
    return begin(fixture,
                 "{format: 1, rules: crossfire, first: Blue, table: {width: 2000, depth: 2000}, %s"
                 " sides: [{name: Blue, units: [%s %s]}, {name: Red, units: [%s %s]}]}",
                 keys, RESERVES("20"), blue, RESERVES("1980"), red);
}

void cast(game *g, int hits, int dice)
{
    char rolls[512] = "";
    for (int i = 0, used = 0; i < dice; i++)
        used += snprintf(rolls + used, sizeof rolls - used, "roll %d;", i < hits ? 5 : 4);
    play(g, rolls);
}

void cast_all(game *g, int hits, int dice)
{
    cast(g, hits, dice);
    assert_string_not_equal(actor_of(g), "dice");
}

void assert_centre(game *g, const char *unit, int x, int y)
{
    assert_int_equal(unit_named(g, unit).at.x, x * MM);
    assert_int_equal(unit_named(g, unit).at.y, y * MM);
}
