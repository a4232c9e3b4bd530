/** Light and smoke as they are shown, and the tint that they and fog give to each piece of the picture. */
#pragma once

#include "battle/lights.h"
#include "scene/frame.h"

typedef struct Torch {
    int unit;
    Shine light;
} Torch;

typedef struct Air {
    const Level *level;
    int ambient;
    VEC(Light) lights; /**< Their names may be gone. */
    VEC(Torch) torches;
    VEC(Smoke) smoke; /**< By rising cell, then height. */
} Air;

typedef struct Lighting {
    Air shown;
    Air latest; /**< After all that is queued. Events say when something changes, and this says into what. */

    /* The rest follows from `shown` and the scene, and is worked out when a picture needs it. */
    bool fresh;
    bool dark; /**< The ambient light is less than white. */
    bool grid_fresh;
    Grid grid; /**< The stage's with its doors shut. It borrows all but its floors. */
    VEC(Floor) floors;
    LampList lamps;
    VEC(Color) tints; /**< By floor, with an alpha of 0 until it is asked for. */
} Lighting;

/* Those that return bool fail only when memory has run out. */

bool air_copy(Air *air, const Battle *battle);

/** Smoke that has cleared stays in the list, with no density. */
bool air_put_smoke(Air *shown, Smoke smoke);

void lighting_free(Lighting *lighting);

/** Shows the latest air, or for another level that level's own. */
bool lighting_open(Lighting *lighting, const Level *level);

bool lighting_play(Scene *scene, const Event *event);

/** Before a picture is made. */
void lighting_refresh(Scene *scene);

/** Makes lighting_space right, as lighting_refresh does where it is dark or the debug overlay is on. */
bool lighting_refresh_space(Scene *scene);

/** What lines cross. */
Space lighting_space(const Scene *scene);

/** Where a unit that is present sees from, and holds its light. */
Eye actor_eye(const Actor *actor, const Grid *grid);

/** Tints a piece by the floors that its box stands on or between. False if none of them has been seen. */
bool shade_piece(Scene *scene, Piece *piece, const Box *box);

/** For what lies on a cell and belongs to no floor. It is transparent where fog hides the cell. */
Color shade_of_cell(Scene *scene, int x, int y);
Color shade_beyond_map(Scene *scene);

/** It keeps the alpha of the first. */
static inline Color tint_multiplied(Color a, Color b)
{
    return (Color){a.r * b.r / 255, a.g * b.g / 255, a.b * b.b / 255, a.a};
}

/** Marks that cover much ground are dimmed with it, or they would hide where the light is. */
Color shade_of_mark(Scene *scene, FloorId floor, Mark mark);

void gather_smoke(Scene *scene);
