/* Every army against every other, from both seats. A win scores 1 and a draw a half. */
#include "console.h"
#include "options.h"
#include "results.h"

#include <horsemusket/catalog.h>
#include <horsemusket/render.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARMIES = 64
};

typedef struct score {
    uint64_t games, halves;
} score;

typedef struct league {
    options *chosen;
    text title, armies[MOST_ARMIES];
    int count;
    score against[MOST_ARMIES][MOST_ARMIES], overall[MOST_ARMIES];
    batch batch;
    int seated[2]; /* the armies of the batch under way */
} league;

/* A bare name, such as `france`, is one of the period's. */
static void enter(league *l, const char *period, const char *name, size_t length)
{
    bool is_bare = period[0] && strcspn(name, "/.") >= length;
    if (l->count == MOST_ARMIES || length == 0)
        fail_usage("--round-robin takes 'all', or the names of 2 to %d armies", MOST_ARMIES);
    text_add(&l->armies[l->count++], "%s%s%.*s", is_bare ? period : "", is_bare ? "/" : "",
             (int)length, name);
}

static void enter_period(league *l, const hm_scenario_info *info)
{
    hm_catalog *catalog = NULL;
    hm_catalog_entry entry = {.size = sizeof entry};
    text period = {0};
    text_add(&period, "period: ");
    TEXT_WRITE(&period, hm_string_json, info->period);
    hm_load_options within = {.size = sizeof within, .overrides = text_string(&period)};
    if (!info->period[0] || hm_catalog_load(&catalog, info->rules, &within, NULL) != HM_OK)
        fail_usage("--round-robin all needs a scenario of a bundled period; name the armies");
    for (int i = 0; hm_catalog_get(&entry, catalog, "armies", i) == HM_OK; i++)
        enter(l, "", entry.name, strlen(entry.name));
    hm_catalog_free(catalog);
    text_free(&period);
}

static bool enter_armies(league *l)
{
    const char *names = l->chosen->round_robin;
    hm_scenario_info info = {.size = sizeof info};
    if (!batch_open(&l->batch, l->chosen))
        return false;
    require(hm_scenario_describe(&info, l->batch.scenario));
    text_add(&l->title, "%s", info.name);
    if (strcmp(names, "all") == 0)
        enter_period(l, &info);
    else
        for (size_t length = 0; *names; names += length + (names[length] == ',')) {
            length = strcspn(names, ",");
            enter(l, info.period, names, length);
        }
    if (info.side_count != 2 || l->count < 2)
        fail_usage("--round-robin needs a scenario of two sides, and at least two armies");
    batch_close(&l->batch);
    return true;
}

static bool seat(league *l, int first, int second)
{
    char option[] = "--armies";
    text pair = {0};
    text_add(&pair, "%s,%s", text_string(&l->armies[first]), text_string(&l->armies[second]));
    char *words[] = {option, pair.bytes, NULL};
    take_override(&(arguments){.next = words}, &l->chosen->changes);
    text_free(&pair);
    l->seated[0] = first;
    l->seated[1] = second;
    return batch_open(&l->batch, l->chosen);
}

/* So that a wrong name is found before an hour's play, and not after. */
static bool check_armies(league *l)
{
    for (int army = 0; army < l->count; army++) {
        if (!seat(l, army, (army + 1) % l->count))
            return false;
        batch_close(&l->batch);
    }
    return true;
}

static void take_game(void *context, const played *game)
{
    league *l = context;
    hm_result result = {.size = sizeof result};
    require(hm_result_get(&result, game->end));
    for (int side = 0; side < 2; side++) {
        int army = l->seated[side];
        score *scores[] = {&l->overall[army], &l->against[army][l->seated[1 - side]]};
        for (int i = 0; i < 2; i++) {
            scores[i]->games++;
            scores[i]->halves += result.winner == side ? 2 : result.winner == HM_NOBODY;
        }
    }
    if (l->chosen->csv)
        print_csv_row(&l->batch, game);
}

/* The games are numbered on from one pairing to the next, so that no two have the same dice. */
static bool play_pairings(league *l)
{
    uint64_t next = 1;
    for (int pair = 0; pair < l->count * l->count && !is_interrupted(); pair++) {
        if (pair / l->count == pair % l->count)
            continue;
        if (!seat(l, pair / l->count, pair % l->count))
            return false;
        l->batch.first = next;
        next += l->batch.games;
        play_batch(&l->batch, take_game, l);
        batch_close(&l->batch);
    }
    return true;
}

static share share_of_score(score s)
{
    return share_of((double)s.halves / 2, s.games);
}

/* Best first, and otherwise as they were named. */
static void rank_armies(int *order, const league *l)
{
    for (int army = 0; army < l->count; army++) {
        double mean = share_of_score(l->overall[army]).mean;
        int at = army;
        for (; at > 0 && share_of_score(l->overall[order[at - 1]]).mean < mean; at--)
            order[at] = order[at - 1];
        order[at] = army;
    }
}

static void print_league_table(const league *l)
{
    int order[MOST_ARMIES];
    rank_armies(order, l);
    printf("%s: each row's score in percent against each column, seed %" PRIu64 "\n\n  ",
           text_string(&l->title), l->chosen->seed);
    for (int column = 0; column < l->count; column++)
        printf("%4d", column + 1);
    printf("    all  95%% interval  games\n");
    for (int row = 0; row < l->count; row++) {
        share all = share_of_score(l->overall[order[row]]);
        printf("%2d", row + 1);
        for (int column = 0; column < l->count; column++) {
            score s = l->against[order[row]][order[column]];
            if (s.games == 0)
                printf("%4s", "-");
            else
                printf("%4.0f", 100 * share_of_score(s).mean);
        }
        printf("%7.1f %5.1f to%5.1f %6" PRIu64 "  %s\n", 100 * all.mean, 100 * all.low,
               100 * all.high, l->overall[order[row]].games, text_string(&l->armies[order[row]]));
    }
}

static void write_score(text *json, const text *army, score s)
{
    json_key(json, NULL);
    text_add(json, "{");
    json_string(json, "army", text_string(army));
    json_count(json, "games", s.games);
    json_share(json, "score", share_of_score(s));
}

static void print_league_json(const league *l)
{
    text json = {0};
    text_add(&json, "{");
    json_string(&json, "scenario", text_string(&l->title));
    text_add(&json, ",\"seed\":\"%" PRIu64 "\",\"armies\":[", l->chosen->seed);
    for (int army = 0; army < l->count; army++) {
        write_score(&json, &l->armies[army], l->overall[army]);
        text_add(&json, ",\"against\":[");
        for (int other = 0; other < l->count; other++)
            if (other != army) {
                write_score(&json, &l->armies[other], l->against[army][other]);
                text_add(&json, "}");
            }
        text_add(&json, "]}");
    }
    printf("%s]}\n", text_string(&json));
    text_free(&json);
}

bool play_round_robin(options *chosen)
{
    league *l = reallocate(NULL, 1, sizeof *l);
    *l = (league){.chosen = chosen};
    bool is_sound = enter_armies(l) && check_armies(l);
    if (is_sound) {
        if (chosen->csv)
            print_csv_header(2);
        progress_begin(chosen->games * (uint64_t)(l->count * (l->count - 1)), chosen->csv);
        is_sound = play_pairings(l);
        progress_end();
    }
    if (is_sound && chosen->json)
        print_league_json(l);
    else if (is_sound && !chosen->csv)
        print_league_table(l);
    for (int army = 0; army < l->count; army++)
        text_free(&l->armies[army]);
    text_free(&l->title);
    free(l);
    return is_sound;
}
