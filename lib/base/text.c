#include "base/text.h"

#include "base/integer.h"

#include <horsemusket/base.h>

#include <string.h>

int32_t hm_utf8_next(const char **text)
{
    static const int32_t least_code[] = {0, 0x80, 0x800, 0x10000};
    const char *at = *text;
    unsigned char lead = (unsigned char)*at;
    (*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return HM_NOT_UTF8;
    int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    int32_t code = lead & (0x3f >> more);
    for (int i = 1; i <= more; i++) {
        if (!hm_utf8_continues(at[i]))
            return HM_NOT_UTF8;
        code = code << 6 | (at[i] & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < least_code[more] || code > 0x10ffff || is_surrogate)
        return HM_NOT_UTF8;
    *text += more;
    return code;
}

bool hm_is_control(int32_t code)
{
    bool breaks_or_reorders =
        (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool is_no_character = code == 0xfeff || code == 0xfffe || code == 0xffff;
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || breaks_or_reorders || is_no_character;
}

int hm_word_order(const char *a, const char *b)
{
    while (*a && hm_fold(*a) == hm_fold(*b)) {
        a++;
        b++;
    }
    return (unsigned char)hm_fold(*a) - (unsigned char)hm_fold(*b);
}

int hm_word_find(hm_words words, const char *word)
{
    for (int i = 0; i < words.count; i++)
        if (hm_same_word(words.items[i], word))
            return i;
    return -1;
}

/* Levenshtein's distance, with a swap of neighbours as one slip. Both words fit HM_MAX_NAME. */
static int slips_between(const char *a, const char *b)
{
    int rows[3][HM_MAX_NAME + 1] = {{0}};
    int a_length = (int)strlen(a), b_length = (int)strlen(b);
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int changed = above[j - 1] + (hm_fold(a[i - 1]) != hm_fold(b[j - 1]));
            row[j] = hm_min(changed, hm_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && hm_fold(a[i - 1]) == hm_fold(b[j - 2]) &&
                hm_fold(a[i - 2]) == hm_fold(b[j - 1]))
                row[j] = hm_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

const char *hm_word_nearest(hm_words words, const char *word)
{
    const char *nearest = NULL;
    size_t length = strlen(word);
    if (length > HM_MAX_NAME)
        return NULL;
    int allowed = hm_max(1, ((int)length + 1) / 3);
    for (int i = 0; i < words.count && allowed >= 0; i++) {
        if (strlen(words.items[i]) > HM_MAX_NAME)
            continue;
        int slips = slips_between(word, words.items[i]);
        if (slips <= allowed) {
            nearest = words.items[i];
            allowed = slips - 1;
        }
    }
    return nearest;
}

/* A number as written: its sign, its whole part, and its first decimals over `scale`. */
typedef struct numeral {
    int64_t sign, whole, fraction, scale;
    bool has_more_decimals;
} numeral;

/* Returns what follows the number, or NULL if the text does not start with one. */
static const char *scan_numeral(numeral *n, const char *text)
{
    const int64_t most_whole = INT64_C(1) << 40, most_scale = 1000000000;
    int digits = 0;
    *n = (numeral){.sign = *text == '-' ? -1 : 1, .scale = 1};
    if (*text == '-' || *text == '+')
        text++;
    for (; hm_is_digit(*text); text++, digits++)
        n->whole = n->whole < most_whole / 10 ? n->whole * 10 + (*text - '0') : most_whole;
    if (*text == '.')
        for (text++; hm_is_digit(*text); text++, digits++) {
            if (n->scale == most_scale) {
                n->has_more_decimals |= *text != '0';
                continue;
            }
            n->fraction = n->fraction * 10 + (*text - '0');
            n->scale *= 10;
        }
    return digits > 0 ? text : NULL;
}

static int64_t numeral_times(const numeral *n, int32_t unit)
{
    const int64_t most = INT64_C(1) << 62;
    if (n->whole > most / unit)
        return n->sign * most;
    return n->sign * (n->whole * unit + hm_divide_rounded(n->fraction * unit, n->scale));
}

bool hm_parse_decimal(int64_t *value, bool *exact, const char *text, int32_t unit)
{
    numeral n;
    const char *rest = scan_numeral(&n, text);
    if (!rest || *rest)
        return false;
    *value = numeral_times(&n, unit);
    if (exact)
        *exact = !n.has_more_decimals && n.fraction * unit % n.scale == 0;
    return true;
}

typedef struct measure {
    const char *suffix;
    int32_t unit;
} measure;

static bool parse_measured(int64_t *value, const char *text, const measure *measures, int count)
{
    numeral n;
    const char *suffix = scan_numeral(&n, text);
    if (!suffix)
        return false;
    while (*suffix == ' ')
        suffix++;
    for (int i = 0; i < count; i++)
        if (hm_same_word(suffix, measures[i].suffix)) {
            *value = numeral_times(&n, measures[i].unit);
            return true;
        }
    return false;
}

bool hm_parse_length(int64_t *value, const char *text, int32_t unit)
{
    const measure measures[] = {
        {"", unit},
        {"in", HM_INCH},
        {"inch", HM_INCH},
        {"inches", HM_INCH},
        {"\"", HM_INCH},
        {"\xe2\x80\x9d", HM_INCH}, /* the curly quote that a word processor makes of it */
        {"mm", HM_MILLIMETRE},
        {"cm", 10 * HM_MILLIMETRE},
    };
    return parse_measured(value, text, measures, HM_COUNT(measures));
}

bool hm_parse_angle(int64_t *value, const char *text)
{
    static const measure measures[] = {
        {"", HM_DEGREE}, {"deg", HM_DEGREE}, {"degrees", HM_DEGREE}, {"\xc2\xb0", HM_DEGREE}};
    return parse_measured(value, text, measures, HM_COUNT(measures));
}
