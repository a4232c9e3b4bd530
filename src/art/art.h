/** Sprites made in code and from models, each baked when it is first asked for and then kept. */
#pragma once

#include "art/lens.h"
#include "content/image.h"
#include "grid/grid.h"

typedef struct Art Art;

/** Owned by the Art and never changed or moved, so its address can key a texture. */
typedef struct Sprite {
    Image image;
    int anchor_x, anchor_y; /**< The point that goes on the centre of the thing's footprint, at its base. */
} Sprite;

/** Clockwise from north in eighths, so twice a Side. */
typedef int Heading;

typedef enum Pose {
    POSE_IDLE,
    POSE_WALK,
    POSE_JUMP,
    POSE_SPREAD, /**< Wings open before a take-off. Played backwards, they fold. */
    POSE_HOVER,  /**< Upright in the air: rising, sinking or staying. */
    POSE_FLY,    /**< Level flight. */
    POSE_ATTACK,
    POSE_SHOOT,
    POSE_CAST,
    POSE_HURT,
    POSE_FALL,
    POSE_OPEN, /**< A door's, from shut to wide open. */
    POSE_COUNT,
} Pose;

/** How a model follows the projection. */
typedef enum Build {
    BUILD_SCENERY,
    BUILD_FIGURE, /**< Seen from the side, even where the ground is seen from above. */
    BUILD_WALL,   /**< Made for the usual height step, and stretched to keep up with the cliffs beside it. */
} Build;

#define DEFAULT_FIGURE "soldier"

/** A model or a sheet in a team's colour. */
typedef struct Costume {
    const char *model; /**< NULL for the default figure. */
    Color team;
    int scale; /**< 1, or 2 for a 2x2 unit. */
    Build build;
    uint64_t gear; /**< For a sheet, a bit for each of its items that is equipped. */
} Costume;

/** Models are `models/NAME.json`, looked for in each folder in turn. The folders must outlive the Art. */
Art *art_new(const Folder *const *folders, int folder_count, Fault *fault);
void art_free(Art *art);

/** How to find what a mod defines. Each gives NULL for a name that it lacks. */
typedef struct Looks {
    const void *context;
    const struct ParticleKind *(*particles)(const void *context, const char *name);
    const struct Sheet *(*sheet)(const void *context, const char *name); /**< NULL if there are none. */
} Looks;

void art_consult(Art *art, Looks looks);

/** NULL where there is no such kind. */
const struct ParticleKind *art_particles(Art *art, const char *name);

/** Sets how all but portraits are seen from now on. Sprites that were made before stay valid. */
void art_project(Art *art, const Projection *projection);

/** Whether a model exists and is sound. The fault names the file, or the nearest model's name. */
bool art_check_model(Art *art, const char *model, Fault *fault);

/** The model's top, in unscaled pixels over its base, standing. */
int art_model_height(Art *art, Costume costume);

int art_frame_count(Pose pose);
bool art_pose_loops(Pose pose);

/** As a model's file has it. */
const char *art_pose_name(Pose pose);

/** The pose that is shown for one that is lacking. Each chain ends in POSE_IDLE. */
Pose art_pose_stand_in(Pose pose);

/** Whether the model has a pose of its own. False also for a model that is not sound. */
bool art_model_has_pose(Art *art, const char *model, Pose pose);

/** The names of all the models in the Art's folders, sorted, each once. */
bool art_list_models(Art *art, Arena *arena, FileList *names, Fault *fault);

/* The rest return NULL on a fault. */

/** A unit, a prop, a pickup or a missile. A model that lacks the pose shows its stand-in. */
const Sprite *art_model(Art *art, Costume costume, Heading heading, Pose pose, int frame, Fault *fault);

/** A copy of one of the Art's sprites, part of the way to a flat colour. */
const Sprite *art_flashed(Art *art, const Sprite *sprite, Color color, int percent, Fault *fault);

/** The shadow that a model casts on flat ground, partly transparent. */
const Sprite *art_shadow(Art *art, Costume costume, Heading heading, Fault *fault);
const Sprite *art_posed_shadow(Art *art, Costume costume, Heading heading, Pose pose, int frame,
                               Fault *fault);

/** Head and shoulders, drawn for the purpose, `size` pixels square. */
const Sprite *art_portrait(Art *art, Costume costume, int size, Fault *fault);

/** The lowest height that a floor's sprite reaches: a deck's underside, or the foot of the cliffs in view. */
int art_floor_base(const Grid *grid, FloorId floor, int turn);

/** How many steps a solid floor with no prop on it is drawn above its z. */
enum { ART_SOLID_STEPS = 3, ART_WATER_FRAMES = 4 };

/**
 * A floor with its top, its cliffs down to art_floor_base, and the edges, shade and foam that its neighbours
 * call for, anchored at the centre of its top at z. Floors that look alike share a sprite. With `block`, a
 * solid floor is drawn as a block of rock.
 */
const Sprite *art_floor(Art *art, const Grid *grid, FloorId floor, bool block, int frame, Fault *fault);

/** How many steps the treads of a floor of stairs rise above its z; 0 for any other floor. */
int art_stair_steps(const Grid *grid, FloorId floor);

/** How many steps high a wall is drawn in the open. */
int art_wall_steps(const Grid *grid, WallKind kind);

/** The same for the wall that a floor owns on a side, which may have to meet the floor above. */
int art_wall_steps_at(const Grid *grid, FloorId floor, Side side);

/** The wall that a floor owns on a side: a fence, a railing or masonry, anchored like the floor. */
const Sprite *art_wall(Art *art, const Grid *grid, FloorId floor, Side side, Fault *fault);

/** What is left of a tall wall that is cut away. */
const Sprite *art_wall_foot(Art *art, const Grid *grid, FloorId floor, Side side, Fault *fault);
