/* The target `orders`: standing orders, which every side leaves and a match then plays by. */
#include "stage.h"

#include "record/record.h"

#include <stdio.h>
#include <string.h>

enum {
    MATCH_STEPS = 40,
    LINE_BYTES = 256
};

static bool has_orders(const hm_record *record, int side, const char *orders)
{
    hm_record_orders(scrap, sizeof scrap, record, side);
    return strcmp(scrap, orders) == 0;
}

static void leave_orders(trial *t, hm_record *record, int side, const char *text)
{
    static char written[TEXT_BYTES];
    if (hm_record_set_orders(record, side, text, &t->error) != HM_OK) {
        inspect_refusal(t, &t->error);
        insist(t, t->error.line > 0 && has_orders(record, side, ""), "refused orders are kept");
        return;
    }
    t->was_taken = true;
    hm_record_orders(written, sizeof written, record, side);
    if (insist_ok(t, hm_record_set_orders(record, side, written, &t->error), "orders are unread"))
        insist(t, has_orders(record, side, written), "orders read back as others");
}

static void play_by_orders(trial *t, hm_match *match)
{
    for (int i = 0; i < MATCH_STEPS && hm_match_awaits(match) != HM_AWAITS_NOTHING; i++)
        if (!insist_ok(t, hm_match_step(match, NULL, &t->error), "a match cannot go on") ||
            !insist_ok(t, hm_state_verify(hm_match_state(match), &t->error), "orders break a game"))
            return;
}

static void run_orders(trial *t, const char *bytes, size_t length)
{
    size_t start = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    hm_record *record = staged ? hm_record_from(staged) : NULL;
    hm_match *match = NULL;
    if (!record)
        return;
    const char *text = as_text(bytes + start, length - start);
    for (int side = 0; side < staged->scenario->side_count; side++)
        leave_orders(t, record, side, text);
    if (now_and_then(t, 8))
        inspect_record(t, record);
    must(hm_match_resume(&match, record, NULL, NULL));
    if (now_and_then(t, 4))
        play_by_orders(t, match);
    hm_match_free(match);
}

static bool add_order(input *in, const hm_scenario *scenario, hm_rng *rng)
{
    static const char *const answers[] = {"always", "never", "bot", "ask"};
    char line[LINE_BYTES];
    int decisions = 0;
    while (hm_decision_name(scenario, decisions))
        decisions++;
    const char *answer = answers[pick(rng, 4)];
    const char *decision = hm_decision_name(scenario, pick(rng, decisions));
    const char *unit = scenario->names.units.items[pick(rng, scenario->unit_count)];
    const bool has_unit = pick(rng, 3) == 0;
    snprintf(line, sizeof line, "%s %s%s%s\n", answer, decision, has_unit ? " for " : "",
             has_unit ? unit : "");
    return splice(in, in->length, 0, line, strlen(line));
}

static bool mutate_orders(input *in, hm_rng *rng)
{
    size_t start = 0;
    const hm_state *staged = read_stage(&start, in->bytes, in->length);
    return staged && (pick(rng, 2) ? add_order(in, staged->scenario, rng) : mutate_word(in, rng));
}

static void sow_orders(sower *take)
{
    static char bytes[TEXT_BYTES];
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0, number = -1; next_seed(&i, &number);) {
        input in = {bytes, 0, sizeof bytes};
        write_stage(&in, i, number);
        add_order(&in, stage(i, number)->scenario, &rng);
        take(in.bytes, in.length);
    }
}

const fuzz_target orders_target = {"orders", run_orders, mutate_orders, sow_orders};
