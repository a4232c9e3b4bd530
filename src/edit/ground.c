#include "edit/ground.h"

#include "base/numbers.h"
#include "content/tiled/marks.h"
#include "content/tiled/meaning.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/** What a layer is kept for, by the start of its name. */
typedef enum Purpose { FOR_GROUND, FOR_WALLS, FOR_PROPS } Purpose;

static const char *const PURPOSE_NAMES[] = {"Height", "Walls", "Props"};

enum { PLACING_MARKS = 1 << MARK_HEIGHT | 1 << MARK_FLOOR };

static Purpose purpose_of(const TiledLayer *layer)
{
    for (Purpose purpose = FOR_WALLS; purpose <= FOR_PROPS; purpose++) {
        if (strncasecmp(layer->name, PURPOSE_NAMES[purpose], strlen(PURPOSE_NAMES[purpose])) == 0) {
            return purpose;
        }
    }
    return FOR_GROUND;
}

static TiledCell stored_of(const Document *document, Site site)
{
    return tiled_stored_cell(document->map.document, site.x, site.y);
}

static CellFloor floor_of(const Document *document, Site site)
{
    return tiled_cell_meaning(document->map.document, stored_of(document, site)).storeys[site.storey];
}

/** Goes over the tiles of a site, from the back. */
typedef struct TileScan {
    const TiledMap *map;
    TiledCell cell;
    int storey;
    const TiledLayer *floor_layer;
    size_t next;
    int seen;
    TiledLayer *layer;
    uint32_t gid;
    PlacedTile tile;
    bool is_ground;  /**< The floor's own tile, or one of the cliff under it. */
    bool is_scenery; /**< It goes up and down with the ground. A tile that its layer gives a meaning is
                        neither. */
} TileScan;

static TileScan scan_of(const Document *document, Site site)
{
    return (TileScan){.map = document->map.document,
                      .cell = stored_of(document, site),
                      .storey = site.storey,
                      .floor_layer = floor_of(document, site).layer};
}

static bool scan_next(TileScan *scan)
{
    while (scan->next < scan->map->layers.count) {
        TiledLayer *layer = scan->layer = scan->map->layers.items[scan->next++];
        if (tiled_placed_tile(scan->map, layer, scan->cell, &scan->tile) &&
            scan->tile.marks.storey == scan->storey) {
            TileRole role = scan->tile.role;
            bool is_first = role != ROLE_PROP && scan->seen++ == 0;
            scan->gid = tiled_gid_at(layer, scan->cell.x, scan->cell.y);
            scan->is_ground =
                layer == scan->floor_layer || (purpose_of(layer) == FOR_GROUND &&
                                               (role == ROLE_GROUND || (is_first && !scan->tile.has_walls)));
            scan->is_scenery = !scan->is_ground && !(layer->marks.stated & ~PLACING_MARKS);
            return true;
        }
    }
    return false;
}

Stack ground_at(const Document *document, Site site)
{
    Stack stack = {0};
    for (TileScan scan = scan_of(document, site); scan_next(&scan);) {
        if (scan.layer == scan.floor_layer) {
            stack.ground = scan.gid;
            stack.z = scan.tile.marks.height;
        } else if (scan.is_scenery && stack.scenery_count < MOST_SCENERY) {
            stack.scenery[stack.scenery_count++] = scan.gid;
        }
    }
    return stack;
}

static bool marks_match(const TiledMarks *a, const TiledMarks *b)
{
    return a->height == b->height && a->storey == b->storey && a->depth == b->depth && a->cost == b->cost &&
           a->solid == b->solid && !a->model &&
           strcmp(a->terrain ? a->terrain : "", b->terrain ? b->terrain : "") == 0;
}

/** Ground comes before what stands on it, and before higher ground. */
static const TiledLayer *layer_after(const TiledMap *map, Purpose purpose, const TiledMarks *marks)
{
    const TiledLayer *next = NULL;
    for (size_t i = map->layers.count; i-- > 0;) {
        const TiledLayer *layer = map->layers.items[i];
        int above = layer->marks.storey != marks->storey ? layer->marks.storey - marks->storey
                                                         : layer->marks.height - marks->height;
        if (layer->kind != LAYER_TILES) {
            continue;
        }
        if (above < 0 || (above == 0 && (purpose != FOR_GROUND || purpose_of(layer) == FOR_GROUND))) {
            break;
        }
        next = layer;
    }
    return next;
}

static TiledLayer *add_layer(Document *document, Purpose purpose, TiledMarks marks)
{
    char name[64];
    int length = purpose == FOR_GROUND && !marks.height
                     ? snprintf(name, sizeof name, "Ground")
                     : snprintf(name, sizeof name, marks.height ? "%s %d" : "%s", PURPOSE_NAMES[purpose],
                                marks.height);
    if (marks.storey) {
        snprintf(name + length, sizeof name - (size_t)length, ", floor %d", marks.storey);
    }
    marks.stated &= ~PLACING_MARKS;
    marks.stated |= (marks.height != 0) << MARK_HEIGHT | (marks.storey != 0) << MARK_FLOOR;
    return document_add_layer(document, name, marks, layer_after(document->map.document, purpose, &marks));
}

/** For scenery, one that is free on the cell. NULL when memory has run out. */
static TiledLayer *layer_for(Document *document, Purpose purpose, TiledMarks marks, TiledCell cell)
{
    const TiledMap *map = document->map.document;
    for (size_t i = 0; i < map->layers.count; i++) {
        TiledLayer *layer = map->layers.items[i];
        if (layer->kind == LAYER_TILES && (layer->visible || !document->map.picture) &&
            purpose_of(layer) == purpose && marks_match(&layer->marks, &marks) &&
            (purpose == FOR_GROUND || !tiled_gid_at(layer, cell.x, cell.y))) {
            return layer;
        }
    }
    return add_layer(document, purpose, marks);
}

static const TiledTile *tile_of(const Document *document, uint32_t gid)
{
    static const TiledTile NONE = {0};
    TiledStamp stamp = tiled_stamp(&document->map.document->numbering, gid);
    return stamp.tileset ? tiled_stamped_tile(stamp) : &NONE;
}

static bool has_walls(const TiledTile *tile)
{
    return tile->walls[SIDE_NORTH] || tile->walls[SIDE_EAST] || tile->walls[SIDE_SOUTH] ||
           tile->walls[SIDE_WEST];
}

void ground_add_scenery(Document *document, Site site, uint32_t gid)
{
    CellFloor floor = floor_of(document, site);
    TiledCell cell = stored_of(document, site);
    if (floor.layer) {
        Purpose purpose = has_walls(tile_of(document, gid)) ? FOR_WALLS : FOR_PROPS;
        TiledMarks marks = {.height = floor.z, .storey = site.storey};
        document_set_cell(document, layer_for(document, purpose, marks, cell), cell, gid);
    }
}

void ground_strip(Document *document, Site site)
{
    int count = 0;
    for (TileScan scan = scan_of(document, site); count < MOST_SCENERY && scan_next(&scan);) {
        if (scan.is_scenery) {
            document_set_cell(document, scan.layer, scan.cell, 0);
            count++;
        }
    }
}

void ground_remove(Document *document, Site site)
{
    for (TileScan scan = scan_of(document, site); scan_next(&scan);) {
        document_set_cell(document, scan.layer, scan.cell, 0);
    }
}

/** So that in Tiled a hill stands on something. */
static void fill_under(Document *document, TiledCell cell, uint32_t gid, int top)
{
    const TiledMap *map = document->map.document;
    for (size_t i = 0; i < map->layers.count; i++) {
        TiledLayer *layer = map->layers.items[i];
        int height = layer->marks.height;
        if (layer->kind == LAYER_TILES && purpose_of(layer) == FOR_GROUND && height > 0 && height < top &&
            marks_match(&layer->marks, &(TiledMarks){.height = height}) &&
            !tiled_gid_at(layer, cell.x, cell.y)) {
            document_set_cell(document, layer, cell, gid);
        }
    }
}

/** `like` has what the tile's layer is to say besides its place. */
static void lay(Document *document, Site site, uint32_t gid, int z, TiledMarks like)
{
    Stack old = ground_at(document, site);
    TiledCell cell = stored_of(document, site);
    if ((old.ground == gid && old.z == z) || !document_can_hold(document, cell)) {
        return;
    }
    like.height = z - tile_of(document, gid)->marks.height;
    like.storey = site.storey;
    bool moves = !old.ground || old.z != z;
    if (moves && old.ground) {
        ground_strip(document, site);
    }
    TiledLayer *own = NULL;
    for (TileScan scan = scan_of(document, site); scan_next(&scan);) {
        own = scan.layer == scan.floor_layer && !moves && marks_match(&scan.layer->marks, &like) ? scan.layer
                                                                                                 : own;
        if (scan.is_ground && (scan.tile.marks.height >= z || site.storey > 0)) {
            document_set_cell(document, scan.layer, cell, 0);
        } else if (scan.is_ground && scan.gid == old.ground && !tile_of(document, gid)->marks.height) {
            document_set_cell(document, scan.layer, cell, gid);
        }
    }
    document_set_cell(document, own ? own : layer_for(document, FOR_GROUND, like, cell), cell, gid);
    if (moves && site.storey == 0 && like.height == z) {
        fill_under(document, cell, gid, z);
    }
    for (int i = 0; moves && old.ground && i < old.scenery_count; i++) {
        ground_add_scenery(document, site, old.scenery[i]);
    }
}

void ground_lay(Document *document, Site site, uint32_t gid, int z)
{
    lay(document, site, gid, z, (TiledMarks){0});
}

void ground_set_height(Document *document, Site site, int z)
{
    const TiledLayer *layer = floor_of(document, site).layer;
    if (layer) {
        lay(document, site, ground_at(document, site).ground, int_clamp(z, -GRID_MAX_Z, GRID_MAX_Z),
            layer->marks);
    }
}

void ground_paint(Document *document, Site site, uint32_t gid, int z)
{
    const TiledTile *tile = tile_of(document, gid);
    Stack old = ground_at(document, site);
    if (!tile->marks.model && (tile->marks.terrain || !has_walls(tile))) {
        ground_lay(document, site, gid,
                   old.ground ? old.z - tile_of(document, old.ground)->marks.height + tile->marks.height
                              : z + tile->marks.height);
        return;
    }
    for (TileScan scan = scan_of(document, site); scan_next(&scan);) {
        if (scan.gid == gid || (tile->marks.model && scan.tile.role == ROLE_PROP)) {
            document_set_cell(document, scan.layer, scan.cell, 0);
        }
    }
    ground_add_scenery(document, site, gid);
}

void ground_put_stack(Document *document, Site site, const Stack *stack)
{
    ground_remove(document, site);
    if (stack->ground) {
        ground_lay(document, site, stack->ground, stack->z);
    }
    for (int i = 0; i < stack->scenery_count; i++) {
        ground_add_scenery(document, site, stack->scenery[i]);
    }
}

int ground_storey_near(const Document *document, int x, int y, double height, int *z)
{
    CellMeaning meaning = tiled_cell_meaning(document->map.document, stored_of(document, (Site){x, y, 0}));
    int nearest = -1;
    for (int storey = 0; storey < GRID_MAX_STOREYS; storey++) {
        const CellFloor *floor = &meaning.storeys[storey];
        if (floor->layer && (nearest < 0 || fabs(floor->z - height) < fabs(*z - height))) {
            nearest = storey;
            *z = floor->z;
        }
    }
    return nearest;
}
