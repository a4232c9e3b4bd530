#include "path/landmarks.h"

#include "path/strides.h"

/** The first is placed after one expansion for so many cells, and each further one after so many more. */
enum { CELLS_PER_FIRST_EFFORT = 2, CELLS_PER_FURTHER_EFFORT = 16 };

/** No step stays within a band of distances, so the cells of one can be taken in any order. */
enum { BAND_UNITS = 8, DEAREST_UNITS = UINT8_MAX };

/** Dial's search, backwards from one landmark. Its narrow integers make it several times a flood's pace. */
typedef struct Sounding {
    const Entrance *entrances;
    const Strides *strides;
    uint16_t *distances;
    Bands *bands;
    bool diagonals;
} Sounding;

static bool list_entrances(Chart *chart)
{
    Landmarks *landmarks = &chart->landmarks;
    int area = chart->body.grid->area;
    Entrance *entrances = landmarks->entrances = malloc(area * sizeof *entrances);
    if (!entrances) {
        return false;
    }
    uint8_t units[TOLL_AIR + 1][2];
    for (int i = 0; i < 2 * (TOLL_AIR + 1); i++) {
        units[i / 2][i % 2] = int_clamp(chart->prices[i / 2][i % 2] / landmarks->unit, 0, DEAREST_UNITS);
    }
    for (int cell = 0; cell < area; cell++) {
        entrances[cell] = (Entrance){0, {DEAREST_UNITS, DEAREST_UNITS}};
    }
    for (FloorId floor = 0; floor < chart->floor_count; floor++) {
        Survey survey = chart->body.grid->floors[floor].present ? chart_survey(chart, floor) : (Survey){0};
        Entrance *entrance = &entrances[chart_cell(chart, floor)];
        if (survey.firm) {
            Moves folded = survey.moves | survey.moves >> 2 * DIRECTIONS;
            entrance->from |= folded | folded >> DIRECTIONS;
            entrance->units[0] = int_min(entrance->units[0], units[survey.toll][0]);
            entrance->units[1] = int_min(entrance->units[1], units[survey.toll][1]);
        }
    }
    for (int cell = 0; cell < area; cell++) {
        landmarks->open_cells += entrances[cell].from != 0;
    }
    return true;
}

/** Offers a distance to the four straight or diagonal neighbours. A branch here would be unpredictable. */
static inline bool offer(const Sounding *sounding, Waiting from, bool diagonal)
{
    const Entrance *entrance = &sounding->entrances[from.node];
    uint32_t distance = from.mark + entrance->units[diagonal];
    Band *band = bands_at(sounding->bands, distance / BAND_UNITS);
    if (!VEC_RESERVE(band, band->count + SIDE_COUNT)) {
        return false;
    }
    const int64_t *offsets = strides_for(sounding->strides, entrance->from, diagonal);
    Waiting *items = band->items;
    size_t count = band->count;
    for (int i = 0; i < SIDE_COUNT; i++) {
        int64_t next = from.node + offsets[i];
        uint32_t old = sounding->distances[next];
        sounding->distances[next] = distance < old ? distance : old;
        items[count] = (Waiting){(int32_t)next, distance};
        count += distance < old;
    }
    band->count = count;
    return true;
}

/** Returns how many cells it came to, or -1 without memory. By value, as no store changes the sounding. */
static int sound_from(Sounding sounding, int source)
{
    sounding.distances[source] = 0;
    if (!VEC_PUSH(bands_at(sounding.bands, 0), (Waiting){source, 0})) {
        return -1;
    }
    int settled = 0;
    for (int64_t band = 0; bands_take(sounding.bands, &band);) {
        Band wave = sounding.bands->wave;
        int size = 0;
        for (size_t i = 0; i < wave.count; i++) {
            Waiting waiting = wave.items[size] = wave.items[i];
            size += sounding.distances[waiting.node] == waiting.mark;
        }
        for (int i = 0; i < size; i++) {
            if (!offer(&sounding, wave.items[i], false) ||
                (sounding.diagonals && !offer(&sounding, wave.items[i], true))) {
                return -1;
            }
        }
        settled += size;
    }
    return settled;
}

/**
 * A landmark is the open cell nearest to a corner of the map or the middle of a side. Where few can get to
 * that, the next nearest joins it, and so on.
 */
static bool sound_from_edge(const Sounding *sounding, const Chart *chart, int direction)
{
    const Grid *grid = chart->body.grid;
    int edge_x = (direction_dx(direction) + 1) * (grid->width - 1) / 2;
    int edge_y = (direction_dy(direction) + 1) * (grid->height - 1) / 2;
    int left = chart->landmarks.open_cells / 2;
    for (int ring = 0; ring < int_max(grid->width, grid->height); ring++) {
        for (int y = int_max(0, edge_y - ring); y <= int_min(grid->height - 1, edge_y + ring); y++) {
            for (int x = edge_x - ring; x <= edge_x + ring; x += abs(y - edge_y) == ring ? 1 : 2 * ring) {
                int cell = y * grid->width + x;
                bool is_new = grid_contains(grid, x, y) && sounding->entrances[cell].from &&
                              sounding->distances[cell] == FARTHEST_BEARING;
                int settled = is_new ? sound_from(*sounding, cell) : 0;
                left -= settled;
                if (settled < 0 || left < 0) {
                    return settled >= 0;
                }
            }
        }
    }
    return true;
}

static bool place_next(Chart *chart, Bands *bands)
{
    Landmarks *landmarks = &chart->landmarks;
    int area = chart->body.grid->area;
    uint16_t *distances = malloc(area * sizeof *distances);
    if (!distances) {
        return false;
    }
    for (int cell = 0; cell < area; cell++) {
        distances[cell] = FARTHEST_BEARING;
    }
    Strides strides;
    strides_init(&strides, chart);
    bands_empty(bands);
    Sounding sounding = {landmarks->entrances, &strides, distances, bands, chart->body.mobility.diagonals};
    // The corners come first.
    bool sounded = sound_from_edge(&sounding, chart, DIRECTIONS - 1 - landmarks->placed);
    for (int cell = 0; sounded && cell < area; cell++) {
        landmarks->bearings[cell].to[landmarks->placed] = (int16_t)distances[cell];
    }
    free(distances);
    return sounded;
}

static bool is_next_earned(const Landmarks *landmarks, int area)
{
    return landmarks->unit > 0 && landmarks->placed < LANDMARKS &&
           landmarks->effort >
               area / CELLS_PER_FIRST_EFFORT + landmarks->placed * (area / CELLS_PER_FURTHER_EFFORT);
}

void landmarks_earn(Chart *chart, Bands *bands, int expanded)
{
    Landmarks *landmarks = &chart->landmarks;
    int area = chart->body.grid->area;
    landmarks->effort += expanded;
    landmarks->unit = chart->cheapest[0] / UNITS_PER_STEP;
    for (; is_next_earned(landmarks, area); landmarks->placed++) {
        if (!landmarks->bearings && list_entrances(chart)) {
            landmarks->bearings = calloc(area, sizeof(Bearings));
        }
        if (!landmarks->bearings || !place_next(chart, bands)) {
            landmarks_free(landmarks);
            return;
        }
    }
    if (landmarks->placed == LANDMARKS) {
        free(landmarks->entrances);
        landmarks->entrances = NULL;
    }
}

void landmarks_free(Landmarks *landmarks)
{
    free(landmarks->bearings);
    free(landmarks->entrances);
    *landmarks = (Landmarks){0};
}
