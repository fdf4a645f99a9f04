/* Changing text by its words and its indented blocks, so that a file mostly stays good YAML. */
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRIES = 200,
    NUMBER_BYTES = 32
};

typedef struct span {
    size_t at, length;
} span;

#define EIGHT "Wwwwwwww"
static const char *const awkward_words[] = {
    "true",
    "false",
    "null",
    "none",
    "[]",
    "{}",
    "\"\"",
    "a1",
    "1",
    "-0",
    "1e9",
    "0.00001",
    "4in",
    "2147483648",
    "-99999999999999999999",
    "45°",
    "north-east",
    "end",
    "roll",
    "dice",
    "nobody",
    "unit1",
    "extra1",
    "\"a b\"",
    "\" a\"",
    "\"a_b\"",
    "\"a\\\"b\"",
    "\"a\\\\\"",
    "\"<&>'\"",
    "\"{side}\"",
    "\"1,2\"",
    "\"#: ,\"",
    "\"(1, 2)\"",
    "將軍",
    "é\xcc\x81",
    "🐎",
    "&a",
    "*a",
    "<<",
    EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT EIGHT};

static const char *awkward_word(hm_rng *rng)
{
    return awkward_words[pick(rng, sizeof awkward_words / sizeof *awkward_words)];
}

static bool replace(input *in, span old, const char *text)
{
    return splice(in, old.at, old.length, text, strlen(text));
}

static bool is_in_word(const input *in, size_t at)
{
    return at < in->length && !strchr(" \n,:[]{}", in->bytes[at]);
}

static span word_at(const input *in, size_t at)
{
    span word = {at, 0};
    while (is_in_word(in, word.at - 1))
        word.at--;
    while (is_in_word(in, word.at + word.length))
        word.length++;
    return word;
}

static bool is_number(const input *in, span word)
{
    const char *text = in->bytes + word.at;
    return word.length > 0 && word.length < NUMBER_BYTES &&
           hm_is_digit(text[word.length > 1 && (*text == '-' || *text == '+')]);
}

static span any_word(const input *in, span within, bool wants_number, hm_rng *rng)
{
    span word = {0, 0};
    for (int i = 0; i < TRIES && (word.length == 0 || is_number(in, word) != wants_number); i++)
        word = word_at(in, within.at + (size_t)pick(rng, (int)within.length));
    return word;
}

static span whole(const input *in)
{
    return (span){0, in->length};
}

static bool is_same(const input *in, span a, span b)
{
    return a.length == b.length && memcmp(in->bytes + a.at, in->bytes + b.at, a.length) == 0;
}

/* The loader is asked what a number may be, by giving it one that it must refuse. */
static bool push_to_bound(input *in, span number, hm_rng *rng)
{
    static const char too_great[] = "99999999";
    hm_error error = {.size = sizeof error};
    hm_arg bound = {.size = sizeof bound};
    hm_record *record = NULL;
    if (!replace(in, number, too_great))
        return false;
    number.length = strlen(too_great);
    if (hm_record_parse(&record, in->bytes, (int32_t)in->length, NULL, &error) != HM_OK &&
        strstr(error.message.key, "out-of-range") &&
        hm_message_arg(&bound, &error.message, 1 + pick(rng, 2)) == HM_OK) {
        char text[NUMBER_BYTES];
        snprintf(text, sizeof text, bound.type == HM_VALUE_LENGTH ? "%.3fmm" : "%.0f",
                 bound.number / (bound.type == HM_VALUE_LENGTH ? (double)HM_MILLIMETRE : 1));
        replace(in, number, text);
    }
    hm_record_free(record);
    return true;
}

static bool change_number(input *in, span within, hm_rng *rng)
{
    span number = any_word(in, within, true, rng);
    char text[NUMBER_BYTES] = "";
    if (!is_number(in, number))
        return false;
    if (pick(rng, 3) == 0)
        return push_to_bound(in, number, rng);
    double old = strtod(memcpy(text, in->bytes + number.at, number.length), NULL);
    int step = 1 + pick(rng, 3);
    const double choices[] = {0, 1, old + step, old - step, old * 2, old * 10, old / 2, 3 * step};
    snprintf(text, sizeof text, "%g", choices[pick(rng, sizeof choices / sizeof *choices)]);
    return replace(in, number, text);
}

/* A word that follows the same word elsewhere, as values follow their key, is likely to fit. */
bool mutate_word(input *in, hm_rng *rng)
{
    span word = any_word(in, whole(in), pick(rng, 4) == 0, rng), other = word;
    if (pick(rng, 6) == 0)
        return replace(in, word, awkward_word(rng));
    for (int i = pick(rng, 4) == 0 ? 1 : TRIES; i > 0; i--) {
        other = any_word(in, whole(in), false, rng);
        if (word.at > 2 && other.at > 2 && !is_same(in, word, other) &&
            is_same(in, word_at(in, word.at - 2), word_at(in, other.at - 2)))
            break;
    }
    return splice(in, word.at, word.length, in->bytes + other.at, other.length);
}

/* Renames something wherever it is named. A key would only be refused. */
static bool rename_word(input *in, hm_rng *rng)
{
    char name[HM_MAX_NAME];
    const char *other = awkward_word(rng);
    span word = any_word(in, whole(in), false, rng);
    for (int i = 0; i < TRIES && word.at > 1 && in->bytes[word.at - 2] != ':'; i++)
        word = any_word(in, whole(in), false, rng);
    if (word.length == 0 || word.length > sizeof name)
        return false;
    memcpy(name, in->bytes + word.at, word.length);
    for (size_t at = 0; at < in->length; at++) {
        span here = is_in_word(in, at - 1) ? (span){at, 0} : word_at(in, at);
        if (here.length == word.length && memcmp(in->bytes + at, name, word.length) == 0 &&
            replace(in, here, other))
            at += strlen(other);
    }
    return true;
}

static size_t indent_at(const input *in, size_t line)
{
    size_t end = line;
    while (end < in->length && in->bytes[end] == ' ')
        end++;
    return end - line;
}

/* A line, with those below it that are indented further. */
static span any_block(const input *in, hm_rng *rng)
{
    size_t at = (size_t)pick(rng, (int)in->length);
    while (at > 0 && in->bytes[at - 1] != '\n')
        at--;
    size_t end = at + 1, indent = indent_at(in, at);
    while (end < in->length && (in->bytes[end - 1] != '\n' || indent_at(in, end) > indent))
        end++;
    return (span){at, end - at};
}

/* Copies a block, a little changed, to beside itself or beside another as deep. */
static bool copy_block(input *in, hm_rng *rng)
{
    span block = any_block(in, rng), to = block;
    bool is_item = block.at + indent_at(in, block.at) < in->length &&
                   in->bytes[block.at + indent_at(in, block.at)] == '-';
    for (int i = is_item && pick(rng, 3) > 0 ? 0 : TRIES; i > 0; i--) {
        to = any_block(in, rng);
        if (indent_at(in, to.at) == indent_at(in, block.at) &&
            labs((long)to.at - (long)block.at) < (long)in->length / 8)
            break;
    }
    if (!splice(in, to.at, pick(rng, 4) == 0 ? to.length : 0, in->bytes + block.at, block.length))
        return false;
    if (is_item)
        change_number(in, (span){to.at, block.length}, rng);
    return true;
}

static bool change_once(input *in, hm_rng *rng)
{
    int kind = pick(rng, 16);
    if (in->length == 0)
        return false;
    if (kind < 8)
        return change_number(in, whole(in), rng);
    if (kind < 11)
        return mutate_word(in, rng);
    if (kind < 12)
        return rename_word(in, rng);
    return kind < 14 ? copy_block(in, rng) : replace(in, any_block(in, rng), "");
}

bool mutate_yaml(input *in, hm_rng *rng)
{
    bool has_changed = change_once(in, rng);
    while (pick(rng, 3) == 0)
        change_once(in, rng);
    return has_changed;
}
