#include "scene/state.h"

#include "base/numbers.h"
#include "battle/ground.h"
#include "scene/numerals.h"

Scene *scene_new(Art *art, Fault *fault)
{
    Scene *scene = calloc(1, sizeof *scene);
    if (!scene) {
        fault_out_of_memory(fault);
        return NULL;
    }
    scene->art = art;
    scene->active = scene->camera.followed = NO_UNIT;
    scene_set_viewport(scene, 640, 360);
    if (!numerals_paint(&scene->numerals, fault)) {
        scene_free(scene);
        return NULL;
    }
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene) {
        return;
    }
    stage_close(&scene->stage);
    VEC_FREE(&scene->actors);
    arena_free(&scene->labels);
    VEC_FREE(&scene->pickups);
    bodies_clear(&scene->bodies);
    VEC_FREE(&scene->bodies.list);
    VEC_FREE(&scene->bodies.flight);
    VEC_FREE(&scene->fixtures.doors);
    VEC_FREE(&scene->fixtures.platforms);
    veil_free(&scene->veil);
    veil_free(&scene->opening_veil);
    lighting_free(&scene->lighting);
    marks_free(&scene->marks);
    VEC_FREE(&scene->playback.queue);
    arena_free(&scene->playback.text);
    stencils_free(scene->stencil_sets);
    image_free(&scene->numerals);
    frame_free(&scene->frame);
    free(scene);
}

/** A map's own tiles settle the matter. */
static Projection projection_for(const Map *map, const Level *level)
{
    if (map->picture) {
        Projection own = tiled_picture_projection(map->picture);
        own.rise = map->viewpoint.chosen ? (float)map->viewpoint.step : own.rise;
        return own;
    }
    return projection_of(level && level->viewpoint.chosen ? level->viewpoint : map->viewpoint);
}

bool scene_set_stage(Scene *scene, const Map *map, const Level *level, Fault *fault)
{
    Stage *stage = &scene->stage;
    scene->cutaway =
        (Cutaway){.chosen = level && level == scene->level ? scene->cutaway.chosen : (StoreyChoice){0}};
    scene->level = level;
    scene->actors.count = scene->pickups.count = 0;
    effects_clear(&scene->effects);
    bodies_clear(&scene->bodies);
    scene->missile = (Missile){0};
    scene->frame.pieces.count = scene->frame.sorted_boxes.count = 0;
    scene->active = NO_UNIT;
    scene->changed = true;
    arena_free(&scene->labels);
    stage_restore(stage);
    if (!lighting_open(&scene->lighting, level)) {
        return fault_out_of_memory(fault);
    }
    Projection projection = projection_for(map, level);
    projection.turn = map_can_turn(map, level) ? scene->camera.turn : 0;
    art_project(scene->art, &projection);
    bool is_open = stage->map == map && projections_match(&stage->projection, &projection);
    if (!is_open && !stage_open(stage, scene->art, map, projection, fault)) {
        return false;
    }
    scene->stencils = stencils_for(&scene->stencil_sets, &stage->projection, fault);
    if (!scene->stencils || !marks_reset(scene, fault) || !fixtures_reset(scene, fault)) {
        stage_close(stage);
        return false;
    }
    return true;
}

Costume scene_costume(const UnitType *type, const Team *team)
{
    Color color = color_of_hex(team->color);
    return (Costume){type->sprite, color, int_clamp(type->size, 1, MAX_UNIT_SIZE), BUILD_FIGURE, 0};
}

void actor_measure(Scene *scene, Actor *actor)
{
    art_project(scene->art, &scene->stage.projection);
    actor->height = art_model_height(scene->art, actor->shown.costume);
    actor->tall = projection_steps(&scene->stage.projection, actor->height);
}

bool scene_set_actor(Scene *scene, int unit, ShownUnit shown, Fault *fault)
{
    shown.label = arena_copy_text(&scene->labels, shown.label ? shown.label : "");
    if (!shown.label || !VEC_RESERVE(&scene->actors, (size_t)unit + 1)) {
        return fault_out_of_memory(fault);
    }
    while (scene->actors.count <= (size_t)unit) {
        scene->actors.items[scene->actors.count++] = (Actor){0};
    }
    Actor *actor = &scene->actors.items[unit];
    *actor = (Actor){.shown = shown};
    actor->hidden = veil_hides_newcomer(&scene->veil, unit, shown.team);
    actor_measure(scene, actor);
    if (stage_has_floor(&scene->stage, shown.floor)) {
        actor_settle(actor, &scene->stage);
    } else {
        actor->shown.present = false;
    }
    return true;
}

static ShownUnit shown_of(Art *art, const Unit *unit)
{
    return (ShownUnit){
        .type = unit->type,
        .team = unit->team,
        .label = unit->label,
        .costume = scene_unit_costume(art, unit),
        .floor = unit->floor,
        .facing = unit->facing,
        .hp = unit->hp,
        .max_hp = unit->max_hp,
        .airborne = unit_is_aloft(unit),
        .present = unit->presence == UNIT_ALIVE,
    };
}

bool scene_look_ahead(Scene *scene, const Battle *battle, Fault *fault)
{
    return (air_copy(&scene->lighting.latest, battle) || fault_out_of_memory(fault)) &&
           veil_prepare_opening(scene, battle, fault);
}

bool scene_sync(Scene *scene, const Battle *battle, Fault *fault)
{
    bool is_new = scene->level != battle->level;
    playback_stop(scene);
    bool synced = scene_look_ahead(scene, battle, fault) &&
                  veil_copy(&scene->veil, battle, scene->viewer, fault) &&
                  scene_set_stage(scene, battle->level->board->look, battle->level, fault);
    for (int i = 0; synced && i < battle->changed_floors.count; i++) {
        FloorId floor = battle->changed_floors.items[i];
        Floor ground = ground_fixed(battle, floor);
        synced =
            stage_change(&scene->stage, floor, ground, battle->grid->terrain_names[ground.terrain], fault);
    }
    synced = synced && fixtures_sync(scene, battle, fault);
    for (int i = 0; synced && i < battle->units.count; i++) {
        synced = scene_set_actor(scene, i, shown_of(scene->art, battle->units.items[i]), fault);
        if (synced) {
            scene->actors.items[i].has_turn = battle->units.items[i]->turn.open && !battle->over;
        }
    }
    for (int i = 0; synced && i < battle->pickups.count; i++) {
        synced = VEC_PUSH(&scene->pickups, battle->pickups.items[i]) || fault_out_of_memory(fault);
    }
    synced = synced && bodies_sync(scene, battle, fault);
    const Knowledge *knowledge = fog_knowledge(battle, scene->viewer);
    synced = synced && (!knowledge || recall_show(scene, FACTS_OF(knowledge->stale), fault));
    scene->active = battle->over || !scene_seen_actor(scene, battle->active) ? NO_UNIT : battle->active;
    if (synced) {
        roaming_sync(scene, battle);
    }
    if (is_new) {
        scene_frame(scene);
    }
    return synced;
}

bool scene_show_map(Scene *scene, const Map *map, Fault *fault)
{
    playback_stop(scene);
    scene->veil.team = NULL;
    bool shown = scene_set_stage(scene, map, NULL, fault);
    scene_frame(scene);
    return shown;
}

const Level *scene_level(const Scene *scene)
{
    return scene->level;
}

const Grid *scene_grid(const Scene *scene)
{
    return scene->stage.grid;
}

Actor *scene_actor(const Scene *scene, int unit)
{
    bool filled = unit >= 0 && (size_t)unit < scene->actors.count && scene->actors.items[unit].shown.type;
    return filled ? &scene->actors.items[unit] : NULL;
}

Actor *scene_seen_actor(const Scene *scene, int unit)
{
    Actor *actor = scene_actor(scene, unit);
    return actor && !actor->hidden ? actor : NULL;
}

const ShownUnit *scene_unit(const Scene *scene, int unit)
{
    const Actor *actor = scene_seen_actor(scene, unit);
    return actor ? &actor->shown : NULL;
}

int scene_active_unit(const Scene *scene)
{
    return scene->active;
}

void scene_set_active_unit(Scene *scene, int unit)
{
    scene->changed |= scene->active != unit;
    scene->active = unit;
}
