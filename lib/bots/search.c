#include "bots/search.h"

#include "base/hash.h"
#include "base/integer.h"

enum {
    MOST_HEATS = 1000,
    LEAST_HEATS = 3,      /* before greedy's choice can be beaten */
    FAIR_TRIAL = 8,       /* the heats before a candidate is given up, other than by halving */
    LINES_PER_ENTRANT = 6 /* what the budget must stretch to, for one more to enter */
};

/* The evidence needed, in tenths of a standard error. */
enum {
    TO_WIN = 15,
    TO_DROP = 20
};

/* Whether the mean gain is further from 0 than `tenths` tenths of its standard error. */
static bool is_significant(const hm_candidate *c, int tenths)
{
    int64_t signal = c->gains * c->gains, noise = c->heats * c->squared_gains - signal;
    return c->heats >= LEAST_HEATS &&
           signal / c->heats * (c->heats - 1) * 100 > noise / c->heats * tenths * tenths;
}

static bool has_beaten_greedy(const hm_candidate *c)
{
    return c->gains > 0 && is_significant(c, TO_WIN);
}

/* One that has always come to the same as greedy's choice only does things in another order. */
static bool is_hopeless(const hm_candidate *c)
{
    return c->heats >= FAIR_TRIAL &&
           (c->squared_gains == 0 || (c->gains < 0 && is_significant(c, TO_DROP)));
}

static int mean_gain(const hm_candidate *c)
{
    return c->heats > 0 ? (int)hm_divide_rounded(c->gains, c->heats) : 0;
}

/* Winners still running, then greedy's choice, then the others that were tried, then the rest. */
static int class_of(const hm_search *search, int index)
{
    const hm_candidate *c = &search->candidates[index];
    if (index == 0)
        return 1;
    if (c->is_running && has_beaten_greedy(c))
        return 0;
    return c->heats > 0 ? 2 : 3;
}

static bool ranks_before(const hm_search *search, int a, int b)
{
    int gain = mean_gain(&search->candidates[a]), other_gain = mean_gain(&search->candidates[b]);
    if (class_of(search, a) != class_of(search, b))
        return class_of(search, a) < class_of(search, b);
    return gain != other_gain ? gain > other_gain : a < b;
}

hm_hint hm_search_hint(const hm_search *search, int rank)
{
    int index = 0;
    for (; index < search->count - 1; index++) {
        int before = 0;
        for (int other = 0; other < search->count; other++)
            before += ranks_before(search, other, index);
        if (before == rank)
            break;
    }
    const hm_candidate *c = &search->candidates[index];
    return (hm_hint){0, c->heats, mean_gain(c), c->action};
}

static int count_challengers(const hm_search *search)
{
    int count = 0;
    for (int i = 1; i < search->count; i++)
        count += search->candidates[i].is_running;
    return count;
}

static void drop_slowest(hm_search *search)
{
    hm_candidate *slowest = NULL;
    for (hm_candidate *c = search->candidates + 1; c < search->candidates + search->count; c++)
        if (c->is_running && (!slowest || c->gains <= slowest->gains))
            slowest = c;
    if (slowest)
        slowest->is_running = false;
}

/* Sequential halving: the budget is in equal parts, after each of which half the challengers go. */
static int challengers_allowed(const hm_search *search)
{
    int challengers = search->entrants - 1, parts = 1;
    while (challengers >> parts > 0)
        parts++;
    return hm_max(1, challengers >> (search->spent * parts / search->budget));
}

static void end_heat(hm_search *search)
{
    for (int i = 0; i < search->count; i++) {
        hm_candidate *c = &search->candidates[i];
        int64_t gain = c->value - search->candidates[0].value;
        if (!c->is_running)
            continue;
        c->heats++;
        c->gains += gain;
        c->squared_gains += gain * gain;
        c->is_running = i == 0 || !is_hopeless(c);
    }
    while (count_challengers(search) > challengers_allowed(search))
        drop_slowest(search);
}

/* The first line shows what a line costs, and so how many candidates can have a fair trial. */
static void enter_candidates(hm_search *search)
{
    int64_t affordable = search->budget / search->spent / LINES_PER_ENTRANT;
    search->entrants = affordable < search->count ? hm_max(2, (int)affordable) : search->count;
    for (int i = 0; i < search->entrants; i++)
        search->candidates[i].is_running = true;
}

static void run(hm_search *search, int candidate)
{
    uint64_t luck = hm_hash_number(search->seed, (uint64_t)search->candidates[0].heats);
    search->runner = candidate;
    search->spent += hm_playout_begin(&search->line, search->view,
                                      &search->candidates[candidate].action, hm_scramble(luck));
}

static void end_line(hm_search *search)
{
    int next = search->runner + 1;
    search->candidates[search->runner].value = hm_playout_value(&search->line);
    if (search->entrants == 0)
        enter_candidates(search);
    while (next < search->count && !search->candidates[next].is_running)
        next++;
    if (next < search->count) {
        run(search, next);
        return;
    }
    end_heat(search);
    if (count_challengers(search) > 0 && search->candidates[0].heats < MOST_HEATS)
        run(search, 0);
    else
        search->runner = HM_NONE;
}

void hm_search_begin(hm_search *search, int first, uint64_t seed)
{
    hm_action shortlist[HM_MAX_CANDIDATES];
    search->count =
        hm_menu_shortlist(shortlist, HM_MAX_CANDIDATES, search->menu, search->view, first);
    for (int i = 0; i < search->count; i++)
        search->candidates[i] = (hm_candidate){.action = shortlist[i]};
    search->seed = seed;
    search->spent = search->entrants = 0;
    search->runner = HM_NONE;
    if (search->count > 1 && search->budget > 0)
        run(search, 0);
}

int32_t hm_search_continue(hm_search *search, int32_t work)
{
    int64_t pause = search->spent + work;
    while (search->runner != HM_NONE && search->spent < search->budget) {
        if (search->spent >= pause)
            return (int32_t)(search->budget - search->spent);
        if (hm_playout_is_over(&search->line))
            end_line(search);
        else
            search->spent += hm_playout_step(&search->line, search->menu);
    }
    return 0;
}
