/** What is chosen in a workshop. */
#include "edit/workshop.h"

#include <string.h>

bool workshop_is_chosen(const Workshop *workshop, ThingKey key)
{
    for (size_t i = 0; i < workshop->chosen.keys.count; i++) {
        if (workshop->chosen.keys.items[i] == key) {
            return true;
        }
    }
    return false;
}

const Thing *workshop_chosen_thing(const Workshop *workshop)
{
    const Chosen *chosen = &workshop->chosen;
    return chosen->keys.count && !chosen->area.width
               ? things_find(&workshop->things, chosen->keys.items[chosen->keys.count - 1])
               : NULL;
}

void workshop_choose_nothing(Workshop *workshop)
{
    workshop->chosen.keys.count = 0;
    workshop->chosen.area = (TiledArea){0};
}

void workshop_unchoose(Workshop *workshop, ThingKey key)
{
    Chosen *chosen = &workshop->chosen;
    size_t kept = 0;
    for (size_t i = 0; i < chosen->keys.count; i++) {
        chosen->keys.items[kept] = chosen->keys.items[i];
        kept += chosen->keys.items[i] != key;
    }
    chosen->keys.count = kept;
}

bool workshop_choose(Workshop *workshop, ThingKey key)
{
    workshop_unchoose(workshop, key);
    return VEC_PUSH(&workshop->chosen.keys, key);
}

static bool is_taken_by(const Thing *thing, TiledArea area, bool with_tiles)
{
    TiledArea both = tiled_area_union(area, thing->area);
    return (thing->object || (with_tiles && thing->layer)) && memcmp(&both, &area, sizeof area) == 0;
}

/** Those that were chosen already move to the end too. */
static bool choose_in(Workshop *workshop, TiledArea area, bool with_tiles)
{
    Chosen *chosen = &workshop->chosen;
    size_t kept = 0;
    for (size_t i = 0; i < chosen->keys.count; i++) {
        chosen->keys.items[kept] = chosen->keys.items[i];
        kept += !is_taken_by(things_find(&workshop->things, chosen->keys.items[i]), area, with_tiles);
    }
    chosen->keys.count = kept;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < workshop->things.count; i++) {
        const Thing *thing = &workshop->things.items[i];
        // Of objects that share an id, only the last can be chosen.
        if (is_taken_by(thing, area, with_tiles) && things_find(&workshop->things, thing->key) == thing) {
            has_memory = VEC_PUSH(&chosen->keys, thing->key);
        }
    }
    return has_memory;
}

bool workshop_choose_within(Workshop *workshop, TiledArea area)
{
    return choose_in(workshop, area, true);
}

bool workshop_choose_area(Workshop *workshop, TiledArea area)
{
    const Grid *grid = &workshop_map(workshop)->grid;
    Rect on_map =
        rect_meet((Rect){area.x, area.y, area.width, area.height}, (Rect){0, 0, grid->width, grid->height});
    workshop_choose_nothing(workshop);
    if (rect_is_empty(on_map)) {
        return true;
    }
    workshop->chosen.area = (TiledArea){on_map.x, on_map.y, on_map.width, on_map.height};
    return choose_in(workshop, workshop->chosen.area, false);
}

TiledArea workshop_chosen_bounds(const Workshop *workshop)
{
    TiledArea bounds = workshop->chosen.area;
    for (size_t i = 0; i < workshop->chosen.keys.count; i++) {
        bounds =
            tiled_area_union(bounds, things_find(&workshop->things, workshop->chosen.keys.items[i])->area);
    }
    return bounds;
}
