/* A small map for worked examples. `=` is a railroad, and the rest are roads.
 *
 *           North (safe)
 *           Ash
 *   Glen -- Birch                Birch and Mill are adjacent, as are Glen and Mill.
 *           Cedar 30 = Mill 10 = Fort 50 (two redoubts) = Yard 10
 *   Gunn -- Dale (supplies, 40)
 *       `-- Elm
 *           South (safe)
 */
#ifndef HM_TESTS_RAID_COUNTY_H
#define HM_TESTS_RAID_COUNTY_H

#include "support/game.h"

#define LONE(id, type, at) "{id: " id ", type: " type ", at: " at "},"
#define LONE_WITH(id, type, at, attributes)                                                        \
    "{id: " id ", type: " type ", at: " at ", attributes: {" attributes "}},"
#define FORMED(id, formation, at, attributes)                                                      \
    "{id: " id ", formation: " formation ", at: " at ", attributes: {" attributes "}},"
#define SQUADRON(id, at) LONE(id, "squadron", at)
#define HORSE(id, at, attributes) FORMED(id, "cavalry-regiment", at, attributes)
#define FOOT(id, at, attributes) FORMED(id, "infantry-regiment", at, attributes)
#define ACTIVE "active: true"
#define BYSTANDER LONE("far", "company", "Yard")

/* The scenario, as a format for the two lists of units and any other keys. */
extern const char county[];

game *raid(void **fixture, const char *raiders, const char *defenders, const char *more);

/* Rolls a whole round of a quick battle, in which each side kills that many. */
void fire(game *g, int union_kills, int confederate_kills);

/* Lets the greedy player finish a game for every side, and gives the winner. */
int play_greedily(game *g, hm_rng *rng);

void assert_said(const game *g, const char *words);

#endif
