/* Making new trees from old, which are left as they were. Each call gives NULL after a problem, and
 * quietly if it is given NULL. */
#ifndef HM_LOAD_MERGE_H
#define HM_LOAD_MERGE_H

#include "load/loader.h"

/* Which of its two locations a merged map or list keeps, for the problems found in it later. */
typedef enum hm_credit {
    HM_CREDIT_OVER,
    HM_CREDIT_UNDER
} hm_credit;

/* Lays one tree over another, as load/resolve.h describes. */
const hm_node *hm_lay(hm_loader *loader, const hm_node *under, const hm_node *over,
                      hm_credit credit);

/* Whether a node is a map whose keys are all places in a list. */
bool hm_is_list_patch(const hm_node *node);

/* A map without `keys`, which has spaces between them. */
const hm_node *hm_without(hm_loader *loader, const hm_node *map, const char *keys);

/* A map with none but those keys. */
const hm_node *hm_keeping_only(hm_loader *loader, const hm_node *map, const char *keys);

/* A map in which `key`, a folded name that lasts, has that value. A new key goes last. */
const hm_node *hm_with(hm_loader *loader, const hm_node *map, const char *key,
                       const hm_node *value);

/* The same, for a scalar whose text lasts. */
const hm_node *hm_with_text(hm_loader *loader, const hm_node *map, const char *key,
                            const char *text);

/* A list of `count` items, for the caller to fill, located where `place` is. */
hm_node *hm_new_list(hm_loader *loader, const hm_node *place, int count);

#endif
