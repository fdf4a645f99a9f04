#include "ai/search.h"

#include "base/hash.h"

enum {
    PER_RATING = 80,    /* the gain that makes up for 1 of the policy's output */
    WHEN_IMPATIENT = 4, /* times as much again, at most */
    HOPELESS = 4,       /* a rating so far below the best is not tried */
    FEWEST_PLANS = 3,
    MOST_PLANS = 14,    /* in a line */
    FEWEST_KEPT = 2,    /* challengers, unless the evidence drops them */
    ROUNDS_TO_TELL = 3, /* before it can */
    TOO_CLOSE_TO_MATTER = 5,
    MOST_ROUNDS = 64
};

static int64_t merit_of(const hm_candidate *c)
{
    return hm_gain_of(c) + ((int64_t)c->rating * PER_RATING / HM_OUTPUT_ONE);
}

/* What has not been tried ranks by the policy, below whatever is still in the running. */
static bool is_ahead_of(const hm_candidate *a, const hm_candidate *b)
{
    if (a->is_dropped != b->is_dropped)
        return b->is_dropped;
    return merit_of(a) > merit_of(b) || (merit_of(a) == merit_of(b) && a < b);
}

static int rank_of(const hm_search *search, const hm_candidate *c)
{
    int rank = 0;
    for (int i = 0; i < search->count; i++)
        rank += is_ahead_of(&search->candidates[i], c);
    return rank;
}

const hm_candidate *hm_search_ranked(const hm_search *search, int rank)
{
    const hm_candidate *c = search->candidates;
    while (rank_of(search, c) != rank)
        c++;
    return c;
}

/* Whether its merit is more than two standard errors from the first candidate's, or its lines have
 * all come to much the same as that one's. */
static bool is_settled(const hm_candidate *c)
{
    const int64_t mean = hm_gain_of(c), merit = merit_of(c);
    const int64_t variance = (c->squared_gains / c->weight) - (mean * mean);
    return c->rounds >= ROUNDS_TO_TELL &&
           (merit * merit) + (TOO_CLOSE_TO_MATTER * TOO_CLOSE_TO_MATTER) >
               4 * variance / (c->rounds - 1);
}

/* Gives whether another round could change the choice. */
static bool drop_the_weaker(hm_search *search)
{
    int ranks[HM_MAX_CANDIDATES] = {0}, challengers = 0, left = 0, unsettled = 0;
    for (int i = 1; i < search->count; i++) {
        const hm_candidate *c = &search->candidates[i];
        ranks[i] = rank_of(search, c) - is_ahead_of(search->candidates, c);
        challengers += !c->is_dropped;
    }
    for (int i = 1; i < search->count; i++) {
        hm_candidate *c = &search->candidates[i];
        c->is_dropped = c->is_dropped || ranks[i] >= hm_max((challengers + 1) / 2, FEWEST_KEPT) ||
                        (is_settled(c) && merit_of(c) <= 0);
        left += !c->is_dropped;
        unsettled += !c->is_dropped && !is_settled(c);
    }
    return unsettled > 0 || (left > 1 && search->round < 2 * ROUNDS_TO_TELL);
}

static void run(hm_search *search, int candidate)
{
    const uint64_t seed = hm_scramble(hm_hash_number(search->seed, (uint64_t)search->round));
    search->current = candidate;
    hm_rollout_begin(&search->rollout, search->root, &search->candidates[candidate].action,
                     search->plans, seed);
}

static void begin_round(hm_search *search)
{
    search->plans = hm_min(FEWEST_PLANS + (2 * search->round), MOST_PLANS);
    run(search, 0);
}

/* The first candidate's line sets the length of the round's others. It ends with the plan in which
 * it passes half its share of the work that is left, so that the budget sees the round out. */
static void keep_line_short(hm_search *search)
{
    hm_rollout *rollout = &search->rollout;
    int lines = 0;
    for (int i = 0; i < search->count; i++)
        lines += !search->candidates[i].is_dropped;
    if (rollout->plans_left > 1 && (rollout->work - rollout->work_before) * 2 * lines >
                                       search->budget - rollout->work_before) {
        search->plans -= rollout->plans_left - 1;
        rollout->plans_left = 1;
    }
}

static void end_line(hm_search *search)
{
    hm_candidate *c = &search->candidates[search->current];
    const int weight = search->plans;
    if (search->current == 0)
        search->par = search->rollout.value;
    const int64_t gain = search->rollout.value - search->par;
    c->rounds++;
    c->weight += weight;
    c->gains += weight * gain;
    c->squared_gains += weight * gain * gain;

    int next = search->current + 1;
    while (next < search->count && search->candidates[next].is_dropped)
        next++;
    if (next < search->count) {
        run(search, next);
        return;
    }
    search->is_running = drop_the_weaker(search) && ++search->round < MOST_ROUNDS;
    if (search->is_running)
        begin_round(search);
}

void hm_search_begin(hm_search *search, uint64_t seed)
{
    search->seed = seed;
    search->round = 0;
    search->rollout.work = 0;
    search->is_running = false;
    const hm_adviser *adviser = search->rollout.legal->adviser;
    for (int i = 1; i < search->count; i++) {
        hm_candidate *c = &search->candidates[i];
        c->is_dropped = adviser->survey && c->rating < -HOPELESS * HM_OUTPUT_ONE;
        if (adviser->impatience > 0 && !c->is_dropped)
            c->rating += c->rating * adviser->impatience * WHEN_IMPATIENT / HM_WHOLE;
        search->is_running = search->is_running || !c->is_dropped;
    }
    if (search->is_running)
        begin_round(search);
}

int32_t hm_search_continue(hm_search *search, int32_t work)
{
    hm_rollout *rollout = &search->rollout;
    const int64_t pause = rollout->work + work;
    while (search->is_running && rollout->work < pause) {
        hm_rollout_step(rollout);
        if (rollout->is_over)
            end_line(search);
        else if (search->current == 0)
            keep_line_short(search);
        search->is_running = search->is_running && rollout->work < search->budget;
    }
    return search->is_running ? (int32_t)(search->budget - rollout->work) : 0;
}
