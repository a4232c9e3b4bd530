#include "screen/plan/threats.h"

#include "battle/ammo.h"
#include "battle/cast.h"
#include "battle/fog.h"

enum { THREATENED = 1, AIMED_AT = 2 };

typedef struct Search {
    const Battle *battle;
    const Unit *unit;
    uint8_t *flags; /**< By floor. */
    FloorList *found;
    FloorList stops, area;
    FloorList aimed; /**< Those that are AIMED_AT, by the ability in hand. */
    Cast cast;
    Forecast forecast;
} Search;

bool forecast_only_heals(const Forecast *forecast, const Unit *unit)
{
    for (size_t i = 0; i < forecast->count; i++) {
        if (forecast->items[i].unit == unit->index) {
            return forecast->items[i].healing.most && !forecast->items[i].damage.most;
        }
    }
    return false;
}

/** One that can be used on anybody may be a cure, which only its effect tells. */
static bool only_heals(Search *search, const Unit *enemy, const Ability *ability)
{
    Aim aim = aim_at_unit(enemy, ability, enemy->floor, search->unit);
    search->forecast.count = 0;
    return ability->target == TARGET_ANY && !ability->throws &&
           cast_describe(search->battle, &aim, &search->cast) &&
           cast_forecast(search->battle, &search->cast, &search->forecast) &&
           forecast_only_heals(&search->forecast, search->unit);
}

static bool could_harm(Search *search, const Unit *enemy, const Ability *ability)
{
    Target affected = ability->area.size ? ability->area.affects : ability->target;
    return affected != TARGET_ALLY && affected != TARGET_SELF && affected != TARGET_EMPTY &&
           ability->target != TARGET_ALLY && ammo_suffices(enemy, ability) &&
           !unit_cooldown(enemy, ability) && !only_heals(search, enemy, ability);
}

static bool add_flag(Search *search, FloorId floor, uint8_t flag, FloorList *list)
{
    bool is_new = !(search->flags[floor] & flag) && !search->battle->grid->floors[floor].solid;
    search->flags[floor] |= flag;
    return !is_new || VEC_PUSH(list, floor);
}

static bool add_area(Search *search, const Aim *aim)
{
    search->area.count = 0;
    bool sound = floors_in_area(search->battle, aim, &search->area);
    for (size_t i = 0; sound && i < search->area.count; i++) {
        sound = add_flag(search, search->area.items[i], THREATENED, search->found);
    }
    return sound;
}

/** Lines are dear, so none is drawn to a floor that could add nothing. */
static bool strike_from(Search *search, const Unit *enemy, const Ability *ability, FloorId from)
{
    const Grid *grid = search->battle->grid;
    int most = ability->target == TARGET_SELF ? 0 : ability->range.most;
    bool spreads_evenly = ability->area.size && ability->area.shape < SHAPE_LINE;
    uint8_t settled = ability->area.size ? AIMED_AT : THREATENED;
    Place at = place_of(grid, from);
    FloorScan scan = floor_scan(grid, at, most, most + enemy->type->size - 1);
    while (floor_scan_next(&scan)) {
        Aim aim = {enemy, ability, from, scan.floor, NULL, REACTION_NONE};
        if (search->flags[scan.floor] & settled || (!ability->area.size && scan.floor == from) ||
            steps_between(at, enemy->type->size, scan.place, 1, enemy->mobility->diagonals) >
                ability->range.most ||
            check_range(search->battle, &aim)) {
            continue;
        }
        if (!add_area(search, &aim) ||
            (spreads_evenly && !add_flag(search, scan.floor, AIMED_AT, &search->aimed))) {
            return false;
        }
    }
    return true;
}

/** They are copied, because an effect may search too. */
static bool list_stops(Search *search, const Unit *enemy)
{
    Reach reach = {0};
    search->stops.count = 0;
    bool sound =
        VEC_PUSH(&search->stops, enemy->floor) &&
        (unit_is_rooted(enemy) || battle_reach(search->battle, enemy, &reach) != SEARCH_OUT_OF_MEMORY);
    for (int i = 1; sound && i < reach.count; i++) {
        sound = VEC_PUSH(&search->stops, reach.stops[i].floor);
    }
    return sound;
}

static bool add_enemy(Search *search, const Unit *enemy)
{
    AbilitySet abilities;
    unit_abilities(enemy, &abilities);
    bool sound = list_stops(search, enemy);
    for (int i = 0; sound && i < abilities.count; i++) {
        size_t stops = could_harm(search, enemy, abilities.items[i]) ? search->stops.count : 0;
        for (size_t stop = 0; sound && stop < stops; stop++) {
            sound = strike_from(search, enemy, abilities.items[i], search->stops.items[stop]);
        }
        while (search->aimed.count) {
            search->flags[search->aimed.items[--search->aimed.count]] &= ~AIMED_AT;
        }
    }
    return sound;
}

bool threats_find(const Battle *battle, const Unit *unit, const Unit *enemy, FloorList *floors)
{
    Search search = {
        .battle = battle, .unit = unit, .flags = calloc(grid_floor_count(battle->grid), 1), .found = floors};
    const Team *before = fog_look_as(battle, unit->team);
    bool sound = search.flags != NULL;
    for (int i = 0; sound && i < battle->units.count; i++) {
        const Unit *other = battle->units.items[i];
        if ((!enemy || other == enemy) && other->presence == UNIT_ALIVE &&
            unit_fits(unit, TARGET_ENEMY, other) && fog_shows(battle, unit->team, other) &&
            !unit_is_held(other)) {
            sound = add_enemy(&search, other);
        }
    }
    fog_look_as(battle, before);
    free(search.flags);
    VEC_FREE(&search.stops);
    VEC_FREE(&search.area);
    VEC_FREE(&search.aimed);
    VEC_FREE(&search.forecast);
    cast_free(&search.cast);
    return sound;
}
