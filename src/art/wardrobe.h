/** The part of an Art that serves what a mod defines rather than keeps in files of models. */
#pragma once

#include "art/sheet.h"
#include "art/sprite_cache.h"

typedef struct Wardrobe {
    Looks looks;
    Projection ground; /**< With its turn. */
    SpriteCache files, frames, others;
} Wardrobe;

Wardrobe *art_wardrobe(Art *art);
void wardrobe_free(Wardrobe *wardrobe);

/* As their namesakes in art.h, for a costume that is a sheet's. */

bool wardrobe_check(Art *art, const Sheet *sheet, Fault *fault);
int wardrobe_height(Art *art, Costume costume);
const Sprite *wardrobe_model(Art *art, Costume costume, Heading heading, Pose pose, int frame, Fault *fault);
const Sprite *wardrobe_shadow(Art *art, Costume costume, Fault *fault);
const Sprite *wardrobe_portrait(Art *art, Costume costume, int size, Fault *fault);
