/* On the plane a rule set lists only a sample of the moves. These are the others that a good player
 * looks for: onto a goal wherever there is room, round an enemy's front, and out of danger. */
#ifndef HM_AI_POSTS_H
#define HM_AI_POSTS_H

#include "ai/survey.h"

/* Adds legal moves for the units that have some in the list, whose side has been looked over. */
void hm_propose_posts(hm_list *list, const hm_survey *survey);

/* Adds legal moves onto a goal or along the route to it, for each unit that no enemy threatens. */
void hm_propose_ways_on(hm_list *list, hm_survey *survey);

#endif
