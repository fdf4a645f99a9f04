#include "bots/race.h"

#include "base/hash.h"
#include "base/integer.h"

enum {
    LEAST_HEATS = 3,     /* before the first runner can be beaten */
    FAIR_TRIAL = 8,      /* the heats before a runner is given up, other than by halving */
    LINES_PER_RUNNER = 6 /* what the race must stretch to, for one more to run */
};

/* The evidence needed, in tenths of a standard error. */
enum {
    TO_WIN = 15,
    TO_DROP = 20,
    TO_CONTRADICT = 30,
    TO_WIN_EARLY = 40
};

/* Whether the mean gain is further from `gain` than `tenths` tenths of its standard error. */
static bool differs_from(const hm_runner *r, int64_t gain, int tenths)
{
    int64_t excess = r->gains - gain * r->heats, signal = excess * excess;
    int64_t noise = r->heats * r->squared_gains - r->gains * r->gains;
    return r->heats >= LEAST_HEATS &&
           signal / r->heats * (r->heats - 1) * 100 > noise / r->heats * tenths * tenths;
}

static bool is_ahead(const hm_runner *r, int tenths)
{
    return r->is_running && r->gains > 0 && differs_from(r, 0, tenths);
}

/* One that has always come to the same as the first only does things in another order. */
static bool is_hopeless(const hm_runner *r)
{
    return r->heats >= FAIR_TRIAL &&
           (r->squared_gains == 0 || (r->gains < 0 && differs_from(r, 0, TO_DROP)));
}

static int64_t work_done(const hm_race *race)
{
    return race->line->work - race->work_before;
}

static int count_challengers(const hm_race *race)
{
    int count = 0;
    for (int i = 1; i < race->count; i++)
        count += race->runners[i].is_running;
    return count;
}

/* Of those still running, which must be some. */
static hm_runner *slowest_challenger(hm_race *race)
{
    hm_runner *slowest = &race->runners[1];
    for (hm_runner *r = slowest; r < race->runners + race->count; r++)
        if (r->is_running && (!slowest->is_running || r->gains <= slowest->gains))
            slowest = r;
    return slowest;
}

/* How many of `parts` equal parts of the race have been run. */
static int64_t progress(const hm_race *race, int parts)
{
    int64_t by_work = work_done(race) * parts / race->most_work;
    int by_lines = race->lines * parts / race->length;
    return by_work > by_lines ? by_work : by_lines;
}

/* Sequential halving: the race is in equal parts, after each of which half the challengers go. */
static int challengers_allowed(const hm_race *race)
{
    int challengers = race->count - 1, parts = 1;
    while (challengers >> parts > 0)
        parts++;
    int64_t run = progress(race, parts);
    return run < parts ? hm_max(1, challengers >> run) : 1;
}

static void end_heat(hm_race *race)
{
    for (int i = 0; i < race->count; i++) {
        hm_runner *r = &race->runners[i];
        int64_t gain = r->value - race->runners[0].value;
        if (!r->is_running)
            continue;
        r->heats++;
        r->gains += gain;
        r->squared_gains += gain * gain;
        r->is_running = i == 0 || !is_hopeless(r);
    }
    while (count_challengers(race) > challengers_allowed(race))
        slowest_challenger(race)->is_running = false;
}

static bool is_decided(hm_race *race)
{
    int challengers = count_challengers(race);
    if (challengers == 0 || progress(race, 1) > 0)
        return true;
    return challengers == 1 && race->runners[0].heats >= FAIR_TRIAL &&
           is_ahead(slowest_challenger(race), TO_WIN_EARLY);
}

/* The first line shows what a line costs, and so how many runners can have a fair trial. */
static void limit_field(hm_race *race)
{
    int64_t affordable = race->most_work / work_done(race);
    int lines = affordable < race->length ? (int)affordable : race->length;
    race->count = hm_clamp(lines / LINES_PER_RUNNER, 2, race->count);
}

static void run(hm_race *race, int runner)
{
    uint64_t luck = hm_scramble(hm_hash_number(race->seed, (uint64_t)race->runners[0].heats));
    race->runner = runner;
    hm_playout_begin(race->line, race->view, luck);
    hm_playout_take(race->line, race->runners[runner].branch);
}

static void end_line(hm_race *race)
{
    int next = race->runner + 1;
    race->runners[race->runner].value = hm_playout_value(race->line, race->view->to_act);
    if (++race->lines == 1)
        limit_field(race);
    while (next < race->count && !race->runners[next].is_running)
        next++;
    if (next < race->count) {
        run(race, next);
        return;
    }
    end_heat(race);
    if (is_decided(race))
        race->runner = HM_NONE;
    else
        run(race, 0);
}

void hm_race_enter(hm_race *race, hm_branch *branch)
{
    for (int i = 0; i < race->count; i++)
        if (race->runners[i].branch == branch)
            return;
    race->runners[race->count++] = (hm_runner){.branch = branch, .is_running = true};
}

void hm_race_begin(hm_race *race)
{
    race->work_before = race->line->work;
    race->runner = HM_NONE;
    if (race->count > 1)
        run(race, 0);
}

void hm_race_step(hm_race *race)
{
    if (hm_playout_is_over(race->line))
        end_line(race);
    else
        hm_playout_step(race->line);
}

void hm_race_publish(const hm_race *race)
{
    for (const hm_runner *r = race->runners; r < race->runners + race->count; r++) {
        hm_branch *branch = r->branch;
        bool stands =
            race->is_rematch && branch->heats > 0 && !differs_from(r, branch->gain, TO_CONTRADICT);
        if (r->heats == 0 || stands)
            continue;
        branch->heats = r->heats;
        branch->gain = (int)hm_divide_rounded(r->gains, r->heats);
        branch->has_won = is_ahead(r, TO_WIN);
    }
}
