/* Changing text by its words and its indented blocks, so that a file mostly stays good YAML. */
#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TRIES = 200,
    NUMBER_BYTES = 32,
    MOST_PROBED = 64,
    FIRST_MARK = 90000000
};

typedef struct span {
    size_t at, length;
} span;

#define SIXTEEN "Wwwwwwwwwwwwwwé"
static const char longest_name[] = SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN;

/* clang-format off */
static const char *const awkward_words[] = {
    "true", "false", "null", "none", "[]", "{}", "\"\"", "&a", "*a", "<<", "meta",
    "1", "-0", "1e9", "0.00001", "4in", "2147483648", "-99999999999999999999", "45°", "north-east",
    "18446744073709551615", "a1", "end", "roll", "to", "dice", "nobody", "unit1", "extra1",
    "\"a b\"", "\" a\"", "\"a \"", "\"a\\\"b\"", "\"a\\\\\"", "\"<&>'\"", "\"{side}\"", "\"1,2\"",
    "\"#: ,\"", "\"(\"", "\"-\"", "\"~\"", "將軍", "e\xcc\x81", "\xcc\x81", "🐎"};
/* clang-format on */

static const char *awkward_word(hm_rng *rng)
{
    if (pick(rng, 8) == 0)
        return longest_name;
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

static bool follows(const input *in, span value, const char *key)
{
    size_t length = strlen(key) + strlen(": ");
    return value.at >= length && memcmp(in->bytes + value.at - length, key, strlen(key)) == 0;
}

/* The loader is asked what some numbers may be, by giving it marks that it must refuse. */
typedef struct probe {
    span numbers[MOST_PROBED];
    char answers[MOST_PROBED][NUMBER_BYTES];
    int count;
    hm_rng *rng;
} probe;

static void hear_range(void *context, const hm_error *problem)
{
    probe *p = context;
    hm_arg mark = {0}, low = {0}, high = {0};
    if (!strstr(problem->message.key, "out-of-range") ||
        hm_message_arg(&mark, &problem->message, 0) != HM_OK ||
        hm_message_arg(&low, &problem->message, 1) != HM_OK ||
        hm_message_arg(&high, &problem->message, 2) != HM_OK)
        return;
    unsigned long which = strtoul(mark.text, NULL, 10) - FIRST_MARK;
    if (which >= (unsigned long)p->count || low.number > high.number)
        return;
    int32_t bound = pick(p->rng, 2) ? low.number : high.number;
    int32_t value =
        pick(p->rng, 2) ? bound : awkward_number(p->rng, bound, low.number, high.number);
    if (low.type == HM_VALUE_LENGTH)
        snprintf(p->answers[which], NUMBER_BYTES, "%.3fmm", value / (double)HM_MILLIMETRE);
    else
        snprintf(p->answers[which], NUMBER_BYTES, "%d", (int)value);
}

/* Extremes seldom reach new code one at a time, so the corpus would never bring them together. */
static bool push_to_bounds(input *in, hm_rng *rng, prober *offer)
{
    static char bytes[TEXT_BYTES];
    input marked = {bytes, 0, sizeof bytes};
    probe p = {.rng = rng};
    hm_load_options options = {sizeof options, .report = hear_range, .context = &p};
    int one_in = 2 << pick(rng, 6);
    splice(&marked, 0, 0, in->bytes, in->length);
    for (size_t at = in->length; at-- > 0 && p.count < MOST_PROBED;) {
        span word = is_in_word(in, at - 1) ? (span){at, 0} : word_at(in, at);
        if (is_number(in, word) && at > 1 && in->bytes[at - 2] == ':' &&
            !follows(in, word, "format") && pick(rng, one_in) == 0) {
            char mark[NUMBER_BYTES];
            snprintf(mark, sizeof mark, "%d", FIRST_MARK + p.count);
            replace(&marked, word, mark);
            p.numbers[p.count++] = word;
        }
    }
    offer(marked.bytes, marked.length, options);
    for (int i = 0; i < p.count; i++)
        if (p.answers[i][0])
            replace(in, p.numbers[i], p.answers[i]);
    return p.count > 0;
}

static bool change_number(input *in, span within, hm_rng *rng)
{
    span number = any_word(in, within, true, rng);
    char text[NUMBER_BYTES] = "";
    if (!is_number(in, number))
        return false;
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

static bool is_name(const input *in, span word)
{
    return follows(in, word, "id") || follows(in, word, "name") || follows(in, word, "type") ||
           follows(in, word, "at") || follows(in, word, "prefix") || follows(in, word, "symbol");
}

/* Renames something wherever it is named. */
static bool rename_word(input *in, hm_rng *rng)
{
    char name[HM_MAX_NAME];
    const char *other = awkward_word(rng);
    span word = any_word(in, whole(in), false, rng);
    for (int i = 0; i < TRIES && !is_name(in, word); i++)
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

static bool change_once(input *in, hm_rng *rng, prober *offer)
{
    int kind = pick(rng, 16);
    if (in->length == 0)
        return false;
    if (kind < 4 && offer)
        return push_to_bounds(in, rng, offer);
    if (kind < 8)
        return change_number(in, whole(in), rng);
    if (kind < 10)
        return mutate_word(in, rng);
    if (kind < 12)
        return rename_word(in, rng);
    return kind < 14 ? copy_block(in, rng) : replace(in, any_block(in, rng), "");
}

bool mutate_yaml(input *in, hm_rng *rng, prober *offer)
{
    bool has_changed = change_once(in, rng, offer);
    while (pick(rng, 3) == 0)
        change_once(in, rng, offer);
    return has_changed;
}
