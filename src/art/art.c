#include "art/art.h"

#include "art/bake.h"
#include "art/finish.h"
#include "art/floor_paint.h"
#include "art/wardrobe.h"
#include "base/numbers.h"

#include <string.h>

enum { HEADINGS = 8, LARGEST_SCALE = 4, LARGEST_PORTRAIT = 1024, TALLEST_WALL = 14 };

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
    Wardrobe wardrobe;
    Projection ground, scenery_lens, figure_lens;
    int turn;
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
    Projection usual = projection_of((Viewpoint){0});
    art_project(art, &usual);
    return art;
}

void art_project(Art *art, const Projection *projection)
{
    art->ground = art->wardrobe.ground = *projection;
    // Things are turned rather than the lenses, so that all four views share their sprites.
    art->turn = projection->turn;
    art->ground.turn = 0;
    art->scenery_lens = lens_for_scenery(&art->ground);
    art->figure_lens = lens_for_figures(&art->ground);
}

Wardrobe *art_wardrobe(Art *art)
{
    return &art->wardrobe;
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
    wardrobe_free(&art->wardrobe);
    arena_free(&art->arena);
    free(art);
}

/** Valid until the next model is loaded. */
static KnownModel *known_model(Art *art, const char *name, Fault *fault)
{
    name = name ? name : DEFAULT_FIGURE;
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
    const Sheet *sheet = art_sheet(art, model);
    return sheet ? wardrobe_check(art, sheet, fault) : known_model(art, model, fault) != NULL;
}

bool art_model_has_pose(Art *art, const char *model, Pose pose)
{
    if (art_sheet(art, model)) {
        return sheet_has_pose(art_sheet(art, model), pose);
    }
    Fault reported_when_drawn;
    const KnownModel *known = known_model(art, model, &reported_when_drawn);
    return known && known->model.has_pose[pose];
}

bool art_list_models(Art *art, Arena *arena, FileList *names, Fault *fault)
{
    return model_list(&art->shelf, arena, names, fault);
}

static int scale_of(Costume costume)
{
    return int_clamp(costume.scale, 1, LARGEST_SCALE);
}

static Sitting sitting_of(const Art *art, Costume costume, Heading heading)
{
    return (Sitting){
        .lens = costume.build == BUILD_FIGURE ? art->figure_lens : art->scenery_lens,
        .stretch = costume.build == BUILD_WALL
                       ? art->ground.rise / ART_STEP_HEIGHT * (PIXELS_UPRIGHT / art->scenery_lens.rise)
                       : 1,
        .size = scale_of(costume),
        .heading = (unsigned)(heading + 2 * art->turn) % HEADINGS,
    };
}

int art_model_height(Art *art, Costume costume)
{
    if (art_sheet(art, costume.model)) {
        return wardrobe_height(art, costume);
    }
    Fault reported_when_drawn;
    const KnownModel *known = known_model(art, costume.model, &reported_when_drawn);
    Sitting sitting = sitting_of(art, costume, 0);
    return known ? (int)ceilf(known->height * sitting.lens.rise * (float)sitting.size) : 0;
}

static const Sprite *model_sprite(Art *art, const char *name, Sitting sitting, Fault *fault)
{
    KnownModel *known = known_model(art, name, fault);
    if (!known) {
        return NULL;
    }
    while (!known->model.has_pose[sitting.pose] && (sitting.pose != POSE_IDLE || sitting.frame)) {
        sitting.pose = art_pose_stand_in(sitting.pose);
        sitting.frame = sitting.pose == POSE_IDLE ? 0 : sitting.frame % art_frame_count(sitting.pose);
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
    if (art_sheet(art, costume.model)) {
        return wardrobe_model(art, costume, heading, pose, frame, fault);
    }
    Sitting sitting = sitting_of(art, costume, heading);
    sitting.team = costume.team;
    sitting.pose = pose;
    sitting.frame = (unsigned)frame % art_frame_count(pose);
    return model_sprite(art, costume.model, sitting, fault);
}

const Sprite *art_posed_shadow(Art *art, Costume costume, Heading heading, Pose pose, int frame, Fault *fault)
{
    if (art_sheet(art, costume.model)) {
        return wardrobe_shadow(art, costume, fault);
    }
    Sitting sitting = sitting_of(art, costume, heading);
    sitting.subject = SUBJECT_SHADOW;
    sitting.pose = pose;
    sitting.frame = (unsigned)frame % art_frame_count(pose);
    return model_sprite(art, costume.model, sitting, fault);
}

const Sprite *art_shadow(Art *art, Costume costume, Heading heading, Fault *fault)
{
    return art_posed_shadow(art, costume, heading, POSE_IDLE, 0, fault);
}

const Sprite *art_portrait(Art *art, Costume costume, int size, Fault *fault)
{
    if (size < 1 || size > LARGEST_PORTRAIT) {
        fault_set(fault, "a portrait is 1 to %d pixels wide, not %d", LARGEST_PORTRAIT, size);
        return NULL;
    }
    if (art_sheet(art, costume.model)) {
        return wardrobe_portrait(art, costume, size, fault);
    }
    Projection usual = projection_of((Viewpoint){0});
    Sitting sitting = {
        .lens = lens_for_figures(&usual), .subject = SUBJECT_PORTRAIT, .team = costume.team, .size = size};
    return model_sprite(art, costume.model, sitting, fault);
}

const Sprite *art_floor(Art *art, const Grid *grid, FloorId floor, bool block, int frame, Fault *fault)
{
    FloorLook look = floor_look(grid, floor, block, frame, art->turn);
    look.projection = art->ground;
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

int art_wall_steps_at(const Grid *grid, FloorId floor, Side side)
{
    WallKind kind = grid->floors[floor].walls[side];
    FloorId across = grid_facing(grid, floor, side);
    int ceiling =
        int_min(grid_ceiling(grid, floor), across == NO_FLOOR ? GRID_SKY : grid_ceiling(grid, across));
    int room = ceiling - grid->floors[floor].z;
    bool meets = grid->wall_kinds->traits[kind].tall && room > 0 && room <= TALLEST_WALL;
    return meets ? room : art_wall_steps(grid, kind);
}

/** A kind with no model of its own shows by its look what passes through it. */
static const char *wall_model(const WallTraits *wall, Surface surface)
{
    if (wall->model) {
        return surface == SURFACE_PLANKS && strcmp(wall->model, "window_wall") == 0 ? "plank_window"
                                                                                    : wall->model;
    }
    if (wall->tall && wall->light > 0) {
        return "bars";
    }
    if (wall->tall) {
        return surface == SURFACE_PLANKS ? "plank_wall" : "stone_wall";
    }
    if (wall->light < 100) {
        return "hedge";
    }
    if (surface == SURFACE_PAVING || surface == SURFACE_ROCK) {
        return "parapet";
    }
    return surface == SURFACE_PLANKS ? "railing" : "fence";
}

static const Sprite *wall_sprite(Art *art, const Grid *grid, FloorId floor, Side side, WallKind kind,
                                 float steps, Fault *fault)
{
    Sitting sitting = sitting_of(art, (Costume){.build = BUILD_WALL}, 2 * (int)side);
    sitting.stretch *= steps / (float)art_wall_steps(grid, kind);
    const char *model = wall_model(&grid->wall_kinds->traits[kind], floor_material(grid, floor).surface);
    return art_sheet(art, model)
               ? wardrobe_model(art, (Costume){.model = model}, 2 * (int)side, POSE_IDLE, 0, fault)
               : model_sprite(art, model, sitting, fault);
}

const Sprite *art_wall(Art *art, const Grid *grid, FloorId floor, Side side, Fault *fault)
{
    return wall_sprite(art, grid, floor, side, grid->floors[floor].walls[side],
                       (float)art_wall_steps_at(grid, floor, side), fault);
}

const Sprite *art_wall_foot(Art *art, const Grid *grid, FloorId floor, Side side, Fault *fault)
{
    return wall_sprite(art, grid, floor, side, WALL_TALL, 1.3F, fault);
}
