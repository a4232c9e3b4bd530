/** Threat maps: which spots each foe could strike after a move of its own. Walls between do not count. */
#include "battle/cover.h"
#include "battle/survey.h"
#include "battle/timeline.h"

enum { WINDOW = 64, LONGEST_SEARCHED_RANGE = 2, MOST_TURNS = 100 };

/** A bit for each cell of the box around the spots. */
typedef struct Window {
    int left, top, right, bottom;
    uint64_t rows[WINDOW];
} Window;

int survey_turns_of(const Survey *survey, const Neighbour *foe)
{
    const Unit *unit = survey->self.unit;
    const Unit *other = foe->unit;
    if (survey->battle->level->turns == TURNS_PHASES) {
        return 1;
    }
    int64_t next = survey->battle->clock + timeline_delay(TIME_WHOLE_TURN, unit->pace);
    int64_t lead = next - other->ready_at - (other->index > unit->index);
    return lead < 0 ? 0 : int_clamp(1 + lead / timeline_delay(TIME_WHOLE_TURN, other->pace), 1, MOST_TURNS);
}

static void frame_spots(const Survey *survey, Window *window)
{
    Place own = survey->self.place;
    window->left = window->right = own.x;
    window->top = window->bottom = own.y;
    for (int i = 1; i < survey->count; i++) {
        Place place = survey->spots[i].place;
        window->left = int_min(window->left, place.x);
        window->right = int_max(window->right, place.x);
        window->top = int_min(window->top, place.y);
        window->bottom = int_max(window->bottom, place.y);
    }
}

/** Marks where the unit, of `size`, would be in range of the foe standing at `from`. */
static void mark_range(Window *window, const Neighbour *foe, Place from, int size)
{
    int foe_size = foe->unit->type->size;
    bool diagonals = foe->unit->mobility->diagonals;
    int last_y = int_min(window->bottom, from.y + foe_size - 1 + foe->range);
    for (int y = int_max(window->top, from.y - (size - 1) - foe->range); y <= last_y; y++) {
        int spare = diagonals ? foe->range : foe->range - cells_apart(y, size, from.y, foe_size);
        int first = int_max(window->left, from.x - (size - 1) - spare) - window->left;
        int last = int_min(window->right, from.x + foe_size - 1 + spare) - window->left;
        if (first <= last) {
            window->rows[y - window->top] |= (UINT64_C(2) << last) - (UINT64_C(1) << first);
        }
    }
}

static bool mark_by_search(Survey *survey, Window *window, int number)
{
    const Battle *battle = survey->battle;
    const Neighbour *foe = &survey->foes.items[number];
    PathFinder *finder = battle_finder(battle);
    Mover mover = battle_planner(battle, foe->unit);
    // The surveyed unit may be gone from where it stands, so it is the one that is never in the way.
    mover.self = (uint16_t)(survey->self.unit->index + 1);
    Reach reach;
    if (!finder ||
        path_reach(finder, &mover, foe->unit->floor, (Cost)foe->move * COST_STEP, &reach) != SEARCH_FOUND) {
        return false;
    }
    for (int y = window->top; y <= window->bottom; y++) {
        window->rows[y - window->top] = 0;
    }
    for (int i = 0; i < reach.count; i++) {
        mark_range(window, foe, place_of(battle->grid, reach.stops[i].floor), survey->self.unit->type->size);
    }
    for (Station *spot = survey->spots; spot < survey->spots + survey->count; spot++) {
        uint64_t row = window->rows[spot->place.y - window->top];
        spot->threats |= (row >> (spot->place.x - window->left) & 1) << number;
    }
    return true;
}

static void mark_by_distance(Survey *survey, int number)
{
    const Neighbour *foe = &survey->foes.items[number];
    for (Station *spot = survey->spots; spot < survey->spots + survey->count; spot++) {
        int steps = steps_between(foe->place, foe->unit->type->size, spot->place,
                                  survey->self.unit->type->size, foe->unit->mobility->diagonals);
        spot->threats |= (steps <= foe->move + foe->range) << number;
    }
}

bool survey_find_threats(Survey *survey)
{
    if (survey->knows_threats) {
        return true;
    }
    Window window;
    frame_spots(survey, &window);
    bool fits = window.right - window.left < WINDOW && window.bottom - window.top < WINDOW;
    for (int i = 0; i < survey->close_foes; i++) {
        const Neighbour *foe = &survey->foes.items[i];
        if (neighbour_steps(foe, foe->place, &survey->self) >
            foe->move + foe->range + survey->self.move * (survey->self.unit->mobility->diagonals ? 2 : 1)) {
            continue;
        }
        // What is in a shooter's way changes little of what it covers, and is not worth a search.
        if (!fits || foe->move > LONGEST_SEARCHED_MOVE || foe->range > LONGEST_SEARCHED_RANGE) {
            mark_by_distance(survey, i);
        } else if (!mark_by_search(survey, &window, i)) {
            return false;
        }
    }
    survey->knows_threats = true;
    return true;
}

int survey_cover(const Survey *survey, const Station *spot, const Neighbour *foe)
{
    int size = survey->self.unit->type->size;
    bool is_shot = foe->range > 1 && neighbour_steps(&survey->self, spot->place, foe) > 1;
    return is_shot ? cover_against(survey->battle, spot->floor, size, foe->place) : 0;
}
