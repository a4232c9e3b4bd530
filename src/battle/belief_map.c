/** The grid of a stand-in battle. After the first, each drawing costs what has changed. */
#include "battle/belief_state.h"

#include "battle/pages.h"
#include "battle/platforms.h"
#include "grid/decks.h"

#include <string.h>

static int pages_along(int cells)
{
    return (cells + PAGE_SIDE - 1) / PAGE_SIDE;
}

static int page_count(const Grid *grid)
{
    return pages_along(grid->width) * pages_along(grid->height) * grid->storeys;
}

static void clear_solid(Floor *floor)
{
    floor->solid = false;
    floor->light = floor->shots = 0;
}

bool belief_open_map(Belief *belief)
{
    const Level *level = belief->level;
    const Grid *board = level->board->grid;
    int deck_cells = 0;
    for (int i = 0; i < level->platforms.count; i++) {
        deck_cells += platform_cell_count(&level->platforms.items[i]);
    }
    Floor *floors = ARENA_NEW(&belief->arena, Floor, grid_floor_count(board));
    belief->explored = ARENA_NEW(&belief->arena, uint32_t, (size_t)page_count(board) * PAGE_SIDE);
    belief->doors = ARENA_NEW(&belief->arena, DoorState, level->doors.count + 1);
    belief->platforms = ARENA_NEW(&belief->arena, PlatformState, level->platforms.count + 1);
    belief->covered = ARENA_NEW(&belief->arena, Floor, deck_cells + 1);
    for (int i = 0; floors && i < grid_floor_count(board); i++) {
        floors[i] = board->floors[i];
        clear_solid(&floors[i]);
        memset(floors[i].walls, WALL_NONE, sizeof floors[i].walls);
    }
    belief->grid = *board;
    belief->grid.names = (Arena){0};
    belief->grid.floors = floors;
    return floors && belief->explored && belief->doors && belief->platforms && belief->covered;
}

/** With its neighbours, whose walls are seen from it. */
static bool redraw(Belief *belief, int x, int y)
{
    const Grid *grid = &belief->grid;
    bool listed = !grid_contains(grid, x, y) || VEC_PUSH(&belief->redrawn, y * grid->width + x);
    for (Side side = 0; listed && side < SIDE_COUNT; side++) {
        listed = !grid_contains(grid, x + side_dx(side), y + side_dy(side)) ||
                 VEC_PUSH(&belief->redrawn, (y + side_dy(side)) * grid->width + x + side_dx(side));
    }
    return listed;
}

static bool redraw_altered(Belief *belief)
{
    bool listed = true;
    for (size_t i = 0; listed && i < belief->altered.count; i++) {
        int cell = belief->altered.items[i];
        listed = redraw(belief, grid_x(&belief->grid, cell), grid_y(&belief->grid, cell));
    }
    return listed;
}

/** An undo takes pages away, so every page that there could be is compared. */
static bool redraw_explored(Belief *belief)
{
    const Grid *grid = &belief->grid;
    int across = pages_along(grid->width);
    int down = pages_along(grid->height);
    bool listed = true;
    for (int i = 0; i < page_count(grid); i++) {
        int x = i % across * PAGE_SIDE;
        int y = i / across % down * PAGE_SIDE;
        const Page *page =
            page_find(fog_knowledge(&belief->battle, belief->team), page_key(x, y, i / across / down));
        for (int row = 0; row < PAGE_SIDE; row++) {
            uint32_t bits = page ? page->explored[row] : 0;
            for (uint32_t left = bits ^ belief->explored[i * PAGE_SIDE + row]; left; left &= left - 1) {
                listed = listed && redraw(belief, x + __builtin_ctz(left), y + row);
            }
            belief->explored[i * PAGE_SIDE + row] = bits;
        }
    }
    return listed;
}

static void place_fixtures(Belief *belief)
{
    const Level *level = belief->level;
    for (int i = 0; i < level->doors.count; i++) {
        belief->doors[i] = level->doors.items[i].state;
    }
    memset(belief->platforms, 0, level->platforms.count * sizeof *belief->platforms);
    for (size_t i = 0; i < belief->facts.count; i++) {
        const Fact *fact = &belief->facts.items[i];
        if (fact->kind == FACT_DOOR) {
            belief->doors[fact->id] = (DoorState)fact->values[0];
        } else if (fact->kind == FACT_PLATFORM) {
            belief->platforms[fact->id].stop = belief->platforms[fact->id].bound_for = fact->values[0];
        }
    }
}

static bool list_altered(Belief *belief)
{
    const Level *level = belief->level;
    const Grid *grid = &belief->grid;
    bool listed = true;
    belief->altered.count = 0;
    for (size_t i = 0; i < belief->facts.count && belief->facts.items[i].kind <= FACT_WALL; i++) {
        listed = listed && VEC_PUSH(&belief->altered, belief->facts.items[i].id % grid->area);
    }
    for (int i = 0; i < level->doors.count; i++) {
        for (int j = 0; listed && j < level->doors.items[i].edges.count; j++) {
            listed = VEC_PUSH(&belief->altered, level->doors.items[i].edges.items[j].floor % grid->area);
        }
    }
    for (int i = 0; i < level->platforms.count; i++) {
        for (int cell = 0; listed && cell < platform_cell_count(&level->platforms.items[i]); cell++) {
            Place at = platform_cell(&level->platforms.items[i], platform_place(&belief->battle, i), cell);
            listed = VEC_PUSH(&belief->altered, at.y * grid->width + at.x);
        }
    }
    return listed;
}

/** Only those that the team knows of are added, since searches break ties by the cheapest there is. */
static uint8_t terrain_named(Grid *grid, const char *name)
{
    int index = int_min(grid_find_terrain(grid, name, GRID_PLAIN_COST), GRID_MAX_TERRAINS - 1);
    if (index == grid->terrain_count) {
        grid->terrain_names[grid->terrain_count++] = name;
    }
    return (uint8_t)index;
}

static void shape_ground(Belief *belief)
{
    Grid *grid = &belief->grid;
    const Grid *board = belief->level->board->grid;
    grid->terrain_count = board->terrain_count;
    for (size_t i = 0; i < belief->redrawn.count; i++) {
        for (FloorId floor = belief->redrawn.items[i]; floor < grid_floor_count(grid); floor += grid->area) {
            grid->floors[floor] = board->floors[floor];
        }
    }
    for (size_t i = 0; i < belief->facts.count && belief->facts.items[i].kind <= FACT_WALL; i++) {
        const Fact *fact = &belief->facts.items[i];
        Floor *floor = &grid->floors[fact->id];
        fact_shape_floor(fact, floor);
        if (fact->kind == FACT_GROUND && strcmp(grid->terrain_names[floor->terrain], fact->text) != 0) {
            floor->terrain = terrain_named(grid, fact->text);
        }
    }
}

static void lay_platforms(Belief *belief)
{
    Grid *grid = &belief->grid;
    Floor *covered = belief->covered;
    for (int i = 0; i < belief->level->platforms.count; i++) {
        const Platform *platform = &belief->level->platforms.items[i];
        belief->platforms[i].covered = covered;
        for (int cell = 0; cell < platform_cell_count(platform); cell++, covered++) {
            Place at = platform_cell(platform, platform_place(&belief->battle, i), cell);
            // Remembered ground may leave it no storey.
            if (grid_floor_at(grid, at.x, at.y, at.z) != NO_FLOOR ||
                !grid->floors[(grid->storeys - 1) * grid->area + at.y * grid->width + at.x].present) {
                Floor *floor = &grid->floors[grid_lay_deck(grid, at.x, at.y, at.z)];
                *covered = *floor;
                floor->terrain = terrain_named(grid, platform->terrain);
                floor->depth = 0;
            }
        }
    }
}

static void shut_doors(Belief *belief)
{
    for (int i = 0; i < belief->level->doors.count; i++) {
        const Door *door = &belief->level->doors.items[i];
        if (!memory_has_door(&belief->battle, belief->team, i, SEEN_BEFORE)) {
            belief->doors[i] = DOOR_OPEN;
        }
        for (int j = 0; belief->doors[i] != DOOR_OPEN && j < door->edges.count; j++) {
            DoorEdge edge = door->edges.items[j];
            belief->grid.floors[grid_fixed_floor(&belief->grid, edge.floor)].doors |= 1U << edge.side;
        }
    }
}

static void clear_unseen(Belief *belief, FloorId id)
{
    Floor *floor = &belief->grid.floors[id];
    if (!floor->present || fog_at(&belief->battle, belief->team, id) != SEEN_NEVER) {
        return;
    }
    clear_solid(floor);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (floor->walls[side] && !memory_has_side(&belief->battle, belief->team, id, side, SEEN_BEFORE)) {
            floor->walls[side] = WALL_NONE;
        }
    }
}

bool belief_draw_map(Belief *belief)
{
    Grid *grid = &belief->grid;
    belief->redrawn.count = 0;
    place_fixtures(belief);
    if (!redraw_altered(belief) || !list_altered(belief) || !redraw_altered(belief) ||
        !redraw_explored(belief)) {
        return false;
    }
    shape_ground(belief);
    lay_platforms(belief);
    shut_doors(belief);
    for (size_t i = 0; i < belief->redrawn.count; i++) {
        for (FloorId floor = belief->redrawn.items[i]; floor < grid_floor_count(grid); floor += grid->area) {
            clear_unseen(belief, floor);
        }
    }
    if (belief->redrawn.count) {
        grid->revision = ++belief->battle.world->last_generation;
    }
    return true;
}
