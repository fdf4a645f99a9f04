/* Counting the results of matches. */
#include "match/tally.h"

#include "base/sized.h"
#include "match/match.h"

#include <horsemusket/table.h>

#include <string.h>

static const char *copy(hm_arena *arena, const char *text)
{
    return hm_arena_text(arena, text, strlen(text));
}

hm_tally *hm_tally_from(const hm_tally_info *totals, const hm_allocator *allocator)
{
    hm_tally made = {.arena.allocator = *allocator, .totals = *totals};
    made.totals.scenario = copy(&made.arena, totals->scenario);
    for (int i = 0; i < totals->side_count; i++) {
        made.totals.sides[i] = copy(&made.arena, totals->sides[i]);
        made.totals.players[i] = copy(&made.arena, totals->players[i]);
    }
    hm_tally *tally = HM_NEW(&made.arena, hm_tally, 1);
    if (made.arena.exhausted) {
        hm_arena_free(&made.arena);
        return NULL;
    }
    *tally = made;
    return tally;
}

hm_status hm_tally_new(hm_tally **tally, const hm_match *model, const hm_tally_options *options)
{
    hm_tally_options own = {0};
    if (tally)
        *tally = NULL;
    if (!tally || !model || (options && HM_IMPORT_OPTIONS(&own, options) != HM_OK) ||
        own.shard < (own.shards > 0) || own.shard > own.shards || own.shards > HM_MAX_SHARDS)
        return HM_ERROR_ARGUMENT;
    const hm_scenario *scenario = model->outermost.record->state->scenario;
    hm_tally_info totals = {.side_count = scenario->side_count,
                            .scenario = scenario->name,
                            .fingerprint = scenario->fingerprint,
                            .seed = own.seed,
                            .planned = own.games,
                            .swap = own.swap != 0,
                            .shard = own.shard,
                            .shards = own.shards};
    for (int i = 0; i < scenario->side_count; i++) {
        totals.sides[i] = scenario->names.sides.items[i];
        totals.players[i] = model->players[i];
    }
    *tally = hm_tally_from(&totals, hm_allocator_of(scenario));
    return *tally ? HM_OK : HM_ERROR_MEMORY;
}

void hm_tally_free(hm_tally *tally)
{
    if (!tally)
        return;
    hm_arena arena = tally->arena; /* a copy, since the tally lives in it */
    hm_arena_free(&arena);
}

static int order_of(const hm_tally_row *a, const hm_tally_row *b)
{
    return a->side != b->side ? a->side - b->side : strcmp(a->name, b->name);
}

bool hm_tally_count(hm_tally *tally, hm_tally_row row)
{
    hm_tally_entry **at = &tally->rows;
    while (*at && order_of(&(*at)->row, &row) < 0)
        at = &(*at)->next;
    if (!*at || order_of(&(*at)->row, &row) > 0) {
        hm_tally_entry *made = HM_NEW(&tally->arena, hm_tally_entry, 1);
        const char *name = made ? copy(&tally->arena, row.name) : NULL;
        if (!name)
            return false;
        *made = (hm_tally_entry){{.side = row.side, .name = name}, *at};
        *at = made;
    }
    (*at)->row.count += row.count;
    (*at)->row.lost += row.lost;
    return true;
}

void hm_add_totals(hm_tally_info *whole, const hm_tally_info *part)
{
    if (part->games > 0 && (whole->games == 0 || part->shortest < whole->shortest))
        whole->shortest = part->shortest;
    if (part->games > 0 && part->longest > whole->longest)
        whole->longest = part->longest;
    whole->games += part->games;
    whole->draws += part->draws;
    whole->first_mover_wins += part->first_mover_wins;
    whole->decisions += part->decisions;
    whole->turns += part->turns;
    whole->squared_turns += part->squared_turns;
    whole->digest += part->digest;
    for (int i = 0; i < HM_MAX_SIDES; i++) {
        whole->wins[i] += part->wins[i];
        whole->side_wins[i] += part->side_wins[i];
    }
}

hm_status hm_tally_add(hm_tally *tally, const hm_match *match, uint64_t number)
{
    const hm_state *end = hm_match_state(match);
    hm_result result = {.size = sizeof result};
    hm_unit unit = {.size = sizeof unit};
    if (!tally || hm_match_awaits(match) != HM_AWAITS_NOTHING ||
        end->scenario->fingerprint != tally->totals.fingerprint)
        return HM_ERROR_ARGUMENT;
    hm_result_get(&result, end);
    bool fits = hm_tally_count(tally, (hm_tally_row){0, HM_NOBODY, result.reason.key, 1, 0});
    for (int id = 0; fits && hm_unit_get(&unit, end, id) == HM_OK; id++)
        if (unit.status != HM_UNIT_UNUSED && unit.side != HM_NOBODY)
            fits = hm_tally_count(
                tally, (hm_tally_row){0, unit.side, unit.type, 1, unit.status == HM_UNIT_LOST});
    if (!fits)
        return HM_ERROR_MEMORY;

    hm_rng mixer;
    hm_rng_seed_stream(&mixer, hm_state_hash(end), number);
    hm_tally_info game = {.games = 1, .decisions = match->decisions, .digest = hm_rng_next(&mixer)};
    game.turns = game.shortest = game.longest = (uint64_t)end->turn;
    game.squared_turns = game.turns * game.turns;
    game.draws = result.winner == HM_NOBODY;
    if (!game.draws) {
        game.wins[match->game->seats[result.winner]] = game.side_wins[result.winner] = 1;
        game.first_mover_wins = result.winner == match->first_mover;
    }
    hm_add_totals(&tally->totals, &game);
    return HM_OK;
}

hm_status hm_tally_describe(hm_tally_info *info, const hm_tally *tally)
{
    return tally ? HM_EXPORT(info, &tally->totals) : HM_ERROR_ARGUMENT;
}

hm_status hm_tally_get(hm_tally_row *row, const hm_tally *tally, int32_t index)
{
    const hm_tally_entry *entry = tally && index >= 0 ? tally->rows : NULL;
    for (; entry && index > 0; index--)
        entry = entry->next;
    return entry ? HM_EXPORT(row, &entry->row) : HM_ERROR_ARGUMENT;
}

/* By Newton's method, from above, as the library does without libm. */
static double square_root(double square)
{
    double root = square + 1;
    while ((root + square / root) / 2 < root)
        root = (root + square / root) / 2;
    return root;
}

hm_status hm_share_get(hm_share *share, uint64_t halves, uint64_t games)
{
    const double z = 1.959964; /* 95% of a normal distribution is within so many deviations */
    double n = (double)games, successes = (double)halves / 2, mean = games > 0 ? successes / n : 0;
    if (successes > n)
        return HM_ERROR_ARGUMENT;
    double centre = (successes + z * z / 2) / (n + z * z);
    double reach = z * square_root(successes * (1 - mean) + z * z / 4) / (n + z * z);
    hm_share full = {0, mean, successes > 0 ? centre - reach : 0,
                     successes < n ? centre + reach : 1};
    return HM_EXPORT(share, &full);
}
