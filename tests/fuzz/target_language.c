/* The target `language`: a translator's templates, one to a line, by which a few steps from a stage
 * are told and drawn. Each key has one of the lines. So that a line can suit any message, `$` in it
 * stands for the English and `@` for the name of the first argument. */
#include "stage.h"

#include "base/hash.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINES = 16,
    TEMPLATE_BYTES = 4096,
    STEPS = 3,
    ODDS_BUDGET = 400,
    SHORT_BUFFER = 40
};

/* No picture or page has this unless a translation has got in as markup. */
#define TAG "<marquee"

typedef struct translator {
    const char *lines[MOST_LINES];
    int count;
    char *answer;
} translator;

/* Each answer is freed by the next, so that keeping one is seen. */
static const char *translate(void *context, const char *key, const char *english, uint32_t count)
{
    translator *by = context;
    const char *brace = strchr(english, '{'), *argument = brace ? brace + 1 : "";
    char text[TEMPLATE_BYTES];
    hm_writer writer = hm_writer_on(text, sizeof text);
    const uint64_t line = hm_scramble(hm_hash_text(count, key)) % (uint64_t)by->count;
    for (const char *c = by->lines[line]; *c; c++)
        if (*c == '$')
            hm_put(&writer, english);
        else if (*c == '@')
            hm_put_bytes(&writer, argument, strcspn(argument, "|}"));
        else
            hm_put_char(&writer, *c);
    hm_writer_end(&writer);
    free(by->answer);
    by->answer = malloc(strlen(text) + 1);
    return by->answer ? memcpy(by->answer, text, strlen(text) + 1) : NULL;
}

static void expect_text(trial *t, int32_t length)
{
    insist(t, length == 0 || is_printable(length), "a translation is unprintable");
    insist(t, length >= TEXT_BYTES || strlen(scrap) == (size_t)length, "a length is wrong");
}

static void expect_markup(trial *t, int32_t length)
{
    expect_text(t, length);
    insist(t, !strstr(scrap, TAG), "a translation is written as markup");
}

static void tell_step(trial *t, const hm_record *record, const hm_events *events,
                      const hm_language *language)
{
    const hm_state *state = record->state;
    hm_prompt prompt = {.size = sizeof prompt};
    hm_action wrong = {.actor = state->to_act, .verb = pick(&t->rng, state->scenario->verb_count)};
    expect_text(t, hm_events_story(scrap, sizeof scrap, events, language));
    if (hm_check(state, &wrong, &t->error) != HM_OK)
        expect_text(t, hm_error_text_in(scrap, sizeof scrap, &t->error, language));
    if (hm_prompt_get(&prompt, state) != HM_OK)
        return;
    const int32_t english = hm_message_text(NULL, 0, &prompt.message);
    expect_text(t, hm_message_text_in(scrap, sizeof scrap, &prompt.message, language));
    t->was_taken |= strlen(scrap) != (size_t)english;
    const int32_t length =
        hm_message_text_in(scrap, 2 + pick(&t->rng, SHORT_BUFFER), &prompt.message, language);
    insist(t, length == 0 || is_printable(length), "a translation is cut within a character");
}

static void tell_odds(trial *t, const hm_state *state, const hm_language *language)
{
    const hm_odds_options options = {sizeof options, .budget = ODDS_BUDGET};
    hm_odds *odds = NULL;
    must(hm_odds_new(&odds, state->scenario));
    if (hm_odds_find(odds, state, NULL, &options, NULL) == HM_OK)
        expect_text(t, hm_odds_summary_in(scrap, sizeof scrap, odds, 0, language));
    hm_odds_free(odds);
}

static void show_game(trial *t, const hm_record *record, const hm_language *language)
{
    const hm_state *state = record->state;
    const hm_text_options options = {sizeof options, .columns = pick(&t->rng, 200)};
    expect_text(t, hm_title(scrap, sizeof scrap, state->scenario, "types", "cavalry", language));
    expect_text(t, hm_record_story(scrap, sizeof scrap, record, 0, 0, language));
    tell_odds(t, state, language);
    if (now_and_then(t, 2))
        expect_text(t, hm_state_text_in(scrap, sizeof scrap, state, &options, language));
    if (now_and_then(t, 3))
        expect_markup(t, hm_record_svg(scrap, sizeof scrap, record, 0, NULL, language));
    if (now_and_then(t, 8))
        expect_markup(t, hm_record_html(scrap, sizeof scrap, record, 0, language));
}

static void run_language(trial *t, const char *bytes, size_t length)
{
    translator by = {0};
    const hm_language language = {sizeof language, translate, &by};
    size_t start = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    for (char *line = staged ? strtok(as_text(bytes + start, length - start), "\n") : NULL;
         line && by.count < MOST_LINES; line = strtok(NULL, "\n"))
        by.lines[by.count++] = line;
    if (by.count == 0)
        return;
    hm_record *record = hm_record_from(staged);
    hm_events *events = NULL;
    hm_action action;
    must(hm_events_new(&events, staged->scenario));
    for (int i = 0; i < STEPS && hm_pick(&action, record->state, &t->rng) == HM_OK; i++) {
        must(hm_record_apply(record, &action, events, NULL));
        tell_step(t, record, events, &language);
    }
    show_game(t, record, &language);
    hm_events_free(events);
    hm_record_free(record);
    free(by.answer);
}

/* Repeating some of a line brings it up to the limits of length. */
static bool mutate_language(input *in, hm_rng *rng)
{
    const size_t at = (size_t)pick(rng, (int)in->length);
    const size_t length = (size_t)pick(rng, (int)(in->length - at));
    const int kind = pick(rng, 4);
    for (int times = kind == 0 ? 1 << pick(rng, 8) : 0; times > 0; times--)
        splice(in, at, 0, in->bytes + at, length < 8 ? length : 8);
    return kind == 0 || (kind == 1 && mutate_word(in, rng));
}

static void sow_languages(sower *take)
{
    static const char *const seeds[] = {"«$» 將軍 e\xcc\x81\n", TAG " a=\"'>$&</script>\\\n",
                                        "{@} '{@}' {@|один|два||五}\n2\n$ {side} {unit|a}\n"};
    static char bytes[TEXT_BYTES];
    int sown = 0;
    for (int i = 0, number = -1; next_seed(&i, &number);) {
        const char *seed = seeds[sown++ % HM_COUNT(seeds)];
        input in = {bytes, 0, sizeof bytes};
        write_stage(&in, i, number);
        splice(&in, in.length, 0, seed, strlen(seed));
        take(in.bytes, in.length);
    }
}

const fuzz_target language_target = {"language", run_language, mutate_language, sow_languages};
