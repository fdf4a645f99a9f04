#include <horsemusket/base.h>

#define QUOTED(x) #x
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *hm_version(void)
{
    return DOTTED(HM_VERSION_MAJOR, HM_VERSION_MINOR, HM_VERSION_PATCH);
}
