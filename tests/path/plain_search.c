#include "path/plain_search.h"

#include <stdlib.h>
#include <string.h>

static Cost terrain_rate(const PlainWorld *world, FloorId floor)
{
    const Mobility *mobility = world->mover.mobility;
    for (int i = 0; i < mobility->cost_count; i++) {
        if (!strcmp(mobility->costs[i].terrain,
                    world->grid->terrain_names[world->grid->floors[floor].terrain])) {
            return mobility->costs[i].cost;
        }
    }
    return NO_STEP;
}

/** One cell's part of a step to a neighbour, straight or diagonal. */
static bool cell_passes(const PlainWorld *world, FloorId from, FloorId to, bool airborne)
{
    const Grid *grid = world->grid;
    const Mobility *mobility = world->mover.mobility;
    int z = grid->floors[from].z;
    int to_z = grid->floors[to].z;
    if (!airborne && (to_z > z + mobility->jump || to_z < z - mobility->drop)) {
        return false;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (grid_x(grid, from) + side_dx(side) == grid_x(grid, to) &&
            grid_y(grid, from) + side_dy(side) == grid_y(grid, to)) {
            return grid_opening(grid, from, side, to, airborne) >= mobility->height;
        }
    }
    int head = (z > to_z ? z : to_z) + mobility->height;
    return head <= grid_ceiling(grid, from) && head <= grid_ceiling(grid, to);
}

bool plain_fits(const PlainWorld *world, FloorId floor, bool airborne)
{
    const Mobility *mobility = world->mover.mobility;
    Footprint under = grid_footprint(world->grid, floor, world->mover.size);
    for (int i = 0; i < under.count; i++) {
        FloorId id = under.floors[i];
        const Floor *cell = &world->grid->floors[id];
        bool wades = mobility->swim || cell->depth <= mobility->wade;
        if (cell->solid || cell->z + mobility->height > grid_ceiling(world->grid, id) ||
            !(airborne || (wades && terrain_rate(world, id) != NO_STEP))) {
            return false;
        }
        for (int j = 0; j < i; j++) {
            if (i + j != 3 && !cell_passes(world, id, under.floors[j], airborne) &&
                !cell_passes(world, under.floors[j], id, airborne)) {
                return false;
            }
        }
    }
    return under.count > 0;
}

static bool meets_other(const PlainWorld *world, FloorId floor, bool airborne, bool only_blockers)
{
    Footprint under = grid_footprint(world->grid, floor, world->mover.size);
    for (int i = 0; world->mover.occupancy && i < under.count; i++) {
        Occupant other = world->mover.occupancy[under.floors[i]];
        bool blocks = (world->mover.enemies & 1U << other.team) && !world->harmless[other.unit] &&
                      other.aloft >= airborne;
        if (other.unit && other.unit != world->mover.self && (blocks || !only_blockers)) {
            return true;
        }
    }
    return false;
}

bool plain_can_stop(const PlainWorld *world, FloorId floor)
{
    return plain_fits(world, floor, world->mover.mobility->kind == MOBILITY_AIR) &&
           !meets_other(world, floor, false, false);
}

static bool can_enter(const PlainWorld *world, FloorId floor, bool airborne)
{
    return plain_fits(world, floor, airborne) && !meets_other(world, floor, airborne, true);
}

static bool legal_in_itself(const PlainWorld *world, FloorId from, FloorId to, bool airborne)
{
    Footprint before = grid_footprint(world->grid, from, world->mover.size);
    Footprint after = grid_footprint(world->grid, to, world->mover.size);
    for (int i = 0; i < before.count && i < after.count; i++) {
        if (!cell_passes(world, before.floors[i], after.floors[i], airborne)) {
            return false;
        }
    }
    return before.count > 0 && can_enter(world, to, airborne);
}

static bool can_go_by(const PlainWorld *world, FloorId from, int x, int y, FloorId to, bool airborne)
{
    for (FloorId by = grid_lowest(world->grid, x, y); by != NO_FLOOR; by = grid_above(world->grid, by)) {
        if (legal_in_itself(world, from, by, airborne) && legal_in_itself(world, by, to, airborne)) {
            return true;
        }
    }
    return false;
}

static Cost rate_of(const PlainWorld *world, PathNode node)
{
    Cost rate = node.airborne ? 1000 : 0;
    Footprint under = grid_footprint(world->grid, node.floor, world->mover.size);
    for (int i = 0; !node.airborne && i < under.count; i++) {
        Cost here = terrain_rate(world, under.floors[i]);
        rate = here > rate ? here : rate;
    }
    return rate;
}

Cost plain_step(const PlainWorld *world, PathNode from, PathNode to)
{
    const Grid *grid = world->grid;
    const Mobility *mobility = world->mover.mobility;
    if (from.airborne != to.airborne) {
        if (mobility->kind != MOBILITY_FLY || from.floor != to.floor ||
            !can_enter(world, to.floor, to.airborne)) {
            return NO_STEP;
        }
        return to.airborne ? mobility->takeoff : 0;
    }
    int x = grid_x(grid, from.floor);
    int y = grid_y(grid, from.floor);
    int dx = grid_x(grid, to.floor) - x;
    int dy = grid_y(grid, to.floor) - y;
    if (abs(dx) > 1 || abs(dy) > 1 || (!dx && !dy) || (dx && dy && !mobility->diagonals) ||
        !legal_in_itself(world, from.floor, to.floor, to.airborne)) {
        return NO_STEP;
    }
    if (!dx || !dy) {
        return rate_of(world, to);
    }
    bool round = can_go_by(world, from.floor, x + dx, y, to.floor, to.airborne) &&
                 can_go_by(world, from.floor, x, y + dy, to.floor, to.airborne);
    return round ? (rate_of(world, to) * 1414 + 500) / 1000 : NO_STEP;
}

static bool is_better(PlainLabel one, PlainLabel other)
{
    return one.cost < other.cost || (one.cost == other.cost && one.airborne_nodes < other.airborne_nodes);
}

typedef struct Frontier {
    PlainLabels *labels;
    PathNode nodes[2 * PLAIN_MOST_FLOORS];
    int count;
} Frontier;

static PlainLabel *label_of(const Frontier *frontier, PathNode node)
{
    return &frontier->labels->at[node.floor][node.airborne];
}

static void improve(Frontier *frontier, PathNode node, PlainLabel label)
{
    if (label_of(frontier, node)->cost == COST_UNLIMITED) {
        frontier->nodes[frontier->count++] = node;
    }
    if (is_better(label, *label_of(frontier, node))) {
        *label_of(frontier, node) = label;
    }
}

static PathNode take_best(Frontier *frontier)
{
    PathNode *best = frontier->nodes;
    for (PathNode *node = best; node < frontier->nodes + frontier->count; node++) {
        best = is_better(*label_of(frontier, *node), *label_of(frontier, *best)) ? node : best;
    }
    PathNode taken = *best;
    *best = frontier->nodes[--frontier->count];
    return taken;
}

static void visit_cell(const PlainWorld *world, Frontier *frontier, PathNode node, FloorId lowest,
                       bool backwards)
{
    PlainLabel label = *label_of(frontier, node);
    for (FloorId floor = lowest; floor != NO_FLOOR; floor = grid_above(world->grid, floor)) {
        PathNode next = {floor, node.airborne != (floor == node.floor), 0};
        Cost price = backwards ? plain_step(world, next, node) : plain_step(world, node, next);
        if (price != NO_STEP) {
            improve(frontier, next, (PlainLabel){label.cost + price, label.airborne_nodes + next.airborne});
        }
    }
}

void plain_flood(const PlainWorld *world, const FloorId *sources, int count, bool backwards,
                 PlainLabels *labels)
{
    const Grid *grid = world->grid;
    for (FloorId floor = 0; floor < grid_floor_count(grid); floor++) {
        labels->at[floor][0] = labels->at[floor][1] = (PlainLabel){COST_UNLIMITED, 0};
    }
    Frontier frontier;
    frontier.labels = labels;
    frontier.count = 0;
    for (int i = 0; i < count; i++) {
        improve(&frontier, (PathNode){sources[i], world->mover.mobility->kind == MOBILITY_AIR, 0},
                (PlainLabel){0});
    }
    while (frontier.count > 0) {
        PathNode node = take_best(&frontier);
        for (int i = 0; i < 9; i++) {
            FloorId lowest =
                grid_lowest(grid, grid_x(grid, node.floor) + i % 3 - 1, grid_y(grid, node.floor) + i / 3 - 1);
            visit_cell(world, &frontier, node, lowest, backwards);
        }
    }
}
