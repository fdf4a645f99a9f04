#include "support/tamper.h"

#include "engine/rules.h"

#include <stdio.h>
#include <string.h>

static hm_cursor find_value(const hm_scenario *scenario, const char *path, int index)
{
    hm_cursor at = {0};
    while (hm_next_value(scenario, &at)) {
        char name[128];
        (void)snprintf(name, sizeof name, "%s.%s", at.block->name, at.field->name);
        if (at.index == index && strcmp(name, path) == 0)
            return at;
    }
    fail_msg("record %d has no '%s'", index, path);
    return at;
}

void assert_contradiction(game *g, const char *path, int index, int value, const char *blamed)
{
    hm_cursor at = find_value(g->scenario, path, index);
    int32_t was = hm_value_at(g->state, &at);
    char wanted[128];
    assert_int_equal(hm_state_verify(g->state, NULL), HM_OK);
    hm_set_value(g->state, &at, value);
    hm_status status = hm_state_verify(g->state, &g->error);
    hm_set_value(g->state, &at, was);
    if (status == HM_OK)
        fail_msg("'%s' may be %d", path, value);
    hm_error_text(g->text, sizeof g->text, &g->error);
    (void)snprintf(wanted, sizeof wanted, "the field '%s' ", blamed);
    if (!strstr(g->text, wanted))
        fail_msg("with '%s' as %d, '%s' is not blamed: %s", path, value, blamed, g->text);
}
