/* Searches pass over distant troops, by a locator of their centres that follows every move and
 * loss. The short cut may not change what is found. */
#include "onehour/field.h"

/* Both stand end on. After a full move north the mover reaches y = 18, and its friend 17.9. */
static void a_base_is_in_the_way_though_its_centre_is_well_out_of_reach(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,7 90; friend infantry 18,19.9 90", FAR_RED, "");
    assert_refused(g, "move inf 18,16 90", "onehour.occupied");
    assert_legal(g, "move inf 18,15.9 90");
}

static void a_unit_is_found_where_it_has_gone_and_not_where_it_was(void **fixture)
{
    game *g =
        at_move(fixture, "inf infantry 18,10 0; friend infantry 18,30 0", FAR_RED, "umpire: true");
    play(g, "umpire-place friend 18,13");
    assert_refused(g, "move inf 18,13 0", "onehour.occupied");
    play(g, "move friend 18,19 0");
    assert_legal(g, "move inf 18,13 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_base_is_in_the_way_though_its_centre_is_well_out_of_reach),
        GAME_TEST(a_unit_is_found_where_it_has_gone_and_not_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
