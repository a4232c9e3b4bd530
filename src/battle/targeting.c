#include "battle/targeting.h"

#include "base/numbers.h"
#include "battle/fog.h"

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

static Refusal check_kind_of_target(const Battle *battle, const Aim *aim)
{
    static const Refusal MISFITS[] = {[TARGET_ENEMY] = REFUSAL_NEEDS_ENEMY,
                                      [TARGET_ALLY] = REFUSAL_NEEDS_ALLY,
                                      [TARGET_SELF] = REFUSAL_NEEDS_SELF};
    Target wanted = aim->ability->target;
    // The same answer whether or not anyone is hidden there.
    if (battle->fog && !(aim->target && fog_shows(battle, fog_planner(battle, aim->user), aim->target))) {
        if (!aims_at_floors(aim->ability)) {
            return REFUSAL_UNSEEN;
        }
        return wanted == TARGET_EMPTY && battle->grid->floors[aim->at].solid ? REFUSAL_NEEDS_EMPTY
                                                                             : REFUSAL_NONE;
    }
    if (aim->target && aim->target->presence != UNIT_ALIVE) {
        return REFUSAL_TARGET_GONE;
    }
    if (aims_at_floors(aim->ability)) {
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
    if (aims_at_floors(aim->ability)) {
        call.place = &place;
    } else {
        call.other = aim->target;
    }
    return world_allows(battle->world, call) ? REFUSAL_NONE : REFUSAL_FILTERED;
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
