#include "physics/obstacles.h"

#include "base/numbers.h"

enum {
    FAR = 1 << 29,
    WALL_HALF = FIX_CELL / 32,
    FIGURE_RADIUS = FIX_CELL * 3 / 10,
};

Hull hull_of_body(const Body *body)
{
    int32_t half = body->matter.half;
    int32_t core = body->matter.form == BODY_BOX ? half : 0;
    Fix3 corner = fix3(core, core, core);
    return (Hull){fix3_sub(body->at, corner), fix3_add(body->at, corner), half - core};
}

bool hulls_are_near(const Hull *a, const Hull *b)
{
    int32_t reach = a->radius + b->radius;
    for (int axis = FIX_Z; axis >= 0; axis--) {
        if (a->least.on[axis] - reach > b->most.on[axis] || b->least.on[axis] - reach > a->most.on[axis]) {
            return false;
        }
    }
    return true;
}

Fix3 hull_gap(const Hull *from, const Hull *to)
{
    Fix3 gap;
    for (int axis = 0; axis < FIX_AXES; axis++) {
        gap.on[axis] = int_max(0, to->least.on[axis] - from->most.on[axis]) -
                       int_max(0, from->least.on[axis] - to->most.on[axis]);
    }
    return gap;
}

bool hulls_overlap(const Hull *a, const Hull *b)
{
    int64_t reach = a->radius + b->radius;
    if (reach) {
        Fix3 gap = hull_gap(a, b);
        return fix3_dot(gap, gap) < reach * reach;
    }
    Hull inner = {fix3_add(a->least, fix3(1, 1, 1)), fix3_sub(a->most, fix3(1, 1, 1)), 0};
    return hulls_are_near(&inner, b);
}

static void add(Obstacles *found, Hull hull, Struck surface, int which)
{
    if (hulls_are_near(&found->bounds, &hull)) {
        found->items[found->count++] = (Obstacle){hull, surface, which};
    }
}

static Hull column(int x, int y, int32_t bottom, int32_t top)
{
    return (Hull){fix3(x * FIX_CELL, y * FIX_CELL, bottom), fix3((x + 1) * FIX_CELL, (y + 1) * FIX_CELL, top),
                  0};
}

static int top_of_tall(int foot, int ceiling)
{
    return ceiling == GRID_SKY ? foot + TALL_STEPS : ceiling;
}

static void add_wall(const Grid *grid, FloorId floor, Side side, Hull hull, Obstacles *found)
{
    const WallTraits *traits = &grid->wall_kinds->traits[grid_owned_wall(grid, floor, side)];
    FloorId across = grid_facing(grid, floor, side);
    across = across == NO_FLOOR ? floor : across;
    int foot = int_max(grid->floors[floor].z, grid->floors[across].z);
    int ceiling = grid_wall_top(grid, floor, side);
    int top = traits->tall ? top_of_tall(foot, ceiling) : int_min(foot + LOW_WALL_STEPS, ceiling);
    if (top <= grid->floors[floor].z) {
        return;
    }
    int axis = side_dx(side) ? FIX_X : FIX_Y;
    int32_t line = side_dx(side) + side_dy(side) > 0 ? hull.most.on[axis] : hull.least.on[axis];
    hull.least.on[axis] = line - WALL_HALF;
    hull.most.on[axis] = line + WALL_HALF;
    hull.most.z = top * FIX_STEP;
    if (traits->tall && traits->shots == 100 && top > foot + LOW_WALL_STEPS) {
        Hull lintel = hull;
        lintel.least.z = int_min(top, foot + WINDOW_TOP_STEPS) * FIX_STEP;
        add(found, lintel, STRUCK_WALL, floor);
        hull.most.z = (foot + LOW_WALL_STEPS) * FIX_STEP;
    }
    add(found, hull, STRUCK_WALL, floor);
}

static void add_figure(Figure figure, int unit, Obstacles *found)
{
    int32_t radius = int_min(FIGURE_RADIUS, figure.height * FIX_STEP / 2);
    int last = figure.size - 1;
    Hull hull = {fix3_of_cell(figure.x, figure.y, figure.foot),
                 fix3_of_cell(figure.x + last, figure.y + last, figure.foot + figure.height), radius};
    hull.most.z -= radius;
    if (figure.height) {
        add(found, hull, STRUCK_UNIT, unit);
    }
}

static void add_floor(const Venue *venue, const Body *body, int x, int y, FloorId floor, Obstacles *found)
{
    const Grid *grid = venue->grid;
    const Floor *ground = &grid->floors[floor];
    int32_t bed = venue_bed(grid, floor, false);
    int32_t top = body->matter.floats ? ground->z * FIX_STEP : bed;
    add(found, column(x, y, floor < grid->area ? -FAR : bed - SLAB_THICKNESS, top),
        top > bed ? STRUCK_WATER : STRUCK_GROUND, floor);
    if (ground->solid) {
        add(found, column(x, y, bed, top_of_tall(ground->z, grid_ceiling(grid, floor)) * FIX_STEP),
            STRUCK_SOLID, floor);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (grid_owned_wall(grid, floor, side)) {
            add_wall(grid, floor, side, column(x, y, bed, bed), found);
        }
    }
    int unit = venue_occupant(venue, floor).unit - 1;
    if (unit != NOBODY && unit != OCCUPANT_BODY - 1 && unit != body->thrower && body->thrower != EVERYBODY) {
        add_figure(venue->figure(venue->context, unit), unit, found);
    }
}

static void add_edges(const Grid *grid, Obstacles *found)
{
    const Hull everywhere = {fix3(-FAR, -FAR, -FAR), fix3(FAR, FAR, FAR), 0};
    for (int axis = FIX_X; axis <= FIX_Y; axis++) {
        Hull before = everywhere;
        Hull after = everywhere;
        before.most.on[axis] = 0;
        after.least.on[axis] = (axis == FIX_X ? grid->width : grid->height) * FIX_CELL;
        add(found, before, STRUCK_EDGE, NOBODY);
        add(found, after, STRUCK_EDGE, NOBODY);
    }
}

void obstacles_gather(const Venue *venue, const Body *body, Fix3 stride, Obstacles *found)
{
    Hull *bounds = &found->bounds;
    *bounds = hull_of_body(body);
    for (int axis = 0; axis < FIX_AXES; axis++) {
        bounds->least.on[axis] += int_min(0, stride.on[axis]);
        bounds->most.on[axis] += int_max(0, stride.on[axis]);
    }
    found->count = 0;
    int32_t margin = bounds->radius + WALL_HALF;
    int west = int_floor_div(bounds->least.x - margin, FIX_CELL);
    int north = int_floor_div(bounds->least.y - margin, FIX_CELL);
    int east = (bounds->most.x + margin) / FIX_CELL;
    int south = (bounds->most.y + margin) / FIX_CELL;
    for (int y = north; y <= south; y++) {
        for (int x = west; x <= east; x++) {
            for (FloorId floor = grid_lowest(venue->grid, x, y); floor != NO_FLOOR;
                 floor = grid_above(venue->grid, floor)) {
                add_floor(venue, body, x, y, floor, found);
            }
        }
    }
    if (!grid_contains(venue->grid, west, north) || !grid_contains(venue->grid, east, south)) {
        add_edges(venue->grid, found);
    }
}
