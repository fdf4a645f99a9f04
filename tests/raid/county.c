#include "raid/county.h"

#include <string.h>

const char county[] =
    "format: 1\n"
    "rules: raid\n"
    "map:\n"
    "  size: [20, 20]\n"
    "  counters: [40]\n"
    "  boxes:\n"
    "    {North: {at: [5, 19], safe: true}, Ash: {at: [5, 16]}, Birch: {at: [5, 13]},\n"
    "     Cedar: {at: [5, 10], value: 30}, Dale: {at: [5, 7], supplies: true}, Elm: {at: [5, 4]},\n"
    "     South: {at: [5, 1], safe: true}, Glen: {at: [2, 13]}, Gunn: {at: [2, 7]},\n"
    "     Mill: {at: [10, 10], value: 10}, Fort: {at: [15, 10], value: 50, fort: true},\n"
    "     Yard: {at: [19, 10], value: 10}}\n"
    "  railroads: [[Cedar, Mill, Fort, Yard]]\n"
    "  roads: [[North, Ash, Birch, Cedar, Dale, Elm, South], [Birch, Glen], [Dale, Gunn, Elm]]\n"
    "  adjacent: [[Birch, Mill, Glen]]\n"
    "sides: [{nation: union, units: [%s]}, {nation: confederacy, units: [%s]}]\n"
    "%s\n";

game *raid(void **fixture, const char *raiders, const char *defenders, const char *more)
{
    return begin(fixture, county, raiders, defenders, more);
}

void fire(game *g, int union_kills, int confederate_kills)
{
    int kills[] = {union_kills, confederate_kills};
    do {
        hm_prompt prompt = prompt_of(g);
        hm_arg side = {0};
        assert_string_equal(prompt.message.key, "raid.ask-fire");
        hm_message_arg(&side, &prompt.message, 0);
        play(g, kills[side.number]-- > 0 ? "roll 6" : "roll 1");
    } while (count_told(g, "raid.losses") == 0);
    assert_true(kills[0] <= 0 && kills[1] <= 0);
}

int play_greedily(game *g, hm_rng *rng)
{
    hm_bot *bot = NULL;
    hm_result result = {0};
    assert_int_equal(hm_bot_new(&bot, g->scenario, "greedy", NULL), HM_OK);
    while (hm_result_get(&result, g->state) != HM_OK) {
        hm_action action;
        if (hm_roll(&action, g->state, rng) != HM_OK)
            hm_bot_choose(&action, bot, g->state, rng);
        assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
    }
    hm_bot_free(bot);
    return result.winner;
}

void assert_said(const game *g, const char *words)
{
    if (!strstr(g->told, words))
        fail_msg("nothing says '%s' in:\n%s", words, g->told);
}
