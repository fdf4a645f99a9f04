/* libyaml's own allocations fail in turn too. It has no hook for them, but they all pass through
 * four exported functions, which a program can replace where libyaml is an ELF shared library. */
#include "robustness/heap.h"
#include "support/game.h"

#include <stdlib.h>
#include <string.h>

static heap yaml_heap;

#ifdef __ELF__
/* Weak, so that a static libyaml keeps its own. */
#define REPLACEMENT __attribute__((weak, visibility("default")))

REPLACEMENT void *yaml_malloc(size_t size);
REPLACEMENT void *yaml_realloc(void *block, size_t size);
REPLACEMENT unsigned char *yaml_strdup(const unsigned char *text);
REPLACEMENT void yaml_free(void *block);

void *yaml_malloc(size_t size)
{
    return yaml_heap.allocator.allocate(&yaml_heap, size ? size : 1);
}

void *yaml_realloc(void *block, size_t size)
{
    if (!block)
        return yaml_malloc(size);
    return refuses(&yaml_heap) ? NULL : realloc(block, size ? size : 1);
}

unsigned char *yaml_strdup(const unsigned char *text)
{
    size_t size = text ? strlen((const char *)text) + 1 : 0;
    void *copy = text ? yaml_malloc(size) : NULL;
    return copy ? memcpy(copy, text, size) : NULL;
}

void yaml_free(void *block)
{
    if (block)
        yaml_heap.allocator.release(&yaml_heap, block);
}
#endif

/* It has each kind of scalar and collection, and an anchor; the rule set's data is parsed too. */
static const char duel[] = "format: 1\n"
                           "rules: checkerboard\n"
                           "name: 'Duel'\n"
                           "description: |\n  Two pieces,\n  and no more.\n"
                           "sides:\n"
                           "  - {name: \"Blue\", edge: south, headquarters: d1,\n"
                           "     units: [{type: &foot infantry, at: d4}]}\n"
                           "  - {name: Red, edge: north, headquarters: d8,\n"
                           "     units: [{type: *foot, at: d5}]}\n";

static void any_allocation_in_libyaml_may_fail(void **fixture)
{
    int nth = 0;
    (void)fixture;
    open_heap(&yaml_heap);
    do {
        hm_scenario *scenario = NULL;
        refuse_allocation(&yaml_heap, ++nth);
        hm_status status = hm_scenario_parse(&scenario, duel, sizeof duel - 1, NULL, NULL);
        hm_scenario_free(scenario);
        if (yaml_heap.live != 0 || status != (yaml_heap.has_refused ? HM_ERROR_MEMORY : HM_OK))
            fail_msg("failing allocation %d: status %d, %d leaked", nth, status, yaml_heap.live);
    } while (yaml_heap.has_refused);
    if (nth == 1)
        skip(); /* this libyaml does not call the replacements */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_in_libyaml_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
