#include "results.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int order_of(const heading *h, int side, const char *name)
{
    return h->side != side ? h->side - side : strcmp(text_string(&h->name), name);
}

void headings_add(headings *list, int side, const char *name, uint64_t count, uint64_t lost)
{
    int at = 0;
    while (at < list->count && order_of(&list->items[at], side, name) < 0)
        at++;
    if (at == list->count || order_of(&list->items[at], side, name) > 0) {
        list->items = reallocate(list->items, (size_t)list->count + 1, sizeof(heading));
        memmove(&list->items[at + 1], &list->items[at],
                (size_t)(list->count++ - at) * sizeof(heading));
        list->items[at] = (heading){.side = side};
        text_add(&list->items[at].name, "%s", name);
    }
    list->items[at].count += count;
    list->items[at].lost += lost;
}

static void headings_add_all(headings *list, const headings *more)
{
    for (int i = 0; i < more->count; i++) {
        const heading *h = &more->items[i];
        headings_add(list, h->side, text_string(&h->name), h->count, h->lost);
    }
}

static void headings_free(headings *list)
{
    for (int i = 0; i < list->count; i++)
        text_free(&list->items[i].name);
    free(list->items);
}

results results_begin(const batch *b)
{
    hm_scenario_info info = {.size = sizeof info};
    hm_side side = {.size = sizeof side};
    require(hm_scenario_describe(&info, b->scenario));
    results r = {.fingerprint = info.fingerprint, .seed = b->seed, .swap = b->swap};
    text_add(&r.title, "%s", info.name);
    r.players.count = r.sides.count = info.side_count;
    for (int i = 0; i < info.side_count; i++) {
        require(hm_side_get(&side, b->opening, i));
        text_add(&r.sides.names[i], "%s", side.name);
        text_add(&r.players.names[i], "%s", text_string(&b->players.names[i]));
    }
    return r;
}

static void widen_lengths(results *r, uint64_t shortest, uint64_t longest)
{
    if (r->games == 0 || shortest < r->shortest)
        r->shortest = shortest;
    if (longest > r->longest)
        r->longest = longest;
}

void results_add_game(results *r, const batch *b, const played *game)
{
    hm_result result = {.size = sizeof result};
    hm_unit unit = {.size = sizeof unit};
    uint64_t turns = (uint64_t)hm_turn(game->end);
    hm_rng mixer;
    require(hm_result_get(&result, game->end));
    if (result.winner == HM_NOBODY) {
        r->draws++;
    } else {
        r->wins[player_in_seat(b, game->number, result.winner)]++;
        r->side_wins[result.winner]++;
        r->first_mover_wins += result.winner == game->first_mover;
    }
    headings_add(&r->endings, 0, result.reason.key, 1, 0);
    for (int id = 0; hm_unit_get(&unit, game->end, id) == HM_OK; id++)
        if (unit.status != HM_UNIT_UNUSED && unit.side != HM_NOBODY)
            headings_add(&r->losses, unit.side, unit.type, 1, unit.status == HM_UNIT_LOST);

    widen_lengths(r, turns, turns);
    r->games++;
    r->decisions += game->decisions;
    r->turns += turns;
    r->squared_turns += turns * turns;
    hm_rng_seed_stream(&mixer, hm_state_hash(game->end), game->number);
    r->digest += hm_rng_next(&mixer);
}

void results_add(results *whole, const results *part)
{
    if (part->games > 0)
        widen_lengths(whole, part->shortest, part->longest);
    whole->games += part->games;
    whole->draws += part->draws;
    whole->decisions += part->decisions;
    whole->digest += part->digest;
    whole->turns += part->turns;
    whole->squared_turns += part->squared_turns;
    whole->first_mover_wins += part->first_mover_wins;
    for (int i = 0; i < HM_MAX_SIDES; i++) {
        whole->wins[i] += part->wins[i];
        whole->side_wins[i] += part->side_wins[i];
    }
    headings_add_all(&whole->endings, &part->endings);
    headings_add_all(&whole->losses, &part->losses);
}

void results_free(results *r)
{
    text_free(&r->title);
    lineup_free(&r->players);
    lineup_free(&r->sides);
    headings_free(&r->endings);
    headings_free(&r->losses);
}

share share_of(double successes, uint64_t games)
{
    const double z = 1.959964; /* 95% of a normal distribution is within so many deviations */
    if (games == 0)
        return (share){0, 0, 1};
    double n = (double)games, mean = successes / n;
    double centre = (successes + z * z / 2) / (n + z * z);
    double reach = z * sqrt(successes * (1 - mean) + z * z / 4) / (n + z * z);
    return (share){mean, fmax(0, centre - reach), fmin(1, centre + reach)};
}
