/* Input at each limit is read, and input past it is refused. */
#include "trial.h"

static const hm_node *parse_repeated(trial *t, const char *head, const char *each, int count,
                                     const char *tail)
{
    char *text = repeated(head, each, count, tail);
    const hm_node *document = parse(t, text);
    free(text);
    assert_true(t->bytes_allocated < 100 * 1000 * 1000);
    return document;
}

static void nesting_is_limited(void **state)
{
    trial *t = *state;
    char *closing = repeated("", "]", HM_MAX_DEPTH - 1, "\n");
    char *aliased = repeated(closing, "", 0, "b: [*a]");
    assert_non_null(parse_repeated(t, "a: ", "[", HM_MAX_DEPTH - 1, closing));
    assert_null(parse_repeated(t, "a: &a ", "[", HM_MAX_DEPTH - 1, aliased));
    assert_refused(t, "load.too-deep");
    assert_null(parse_repeated(t, "a: ", "[", 20000, ""));
    assert_problem(t, "a.yaml:1:67: lists and maps are nested more than 64 deep");
    free(aliased);
    free(closing);
}

static void size_is_limited(void **state)
{
    trial *t = *state;
    char *text = calloc(HM_MAX_BYTES + 1, 1);
    assert_null(hm_parse_yaml(restart(t), text, HM_MAX_BYTES + 1, "a.yaml"));
    assert_problem(t, "a.yaml: there is more than 8 MB of text, counting every file and alias");
    free(text);
}

static void an_alias_bomb_of_nodes_is_refused(void **state)
{
    trial *t = *state;
    assert_null(parse_repeated(t,
                               "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
                               "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
                               "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
                               "d: [",
                               "*c, ", 1000, "]"));
    assert_refused(t, "load.too-many-nodes");
}

static void an_alias_bomb_of_text_is_refused(void **state)
{
    trial *t = *state;
    char *head = repeated("a: &a ", "x", 10000, "\nb: [");
    assert_null(parse_repeated(t, head, "*a, ", 1000, "]"));
    assert_refused(t, "load.too-large");
    free(head);
}

static void anchors_are_limited(void **state)
{
    trial *t = *state;
    assert_non_null(parse_repeated(t, "a:\n", "- &n@ 1\n", HM_MAX_ANCHORS, "- *n77"));
    assert_null(parse_repeated(t, "a:\n", "- &n@ 1\n", HM_MAX_ANCHORS + 1, ""));
    assert_refused(t, "load.too-many-anchors");
}

static void keys_are_limited(void **state)
{
    trial *t = *state;
    assert_non_null(parse_repeated(t, "", "k", HM_MAX_KEY, ": 1"));
    assert_null(parse_repeated(t, "", "k", HM_MAX_KEY + 1, ": 1"));
    assert_refused(t, "load.key-too-long");
}

static void a_long_game_and_a_wide_map_are_well_within_the_limits(void **state)
{
    trial *t = *state;
    const hm_node *actions = hm_get(parse_repeated(t, "a:\n", "- move gun@ d3\n", 30000, ""), "a");
    assert_int_equal(hm_read_list(&t->loader, actions, 30000), 30000);
    assert_string_equal(hm_item(actions, 29999)->text, "move gun29999 d3");
    const hm_node *wide = parse_repeated(t, "", "k@: @\n", 10000, "");
    assert_string_equal(hm_get(wide, "k4321")->text, "4321");
    assert_string_equal(hm_entry(wide, 9999)->key, "k9999");
}

static void files_are_limited_in_number(void **state)
{
    trial *t = *state;
    static const char *const files[] = {"b.yaml", "x: 1", NULL};
    t->files = files;
    char *text = repeated("format: 1\nsides: []\ndata: [", "b.yaml, ", HM_MAX_FILES + 1, "]");
    assert_null(resolve(t, text, NULL));
    assert_refused(t, "load.too-many-files");
    free(text);
}

static void references_are_limited_in_depth(void **state)
{
    trial *t = *state;
    static char names[HM_MAX_REFERENCE_DEPTH + 1][32], texts[HM_MAX_REFERENCE_DEPTH + 1][32];
    static const char *files[2 * (HM_MAX_REFERENCE_DEPTH + 1) + 1] = {0};
    for (int i = 0; i <= HM_MAX_REFERENCE_DEPTH; i++) {
        snprintf(names[i], sizeof names[i], "%d.yaml", i);
        snprintf(texts[i], sizeof texts[i], "extends: %d.yaml", i - 1);
        files[2 * i] = names[i];
        files[2 * i + 1] = i > 0 ? texts[i] : "format: 1\nsides: []";
    }
    t->files = files;
    assert_non_null(resolve(t, "extends: 15.yaml", NULL));
    assert_null(resolve(t, "extends: 16.yaml", NULL));
    assert_problem(t, "1.yaml:1:10: files refer to one another more than 16 deep");
}

static void paths_are_limited(void **state)
{
    trial *t = *state;
    char *text = repeated("sides: []\nextends: ", "a/", HM_MAX_PATH / 2, "b.yaml");
    assert_null(resolve(t, text, NULL));
    assert_refused(t, "load.path-too-long");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRIAL(nesting_is_limited),
        TRIAL(size_is_limited),
        TRIAL(an_alias_bomb_of_nodes_is_refused),
        TRIAL(an_alias_bomb_of_text_is_refused),
        TRIAL(anchors_are_limited),
        TRIAL(keys_are_limited),
        TRIAL(a_long_game_and_a_wide_map_are_well_within_the_limits),
        TRIAL(files_are_limited_in_number),
        TRIAL(references_are_limited_in_depth),
        TRIAL(paths_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
