/** Finds a frame of each layer: on the grid of an image, or in an export. */
#include "script/sheets/sheets.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

static const SheetFile *find_image(SheetWork *work, const LayerSource *source, const char *tag, bool *sound)
{
    lua_State *lua = work->reader->lua;
    FilePath path;
    const Folder *folder = sheet_locate(work, luaL_gsub(lua, source->image, ANIMATION_MARK, tag), &path);
    lua_pop(lua, 1);
    // Clothes and weapons are often drawn for only some animations.
    if (source != work->sources && strstr(source->image, ANIMATION_MARK) && !folder_has(folder, path.text)) {
        return NULL;
    }
    const SheetFile *file = sheet_add_file(work, folder, path.text);
    *sound = file != NULL;
    return file;
}

const Trail *sheet_enter_image(const SheetWork *work, int layer, Trail steps[3])
{
    Reader *reader = work->reader;
    const Trail *outer = reader->trail;
    reader->trail = reader->root;
    if (work->sources[layer].listed) {
        trail_enter(reader, &steps[0], "layers", 0);
        trail_enter(reader, &steps[1], NULL, work->sources[layer].listed);
    }
    trail_enter(reader, &steps[2], "image", 0);
    return outer;
}

bool sheet_open_images(SheetWork *work, const char *tag)
{
    bool sound = true;
    for (int i = 0; sound && i < work->sheet->layer_count; i++) {
        LayerSource *source = &work->sources[i];
        Trail steps[3];
        const Trail *outer = sheet_enter_image(work, i, steps);
        source->file = source->image ? find_image(work, source, tag, &sound) : NULL;
        source->has_frames |= source->file || source->atlas;
        if (source->file && work->fields->frame.x == UNSET &&
            int_max(source->file->width, source->file->height) > LARGEST_FRAME) {
            sound = reader_fail(work->reader, "a frame is at most %d pixels a side; give the sheet a `frame`",
                                LARGEST_FRAME);
        }
        work->reader->trail = outer;
    }
    return sound;
}

SheetPoint sheet_cell_size(const SheetWork *work, const SheetFile *file)
{
    return work->fields->frame.x != UNSET ? work->fields->frame : (SheetPoint){file->width, file->height};
}

int sheet_columns(const SheetWork *work, const SheetFile *file)
{
    const SheetFields *fields = work->fields;
    return int_max(1, (file->width - fields->margin + fields->spacing) /
                          (sheet_cell_size(work, file).x + fields->spacing));
}

static bool cut_from_grid(const SheetWork *work, const SheetFile *file, Cell cell, SheetCut *cut)
{
    const SheetFields *fields = work->fields;
    SheetPoint size = sheet_cell_size(work, file);
    int columns = sheet_columns(work, file);
    int row = cell.row + (cell.wraps ? cell.column / columns : 0);
    int column = cell.wraps ? cell.column % columns : cell.column;
    int64_t x = fields->margin + (int64_t)column * (size.x + fields->spacing);
    int64_t y = fields->margin + (int64_t)row * (size.y + fields->spacing);
    if (x + size.x > file->width || y + size.y > file->height) {
        return reader_fail(work->reader,
                           "the frame in row %d, column %d lies outside %s, which is %d x %d pixels", row,
                           column, file->path, file->width, file->height);
    }
    *cut = (SheetCut){file, {(int)x, (int)y}, size.x, size.y, {0, 0}};
    return true;
}

const SheetCut *sheet_cut(const SheetWork *work, Cell cell)
{
    if (work->atlas && cell.column >= work->atlas->frame_count) {
        reader_fail(work->reader, "there is no frame %d; the export has 0 to %d", cell.column,
                    work->atlas->frame_count - 1);
        return NULL;
    }
    sandbox_charge(work->reader->lua, (int64_t)WORK_PER_RESULT * work->sheet->layer_count);
    SheetCut *cuts = reader_alloc(work->reader, work->sheet->layer_count, sizeof *cuts);
    for (int i = 0; i < work->sheet->layer_count; i++) {
        const LayerSource *source = &work->sources[i];
        if (source->atlas) {
            cuts[i] = source->atlas->cuts[cell.column];
        } else if (source->file && !cut_from_grid(work, source->file, cell, &cuts[i])) {
            return NULL;
        }
        int side = int_max(abs(cuts[i].to.x) + cuts[i].width, abs(cuts[i].to.y) + cuts[i].height);
        if (side * work->sheet->scale > LARGEST_FRAME * SHEET_SCALE_UNIT) {
            reader_fail(work->reader, "a frame is at most %d pixels a side, once it is scaled",
                        LARGEST_FRAME);
            return NULL;
        }
    }
    return cuts;
}
