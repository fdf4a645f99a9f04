/* Games in bulk, with every invariant checked after every step.
 *
 *     soak RULES FIRST LAST   plays a range, and prints its faults and a line of totals
 *     soak RULES GAME         plays one, and prints its scenario and its actions too
 *
 * A game's number gives its battle, its players and its dice, so ranges add up to the whole. */
#include "soak/battles.h"
#include "soak/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    GAMES_PER_BATTLE = 25 /* loading one costs as much as a few games */
};

typedef struct tally {
    long long games, made, scripted, steps, losses, longest, faults;
} tally;

static volatile long long game_in_hand;

/* A sanitizer's report must say which game it was. */
void __asan_on_error(void);   /* NOLINT: the sanitizers' names for them */
void __ubsan_on_report(void); /* NOLINT */

void __asan_on_error(void) /* NOLINT */
{
    fprintf(stderr, "FAULT in game %lld\n", game_in_hand);
}

void __ubsan_on_report(void) /* NOLINT */
{
    __asan_on_error();
}

static void print_scenario(const hm_scenario *scenario)
{
    const int32_t room = hm_scenario_text(NULL, 0, scenario) + 1;
    char *text = room > 0 ? malloc((size_t)room) : NULL;
    if (text && hm_scenario_text(text, room, scenario) > 0)
        fputs(text, stdout);
    free(text);
}

static void count(tally *sum, const battle *b, outcome o)
{
    if (o.fault)
        printf("FAULT in game %lld (%s), step %lld: %s\n", game_in_hand, b->name, o.steps, o.fault);
    sum->games++;
    sum->made += b->is_made;
    sum->scripted += b->is_scripted;
    sum->steps += o.steps;
    sum->losses += o.losses;
    sum->longest = o.steps > sum->longest ? o.steps : sum->longest;
    sum->faults += o.fault != NULL;
}

/* Plays from the game in hand to the last of its battle, or of the range. */
static void play_battle(tally *sum, const repertoire *r, long long last, bool is_shown)
{
    const long long number = (game_in_hand - 1) / GAMES_PER_BATTLE;
    hm_error error = {0};
    table t = {0};
    const battle b = load_battle(r, number, &error);
    const bool is_laid = b.scenario && lay_table(&t, b.scenario);
    const outcome unplayed = {.fault = b.scenario ? "no memory" : text_of(&error)};
    t.prints_actions = is_shown;
    if (is_shown)
        print_scenario(b.scenario);
    for (; game_in_hand <= last && game_in_hand <= (number + 1) * GAMES_PER_BATTLE; game_in_hand++)
        count(sum, &b, is_laid ? play_game(&t, game_in_hand) : unplayed);
    fflush(stdout);
    clear_table(&t);
    hm_scenario_free(b.scenario);
}

/* A game's number, or 0 if the text is none. */
static long long game_number(const char *text)
{
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    return *end == '\0' && number > 0 && number <= INT32_MAX ? number : 0;
}

int main(int argc, char **argv)
{
    const long long first = argc == 3 || argc == 4 ? game_number(argv[2]) : 0;
    const long long last = argc == 4 ? game_number(argv[3]) : first;
    if (first == 0 || last < first) {
        fputs("usage: soak RULE-SET FIRST [LAST], where games are numbered from 1\n", stderr);
        return 2;
    }
    tally sum = {0};
    hm_error error = {0};
    const repertoire r = find_repertoire(argv[1], &error);
    if (!r.catalog) {
        fprintf(stderr, "soak: %s\n", text_of(&error));
        return 2;
    }
    for (game_in_hand = first; game_in_hand <= last;)
        play_battle(&sum, &r, last, argc == 3);
    hm_catalog_free(r.catalog);
    printf("# %s games %lld made %lld scripted %lld steps %lld losses %lld longest %lld "
           "faults %lld seconds %.2f\n",
           argv[1], sum.games, sum.made, sum.scripted, sum.steps, sum.losses, sum.longest,
           sum.faults, (double)clock() / CLOCKS_PER_SEC);
    return sum.faults > 0;
}
