#include "onehour/field.h"

#include <stdio.h>
#include <string.h>

enum {
    ROOM = 2048
};

static void write_side(char *yaml, const char *army)
{
    const size_t units_end = strcspn(army, "|");
    size_t used = (size_t)snprintf(yaml, ROOM, "units: [");
    for (size_t at = 0; at < units_end; at += strcspn(army + at, ";|") + 1) {
        char id[32], type[32], point[64], facing[16], more[256] = "";
        assert_true(sscanf(army + at, "%31s %31s %63s %15[0-9.] %255[^;|]", id, type, point, facing,
                           more) >= 4);
        used += (size_t)snprintf(yaml + used, ROOM - used,
                                 "{id: %s, type: %s, at: [%s], facing: %s, %s}, ", id, type, point,
                                 facing, more);
        assert_true(used < ROOM);
    }
    (void)snprintf(yaml + used, ROOM - used, "], %s", army[units_end] ? army + units_end + 1 : "");
}

const char *field_yaml(const char *blue, const char *red, const char *more)
{
    static char yaml[3 * ROOM];
    char south[ROOM], north[ROOM];
    write_side(south, blue);
    write_side(north, red);
    (void)snprintf(yaml, sizeof yaml,
                   "{format: 1, rules: onehour, sides: [{name: Blue, %s}, {name: Red, %s}], %s}",
                   south, north, more);
    return yaml;
}

game *at_event(void **fixture, const char *blue, const char *red, const char *more)
{
    return begin(fixture, "%s", field_yaml(blue, red, more));
}

game *at_move(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = at_event(fixture, blue, red, more);
    play(g, "roll 6");
    return g;
}

static game *at_phase(void **fixture, const char *phase, const char *pair, const char *blue,
                      const char *red, const char *more)
{
    char south[ROOM], north[ROOM];
    (void)snprintf(south, sizeof south, "picket %s 33.5,1 0; %s", pair, blue);
    (void)snprintf(north, sizeof north, "post %s 33.5,5 180; %s", pair, red);
    game *g = at_move(fixture, south, north, more);
    while (strcmp(hm_phase(g->state), phase) != 0)
        play(g, "end");
    return g;
}

game *at_shoot(void **fixture, const char *blue, const char *red, const char *more)
{
    return at_phase(fixture, "shoot", "infantry", blue, red, more);
}

game *at_charge(void **fixture, const char *blue, const char *red, const char *more)
{
    return at_phase(fixture, "charge", "cavalry", blue, red, more);
}

void end_turn(game *g)
{
    while (hm_to_act(g->state) >= 0)
        play(g, "end");
}

hm_point spot(int x, int y)
{
    return (hm_point){x * (HM_INCH / 100), y * (HM_INCH / 100)};
}

void assert_stands(game *g, const char *unit, int x, int y, int degrees)
{
    const hm_unit found = unit_named(g, unit);
    assert_int_equal(found.status, HM_UNIT_IN_PLAY);
    assert_int_equal(found.at.x, spot(x, y).x);
    assert_int_equal(found.at.y, spot(x, y).y);
    assert_int_equal(found.facing, degrees * HM_DEGREE);
}
