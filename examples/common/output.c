#include "common/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* A folder or a device holds no bytes to lose, and writing will say what is wrong with it. */
static bool holds_bytes(const char *path)
{
    struct stat facts;
    return path && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0;
}

void require_room_for_save(const char *option, const char *path)
{
    hm_file_info info = {.size = sizeof info, .kind = ""};
    if (!holds_bytes(path))
        return;
    hm_status status = hm_check_file(&info, path, NULL, NULL);
    if (status == HM_OK)
        fail("%s: '%s' is no save, but a file of the kind '%s'; name another", option, path,
             info.kind);
    if (strcmp(info.kind, "save") != 0)
        fail("%s: '%s' is no save, or one too damaged to tell; remove it, or name another", option,
             path);
}

/* Its first element must be that one, after any declaration or comment. */
void require_room_for_picture(const char *kind, const char *path)
{
    char start[1024] = "";
    if (!holds_bytes(path))
        return;
    FILE *file = fopen(path, "rb");
    for (size_t i = file ? fread(start, 1, sizeof start - 1, file) : 0; i-- > 0;)
        start[i] = (char)tolower((unsigned char)start[i]);
    if (file)
        fclose(file);
    const char *tag = start + strspn(start, "\xef\xbb\xbf \t\r\n");
    while (tag[0] == '<' && (tag[1] == '?' || tag[1] == '!') && strchr(tag + 1, '<'))
        tag = strchr(tag + 1, '<');
    if (tag[0] != '<' || strncmp(tag + 1, kind, strlen(kind)) != 0)
        fail("--%s: '%s' is no %s file; remove it, or name another", kind, path, kind);
}

void save_record(const hm_record *record, const char *path)
{
    hm_error error = {.size = sizeof error};
    if (hm_record_save(record, path, &error) != HM_OK)
        fail("%s", LOCAL_TEXT_OF(hm_error_text_in, &error));
}

void write_picture(const char *kind, const char *path, const char *contents)
{
    require_room_for_picture(kind, path); /* again, as the other picture may have gone there */
    FILE *file = fopen(path, "wb");
    bool is_written = file && fputs(contents, file) != EOF;
    if ((file && fclose(file) != 0) || !is_written)
        fail("cannot write '%s': %s", path, strerror(errno));
}
