#include "scene/item_rows.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

/** Places in an image are in parts of a pixel. The nudge outweighs what rounding loses along a row. */
enum { PART_BITS = 32, NUDGE = 2 * LONGEST_ITEM_ROW };

/** How far into `from_length` the middle of a pixel of `to_length` lies. */
static int64_t place_of_pixel(int pixel, bool flipped, int from_length, int to_length)
{
    int64_t along = flipped ? to_length - 1 - pixel : pixel;
    if (from_length == to_length) {
        return (along << PART_BITS) + NUDGE;
    }
    int64_t halves = (2 * along + 1) * from_length;
    int64_t span = 2 * (int64_t)to_length;
    return (halves / span << PART_BITS) + (halves % span << PART_BITS) / span + NUDGE;
}

/** Fills in a run that lies within the item as it is before its rotation, measured from its corner. */
static void sample_run(const DrawItem *item, int x, int y, int count, Color *colors)
{
    const Image *image = item->image;
    Rect from = item->from;
    bool turned = item->flips & FLIP_DIAGONAL;
    bool mirrored = item->flips & FLIP_HORIZONTAL;
    int length = turned ? from.height : from.width;
    int64_t along = place_of_pixel(x, mirrored, length, item->to.width);
    int64_t step = ((int64_t)length << PART_BITS) / item->to.width;
    int64_t line =
        place_of_pixel(y, item->flips & FLIP_VERTICAL, turned ? from.width : from.height, item->to.height) >>
        PART_BITS;
    for (int i = 0; i < count; i++, along += mirrored ? -step : step) {
        int64_t column = from.x + (turned ? line : along >> PART_BITS);
        int64_t row = from.y + (turned ? along >> PART_BITS : line);
        bool inside = column >= 0 && row >= 0 && column < image->width && row < image->height;
        colors[i] = inside ? image->pixels[row * image->width + column] : (Color){0};
    }
}

static void sample_rotated(const DrawItem *item, int x, int y, int count, Color *colors)
{
    Rect to = item->to;
    double cosine = cos(item->degrees * M_PI / 180);
    double sine = sin(item->degrees * M_PI / 180);
    double dy = y + (1 - to.height) / 2.0;
    for (int i = 0; i < count; i++) {
        double dx = x + i + (1 - to.width) / 2.0;
        double across = dx * cosine + dy * sine + to.width / 2.0;
        double down = dy * cosine - dx * sine + to.height / 2.0;
        if (across >= 0 && down >= 0 && across < to.width && down < to.height) {
            sample_run(item, (int)across, (int)down, 1, &colors[i]);
        }
    }
}

const Color *item_row_sampled(ItemRows *rows, int x, int y, int count)
{
    const DrawItem *item = rows->item;
    Rect run = rect_meet(item->to, (Rect){x, y, count, 1});
    memset(rows->spare, 0, count * sizeof *rows->spare);
    if (rect_is_empty(item->from)) {
        return rows->spare;
    }
    if (item->degrees != 0) {
        sample_rotated(item, x - item->to.x, y - item->to.y, count, rows->spare);
    } else if (!rect_is_empty(run)) {
        sample_run(item, run.x - item->to.x, y - item->to.y, run.width, rows->spare + (run.x - x));
    }
    return rows->spare;
}

Color draw_item_sample(const DrawItem *item, int x, int y)
{
    ItemRows rows;
    item_rows_open(&rows, item);
    return *item_row(&rows, x, y, 1);
}
