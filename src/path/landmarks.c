#include "path/landmarks.h"

#include "path/sounding.h"

/** The first is placed after a visit for each pane, and each further one after a visit for so many panes. */
enum { PANES_PER_FURTHER_VISIT = 8 };

static bool is_open(Chart *chart, int cell)
{
    const Grid *grid = chart->body.grid;
    bool open = false;
    for (FloorId floor = cell; floor != NO_FLOOR; floor = grid_above(grid, floor)) {
        Survey survey = chart_survey(chart, floor);
        open |= survey.firm & (survey.moves != 0);
    }
    return open;
}

static bool prepare(Chart *chart)
{
    int open_cells = 0;
    for (int cell = 0; cell < chart->body.grid->area; cell++) {
        open_cells += is_open(chart, cell);
    }
    chart->landmarks.open_cells = open_cells;
    chart->landmarks.seams = calloc(chart->panes.count, sizeof *chart->landmarks.seams);
    return chart->landmarks.seams != NULL;
}

static bool sound_from(Sounding *sounding, int cell)
{
    bool sounded = sounding_start(sounding, cell);
    while (sounded && sounding->horizon < NEAREST) {
        sounded = sounding_advance(sounding, NEAREST);
    }
    return sounded;
}

/**
 * A landmark is the open cell nearest to a corner of the map or the middle of a side. Where few can be
 * reached from that, the next nearest joins it, and so on.
 */
static bool sound_from_edge(Sounding *sounding, int direction)
{
    Chart *chart = sounding->chart;
    const Grid *grid = chart->body.grid;
    int edge_x = (direction_dx(direction) + 1) * (grid->width - 1) / 2;
    int edge_y = (direction_dy(direction) + 1) * (grid->height - 1) / 2;
    int enough_panes = chart->landmarks.open_cells / 2 / (PANE_STRIDE * PANE_STRIDE);
    for (int ring = 0; ring < int_max(grid->width, grid->height); ring++) {
        for (int y = int_max(0, edge_y - ring); y <= int_min(grid->height - 1, edge_y + ring); y++) {
            for (int x = edge_x - ring; x <= edge_x + ring; x += abs(y - edge_y) == ring ? 1 : 2 * ring) {
                int cell = y * grid->width + x;
                bool is_new = grid_contains(grid, x, y) && !sounding->nearness[cell] && is_open(chart, cell);
                if (is_new && !sound_from(sounding, cell)) {
                    return false;
                }
                if (sounding->touched_count > enough_panes) {
                    return true;
                }
            }
        }
    }
    return true;
}

static bool place_next(Sounding *sounding)
{
    Chart *chart = sounding->chart;
    const Grid *grid = chart->body.grid;
    Landmarks *landmarks = &chart->landmarks;
    int16_t *nearness = landmarks->nearness[landmarks->placed] = malloc(grid->area * sizeof *nearness);
    sounding_begin(sounding, chart, NULL, 0);
    // The corners come first.
    if (!nearness || !sound_from_edge(sounding, DIRECTIONS - 1 - landmarks->placed)) {
        return false;
    }
    memcpy(nearness, sounding->nearness, grid->area * sizeof *nearness);
    for (int i = 0; i < sounding->touched_count; i++) {
        int pane = sounding->touched[i];
        int first = pane_first_cell(&chart->panes, pane, grid->width);
        Rim rim = rim_of(pane_load(sounding->nearness + first, grid->width));
        Seams *seams = &landmarks->seams[pane];
        seams->north[landmarks->placed] = rim.sides[SIDE_NORTH];
        seams->west[landmarks->placed] = rim.sides[SIDE_WEST];
        seams[1].west[landmarks->placed] = rim.sides[SIDE_EAST];
        seams[chart->panes.pitch].north[landmarks->placed] = rim.sides[SIDE_SOUTH];
    }
    return true;
}

static bool is_next_earned(const Landmarks *landmarks, int panes)
{
    return landmarks->placed < LANDMARKS &&
           landmarks->effort > panes + landmarks->placed * (panes / PANES_PER_FURTHER_VISIT);
}

void landmarks_earn(Sounding *sounding)
{
    Chart *chart = sounding->chart;
    Landmarks *landmarks = &chart->landmarks;
    landmarks->effort += sounding->visits;
    for (; is_next_earned(landmarks, chart->panes.count); landmarks->placed++) {
        if (!(landmarks->seams || prepare(chart)) || !place_next(sounding)) {
            landmarks_free(landmarks);
            return;
        }
    }
}

void landmarks_free(Landmarks *landmarks)
{
    for (int i = 0; i < LANDMARKS; i++) {
        free(landmarks->nearness[i]);
    }
    free(landmarks->seams);
    *landmarks = (Landmarks){0};
}
