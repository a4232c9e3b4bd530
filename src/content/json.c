#include "content/json.h"

/** The line on which the text nests too deep, or 0. */
static int line_too_deep(const char *text, size_t size)
{
    int line = 1;
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        char letter = text[i];
        line += letter == '\n';
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            i += letter == '\\';
        } else {
            depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        }
        if (depth > MAX_FILE_NESTING) {
            return line;
        }
    }
    return 0;
}

json_t *json_read_text(const char *text, size_t size, const char *name, Fault *fault)
{
    int line = line_too_deep(text, size);
    if (line > 0) {
        fault_at(fault, name, line, "nested deeper than the limit of %d levels", MAX_FILE_NESTING);
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_DECODE_ANY, &error);
    if (!root) {
        fault_at(fault, name, error.line, "not valid JSON: %s", error.text);
    }
    return root;
}

json_t *json_read_file(const Folder *folder, const char *path, Fault *fault)
{
    FileData file;
    if (!folder_read_text(folder, path, &file, fault)) {
        return NULL;
    }
    json_t *root = json_read_text(file.bytes, file.size, file.shown_path, fault);
    file_data_free(&file);
    return root;
}
