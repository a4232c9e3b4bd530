/** Reads the JSON that Aseprite exports with a sheet. Its faults are laid at its own lines. */
#include "script/sheets/sheets.h"

#include "script/packages/packages.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ATLAS_FRAMES = 16384 };

typedef struct Export {
    SheetWork work; /**< With a reader that is in the file. */
    const Folder *folder;
    const char *path;
    const char *shown_path;
    json_t *json;
    Atlas *atlas;
    const SheetFile *image;
    int entries;
    long last_numbers[MOST_SHEET_LAYERS];
    bool sound;
} Export;

static bool get_number(Reader *reader, const json_t *object, const char *key, int least, int most,
                       int *number)
{
    const json_t *value = json_object_get(object, key);
    if (!json_is_integer(value) || json_integer_value(value) < least || json_integer_value(value) > most) {
        return reader_fail_at(reader, key, "expected a whole number from %d to %d", least, most);
    }
    *number = (int)json_integer_value(value);
    return true;
}

/** Reads the members that two letters name, from an object that may be left out. */
static bool get_pair(Reader *reader, const json_t *owner, const char *key, const char *letters, int most,
                     SheetPoint *pair)
{
    const json_t *object = json_object_get(owner, key);
    int least = letters[0] == 'w' ? 0 : -most;
    Trail step;
    const Trail *outer = trail_enter(reader, &step, key, 0);
    bool sound = !object || (get_number(reader, object, (char[]){letters[0], 0}, least, most, &pair->x) &&
                             get_number(reader, object, (char[]){letters[1], 0}, least, most, &pair->y));
    reader->trail = outer;
    return sound;
}

/** The last thing in brackets, as in `knight (Arm (left)) 3.aseprite`. Its length is 0 if there is none. */
static const char *layer_name_in(const char *name, size_t *length)
{
    const char *close = strrchr(name, ')');
    int depth = 0;
    for (const char *at = close; at && at > name; at--) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0) {
            *length = (size_t)(close - at - 1);
            return at + 1;
        }
    }
    *length = 0;
    return name;
}

static AtlasLayer *layer_of(Export *export, const char *frame_name)
{
    Atlas *atlas = export->atlas;
    Reader *reader = export->work.reader;
    size_t length = 0;
    const char *name = layer_name_in(frame_name, &length);
    for (int i = 0; i < atlas->layer_count; i++) {
        if (strlen(atlas->layers[i].name) == length && memcmp(atlas->layers[i].name, name, length) == 0) {
            return &atlas->layers[i];
        }
    }
    if (atlas->layer_count == MOST_SHEET_LAYERS) {
        reader_fail(reader, "too many layers; the limit is %d", MOST_SHEET_LAYERS);
        return NULL;
    }
    sandbox_charge(reader->lua, export->entries);
    export->last_numbers[atlas->layer_count] = -1;
    atlas->layers[atlas->layer_count] =
        (AtlasLayer){memcpy(reader_alloc(reader, length + 1, 1), name, length),
                     reader_alloc(reader, export->entries, sizeof(SheetCut)), 0};
    return &atlas->layers[atlas->layer_count++];
}

/** Aseprite's versions number their tags differently once frames are left out, so that is refused. */
static bool check_no_gap(Export *export, const AtlasLayer *layer, const char *name)
{
    const char *end = strrchr(name, '.');
    const char *digits = end;
    while (digits && digits > name && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    if (digits == end || digits == name || digits[-1] != ' ') {
        return true;
    }
    long *last = &export->last_numbers[layer - export->atlas->layers];
    long number = strtol(digits, NULL, 10);
    bool follows = *last < 0 || number - 1 <= *last;
    *last = number;
    return follows || reader_fail(export->work.reader,
                                  "frames before this one are left out; export without Ignore Empty");
}

static bool read_frame(Export *export, const json_t *entry, const char *name)
{
    Reader *reader = export->work.reader;
    Atlas *atlas = export->atlas;
    SheetCut cut = {.file = export->image};
    SheetPoint size = {0};
    if (!json_object_get(entry, "frame")) {
        return reader_fail(reader, "the field \"frame\" is missing");
    }
    if (json_is_true(json_object_get(entry, "rotated"))) {
        return reader_fail_at(reader, "rotated",
                              "rotated frames cannot be used; pack the sheet without rotation");
    }
    AtlasLayer *layer = layer_of(export, name);
    if (!layer || !check_no_gap(export, layer, name) ||
        !get_pair(reader, entry, "frame", "xy", MAX_IMAGE_SIDE, &cut.from) ||
        !get_pair(reader, entry, "frame", "wh", LARGEST_FRAME, &size) ||
        !get_pair(reader, entry, "spriteSourceSize", "xy", LARGEST_FRAME, &cut.to)) {
        return false;
    }
    cut.width = size.x;
    cut.height = size.y;
    if (cut.from.x < 0 || cut.from.y < 0 || cut.from.x + size.x > cut.file->width ||
        cut.from.y + size.y > cut.file->height) {
        return reader_fail_at(reader, "frame", "it lies outside %s, which is %d x %d pixels", cut.file->path,
                              cut.file->width, cut.file->height);
    }
    int index = layer->count++;
    layer->cuts[index] = cut;
    bool sound = get_pair(reader, entry, "sourceSize", "wh", LARGEST_FRAME, &size);
    atlas->anchors[index] = (SheetPoint){size.x / 2, size.y};
    atlas->times[index] = UNSET;
    return sound && (!json_object_get(entry, "duration") ||
                     get_number(reader, entry, "duration", 1, UINT16_MAX, &atlas->times[index]));
}

static bool read_frames(Export *export, json_t *frames)
{
    Reader *reader = export->work.reader;
    Atlas *atlas = export->atlas;
    size_t count = json_array_size(frames) + json_object_size(frames);
    if (count < 1 || count > MOST_ATLAS_FRAMES) {
        return reader_fail(reader, "expected 1 to %d frames, as Aseprite's Hash or Array", MOST_ATLAS_FRAMES);
    }
    export->entries = (int)count;
    atlas->times = reader_alloc(reader, count, sizeof *atlas->times);
    atlas->anchors = reader_alloc(reader, count, sizeof *atlas->anchors);
    void *member = json_object_iter(frames);
    bool sound = true;
    for (int i = 0; sound && i < export->entries; i++, member = json_object_iter_next(frames, member)) {
        const json_t *entry = member ? json_object_iter_value(member) : json_array_get(frames, i);
        const char *name =
            member ? json_object_iter_key(member) : json_string_value(json_object_get(entry, "filename"));
        Trail step;
        const Trail *outer = trail_enter(reader, &step, member ? name : NULL, i + 1);
        sound = read_frame(export, entry, name ? name : "");
        reader->trail = outer;
    }
    atlas->frame_count = atlas->layers[0].count;
    for (int i = 1; sound && i < atlas->layer_count; i++) {
        sound = atlas->layers[i].count == atlas->frame_count ||
                reader_fail(reader,
                            "layers \"%s\" and \"%s\" differ in their frames; export without Ignore Empty",
                            atlas->layers[0].name, atlas->layers[i].name);
    }
    return sound;
}

static bool read_tag(Export *export, const json_t *entry)
{
    Reader *reader = export->work.reader;
    Atlas *atlas = export->atlas;
    Tag *tag = &atlas->tags.items[atlas->tags.count++];
    const char *name = json_string_value(json_object_get(entry, "name"));
    const char *direction = json_string_value(json_object_get(entry, "direction"));
    tag->name = script_copy_text(reader->script, name ? name : "");
    lua_pushstring(reader->lua, direction ? direction : PLAY_WORDS[PLAY_FORWARD]);
    bool sound = reader_read_at(reader, "direction", 0, WORD(PLAY_WORDS), -1, &tag->play);
    lua_pop(reader->lua, 1);
    return sound && get_number(reader, entry, "from", 0, atlas->frame_count - 1, &tag->from) &&
           get_number(reader, entry, "to", tag->from, atlas->frame_count - 1, &tag->to);
}

/** A key holds from its frame on, and its pivot is measured from the corner of its bounds. */
static bool read_slice_key(Export *export, const json_t *key)
{
    Reader *reader = export->work.reader;
    SheetPoint corner = {0};
    SheetPoint pivot = {0};
    int frame = 0;
    if (!get_number(reader, key, "frame", 0, UINT16_MAX, &frame) ||
        !get_pair(reader, key, "bounds", "xy", LARGEST_FRAME, &corner) ||
        !get_pair(reader, key, "pivot", "xy", LARGEST_FRAME, &pivot)) {
        return false;
    }
    sandbox_charge(reader->lua, export->atlas->frame_count);
    for (; json_object_get(key, "pivot") && frame < export->atlas->frame_count; frame++) {
        export->atlas->anchors[frame] = (SheetPoint){corner.x + pivot.x, corner.y + pivot.y};
    }
    return true;
}

static bool read_each(Export *export, const json_t *owner, const char *key,
                      bool (*read)(Export *, const json_t *))
{
    Reader *reader = export->work.reader;
    const json_t *list = json_object_get(owner, key);
    bool sound = true;
    Trail steps[2];
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        const Trail *outer = trail_enter(reader, &steps[0], key, 0);
        trail_enter(reader, &steps[1], NULL, (int)i + 1);
        sound = read(export, json_array_get(list, i));
        reader->trail = outer;
    }
    return sound;
}

/** Of the slices that have a pivot, the one with a name for an anchor counts, or else the first. */
static const json_t *anchor_slice(const json_t *slices)
{
    const json_t *chosen = NULL;
    for (size_t i = 0; i < json_array_size(slices); i++) {
        const json_t *slice = json_array_get(slices, i);
        const char *name = json_string_value(json_object_get(slice, "name"));
        if (json_object_get(json_array_get(json_object_get(slice, "keys"), 0), "pivot") &&
            (!chosen || (name && sheet_tag_matches(name, "anchor", UNSET)))) {
            chosen = slice;
        }
    }
    return chosen;
}

static bool read_slice(Export *export, const json_t *slice)
{
    const json_t *slices = json_object_get(json_object_get(export->json, "meta"), "slices");
    sandbox_charge(export->work.reader->lua, (int64_t)json_array_size(slices));
    return slice != anchor_slice(slices) || read_each(export, slice, "keys", read_slice_key);
}

static bool find_image(Export *export, const char *name)
{
    FilePath path;
    if (!name) {
        return reader_fail(export->work.reader, "the export names no image; tick Output File in Aseprite");
    }
    // Old versions write the whole path on the artist's machine.
    for (const char *slash = NULL;; name = slash + 1) {
        slash = strpbrk(name, "/\\");
        bool fits = file_path_beside(&path, export->path, name);
        if (!slash || (fits && folder_has(export->folder, path.text))) {
            export->image = sheet_add_file(&export->work, export->folder, path.text);
            return export->image != NULL;
        }
    }
}

static int read_export(lua_State *lua)
{
    Export *export = lua_touserdata(lua, 1);
    Reader reader = reader_new(lua);
    reader.lasting = true;
    reader.owner = export->work.reader->owner;
    reader.origin = (Origin){export->shown_path, 0};
    export->work.reader = &reader;
    const json_t *meta = json_object_get(export->json, "meta");
    Trail in_meta = {"meta", 0, NULL, NULL};
    Trail at_image = {"image", 0, &in_meta, NULL};
    Trail in_frames = {"frames", 0, NULL, NULL};
    reader.trail = &at_image;
    bool sound = find_image(export, json_string_value(json_object_get(meta, "image")));
    reader.trail = &in_frames;
    sound = sound && read_frames(export, json_object_get(export->json, "frames"));
    reader.trail = &in_meta;
    export->atlas->tags.items =
        reader_alloc(&reader, json_array_size(json_object_get(meta, "frameTags")) + 1, sizeof(Tag));
    export->sound = sound && read_each(export, meta, "frameTags", read_tag) &&
                    read_each(export, meta, "slices", read_slice);
    export->work.reader = NULL;
    return 0;
}

const Atlas *sheet_read_aseprite(SheetWork *work, const char *name)
{
    Reader *reader = work->reader;
    FilePath path;
    Export export = {.work = *work, .folder = sheet_locate(work, name, &path), .path = path.text};
    if (!file_path_ends_in(name, ".json") || !folder_has(export.folder, path.text)) {
        reader_fail_at(reader, "aseprite", "expected the JSON of File > Export Sprite Sheet, but %s is %s",
                       name, folder_has(export.folder, path.text) ? "another kind of file" : "not there");
        return NULL;
    }
    export.atlas = reader_alloc(reader, 1, sizeof(Atlas));
    const FileData *data = packages_read_from(reader->lua, export.folder, path.text, true);
    export.shown_path = data->shown_path;
    bool read = packages_use_json(reader->lua, data, &export.json, read_export, &export);
    return read && export.sound ? export.atlas : NULL;
}
