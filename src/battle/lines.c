#include "battle/lines.h"

static Footprint cells_of(const Grid *grid, const Unit *unit, FloorId floor)
{
    Footprint footprint =
        unit && unit->type->size > 1 ? grid_footprint(grid, floor, unit->type->size) : (Footprint){0};
    return footprint.count ? footprint : (Footprint){1, {floor}};
}

Line battle_line(const Battle *battle, const Unit *unit, FloorId from, const Unit *target, FloorId to,
                 Medium medium)
{
    Space space = battle_space(battle);
    Footprint near = cells_of(space.grid, unit, from);
    Footprint far = cells_of(space.grid, target, to);
    Line best = {.share = -1};
    for (int i = 0; i < near.count * far.count && best.share < SHARE_WHOLE; i++) {
        Line line = {sight_eye(space.grid, near.floors[i / far.count], unit_eye_lift(unit)),
                     sight_eye(space.grid, far.floors[i % far.count], unit_eye_lift(target)), 0};
        line.share = sight_share(&space, line.from, line.to, medium);
        best = line.share > best.share ? line : best;
    }
    return best;
}

const Vista *battle_view(const Battle *battle, Eye from, int radius, int lift)
{
    World *world = battle->world;
    if (world->viewer_grid != battle->grid || world->viewer_generation != battle->own_grid_generation ||
        !world->viewer) {
        viewer_free(world->viewer);
        world->viewer = viewer_new(battle->grid);
        world->viewer_grid = battle->grid;
        world->viewer_generation = battle->own_grid_generation;
    }
    Space space = battle_space(battle);
    return world->viewer ? viewer_cast(world->viewer, &space, from, radius, lift) : NULL;
}

void battle_note_sight_change(Battle *battle)
{
    WORLD_SET(battle->world, battle->sight_revision, ++battle->world->last_generation);
}
