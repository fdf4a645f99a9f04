/* Messages as keys and arguments. */
#include "base/message.h"
#include "support/game.h"

#include <stdio.h>
#include <string.h>

static game *refusal(void **fixture)
{
    game *g =
        begin(fixture,
              "{format: 1, rules: checkerboard, first: Blue, sides: ["
              " {name: Blue, headquarters: a1, units: [{id: '{limit}%%s', type: cavalry, at: d4}]},"
              " {name: Red, headquarters: a8, units: [{type: infantry, at: d8}]}]}");
    hm_action too_far = action_from(g, "move {limit}%s d7");
    assert_int_equal(hm_check(g->state, &too_far, &g->error), HM_ERROR_ILLEGAL);
    return g;
}

static void arguments_have_names_types_and_values(void **fixture)
{
    game *g = refusal(fixture);
    hm_arg arg = {0};
    assert_int_equal(g->error.message.arg_count, 4);
    assert_int_equal(hm_message_arg(&arg, &g->error.message, 1), HM_OK);
    assert_string_equal(arg.name, "place");
    assert_string_equal(arg.text, "d7");
    assert_int_equal(arg.type, HM_VALUE_PLACE);
    assert_int_equal(arg.number, 6 * 8 + 3);
    assert_int_equal(hm_message_arg(&arg, &g->error.message, 4), HM_ERROR_ARGUMENT);
}

static void a_host_may_give_its_own_pattern_and_names_stay_text(void **fixture)
{
    game *g = refusal(fixture);
    hm_message_format(g->text, sizeof g->text, &g->error.message,
                      "{unit} : {limit} {limit|case|cases} au plus {inconnu} {");
    assert_string_equal(g->text, "{limit}%s : 2 cases au plus {inconnu} {");
}

static void a_struct_too_small_is_refused_and_a_larger_one_keeps_its_tail(void **fixture)
{
    game *g = refusal(fixture);
    struct {
        hm_unit unit;
        int32_t added_later;
    } newer = {{.size = sizeof newer}, 77};
    hm_unit stunted = {.size = 8};
    assert_int_equal(hm_unit_get(&newer.unit, g->state, 0), HM_OK);
    assert_int_equal(newer.added_later, 77);
    assert_int_equal(newer.unit.size, sizeof newer);
    assert_int_equal(hm_unit_get(&stunted, g->state, 0), HM_ERROR_ARGUMENT);
    assert_null(stunted.name);
}

/* Fails on an unknown type or field, on more than a message holds, or on a name too long to keep.
 */
static void check_args(const hm_phrase *phrase)
{
    int values = 0, words = 0, count = 0, length = 0;
    char arg[64], padded[80];
    for (const char *rest = phrase->args; sscanf(rest, "%63s%n", arg, &length) == 1;
         rest += length) {
        const char *type = strchr(arg, ':');
        (void)snprintf(padded, sizeof padded, " %s ", type ? type + 1 : arg);
        bool is_word = type && strstr(" word text ", padded);
        const char *known =
            type ? " number signed flag word text side unit place length angle point "
                 : " side unit target from place point facing ";
        words += is_word;
        values += type && !is_word ? 1 + (strcmp(type, ":point") == 0) : 0;
        if (!strstr(known, padded) || values > HM_MESSAGE_VALUES || words > HM_MESSAGE_WORDS ||
            ++count > 10 || strcspn(arg, ":") >= 20)
            fail_msg("%s cannot have the argument %s", phrase->key, arg);
    }
}

static void every_phrase_declares_the_arguments_that_its_english_uses(void **fixture)
{
    hm_phrase phrase = {0};
    hm_message message;
    char text[1024];
    (void)fixture;
    assert_true(hm_phrase_count() > 100);
    for (int i = 0; i < hm_phrase_count(); i++) {
        assert_int_equal(hm_phrase_get(&phrase, i), HM_OK);
        check_args(&phrase);
        hm_wording wording = {phrase.key, 0, phrase.args, phrase.english};
        hm_spell_message(&message, &HM_MESSAGE(&wording), NULL);
        hm_message_text(text, sizeof text, &message);
        for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{'))
            if (strchr("}|", brace[1 + strspn(brace + 1, "abcdefghijklmnopqrstuvwxyz-_")]) &&
                brace[1] > 'Z')
                fail_msg("%s lacks an argument: %s", phrase.key, text);
    }
    assert_int_equal(hm_phrase_get(&phrase, hm_phrase_count()), HM_ERROR_ARGUMENT);
}

/* A side may be called "Allies", so no verb agrees with its name, and it takes no apostrophe. */
static void english_suits_a_side_with_a_plural_name(void **fixture)
{
    static const char *const unfit[] = {"{side}'s",     "{owner}'s",    "{side} is ",
                                        "{side} wins",  "{side} takes", "{side} moves",
                                        "{side} loses", "{side} scores"};
    hm_phrase phrase = {0};
    (void)fixture;
    for (int i = 0; hm_phrase_get(&phrase, i) == HM_OK; i++)
        for (size_t n = 0; n < sizeof unfit / sizeof *unfit; n++) {
            const char *found = strstr(phrase.english, unfit[n]);
            if (found && (found - phrase.english < 3 || strncmp(found - 3, "of ", 3) != 0))
                fail_msg("%s has \"%s\"", phrase.key, unfit[n]);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(arguments_have_names_types_and_values),
        GAME_TEST(a_host_may_give_its_own_pattern_and_names_stay_text),
        GAME_TEST(a_struct_too_small_is_refused_and_a_larger_one_keeps_its_tail),
        GAME_TEST(every_phrase_declares_the_arguments_that_its_english_uses),
        GAME_TEST(english_suits_a_side_with_a_plural_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
