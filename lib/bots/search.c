#include "bots/search.h"

#include "base/integer.h"

/* The length of a race. Only the root's choice will be played, so it comes before any depth. */
enum {
    LINES_AT_ROOT = 240,
    LINES_BELOW_ROOT = 24,
    LINES_OF_REMATCH = 48
};

enum {
    WORK_PER_FORK = 500, /* less than all but the smallest positions need */
    MOST_FORKS = 2048,
    MOST_IDLE_DESCENTS = 256
};

int hm_search_forks(int64_t budget)
{
    int64_t forks = 1 + budget / WORK_PER_FORK;
    return forks < MOST_FORKS ? (int)forks : MOST_FORKS;
}

static int64_t work_left(const hm_search *search)
{
    return search->budget - search->line.work;
}

/* Races ---------------------------------------------------------------------------------------- */

static hm_race *call_race(hm_search *search, const hm_state *view, int length)
{
    search->stage = HM_SEARCH_RACING;
    search->race = (hm_race){.line = &search->line,
                             .view = view,
                             .seed = hm_rng_next(&search->rng),
                             .is_rematch = search->doubted != NULL,
                             .length = length,
                             .most_work = work_left(search)};
    return &search->race;
}

static void race_all(hm_search *search, hm_fork *fork, const hm_state *view, int length)
{
    hm_race *race = call_race(search, view, length);
    for (int i = 0; i < fork->count; i++)
        hm_race_enter(race, &fork->branches[i]);
    hm_race_begin(race);
}

static const hm_state *look_around(hm_search *search)
{
    hm_state_view(search->scene, search->line.state, search->line.searcher);
    return search->scene;
}

/* The doubted branch meets the best rated, and the best of the others. */
static void hold_rematch(hm_search *search, hm_fork *fork)
{
    hm_race *race = call_race(search, look_around(search), LINES_OF_REMATCH);
    hm_race_enter(race, &fork->branches[0]);
    hm_race_enter(race, search->doubted);
    for (int rank = 0; rank < hm_min(2, fork->count); rank++)
        hm_race_enter(race, &fork->branches[hm_fork_ranked(fork, rank)]);
    hm_race_begin(race);
}

/* Descents ------------------------------------------------------------------------------------- */

static void grow(hm_search *search, uint64_t sight)
{
    hm_action shortlist[HM_MAX_BRANCHES];
    hm_playout *line = &search->line;
    const hm_state *view = look_around(search);
    int first = hm_playout_weigh(line, view);
    int count = hm_menu_shortlist(shortlist, HM_MAX_BRANCHES, line->menu, view, first);
    hm_fork *fork = hm_tree_grow(&search->tree, line->branch, sight, shortlist, count);
    search->idle_descents = 0;
    race_all(search, fork, view, LINES_BELOW_ROOT);
}

static void pass_through(hm_search *search, hm_fork *fork)
{
    hm_rng *rng = &search->turnings;
    if (search->doubted && search->doubted->fork == fork)
        hold_rematch(search, fork);
    else if (hm_rng_below(rng, 2) == 0)
        hm_playout_take(&search->line, hm_fork_leader(fork));
    else
        hm_playout_take(&search->line, &fork->branches[hm_rng_below(rng, (uint32_t)fork->count)]);
}

static bool is_worth_growing(const hm_search *search)
{
    return search->tree.count < search->tree.capacity &&
           search->idle_descents < MOST_IDLE_DESCENTS &&
           work_left(search) >= search->line_work * (LINES_BELOW_ROOT + LINES_OF_REMATCH);
}

/* No fork keeps its position, so the way to a rematch is to make the last descent again. */
static void set_out(hm_search *search)
{
    if (!search->doubted && !is_worth_growing(search)) {
        search->stage = HM_SEARCH_OVER;
        return;
    }
    if (!search->doubted) {
        search->route = hm_rng_next(&search->rng);
        search->idle_descents++;
    }
    search->stage = HM_SEARCH_DESCENDING;
    hm_rng_seed_stream(&search->turnings, search->route, 1);
    hm_playout_begin(&search->line, search->root, search->route);
    pass_through(search, search->tree.forks);
}

static void descend(hm_search *search)
{
    hm_playout *line = &search->line;
    if (hm_playout_is_over(line)) {
        set_out(search);
    } else if (!hm_playout_is_at_fork(line)) {
        hm_playout_step(line);
    } else {
        uint64_t sight = hm_playout_sight(line);
        hm_fork *fork = hm_branch_outcome(line->branch, sight);
        if (fork)
            pass_through(search, fork);
        else
            grow(search, sight);
    }
}

/* Backing up ----------------------------------------------------------------------------------- */

/* The branch above comes into doubt if play will now go on from this fork in another way. */
static void end_race(hm_search *search)
{
    hm_fork *fork = search->race.runners[0].branch->fork;
    hm_branch *former = search->race.is_rematch ? hm_fork_leader(fork) : &fork->branches[0];
    hm_race_publish(&search->race);
    hm_branch *leader = hm_fork_leader(fork);
    bool is_news = leader != former || (search->race.is_rematch && leader == search->doubted);
    search->doubted = is_news ? fork->parent : NULL;
    if (search->line_work == 0)
        search->line_work = search->line.work / hm_max(1, search->race.lines);
    set_out(search);
}

void hm_search_plant(hm_search *search, const hm_action *actions, int count)
{
    hm_tree_grow(&search->tree, NULL, 0, actions, count);
    search->stage = HM_SEARCH_OVER;
}

void hm_search_begin(hm_search *search, uint64_t seed)
{
    hm_rng_seed(&search->rng, seed);
    hm_playout_aim(&search->line, search->root);
    search->doubted = NULL;
    search->idle_descents = 0;
    search->line_work = 0;
    if (search->tree.forks->count > 1)
        race_all(search, search->tree.forks, search->root, LINES_AT_ROOT);
}

int32_t hm_search_continue(hm_search *search, int32_t work)
{
    int64_t pause = search->line.work + work;
    while (search->stage != HM_SEARCH_OVER && work_left(search) > 0 && search->line.work < pause) {
        if (search->stage == HM_SEARCH_DESCENDING)
            descend(search);
        else if (hm_race_is_over(&search->race))
            end_race(search);
        else
            hm_race_step(&search->race);
    }

    /* A first race is the best evidence so far. Half a rematch is worse than the race before it. */
    if (search->stage == HM_SEARCH_RACING && !search->race.is_rematch)
        hm_race_publish(&search->race);
    return search->stage != HM_SEARCH_OVER && work_left(search) > 0 ? (int32_t)work_left(search)
                                                                    : 0;
}
