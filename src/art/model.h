/** A model as docs/models.md describes it: shapes in parts that poses move. x is right, y forward, z up. */
#pragma once

#include "art/art.h"
#include "art/space.h"
#include "base/vec.h"

enum { MAX_PARTS = 64, MAX_SHAPES = 512, MAX_SWATCHES = 64, NO_PART = -1 };

typedef enum Form { FORM_BOX, FORM_ELLIPSOID, FORM_CYLINDER, FORM_SPOT } Form;

typedef enum Finish {
    FINISH_PLAIN,
    FINISH_METAL,
    FINISH_GLOW,
    FINISH_LEAVES,
    FINISH_ROUGH,
    FINISH_BRICKS,
    FINISH_BOARDS,
} Finish;

/** A swatch is a named colour. A costume fills in the first. */
enum { TEAM_SWATCH = 0, NO_SWATCH = -1 };

/** Which pictures show a shape. */
typedef enum Showing { SHOWN_ON_FIELD, SHOWN_IN_PORTRAIT, SHOWN_ALWAYS } Showing;

typedef struct Shape {
    Form form;
    Finish finish;
    Showing showing;
    Affine place; /**< From the cube of -1 to 1 into the model. */
    float taper;  /**< A cylinder's width at the top over that at the bottom. */
    int part;
    int swatch;
    Color color; /**< For a shape with no swatch. */
    int tone;
} Shape;

/** Ends in NULL. */
extern const char *const POSE_NAMES[POSE_COUNT + 1];

typedef enum Channel { CHANNEL_TURN, CHANNEL_MOVE, CHANNEL_SCALE, CHANNEL_COUNT } Channel;

/** Values spread evenly over a pose. */
typedef struct Track {
    const Vec3 *keys;
    int count;
} Track;

typedef struct Part {
    int parent; /**< An earlier part, or NO_PART. */
    Vec3 pivot;
    float glance; /**< Degrees that it turns towards a viewer at its side, so that a face shows. */
    Vec3 rest[CHANNEL_COUNT];
    Track tracks[POSE_COUNT][CHANNEL_COUNT];
} Part;

typedef struct Model {
    VEC(Part) parts;
    VEC(Shape) shapes;
    Color swatches[MAX_SWATCHES];
    const char *swatch_names[MAX_SWATCHES + 1]; /**< Ends in NULL. */
    const char *part_names[MAX_PARTS + 1];      /**< Ends in NULL. */
    bool has_pose[POSE_COUNT];
    bool outlined;
    Vec3 portrait_at;
    float portrait_half; /**< 0 frames the whole model. */
    Arena arena;
} Model;

/** The folders that hold `models/NAME.json`, the first to look in first. */
typedef struct ModelShelf {
    const Folder **folders;
    int count;
} ModelShelf;

/** The names of the models on a shelf, sorted, each once. */
bool model_list(const ModelShelf *shelf, Arena *arena, FileList *names, Fault *fault);

/** Free the model afterwards, even on a fault. */
bool model_load(Model *model, const ModelShelf *shelf, const char *name, Fault *fault);
void model_free(Model *model);

typedef struct Stance {
    Pose pose;
    int frame;
    float viewer_left; /**< 1 with the viewer at the model's left hand, -1 at its right. */
} Stance;

/** How the stance moves each part. */
void model_pose(const Model *model, Stance stance, Affine moves[MAX_PARTS]);
