/* The names of the bundled files. A shelf is a folder of data/.
 *
 *   scenario  checkerboard/basic   checkerboard/scenarios/basic.yaml
 *   period    napoleonic           SHELF/periods/napoleonic.yaml
 *   army      napoleonic/britain   SHELF/armies/napoleonic/britain.yaml
 *   data      checkerboard/rules   checkerboard/rules.yaml
 *
 * A NULL shelf means every shelf. Scenarios and data are named with theirs. */
#ifndef HM_LOAD_SHELF_H
#define HM_LOAD_SHELF_H

#include "load/bundle.h"
#include "load/loader.h"

typedef enum hm_section {
    HM_SECTION_SCENARIOS,
    HM_SECTION_PERIODS,
    HM_SECTION_ARMIES,
    HM_SECTION_DATA
} hm_section;

int hm_shelf_count(const char *shelf, hm_section section);

/* In order of name within a shelf; NULL past the end. */
const hm_bundled_file *hm_shelf_file(const char *shelf, hm_section section, int index);

/* The file of that name, in any letter case or spacing; or NULL. */
const hm_bundled_file *hm_shelf_find(const char *shelf, hm_section section, const char *name);

/* The file at that path below data/, or NULL. */
const hm_bundled_file *hm_bundled_at(const char *path);

/* The same name in the arena; NULL if it runs out. */
const char *hm_keep_bundled_name(hm_arena *arena, const hm_bundled_file *file);

/* All the names of a section, in the arena; none if it runs out. */
hm_words hm_shelf_names(hm_arena *arena, const char *shelf, hm_section section);

const hm_node *hm_parse_bundled(hm_loader *loader, const hm_bundled_file *file);

/* Whether a node was written in a bundled file. */
bool hm_is_bundled(const hm_node *node);

#endif
