#include "sight/plain_sight.h"

#include "base/numbers.h"

/** A point of the segment is `time / span` of the way along. With this span every meeting is at a whole time.
 */
typedef struct Segment {
    const Space *space;
    Medium medium;
    Eye from, to;
    int dx, dy;
    int64_t span;
} Segment;

typedef struct Times {
    int64_t first, last;
} Times;

/** When the segment is within a cell's column or row. */
static Times times_within(const Segment *segment, int cell, int start, int delta)
{
    if (delta == 0) {
        return cell == start ? (Times){0, segment->span} : (Times){1, -1};
    }
    int64_t a = (2 * (cell - start) - 1) * segment->span / (2 * delta);
    int64_t b = (2 * (cell - start) + 1) * segment->span / (2 * delta);
    return (Times){a < b ? a : b, a < b ? b : a};
}

static Times times_in(const Segment *segment, int x, int y)
{
    Times across = times_within(segment, x, segment->from.x, segment->dx);
    Times down = times_within(segment, y, segment->from.y, segment->dy);
    return (Times){int_max(0, int_max((int)across.first, (int)down.first)),
                   int_min((int)segment->span, int_min((int)across.last, (int)down.last))};
}

/** Whether the segment is lower than `z` at that time. Within an end's cell it keeps above that end's upper
 * floor. */
static bool is_below(const Segment *segment, int64_t time, int z)
{
    const Grid *grid = segment->space->grid;
    for (int i = 0; i < 2; i++) {
        Eye end = i ? segment->to : segment->from;
        Times own = times_in(segment, end.x, end.y);
        if (end.floor >= grid->area && time >= own.first && time <= own.last &&
            z <= grid->floors[end.floor].z && (segment->dx || segment->dy)) {
            return false;
        }
    }
    return segment->from.height * (segment->span - time) + segment->to.height * time <
           (int64_t)z * SIGHT_STEP * segment->span;
}

static FloorId floor_at(const Segment *segment, int x, int y, int64_t time)
{
    const Grid *grid = segment->space->grid;
    FloorId floor = grid_lowest(grid, x, y);
    while (floor != NO_FLOOR && grid_above(grid, floor) != NO_FLOOR &&
           !is_below(segment, time, grid_ceiling(grid, floor))) {
        floor = grid_above(grid, floor);
    }
    return floor;
}

static double part(const Segment *segment, int light, int shots)
{
    return (segment->medium == MEDIUM_LIGHT ? light : shots) / 100.0;
}

static double through_cell(const Segment *segment, int x, int y, Times times)
{
    const Grid *grid = segment->space->grid;
    FloorId floor = floor_at(segment, x, y, times.first);
    bool is_end =
        (x == segment->from.x && y == segment->from.y) || (x == segment->to.x && y == segment->to.y);
    if (floor != floor_at(segment, x, y, times.last)) {
        return 0;
    }
    if (floor == NO_FLOOR || is_end) {
        return 1;
    }
    const Floor *ground = &grid->floors[floor];
    if (is_below(segment, times.first, ground->z) || is_below(segment, times.last, ground->z)) {
        return 0;
    }
    double share = ground->solid ? part(segment, ground->light, ground->shots) : 1;
    for (int i = 0; i < segment->space->smoke_count; i++) {
        Smoke smoke = segment->space->smoke[i];
        int top = smoke.z + SMOKE_STEPS;
        if (smoke.cell == y * grid->width + x && smoke.z == ground->z &&
            (is_below(segment, times.first, top) || is_below(segment, times.last, top))) {
            share *= 1 - (1 - part(segment, smoke.light, smoke.shots)) * smoke.density / 100;
        }
    }
    return share;
}

static WallKind wall_of(const Segment *segment, int x, int y, Side side, int64_t time)
{
    const Grid *grid = segment->space->grid;
    FloorId floor = floor_at(segment, x, y, time);
    if (floor == NO_FLOOR) {
        return WALL_NONE;
    }
    WallKind kind = grid_owned_wall(grid, floor, side);
    FloorId other = grid_facing(grid, floor, side) == NO_FLOOR ? floor : grid_facing(grid, floor, side);
    bool over_low =
        !is_below(segment, time, int_max(grid->floors[floor].z, grid->floors[other].z) + LOW_WALL_STEPS);
    bool over_roof = !is_below(segment, time, grid_ceiling(grid, other));
    return over_roof || (over_low && !grid->wall_kinds->traits[kind].tall) ? WALL_NONE : kind;
}

static double through_side(const Segment *segment, int x, int y, Side side, int64_t time)
{
    const WallKinds *kinds = segment->space->grid->wall_kinds;
    WallKind kind =
        wall_stronger(kinds, wall_of(segment, x, y, side, time),
                      wall_of(segment, x + side_dx(side), y + side_dy(side), side_opposite(side), time));
    return part(segment, kinds->traits[kind].light, kinds->traits[kind].shots);
}

static double round_corner(const Segment *segment, int x, int y, Side first, Side second, int64_t time)
{
    int next_x = x + side_dx(first);
    int next_y = y + side_dy(first);
    return through_side(segment, x, y, first, time) *
           through_cell(segment, next_x, next_y, (Times){time, time}) *
           through_side(segment, next_x, next_y, second, time);
}

static bool is_crossed(Times times)
{
    return times.first < times.last;
}

/** What is between a cell and the one that the segment goes on to. */
static double on_leaving(const Segment *segment, int x, int y, int64_t time)
{
    Side across = segment->dx < 0 ? SIDE_WEST : SIDE_EAST;
    Side down = segment->dy < 0 ? SIDE_NORTH : SIDE_SOUTH;
    if (is_crossed(times_in(segment, x + side_dx(across), y))) {
        return through_side(segment, x, y, across, time);
    }
    if (is_crossed(times_in(segment, x, y + side_dy(down)))) {
        return through_side(segment, x, y, down, time);
    }
    double one = round_corner(segment, x, y, across, down, time);
    double other = round_corner(segment, x, y, down, across, time);
    return one > other ? one : other;
}

double plain_share(const Space *space, Eye from, Eye to, Medium medium)
{
    Segment segment = {space, medium, from, to, to.x - from.x, to.y - from.y, 0};
    segment.span = (int64_t)2 * int_max(1, abs(segment.dx)) * int_max(1, abs(segment.dy));
    double share = 1;
    for (int y = int_min(from.y, to.y); y <= int_max(from.y, to.y) && share > 0; y++) {
        for (int x = int_min(from.x, to.x); x <= int_max(from.x, to.x); x++) {
            Times times = times_in(&segment, x, y);
            if (is_crossed(times)) {
                share *= through_cell(&segment, x, y, times);
                share *= times.last < segment.span ? on_leaving(&segment, x, y, times.last) : 1;
            }
        }
    }
    return share;
}
