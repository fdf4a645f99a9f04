#include "checkerboard/position.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_YAML = 4096
};

const char *units_from(char *yaml, size_t capacity, const char *pieces)
{
    size_t used = (size_t)snprintf(yaml, capacity, "[");
    while (*pieces) {
        char entry[128], id[32], type[32], at[32], quality[32] = "regular";
        size_t length = strcspn(pieces, ",");
        (void)snprintf(entry, sizeof entry, "%.*s", (int)length, pieces);
        pieces += length + (pieces[length] == ',');
        assert_in_range(sscanf(entry, "%31s %31s %31s %31s", id, type, at, quality), 3, 4);
        used += (size_t)snprintf(yaml + used, capacity - used,
                                 "{id: %s, type: %s, at: %s, quality: %s},", id, type, at, quality);
        assert_true(used < capacity);
    }
    (void)snprintf(yaml + used, capacity - used, "]");
    return yaml;
}

game *period_position(void **fixture, const char *period, const char *blue_nation, const char *blue,
                      const char *red_nation, const char *red, const char *more)
{
    char blues[MOST_YAML], reds[MOST_YAML];
    return begin(fixture,
                 "{format: 1, rules: checkerboard, first: Blue, period: %s, allotment: {}, sides: ["
                 " {name: Blue, headquarters: a1, nation: %s, units: %s},"
                 " {name: Red, headquarters: h8, nation: %s, units: %s}], %s}",
                 period, blue_nation, units_from(blues, sizeof blues, blue), red_nation,
                 units_from(reds, sizeof reds, red), more);
}

game *position(void **fixture, const char *blue, const char *red, const char *more)
{
    return period_position(fixture, "null", "null", blue, "null", red, more);
}
