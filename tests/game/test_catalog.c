/* What an editor can learn with no scenario. */
#include "engine/rules.h"
#include "support/game.h"

#include <string.h>

static hm_catalog_entry entry_named(const hm_catalog *catalog, const char *section,
                                    const char *name)
{
    hm_catalog_entry entry = {0};
    for (int i = 0; hm_catalog_get(&entry, catalog, section, i) == HM_OK; i++)
        if (strcmp(entry.name, name) == 0)
            return entry;
    fail_msg("%s has no %s", section, name);
    return entry;
}

static void a_catalogue_lists_what_the_rules_offer(void **fixture)
{
    hm_catalog *catalog = NULL;
    (void)fixture;
    assert_int_equal(hm_catalog_load(&catalog, "checkerboard", NULL, NULL), HM_OK);
    assert_int_equal(hm_catalog_count(catalog, "types"), 7);
    assert_int_equal(hm_catalog_count(catalog, "terrain"), 8);
    assert_int_equal(hm_catalog_count(catalog, "periods"), 6);
    assert_int_equal(hm_catalog_count(catalog, "prices"), 2);
    assert_int_equal(hm_catalog_count(catalog, "spells"), 0);
    assert_string_equal(entry_named(catalog, "options", "canister").json, "false");
    assert_string_equal(entry_named(catalog, "nations", "united-states").title, "United States");
    assert_string_equal(entry_named(catalog, "periods", "war-of-1812").title, "The War of 1812");
    assert_non_null(
        strstr(entry_named(catalog, "armies", "napoleonic/poland").json, "light-cavalry"));
    assert_null(strstr(entry_named(catalog, "nations", "france").json, "squares"));
    hm_catalog_free(catalog);
}

static void a_period_brings_its_traits_and_narrows_the_armies(void **fixture)
{
    hm_catalog *catalog = NULL;
    (void)fixture;
    assert_int_equal(hm_catalog_load(&catalog, "checkerboard",
                                     &(hm_load_options){.overrides = "period: napoleonic"}, NULL),
                     HM_OK);
    assert_int_equal(hm_catalog_count(catalog, "armies"), 17); /* 8 columns, and 4 + 5 others */
    assert_non_null(strstr(entry_named(catalog, "nations", "france").json, "squares"));
    hm_catalog_free(catalog);
}

static void every_rule_set_has_a_catalogue(void **fixture)
{
    hm_catalog *catalog = NULL;
    (void)fixture;
    assert_non_null(hm_rule_set_name(0));
    for (int i = 0; hm_rule_set_name(i); i++) {
        assert_int_equal(hm_catalog_load(&catalog, hm_rule_set_name(i), NULL, NULL), HM_OK);
        assert_true(hm_catalog_count(catalog, "types") > 0);
        assert_true(hm_catalog_count(catalog, "scenarios") > 0);
        hm_catalog_free(catalog);
    }
    assert_int_equal(hm_catalog_load(&catalog, "chess", NULL, NULL), HM_ERROR_INVALID);
    assert_null(catalog);
}

static hm_status check_data(hm_error *error, const char *yaml)
{
    return hm_check_bytes(NULL, yaml, (int32_t)strlen(yaml), NULL, error);
}

static void a_catalogue_has_every_option_that_the_rules_read(void **fixture)
{
    for (int i = 0; hm_rule_set_name(i); i++) {
        hm_catalog *catalog = NULL;
        hm_catalog_entry first = {0};
        int options = 1;
        assert_int_equal(hm_catalog_load(&catalog, hm_rule_set_name(i), NULL, NULL), HM_OK);
        assert_int_equal(hm_catalog_get(&first, catalog, "scenarios", 0), HM_OK);
        for (const char *c = begin_bundled(fixture, first.name)->scenario->rules->keys.options; *c;
             c++)
            options += *c == ' ';
        assert_int_equal(hm_catalog_count(catalog, "options"), options);
        hm_catalog_free(catalog);
    }
}

static void a_data_file_is_checked_by_itself(void **fixture)
{
    hm_error error = {0};
    (void)fixture;
    assert_int_equal(
        check_data(&error, "{kind: data, rules: checkerboard, types: {infantry: {move: 99}}}"),
        HM_ERROR_INVALID);
    assert_string_equal(error.path, "types.infantry.move");
    /* No bundled army would fit, but that is no fault of the data. */
    assert_int_equal(check_data(&error, "{kind: data, rules: checkerboard, stacking: 1}"), HM_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_catalogue_lists_what_the_rules_offer),
        GAME_TEST(a_period_brings_its_traits_and_narrows_the_armies),
        GAME_TEST(every_rule_set_has_a_catalogue),
        GAME_TEST(a_catalogue_has_every_option_that_the_rules_read),
        GAME_TEST(a_data_file_is_checked_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
