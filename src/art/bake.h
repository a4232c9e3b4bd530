/** Models drawn into sprites. */
#pragma once

#include "art/model.h"

typedef enum Subject { SUBJECT_FIGURE, SUBJECT_SHADOW, SUBJECT_PORTRAIT } Subject;

/** All that decides a model's sprite. It has no padding, since its bytes key the cache. */
typedef struct Sitting {
    Projection lens;
    float stretch; /**< Multiplies its height. */
    Color team;
    uint16_t size; /**< A portrait's side in pixels, or else the model's scale. */
    uint16_t subject;
    uint16_t heading;
    uint8_t pose;
    uint8_t frame;
} Sitting;

bool bake_model(Sprite *sprite, const Model *model, Sitting sitting, Fault *fault);

/** The top of the model as it stands, in tiles. */
float model_height(const Model *model);
