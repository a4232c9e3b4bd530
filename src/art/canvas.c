#include "art/canvas.h"

#include "art/finish.h"
#include "art/paint.h"
#include "art/ray.h"
#include "base/numbers.h"

/** Half its side, in pixels. */
#define LARGEST_SQUARE_SPOT 1.5F

typedef struct Sample {
    const Solid *solid; /**< NULL where nothing is drawn. */
    float nearness;
} Sample;

/** Pixels of the image, the last row and column left out. */
typedef struct Patch {
    int left, top, right, bottom;
} Patch;

bool canvas_open(Canvas *canvas, Sprite sprite, Affine view, Fault *fault)
{
    view.origin = vec3_add(view.origin, (Vec3){(float)sprite.anchor_x, (float)sprite.anchor_y, 0});
    *canvas =
        (Canvas){sprite, view, calloc((size_t)sprite.image.width * sprite.image.height, sizeof(Sample))};
    return canvas->samples || fault_out_of_memory(fault);
}

void canvas_close(Canvas *canvas)
{
    free(canvas->samples);
}

static int pixel_within(float position, int size)
{
    return (int)fminf(fmaxf(roundf(position), 0), (float)size);
}

static Patch patch_around(const Canvas *canvas, Vec3 centre, Vec3 reach)
{
    const Image *image = &canvas->sprite.image;
    return (Patch){
        pixel_within(centre.x - reach.x, image->width), pixel_within(centre.y - reach.y, image->height),
        pixel_within(centre.x + reach.x, image->width), pixel_within(centre.y + reach.y, image->height)};
}

/** Whether a point lies in the oval that a spot's x and z axes span on the canvas. */
static bool is_in_oval(const Affine *shown, float x, float y)
{
    float right = x - shown->origin.x;
    float down = y - shown->origin.y;
    return hypotf(right * shown->z.y - down * shown->z.x, down * shown->x.x - right * shown->x.y) <=
           fabsf(shown->x.x * shown->z.y - shown->x.y * shown->z.x);
}

/** A small one is a whole number of pixels wherever it falls, so that two eyes match and do not flicker. */
static void draw_spot(Canvas *canvas, const Solid *solid, const Affine *shown)
{
    if (shown->y.z < 0.15F * vec3_length(shown->y)) {
        return;
    }
    Vec3 reach = {roundf(2 * vec3_length(shown->x)) / 2, roundf(2 * vec3_length(shown->z)) / 2, 0};
    bool is_oval = fmaxf(reach.x, reach.y) > LARGEST_SQUARE_SPOT;
    Patch patch = patch_around(canvas, shown->origin, is_oval ? shape_reach(solid->shape, shown) : reach);
    float nearness = shown->origin.z + vec3_length(shown->y);
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            int pixel = y * canvas->sprite.image.width + x;
            if (canvas->samples[pixel].solid && canvas->samples[pixel].nearness < nearness &&
                (!is_oval || is_in_oval(shown, (float)x + 0.5F, (float)y + 0.5F))) {
                canvas->sprite.image.pixels[pixel] = solid->color;
            }
        }
    }
}

static Color color_at(const Solid *solid, const Affine *unplace, Ray ray, Hit hit)
{
    Vec3 normal = {vec3_dot(unplace->x, hit.normal), vec3_dot(unplace->y, hit.normal),
                   vec3_dot(unplace->z, hit.normal)};
    Vec3 point = affine_point(&solid->place, vec3_add(ray.from, vec3_times(ray.along, hit.distance)));
    return finish_color(solid->shape->finish, solid->color, point,
                        vec3_times(normal, 1 / vec3_length(normal)));
}

void canvas_draw(Canvas *canvas, const Solid *solid)
{
    Affine shown = affine_then(solid->place, canvas->view);
    Affine unshow;
    Affine unplace;
    if (!affine_invert(&shown, &unshow) || !affine_invert(&solid->place, &unplace)) {
        return;
    }
    if (solid->shape->form == FORM_SPOT) {
        draw_spot(canvas, solid, &shown);
        return;
    }
    Patch patch = patch_around(canvas, shown.origin, shape_reach(solid->shape, &shown));
    for (int y = patch.top; y < patch.bottom; y++) {
        for (int x = patch.left; x < patch.right; x++) {
            Vec3 through = {(float)x + 0.5F, (float)y + 0.5F, shown.origin.z};
            Ray ray = {affine_point(&unshow, through), vec3_times(unshow.z, -1)};
            int pixel = y * canvas->sprite.image.width + x;
            Sample *sample = &canvas->samples[pixel];
            Hit hit;
            if (ray_hit(ray, solid->shape, &hit) &&
                (!sample->solid || through.z - hit.distance > sample->nearness)) {
                *sample = (Sample){solid, through.z - hit.distance};
                canvas->sprite.image.pixels[pixel] = color_at(solid, &unplace, ray, hit);
            }
        }
    }
}

/** The nearest of the four samples at a distance from a pixel that show another solid than its own. */
static const Sample *nearest_beside(const Canvas *canvas, int x, int y, int distance)
{
    const Image *image = &canvas->sprite.image;
    const Solid *own = canvas->samples[y * image->width + x].solid;
    const Sample *nearest = NULL;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int beside_x = int_clamp(x + distance * side_dx(side), 0, image->width - 1);
        int beside_y = int_clamp(y + distance * side_dy(side), 0, image->height - 1);
        const Sample *beside = &canvas->samples[beside_y * image->width + beside_x];
        if (beside->solid && beside->solid != own && (!nearest || beside->nearness > nearest->nearness)) {
            nearest = beside;
        }
    }
    return nearest;
}

static Color outline_color(const Solid *solid)
{
    static const Color INK = RGB(0x120e1e);
    return solid->shape->finish == FINISH_GLOW ? color_toned(solid->color, 62)
                                               : color_mixed(solid->color, INK, 76);
}

void canvas_outline(Canvas *canvas, float depth_step, int width)
{
    Image *image = &canvas->sprite.image;
    for (int pixel = 0; pixel < image->width * image->height; pixel++) {
        const Sample *own = &canvas->samples[pixel];
        const Sample *beside = nearest_beside(canvas, pixel % image->width, pixel / image->width, width);
        if (beside && !own->solid) {
            image->pixels[pixel] = outline_color(beside->solid);
        } else if (beside && beside->nearness > own->nearness + depth_step &&
                   own->solid->shape->finish != FINISH_GLOW) {
            image->pixels[pixel] = color_toned(image->pixels[pixel], 70);
        }
    }
}

void canvas_cast_shade(Canvas *canvas, float depth_step, int length)
{
    Image *image = &canvas->sprite.image;
    for (int y = length; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Sample *own = &canvas->samples[y * image->width + x];
            const Sample *over =
                &canvas->samples[(y - length) * image->width + int_min(x + length / 2, image->width - 1)];
            if (own->solid && over->solid && over->solid != own->solid &&
                over->nearness > own->nearness + depth_step && own->solid->shape->finish != FINISH_GLOW) {
                image->pixels[y * image->width + x] = color_toned(image->pixels[y * image->width + x], 82);
            }
        }
    }
}
