#include "art/bake.h"

#include "art/canvas.h"
#include "art/finish.h"
#include "art/paint.h"
#include "art/ray.h"

/** A model is cut off this many pixels from its anchor. */
#define FURTHEST_PIXEL 512.0F

/** How far in tiles one shape must stand out from another to be outlined against it. */
#define OUTLINED_GAP 0.085F

static Affine field_view(Projection lens)
{
    float near = TO_VIEWER.x * PIXELS_ACROSS;
    return (Affine){
        .x = {lens.east_x, lens.east_y, near * (-lens.south_x / ART_TILE_HEIGHT)},
        .y = {lens.south_x, lens.south_y, near * (lens.east_x / ART_TILE_HEIGHT)},
        .z = {0, -lens.rise, TO_VIEWER.z * PIXELS_ACROSS * projection_zoom(&lens)},
    };
}

/** Lays height along the ground, away from a sun so high that a figure's shadow keeps to its tile. */
static Affine shadow_view(Projection lens)
{
    float zoom = projection_zoom(&lens);
    return (Affine){
        .x = {lens.east_x, lens.east_y, 0},
        .y = {lens.south_x, lens.south_y, 0},
        .z = {-9 * zoom, -zoom, PIXELS_UPRIGHT},
    };
}

typedef struct Bounds {
    Vec3 least, most;
} Bounds;

/** The heading, in degrees, that looks straight at the viewer. */
static float facing_viewer(const Projection *lens)
{
    return 180 - projection_angle(lens);
}

/** From a model's axes to the map's, for a heading in degrees. */
static Affine headed(float degrees)
{
    return affine_then(affine_scale((Vec3){1, -1, 1}), affine_turn((Vec3){0, 0, degrees}));
}

static Affine enlarged(float factor)
{
    return affine_scale((Vec3){factor, factor, factor});
}

static void place_solids(Solid *solids, const Model *model, Stance stance, Affine placement, Color team)
{
    Affine moves[MAX_PARTS];
    model_pose(model, stance, moves);
    for (size_t i = 0; i < model->shapes.count; i++) {
        const Shape *shape = &model->shapes.items[i];
        Color color = shape->swatch == NO_SWATCH ? shape->color : model->swatches[shape->swatch];
        if (shape->swatch == TEAM_SWATCH) {
            color = (Color){team.r, team.g, team.b, 255};
        }
        solids[i] = (Solid){shape, affine_then(affine_then(shape->place, moves[shape->part]), placement),
                            color_toned(color, shape->tone)};
    }
}

static float within_reach(float position)
{
    return fminf(fmaxf(position, -FURTHEST_PIXEL), FURTHEST_PIXEL);
}

/** The box around the solids and the origin, as a view shows them. */
static Bounds bounds_of(const Solid *solids, size_t count, Affine view)
{
    Bounds all = {{0, 0, 0}, {0, 0, 0}};
    for (size_t i = 0; i < count; i++) {
        Affine shown = affine_then(solids[i].place, view);
        Vec3 reach = shape_reach(solids[i].shape, &shown);
        Vec3 least = vec3_add(shown.origin, vec3_times(reach, -1));
        Vec3 most = vec3_add(shown.origin, reach);
        all.least =
            (Vec3){fminf(all.least.x, within_reach(least.x)), fminf(all.least.y, within_reach(least.y)),
                   fminf(all.least.z, within_reach(least.z))};
        all.most = (Vec3){fmaxf(all.most.x, within_reach(most.x)), fmaxf(all.most.y, within_reach(most.y)),
                          fmaxf(all.most.z, within_reach(most.z))};
    }
    return all;
}

static Bounds standing_bounds(const Model *model)
{
    Solid solids[MAX_SHAPES];
    place_solids(solids, model, (Stance){0}, enlarged(1), (Color){0});
    return bounds_of(solids, model->shapes.count, enlarged(1));
}

float model_height(const Model *model)
{
    return standing_bounds(model).most.z;
}

/** Brings the portrait's square to the origin, a little turned and nearly level with the eye. */
static Affine portrait_placement(const Model *model, const Projection *lens, float *half)
{
    Vec3 centre = model->portrait_at;
    *half = model->portrait_half;
    if (*half == 0) {
        Bounds bounds = standing_bounds(model);
        centre = vec3_times(vec3_add(bounds.least, bounds.most), 0.5F);
        *half = 0.01F + 0.85F * vec3_length(vec3_add(bounds.most, vec3_times(centre, -1)));
    }
    Affine turned = affine_then(affine_move(vec3_times(centre, -1)), affine_turn((Vec3){0, 0, 16}));
    return affine_then(affine_then(turned, affine_turn((Vec3){10, 0, 0})), headed(facing_viewer(lens)));
}

static bool frame_bounds(Sprite *sprite, Bounds bounds, Fault *fault)
{
    sprite->anchor_x = 1 - (int)roundf(bounds.least.x);
    sprite->anchor_y = 1 - (int)roundf(bounds.least.y);
    return image_init(&sprite->image, sprite->anchor_x + (int)roundf(bounds.most.x) + 1,
                      sprite->anchor_y + (int)roundf(bounds.most.y) + 1, fault);
}

static bool draw_solids(Sprite *sprite, const Solid *solids, size_t count, Affine view, float outlined_gap,
                        Fault *fault)
{
    Canvas canvas;
    if (!canvas_open(&canvas, *sprite, view, fault)) {
        image_free(&sprite->image);
        return false;
    }
    for (int spots = 0; spots <= 1; spots++) {
        for (size_t i = 0; i < count; i++) {
            if ((solids[i].shape->form == FORM_SPOT) == spots) {
                canvas_draw(&canvas, &solids[i]);
            }
        }
    }
    if (outlined_gap > 0) {
        canvas_outline(&canvas, outlined_gap);
    }
    canvas_close(&canvas);
    return true;
}

static bool bake_portrait(Sprite *sprite, const Model *model, Sitting sitting, Fault *fault)
{
    Solid solids[MAX_SHAPES];
    float half;
    place_solids(solids, model, (Stance){0}, portrait_placement(model, &sitting.lens, &half), sitting.team);
    float pixels_per_tile = (float)sitting.size / (2 * half);
    Affine view = affine_then(field_view(sitting.lens), enlarged(pixels_per_tile / PIXELS_ACROSS));
    sprite->anchor_x = sprite->anchor_y = sitting.size / 2;
    return image_init(&sprite->image, sitting.size, sitting.size, fault) &&
           draw_solids(sprite, solids, model->shapes.count, view, OUTLINED_GAP * pixels_per_tile / 2, fault);
}

static void turn_to_shadow(Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        image->pixels[i] = image->pixels[i].a ? (Color){14, 18, 44, 84} : (Color){0};
    }
}

bool bake_model(Sprite *sprite, const Model *model, Sitting sitting, Fault *fault)
{
    if (sitting.subject == SUBJECT_PORTRAIT) {
        return bake_portrait(sprite, model, sitting, fault);
    }
    bool shadow = sitting.subject == SUBJECT_SHADOW;
    float degrees = 45.0F * (float)sitting.heading;
    Stance stance = {sitting.pose, sitting.frame, sinf(radians(degrees - facing_viewer(&sitting.lens)))};
    Affine view = shadow ? shadow_view(sitting.lens) : field_view(sitting.lens);
    float size = sitting.size;
    float gap =
        model->outlined && !shadow ? OUTLINED_GAP * PIXELS_ACROSS * size * projection_zoom(&sitting.lens) : 0;
    Solid solids[MAX_SHAPES];
    Affine sized = affine_scale((Vec3){size, size, size * sitting.stretch});
    place_solids(solids, model, stance, affine_then(sized, headed(degrees)), sitting.team);
    if (!frame_bounds(sprite, bounds_of(solids, model->shapes.count, view), fault) ||
        !draw_solids(sprite, solids, model->shapes.count, view, gap, fault)) {
        return false;
    }
    if (shadow) {
        turn_to_shadow(&sprite->image);
    }
    return true;
}
