#include "art/wardrobe.h"

#include "art/paint.h"
#include "art/sheet_paint.h"
#include "base/numbers.h"

#include <math.h>

/** What is made from another sprite or from a file. */
typedef enum Derivation { DERIVED_FLASH, DERIVED_SHADOW, DERIVED_PORTRAIT } Derivation;

typedef struct Key {
    uintptr_t words[4];
} Key;

static uintptr_t word_of(Color color)
{
    return (uintptr_t)color.r << 16 | color.g << 8 | color.b;
}

static const Sprite *find(const SpriteCache *cache, Key key)
{
    return sprite_cache_find(cache, &key, sizeof key);
}

static const Sprite *keep(SpriteCache *cache, Key key, Sprite sprite, Fault *fault)
{
    return sprite_cache_add(cache, &key, sizeof key, sprite, fault);
}

void wardrobe_free(Wardrobe *wardrobe)
{
    sprite_cache_free(&wardrobe->files);
    sprite_cache_free(&wardrobe->frames);
    sprite_cache_free(&wardrobe->others);
}

void art_consult(Art *art, Looks looks)
{
    art_wardrobe(art)->looks = looks;
}

const struct ParticleKind *art_particles(Art *art, const char *name)
{
    const Looks *looks = &art_wardrobe(art)->looks;
    return looks->particles ? looks->particles(looks->context, name) : NULL;
}

const Sheet *looks_sheet(Looks looks, const char *name)
{
    return looks.sheet ? looks.sheet(looks.context, name ? name : DEFAULT_FIGURE) : NULL;
}

const Sheet *art_sheet(Art *art, const char *name)
{
    return looks_sheet(art_wardrobe(art)->looks, name);
}

const Sprite *art_flashed(Art *art, const Sprite *sprite, Color color, int percent, Fault *fault)
{
    SpriteCache *cache = &art_wardrobe(art)->others;
    Key key = {{DERIVED_FLASH, (uintptr_t)sprite, word_of(color), percent}};
    const Sprite *found = find(cache, key);
    Sprite lit = {.anchor_x = sprite->anchor_x, .anchor_y = sprite->anchor_y};
    if (found || !image_init(&lit.image, sprite->image.width, sprite->image.height, fault)) {
        return found;
    }
    for (int i = 0; i < lit.image.width * lit.image.height; i++) {
        lit.image.pixels[i] = color_mixed(sprite->image.pixels[i], color, percent);
        lit.image.pixels[i].a = sprite->image.pixels[i].a;
    }
    return keep(cache, key, lit, fault);
}

/** A file is decoded when it is first drawn, so that a game with no window never pays for it. */
static const Sprite *open_file(Art *art, const SheetFile *file, Fault *fault)
{
    SpriteCache *cache = &art_wardrobe(art)->files;
    Key key = {{(uintptr_t)file}};
    const Sprite *found = find(cache, key);
    Sprite whole = {0};
    if (found || !image_load(&whole.image, file->folder, file->path, fault)) {
        return found;
    }
    if (whole.image.width != file->width || whole.image.height != file->height) {
        image_free(&whole.image);
        fault_set(fault, "%s: its size has changed since the mod was loaded",
                  folder_shown_path(file->folder, file->path).text);
        return NULL;
    }
    return keep(cache, key, whole, fault);
}

bool wardrobe_check(Art *art, const Sheet *sheet, Fault *fault)
{
    const SheetFile *file = sheet->files;
    while (file && open_file(art, file, fault)) {
        file = file->next;
    }
    return !file;
}

const Sprite *art_sheet_frame(Art *art, Costume costume, const Clip *clip, const SheetFrame *frame,
                              Fault *fault)
{
    const Sheet *sheet = art_sheet(art, costume.model);
    uint32_t shown = sheet_layers_shown(sheet, costume.gear);
    Key key = {{(uintptr_t)frame, clip->mirrored, shown, word_of(costume.team)}};
    const Sprite *found = find(&art_wardrobe(art)->frames, key);
    if (found) {
        return found;
    }
    Collage collage = {sheet, clip, frame, costume.team, {0}};
    for (int layer = 0; layer < sheet->layer_count; layer++) {
        if (shown >> layer & 1 && frame->cuts[layer].file) {
            const Sprite *whole = open_file(art, frame->cuts[layer].file, fault);
            if (!whole) {
                return NULL;
            }
            collage.images[layer] = &whole->image;
        }
    }
    Sprite painted;
    return sheet_paint_frame(&painted, &collage, fault)
               ? keep(&art_wardrobe(art)->frames, key, painted, fault)
               : NULL;
}

const Sprite *wardrobe_model(Art *art, Costume costume, Heading heading, Pose pose, int frame, Fault *fault)
{
    float degrees = 45 * (float)heading + projection_angle(&art_wardrobe(art)->ground);
    const Clip *clip = sheet_clip(art_sheet(art, costume.model), pose, degrees);
    int frames = art_frame_count(pose);
    int spans = art_pose_loops(pose) ? frames : int_max(1, frames - 1);
    int time = clip_duration(clip) * (int)((unsigned)frame % frames) / spans;
    return art_sheet_frame(art, costume, clip, clip_frame_at(clip, time), fault);
}

/** At rest, and facing the viewer. */
static const Sprite *standing(Art *art, Costume costume, Fault *fault)
{
    const Clip *clip = sheet_clip(art_sheet(art, costume.model), POSE_IDLE, 170);
    return art_sheet_frame(art, costume, clip, clip->frames, fault);
}

int wardrobe_height(Art *art, Costume costume)
{
    Fault reported_when_drawn;
    const Sprite *figure = standing(art, costume, &reported_when_drawn);
    return figure ? int_max(1, figure->anchor_y) : 0;
}

const Sprite *wardrobe_shadow(Art *art, Costume costume, Fault *fault)
{
    Wardrobe *wardrobe = art_wardrobe(art);
    float tilt = fminf(projection_tilt(&wardrobe->ground), 0.5F);
    costume.gear = 0;
    const Sprite *figure = standing(art, costume, fault);
    Key key = {{DERIVED_SHADOW, (uintptr_t)figure, (uintptr_t)(100 * tilt)}};
    const Sprite *found = figure ? find(&wardrobe->others, key) : NULL;
    Sprite painted;
    if (found || !figure ||
        !sheet_paint_shadow(&painted, art_sheet(art, costume.model)->shadow ? figure : NULL, tilt, fault)) {
        return found;
    }
    return keep(&wardrobe->others, key, painted, fault);
}

const Sprite *wardrobe_portrait(Art *art, Costume costume, int size, Fault *fault)
{
    SpriteCache *cache = &art_wardrobe(art)->others;
    const SheetFile *own = art_sheet(art, costume.model)->portrait;
    const Sprite *picture = own ? open_file(art, own, fault) : standing(art, costume, fault);
    Key key = {{DERIVED_PORTRAIT, (uintptr_t)picture, size}};
    const Sprite *found = picture ? find(cache, key) : NULL;
    Sprite painted;
    if (found || !picture || !sheet_paint_portrait(&painted, &picture->image, !own, size, fault)) {
        return found;
    }
    return keep(cache, key, painted, fault);
}
