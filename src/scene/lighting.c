/** Keeps the shown lights and smoke in step with playback. */
#include "scene/state.h"

#include "grid/decks.h"

#include <string.h>

#define COPY_ALL(to, from)                                                                                   \
    (VEC_RESERVE(to, (size_t)(from)->count + 1) &&                                                           \
     ((to)->count = (from)->count,                                                                           \
      !(from)->count || memcpy((to)->items, (from)->items, (to)->count * sizeof *(to)->items)))

bool air_copy(Air *air, const Battle *battle)
{
    air->level = battle->level;
    air->ambient = battle->ambient;
    air->torches.count = 0;
    bool copied = COPY_ALL(&air->lights, &battle->lights) && COPY_ALL(&air->smoke, &battle->smoke);
    for (int i = 0; copied && i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        for (int j = 0; copied && j < unit_source_count(unit); j++) {
            TraitSource source = unit_source(unit, j);
            copied = !source.stacks || !source.traits->light.radius ||
                     VEC_PUSH(&air->torches, (Torch){i, source.traits->light});
        }
    }
    return copied;
}

static void air_free(Air *air)
{
    VEC_FREE(&air->lights);
    VEC_FREE(&air->torches);
    VEC_FREE(&air->smoke);
}

void lighting_free(Lighting *lighting)
{
    air_free(&lighting->shown);
    air_free(&lighting->latest);
    VEC_FREE(&lighting->floors);
    VEC_FREE(&lighting->lamps);
    VEC_FREE(&lighting->tints);
}

bool lighting_open(Lighting *lighting, const Level *level)
{
    Air *shown = &lighting->shown;
    const Air *latest = &lighting->latest;
    lighting->fresh = lighting->grid_fresh = false;
    shown->level = level;
    if (!level || latest->level != level) {
        shown->ambient = level ? level->ambient : 100;
        shown->lights.count = shown->torches.count = shown->smoke.count = 0;
        return !level || COPY_ALL(&shown->lights, &level->lights);
    }
    shown->ambient = latest->ambient;
    return COPY_ALL(&shown->lights, &latest->lights) && COPY_ALL(&shown->torches, &latest->torches) &&
           COPY_ALL(&shown->smoke, &latest->smoke);
}

static bool renew_torches(Air *shown, const Air *latest, int unit)
{
    for (size_t i = shown->torches.count; i-- > 0;) {
        if (shown->torches.items[i].unit == unit) {
            shown->torches.items[i] = shown->torches.items[--shown->torches.count];
        }
    }
    for (size_t i = 0; i < latest->torches.count; i++) {
        if (latest->torches.items[i].unit == unit && !VEC_PUSH(&shown->torches, latest->torches.items[i])) {
            return false;
        }
    }
    return true;
}

/** Where the smoke at a height in a cell is in the list, or would be. */
static size_t find_smoke(const Air *air, const Smoke *smoke, bool *found)
{
    const Smoke *all = air->smoke.items;
    size_t at = smoke_search(&(Space){NULL, all, (int)air->smoke.count}, smoke->cell);
    while (at < air->smoke.count && all[at].cell == smoke->cell && all[at].z < smoke->z) {
        at++;
    }
    *found = at < air->smoke.count && all[at].cell == smoke->cell && all[at].z == smoke->z;
    return at;
}

bool air_put_smoke(Air *shown, Smoke smoke)
{
    bool found = false;
    size_t at = find_smoke(shown, &smoke, &found);
    if (!found) {
        if (!VEC_PUSH(&shown->smoke, smoke)) {
            return false;
        }
        Smoke *place = &shown->smoke.items[at];
        memmove(place + 1, place, (shown->smoke.count - 1 - at) * sizeof smoke);
    }
    shown->smoke.items[at] = smoke;
    return true;
}

static bool change_smoke(Air *shown, const Air *latest, Smoke smoke)
{
    bool found = false;
    size_t at = find_smoke(latest, &smoke, &found);
    smoke.light = found ? latest->smoke.items[at].light : 0;
    return air_put_smoke(shown, smoke);
}

bool lighting_play(Scene *scene, const Event *event)
{
    Lighting *lighting = &scene->lighting;
    Air *shown = &lighting->shown;
    const Air *latest = &lighting->latest;
    EventKind kind = event->kind;
    bool knows = latest->level == scene->level;
    lighting->fresh = false;
    if (kind == EVENT_MAP_CHANGED || event_is_of_door(kind) || event_is_of_platform(kind)) {
        lighting->grid_fresh = false;
    } else if (kind == EVENT_SMOKE_CHANGED) {
        int cell = event->place.y * scene->stage.grid->width + event->place.x;
        return change_smoke(shown, latest,
                            (Smoke){.cell = cell, .z = event->place.z, .density = event->amount});
    } else if (kind == EVENT_LIGHT_CHANGED) {
        shown->ambient = event->amount;
        return !knows || COPY_ALL(&shown->lights, &latest->lights);
    } else if (knows && kind >= EVENT_SPAWN && kind <= EVENT_UNEQUIP) {
        return renew_torches(shown, latest, event->unit);
    }
    return true;
}

static bool shut_doors(Scene *scene)
{
    Lighting *lighting = &scene->lighting;
    const Grid *grid = scene->stage.grid;
    lighting->grid = *grid;
    if (!scene->level || !scene->level->doors.count) {
        return true;
    }
    size_t count = grid_floor_count(grid);
    if (!VEC_RESERVE(&lighting->floors, count)) {
        return false;
    }
    lighting->grid.floors = memcpy(lighting->floors.items, grid->floors, count * sizeof *grid->floors);
    for (size_t i = 0; i < scene->fixtures.doors.count; i++) {
        const Door *door = &scene->level->doors.items[i];
        for (int j = 0; !scene->fixtures.doors.items[i].open && j < door->edges.count; j++) {
            DoorEdge edge = door->edges.items[j];
            lighting->grid.floors[grid_fixed_floor(grid, edge.floor)].doors |= 1U << edge.side;
        }
    }
    return true;
}

Eye actor_eye(const Actor *actor, const Grid *grid)
{
    FloorId floor = actor->shown.floor;
    float hover = actor->shown.airborne ? actor->spot.z - (float)grid->floors[floor].z : 0;
    return sight_eye(grid, floor, SIGHT_EYE + (int)(hover * SIGHT_STEP));
}

static bool add_lamp(Lighting *lighting, Eye at, Shine light)
{
    return VEC_PUSH(&lighting->lamps, (Lamp){at, light.radius, light.color, light.intensity});
}

static bool relight(Scene *scene)
{
    Lighting *lighting = &scene->lighting;
    const Air *air = &lighting->shown;
    size_t count = grid_floor_count(scene->stage.grid);
    bool lit = VEC_RESERVE(&lighting->tints, count);
    if (lit) {
        memset(lighting->tints.items, 0, count * sizeof(Color));
    }
    lighting->lamps.count = 0;
    for (size_t i = 0; lit && i < air->lights.count; i++) {
        const Light *light = &air->lights.items[i];
        FloorId floor = light_floor(scene->stage.grid, light);
        lit = floor == NO_FLOOR || add_lamp(lighting, sight_eye(scene->stage.grid, floor, SIGHT_EYE),
                                            (Shine){light->radius, light->color, light->intensity});
    }
    for (size_t i = 0; lit && i < air->torches.count; i++) {
        const Actor *bearer = scene_actor(scene, air->torches.items[i].unit);
        lit = !bearer || !bearer->shown.present ||
              add_lamp(lighting, actor_eye(bearer, scene->stage.grid), air->torches.items[i].light);
    }
    return lit;
}

bool lighting_refresh_space(Scene *scene)
{
    Lighting *lighting = &scene->lighting;
    lighting->grid_fresh = lighting->grid_fresh || frame_check(&scene->frame, shut_doors(scene));
    return lighting->grid_fresh;
}

void lighting_refresh(Scene *scene)
{
    Lighting *lighting = &scene->lighting;
    lighting->dark = scene->level && (lighting->shown.ambient < 100 || scene->level->ambient_color != WHITE);
    if (lighting->dark || scene->debugging) {
        lighting_refresh_space(scene);
    }
    if (lighting->dark && !lighting->fresh) {
        lighting->fresh = frame_check(&scene->frame, relight(scene));
    }
}

Space lighting_space(const Scene *scene)
{
    const Air *air = &scene->lighting.shown;
    return (Space){&scene->lighting.grid, air->smoke.items, (int)air->smoke.count};
}
