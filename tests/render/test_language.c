/* A host's callback translates; the library fills in, and falls back to English. */
#include "support/game.h"

#include <stdio.h>
#include <string.h>

static const char duel[] =
    "{format: 1, rules: checkerboard, name: Duel, first: Blue,"
    " data: {types: {cavalry: {name: 'Hussars {unit}'}}}, terrain: {woods: [c3]}, sides: ["
    " {name: Blue, edge: south, headquarters: d1, units: [{id: woods, type: infantry, at: d4}]},"
    " {name: Red, edge: north, headquarters: d8, units: [{id: picket, type: infantry, at: d5}]}]}";

/* Looks a key up in a list of keys and answers that ends with NULL. */
static const char *from_list(void *context, const char *key, const char *english, uint32_t count)
{
    (void)english, (void)count;
    for (const char *const *pair = context; *pair; pair += 2)
        if (strcmp(pair[0], key) == 0)
            return pair[1];
    return NULL;
}

#define SPEAKING(...)                                                                              \
    (&(hm_language){sizeof(hm_language), from_list, (const char *[]){__VA_ARGS__, NULL}})

/* Answers every question, in one buffer that each answer overwrites. */
static const char *marked(void *context, const char *key, const char *english, uint32_t count)
{
    static char answer[512];
    (void)context, (void)key, (void)count;
    snprintf(answer, sizeof answer, "<%s>", english);
    return answer;
}

static const hm_language marking = {sizeof marking, marked, NULL};

static const char *say(game *g, const hm_message *message, const hm_language *language)
{
    assert_true(hm_message_text_in(g->text, sizeof g->text, message, language) > 0);
    return g->text;
}

static void keywords_are_translated_but_not_ids_nor_what_is_to_be_typed(void **fixture)
{
    game *g = begin(fixture, duel);
    assert_refused(g, "move woods d4", "checkerboard.same-square");
    assert_string_equal(say(g, &g->error.message, &marking), "<woods is already in d4>");
    assert_refused(g, "attack woods d5", "checkerboard.wrong-phase");
    assert_string_equal(say(g, &g->error.message, &marking),
                        "<'attack' is not an action of the <move> phase>");
}

static void a_bad_template_gives_english_throughout(void **fixture)
{
    char too_long[1025] = "";
    memset(too_long, 'x', sizeof too_long - 1);
    const char *const bad[] = {"{nobody}", "{phase", "phase}",  "{{phase}}", "{}",    "{phase|a",
                               "\xc3(",    "a\nb",   "\x1b[2J", "",          too_long};
    game *g = begin(fixture, duel);
    assert_refused(g, "attack woods d5", "checkerboard.wrong-phase");
    const hm_message *message = &g->error.message;
    assert_string_equal(say(g, message, SPEAKING(message->key, "%s {phase}", "word.move", "ruch")),
                        "%s ruch");
    assert_string_equal(say(g, message, SPEAKING(message->key, "{phase}", "word.move", "\xff")),
                        "move");
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_string_equal(say(g, message, SPEAKING(message->key, bad[i], "word.move", "ruch")),
                            "'attack' is not an action of the move phase");
}

/* One form for 1, another for 2 to 4, and a third for the rest. */
static const char *three_forms(void *context, const char *key, const char *english, uint32_t count)
{
    static const char *const indexes[] = {"0", "1", "2"};
    static const char *const templates[] = {"one, {distance|A|B|C}", "few", "many"};
    const int form = count == 1 ? 0 : count >= 2 && count <= 4 ? 1 : 2;
    (void)context, (void)english;
    return strcmp(key, "plural.form") == 0 ? indexes[form] : templates[form];
}

static void each_number_of_a_message_takes_its_own_plural_form(void **fixture)
{
    const hm_language language = {sizeof language, three_forms, NULL};
    game *g =
        begin(fixture, "{format: 1, rules: checkerboard, first: Blue, sides: ["
                       "{name: Blue, edge: south, headquarters: d1, units: ["
                       " {id: foot, type: infantry, at: a1}, {id: horse, type: cavalry, at: b1}]},"
                       "{name: Red, edge: north, headquarters: d8, units: ["
                       " {id: picket, type: infantry, at: h8}]}]}");
    assert_refused(g, "move foot a4", "checkerboard.too-far");
    assert_string_equal(say(g, &g->error.message, &language), "one, B");
    assert_refused(g, "move foot a6", "checkerboard.too-far");
    assert_string_equal(say(g, &g->error.message, &language), "one, C");
    assert_refused(g, "move horse b6", "checkerboard.too-far");
    assert_string_equal(say(g, &g->error.message, &language), "few");
}

static void a_bundled_name_is_translated_and_a_users_is_not(void **fixture)
{
    game *g = begin(fixture, duel);
    hm_title(g->text, sizeof g->text, g->scenario, "terrain", "rough", &marking);
    assert_string_equal(g->text, "<Rough ground>");
    hm_title(g->text, sizeof g->text, g->scenario, "types", "cavalry", &marking);
    assert_string_equal(g->text, "Hussars {unit}");
}

static void labels_are_translated_and_stay_text(void **fixture)
{
    static char picture[1 << 16];
    hm_record *record = NULL;
    game *g = begin(fixture, duel);
    assert_true(hm_state_text_in(picture, sizeof picture, g->state, NULL, &marking) > 0);
    assert_non_null(strstr(picture, "<Turn 1: <move>>"));
    assert_non_null(strstr(picture, "I <infantry>"));
    assert_non_null(strstr(picture, "I:woods"));

    assert_true(hm_state_svg_in(picture, sizeof picture, g->state, NULL, NULL, &marking) > 0);
    assert_non_null(strstr(picture, "&#60;1 in play&#62;"));
    assert_non_null(strstr(picture, "<title>woods: &#60;infantry&#62;</title>"));

    assert_int_equal(hm_record_new(&record, g->scenario), HM_OK);
    assert_true(hm_record_html(picture, sizeof picture, record, HM_UMPIRE, &marking) > 0);
    hm_record_free(record);
    assert_non_null(strstr(picture, ">&#60;Play&#62;</button>"));
    assert_null(strstr(picture, "<Play>"));
}

static void a_language_needs_a_possible_size_and_a_callback(void **fixture)
{
    game *g = begin(fixture, duel);
    assert_int_equal(hm_events_story(NULL, 0, g->events, &(hm_language){.translate = marked}),
                     hm_events_story(NULL, 0, g->events, &marking));
    assert_int_equal(hm_events_story(NULL, 0, g->events, &(hm_language){4, marked, NULL}),
                     HM_ERROR_ARGUMENT);
    assert_int_equal(hm_events_story(NULL, 0, g->events, &(hm_language){.size = sizeof marking}),
                     HM_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(keywords_are_translated_but_not_ids_nor_what_is_to_be_typed),
        GAME_TEST(a_bad_template_gives_english_throughout),
        GAME_TEST(each_number_of_a_message_takes_its_own_plural_form),
        GAME_TEST(a_bundled_name_is_translated_and_a_users_is_not),
        GAME_TEST(labels_are_translated_and_stay_text),
        GAME_TEST(a_language_needs_a_possible_size_and_a_callback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
