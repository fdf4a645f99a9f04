#include "base/sized.h"

#include <string.h>

enum {
    MOST_BYTES = 4096 /* of options in any version; a greater size was never set */
};

/* How many bytes both sides know of, or 0 if the caller's struct cannot be of any version. */
static size_t shared_size(const void *callers, size_t size, size_t least)
{
    uint32_t stated = 0;
    if (!callers)
        return 0;
    memcpy(&stated, callers, sizeof stated);
    if (stated == 0)
        return least;
    if (stated < least)
        return 0;
    return stated < size ? stated : size;
}

hm_status hm_sized_export(void *callers, const void *ours, size_t size, size_t least)
{
    const size_t skip = sizeof(uint32_t);
    size_t shared = shared_size(callers, size, least);
    if (shared == 0)
        return HM_ERROR_ARGUMENT;
    memcpy((char *)callers + skip, (const char *)ours + skip, shared - skip);
    return HM_OK;
}

hm_status hm_sized_import(void *ours, const void *callers, size_t size, size_t least)
{
    size_t shared = shared_size(callers, size, least);
    memset(ours, 0, size);
    if (shared == 0)
        return HM_ERROR_ARGUMENT;
    memcpy(ours, callers, shared);
    return HM_OK;
}

hm_status hm_sized_import_options(void *ours, const void *callers, size_t size, size_t least)
{
    uint32_t stated = 0;
    hm_status status = hm_sized_import(ours, callers, size, least);
    memcpy(&stated, ours, sizeof stated);
    if (stated > MOST_BYTES)
        return HM_ERROR_ARGUMENT;
    for (size_t i = size; i < stated; i++)
        if (((const char *)callers)[i] != 0)
            return HM_ERROR_ARGUMENT;
    return status;
}
