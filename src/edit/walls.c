/** Finds the tiles that make the walls of a cell. */
#include "edit/ground.h"

#include "base/numbers.h"
#include "content/tiled/marks.h"
#include "content/tiled/meaning.h"

#include <string.h>

typedef struct Sides {
    uint8_t kinds[SIDE_COUNT];
} Sides;

static bool is_only_wall(const TiledTile *tile)
{
    return !tile->marks.terrain && !tile->marks.model && !tile->marks.solid &&
           !marks_state(&tile->marks, MARK_HEIGHT) && !marks_state(&tile->marks, MARK_DEPTH);
}

/** How many of the wanted walls a tile has; 0 if it has any other. */
static int count_fitting(const TiledMap *map, const TiledTile *tile, uint32_t flips, Sides wanted)
{
    int count = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (tile->walls[side] && tile->walls[side] != wanted.kinds[tiled_flipped_side(map, side, flips)]) {
            return 0;
        }
        count += tile->walls[side] != WALL_NONE;
    }
    return is_only_wall(tile) ? count : 0;
}

/** The one with the most of them, unflipped if it can be, and nearest to `like`. 0 if there is none. */
static uint32_t best_tile(const TiledMap *map, Sides wanted, uint32_t like)
{
    uint32_t best = 0;
    int64_t best_score = 0;
    for (int set = 0; set < map->numbering.count; set++) {
        const TiledNumbered *numbered = &map->numbering.items[set];
        for (int i = 0; i < 2 * numbered->tileset->tile_count; i++) {
            const TiledTile *tile = &numbered->tileset->tiles[i / 2];
            uint32_t flips = i % 2 ? GID_HORIZONTAL : 0;
            int64_t number = (int64_t)numbered->first_gid + tile->id;
            int64_t count = count_fitting(map, tile, flips, wanted);
            int64_t score = (2 * count + !flips) * GID_NUMBER - llabs(number - (like & GID_NUMBER));
            if (count && score > best_score) {
                best = (uint32_t)number | flips;
                best_score = score;
            }
        }
    }
    return best;
}

static Sides sides_of(const TiledMap *map, uint32_t gid)
{
    TiledStamp stamp = tiled_stamp(&map->numbering, gid);
    const TiledTile *tile = tiled_stamped_tile(stamp);
    Sides sides = {{0}};
    for (Side side = 0; is_only_wall(tile) && side < SIDE_COUNT; side++) {
        sides.kinds[tiled_flipped_side(map, side, stamp.flips)] = tile->walls[side];
    }
    return sides;
}

static bool has_any(Sides sides)
{
    return memcmp(&sides, &(Sides){{0}}, sizeof sides) != 0;
}

/** Changes one side among a stack's scenery. False where no tiles make the result. */
static bool plan_side(const TiledMap *map, Stack *stack, Side side, WallKind kind)
{
    Stack next = {.ground = stack->ground, .z = stack->z};
    Sides wanted = {{0}};
    uint32_t like = 0;
    for (int i = 0; i < stack->scenery_count; i++) {
        Sides own = sides_of(map, stack->scenery[i]);
        for (Side other = 0; other < SIDE_COUNT; other++) {
            wanted.kinds[other] =
                (uint8_t)wall_stronger(map->wall_kinds, wanted.kinds[other], own.kinds[other]);
        }
        if (has_any(own)) {
            like = stack->scenery[i];
        } else {
            next.scenery[next.scenery_count++] = stack->scenery[i];
        }
    }
    if (wanted.kinds[side] == kind) {
        return true;
    }
    for (wanted.kinds[side] = (uint8_t)kind; has_any(wanted);) {
        uint32_t gid = best_tile(map, wanted, like);
        if (!gid || next.scenery_count == MOST_SCENERY) {
            return false;
        }
        next.scenery[next.scenery_count++] = gid;
        for (Side other = 0; other < SIDE_COUNT; other++) {
            wanted.kinds[other] = sides_of(map, gid).kinds[other] ? WALL_NONE : wanted.kinds[other];
        }
    }
    *stack = next;
    return true;
}

static void put_scenery(Document *document, Site site, const Stack *stack)
{
    Stack old = ground_at(document, site);
    if (memcmp(&old, stack, sizeof old) != 0) {
        ground_strip(document, site);
        for (int i = 0; i < stack->scenery_count; i++) {
            ground_add_scenery(document, site, stack->scenery[i]);
        }
    }
}

static bool put_on(Document *document, Site owner, Side side, WallKind kind)
{
    const TiledMap *map = document->map.document;
    Site across = {owner.x + side_dx(side), owner.y + side_dy(side), owner.storey};
    Stack own = ground_at(document, owner);
    Stack other = ground_at(document, across);
    if (!own.ground || !plan_side(map, &own, side, kind) ||
        !plan_side(map, &other, side_opposite(side), WALL_NONE)) {
        return false;
    }
    put_scenery(document, owner, &own);
    put_scenery(document, across, &other);
    return true;
}

bool wall_put(Document *document, Site site, Side side, WallKind kind, Fault *fault)
{
    Site across = {site.x + side_dx(side), site.y + side_dy(side), site.storey};
    Stack own = ground_at(document, site);
    Stack other = ground_at(document, across);
    // A wall on a cliff stands at the top.
    bool across_first = other.ground && (!own.ground || other.z > own.z);
    return (!own.ground && !other.ground) ||
           (across_first && put_on(document, across, side_opposite(side), kind)) ||
           put_on(document, site, side, kind) || put_on(document, across, side_opposite(side), kind) ||
           fault_set(fault, "the map's tilesets have no tile for those walls at (%d, %d)", site.x, site.y);
}

bool wall_is_available(const Document *document, WallKind kind)
{
    uint8_t own = (uint8_t)kind;
    return best_tile(document->map.document, (Sides){{own, own, own, own}}, 0) != 0;
}
