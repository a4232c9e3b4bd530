/** Declares sprite sheets. */
#include "script/sheets/sheets.h"

#include <string.h>

enum { LARGEST_SCALE = 8, MOST_TEAM_COLORS = 64, LAST_CELL = 65535 };

const char *const PLAY_WORDS[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
const char *const DIRECTION_WORDS[] = {"up",        "up_right", "right",   "down_right", "down",
                                       "down_left", "left",     "up_left", NULL};
static const char *const PRESET_WORDS[] = {"lpc", NULL};

static bool read_point(Reader *reader, const Type *type, int index, void *out)
{
    IntList pair = {0};
    if (!read_list(reader, type, index, &pair)) {
        return false;
    }
    if (pair.count != 2) {
        return reader_fail(reader, "expected two numbers, across and then down");
    }
    *(SheetPoint *)out = (SheetPoint){pair.items[0], pair.items[1]};
    return true;
}

#define POINT(least)                                                                                         \
    (&(const Type){.read = read_point, .name = "integer[]", .item = INTEGER(least, LARGEST_FRAME)})

static bool read_some(Reader *reader, const Type *type, int index, void *out)
{
    return read_list(reader, type, index, out) &&
           ((((AnyList *)out)->count >= 1 && ((AnyList *)out)->count <= type->most) ||
            reader_fail(reader, "expected a list of 1 to %d", type->most));
}

static bool read_one_or_more(Reader *reader, const Type *type, int index, void *out)
{
    if (lua_istable(reader->lua, index)) {
        return read_some(reader, type, index, out);
    }
    AnyList one = {reader_alloc(reader, 1, type->item->size), 1};
    memcpy(out, &one, sizeof one);
    return type->item->read(reader, type->item, index, one.items);
}

static bool read_frames(Reader *reader, const Type *type, int index, void *out)
{
    IntList *frames = out;
    if (lua_istable(reader->lua, index)) {
        return read_some(reader, type, index, out);
    }
    if (!read_integer(reader, INTEGER(1, MOST_CLIP_FRAMES), index, &frames->count)) {
        return false;
    }
    frames->items = reader_alloc(reader, frames->count, sizeof(int));
    for (int i = 0; i < frames->count; i++) {
        frames->items[i] = i;
    }
    return true;
}

#define SEVERAL(reading, lua_name, type, limit)                                                              \
    (&(const Type){                                                                                          \
        .read = (reading), .name = (lua_name), .size = sizeof(AnyList), .item = (type), .most = (limit)})
#define DIRECTIONS SEVERAL(read_some, "string[]", WORD(DIRECTION_WORDS), DIRECTION_COUNT)
#define ITEMS SEVERAL(read_one_or_more, "string|string[]", NAME_OF(DEF_ITEM), MOST_SHEET_ITEMS)
#define CELL INTEGER(0, LAST_CELL)
#define FRAME_TIME INTEGER(1, LONGEST_FRAME_TIME)
#define NO_POINT                                                                                             \
    {                                                                                                        \
        UNSET, UNSET                                                                                         \
    }
#define NO_ANIMATION                                                                                         \
    .row = UNSET, .column = UNSET, .stride = UNSET, .strike = UNSET, .play = UNSET, .anchor = NO_POINT

static const Type ANIMATION_TYPE = {
    RECORD_TYPE(AnimationFields, "sortie.Animation"),
    .doc = "The frames of one pose of a [sheet](sprites.md). Rows, columns and frames count from 0.",
    .defaults = &(const AnimationFields){.given = true, NO_ANIMATION},
    .fields = FIELDS(
        FIELD(AnimationFields, tag, &TEXT_TYPE,
              "Its name in Aseprite, in the preset or in the paths of images. By default the pose's."),
        FIELD(AnimationFields, row, CELL, "Of its first direction."),
        FIELD(AnimationFields, column, CELL, "Of its first frame."),
        FIELD(AnimationFields, frames, SEVERAL(read_frames, "integer|integer[]", CELL, MOST_CLIP_FRAMES),
              "How many, or which, from that one on. By default the rest of the row or of the tag."),
        FIELD(AnimationFields, stride, CELL,
              "The frames from one direction to the next, if that is not a row."),
        FIELD(AnimationFields, time,
              SEVERAL(read_one_or_more, "integer|integer[]", FRAME_TIME, MOST_CLIP_FRAMES),
              "Milliseconds for every frame, or for each."),
        FIELD(AnimationFields, play, WORD(PLAY_WORDS), "By default forward, or as its tag says."),
        FIELD(AnimationFields, strike, INTEGER(0, MOST_CLIP_FRAMES),
              "The frame, as played, at which a blow lands or a missile leaves. By default just past the "
              "middle."),
        FIELD(AnimationFields, directions, DIRECTIONS, "In place of the sheet's."),
        FIELD(AnimationFields, anchor, POINT(-LARGEST_FRAME), "Likewise.")),
};

#define POSE(name, pose, doc)                                                                                \
    {                                                                                                        \
        name, &ANIMATION_TYPE, (pose) * sizeof(AnimationFields), false, doc                                  \
    }

static const Type ANIMATIONS_TYPE = {
    .read = read_record,
    .name = "sortie.Animations",
    .size = POSE_COUNT * sizeof(AnimationFields),
    .doc = "A sheet's animations, by pose. [Sprite sheets](sprites.md#poses) says what stands in for each.",
    .fields = FIELDS(POSE("idle", POSE_IDLE, ""), POSE("walk", POSE_WALK, ""), POSE("jump", POSE_JUMP, ""),
                     POSE("spread", POSE_SPREAD, "Wings open."), POSE("hover", POSE_HOVER, ""),
                     POSE("fly", POSE_FLY, "Also a missile's."), POSE("attack", POSE_ATTACK, ""),
                     POSE("shoot", POSE_SHOOT, ""), POSE("cast", POSE_CAST, ""), POSE("hurt", POSE_HURT, ""),
                     POSE("fall", POSE_FALL, "Death."), POSE("open", POSE_OPEN, "A door's.")),
};

static const Type LAYER_TYPE = {
    RECORD_TYPE(LayerFields, "sortie.SheetLayer"),
    .doc = "One of the pictures that make up each frame of a [sheet](sprites.md#layers).",
    .fields = FIELDS(
        FIELD(LayerFields, image, &TEXT_TYPE, "An image that is laid out as the sheet says."),
        FIELD(LayerFields, aseprite, &TEXT_TYPE, "Or an export with the same frames."),
        FIELD(LayerFields, name, &TEXT_TYPE, "Or one of the split layers of the sheet's own export."),
        FIELD(LayerFields, with, ITEMS, "It shows only while one of these items is equipped."),
        FIELD(LayerFields, without, ITEMS, "It is hidden while one of these is."),
        FIELD(LayerFields, behind, DIRECTIONS, "The directions in which it goes under the other layers."),
        FIELD(LayerFields, team, &BOOLEAN_TYPE, "All of it takes the team's colour.")),
};

static bool add_portrait(SheetWork *work)
{
    const char *name = work->fields->portrait;
    FilePath path;
    const Folder *folder = name ? sheet_locate(work, name, &path) : NULL;
    Trail step;
    const Trail *outer = trail_enter(work->reader, &step, "portrait", 0);
    work->sheet->portrait = name ? sheet_add_file(work, folder, path.text) : NULL;
    work->reader->trail = outer;
    return !name || work->sheet->portrait;
}

static bool finish_sheet(Reader *reader, int index, void *out)
{
    (void)index;
    SheetFields *fields = out;
    SheetWork work = {.reader = reader, .fields = fields, .sheet = &fields->made.sheet};
    work.sheet->team_colors = fields->team_colors.items;
    work.sheet->team_color_count = fields->team_colors.count;
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        if (!fields->animations[pose].given) {
            fields->animations[pose] = (AnimationFields){NO_ANIMATION};
        }
    }
    if (work.sheet->scale > LARGEST_SCALE * SHEET_SCALE_UNIT) {
        return reader_fail_at(reader, "scale", "must be at most %d", LARGEST_SCALE);
    }
    return sheet_make_layers(&work) && (fields->preset == UNSET || sheet_apply_lpc(&work)) &&
           sheet_make_clips(&work) && add_portrait(&work);
}

const Type SHEET_DEF = {
    RECORD_TYPE(SheetFields, "sortie.SheetDef"),
    .doc = "Frames from image files, to use wherever a model's name goes. See [sprite sheets](sprites.md).",
    .defaults = &(const SheetFields){.made.sheet = {.scale = SHEET_SCALE_UNIT, .shadow = true},
                                     .preset = UNSET,
                                     .frame = NO_POINT,
                                     .anchor = NO_POINT,
                                     .time = UNSET,
                                     .mirror = true},
    .finish = finish_sheet,
    .fields = FIELDS(
        FIELDS_OF(SheetFields, made.def, &DEF_FIELDS),
        FIELD(SheetFields, image, &TEXT_TYPE,
              "A grid of frames. `{animation}` in the path stands for each `tag`."),
        FIELD(SheetFields, aseprite, &TEXT_TYPE, "Or the JSON that Aseprite exports with a sheet."),
        FIELD(SheetFields, layers, SEVERAL(read_some, "sortie.SheetLayer[]", &LAYER_TYPE, MOST_SHEET_LAYERS),
              "Drawn over that, the lowest first."),
        FIELD(SheetFields, preset, WORD(PRESET_WORDS), "The Universal LPC layout."),
        FIELD(SheetFields, frame, POINT(1),
              "The width and height of the grid's cells. By default the whole image."),
        FIELD(SheetFields, margin, INTEGER(0, LARGEST_FRAME), "Pixels around the grid."),
        FIELD(SheetFields, spacing, INTEGER(0, LARGEST_FRAME), "Pixels between its cells."),
        FIELD(SheetFields, anchor, POINT(-LARGEST_FRAME),
              "The point of a frame that stands on the middle of the floor. By default Aseprite's pivot, or "
              "the middle "
              "of the lower edge."),
        FIELD(SheetFields, directions, DIRECTIONS,
              "The ways on screen that each animation's rows face. By default `down`."),
        FIELD(SheetFields, mirror, &BOOLEAN_TYPE,
              "A direction that is lacking is its opposite, flipped. By default true."),
        FIELD(SheetFields, time, FRAME_TIME, "Milliseconds for a frame. By default Aseprite's, or 120."),
        FIELD(SheetFields, animations, &ANIMATIONS_TYPE,
              "By default the tags that are named after poses, or the first row."),
        FIELD(SheetFields, team_colors, SEVERAL(read_some, "string[]", &COLOR_TYPE, MOST_TEAM_COLORS),
              "Exactly these colours become shades of the team's."),
        FIELD(SheetFields, portrait, &TEXT_TYPE, "An image. By default the head of the idle frame."),
        FIELD_AT("scale", SheetFields, made.sheet.scale, &FACTOR_TYPE, "Up to 8. By default 1."),
        FIELD_AT("shadow", SheetFields, made.sheet.shadow, &BOOLEAN_TYPE,
                 "False for frames that have their own.")),
};
