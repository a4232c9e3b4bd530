#include "art/art.h"

#include "art/bake.h"
#include "art/floor_paint.h"
#include "art/sprite_cache.h"
#include "base/numbers.h"

#include <string.h>

enum { HEADINGS = 8, LARGEST_SCALE = 4, LARGEST_PORTRAIT = 1024 };

typedef struct KnownModel {
    const char *name;
    Model model;
    float height;
    SpriteCache sprites;
} KnownModel;

struct Art {
    ModelShelf shelf;
    VEC(KnownModel) models;
    SpriteCache floors;
    Arena arena;
};

Art *art_new(const Folder *const *folders, int folder_count, Fault *fault)
{
    Art *art = calloc(1, sizeof *art);
    if (art) {
        art->shelf = (ModelShelf){ARENA_NEW(&art->arena, const Folder *, folder_count + 1), folder_count};
    }
    if (!art || !art->shelf.folders) {
        art_free(art);
        fault_out_of_memory(fault);
        return NULL;
    }
    for (int i = 0; i < folder_count; i++) {
        art->shelf.folders[i] = folders[i];
    }
    return art;
}

void art_free(Art *art)
{
    if (!art) {
        return;
    }
    for (size_t i = 0; i < art->models.count; i++) {
        model_free(&art->models.items[i].model);
        sprite_cache_free(&art->models.items[i].sprites);
    }
    VEC_FREE(&art->models);
    sprite_cache_free(&art->floors);
    arena_free(&art->arena);
    free(art);
}

/** Valid until the next model is loaded. */
static KnownModel *known_model(Art *art, const char *name, Fault *fault)
{
    name = name ? name : "soldier";
    for (size_t i = 0; i < art->models.count; i++) {
        if (strcmp(art->models.items[i].name, name) == 0) {
            return &art->models.items[i];
        }
    }
    KnownModel known = {0};
    if (model_load(&known.model, &art->shelf, name, fault)) {
        known.name = arena_copy_text(&art->arena, name);
        known.height = model_height(&known.model);
        if (known.name && VEC_PUSH(&art->models, known)) {
            return &art->models.items[art->models.count - 1];
        }
        fault_out_of_memory(fault);
    }
    model_free(&known.model);
    return NULL;
}

bool art_check_model(Art *art, const char *model, Fault *fault)
{
    return known_model(art, model, fault) != NULL;
}

static int scale_of(Costume costume)
{
    return int_clamp(costume.scale, 1, LARGEST_SCALE);
}

int art_model_height(Art *art, Costume costume)
{
    Fault reported_when_drawn;
    const KnownModel *known = known_model(art, costume.model, &reported_when_drawn);
    return known ? (int)ceilf(known->height * (float)scale_of(costume)) : 0;
}

static const Sprite *model_sprite(Art *art, const char *name, Sitting sitting, Fault *fault)
{
    KnownModel *known = known_model(art, name, fault);
    if (!known) {
        return NULL;
    }
    if (!known->model.has_pose[sitting.pose]) {
        sitting.pose = POSE_IDLE;
        sitting.frame = 0;
    }
    const Sprite *found = sprite_cache_find(&known->sprites, &sitting, sizeof sitting);
    Sprite baked;
    if (found || !bake_model(&baked, &known->model, sitting, fault)) {
        return found;
    }
    return sprite_cache_add(&known->sprites, &sitting, sizeof sitting, baked, fault);
}

const Sprite *art_model(Art *art, Costume costume, Heading heading, Pose pose, int frame, Fault *fault)
{
    Sitting sitting = {
        .team = costume.team,
        .size = scale_of(costume),
        .heading = (unsigned)heading % HEADINGS,
        .pose = pose,
        .frame = (unsigned)frame % art_frame_count(pose),
    };
    return model_sprite(art, costume.model, sitting, fault);
}

const Sprite *art_shadow(Art *art, Costume costume, Heading heading, Fault *fault)
{
    Sitting sitting = {
        .subject = SUBJECT_SHADOW, .size = scale_of(costume), .heading = (unsigned)heading % HEADINGS};
    return model_sprite(art, costume.model, sitting, fault);
}

const Sprite *art_portrait(Art *art, Costume costume, int size, Fault *fault)
{
    if (size < 1 || size > LARGEST_PORTRAIT) {
        fault_set(fault, "a portrait is 1 to %d pixels wide, not %d", LARGEST_PORTRAIT, size);
        return NULL;
    }
    return model_sprite(art, costume.model,
                        (Sitting){.subject = SUBJECT_PORTRAIT, .team = costume.team, .size = size}, fault);
}

const Sprite *art_floor(Art *art, const Grid *grid, FloorId floor, bool block, int frame, Fault *fault)
{
    FloorLook look = floor_look(grid, floor, block, frame);
    const Sprite *found = sprite_cache_find(&art->floors, &look, sizeof look);
    Sprite painted;
    if (found || !floor_paint(&painted, &look, fault)) {
        return found;
    }
    return sprite_cache_add(&art->floors, &look, sizeof look, painted, fault);
}

int art_wall_steps(const Grid *grid, WallKind kind)
{
    enum { LOW_STEPS = 2, TALL_STEPS = 6 };
    if (kind == WALL_NONE) {
        return 0;
    }
    return grid->wall_kinds->traits[kind].tall ? TALL_STEPS : LOW_STEPS;
}

static const char *wall_model(const WallTraits *wall, Surface surface)
{
    if (wall->model) {
        return wall->model;
    }
    if (wall->tall) {
        return surface == SURFACE_PLANKS ? "plank_wall" : "stone_wall";
    }
    if (surface == SURFACE_PAVING || surface == SURFACE_ROCK) {
        return "parapet";
    }
    return surface == SURFACE_PLANKS ? "railing" : "fence";
}

const Sprite *art_wall(Art *art, const Grid *grid, FloorId floor, Side side, Fault *fault)
{
    Costume costume = {.model = wall_model(&grid->wall_kinds->traits[grid->floors[floor].walls[side]],
                                           floor_material(grid, floor).surface)};
    return art_model(art, costume, 2 * (int)side, POSE_IDLE, 0, fault);
}
