#include "load/path.h"

#include "base/text.h"

#include <string.h>

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* The length of `/`, of `C:/`, or of the `//` before a server's name; 0 for a relative path. */
static size_t root_length(const char *path)
{
    char drive = hm_fold(path[0]);
    if (drive >= 'a' && drive <= 'z' && path[1] == ':' && is_slash(path[2]))
        return sizeof "C:/" - 1;
    return is_slash(path[0]) ? 1 + (size_t)is_slash(path[1]) : 0;
}

static size_t folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !is_slash(path[length - 1]))
        length--;
    return length;
}

bool hm_is_path(const char *name)
{
    static const char *const extensions[] = {".yaml", ".yml", ".json"};
    const char *extension = strrchr(name, '.');
    size_t dots = strspn(name, ".");
    return (extension && hm_word_find(HM_WORDS(extensions), extension) >= 0) ||
           (dots <= 2 && is_slash(name[dots])) || root_length(name) > 0;
}

/* Works in place: `kept` never passes `part`. Nothing before `floor` can be cancelled by `..`. */
static void simplify(char *path)
{
    size_t root = root_length(path), floor = root, kept = root;
    for (const char *part = path + root; *part;) {
        size_t length = strcspn(part, "/");
        size_t with_slash = length + (part[length] == '/');
        bool is_here = length == 0 || (length == 1 && part[0] == '.');
        bool is_up = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_up && kept > floor) {
            for (kept--; kept > floor && path[kept - 1] != '/';)
                kept--;
        } else if (!is_here) {
            memmove(path + kept, part, with_slash);
            kept += with_slash;
            floor = is_up ? kept : floor;
        }
        part += with_slash;
    }
    if (kept == 0)
        path[kept++] = '.';
    path[kept] = '\0';
}

const char *hm_join_path(hm_arena *arena, const char *file, const char *name)
{
    size_t folder = root_length(name) > 0 ? 0 : folder_length(file);
    size_t length = strlen(name);
    char *path = hm_arena_take(arena, folder + length + sizeof ".", 1);
    if (!path)
        return NULL;
    memcpy(path, file, folder);
    memcpy(path + folder, name, length + 1);
    for (char *at = path; *at; at++)
        if (is_slash(*at))
            *at = '/';
    simplify(path);
    return path;
}

const char *hm_path_stem(hm_arena *arena, const char *path)
{
    const char *name = path + folder_length(path);
    const char *dot = strrchr(name, '.');
    return hm_arena_text(arena, name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}
