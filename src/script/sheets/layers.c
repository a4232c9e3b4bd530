/** Finds a sheet's files, and puts its layers in order. */
#include "script/sheets/sheets.h"

#include "script/packages/packages.h"

#include <string.h>

/** Reading a file is far quicker than running as many instructions as it has bytes. */
enum { BYTES_PER_WORK = 64 };

const Folder *sheet_locate(const SheetWork *work, const char *name, FilePath *path)
{
    const Script *script = work->reader->script;
    const Folder *own = packages_locate(work->reader->lua, name, path);
    // A definition that was inherited from another mod names that mod's files.
    for (int i = 0; !folder_has(own, path->text) && i < script->asset_folder_count; i++) {
        if (folder_has(script->asset_folders[i], path->text)) {
            return script->asset_folders[i];
        }
    }
    return own;
}

const SheetFile *sheet_add_file(SheetWork *work, const Folder *folder, const char *path)
{
    for (const SheetFile *known = work->sheet->files; known; known = known->next) {
        if (known->folder == folder && strcmp(known->path, path) == 0) {
            return known;
        }
    }
    Reader *reader = work->reader;
    SheetFile *file = reader_alloc(reader, 1, sizeof *file);
    *file = (SheetFile){folder, script_copy_text(reader->script, path), 0, 0, work->sheet->files};
    Fault fault;
    FileData data = {0};
    bool sound = folder_read(folder, path, &data, &fault) &&
                 (image_measure(&data, &file->width, &file->height, &fault) ||
                  fault_prefix(&fault, "%s: ", data.shown_path));
    size_t size = data.size;
    file_data_free(&data);
    sandbox_charge(reader->lua, (int64_t)size / BYTES_PER_WORK);
    if (!sound) {
        reader_fail(reader, "%s", fault.text);
        return NULL;
    }
    work->sheet->files = file;
    return file;
}

static bool add_source(SheetWork *work, LayerSource source)
{
    if (work->sheet->layer_count == MOST_SHEET_LAYERS) {
        return reader_fail(work->reader, "too many layers; the limit is %d", MOST_SHEET_LAYERS);
    }
    work->sources[work->sheet->layer_count++] = source;
    return true;
}

static bool add_picture(SheetWork *work, const char *image, const char *aseprite, int listed)
{
    if (!aseprite) {
        return !image || add_source(work, (LayerSource){.image = image, .listed = listed});
    }
    const Atlas *atlas = sheet_read_aseprite(work, aseprite);
    work->atlas = work->atlas ? work->atlas : atlas;
    if (atlas && atlas->frame_count != work->atlas->frame_count) {
        return reader_fail_at(work->reader, "aseprite", "it has %d frames, but the first export has %d",
                              atlas->frame_count, work->atlas->frame_count);
    }
    bool sound = atlas != NULL;
    for (int i = 0; sound && i < atlas->layer_count; i++) {
        sound = add_source(work, (LayerSource){.atlas = &atlas->layers[i], .listed = listed});
    }
    return sound;
}

static bool add_gear(SheetWork *work, const Def *const *items, int count, uint64_t *gear)
{
    Sheet *sheet = work->sheet;
    for (int i = 0; i < count; i++) {
        if (!sheet_gear_bit(sheet, items[i]->name)) {
            if (sheet->item_count == MOST_SHEET_ITEMS) {
                return reader_fail(work->reader, "a sheet's layers can name at most %d items",
                                   MOST_SHEET_ITEMS);
            }
            sheet->items[sheet->item_count++] = items[i]->name;
        }
        *gear |= sheet_gear_bit(sheet, items[i]->name);
    }
    return true;
}

static bool dress_named(SheetWork *work, const char *name, SheetLayer layer)
{
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; i < work->sheet->layer_count; i++) {
        const AtlasLayer *split = work->sources[i].atlas;
        if (split && *split->name && sheet_tag_matches(split->name, name, UNSET)) {
            work->sheet->layers[i] = layer;
            return true;
        }
        if (split && *split->name) {
            nearest_name_offer(&nearest, split->name);
        }
    }
    Fault fault;
    fault_set(&fault, "the export has no split layer named \"%s\"", name);
    fault_suggest(&fault, &nearest);
    return reader_fail_at(work->reader, "name", "%s", fault.text);
}

static bool add_layer(SheetWork *work, const LayerFields *given, int listed)
{
    if (!!given->name + !!given->image + !!given->aseprite != 1) {
        return reader_fail(work->reader, "give one of `image`, `aseprite` and `name`");
    }
    SheetLayer layer = {.team = given->team};
    for (int i = 0; i < given->behind.count; i++) {
        layer.behind |= 1 << given->behind.items[i];
    }
    int first = work->sheet->layer_count;
    if (!add_gear(work, given->with.items, given->with.count, &layer.with) ||
        !add_gear(work, given->without.items, given->without.count, &layer.without) ||
        !add_picture(work, given->image, given->aseprite, listed)) {
        return false;
    }
    for (int i = first; i < work->sheet->layer_count; i++) {
        work->sheet->layers[i] = layer;
    }
    return !given->name || dress_named(work, given->name, layer);
}

bool sheet_make_layers(SheetWork *work)
{
    const SheetFields *fields = work->fields;
    Reader *reader = work->reader;
    if (fields->image && fields->aseprite) {
        return reader_fail(reader, "give `image` or `aseprite`, not both");
    }
    if (!add_picture(work, fields->image, fields->aseprite, 0)) {
        return false;
    }
    bool sound = true;
    Trail steps[2];
    for (int i = 0; i < fields->layers.count; i++) {
        const Trail *outer = trail_enter(reader, &steps[0], "layers", 0);
        trail_enter(reader, &steps[1], NULL, i + 1);
        sound &= add_layer(work, &fields->layers.items[i], i + 1);
        reader->trail = outer;
    }
    return sound &&
           (work->sheet->layer_count || reader_fail(reader, "a sheet needs `image`, `aseprite` or `layers`"));
}
