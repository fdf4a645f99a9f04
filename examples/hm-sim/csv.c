/* A row for each game, for a spreadsheet. */
#include "results.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* A name comes from a stranger's file, and a spreadsheet would run one that starts as a formula. */
static void print_name(const char *name)
{
    char first = name[strspn(name, " ")];
    printf(",\"%s", first && strchr("=+-@\t\r", first) ? "'" : "");
    for (; *name; name++) {
        if (*name == '"')
            putchar('"');
        putchar(*name);
    }
    putchar('"');
}

static const char *name_of_side(const hm_state *state, int index)
{
    hm_side side = {.size = sizeof side};
    return hm_side_get(&side, state, index) == HM_OK ? side.name : "";
}

static const char *name_of_player(const batch *b, const played *game, int side)
{
    return side == HM_NOBODY
               ? ""
               : text_string(&b->players.names[player_in_seat(b, game->number, side)]);
}

static int count_lost(const hm_state *state, int side)
{
    hm_unit unit = {.size = sizeof unit};
    int lost = 0;
    for (int id = 0; hm_unit_get(&unit, state, id) == HM_OK; id++)
        lost += unit.side == side && unit.status == HM_UNIT_LOST;
    return lost;
}

void print_csv_header(int sides)
{
    printf("game,seed,winner,winning_player,first_mover,ending,turns,decisions,hash");
    for (int side = 1; side <= sides; side++)
        printf(",side_%d,player_%d,lost_%d", side, side, side);
    putchar('\n');
}

void print_csv_row(const batch *b, const played *game)
{
    hm_result result = {.size = sizeof result};
    require(hm_result_get(&result, game->end));
    printf("%" PRIu64 ",%" PRIu64, game->number, b->seed);
    print_name(name_of_side(game->end, result.winner));
    print_name(name_of_player(b, game, result.winner));
    print_name(name_of_side(game->end, game->first_mover));
    printf(",%s,%d,%" PRIu64 ",0x%016" PRIx64, result.reason.key, (int)hm_turn(game->end),
           game->decisions, hm_state_hash(game->end));
    for (int side = 0; side < b->players.count; side++) {
        print_name(name_of_side(game->end, side));
        print_name(name_of_player(b, game, side));
        printf(",%d", count_lost(game->end, side));
    }
    putchar('\n');
    flush_output();
}
