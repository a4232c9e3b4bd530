#include "scene/box_scenes.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

enum { TERRACE = 4, STEP = 17, TALL = 90 };

static int roll(Dice *dice, int most)
{
    return (int)dice_between(dice, 0, most);
}

/** With a margin of 1, touching counts. */
static bool boxes_meet(const Box *a, const Box *b, int margin)
{
    bool touch = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        touch = touch && a->least[axis] < b->most[axis] + margin && b->least[axis] < a->most[axis] + margin;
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
        while (other < count && !boxes_meet(&boxes[other], &boxes[count], 1)) {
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

void nudge_box(Box *boxes, size_t count, size_t index, Dice *dice)
{
    enum { TRIES = 8, STRIDE = 5 };
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Box moved = boxes[index];
        int axis = roll(dice, 1);
        int stride = roll(dice, 1) ? STRIDE : -STRIDE;
        moved.least[axis] += stride;
        moved.most[axis] += stride;
        size_t other = 0;
        while (other < count && (other == index || !boxes_meet(&boxes[other], &moved, 0))) {
            other++;
        }
        if (other == count || attempt == TRIES - 1) {
            boxes[index] = moved;
            return;
        }
    }
}

bool box_is_behind(const Box *back, const Box *front)
{
    bool apart = false;
    bool falls_short = false;
    // On screen a box is a hexagon, bounded in the difference of each two axes.
    for (int one = 0; one < AXIS_COUNT; one++) {
        int other = (one + 1) % AXIS_COUNT;
        if (back->most[one] - back->least[other] <= front->least[one] - front->most[other] ||
            front->most[one] - front->least[other] <= back->least[one] - back->most[other] ||
            front->most[one] <= back->least[one]) {
            return false;
        }
        apart |= back->most[one] <= front->least[one];
        falls_short |= back->most[one] < front->most[one];
    }
    return apart || falls_short;
}

/** What a part has of its box's front faces, as boxes with no thickness. */
static size_t list_faces(const BoxPart *part, const Box *box, Box *faces)
{
    size_t count = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (part->most[axis] == box->most[axis]) {
            memcpy(faces[count].least, part->least, sizeof part->least);
            memcpy(faces[count].most, part->most, sizeof part->most);
            faces[count++].least[axis] = part->most[axis];
        }
    }
    return count;
}

/** Lists what is drawn, and gives its number. */
static size_t list_drawn(const Box *boxes, const DepthSort *sort, Box *drawn)
{
    size_t count = 0;
    for (size_t place = 0, next = 0; place < sort->order.count;) {
        const Tangle *tangle = next < sort->tangles.count ? &sort->tangles.items[next] : NULL;
        if (!tangle || tangle->place != place) {
            drawn[count++] = boxes[sort->order.items[place++]];
            continue;
        }
        for (uint32_t i = 0; i < tangle->part_count; i++) {
            const BoxPart *part = &sort->parts.items[tangle->first_part + i];
            count += list_faces(part, &boxes[part->index], drawn + count);
        }
        place += tangle->box_count;
        next++;
    }
    return count;
}

static bool has_area(const Box *face)
{
    int extents = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        extents += face->least[axis] < face->most[axis];
    }
    return extents == 2;
}

/** Where boxes intersect, or a face lies flush with another, it is their faces that must be in order. */
static bool faces_are_behind(const Box *back, const Box *front)
{
    bool behind = false;
    for (int pair = 0; pair < AXIS_COUNT * AXIS_COUNT; pair++) {
        Box one = *back;
        Box other = *front;
        one.least[pair % AXIS_COUNT] = one.most[pair % AXIS_COUNT];
        other.least[pair / AXIS_COUNT] = other.most[pair / AXIS_COUNT];
        behind |= has_area(&one) && has_area(&other) && box_is_behind(&one, &other);
    }
    return behind;
}

size_t count_wrong_pairs(const Box *boxes, size_t count, const DepthSort *sort)
{
    bool *listed = calloc(count + 1, sizeof *listed);
    Box *drawn = calloc(count + AXIS_COUNT * sort->parts.count + 1, sizeof *drawn);
    size_t wrong = listed && drawn && sort->order.count == count ? 0 : SIZE_MAX;
    for (size_t i = 0; !wrong && i < count; i++) {
        wrong = listed[sort->order.items[i]] ? SIZE_MAX : 0;
        listed[sort->order.items[i]] = true;
    }
    for (size_t last = wrong ? 0 : list_drawn(boxes, sort, drawn); last-- > 0;) {
        for (size_t first = 0; first < last; first++) {
            wrong +=
                box_is_behind(&drawn[last], &drawn[first]) && faces_are_behind(&drawn[last], &drawn[first]);
        }
    }
    free(listed);
    free(drawn);
    return wrong;
}
