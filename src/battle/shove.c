#include "battle/shove.h"

#include "battle/bodies.h"

/** The floor that a shove carries one cell of a unit onto, or NO_FLOOR. */
static FloorId shoved_onto(const Grid *grid, const Unit *unit, FloorId from, Side side)
{
    Place place = place_of(grid, from);
    FloorId onto = NO_FLOOR;
    FloorId floor = grid_lowest(grid, place.x + side_dx(side), place.y + side_dy(side));
    for (; floor != NO_FLOOR && grid->floors[floor].z <= place.z; floor = grid_above(grid, floor)) {
        onto = floor;
    }
    bool open = onto != NO_FLOOR &&
                grid_opening(grid, from, side, onto, unit_is_aloft(unit)) >= unit->mobility->height;
    return open ? onto : NO_FLOOR;
}

/** The edge of the map is nothing to run into. */
static bool faces_a_floor(const Grid *grid, FloorId floor, Side side)
{
    return grid_facing(grid, floor, side) != NO_FLOOR || grid_wall(grid, floor, side) != WALL_NONE;
}

Shove shove_from(const Battle *battle, const Unit *unit, FloorId from, Side side)
{
    const Grid *grid = battle->grid;
    Footprint footprint = grid_footprint(grid, from, unit->type->size);
    for (int i = 0; i < footprint.count; i++) {
        FloorId onto = shoved_onto(grid, unit, footprint.floors[i], side);
        if (onto == NO_FLOOR || grid->floors[onto].solid) {
            return (Shove){NO_FLOOR, faces_a_floor(grid, footprint.floors[i], side), NULL, NO_FLOOR};
        }
        const Unit *other = battle_unit_on(battle, onto);
        if (bodies_fill(battle, onto) || (other && other != unit)) {
            return (Shove){NO_FLOOR, true, other, bodies_fill(battle, onto) ? onto : NO_FLOOR};
        }
    }
    FloorId onto = shoved_onto(grid, unit, from, side);
    Mover mover = battle_mover(battle, unit);
    return (Shove){path_footing(grid, &mover, onto) == FOOTING_FIRM ? onto : NO_FLOOR, false, NULL, NO_FLOOR};
}

static Event mishap(EventKind kind, const Unit *unit, Place place, int amount, int source)
{
    return (Event){.kind = kind,
                   .unit = unit->index,
                   .other = source,
                   .place = place,
                   .from = NOWHERE,
                   .to = NOWHERE,
                   .amount = amount,
                   .hp = unit->hp,
                   .max_hp = unit->max_hp,
                   .facing = unit->facing,
                   .team = unit->team};
}

Event fall_event(const Unit *unit, Place from, Place to, int source)
{
    Event event = mishap(EVENT_FALL, unit, to, from.z - to.z, source);
    event.from = from;
    event.airborne = unit->mobility->kind != MOBILITY_WALK;
    return event;
}

Event bump_event(const Unit *unit, Place place, int cells_left, bool pushed, int source)
{
    Event event = mishap(EVENT_BUMP, unit, place, cells_left, source);
    event.pushed = pushed;
    return event;
}
