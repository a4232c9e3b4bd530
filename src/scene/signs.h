/** The marks that a mod lays on floors. They lie over the scene's own. */
#pragma once

#include "battle/place.h"

typedef struct Scene Scene;

typedef enum SignShape { SIGN_FRAME, SIGN_FILL, SIGN_RING, SIGN_CROSS, SIGN_NONE, SIGN_ARROW } SignShape;

typedef struct Sign {
    Place at;
    SignShape shape;
    int side;       /**< Where an arrow points. */
    uint32_t color; /**< 0xRRGGBB. */
} Sign;

/** A sync and a new level do so too. */
void scene_clear_signs(Scene *scene);

/** One that is on no floor shows nothing. False when memory has run out. */
bool scene_add_sign(Scene *scene, Sign sign);

/** NO_FLOOR where the sign's floor is not on show. */
FloorId scene_sign_floor(const Scene *scene, Sign sign);
