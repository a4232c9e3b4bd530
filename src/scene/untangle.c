/*
 * Nothing on the near side of a plane is behind anything on its far side. So a tangle is cut along a front
 * face of one of its boxes, and each side is ordered alone. That ends, because each cut leaves fewer front
 * faces on both sides, and parts with the same front faces are in no ring.
 */
#include "scene/untangle.h"

enum { MOST_PLANES_TRIED = 18 };

/** A range of DepthSort.shards, which serves as a stack. */
typedef struct Group {
    size_t first, end;
} Group;

typedef struct Plane {
    int axis;
    int32_t at;
} Plane;

static bool has_any_behind(const BoxPart *shards, Group group, size_t shard)
{
    size_t other = group.first;
    while (other < group.end && !part_is_behind(&shards[other], &shards[shard])) {
        other++;
    }
    return other < group.end;
}

static bool has_any_in_front(const BoxPart *shards, Group group, size_t shard)
{
    size_t other = group.first;
    while (other < group.end && !part_is_behind(&shards[shard], &shards[other])) {
        other++;
    }
    return other < group.end;
}

static void move_shard(BoxPart *shards, size_t from, size_t to)
{
    BoxPart moved = shards[from];
    for (; from > to; from--) {
        shards[from] = shards[from - 1];
    }
    for (; from < to; from++) {
        shards[from] = shards[from + 1];
    }
    shards[to] = moved;
}

/** Moves what needs no cut to the two ends, in order, and gives the rest. */
static Group peel(BoxPart *shards, Group rest)
{
    for (size_t before = SIZE_MAX; rest.first != before;) {
        before = rest.first;
        for (size_t shard = rest.first; shard < rest.end; shard++) {
            if (!has_any_behind(shards, rest, shard)) {
                move_shard(shards, shard, rest.first++);
            }
        }
    }
    for (size_t before = SIZE_MAX; rest.end != before;) {
        before = rest.end;
        for (size_t shard = rest.end; shard-- > rest.first;) {
            if (!has_any_in_front(shards, rest, shard)) {
                move_shard(shards, shard, --rest.end);
            }
        }
    }
    return rest;
}

static bool reaches_near_side(const BoxPart *shard, Plane plane)
{
    return shard->most[plane.axis] > plane.at;
}

static bool reaches_far_side(const BoxPart *shard, Plane plane)
{
    return shard->least[plane.axis] < plane.at || !reaches_near_side(shard, plane);
}

/** The plane that cuts fewest, and of those the one that divides most evenly. */
static Plane best_plane(const BoxPart *shards, Group group)
{
    Plane best = {0};
    int least_cost = INT32_MAX;
    for (size_t owner = group.first, tried = 0; owner < group.end && tried < MOST_PLANES_TRIED; owner++) {
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            Plane plane = {axis, shards[owner].most[axis]};
            int near = 0;
            int far = 0;
            for (size_t shard = group.first; shard < group.end; shard++) {
                near += reaches_near_side(&shards[shard], plane);
                far += reaches_far_side(&shards[shard], plane);
            }
            int cost = 2 * (near + far) + int_max(near, far);
            tried += near > 0;
            if (near > 0 && cost < least_cost) {
                best = plane;
                least_cost = cost;
            }
        }
    }
    return best;
}

static bool has_front_face(const BoxPart *shard, const Box *box)
{
    return shard->most[AXIS_X] == box->most[AXIS_X] || shard->most[AXIS_Y] == box->most[AXIS_Y] ||
           shard->most[AXIS_Z] == box->most[AXIS_Z];
}

/** Pushes what a group has on one side of a plane. */
static bool push_side(DepthSort *sort, const Box *boxes, Group group, Plane plane, bool near)
{
    for (size_t i = group.first; i < group.end; i++) {
        BoxPart shard = sort->shards.items[i];
        bool reaches = near ? reaches_near_side(&shard, plane) : reaches_far_side(&shard, plane);
        if (near) {
            shard.least[plane.axis] = int_max(shard.least[plane.axis], plane.at);
        } else {
            shard.most[plane.axis] = int_min(shard.most[plane.axis], plane.at);
        }
        if (reaches && has_front_face(&shard, &boxes[shard.index]) && !VEC_PUSH(&sort->shards, shard)) {
            return false;
        }
    }
    return true;
}

static bool give_out(DepthSort *sort, size_t first, size_t end)
{
    for (; first < end; first++) {
        if (!VEC_PUSH(&sort->parts, sort->shards.items[first])) {
            return false;
        }
    }
    return true;
}

/** Gives out the shards from `first` on in order, and pops them. */
static bool order_shards(DepthSort *sort, const Box *boxes, size_t first)
{
    size_t end = sort->shards.count;
    Group rest = peel(sort->shards.items, (Group){first, end});
    bool ordered = give_out(sort, first, rest.first);
    if (rest.first < rest.end) {
        Plane plane = best_plane(sort->shards.items, rest);
        ordered = ordered && push_side(sort, boxes, rest, plane, false) && order_shards(sort, boxes, end) &&
                  push_side(sort, boxes, rest, plane, true) && order_shards(sort, boxes, end);
    }
    sort->shards.count = first;
    return ordered && give_out(sort, rest.end, end);
}

/** Settles which shows where two faces lie in one plane. */
static bool is_nearer(const BoxPart *one, const BoxPart *other)
{
    int32_t lead = one->most[AXIS_X] + one->most[AXIS_Y] - other->most[AXIS_X] - other->most[AXIS_Y];
    return lead ? lead > 0 : one->index > other->index;
}

bool untangle(DepthSort *sort, const Box *boxes, uint32_t place, uint32_t count)
{
    if (!VEC_RESERVE(&sort->shards, count)) {
        return false;
    }
    BoxPart *shards = sort->shards.items;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = sort->order.items[place + i];
        shards[i] = part_of_whole(&boxes[index], index);
        size_t to = i;
        while (to > 0 && is_nearer(&shards[to - 1], &shards[i])) {
            to--;
        }
        move_shard(shards, i, to);
    }
    sort->shards.count = count;
    uint32_t first_part = sort->parts.count;
    return order_shards(sort, boxes, 0) &&
           VEC_PUSH(&sort->tangles, (Tangle){place, count, first_part, sort->parts.count - first_part});
}
