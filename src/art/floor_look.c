#include "art/floor_look.h"

#include "art/paint.h"
#include "base/numbers.h"

enum {
    SLAB_STEPS = 4,     /**< The earth under height 0 at the map's edge. */
    TALLEST_FACE = 200, /**< In steps: taller than any view, and it fits a byte with a block on top. */
    LIGHTEST_ALTITUDE = 8,
    DEEPEST_SHOWN = SLAB_STEPS - 1,
    OPEN_VARIANTS = 12, /**< Open ground shows repeats most, and has the fewest looks to multiply. */
    EDGED_VARIANTS = 3,
    STEEPEST_STAIRS = 4,
};

static const Side FACE_SIDES[FACE_COUNT] = {SIDE_EAST, SIDE_SOUTH};

Material floor_material(const Grid *grid, FloorId floor)
{
    const Floor *own = &grid->floors[floor];
    Material material =
        terrain_material(own->terrain < grid->terrain_count ? grid->terrain_names[own->terrain] : "");
    if (own->depth > 0 && material.surface != SURFACE_LIQUID) {
        material =
            (Material){color_mixed(material.color, terrain_material("water").color, 50), SURFACE_LIQUID};
    }
    return material;
}

/** An upper floor over a solid one is the top of that mass, with nothing open below it. */
static bool is_deck(const Grid *grid, FloorId floor)
{
    return floor >= grid->area && !grid->floors[floor - grid->area].solid;
}

static FloorId ground_across(const Grid *grid, FloorId floor, Side side)
{
    return grid_lowest(grid, grid_x(grid, floor) + side_dx(side), grid_y(grid, floor) + side_dy(side));
}

/** The height down to which a face of a floor that is no deck can be seen. */
static int face_foot(const Grid *grid, FloorId floor, Face face, int turn)
{
    int z = grid->floors[floor].z;
    FloorId across = ground_across(grid, floor, side_turned(FACE_SIDES[face], -turn));
    int foot = across == NO_FLOOR ? int_min(z, 0) - SLAB_STEPS : grid->floors[across].z;
    if (floor >= grid->area) {
        foot = grid->floors[floor - grid->area].z;
    }
    return int_clamp(foot, z - TALLEST_FACE, z);
}

int art_floor_base(const Grid *grid, FloorId floor, int turn)
{
    if (is_deck(grid, floor)) {
        return grid->floors[floor].z - 1;
    }
    return int_min(face_foot(grid, floor, FACE_EAST, turn), face_foot(grid, floor, FACE_SOUTH, turn));
}

/** Stairs lead to the nearest higher floor beside them, and if they can, straight on from a lower one. */
static int climb_of(const Grid *grid, FloorId floor, Side *upstairs)
{
    if (floor_material(grid, floor).surface != SURFACE_STAIRS) {
        return 0;
    }
    int z = grid->floors[floor].z;
    int climb = 0;
    int best = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        FloorId ahead = grid_facing(grid, floor, side);
        FloorId behind = grid_facing(grid, floor, side_opposite(side));
        int rise = ahead == NO_FLOOR || grid_wall(grid, floor, side) ? 0 : grid->floors[ahead].z - z;
        int merit = 2 * STEEPEST_STAIRS - 2 * rise + 1 + (behind != NO_FLOOR && grid->floors[behind].z < z);
        if (rise > 0 && merit > best) {
            best = merit;
            climb = rise;
            *upstairs = side;
        }
    }
    return climb;
}

int art_stair_steps(const Grid *grid, FloorId floor)
{
    Side upstairs;
    return climb_of(grid, floor, &upstairs);
}

static Edge liquid_edge(const Grid *grid, FloorId floor, Side side)
{
    FloorId across = floor < grid->area ? ground_across(grid, floor, side) : grid_facing(grid, floor, side);
    if (across == NO_FLOOR || grid->floors[across].z < grid->floors[floor].z) {
        return EDGE_LEVEL;
    }
    if (grid->floors[across].z > grid->floors[floor].z ||
        floor_material(grid, across).surface != SURFACE_LIQUID) {
        return EDGE_RISE;
    }
    return grid->floors[floor].depth > 1 && grid->floors[across].depth <= 1 ? EDGE_FRINGE : EDGE_LEVEL;
}

static Edge dry_edge(const Grid *grid, FloorId floor, Side side, Surface surface, Side seen)
{
    const Floor *own = &grid->floors[floor];
    FloorId across = grid_facing(grid, floor, side);
    if (across != NO_FLOOR && is_deck(grid, across) && grid->floors[across].z > own->z) {
        across -= grid->area;
    }
    if (across == NO_FLOOR || grid->floors[across].z < own->z) {
        return EDGE_DROP;
    }
    if (grid->floors[across].z > own->z) {
        // In front, a rise hides the ground that it would shade.
        return seen == SIDE_NORTH || seen == SIDE_WEST ? EDGE_RISE : EDGE_LEVEL;
    }
    bool bare = surface == SURFACE_EARTH || surface == SURFACE_DRIFTS || surface == SURFACE_PAVING ||
                surface == SURFACE_ROCK;
    bool creeps = bare && grid->floors[across].terrain != own->terrain &&
                  floor_material(grid, across).surface == SURFACE_GRASS;
    return creeps ? EDGE_FRINGE : EDGE_LEVEL;
}

static Edge block_edge(const Grid *grid, FloorId floor, Side side)
{
    FloorId across = grid_facing(grid, floor, side);
    bool joined =
        across != NO_FLOOR && grid->floors[across].solid && grid->floors[across].z == grid->floors[floor].z;
    return joined ? EDGE_LEVEL : EDGE_DROP;
}

static void look_around(FloorLook *look, const Grid *grid, FloorId floor, int turn)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Side seen = side_turned(side, turn);
        if (look->lift) {
            look->edges[seen] = block_edge(grid, floor, side);
        } else if (look->material.surface == SURFACE_LIQUID) {
            look->edges[seen] = liquid_edge(grid, floor, side);
        } else {
            look->edges[seen] = dry_edge(grid, floor, side, look->material.surface, seen);
        }
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        Side side = FACE_SIDES[face];
        if (look->deck &&
            grid->wall_kinds->traits[grid_wall(grid, floor - grid->area, side_turned(side, -turn))].tall) {
            // The wall below carries it, and posts would show in its windows.
            look->drops[face] = look->edges[side] == EDGE_DROP;
        } else if (!look->deck || look->edges[side] == EDGE_DROP) {
            look->drops[face] = grid->floors[floor].z + look->lift - face_foot(grid, floor, face, turn);
        }
    }
}

FloorLook floor_look(const Grid *grid, FloorId floor, bool block, int frame, int turn)
{
    const Floor *own = &grid->floors[floor];
    FloorLook look = {
        .material = floor_material(grid, floor),
        .altitude = int_clamp(own->z, 0, LIGHTEST_ALTITUDE),
        .deck = is_deck(grid, floor),
        .covered = grid_above(grid, floor) != NO_FLOOR,
    };
    if (block && own->solid) {
        look.material = terrain_material(look.material.surface == SURFACE_PAVING ? "stone" : "rock");
        look.lift = int_min(ART_SOLID_STEPS, grid_ceiling(grid, floor) - own->z);
        look.deck = false;
    }
    if (look.material.surface == SURFACE_LIQUID) {
        look.depth = int_clamp(own->depth, 1, DEEPEST_SHOWN);
        look.frame = (unsigned)frame % ART_WATER_FRAMES;
    }
    look_around(&look, grid, floor, turn);
    Side upstairs = SIDE_NORTH;
    look.climb = look.lift ? 0 : climb_of(grid, floor, &upstairs);
    look.upstairs = look.climb ? side_turned(upstairs, turn) : SIDE_NORTH;
    bool open = !(look.edges[0] | look.edges[1] | look.edges[2] | look.edges[3]);
    look.variant = noise(grid_x(grid, floor), grid_y(grid, floor), 0, open ? OPEN_VARIANTS : EDGED_VARIANTS);
    return look;
}
