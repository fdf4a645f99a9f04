/* Writing trees, and hashing them. */
#include "trial.h"

static uint64_t hash_of(trial *t, const char *value)
{
    return hm_tree_hash(value_of(t, value));
}

static void yaml_is_written_in_blocks_in_the_order_given(void **state)
{
    trial *t = *state;
    const hm_node *document = parse(t, "{Z: [{b: 1, a: []}, [x, ~]], a: {c: {}}, 7: '7'}");
    assert_string_equal(yaml_of(t, document), "Z:\n"
                                              "  - b: 1\n"
                                              "    a: []\n"
                                              "  - - x\n"
                                              "    - null\n"
                                              "a:\n"
                                              "  c: {}\n"
                                              "7: \"7\"\n");
}

static void every_line_takes_the_indent(void **state)
{
    trial *t = *state;
    char text[64];
    hm_writer writer = hm_writer_on(text, sizeof text);
    hm_put_yaml(&writer, parse(t, "{a: 1, b: [2]}"), 2);
    hm_writer_end(&writer);
    assert_string_equal(text, "  a: 1\n  b:\n    - 2\n");
}

static void a_scalar_is_quoted_if_any_reader_could_mistake_it(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"move gun1 d3", "move gun1 d3"},
                                           {"1st Foot", "1st Foot"},
                                           {"No", "\"No\""},
                                           {"1812", "\"1812\""},
                                           {"1815-06-18", "\"1815-06-18\""},
                                           {"null", "\"null\""},
                                           {"", "\"\""},
                                           {"a\x1b", "\"a\\u001b\""}};
    for (int i = 0; i < HM_COUNT(cases); i++) {
        char text[64];
        hm_writer writer = hm_writer_on(text, sizeof text);
        hm_put_scalar(&writer, cases[i][0]);
        hm_writer_end(&writer);
        assert_string_equal(text, cases[i][1]);
    }
}

static void assert_reads_back(trial *t, const char *scalar)
{
    char text[256];
    hm_writer writer = hm_writer_on(text, sizeof text);
    hm_put_scalar(&writer, scalar);
    hm_put(&writer, ": ");
    hm_put_scalar(&writer, scalar);
    hm_writer_end(&writer);
    const hm_node *document = parse(t, text);
    assert_string_equal(t->first, "");
    assert_string_equal(document->items[0]->key, scalar);
    assert_string_equal(document->items[0]->text, scalar);
}

static void every_short_text_of_awkward_parts_reads_back(void **state)
{
    trial *t = *state;
    static const char *const parts[] = {
        "",   "a",  "1", " ", "\t", "\n",   ":",        "#",        "-",        "'",
        "\"", "\\", "<", "~", "*",  "%TAG", "\xc2\x85", "\xc2\xa0", "\xc3\xa9", "\xef\xbb\xbf"};
    const int n = HM_COUNT(parts);
    for (int i = 0; i < n * n * n; i++) {
        char scalar[32];
        snprintf(scalar, sizeof scalar, "%s%s%s", parts[i % n], parts[i / n % n], parts[i / n / n]);
        assert_reads_back(t, scalar);
    }
}

static void a_tree_reads_back_with_the_same_hash_and_meta(void **state)
{
    trial *t = *state;
    const hm_node *document =
        parse(t, "a: [yes, +4, .5, '4', 4\", ~, [[]], \"x\\ny\"]\nb: ~\nmeta: {A: 1, a: '1', b: "
                 "TRUE, c: 'true', d: 1e3, '<<': 007}");
    uint64_t hash = hm_tree_hash(document);
    char *yaml = repeated(yaml_of(t, document), "", 0, "");
    document = parse(t, yaml);
    free(yaml);
    assert_int_equal(hm_tree_hash(document), hash);
    assert_json(t, hm_get(document, "meta"),
                "{'<<':'007','A':1,'a':'1','b':true,'c':'true','d':1e3}");
}

static void the_hash_ignores_spelling(void **state)
{
    trial *t = *state;
    static const char *const pairs[][2] = {
        {"{a: 1, b: 2}", "{B: 2, A: 1}"},
        {"4", "'+04.0'"},
        {"0", "-0.0"},
        {"0.5", ".50"},
        {"true", "On"},
        {"light-infantry", "Light Infantry"},
        {"10cm", "100 mm"},
        {"4in", "4\""},
        {"{a: 1}", "{a: 1, b: ~, meta: {c: 1}, description: d}"}};
    for (int i = 0; i < HM_COUNT(pairs); i++) {
        uint64_t first = hash_of(t, pairs[i][0]);
        assert_int_equal(hash_of(t, pairs[i][1]), first);
    }
}

static void the_hash_tells_meanings_apart(void **state)
{
    trial *t = *state;
    static const char *const values[] = {"4",
                                         "-4",
                                         "40",
                                         "0.4",
                                         "0.04",
                                         "4mm",
                                         "4in",
                                         "true",
                                         "false",
                                         "1",
                                         "''",
                                         "[]",
                                         "{}",
                                         "[~]",
                                         "[1, 2]",
                                         "[2, 1]",
                                         "[[1], 2]",
                                         "[[1, 2]]",
                                         "[12]",
                                         "{a: b}",
                                         "{b: a}",
                                         "{ab: ''}",
                                         "[a, b]",
                                         "{description: {a: 1}}",
                                         "18446744073709551615",
                                         "18446744073709551614"};
    uint64_t hashes[HM_COUNT(values)];
    for (int i = 0; i < HM_COUNT(values); i++) {
        hashes[i] = hash_of(t, values[i]);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(hashes[i], hashes[j]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRIAL(yaml_is_written_in_blocks_in_the_order_given),
        TRIAL(every_line_takes_the_indent),
        TRIAL(a_scalar_is_quoted_if_any_reader_could_mistake_it),
        TRIAL(every_short_text_of_awkward_parts_reads_back),
        TRIAL(a_tree_reads_back_with_the_same_hash_and_meta),
        TRIAL(the_hash_ignores_spelling),
        TRIAL(the_hash_tells_meanings_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
