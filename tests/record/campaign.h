/* The toy as a campaign: Blue's first move awaits the checkerboard duel. Its report is two actions:
 * anna moves north if Blue won and otherwise stays, and Red holds its fire. */
#ifndef HM_TESTS_RECORD_CAMPAIGN_H
#define HM_TESTS_RECORD_CAMPAIGN_H

void make_the_toy_a_campaign(void);

#endif
