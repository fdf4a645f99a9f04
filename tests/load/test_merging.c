/* `format`, `extends` and overrides. */
#include "trial.h"

#include "load/path.h"

static const hm_node *laid(trial *t, const char *under, const char *over)
{
    const hm_node *document = parse(t, under);
    t->loader.options.overrides = over;
    return hm_resolve_document(&t->loader, document);
}

static void maps_merge_and_anything_else_replaces(void **state)
{
    trial *t = *state;
    assert_json(
        t, laid(t, "{a: {b: 1, c: 2}, d: [1, 2], e: {f: 1}}", "{A: {c: 3, g: 4}, d: [5], e: 6}"),
        "{'a':{'b':1,'c':3,'g':4},'d':[5],'e':6}");
}

static void null_removes_a_key_or_an_item(void **state)
{
    trial *t = *state;
    assert_json(t, laid(t, "{a: 1, b: [x, y, z]}", "{a: ~, b: {0: ~, 2: w}}"), "{'b':['y','w']}");
}

static void numbered_keys_change_items_of_a_list(void **state)
{
    trial *t = *state;
    assert_json(t, laid(t, "a: [{b: 1, c: 2}, {b: 3}]", "a: {0: {c: 4}}"),
                "{'a':[{'b':1,'c':4},{'b':3}]}");
    assert_null(laid(t, "a: [x, y]", "a: {2: z}"));
    assert_problem(t,
                   "overrides:1:5: there is no item 2 to change: the list has 2, numbered from 0");
}

static void meta_merges_by_exact_key(void **state)
{
    trial *t = *state;
    assert_json(t, laid(t, "meta: {a: 1, b: 2}", "meta: {A: 3, b: 4}"),
                "{'meta':{'A':3,'a':1,'b':4}}");
}

static void blank_overrides_change_nothing(void **state)
{
    trial *t = *state;
    assert_json(t, laid(t, "a: 1", " \n"), "{'a':1}");
}

static void a_problem_is_located_in_the_file_that_wrote_the_value(void **state)
{
    trial *t = *state;
    static const char *const files[] = {"base/b.yaml", "format: 1\nsides:\n- {size: x, at: y}",
                                        NULL};
    t->files = files;
    const hm_node *document = laid(t, "extends: base/b.yaml\nsides: {0: {at: z}}", NULL);
    const hm_node *side = hm_item(hm_get(document, "sides"), 0);
    hm_read_int(&t->loader, hm_get(side, "at"), 0, 1, 0);
    hm_read_int(&t->loader, hm_get(side, "size"), 0, 1, 0);
    assert_string_equal(t->first, "a.yaml:2:17: expected a whole number, but found 'z'");
    assert_string_equal(t->error.path, "sides[0].at");
    assert_string_equal(t->last, "base/b.yaml:3:10: expected a whole number, but found 'x'");
}

static void paths_start_from_the_file_that_holds_them(void **state)
{
    trial *t = *state;
    static const char *const files[] = {"x/b.yaml",   "format: 1\nsides: []\ndata: y/c.yaml",
                                        "x/y/c.yaml", "extends: ../d.yml\nc: 1",
                                        "x/d.yml",    "d: 2",
                                        NULL};
    t->files = files;
    assert_json(t, hm_get(resolve(t, "extends: x/b.yaml", NULL), "data"), "{'c':1,'d':2}");
}

static void layers_of_data_add_up_through_extends_and_overrides(void **state)
{
    trial *t = *state;
    static const char *const files[] = {"b.yaml", "format: 1\nsides: []\ndata: c.yaml", "c.yaml",
                                        "{c: 1, d: 2}", NULL};
    t->files = files;
    assert_json(t, hm_get(resolve(t, "extends: b.yaml\ndata: {d: ~}", "data: {e: 3}"), "data"),
                "{'c':1,'e':3}");
    assert_json(t, hm_get(resolve(t, "extends: b.yaml\ndata: ~", NULL), "data"), "{}");
}

static void paths_are_simplified(void **state)
{
    trial *t = *state;
    static const char *const cases[][3] = {{"a/b.yaml", "./c/../d.yaml", "a/d.yaml"},
                                           {"a/b", "../../../c", "../../c"},
                                           {"a/b", "/c//d", "/c/d"},
                                           {"C:\\a\\b", "..\\c", "C:/c"},
                                           {"//host/a/b", "c", "//host/a/c"},
                                           {"", "./", "."}};
    for (int i = 0; i < HM_COUNT(cases); i++)
        assert_string_equal(hm_join_path(&restart(t)->arena, cases[i][0], cases[i][1]),
                            cases[i][2]);
}

static void cycles_are_refused_however_the_path_is_spelt(void **state)
{
    trial *t = *state;
    static const char *const files[] = {"b.yaml", "extends: ./x/../a.yaml", "c.yaml",
                                        "extends: c.yaml", NULL};
    t->files = files;
    assert_null(resolve(t, "extends: b.yaml", NULL));
    assert_problem(
        t,
        "b.yaml:1:10: 'a.yaml' leads back to itself; files cannot refer to one another in a cycle");
    assert_null(resolve(t, "format: 1\nsides: [{army: c.yaml}]", NULL));
    assert_refused(t, "load.cycle");
}

static void a_scenario_needs_a_format_that_the_library_knows(void **state)
{
    trial *t = *state;
    laid(t, "sides: []", NULL);
    assert_problem(t, "a.yaml:1:1: missing key 'format'; add the line 'format: 1'");
    assert_null(laid(t, "format: 2", NULL));
    assert_problem(t, "a.yaml:1:9: format 2 is newer than this library, which reads format 1; "
                      "update the library");
    assert_null(laid(t, "format: 0", NULL));
    static const char *const files[] = {"b.yaml", "format: 3", NULL};
    t->files = files;
    assert_null(laid(t, "format: 1\nextends: b.yaml", NULL));
    assert_refused(t, "load.newer-format");
    assert_string_equal(t->error.file, "b.yaml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRIAL(maps_merge_and_anything_else_replaces),
        TRIAL(null_removes_a_key_or_an_item),
        TRIAL(numbered_keys_change_items_of_a_list),
        TRIAL(meta_merges_by_exact_key),
        TRIAL(blank_overrides_change_nothing),
        TRIAL(a_problem_is_located_in_the_file_that_wrote_the_value),
        TRIAL(paths_start_from_the_file_that_holds_them),
        TRIAL(layers_of_data_add_up_through_extends_and_overrides),
        TRIAL(paths_are_simplified),
        TRIAL(cycles_are_refused_however_the_path_is_spelt),
        TRIAL(a_scenario_needs_a_format_that_the_library_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
