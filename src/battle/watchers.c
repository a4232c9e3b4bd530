#include "battle/watchers.h"

#include "battle/glance.h"
#include "battle/targeting.h"

enum { SQUARE_SIDE = 16 };

static int *first_in(const Watchers *watchers, const Battle *battle, int column, int row)
{
    return &watchers->links[battle->units.count + row * (battle->grid->width / SQUARE_SIDE + 1) + column];
}

static bool gather(Watchers *watchers, const Lookout *lookout)
{
    const Battle *battle = lookout->battle;
    size_t squares =
        (size_t)(battle->grid->width / SQUARE_SIDE + 1) * (battle->grid->height / SQUARE_SIDE + 1);
    watchers->links = calloc(battle->units.count + squares, sizeof *watchers->links);
    battle->world->journal.exhausted |= !watchers->links;
    for (int i = 0; watchers->links && i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if (lookout_has(lookout, unit)) {
            Place at = battle_place(battle, unit);
            int *first = first_in(watchers, battle, at.x / SQUARE_SIDE, at.y / SQUARE_SIDE);
            watchers->links[i] = *first;
            *first = i + 1;
            watchers->furthest_sight =
                int_max(watchers->furthest_sight, battle_stat(battle, unit, STAT_SIGHT));
        }
    }
    return watchers->links != NULL;
}

static int sight_range(int sight)
{
    return int_clamp(sight, NEXT_TO, GRID_MAX_SIDE) + MAX_UNIT_SIZE;
}

static bool sees_from_afar(const Lookout *lookout, const Unit *watcher, const Unit *unit)
{
    const Battle *battle = lookout->battle;
    int sight = battle_stat(battle, watcher, STAT_SIGHT);
    return sight >= 0 && battle_distance(battle, watcher, unit) <= 2 * sight + NEXT_TO &&
           glance_makes_out(lookout, sight,
                            battle_line(battle, watcher, watcher->floor, unit, unit->floor, MEDIUM_LIGHT));
}

static bool see_aloft(const Watchers *watchers, const Lookout *lookout, const Unit *unit)
{
    const Battle *battle = lookout->battle;
    Place at = battle_place(battle, unit);
    int range = sight_range(watchers->furthest_sight);
    int east = int_min(battle->grid->width - 1, at.x + range) / SQUARE_SIDE;
    int south = int_min(battle->grid->height - 1, at.y + range) / SQUARE_SIDE;
    for (int row = int_max(0, at.y - range) / SQUARE_SIDE; row <= south; row++) {
        for (int column = int_max(0, at.x - range) / SQUARE_SIDE; column <= east; column++) {
            for (int link = *first_in(watchers, battle, column, row); link;
                 link = watchers->links[link - 1]) {
                if (sees_from_afar(lookout, battle->units.items[link - 1], unit)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool watchers_see(Watchers *watchers, const Lookout *lookout, const Unit *unit)
{
    Footprint under = grid_footprint(lookout->battle->grid, unit->floor, unit->type->size);
    for (int i = 0; i < under.count; i++) {
        if (fog_at(lookout->battle, lookout->team, under.floors[i]) == SEEN_NOW) {
            return true;
        }
    }
    return unit_is_aloft(unit) && (watchers->links || gather(watchers, lookout)) &&
           see_aloft(watchers, lookout, unit);
}

void watchers_free(Watchers *watchers)
{
    free(watchers->links);
}
