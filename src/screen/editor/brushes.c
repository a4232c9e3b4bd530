#include "screen/editor/brushes.h"

#include "screen/editor/swatches.h"

#include <math.h>
#include <string.h>

/** Past the edge, where an infinite map may grow. */
enum { BEYOND = 16 };

bool editor_uses_brush(const Editor *editor)
{
    const Swatch *swatch = editor_swatch(editor);
    return swatch && (editor->tool == TOOL_GROUND || editor->tool == TOOL_HEIGHT ||
                      (editor->tool == TOOL_PROP && swatch->recipe.gid));
}

TiledArea editor_span(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Swatch *swatch = editor_swatch(editor);
    TiledArea here = {editor->aim.site.x, editor->aim.site.y, 1, 1};
    if (gesture->kind == GESTURE_SPAN &&
        (!swatch || editor_uses_brush(editor) || thing_kind_is_region(swatch->recipe.kind))) {
        return tiled_area_union(here, (TiledArea){gesture->start.site.x, gesture->start.site.y, 1, 1});
    }
    int reach = editor_uses_brush(editor) && editor->brush < BRUSH_RECTANGLE ? (int)editor->brush : 0;
    return (TiledArea){here.x - reach, here.y - reach, 2 * reach + 1, 2 * reach + 1};
}

TiledArea editor_wall_span(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Pointing *aim = gesture->kind ? &gesture->start : &editor->aim;
    TiledCell from = {(int)floorf(aim->spot.x) + 1, (int)floorf(aim->spot.y) + 1};
    TiledCell to = {(int)floorf(editor->aim.spot.x) + 1, (int)floorf(editor->aim.spot.y) + 1};
    if (editor->tool != TOOL_WALL || !gesture->has_moved || !gesture->kind ||
        (from.x == to.x && from.y == to.y)) {
        aim = editor->tool == TOOL_WALL ? aim : &editor->aim;
        return (TiledArea){aim->site.x + (aim->side == SIDE_EAST), aim->site.y + (aim->side == SIDE_SOUTH),
                           !side_dx(aim->side), !side_dy(aim->side)};
    }
    if (!gesture->adds && editor->brush != BRUSH_RECTANGLE) {
        to = abs(to.x - from.x) >= abs(to.y - from.y) ? (TiledCell){to.x, from.y} : (TiledCell){from.x, to.y};
    }
    return (TiledArea){int_min(from.x, to.x), int_min(from.y, to.y), abs(to.x - from.x), abs(to.y - from.y)};
}

bool brush_build_walls(Editor *editor, Fault *fault)
{
    Document *document = &editor->workshop.document;
    WallKind kind = editor->gesture.inverts ? WALL_NONE : (WallKind)editor_swatch(editor)->number;
    int storey = editor->gesture.start.site.storey;
    TiledArea span = editor_wall_span(editor);
    bool built = true;
    // The walls of a room belong to the cells inside it.
    for (int x = span.x; built && x < span.x + span.width; x++) {
        built = wall_put(document, (Site){x, span.y, storey}, SIDE_NORTH, kind, fault) &&
                (!span.height ||
                 wall_put(document, (Site){x, span.y + span.height - 1, storey}, SIDE_SOUTH, kind, fault));
    }
    for (int y = span.y; built && y < span.y + span.height; y++) {
        built = wall_put(document, (Site){span.x, y, storey}, SIDE_WEST, kind, fault) &&
                (!span.width ||
                 wall_put(document, (Site){span.x + span.width - 1, y, storey}, SIDE_EAST, kind, fault));
    }
    return built;
}

bool brush_begin(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const Grid *grid = &editor->workshop.document.map.grid;
    gesture->done_width = grid->width + BEYOND;
    size_t count = (size_t)gesture->done_width * (size_t)(grid->height + BEYOND);
    if (!VEC_RESERVE(&gesture->done, count)) {
        return false;
    }
    gesture->done.count = count;
    memset(gesture->done.items, 0, count * sizeof *gesture->done.items);
    return true;
}

/** False for a cell that this gesture has had, or that is far off the map. */
static bool claim(Gesture *gesture, int x, int y)
{
    size_t index = (size_t)y * (size_t)gesture->done_width + (size_t)x;
    if (x < 0 || y < 0 || x >= gesture->done_width || index >= gesture->done.count ||
        gesture->done.items[index]) {
        return false;
    }
    return gesture->done.items[index] = true;
}

static TiledLayer *chosen_layer(const Editor *editor)
{
    const Document *document = &editor->workshop.document;
    bool is_there = editor->tool == TOOL_GROUND && (size_t)editor->layer < document->layers.count;
    return is_there && document->layers.items[editor->layer].read->kind == LAYER_TILES
               ? document->layers.items[editor->layer].read
               : NULL;
}

static void apply_to(Editor *editor, Site site)
{
    Document *document = &editor->workshop.document;
    const Gesture *gesture = &editor->gesture;
    const Swatch *swatch = editor_swatch(editor);
    uint32_t gid = gesture->inverts ? 0 : swatch->recipe.gid;
    if (editor->tool == TOOL_HEIGHT) {
        int step = (swatch->number == RAISE_DOWN) == gesture->inverts ? 1 : -1;
        ground_set_height(document, site,
                          swatch->number == RAISE_LEVEL ? (int)gesture->start.spot.z
                                                        : ground_at(document, site).z + step);
    } else if (chosen_layer(editor)) {
        document_set_cell(document, chosen_layer(editor),
                          tiled_stored_cell(document->map.document, site.x, site.y), gid);
    } else if (gid) {
        ground_paint(document, site, gid,
                     site.storey == editor->storey ? editor->new_heights[site.storey]
                                                   : (int)gesture->start.spot.z);
    } else {
        ground_remove(document, site);
    }
}

void brush_apply(Editor *editor, TiledArea area)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (claim(&editor->gesture, x, y)) {
                apply_to(editor, (Site){x, y, editor->gesture.start.site.storey});
            }
        }
    }
}

/** What the cells of one fill have in common. */
static int64_t likeness_of(const Editor *editor, Site site)
{
    const Document *document = &editor->workshop.document;
    TiledCell cell = tiled_stored_cell(document->map.document, site.x, site.y);
    Stack stack = ground_at(document, site);
    return chosen_layer(editor) ? tiled_gid_at(chosen_layer(editor), cell.x, cell.y)
                                : (int64_t)stack.z * UINT32_MAX + (stack.ground & GID_NUMBER);
}

bool brush_fill(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    const Grid *grid = &editor->workshop.document.map.grid;
    int64_t likeness = likeness_of(editor, gesture->start.site);
    VEC(Site) found = {0};
    bool has_memory = !claim(gesture, gesture->start.site.x, gesture->start.site.y) ||
                      VEC_PUSH(&found, gesture->start.site);
    for (size_t i = 0; has_memory && i < found.count; i++) {
        for (Side side = 0; has_memory && side < SIDE_COUNT; side++) {
            Site next = {found.items[i].x + side_dx(side), found.items[i].y + side_dy(side),
                         found.items[i].storey};
            if (grid_contains(grid, next.x, next.y) && claim(gesture, next.x, next.y) &&
                likeness_of(editor, next) == likeness) {
                has_memory = VEC_PUSH(&found, next);
            }
        }
    }
    for (size_t i = 0; has_memory && i < found.count; i++) {
        apply_to(editor, found.items[i]);
    }
    VEC_FREE(&found);
    return has_memory;
}
