/** Puts a frame's pieces in order, unless their boxes are those of the last frame. */
#include "scene/state.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

/** A line of sight square to an axis would stretch it without end. */
#define LEAST_SLANT (1.0 / 128)

typedef struct RankedPiece {
    int keys[4];
} RankedPiece;

static int compare_ranked(const void *one, const void *other)
{
    const int *a = ((const RankedPiece *)one)->keys;
    const int *b = ((const RankedPiece *)other)->keys;
    int key = 0;
    while (key < 3 && a[key] == b[key]) {
        key++;
    }
    return (a[key] > b[key]) - (a[key] < b[key]);
}

/** The nearest cell that a box reaches into, along an axis. */
static int front_cell(const Box *box, int axis)
{
    return int_floor_div(box->most[axis] - 1 + BOX_CELL / 2, BOX_CELL);
}

/**
 * A map's own tiles have any shape and need not be isometric, so they have no true boxes. The lowest ground
 * comes first, and the rest cell by cell down the screen and upwards within a cell.
 */
static bool sort_by_cell(Frame *frame, const Stage *stage)
{
    size_t count = frame->boxes.count;
    if (!VEC_RESERVE(&frame->ranked, count + 1) || !VEC_RESERVE(&frame->sort.order, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const Box *box = &frame->boxes.items[i];
        FloorId floor = frame->pieces.items[i].floor;
        bool underlies =
            !box->overhang && (floor == NO_FLOOR || stage->grid->floors[floor].z == stage->lowest);
        Pixel at = project(&stage->projection, (Spot){front_cell(box, AXIS_X), front_cell(box, AXIS_Y), 0});
        frame->ranked.items[i] =
            (RankedPiece){{!underlies, at.y, 2 * box->least[AXIS_Z] + (box->overhang > 0), (int)i}};
    }
    qsort(frame->ranked.items, count, sizeof(RankedPiece), compare_ranked);
    for (size_t i = 0; i < count; i++) {
        frame->sort.order.items[i] = frame->ranked.items[i].keys[3];
    }
    frame->sort.order.count = count;
    return true;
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
        Box box = frame->boxes.items[i];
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
    bool sorted = scene->stage.map->picture ? sort_by_cell(frame, &scene->stage)
                                            : sort_by_box(frame, &scene->stage.projection);
    if (frame_check(frame, sorted && VEC_RESERVE(&frame->sorted_boxes, count))) {
        memcpy(frame->sorted_boxes.items, frame->boxes.items, count * sizeof(Box));
        frame->sorted_boxes.count = count;
    }
}
