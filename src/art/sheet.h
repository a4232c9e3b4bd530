/** A sprite sheet, with all that docs/sprites.md lets a mod declare worked out to rectangles and times. */
#pragma once

#include "art/art.h"

enum { MOST_SHEET_LAYERS = 32, MOST_SHEET_ITEMS = 64, SHEET_SCALE_UNIT = 1000 };

/** On screen, clockwise from up in eighths. */
typedef int Direction;
enum { DIRECTION_UP, DIRECTION_RIGHT = 2, DIRECTION_DOWN = 4, DIRECTION_LEFT = 6, DIRECTION_COUNT = 8 };

typedef struct SheetFile {
    const Folder *folder;
    const char *path;
    int width, height;
    struct SheetFile *next;
} SheetFile;

typedef struct SheetPoint {
    int x, y;
} SheetPoint;

/** What one layer adds to a frame. */
typedef struct SheetCut {
    const SheetFile *file; /**< NULL for nothing. */
    SheetPoint from;
    int width, height;
    SheetPoint to; /**< From the frame's corner, where it was trimmed. */
} SheetCut;

typedef struct SheetFrame {
    const SheetCut *cuts; /**< One for each layer. */
    SheetPoint anchor;
    int end; /**< Milliseconds from the start of its clip. */
} SheetFrame;

/** One animation in one direction. */
typedef struct Clip {
    const SheetFrame *frames;
    int count;       /**< 0 where the sheet has none. */
    int strike;      /**< When its blow lands or its missile leaves, in milliseconds. */
    Direction drawn; /**< The way that its frames face, before any mirroring. */
    bool mirrored;
} Clip;

typedef struct SheetLayer {
    uint64_t with, without; /**< Bits of Costume.gear. */
    uint8_t behind;         /**< A bit for each Direction in which it goes under the others. */
    bool team;
} SheetLayer;

typedef struct Sheet {
    Clip clips[POSE_COUNT][DIRECTION_COUNT]; /**< It always has an idle one. */
    SheetLayer layers[MOST_SHEET_LAYERS];    /**< From the bottom. */
    int layer_count;
    const char *items[MOST_SHEET_ITEMS]; /**< By their bits in Costume.gear. */
    int item_count;
    SheetFile *files;
    const uint32_t *team_colors; /**< 0xRRGGBB */
    int team_color_count;
    int scale;
    bool shadow;
    const SheetFile *portrait; /**< May be NULL. */
} Sheet;

/** Whether it has an animation of its own for a pose. */
bool sheet_has_pose(const Sheet *sheet, Pose pose);

/** The pose itself, or the best that the sheet has in its place. */
Pose sheet_stand_in(const Sheet *sheet, Pose pose);

/** The clip of that stand-in which faces most nearly so many degrees clockwise from up. */
const Clip *sheet_clip(const Sheet *sheet, Pose pose, float degrees);

static inline int clip_duration(const Clip *clip)
{
    return clip->frames[clip->count - 1].end;
}

/** The last one, for a time past the end. */
const SheetFrame *clip_frame_at(const Clip *clip, int time);

/** 0 for an item that no layer depends on. */
uint64_t sheet_gear_bit(const Sheet *sheet, const char *item);

/** A bit for each layer that shows. */
uint32_t sheet_layers_shown(const Sheet *sheet, uint64_t gear);

/* wardrobe.c */

/** NULL unless the name is a sheet's. A NULL name is that of the default figure. */
const Sheet *looks_sheet(Looks looks, const char *name);
const Sheet *art_sheet(Art *art, const char *name);

/** A frame of one of the clips of the costume's sheet. NULL on a fault. */
const Sprite *art_sheet_frame(Art *art, Costume costume, const Clip *clip, const SheetFrame *frame,
                              Fault *fault);
