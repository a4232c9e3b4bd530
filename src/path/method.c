#include "path/method.h"

/** On a smaller map neither jumps nor landmarks would repay their making, nor a trek on a shorter way. */
enum { LEAST_AREA = 48 * 48, LEAST_WAY = 8 };

/** The ground is rough or cluttered if it is so at enough of some cells on the straight line. */
enum { SAMPLES = 16, ROUGH_SAMPLES = 2, CLUTTERED_SAMPLES = 4, SAMPLE_SPAN = 2 };

/** What lies between the start and the nearest goal. All zero if that is near. */
typedef struct Outlook {
    int rough;
    int cluttered;
} Outlook;

/** Runs cross any ground of one price. Without them, all that is dearer than the estimate slows a search. */
static bool is_rough(const Chart *chart, const Floor *floor)
{
    const Body *body = &chart->body;
    const Floor *beyond = floor + (ptrdiff_t)SAMPLE_SPAN * (body->grid->width + 1);
    int32_t rate = body->rates[floor->terrain];
    int32_t other = body->mobility.diagonals ? body->rates[beyond->terrain] : chart->cheapest[0];
    return rate && other && rate != other;
}

/** Whether something solid has a corner here. Among many of those, jumps are too short to gain anything. */
static bool is_cluttered(const Grid *grid, const Floor *floor)
{
    return floor[0].solid ^ floor[1].solid ^ floor[grid->width].solid ^ floor[grid->width + 1].solid;
}

static Outlook look_ahead(const Chart *chart, const Question *question)
{
    const Grid *grid = chart->body.grid;
    int x = grid_x(grid, question->from);
    int y = grid_y(grid, question->from);
    int nearest = GRID_MAX_SIDE;
    int across = 0;
    int down = 0;
    for (int i = 0; i < question->goal_count && nearest >= LEAST_WAY; i++) {
        int dx = grid_x(grid, question->goals[i]) - x;
        int dy = grid_y(grid, question->goals[i]) - y;
        if (int_max(abs(dx), abs(dy)) < nearest) {
            nearest = int_max(abs(dx), abs(dy));
            across = dx;
            down = dy;
        }
    }
    Outlook outlook = {0};
    for (int i = 1; nearest >= LEAST_WAY && i <= SAMPLES; i++) {
        int column = int_min(x + across * i / SAMPLES, grid->width - 1 - SAMPLE_SPAN);
        int row = int_min(y + down * i / SAMPLES, grid->height - 1 - SAMPLE_SPAN);
        const Floor *floor = &grid->floors[row * grid->width + column];
        outlook.rough += is_rough(chart, floor);
        outlook.cluttered += is_cluttered(grid, floor);
    }
    return outlook;
}

Method method_for(const Chart *chart, const Question *question)
{
    const Body *body = &chart->body;
    const Grid *grid = body->grid;
    if (grid->area < LEAST_AREA || int_min(grid->width, grid->height) <= SAMPLE_SPAN ||
        chart_is_winged(chart)) {
        return METHOD_RUNS;
    }
    Outlook outlook = look_ahead(chart, question);
    // A trek goes backwards, so it must be able to step onto the start.
    if (outlook.rough >= ROUGH_SAMPLES && body->mobility.kind == MOBILITY_WALK &&
        body_footing(body, question->from, false) == FOOTING_FIRM &&
        !mover_is_crowded_out(grid, &question->mover, question->from)) {
        return METHOD_TREK;
    }
    bool jumps = body->mobility.diagonals && question->goal_count == 1 && !question->mover.occupancy &&
                 outlook.cluttered < CLUTTERED_SAMPLES;
    return jumps ? METHOD_JUMPS : METHOD_RUNS;
}
