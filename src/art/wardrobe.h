/** The part of an Art that serves what a mod defines rather than keeps in files of models. */
#pragma once

#include "art/sprite_cache.h"

typedef struct Wardrobe {
    Looks looks;
    SpriteCache flashed;
} Wardrobe;

Wardrobe *art_wardrobe(Art *art);
void wardrobe_free(Wardrobe *wardrobe);
