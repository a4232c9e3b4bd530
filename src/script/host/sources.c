#include "script/host/sources.h"

#include <string.h>

const FileData *sources_read(Script *script, const Folder *folder, const char *path, bool is_json)
{
    Source source = {.is_json = is_json};
    Fault fault;
    script_need_memory(script->lua, VEC_RESERVE(&script->sources, script->sources.count + 1));
    if (!folder_read_text(folder, path, &source.file, &fault)) {
        script_raise_fault(script->lua, &fault);
    }
    script->sources.items[script->sources.count] = source;
    return &script->sources.items[script->sources.count++].file;
}

static Source *find_source(const Script *script, const char *file)
{
    for (size_t i = script->sources.count; i-- > 0;) {
        if (strcmp(script->sources.items[i].file.shown_path, file) == 0) {
            return &script->sources.items[i];
        }
    }
    return NULL;
}

const Outline *sources_outline(Script *script, const char *file)
{
    Source *source = find_source(script, file);
    if (source && !source->outlined) {
        source->outlined = true;
        outline_make(&source->outline, source->file.bytes, source->is_json);
    }
    return source ? &source->outline : NULL;
}

const char *sources_lasting_name(Script *script, const char *file)
{
    const Source *source = find_source(script, file);
    return source ? source->file.shown_path : script_copy_text(script, file);
}
