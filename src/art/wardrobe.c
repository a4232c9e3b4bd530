#include "art/wardrobe.h"

#include "art/paint.h"

void wardrobe_free(Wardrobe *wardrobe)
{
    sprite_cache_free(&wardrobe->flashed);
}

void art_consult(Art *art, Looks looks)
{
    art_wardrobe(art)->looks = looks;
}

const struct ParticleKind *art_particles(Art *art, const char *name)
{
    const Looks *looks = &art_wardrobe(art)->looks;
    return looks->context ? looks->particles(looks->context, name) : NULL;
}

const Sprite *art_flashed(Art *art, const Sprite *sprite, Color color, int percent, Fault *fault)
{
    SpriteCache *cache = &art_wardrobe(art)->flashed;
    const uintptr_t key[] = {(uintptr_t)sprite, (uintptr_t)color.r << 16 | color.g << 8 | color.b, percent};
    const Sprite *found = sprite_cache_find(cache, key, sizeof key);
    Sprite lit = {.anchor_x = sprite->anchor_x, .anchor_y = sprite->anchor_y};
    if (found || !image_init(&lit.image, sprite->image.width, sprite->image.height, fault)) {
        return found;
    }
    for (int i = 0; i < lit.image.width * lit.image.height; i++) {
        lit.image.pixels[i] = color_mixed(sprite->image.pixels[i], color, percent);
        lit.image.pixels[i].a = sprite->image.pixels[i].a;
    }
    return sprite_cache_add(cache, key, sizeof key, lit, fault);
}
