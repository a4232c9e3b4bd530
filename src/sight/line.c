#include "sight/line.h"

#include "sight/passing.h"
#include "sight/stride.h"

/** A walk along a line, which multiplies what it meets and may list it. */
typedef struct Walk {
    const Space *space;
    Medium medium;
    Share share;
    CrossingList *list;
    bool out_of_memory;
    bool grounded;
} Walk;

typedef struct Cell {
    int x, y;
} Cell;

Eye sight_eye(const Grid *grid, FloorId floor, int lift)
{
    int height = int_min(grid->floors[floor].z * SIGHT_STEP + lift,
                         grid_ceiling(grid, floor) * SIGHT_STEP - SIGHT_STEP / 2);
    return (Eye){grid_x(grid, floor), grid_y(grid, floor), height, floor};
}

int smoke_search(const Space *space, int cell)
{
    int low = 0;
    for (int high = space->smoke_count; low < high;) {
        int middle = (low + high) / 2;
        if (space->smoke[middle].cell < cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static inline void meet(Walk *walk, Crossing crossing)
{
    walk->share = share_through(walk->share, crossing.passes);
    if (walk->list && !VEC_PUSH(walk->list, crossing)) {
        walk->out_of_memory = true;
    }
}

static inline int passing(const Walk *walk, int light, int shots)
{
    return walk->medium == MEDIUM_LIGHT ? light : shots;
}

/** The highest floor of a cell that is not above a height, or else its lowest. */
static inline FloorId floor_under(const Grid *grid, Cell cell, int height)
{
    FloorId floor = grid_lowest(grid, cell.x, cell.y);
    for (FloorId above = floor; grid->storeys > 1 && above != NO_FLOOR; above = grid_above(grid, above)) {
        floor = grid->floors[above].z * SIGHT_STEP <= height ? above : floor;
    }
    return floor;
}

static WallKind wall_at_height(const Grid *grid, FloorId owner, Side side, int height)
{
    WallKind kind = grid_owned_wall(grid, owner, side);
    if (kind == WALL_NONE) {
        return kind;
    }
    int top = grid_wall_top(grid, owner, side);
    if (!grid->wall_kinds->traits[kind].tall) {
        FloorId facing = grid_facing(grid, owner, side);
        int sill = int_max(grid->floors[owner].z, grid->floors[facing == NO_FLOOR ? owner : facing].z);
        top = int_min(top, sill + LOW_WALL_STEPS);
    }
    return height < top * SIGHT_STEP ? kind : WALL_NONE;
}

static inline Cell cell_beside(Cell cell, Side side)
{
    return (Cell){cell.x + side_dx(side), cell.y + side_dy(side)};
}

static void cross_walls(Walk *walk, Cell cell, Side side, int height)
{
    const Grid *grid = walk->space->grid;
    FloorId near = floor_under(grid, cell, height);
    FloorId far = floor_under(grid, cell_beside(cell, side), height);
    WallKind ours = near == NO_FLOOR ? WALL_NONE : wall_at_height(grid, near, side, height);
    WallKind theirs = far == NO_FLOOR ? WALL_NONE : wall_at_height(grid, far, side_opposite(side), height);
    if (ours || theirs) {
        WallKind kind = !ours ? theirs : !theirs ? ours : wall_stronger(grid->wall_kinds, ours, theirs);
        const WallTraits *traits = &grid->wall_kinds->traits[kind];
        meet(walk,
             (Crossing){CROSSING_WALL, kind == ours ? near : far, kind == ours ? side : side_opposite(side),
                        height, passing(walk, traits->light, traits->shots)});
    }
}

static inline bool may_have_wall(const Grid *grid, Cell cell, Side side)
{
    FloorId floor = grid_lowest(grid, cell.x, cell.y);
    return floor != NO_FLOOR && (grid->floors[floor].walls[side] || grid->floors[floor].doors ||
                                 grid_above(grid, floor) != NO_FLOOR);
}

static inline void cross_side(Walk *walk, Cell cell, Side side, int height)
{
    const Grid *grid = walk->space->grid;
    if (may_have_wall(grid, cell, side) ||
        may_have_wall(grid, cell_beside(cell, side), side_opposite(side))) {
        cross_walls(walk, cell, side, height);
    }
}

static void cross_smoke(Walk *walk, Cell cell, FloorId floor, int low)
{
    const Space *space = walk->space;
    int index = cell.y * space->grid->width + cell.x;
    for (int i = smoke_search(space, index); i < space->smoke_count && space->smoke[i].cell == index; i++) {
        const Smoke *smoke = &space->smoke[i];
        if (low < smoke_top(smoke) && floor_under(space->grid, cell, smoke->z * SIGHT_STEP) == floor) {
            int passes = smoke_passes(smoke, passing(walk, smoke->light, smoke->shots));
            meet(walk, (Crossing){CROSSING_SMOKE, floor, SIDE_NORTH, low, passes});
        }
    }
}

typedef enum Passage { PASSAGE_FIRST, PASSAGE_THROUGH, PASSAGE_GRAZING, PASSAGE_LAST } Passage;

/** The line comes into a cell at one height and leaves it at another. */
static void cross_contents(Walk *walk, Cell cell, int in, int out, Passage passage)
{
    const Grid *grid = walk->space->grid;
    FloorId floor = floor_under(grid, cell, in);
    if (floor == NO_FLOOR) {
        return;
    }
    FloorId last = floor_under(grid, cell, out);
    int middle = passage == PASSAGE_LAST ? out : in + (out - in) / 2;
    if (walk->list && (passage == PASSAGE_THROUGH || (passage == PASSAGE_LAST && last == floor))) {
        meet(walk, (Crossing){CROSSING_CELL, floor, SIDE_NORTH, middle, 100});
    }
    if (last != floor) {
        FloorId pierced = last > floor ? grid_above(grid, floor) : floor;
        meet(walk, (Crossing){CROSSING_FLOOR, pierced, SIDE_NORTH, grid->floors[pierced].z * SIGHT_STEP, 0});
        return;
    }
    if (passage == PASSAGE_FIRST || passage == PASSAGE_LAST) {
        return;
    }
    const Floor *ground = &grid->floors[floor];
    if (ground->z * SIGHT_STEP > int_min(in, out)) {
        meet(walk, (Crossing){CROSSING_GROUND, floor, SIDE_NORTH, int_min(in, ground->z * SIGHT_STEP), 0});
        walk->grounded = true;
        return;
    }
    if (ground->solid) {
        meet(walk, (Crossing){CROSSING_SOLID, floor, SIDE_NORTH, middle,
                              passing(walk, ground->light, ground->shots)});
    }
    if (walk->space->smoke_count) {
        cross_smoke(walk, cell, floor, int_min(in, out));
    }
}

/** Most cells hold nothing but air. */
static inline void cross_cell(Walk *walk, Cell cell, int in, int out, Passage passage)
{
    const Grid *grid = walk->space->grid;
    FloorId floor = grid_lowest(grid, cell.x, cell.y);
    if (floor != NO_FLOOR &&
        (walk->list || walk->space->smoke_count || grid->floors[floor].solid ||
         grid->floors[floor].z * SIGHT_STEP > int_min(in, out) || grid_above(grid, floor) != NO_FLOOR)) {
        cross_contents(walk, cell, in, out, passage);
    }
}

static void go_round(Walk *walk, Cell cell, Side first, Side second, int height)
{
    cross_side(walk, cell, first, height);
    cross_cell(walk, cell_beside(cell, first), height, height, PASSAGE_GRAZING);
    cross_side(walk, cell_beside(cell, first), second, height);
}

static Share share_round(const Walk *walk, Cell cell, Side first, Side second, int height)
{
    Walk trial = {.space = walk->space, .medium = walk->medium, .share = SHARE_WHOLE};
    go_round(&trial, cell, first, second, height);
    return trial.share;
}

static void cross_corner(Walk *walk, Cell cell, Side across, Side down, int height)
{
    Share one_way = share_round(walk, cell, across, down, height);
    if (one_way == SHARE_WHOLE && !walk->list) {
        return;
    }
    bool other = share_round(walk, cell, down, across, height) > one_way;
    go_round(walk, cell, other ? down : across, other ? across : down, height);
}

/** Rounded down, which is exact for comparing with whole heights. */
static inline int height_along(Eye from, Eye to, int64_t part, int64_t whole)
{
    int64_t rise = (int64_t)(to.height - from.height) * part;
    return rise == 0 ? from.height
                     : int_clamp(from.height + rise / whole - (rise % whole < 0), -GRID_SKY * SIGHT_STEP,
                                 GRID_SKY * SIGHT_STEP - 1);
}

/** An eye on an upper floor looks over that floor's edge, as one on a cliff does. */
static inline int over_the_edge(const Grid *grid, Eye eye, int height)
{
    return eye.floor >= grid->area ? int_max(height, grid->floors[eye.floor].z * SIGHT_STEP) : height;
}

static void walk_line(Walk *walk, Eye from, Eye to, int beyond)
{
    const Grid *grid = walk->space->grid;
    Stride stride = stride_new(abs(to.x - from.x), abs(to.y - from.y));
    Side across = to.x < from.x ? SIDE_WEST : SIDE_EAST;
    Side down = to.y < from.y ? SIDE_NORTH : SIDE_SOUTH;
    Cell cell = {from.x, from.y};
    int left = stride.dx + stride.dy + (stride.dx + stride.dy ? beyond : 0);
    int in = from.height;
    Passage passage = PASSAGE_FIRST;
    for (; left > 0; passage = PASSAGE_THROUGH) {
        Step step = stride_next(&stride);
        left -= step.across + step.down;
        int out = height_along(from, to, step.part, step.whole);
        out = passage == PASSAGE_FIRST ? over_the_edge(grid, from, out) : out;
        out = left == 0 && !beyond ? over_the_edge(grid, to, out) : out;
        cross_cell(walk, cell, in, out, passage);
        if (beyond && (walk->grounded || !grid_contains(grid, cell.x, cell.y))) {
            return;
        }
        if (step.across && step.down) {
            cross_corner(walk, cell, across, down, out);
        } else {
            cross_side(walk, cell, step.across ? across : down, out);
        }
        if (!walk->share && !walk->list) {
            return;
        }
        cell = (Cell){cell.x + step.across * side_dx(across), cell.y + step.down * side_dy(down)};
        in = out;
    }
    if (passage == PASSAGE_FIRST) {
        cross_cell(walk, cell, in, to.height, PASSAGE_FIRST);
    } else {
        cross_cell(walk, cell, in, beyond ? in : to.height, beyond ? PASSAGE_THROUGH : PASSAGE_LAST);
    }
}

Share sight_share(const Space *space, Eye from, Eye to, Medium medium)
{
    Walk walk = {.space = space, .medium = medium, .share = SHARE_WHOLE};
    bool backwards = line_runs_backwards(to.x - from.x, to.y - from.y);
    walk_line(&walk, backwards ? to : from, backwards ? from : to, 0);
    return walk.share;
}

bool sight_trace(const Space *space, Eye from, Eye to, Medium medium, int beyond, CrossingList *crossings)
{
    Walk walk = {.space = space, .medium = medium, .share = SHARE_WHOLE, .list = crossings};
    walk_line(&walk, from, to, beyond);
    return !walk.out_of_memory;
}
