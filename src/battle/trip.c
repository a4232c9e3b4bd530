#include "battle/trip.h"

#include "battle/approach.h"
#include "battle/belief.h"
#include "battle/body_changes.h"
#include "battle/fog.h"
#include "battle/reactions.h"
#include "battle/shove.h"
#include "battle/standing.h"
#include "battle/stride.h"
#include "battle/triggers.h"

#include <string.h>

/** A copy of a path, since the triggers on its way may search again. */
typedef struct Route {
    PathNode *nodes;
    int count;
    int reached;
    unsigned layout; /**< Battle.layout_changes when it was found. */
} Route;

Trip *trip_of(const Battle *battle, const Unit *unit)
{
    Trip *trip = battle->trip;
    while (trip && trip->unit != unit) {
        trip = trip->outer;
    }
    return trip;
}

void trip_stop(const Battle *battle, const Unit *unit)
{
    for (Trip *trip = battle->trip; trip; trip = trip->outer) {
        trip->stopped |= trip->unit == unit;
    }
}

/** An order goes by what its team believes, and a script's walk by the truth. */
static const Battle *planned_on(const Battle *battle, const Unit *unit, Cost budget)
{
    return battle->fog && budget != COST_UNLIMITED ? battle_as_planned(battle, unit) : battle;
}

/** It ends short of a hole where a platform was believed to be. */
static void route_transfer(Route *route, const Grid *believed, const Grid *grid)
{
    for (int i = 1; i < route->count; i++) {
        route->nodes[i].floor = floor_counterpart(believed, route->nodes[i].floor, grid);
        route->count = route->nodes[i].floor == NO_FLOOR ? i : route->count;
    }
}

static bool route_init(Route *route, const Battle *battle, const Battle *known, const Path *path)
{
    PathNode *nodes = ARENA_NEW(&battle->world->scratch, PathNode, path->count);
    if (!nodes) {
        battle->world->journal.exhausted = true;
        return false;
    }
    memcpy(nodes, path->nodes, path->count * sizeof *nodes);
    *route = (Route){nodes, path->count, 0, battle->layout_changes};
    if (known != battle) {
        route_transfer(route, known->grid, battle->grid);
    }
    return true;
}

/** Finds the way on from the node reached, and takes what was spent off the budget. */
static bool route_renew(Route *route, const Battle *battle, const Unit *unit, Cost *budget)
{
    if (!battle->grid->floors[route->nodes[route->count - 1].floor].present) {
        return false;
    }
    const Battle *known = planned_on(battle, unit, *budget);
    FloorId goal = floor_counterpart(battle->grid, route->nodes[route->count - 1].floor, known->grid);
    PathNode here = route->nodes[route->reached];
    bool on_the_wing = here.airborne && unit->mobility->kind == MOBILITY_FLY;
    // A search starts on the ground, so a unit on the wing is given its take-off back.
    *budget += *budget == COST_UNLIMITED ? 0 : (on_the_wing ? unit->mobility->takeoff : 0) - here.cost;
    Path path;
    SearchResult result = goal == NO_FLOOR ? SEARCH_NO_WAY : battle_route(known, unit, goal, *budget, &path);
    battle->world->journal.exhausted |= result == SEARCH_OUT_OF_MEMORY;
    if (result != SEARCH_FOUND || (on_the_wing && path.count > 1 && !path.nodes[1].airborne) ||
        !route_init(route, battle, known, &path)) {
        return false;
    }
    if (on_the_wing && path.count > 1) {
        route->reached = 1;
    } else if (on_the_wing) {
        route->nodes[0].airborne = true;
    }
    return true;
}

static Event *step_to(Battle *battle, Unit *unit, FloorId floor, bool turn)
{
    Place from = battle_place(battle, unit);
    Side facing = place_side_towards(from, place_of(battle->grid, floor), unit->facing);
    if (turn && facing != unit->facing) {
        WORLD_SET(battle->world, unit->facing, facing);
    }
    stride_reset(battle, unit);
    unit_stand(battle, unit, floor);
    Event *event = battle_emit(battle, EVENT_ENTER, unit);
    event->from = from;
    return event;
}

static void announce_leaving(const Battle *battle, const Unit *unit, PathNode next)
{
    Event *event = battle_emit(battle, EVENT_LEAVE, unit);
    event->to = place_of(battle->grid, next.floor);
    event->airborne = next.airborne;
}

static bool trip_goes_on(const Battle *battle, const Trip *trip)
{
    return !trip->stopped && trip->unit->presence == UNIT_ALIVE && !world_failed(battle->world);
}

/** Whether something that the way was chosen without keeps it from its next node. */
static bool bumps(const Battle *battle, const Unit *unit, const Route *route)
{
    Mover mover = battle_mover(battle, unit);
    PathNode next = route->nodes[route->reached + 1];
    if (!path_step_holds(battle->grid, &mover, route->nodes[route->reached], next)) {
        return true;
    }
    return route->reached + 2 == route->count
               ? path_footing(battle->grid, &mover, next.floor) == FOOTING_OCCUPIED
               : approach_is_barred(battle, &mover, next) && next.floor != unit->floor;
}

static void walk_route(Battle *battle, Unit *unit, Trip *trip, Route *route, Cost budget)
{
    FloorId announced = NO_FLOOR;
    while (route->reached + 1 < route->count && trip_goes_on(battle, trip)) {
        PathNode next = route->nodes[route->reached + 1];
        if (route->layout != battle->layout_changes) {
            if (!route_renew(route, battle, unit, &budget)) {
                return;
            }
            continue;
        }
        if (trip->wary && bumps(battle, unit, route)) {
            fog_glimpse(battle, unit->team, next.floor);
            trip->stopped = true;
            return;
        }
        FloorId before = unit->floor;
        if (next.floor == unit->floor) {
            battle_emit(battle, next.airborne ? EVENT_TAKE_OFF : EVENT_LAND, unit)->airborne = next.airborne;
            route->reached++;
        } else if (announced != unit->floor) {
            announce_leaving(battle, unit, next);
            announced = unit->floor;
        } else {
            step_to(battle, unit, next.floor, true)->airborne = next.airborne;
            route->reached++;
        }
        triggers_settle(battle);
        if (trip->watched && unit->floor != before) {
            watch_answer_step(battle, unit);
        }
    }
}

/** A unit that was stopped over water or inside an ally falls back along its path. */
static void come_to_rest(Battle *battle, Unit *unit, const Route *route)
{
    PathNode here = route->nodes[route->reached];
    if (unit->presence != UNIT_ALIVE || here.floor != unit->floor) {
        return;
    }
    Mover mover = battle_mover(battle, unit);
    int rest = route->reached;
    while (rest >= 0 && (!battle->grid->floors[route->nodes[rest].floor].present ||
                         path_footing(battle->grid, &mover, route->nodes[rest].floor) != FOOTING_FIRM)) {
        rest--;
    }
    if (rest >= 0 && route->nodes[rest].floor != unit->floor) {
        Place from = battle_place(battle, unit);
        unit_stand(battle, unit, route->nodes[rest].floor);
        battle_emit(battle, EVENT_DISPLACED, unit)->from = from;
    } else if (rest >= 0 && here.airborne && !unit_is_aloft(unit)) {
        battle_emit(battle, EVENT_LAND, unit);
    }
}

void trip_follow(Battle *battle, Unit *unit, const Path *path, Cost budget)
{
    Route route;
    int path_count = path->count;
    if (!route_init(&route, battle, planned_on(battle, unit, budget), path)) {
        return;
    }
    trip_stop(battle, unit);
    Trip trip = {unit, false, battle->trip, budget != COST_UNLIMITED && watch_threatens(battle, unit),
                 budget != COST_UNLIMITED && battle->fog};
    battle->trip = &trip;
    unsigned layout = battle->layout_changes;
    walk_route(battle, unit, &trip, &route, budget);
    battle->trip = trip.outer;
    bool uneventful = !trip.stopped && route.count == path_count && layout == battle->layout_changes;
    if (!uneventful && !world_failed(battle->world)) {
        come_to_rest(battle, unit, &route);
        unit_find_footing(battle, unit);
    }
    battle->layout_changes++;
}

static void bump(Battle *battle, const Unit *unit, int cells_left, bool pushed, int source)
{
    *world_emit(battle->world, EVENT_BUMP) =
        bump_event(unit, battle_place(battle, unit), cells_left, pushed, source);
}

void trip_push(Battle *battle, Unit *unit, Side side, int steps, int source)
{
    for (int i = 0; i < steps && !world_failed(battle->world); i++) {
        Shove shove = shove_from(battle, unit, unit->floor, side);
        if (shove.bumps) {
            bump(battle, unit, steps - i, true, source);
        }
        if (shove.obstacle) {
            bump(battle, shove.obstacle, steps - i, false, source);
        }
        if (shove.filled != NO_FLOOR) {
            bodies_shove(battle, shove.filled, side, steps - i, source);
        }
        FloorId onto = shove.onto;
        if (onto == NO_FLOOR) {
            return;
        }
        announce_leaving(battle, unit, (PathNode){.floor = onto, .airborne = unit_is_aloft(unit)});
        trip_fall(battle, unit, battle_place(battle, unit), onto, source);
    }
}

void trip_fall(Battle *battle, Unit *unit, Place from, FloorId onto, int source)
{
    trip_stop(battle, unit);
    battle->layout_changes++;
    Event *event = step_to(battle, unit, onto, false);
    event->from = from;
    event->pushed = true;
    event->other = source;
    if (event->place.z < from.z) {
        *world_emit(battle->world, EVENT_FALL) = fall_event(unit, from, battle_place(battle, unit), source);
    }
}

void trip_teleport(Battle *battle, Unit *unit, FloorId to)
{
    Place from = battle_place(battle, unit);
    trip_stop(battle, unit);
    battle->layout_changes++;
    stride_reset(battle, unit);
    unit_stand(battle, unit, to);
    battle_emit(battle, EVENT_TELEPORT, unit)->from = from;
}
