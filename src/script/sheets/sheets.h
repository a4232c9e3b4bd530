/** A sheet as a mod declares it, on its way to a Sheet. All memory lasts as long as the script host. */
#pragma once

#include "scene/looks.h"
#include "script/api/definitions.h"

enum { MOST_CLIP_FRAMES = 256, LONGEST_FRAME_TIME = 60000, LARGEST_FRAME = 1024 };

typedef LIST(int) IntList;

typedef enum Play { PLAY_FORWARD, PLAY_REVERSE, PLAY_PINGPONG, PLAY_PINGPONG_REVERSE } Play;

extern const char *const PLAY_WORDS[];
extern const char *const DIRECTION_WORDS[];

/** A number that was left out is UNSET. */
typedef struct AnimationFields {
    bool given;
    const char *tag;
    int row, column, stride, strike, play;
    IntList frames, time, directions;
    SheetPoint anchor;
} AnimationFields;

typedef struct LayerFields {
    const char *name, *image, *aseprite;
    LIST(const Def *) with, without;
    IntList behind;
    bool team;
} LayerFields;

typedef struct SheetFields {
    SheetDef made;
    const char *image, *aseprite, *portrait;
    int preset;
    SheetPoint frame, anchor;
    int margin, spacing, time;
    IntList directions;
    bool mirror;
    LIST(uint32_t) team_colors;
    LIST(LayerFields) layers;
    AnimationFields animations[POSE_COUNT];
} SheetFields;

extern const Type SHEET_DEF;

typedef struct Tag {
    const char *name;
    int from, to;
    int play;
} Tag;

typedef struct AtlasLayer {
    const char *name; /**< Empty where layers were not split. */
    SheetCut *cuts;
    int count;
} AtlasLayer;

/** What Aseprite's JSON says. */
typedef struct Atlas {
    AtlasLayer layers[MOST_SHEET_LAYERS];
    int layer_count;
    int frame_count;
    int *times;          /**< UNSET where it gives none. */
    SheetPoint *anchors; /**< A slice's pivot, or else the middle of the lower edge. */
    LIST(Tag) tags;
} Atlas;

/** Where one of the sheet's layers has its frames: in an atlas, or else on the grid of an image. */
typedef struct LayerSource {
    const AtlasLayer *atlas;
    const char *image;
    const SheetFile *file; /**< The image for the animation in hand, or NULL. */
    int listed;            /**< Its place in `layers` from 1, or 0. */
    bool has_frames;
} LayerSource;

typedef struct SheetWork {
    Reader *reader;
    SheetFields *fields;
    Sheet *sheet;
    const Atlas *atlas; /**< The first, whose tags, times and anchors count; or NULL. */
    LayerSource sources[MOST_SHEET_LAYERS];
} SheetWork;

/** In an image's path, it stands for each animation's tag. */
#define ANIMATION_MARK "{animation}"

/* Each of these reports its own faults, at the reader's trail. */

/** A file of the running mod's, or else of any that it can see. NULL, and no fault, where there is none. */
const Folder *sheet_locate(const SheetWork *work, const char *name, FilePath *path);

/** Notes an image among the sheet's files, and reads its size. */
const SheetFile *sheet_add_file(SheetWork *work, const Folder *folder, const char *path);

const Atlas *sheet_read_aseprite(SheetWork *work, const char *name);
bool sheet_make_layers(SheetWork *work);
bool sheet_make_clips(SheetWork *work);

/** Sets each source's `file` for the animation of a tag. */
bool sheet_open_images(SheetWork *work, const char *tag);

/** A place on a grid. In an export, the column is the frame's number. */
typedef struct Cell {
    int row, column;
    bool wraps; /**< Columns past the last are in the rows below. */
} Cell;

/** One cut for each layer. */
const SheetCut *sheet_cut(const SheetWork *work, Cell cell);

SheetPoint sheet_cell_size(const SheetWork *work, const SheetFile *file);
int sheet_columns(const SheetWork *work, const SheetFile *file);

/** Lays the Universal LPC layout under what the mod gives. */
bool sheet_apply_lpc(SheetWork *work);

/** Whether a tag is the animation's for a direction, or with UNSET its bare name, however it is spelt. */
bool sheet_tag_matches(const char *tag, const char *animation, Direction direction);

/** As trail_enter, for a layer's `image`. */
const Trail *sheet_enter_image(const SheetWork *work, int layer, Trail steps[3]);
