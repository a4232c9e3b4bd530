#include "art/bake.h"

#include "art/canvas.h"
#include "art/finish.h"
#include "art/paint.h"
#include "art/ray.h"

/** A model is cut off this many pixels from its anchor. */
#define FURTHEST_PIXEL 512.0F

/** How far in tiles one shape must stand out from another to be outlined against it. */
#define OUTLINED_GAP 0.085F

/** The pixels of a larger one are too fine for steps to show. */
enum { LARGEST_SMOOTHED_PORTRAIT = 160 };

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

/** The shapes that one picture shows, each in its place. */
typedef struct Solids {
    Solid items[MAX_SHAPES];
    size_t count;
} Solids;

static void place_solids(Solids *solids, const Model *model, Sitting sitting, Stance stance, Affine placement)
{
    Affine moves[MAX_PARTS];
    model_pose(model, stance, moves);
    Showing left_out = sitting.subject == SUBJECT_PORTRAIT ? SHOWN_ON_FIELD : SHOWN_IN_PORTRAIT;
    solids->count = 0;
    for (size_t i = 0; i < model->shapes.count; i++) {
        const Shape *shape = &model->shapes.items[i];
        if (shape->showing == left_out) {
            continue;
        }
        Color color = shape->swatch == NO_SWATCH ? shape->color : model->swatches[shape->swatch];
        if (shape->swatch == TEAM_SWATCH) {
            color = (Color){sitting.team.r, sitting.team.g, sitting.team.b, 255};
        }
        solids->items[solids->count++] =
            (Solid){shape, affine_then(affine_then(shape->place, moves[shape->part]), placement),
                    color_toned(color, shape->tone)};
    }
}

static float within_reach(float position)
{
    return fminf(fmaxf(position, -FURTHEST_PIXEL), FURTHEST_PIXEL);
}

/** The box around the solids and the origin, as a view shows them. */
static Bounds bounds_of(const Solids *solids, Affine view)
{
    Bounds all = {{0, 0, 0}, {0, 0, 0}};
    for (size_t i = 0; i < solids->count; i++) {
        Affine shown = affine_then(solids->items[i].place, view);
        Vec3 reach = shape_reach(solids->items[i].shape, &shown);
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
    Solids solids;
    place_solids(&solids, model, (Sitting){0}, (Stance){0}, enlarged(1));
    return bounds_of(&solids, enlarged(1));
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

/** In pixels. */
typedef struct Inking {
    float gap; /**< How far one shape must stand out from another to be outlined; 0 for no outlines. */
    int outline;
    int shade;
} Inking;

static bool draw_solids(Sprite *sprite, const Solids *solids, Affine view, Inking inking, Fault *fault)
{
    Canvas canvas;
    if (!canvas_open(&canvas, *sprite, view, fault)) {
        image_free(&sprite->image);
        return false;
    }
    for (int spots = 0; spots <= 1; spots++) {
        for (size_t i = 0; i < solids->count; i++) {
            if ((solids->items[i].shape->form == FORM_SPOT) == spots) {
                canvas_draw(&canvas, &solids->items[i]);
            }
        }
    }
    if (inking.shade > 0) {
        canvas_cast_shade(&canvas, inking.gap / 3, inking.shade);
    }
    if (inking.gap > 0) {
        canvas_outline(&canvas, inking.gap, inking.outline);
    }
    canvas_close(&canvas);
    return true;
}

/** Each pixel becomes the mean of four, in place. */
static void halve(Image *image)
{
    int width = image->width;
    image->width /= 2;
    image->height /= 2;
    for (int pixel = 0; pixel < image->width * image->height; pixel++) {
        int corner = 2 * (pixel / image->width * width + pixel % image->width);
        int red = 0;
        int green = 0;
        int blue = 0;
        int shown = 0;
        for (int i = 0; i < 4; i++) {
            Color color = image->pixels[corner + i / 2 * width + i % 2];
            red += color.r;
            green += color.g;
            blue += color.b;
            shown += color.a > 0;
        }
        image->pixels[pixel] =
            shown ? (Color){red / shown, green / shown, blue / shown, 255 * shown / 4} : (Color){0};
    }
}

static bool bake_portrait(Sprite *sprite, const Model *model, Sitting sitting, Fault *fault)
{
    Solids solids;
    float half;
    place_solids(&solids, model, sitting, (Stance){0}, portrait_placement(model, &sitting.lens, &half));
    bool smoothed = sitting.size <= LARGEST_SMOOTHED_PORTRAIT;
    int side = smoothed ? 2 * sitting.size : sitting.size;
    float pixels_per_tile = (float)side / (2 * half);
    Affine view = affine_then(field_view(sitting.lens), enlarged(pixels_per_tile / PIXELS_ACROSS));
    Inking inking = {OUTLINED_GAP * pixels_per_tile / 2, 2 + side / 256, side / 32};
    sprite->anchor_x = sprite->anchor_y = side / 2;
    if (!image_init(&sprite->image, side, side, fault) ||
        !draw_solids(sprite, &solids, view, inking, fault)) {
        return false;
    }
    if (smoothed) {
        halve(&sprite->image);
    }
    sprite->anchor_x = sprite->anchor_y = sitting.size / 2;
    return true;
}

static void turn_to_shadow(Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        image->pixels[i] = image->pixels[i].a ? SHADOW_COLOR : (Color){0};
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
    Solids solids;
    Affine sized = affine_scale((Vec3){size, size, size * sitting.stretch});
    place_solids(&solids, model, sitting, stance, affine_then(sized, headed(degrees)));
    if (!frame_bounds(sprite, bounds_of(&solids, view), fault) ||
        !draw_solids(sprite, &solids, view, (Inking){gap, 1, 0}, fault)) {
        return false;
    }
    if (shadow) {
        turn_to_shadow(&sprite->image);
    }
    return true;
}
