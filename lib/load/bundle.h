/* data/, compiled into the library by cmake/embed.cmake. */
#ifndef HM_LOAD_BUNDLE_H
#define HM_LOAD_BUNDLE_H

#include <stddef.h>

typedef struct hm_bundled_file {
    const char *path; /* below data/, as `checkerboard/scenarios/basic.yaml` */
    const unsigned char *bytes;
    size_t length;
} hm_bundled_file;

/* In order of path. */
extern const hm_bundled_file hm_bundle[];
extern const int hm_bundle_size;

#endif
