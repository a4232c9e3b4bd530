/** Puts a frame's pieces in order, unless their boxes are those of the last frame. */
#include "scene/state.h"

#include "base/numbers.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/** A line of sight square to an axis would stretch it without end. */
#define LEAST_SLANT (1.0 / 128)

enum { RANK_KEYS = 8 };

/** The last key is the piece's index. */
typedef struct RankedPiece {
    int keys[RANK_KEYS];
} RankedPiece;

static int compare_ranked(const void *one, const void *other)
{
    const int *a = ((const RankedPiece *)one)->keys;
    const int *b = ((const RankedPiece *)other)->keys;
    int key = 0;
    while (key < RANK_KEYS - 1 && a[key] == b[key]) {
        key++;
    }
    return (a[key] > b[key]) - (a[key] < b[key]);
}

static RankedPiece rank_of(const Stage *stage, const Piece *piece, const Box *box, int index)
{
    enum { FINEST = 32 };
    bool stands = box->overhang > 0;
    int z = box->least[AXIS_Z];
    // Marks go over the tiles of their floor, and figures in front of the tiles that share their base.
    int layer = piece->layer ? piece->layer : INT_MAX;
    if (!stands && z <= stage->lowest * BOX_STEP) {
        return (RankedPiece){{0, 0, 0, 0, 0, layer, piece->turn, index}};
    }
    int twice = islands_row(&stage->islands, box->least[AXIS_X] + box->most[AXIS_X],
                            box->least[AXIS_Y] + box->most[AXIS_Y]);
    int depth = int_floor_div(twice * FINEST + BOX_CELL, 2 * BOX_CELL);
    // A figure between two rows must be after the ground of both, or else before the bridge over both.
    bool passes_under = piece->kind == PIECE_UNIT && z <= stage->lowest * BOX_STEP &&
                        grid_above(stage->grid, piece->floor) != NO_FLOOR;
    int row = int_floor_div(depth + (passes_under ? 0 : FINEST - 1), FINEST);
    return (RankedPiece){{1, row, z, stands, depth, layer, piece->turn, index}};
}

/**
 * A map's own tiles have any shape, so they have bases instead of true boxes. The lowest ground comes first,
 * as Tiled orders it. The rest goes row by row down the screen, upwards within a row, and then by its base.
 */
static bool sort_by_base(Frame *frame, const Stage *stage)
{
    size_t count = frame->boxes.count;
    if (!VEC_RESERVE(&frame->ranked, count + 1) || !VEC_RESERVE(&frame->sort.order, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        frame->ranked.items[i] = rank_of(stage, &frame->pieces.items[i], &frame->boxes.items[i], (int)i);
    }
    qsort(frame->ranked.items, count, sizeof(RankedPiece), compare_ranked);
    for (size_t i = 0; i < count; i++) {
        frame->sort.order.items[i] = frame->ranked.items[i].keys[RANK_KEYS - 1];
    }
    frame->sort.order.count = count;
    return true;
}

static Box box_turned(Box box, int quarters)
{
    for (; quarters > 0; quarters--) {
        box = (Box){{-box.most[AXIS_Y], box.least[AXIS_X], box.least[AXIS_Z]},
                    {-box.least[AXIS_Y], box.most[AXIS_X], box.most[AXIS_Z]},
                    box.overhang};
    }
    return box;
}

/** Stretches each axis until the line of sight is the diagonal, as depth_sort needs. */
static bool sort_by_box(Frame *frame, const Projection *projection)
{
    size_t count = frame->boxes.count;
    if (!VEC_RESERVE(&frame->stretched_boxes, count)) {
        return false;
    }
    double longer = fmaxf(-projection->south_x, projection->east_x);
    double x = fmax(-projection->south_x / longer, LEAST_SLANT);
    double y = fmax(projection->east_x / longer, LEAST_SLANT);
    double steps = (x * projection->east_y + y * projection->south_y) / projection->rise;
    double sight[AXIS_COUNT] = {x, y, steps * BOX_STEP / BOX_CELL};
    for (size_t i = 0; i < count; i++) {
        Box box = box_turned(frame->boxes.items[i], projection->turn);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            box.least[axis] = (int32_t)lround(box.least[axis] / sight[axis]);
            box.most[axis] = (int32_t)lround(box.most[axis] / sight[axis]);
        }
        frame->stretched_boxes.items[i] = box;
    }
    frame->sort.discount_x = (float)(1 - x * x);
    frame->sort.discount_y = (float)(1 - y * y);
    return depth_sort(&frame->sort, frame->stretched_boxes.items, count);
}

void order_pieces(Scene *scene)
{
    Frame *frame = &scene->frame;
    size_t count = frame->boxes.count;
    if (count == 0) {
        frame->sorted_boxes.count = frame->sort.order.count = 0;
        return;
    }
    if (count == frame->sorted_boxes.count &&
        memcmp(frame->boxes.items, frame->sorted_boxes.items, count * sizeof(Box)) == 0) {
        return;
    }
    frame->sorted_boxes.count = 0;
    frame->sorts++;
    bool sorted = scene->stage.map->picture ? sort_by_base(frame, &scene->stage)
                                            : sort_by_box(frame, &scene->stage.projection);
    if (frame_check(frame, sorted && VEC_RESERVE(&frame->sorted_boxes, count))) {
        memcpy(frame->sorted_boxes.items, frame->boxes.items, count * sizeof(Box));
        frame->sorted_boxes.count = count;
    }
}
