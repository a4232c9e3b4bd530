/** A mod's life, from loading to a restart, as steps that each succeed or fail as a whole. */
#pragma once

#include "scene/scene.h"
#include "soak/choose.h"

typedef struct Life {
    const char *mod;
    Fault fault;
    Trial trial; /**< Has the script and the game. */
    Chooser chooser;
    Play play;
    bool has_play;
    char *text; /**< The latest save or replay. */
    Art *art;
    Scene *scene;
} Life;

typedef struct Stage {
    const char *name;
    bool (*run)(Life *life);
    int times;
    void (*prepare)(Life *life); /**< Has all the memory that it wants. May be NULL. */
} Stage;

/** Ends with one that has no name. */
extern const Stage STAGES[];

/** Covers the game, its history and the text. */
uint64_t life_signature(const Life *life);

void life_free(Life *life);
