#include "battle/targeting.h"

#include "base/numbers.h"
#include "battle/fog.h"
#include "battle/lines.h"

#include <stdlib.h>

Aim aim_at_floor(const Battle *battle, const Unit *user, const Ability *ability, FloorId from, FloorId at)
{
    const Unit *target = battle_unit_on(battle, at);
    if (from != user->floor && (target == user || at == from)) {
        // In a plan the user is where it would be, not where it is.
        target = at == from ? user : NULL;
    }
    return (Aim){user, ability, from, at, target, REACTION_NONE};
}

Aim aim_at_unit(const Unit *user, const Ability *ability, FloorId from, const Unit *target)
{
    return (Aim){user, ability, from, target == user ? from : target->floor, target, REACTION_NONE};
}

Aim aim_of_order(const Battle *battle, const Command *order)
{
    const Unit *user = battle_unit(battle, order->unit);
    const Ability *ability = (const Ability *)order->def;
    const Unit *target = battle_unit(battle, order->other);
    if (target || !place_is_set(order->place)) {
        return aim_at_unit(user, ability, user->floor, target ? target : user);
    }
    return aim_at_floor(battle, user, ability, user->floor, place_floor(battle->grid, order->place, 0));
}

int battle_distance(const Battle *battle, const Unit *from, const Unit *to)
{
    int steps = steps_between(battle_place(battle, from), from->type->size, battle_place(battle, to),
                              to->type->size, from->mobility->diagonals);
    return from == to ? 0 : int_max(1, steps);
}

bool unit_fits(const Unit *unit, Target wanted, const Unit *other)
{
    switch (wanted) {
    case TARGET_ENEMY:
        return teams_at_war(unit->team, other->team);
    case TARGET_ALLY:
        return teams_are_friends(unit->team, other->team);
    case TARGET_SELF:
        return unit == other;
    default:
        return true;
    }
}

static bool is_open_across(const Grid *grid, FloorId from, FloorId to)
{
    Side side = place_side_towards(place_of(grid, from), place_of(grid, to), SIDE_NORTH);
    return grid_opening(grid, from, side, to, true) > 0;
}

/** Whether a blow passes between two touching floors: a tall wall or a floor between stops it. */
static bool floors_touch(const Grid *grid, FloorId a, FloorId b)
{
    Place from = place_of(grid, a);
    Place to = place_of(grid, b);
    int dx = abs(to.x - from.x);
    int dy = abs(to.y - from.y);
    if (dx + dy == 0 || dx > 1 || dy > 1) {
        return a == b;
    }
    if (dx + dy == 1) {
        return is_open_across(grid, a, b);
    }
    for (int way = 0; way < 2; way++) {
        FloorId corner = grid_floor_near(grid, way ? from.x : to.x, way ? to.y : from.y, from.z);
        if (corner != NO_FLOOR && !grid->floors[corner].solid && is_open_across(grid, a, corner) &&
            is_open_across(grid, corner, b)) {
            return true;
        }
    }
    return false;
}

bool footprints_touch(const Grid *grid, FloorId a, int a_size, FloorId b, int b_size)
{
    if (a_size == 1 && b_size == 1) {
        return floors_touch(grid, a, b);
    }
    Footprint first = grid_footprint(grid, a, a_size);
    Footprint second = grid_footprint(grid, b, b_size);
    for (int i = 0; i < first.count * second.count; i++) {
        if (floors_touch(grid, first.floors[i / second.count], second.floors[i % second.count])) {
            return true;
        }
    }
    return false;
}

static bool aims_at_a_cell(const Ability *ability)
{
    return ability->target == TARGET_CELL || ability->target == TARGET_EMPTY;
}

/** One end of an aim: a square of cells, by its north-west floor. */
typedef struct End {
    FloorId floor;
    Place place;
    int size;
} End;

static End end_on(const Grid *grid, FloorId floor, int size)
{
    return (End){floor, place_of(grid, floor), size};
}

static bool covers(const Grid *grid, End end, FloorId floor)
{
    Footprint footprint = grid_footprint(grid, end.floor, end.size);
    for (int i = 0; i < footprint.count; i++) {
        if (footprint.floors[i] == floor) {
            return true;
        }
    }
    return false;
}

static Refusal check_line(const Battle *battle, const Aim *aim, FloorId from, FloorId to)
{
    bool by_sight = aim->ability->needs == NEEDS_SIGHT;
    const Unit *target = aims_at_a_cell(aim->ability) ? NULL : aim->target;
    if (aim->ability->needs == NEEDS_NO_LINE ||
        battle_line(battle, aim->user, from, target, to, by_sight ? MEDIUM_LIGHT : MEDIUM_SHOTS).share) {
        return REFUSAL_NONE;
    }
    return by_sight ? REFUSAL_NO_LINE_OF_SIGHT : REFUSAL_NO_LINE_OF_FIRE;
}

/** Another unit, or another floor of the same cells, is never less than a step away. */
static inline Refusal check_between(const Battle *battle, const Aim *aim, End from, End to, bool at_another)
{
    const Ability *ability = aim->ability;
    int steps = steps_between(from.place, from.size, to.place, to.size, aim->user->mobility->diagonals);
    if (steps == 0 && (at_another || !covers(battle->grid, from, to.floor))) {
        steps = 1;
    }
    if (steps > ability->range.most) {
        return REFUSAL_TOO_FAR;
    }
    if (steps < ability->range.least) {
        return REFUSAL_TOO_NEAR;
    }
    if (abs(from.place.z - to.place.z) > ability->height) {
        return REFUSAL_TOO_HIGH;
    }
    if (steps > 1) {
        return check_line(battle, aim, from.floor, to.floor);
    }
    return steps == 0 || footprints_touch(battle->grid, from.floor, from.size, to.floor, to.size)
               ? REFUSAL_NONE
               : REFUSAL_WALL_BETWEEN;
}

static bool aims_at_another(const Aim *aim)
{
    return aim->target && aim->target != aim->user && !aims_at_a_cell(aim->ability);
}

static inline End far_end(const Grid *grid, const Aim *aim)
{
    return aims_at_another(aim) ? end_on(grid, aim->target->floor, aim->target->type->size)
                                : end_on(grid, aim->at, 1);
}

Refusal check_range(const Battle *battle, const Aim *aim)
{
    const Grid *grid = battle->grid;
    return check_between(battle, aim, end_on(grid, aim->from, aim->user->type->size), far_end(grid, aim),
                         aims_at_another(aim));
}

bool floors_with_range_to(const Battle *battle, const Unit *user, const Ability *ability, const Unit *target,
                          FloorList *floors)
{
    const Grid *grid = battle->grid;
    Aim aim = aim_at_unit(user, ability, user->floor, target);
    End to = far_end(grid, &aim);
    bool at_another = aims_at_another(&aim);
    int size = user->type->size;
    int most = ability->range.most;
    int last_y = int_min(grid->height - 1, to.place.y + to.size - 1 + most);
    // Row by row and no wider than the range, as this is most of what an AI's turn costs.
    for (int y = int_max(0, to.place.y - (size - 1) - most); y <= last_y; y++) {
        int spare = user->mobility->diagonals ? most : most - cells_apart(y, size, to.place.y, to.size);
        int last_x = int_min(grid->width - 1, to.place.x + to.size - 1 + spare);
        for (int x = int_max(0, to.place.x - (size - 1) - spare); x <= last_x; x++) {
            for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR;
                 floor = grid_above(grid, floor)) {
                End from = {floor, {x, y, grid->floors[floor].z}, size};
                if (!check_between(battle, &aim, from, to, at_another) && !VEC_PUSH(floors, floor)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static Refusal check_kind_of_target(const Battle *battle, const Aim *aim)
{
    static const Refusal MISFITS[] = {[TARGET_ENEMY] = REFUSAL_NEEDS_ENEMY,
                                      [TARGET_ALLY] = REFUSAL_NEEDS_ALLY,
                                      [TARGET_SELF] = REFUSAL_NEEDS_SELF};
    Target wanted = aim->ability->target;
    // The same answer whether or not anyone is hidden there.
    if (battle->fog && !(aim->target && fog_shows(battle, fog_planner(battle, aim->user), aim->target))) {
        if (!aims_at_a_cell(aim->ability)) {
            return REFUSAL_UNSEEN;
        }
        return wanted == TARGET_EMPTY && battle->grid->floors[aim->at].solid ? REFUSAL_NEEDS_EMPTY
                                                                             : REFUSAL_NONE;
    }
    if (aim->target && aim->target->presence != UNIT_ALIVE) {
        return REFUSAL_TARGET_GONE;
    }
    if (aims_at_a_cell(aim->ability)) {
        bool filled = aim->target || battle->grid->floors[aim->at].solid;
        return wanted == TARGET_EMPTY && filled ? REFUSAL_NEEDS_EMPTY : REFUSAL_NONE;
    }
    if (!aim->target) {
        return REFUSAL_NEEDS_UNIT;
    }
    return unit_fits(aim->user, wanted, aim->target) ? REFUSAL_NONE : MISFITS[wanted];
}

Refusal check_aim(const Battle *battle, const Aim *aim)
{
    if (aim->at == NO_FLOOR) {
        return REFUSAL_NO_SUCH_PLACE;
    }
    Refusal refusal = check_kind_of_target(battle, aim);
    refusal = refusal ? refusal : check_range(battle, aim);
    if (refusal || !aim->ability->filter) {
        return refusal;
    }
    Place place = place_of(battle->grid, aim->at);
    Place from = place_of(battle->grid, aim->from);
    HookCall call = {.hook = aim->ability->filter, .unit = aim->user, .from = &from};
    if (aims_at_a_cell(aim->ability)) {
        call.place = &place;
    } else {
        call.other = aim->target;
    }
    return world_allows(battle->world, call) ? REFUSAL_NONE : REFUSAL_FILTERED;
}

bool floors_in_range(const Battle *battle, const Unit *user, const Ability *ability, FloorId from,
                     FloorList *floors)
{
    int most = ability->range.most;
    FloorScan scan =
        floor_scan(battle->grid, place_of(battle->grid, from), most, most + user->type->size - 1);
    while (floor_scan_next(&scan)) {
        Aim aim = {user, ability, from, scan.floor, NULL, REACTION_NONE};
        Refusal refusal = check_range(battle, &aim);
        if (refusal && refusal != REFUSAL_TOO_FAR && battle_unit_on(battle, scan.floor)) {
            // A 2x2 unit is aimed at as a whole, so another of its cells may be the one that is open.
            aim = aim_at_floor(battle, user, ability, from, scan.floor);
            refusal = check_range(battle, &aim);
        }
        if (!refusal && !VEC_PUSH(floors, scan.floor)) {
            return false;
        }
    }
    return true;
}

/** `ahead` and `aside` are cells from the shape's origin, along and across the way that it points. */
static bool shape_covers(Area area, int ahead, int aside)
{
    switch (area.shape) {
    case SHAPE_DIAMOND:
        return abs(ahead) + abs(aside) <= area.size;
    case SHAPE_CIRCLE:
        return ahead * ahead + aside * aside <= area.size * area.size;
    case SHAPE_CROSS:
        return ahead == 0 || aside == 0;
    case SHAPE_LINE:
        return ahead > 0 && aside == 0;
    case SHAPE_CONE:
        return abs(aside) < ahead;
    default:
        return true;
    }
}

bool floors_in_area(const Battle *battle, const Aim *aim, FloorList *floors)
{
    Area area = aim->ability->area;
    if (area.size == 0) {
        return VEC_PUSH(floors, aim->at);
    }
    Place from = place_of(battle->grid, aim->from);
    Place at = place_of(battle->grid, aim->at);
    Place origin = at;
    Side side = SIDE_EAST;
    if (area.shape == SHAPE_LINE || area.shape == SHAPE_CONE) {
        // From the user's cell that is nearest to the target.
        int last = aim->user->type->size - 1;
        origin =
            (Place){int_clamp(at.x, from.x, from.x + last), int_clamp(at.y, from.y, from.y + last), from.z};
        side = place_side_towards(origin, at, aim->user->facing);
    }
    FloorScan scan = floor_scan(battle->grid, origin, area.size, area.size);
    while (floor_scan_next(&scan)) {
        int dx = scan.place.x - origin.x;
        int dy = scan.place.y - origin.y;
        int ahead = dx * side_dx(side) + dy * side_dy(side);
        int aside = dx * side_dy(side) + dy * side_dx(side);
        if (shape_covers(area, ahead, aside) && abs(scan.place.z - at.z) <= area.height &&
            !VEC_PUSH(floors, scan.floor)) {
            return false;
        }
    }
    return true;
}
