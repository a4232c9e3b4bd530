#include "scene/state.h"

#include "base/numbers.h"

bool scene_has_mark(const Scene *scene, Mark mark, FloorId floor)
{
    return stage_has_floor(&scene->stage, floor) && scene->marks.by_floor[floor] >> mark & 1;
}

bool scene_mark(Scene *scene, Mark mark, FloorId floor)
{
    Marks *marks = &scene->marks;
    if (!stage_has_floor(&scene->stage, floor) || marks->by_floor[floor] >> mark & 1) {
        return true;
    }
    if (!VEC_PUSH(&marks->floors[mark], floor)) {
        return false;
    }
    marks->by_floor[floor] |= 1U << mark;
    scene->changed = true;
    return true;
}

void scene_clear_marks(Scene *scene, Mark mark)
{
    Marks *marks = &scene->marks;
    for (size_t i = 0; i < marks->floors[mark].count; i++) {
        marks->by_floor[marks->floors[mark].items[i]] &= ~(1U << mark);
        scene->changed = true;
    }
    marks->floors[mark].count = 0;
}

bool scene_mark_path(Scene *scene, int unit, const Path *path)
{
    Marks *marks = &scene->marks;
    scene->changed |= marks->path.count > 0;
    marks->path.count = 0;
    marks->path_unit = unit;
    for (int i = 0; path && i < path->count && stage_has_floor(&scene->stage, path->nodes[i].floor); i++) {
        if (!VEC_PUSH(&marks->path, path->nodes[i])) {
            return false;
        }
        scene->changed = true;
    }
    return true;
}

void scene_mark_cover(Scene *scene, FloorId floor, const int *cover)
{
    Marks *marks = &scene->marks;
    marks->cover_floor = floor;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int percent = stage_has_floor(&scene->stage, floor) ? cover[side] : 0;
        scene->changed |= percent || marks->cover[side];
        marks->cover[side] = percent;
    }
}

static bool mark_region(Scene *scene, Mark mark, const Region *region)
{
    const Grid *grid = scene->stage.grid;
    Place corner = region->corner;
    if (!place_is_set(corner)) {
        return true;
    }
    for (int y = corner.y; y < int_clamp((int64_t)corner.y + region->height, 0, grid->height); y++) {
        for (int x = corner.x; x < int_clamp((int64_t)corner.x + region->width, 0, grid->width); x++) {
            for (FloorId floor = grid_lowest(grid, x, y); floor != NO_FLOOR;
                 floor = grid_above(grid, floor)) {
                if (region_touches(region, place_of(grid, floor), 1) && !scene_mark(scene, mark, floor)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool mark_level(Scene *scene, const Level *level)
{
    bool marked = true;
    for (int i = 0; marked && i < level->exits.count; i++) {
        const Exit *way = &level->exits.items[i];
        marked = mark_region(scene, way->by == EXIT_BY_STEP ? MARK_EXIT : MARK_INTERACT, &way->region);
    }
    for (int i = 0; marked && i < level->goals.count; i++) {
        const Goal *goal = &level->goals.items[i];
        marked = !goal->text || mark_region(scene, MARK_EXIT, &goal->region);
    }
    for (int i = 0; marked && i < level->triggers.count; i++) {
        const Trigger *trigger = level->triggers.items[i];
        marked = trigger->on->index != EVENT_INTERACT || mark_region(scene, MARK_INTERACT, &trigger->region);
    }
    return marked;
}

bool marks_reset(Scene *scene, Fault *fault)
{
    _Static_assert(MARK_COUNT <= 16, "a floor's marks fill two bytes");
    marks_free(&scene->marks);
    scene_mark_cover(scene, NO_FLOOR, NULL);
    scene->marks.by_floor = calloc(grid_floor_count(scene->stage.grid), sizeof *scene->marks.by_floor);
    return (scene->marks.by_floor && (!scene->level || mark_level(scene, scene->level))) ||
           fault_out_of_memory(fault);
}

void marks_free(Marks *marks)
{
    free(marks->by_floor);
    marks->by_floor = NULL;
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        VEC_FREE(&marks->floors[mark]);
    }
    VEC_FREE(&marks->path);
    VEC_FREE(&marks->signs);
}
