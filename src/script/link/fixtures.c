/** Fits a level's doors and platforms to its map. */
#include "script/link/link.h"

#include "battle/doors.h"
#include "battle/platforms.h"
#include "battle/workings.h"
#include "script/maps/maps.h"

#include <stdlib.h>
#include <string.h>

/** The door, up to `last`, that already has a wall there. */
static const Door *door_on(const Level *level, const Door *last, DoorEdge edge)
{
    const Grid *grid = level->board->grid;
    FloorId facing = grid_facing(grid, edge.floor, edge.side);
    for (const Door *door = level->doors.items; door <= last; door++) {
        for (int i = 0; i < door->edges.count; i++) {
            DoorEdge other = door->edges.items[i];
            bool is_behind = other.floor == facing && other.side == side_opposite(edge.side) &&
                             grid_facing(grid, facing, other.side) == edge.floor;
            if (is_behind || (other.floor == edge.floor && other.side == edge.side)) {
                return door;
            }
        }
    }
    return NULL;
}

static bool link_door(Script *script, const Level *level, Door *door)
{
    const Grid *grid = level->board->grid;
    const Fixture *fixture = &door->fixture;
    Fault fault;
    FloorId floor = place_floor(grid, door->at, 0);
    if (floor == NO_FLOOR) {
        place_fault(grid, door->at, &fault);
        return link_fail(script, fixture->origin, "door \"%s\": %s", fixture->name, fault.text);
    }
    door->at = place_of(grid, floor);
    door->fixture.label = fixture->label ? fixture->label : door->type ? door->type->def.label : "Door";
    int count = door->type ? door->type->walls.count : 1;
    door->edges.items = script_alloc(script, count + 1, sizeof(DoorEdge));
    for (door->edges.count = 0; door->edges.count < count; door->edges.count++) {
        DoorWall wall =
            door->type ? door->type->walls.items[door->edges.count] : (DoorWall){.side = (Side)door->side};
        DoorEdge edge = door_edge_for(grid, door->at, wall);
        const Door *other = edge.floor == NO_FLOOR ? NULL : door_on(level, door, edge);
        if (edge.floor == NO_FLOOR || other) {
            fault_set(&fault, other ? "is already one of \"%s\"" : "has no floor on either side",
                      other ? other->fixture.name : "");
            return link_fail(script, fixture->origin, "door \"%s\": the %s wall of (%d, %d) %s",
                             fixture->name, SIDE_NAMES[wall.side], door->at.x + wall.offset.dx,
                             door->at.y + wall.offset.dy, fault.text);
        }
        door->edges.items[door->edges.count] = edge;
    }
    return true;
}

static bool link_platform(Script *script, const Grid *grid, Platform *platform)
{
    const Fixture *fixture = &platform->fixture;
    Place *stops = platform->stops.items;
    FloorId lowest = grid_lowest(grid, stops[0].x, stops[0].y);
    platform->fixture.label = fixture->label ? fixture->label : "Platform";
    for (int i = 0, z = lowest == NO_FLOOR ? 0 : grid->floors[lowest].z; i < platform->stops.count; i++) {
        z = stops[i].z = stops[i].z == UNSET ? z : stops[i].z;
        if (abs(z) > GRID_MAX_Z) {
            return link_fail(script, fixture->origin, "platform \"%s\": heights run from %d to %d",
                             fixture->name, -GRID_MAX_Z, GRID_MAX_Z);
        }
        if (i > 0 && memcmp(&stops[i], &stops[i - 1], sizeof *stops) == 0) {
            return link_fail(script, fixture->origin, "platform \"%s\": stops %d and %d are the same place",
                             fixture->name, i, i + 1);
        }
    }
    return true;
}

/** Gives the level a board of its own with storeys to spare for its platforms, since other levels may share
 * the map. */
static void make_room_for_decks(Script *script, Level *level)
{
    const Grid *shared = level->board->grid;
    int storeys = int_min(GRID_MAX_STOREYS, shared->storeys + level->platforms.count);
    if (storeys == shared->storeys) {
        return;
    }
    MapBox *box = map_borrow(script, level->board);
    Map *look = &box->map;
    look->grid.storeys = storeys;
    look->grid.floors = memcpy(script_alloc(script, grid_floor_count(&look->grid), sizeof(Floor)),
                               shared->floors, grid_floor_count(shared) * sizeof(Floor));
    // It needs no finder, as laying a platform gives each battle a grid of its own.
    box->board = (Board){.grid = &look->grid, .look = look};
    level->board = &box->board;
}

static bool check_names(Script *script, const Level *level, FixtureKind kind)
{
    bool sound = true;
    const Fixture *fixture = NULL;
    for (int i = 0; (fixture = level_fixture(level, kind, i)); i++) {
        sound &= level_find_fixture(level, kind, fixture->name, NULL) == i ||
                 link_fail(script, fixture->origin, "another %s is named \"%s\"",
                           kind == FIXTURE_DOOR ? "door" : "platform", fixture->name);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = level->triggers.items[i];
        const char *name = kind == FIXTURE_DOOR ? trigger->door : trigger->platform;
        Fault fault;
        sound &= !name || level_find_fixture(level, kind, name, &fault) != NO_FIXTURE ||
                 link_fail(script, trigger->def.origin, "%s", fault.text);
    }
    return sound;
}

bool link_fixtures(Script *script, Level *level)
{
    bool sound = check_names(script, level, FIXTURE_DOOR);
    sound &= check_names(script, level, FIXTURE_PLATFORM);
    for (int i = 0; i < level->doors.count; i++) {
        Door *door = &level->doors.items[i];
        sound &= (!door->type || (door->type->def.defined && !door->type->def.broken)) &&
                 link_door(script, level, door);
    }
    for (int i = 0; i < level->platforms.count; i++) {
        sound &= link_platform(script, level->board->grid, &level->platforms.items[i]);
    }
    make_room_for_decks(script, level);
    return sound;
}

bool link_try_fixtures(Script *script, Battle *battle)
{
    const Level *level = battle->level;
    Fault fault;
    bool sound = true;
    for (int i = 0; i < level->platforms.count; i++) {
        for (int stop = 0; stop < level->platforms.items[i].stops.count; stop++) {
            if (!platform_check_stop(battle, i, stop, &fault)) {
                script_report(script, &fault);
                sound = false;
            }
        }
    }
    if (sound && !fixtures_install(battle, &fault)) {
        script_report(script, &fault);
        sound = false;
    }
    return sound;
}
