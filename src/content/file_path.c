#include "content/file_path.h"

#include <string.h>
#include <strings.h>

static const char SEPARATORS[] = "/\\";

/** False where there is no name to take off, and `..` has to stay. */
static bool go_up(FilePath *path)
{
    char *slash = strrchr(path->text, '/');
    char *name = slash ? slash + 1 : path->text;
    if (path->text[0] == '\0' || strcmp(name, "..") == 0) {
        return false;
    }
    *(slash && slash != path->text ? slash : name) = '\0';
    return true;
}

static bool go_down(FilePath *path, const char *name, size_t length)
{
    size_t used = strlen(path->text);
    if (used + length + 2 > sizeof path->text) {
        return false;
    }
    if (used > 0 && path->text[used - 1] != '/') {
        path->text[used++] = '/';
    }
    memcpy(path->text + used, name, length);
    path->text[used + length] = '\0';
    return true;
}

bool file_path_append(FilePath *path, const char *relative)
{
    if (strspn(relative, SEPARATORS) > 0) {
        memcpy(path->text, "/", sizeof "/");
    }
    for (const char *part = relative; *part; part += strspn(part, SEPARATORS)) {
        size_t length = strcspn(part, SEPARATORS);
        bool stays = length == 0 || (length == 1 && part[0] == '.');
        bool rises = length == 2 && part[0] == '.' && part[1] == '.';
        if (!stays && !(rises && go_up(path)) && !go_down(path, part, length)) {
            return false;
        }
        part += length;
    }
    return true;
}

bool file_path_beside(FilePath *path, const char *referrer, const char *relative)
{
    path->text[0] = '\0';
    return file_path_append(path, referrer) && file_path_append(path, "..") &&
           file_path_append(path, relative);
}

bool file_path_escapes(const FilePath *path)
{
    return path->text[0] == '/' || strcmp(path->text, "..") == 0 || strncmp(path->text, "../", 3) == 0;
}

bool file_path_ends_in(const char *path, const char *suffix)
{
    size_t length = strlen(path);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcasecmp(path + length - suffix_length, suffix) == 0;
}
