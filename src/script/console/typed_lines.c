#include "script/console/typed_lines.h"

#include "content/folder.h"
#include "content/user_folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char FILE_NAME[] = "console_history";

static bool add_each(TypedLines *lines, const char *text, Fault *fault)
{
    for (size_t length = 0; *text; text += length + strspn(text + length, "\r\n")) {
        length = strcspn(text, "\r\n");
        const char *last = lines->count ? lines->items[lines->count - 1] : "";
        if (strspn(text, " \t") == length || (strncmp(last, text, length) == 0 && !last[length])) {
            continue;
        }
        char *line = VEC_RESERVE(lines, lines->count + 1) ? strndup(text, length) : NULL;
        if (!line) {
            return fault_out_of_memory(fault);
        }
        lines->items[lines->count++] = line;
    }
    return true;
}

bool typed_lines_load(TypedLines *lines, Fault *fault)
{

    FilePath path;
    FileData file;
    if (!user_folder_path(FILE_NAME, &path, fault) || access(path.text, F_OK) != 0) {
        return true;
    }
    if (!file_read_text(path.text, &file, fault)) {
        return false;
    }
    size_t start = file.size;
    for (int breaks = 0; start > 0; start--) {
        if (file.bytes[start - 1] == '\n' && ++breaks > MOST_TYPED_LINES) {
            break;
        }
    }
    // Others may be adding to it, so it is rewritten only when most of it is stale.
    bool loaded = add_each(lines, file.bytes + start, fault) &&
                  (start <= file.size / 2 ||
                   file_write_atomically(path.text, file.bytes + start, file.size - start, fault));
    file_data_free(&file);
    return loaded;
}

bool typed_lines_add(TypedLines *lines, const char *text, Fault *fault)
{

    FilePath path;
    size_t first = lines->count;
    if (!add_each(lines, text, fault) || !user_folder_path(FILE_NAME, &path, fault)) {
        return false;
    }
    FILE *file = fopen(path.text, "a");
    for (size_t i = first; file && i < lines->count; i++) {
        fprintf(file, "%s\n", lines->items[i]);
    }
    return (file && fclose(file) == 0) ||
           fault_at(fault, path.text, 0, "cannot write this: %s", strerror(errno));
}

void typed_lines_free(TypedLines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->items[i]);
    }
    VEC_FREE(lines);
}
