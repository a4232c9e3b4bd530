/** Distance fields. One search finds the way, and a small flood measures the spots against its next stretch.
 */
#include "battle/survey.h"

enum { SLOTS = 2 * MAX_SPOTS, LOOKAHEAD = 2 * COST_STEP };

/** Finds spots by floor: a hash table of their numbers plus one. */
typedef struct SpotIndex {
    uint16_t slots[SLOTS];
} SpotIndex;

static uint16_t *slot_for(SpotIndex *index, const Survey *survey, FloorId floor)
{
    uint32_t at = ((uint32_t)floor * UINT32_C(2654435761) >> 16) % SLOTS;
    while (index->slots[at] && survey->spots[index->slots[at] - 1].floor != floor) {
        at = (at + 1) % SLOTS;
    }
    return &index->slots[at];
}

/** The first node that is well past this move and that the unit could stop on; else the last. */
static PathNode waypoint_on(const Survey *survey, const Path *path)
{
    const Unit *unit = survey->self.unit;
    Mover alone = {.mobility = unit->mobility, .size = unit->type->size};
    Cost beyond = (Cost)survey->self.move * COST_STEP + LOOKAHEAD;
    const PathNode *node = path->nodes;
    while (node < path->nodes + path->count - 1 &&
           (node->cost < beyond || path_footing(survey->battle->grid, &alone, node->floor))) {
        node++;
    }
    return *node;
}

static void read_field(const Survey *survey, Reach field, Cost own, Cost *gains)
{
    SpotIndex index = {0};
    for (int i = 0; i < survey->count; i++) {
        *slot_for(&index, survey, survey->spots[i].floor) = (uint16_t)(i + 1);
        gains[i] = -survey->spots[i].cost;
    }
    for (int i = 0; i < field.count; i++) {
        int spot = *slot_for(&index, survey, field.stops[i].floor) - 1;
        if (spot > 0) {
            gains[spot] = own - field.stops[i].cost;
        }
    }
}

SearchResult survey_progress(const Survey *survey, const FloorList *goals, Cost *gains)
{
    const Unit *unit = survey->self.unit;
    PathFinder *finder = battle_finder(survey->battle);
    if (!finder || !goals->count) {
        return finder ? SEARCH_NO_WAY : SEARCH_OUT_OF_MEMORY;
    }
    Mover mover = battle_planner(survey->battle, unit);
    Path path;
    int count = (int)goals->count;
    SearchResult result = path_find_nearest(finder, &mover, unit->floor, goals->items, count, &path);
    if (result == SEARCH_NO_WAY) {
        mover.occupancy = NULL;
        result = path_find_nearest(finder, &mover, unit->floor, goals->items, count, &path);
    }
    if (result != SEARCH_FOUND) {
        return result;
    }
    PathNode waypoint = waypoint_on(survey, &path);
    Reach field;
    result = path_field(finder, &mover, &waypoint.floor, 1, waypoint.cost, &field);
    read_field(survey, field, waypoint.cost, gains);
    return result;
}
