#include "scene/box_scenes.h"

#include "base/numbers.h"

#include <math.h>

enum { TERRACE = 4, STEP = 17, TALL = 90 };

static int roll(Dice *dice, int most)
{
    return (int)dice_between(dice, 0, most);
}

static bool boxes_touch(const Box *a, const Box *b)
{
    bool touch = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        touch = touch && a->least[axis] <= b->most[axis] && b->least[axis] <= a->most[axis];
    }
    return touch;
}

/** Somewhere within a terrace whose far corner is given. */
static Box random_thing(const int32_t corner[AXIS_COUNT], Dice *dice)
{
    static const struct {
        int width, depth, height, lift;
    } KINDS[] = {
        {40, 40, TALL, 0},        {40, 40, TALL, 0},
        {40, 40, TALL, 0},        {3 * CELL, CELL, 40, 0},
        {CELL, 3 * CELL, 40, 0},  {3 * CELL, 0, 34, 0},
        {0, 3 * CELL, 34, 0},     {104, 104, 2 * TALL, 0},
        {40, 40, TALL, 2 * TALL}, {3 * CELL, CELL, STEP, TALL + 9},
    };
    int kind = roll(dice, COUNT_OF(KINDS) - 1);
    int x = corner[AXIS_X] + 1 + roll(dice, TERRACE * CELL - KINDS[kind].width - 2);
    int y = corner[AXIS_Y] + 1 + roll(dice, TERRACE * CELL - KINDS[kind].depth - 2);
    int z = corner[AXIS_Z] + KINDS[kind].lift;
    return (Box){{x, y, z}, {x + KINDS[kind].width, y + KINDS[kind].depth, z + KINDS[kind].height}, CELL};
}

static size_t fill_terrace(Box *boxes, size_t room, const int32_t corner[AXIS_COUNT], bool ground, Dice *dice)
{
    size_t count = 0;
    for (int attempt = 0; attempt < 10 && count < room; attempt++) {
        boxes[count] = random_thing(corner, dice);
        size_t other = 0;
        while (other < count && !boxes_touch(&boxes[other], &boxes[count])) {
            other++;
        }
        count += other == count;
    }
    for (int cell = 0; ground && cell < TERRACE * TERRACE && count < room; cell++) {
        int x = corner[AXIS_X] + cell % TERRACE * CELL;
        int y = corner[AXIS_Y] + cell / TERRACE * CELL;
        boxes[count++] = (Box){{x, y, 0}, {x + CELL, y + CELL, corner[AXIS_Z]}, 0};
    }
    return count;
}

void scatter_boxes(Box *boxes, size_t count, bool ground, Dice *dice)
{
    int across = 1 + (int)sqrt((double)count / (ground ? 22 : 6));
    size_t filled = 0;
    for (int terrace = 0; filled < count; terrace++) {
        int32_t corner[] = {terrace % across * TERRACE * CELL, terrace / across * TERRACE * CELL,
                            ground ? roll(dice, 5) * STEP : 0};
        filled += fill_terrace(boxes + filled, count - filled, corner, ground, dice);
    }
    for (size_t i = 1; i < count; i++) {
        size_t other = roll(dice, (int)i);
        Box moved = boxes[i];
        boxes[i] = boxes[other];
        boxes[other] = moved;
    }
}

bool box_is_behind(const Box *back, const Box *front)
{
    int to_clear_behind = INT32_MAX;
    int to_clear_in_front = INT32_MAX;
    // On screen a box is a hexagon, bounded in the difference of each two axes.
    for (int one = 0; one < AXIS_COUNT; one++) {
        int other = (one + 1) % AXIS_COUNT;
        if (back->most[one] - back->least[other] <= front->least[one] - front->most[other] ||
            front->most[one] - front->least[other] <= back->least[one] - back->most[other]) {
            return false;
        }
        to_clear_behind = int_min(to_clear_behind, back->most[one] - front->least[one]);
        to_clear_in_front = int_min(to_clear_in_front, front->most[one] - back->least[one]);
    }
    return to_clear_behind < to_clear_in_front;
}

/** Whether a chain of boxes, each behind the next and all drawn in between, leads from one place to a later.
 */
static bool chain_leads(const Box *boxes, const uint32_t *order, size_t first, size_t last, uint32_t *reached)
{
    size_t count = 0;
    reached[count++] = order[first];
    for (size_t place = first + 1; place <= last; place++) {
        size_t link = 0;
        while (link < count && !box_is_behind(&boxes[reached[link]], &boxes[order[place]])) {
            link++;
        }
        if (link < count) {
            reached[count++] = order[place];
        }
    }
    return reached[count - 1] == order[last];
}

Misorder count_misorder(const Box *boxes, const uint32_t *order, size_t count)
{
    uint32_t *scratch = calloc(count + 1, sizeof *scratch);
    Misorder misorder = {.missing = count};
    for (size_t i = 0; scratch && i < count; i++) {
        misorder.missing -= order[i] < count && scratch[order[i]]++ == 0;
    }
    for (size_t first = 0; !misorder.missing && first < count; first++) {
        for (size_t last = first + 1; last < count; last++) {
            if (box_is_behind(&boxes[order[last]], &boxes[order[first]])) {
                misorder.pairs++;
                misorder.outside_cycles += !chain_leads(boxes, order, first, last, scratch);
            }
        }
    }
    free(scratch);
    return misorder;
}
