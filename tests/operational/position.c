#include "operational/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct army_text {
    char yaml[4096];
} army_text;

static army_text army_from(const char *units)
{
    army_text army = {""};
    for (const char *next = units; *next; next += *next == ',') {
        char words[5][32] = {"", "", "", "null", ""};
        for (int i = 0; i < 5 && *next && *next != ','; i++) {
            int length = 0;
            assert_int_equal(sscanf(next, " %31[^ ,]%n", words[i], &length), 1);
            next += length;
        }
        size_t used = strlen(army.yaml);
        (void)snprintf(army.yaml + used, sizeof army.yaml - used,
                       "{id: %s, type: %s, at: %s, facing: %s, attributes: {disordered: %s}},",
                       words[0], words[1], words[2], words[3], words[4][0] ? "true" : "false");
    }
    return army;
}

game *deployed(void **fixture, const char *blue, const char *red, const char *more)
{
    army_text blues = army_from(blue), reds = army_from(red);
    return begin(fixture,
                 "{format: 1, rules: operational, %s sides: ["
                 " {name: Blue, regiments: [%s], units: [%s]}, {name: Red, units: [%s]}], %s}",
                 strstr(more, "grid:") ? "" : "grid: squares,",
                 strstr(blue, "left ") ? "[left, right]" : "", blues.yaml, reds.yaml, more);
}

static game *take_initiative(game *g)
{
    play(g, "roll 6; roll 5; roll 5; roll 4; first Blue");
    return g;
}

game *gunfire(void **fixture, const char *blue, const char *red, const char *more)
{
    return take_initiative(deployed(fixture, blue, red, more));
}

game *orders(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = gunfire(fixture, blue, red, more);
    while (strcmp(hm_phase(g->state), "artillery") == 0)
        play(g, "end");
    return g;
}

void next_turn(game *g)
{
    while (hm_to_act(g->state) != HM_DICE)
        play(g, "end");
    take_initiative(g);
}

int modifier_rolled(game *g)
{
    static const char line[] = "operational.score the score is ";
    int listed = 0;
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    for (int i = 0; i < hm_events_count(g->events); i++) {
        hm_event event = {0};
        assert_int_equal(hm_events_get(&event, g->events, i), HM_OK);
        listed += event.kind == HM_EVENT_MODIFIER ? event.value : 0;
    }
    play(g, "roll 3; roll 4");
    const char *score = strstr(g->told, line);
    assert_non_null(score);
    assert_int_equal(strtol(score + strlen(line), NULL, 10), 7 + listed);
    return listed;
}
