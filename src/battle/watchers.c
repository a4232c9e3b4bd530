#include "battle/watchers.h"

#include "battle/glance.h"
#include "battle/targeting.h"

static Cells cells_watched(const void *context, int index)
{
    const Lookout *lookout = context;
    const Battle *battle = lookout->battle;
    const Unit *unit = battle->world->nearby.items[index];
    return lookout_has(lookout, unit) ? cells_around(battle_place(battle, unit),
                                                     lookout_range(battle_stat(battle, unit, STAT_SIGHT)))
                                      : (Cells){0};
}

static const DistrictLink *watchers_of(Watchers *watchers, const Lookout *lookout, Place place)
{
    const Battle *battle = lookout->battle;
    World *world = battle->world;
    world->journal.exhausted |=
        !watchers->districts.firsts && !districts_sort(&watchers->districts, &watchers->arena, battle->grid,
                                                       (int)world->nearby.count, cells_watched, lookout);
    return districts_at(&watchers->districts, place);
}

static bool sees_from_afar(const Lookout *lookout, const Unit *watcher, const Unit *unit)
{
    const Battle *battle = lookout->battle;
    int sight = battle_stat(battle, watcher, STAT_SIGHT);
    return sight >= 0 && battle_distance(battle, watcher, unit) <= 2 * sight + NEXT_TO &&
           glance_makes_out(lookout, sight,
                            battle_line(battle, watcher, watcher->floor, unit, unit->floor, MEDIUM_LIGHT));
}

bool watchers_see(Watchers *watchers, const Lookout *lookout, const Unit *unit)
{
    Footprint under = grid_footprint(lookout->battle->grid, unit->floor, unit->type->size);
    for (int i = 0; i < under.count; i++) {
        if (fog_at(lookout->battle, lookout->team, under.floors[i]) == SEEN_NOW) {
            return true;
        }
    }
    const Battle *battle = lookout->battle;
    const DistrictLink *link =
        unit_is_aloft(unit) ? watchers_of(watchers, lookout, battle_place(battle, unit)) : NULL;
    while (link && !sees_from_afar(lookout, battle->world->nearby.items[link->thing], unit)) {
        link = link->next;
    }
    return link != NULL;
}

bool watchers_stand_by(Watchers *watchers, const Lookout *lookout, Place place)
{
    const Battle *battle = lookout->battle;
    for (const DistrictLink *link = watchers_of(watchers, lookout, place); link; link = link->next) {
        const Unit *unit = battle->world->nearby.items[link->thing];
        if (steps_between(battle_place(battle, unit), unit->type->size, place, 1, false) <= 1) {
            return true;
        }
    }
    return false;
}

void watchers_free(Watchers *watchers)
{
    arena_free(&watchers->arena);
}
