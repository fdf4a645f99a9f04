/* Charges that meet two enemies at once, or meet one with a corner. */
#include "crossfire/field.h"

/* Its front runs from (960, 1020) to (1040, 1020). */
#define SQUADRON "{id: horse, type: squadron, at: [1000, 1000]}"

/* The regiment's front, from x = 920 to 1080, overlaps both wings, whose fronts are at y = 1120. */
static void a_charge_may_meet_another_enemy_beside_its_target(void **fixture)
{
    game *g = field(fixture, "", "{id: horse, type: regiment, at: [1000, 1000]}",
                    "{id: other, type: wing, at: [910, 1140]},"
                    "{id: foe, type: wing, at: [1000, 1140]}");
    play(g, "charge horse foe; decline");
    assert_centre(g, "horse", 1000, 1100);
    assert_legal(g, "fight horse foe");
    assert_legal(g, "fight horse other");
}

/* The foe's nearest point is (1100, 1040), and the other wing leaves no room to turn to it. Making
 * for it as it stands, the squadron comes to (1060, 1024), with its front against the other wing
 * and only its right flank against the foe. That is a lawful move, but no charge on the foe. */
static void a_charge_must_bring_the_front_against_its_own_target(void **fixture)
{
    game *g = field(fixture, "", SQUADRON,
                    "{id: other, type: wing, at: [1040, 1064.002]},"
                    "{id: foe, type: wing, at: [1120, 1080], facing: 90}");
    assert_legal(g, "move horse 1060,1024 0");
    assert_refused(g, "charge horse foe", "crossfire.blocked");
    assert_int_equal(count_listed(g, "charge horse foe"), 0);
}

/* In both places the battalion's front lies along x + y = 2140, which the squadron's right front
 * corner reaches at (1040, 1100). Its centre is 60 mm along from that corner: first to the
 * north-west, ahead of the squadron, and then to the south-east, off its flank. */
static void where_only_a_corner_touches_the_enemys_centre_must_be_ahead(void **fixture)
{
    game *g = field(fixture, "", SQUADRON,
                    "{id: foe, type: battalion, at: [1011.717, 1156.57], facing: 225}");
    play(g, "move horse 1000,1080 0; decline");
    assert_legal(g, "fight horse foe");
    g = field(fixture, "", SQUADRON,
              "{id: foe, type: battalion, at: [1096.57, 1071.717], facing: 225}");
    assert_refused(g, "move horse 1000,1080 0", "crossfire.not-head-on");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_charge_may_meet_another_enemy_beside_its_target),
        GAME_TEST(a_charge_must_bring_the_front_against_its_own_target),
        GAME_TEST(where_only_a_corner_touches_the_enemys_centre_must_be_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
