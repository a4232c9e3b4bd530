#include "scene/render.h"

#include "base/numbers.h"
#include "scene/looks.h"
#include "scene/raster.h"
#include "scene/scene.h"
#include "scene/tiled_picture.h"

/** Blending over a transparent target leaves colour multiplied by alpha. */
static void straighten_alpha(Image *image)
{
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        Color *color = &image->pixels[i];
        if (color->a > 0 && color->a < 255) {
            color->r = (uint8_t)int_min(255, (color->r * 255 + color->a / 2) / color->a);
            color->g = (uint8_t)int_min(255, (color->g * 255 + color->a / 2) / color->a);
            color->b = (uint8_t)int_min(255, (color->b * 255 + color->a / 2) / color->a);
        }
    }
}

bool render_list(const DrawList *list, int width, int height, Image *image, Fault *fault)
{
    if (!image_init(image, width, height, fault)) {
        return false;
    }
    raster_draw(image, list);
    straighten_alpha(image);
    return true;
}

bool render_tiled(const TiledMap *map, Image *image, Fault *fault)
{
    TiledPicture picture = {0};
    bool drawn = tiled_picture_whole(map, &picture, fault) &&
                 render_list(&picture.items, picture.width, picture.height, image, fault);
    tiled_picture_free(&picture);
    return drawn;
}

/** The size is checked first, since drawing a vast map would take long only to be refused. */
static bool render_view(Scene *scene, const RenderOptions *options, int width, int height, Image *image,
                        Fault *fault)
{
    scene_set_debugging(scene, options->debug);
    if (options->storeys) {
        scene_show_up_to(scene, options->storeys - 1);
    }
    const DrawList *list = image_check_size(width, height, fault) ? scene_draw(scene, fault) : NULL;
    return list && render_list(list, width, height, image, fault);
}

static bool double_image(Image *image, Fault *fault)
{
    Image doubled;
    if (!image_init(&doubled, 2 * image->width, 2 * image->height, fault)) {
        return false;
    }
    for (int y = 0; y < doubled.height; y++) {
        for (int x = 0; x < doubled.width; x++) {
            doubled.pixels[y * doubled.width + x] = image->pixels[y / 2 * image->width + x / 2];
        }
    }
    image_free(image);
    *image = doubled;
    return true;
}

static bool render_whole(Scene *scene, const RenderOptions *options, Image *image, Fault *fault)
{
    int width = 0;
    int height = 0;
    return scene_frame_whole(scene, &width, &height, fault) &&
           render_view(scene, options, width, height, image, fault) &&
           (!image_check_size(2.0 * width, 2.0 * height, fault) || double_image(image, fault));
}

static bool render_in_tiled_frame(Scene *scene, const RenderOptions *options, const TiledMap *map,
                                  Image *image, Fault *fault)
{
    Rect frame;
    if (!tiled_picture_frame(map, &frame, fault)) {
        return false;
    }
    scene_frame_bare(scene, frame);
    return render_view(scene, options, frame.width, frame.height, image, fault);
}

bool render_map(const Map *map, const RenderOptions *options, Image *image, Fault *fault)
{
    Art *art = art_new(options->folders, options->folder_count, fault);
    Scene *scene = art ? scene_new(art, fault) : NULL;
    bool drawn = scene && scene_show_map(scene, map, fault) &&
                 (map->picture ? render_in_tiled_frame(scene, options, map->picture, image, fault)
                               : render_whole(scene, options, image, fault));
    scene_free(scene);
    art_free(art);
    return drawn;
}

bool render_battle(const Battle *battle, const RenderOptions *options, Image *image, Fault *fault)
{
    Art *art = art_new(options->folders, options->folder_count, fault);
    Scene *scene = art ? scene_new(art, fault) : NULL;
    if (scene) {
        art_consult(art, looks_of(battle_rules(battle)));
    }
    if (scene && options->fog) {
        scene_look_as(scene, battle->home);
    }
    bool drawn = scene && scene_sync(scene, battle, fault);
    for (size_t i = 0; drawn && i < options->sign_count; i++) {
        drawn = scene_add_sign(scene, options->signs[i]) || fault_out_of_memory(fault);
    }
    drawn = drawn && render_whole(scene, options, image, fault);
    scene_free(scene);
    art_free(art);
    return drawn;
}
