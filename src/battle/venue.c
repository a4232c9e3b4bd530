#include "battle/venue.h"

#include "battle/fog.h"

enum { FIGURE_STEPS = 4 };

static Figure figure_of(const void *context, int index)
{
    const Battle *battle = context;
    const Unit *unit = battle->units.items[index];
    if (battle->fog && fog_conceals(battle, unit)) {
        return (Figure){0};
    }
    Place place = battle_place(battle, unit);
    int foot = place.z + mobility_resting_height(unit->mobility);
    int headroom = grid_ceiling(battle->grid, unit->floor) - foot;
    return (Figure){place.x, place.y, unit->type->size, foot,
                    int_clamp(headroom, 1, FIGURE_STEPS * unit->type->size)};
}

Venue battle_venue(const Battle *battle)
{
    const Knowledge *knowledge = fog_knowledge(battle, battle->world->observer);
    return (Venue){.grid = battle->grid,
                   .known = knowledge ? knowledge->known : NULL,
                   .occupancy = battle->occupancy,
                   .figure = figure_of,
                   .context = battle,
                   .bodies = battle->bodies.items,
                   .body_count = battle->bodies.count};
}

ArcQuery battle_arc_query(const Unit *shooter, FloorId from, FloorId to, int loft)
{
    return (ArcQuery){.from = from,
                      .to = to,
                      .lift = shooter ? mobility_resting_height(shooter->mobility) : 0,
                      .loft = loft,
                      .thrower = shooter ? shooter->index : NOBODY};
}
