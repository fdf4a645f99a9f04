/* Building a tree from libyaml's events. Its own loader has no limits, and keeps duplicate keys. */
#ifndef HM_LOAD_PARSE_H
#define HM_LOAD_PARSE_H

#include "load/loader.h"

/* As hm_parse_yaml, but the nodes point to `file` itself, which must last as long as they do. */
const hm_node *hm_parse_named(hm_loader *loader, const char *bytes, size_t length,
                              const char *file);

#endif
