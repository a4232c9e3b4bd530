#include "battle/world.h"

#include "battle/belief.h"
#include "battle/glance.h"

#include <string.h>

enum { MAX_EVENTS = 1000000 };

bool world_fail(World *world, const Fault *fault)
{
    if (!world_failed(world)) {
        world->failed = true;
        fault_set(&world->fault, "%s", fault->text);
    }
    return false;
}

void world_open(World *world)
{
    if (world->depth++ == 0) {
        world->hooks.begin(world->hooks.context);
    }
}

bool world_close(World *world, Fault *fault)
{
    bool sound = --world->depth > 0 || world->hooks.end(world->hooks.context, fault);
    if (world_failed(world)) {
        sound = world->failed ? fault_set(fault, "%s", world->fault.text) : fault_out_of_memory(fault);
    }
    if (world->depth == 0) {
        world->failed = false;
        world->journal.exhausted = false;
    }
    return sound;
}

bool world_call(World *world, Access access, const HookCall *call)
{
    if (world_failed(world)) {
        return false;
    }
    Access outer = world->access;
    const Team *observer = world->observer;
    world->access = access;
    world->observer = access == ACCESS_DECIDING && call->unit ? call->unit->team : observer;
    Fault fault;
    bool done = world->hooks.call(world->hooks.context, call, &fault) || world_fail(world, &fault);
    world->access = outer;
    world->observer = observer;
    return done && !world_failed(world);
}

bool world_allows(World *world, HookCall call)
{
    bool allowed = false;
    call.truth = &allowed;
    return call.hook == NO_HOOK || (world_call(world, ACCESS_READING, &call) && allowed);
}

static int64_t take_forced_roll(World *world, int64_t least, int64_t most)
{
    int64_t roll = world->forced_rolls.items[0];
    JOURNAL_REMOVE(&world->journal, &world->forced_rolls, 0);
    if ((roll < least || roll > most) && roll != INT64_MIN && roll != INT64_MAX) {
        Fault fault;
        fault_set(&fault, "the dice were forced to %lld, but this roll is from %lld to %lld", (long long)roll,
                  (long long)least, (long long)most);
        world_fail(world, &fault);
    }
    return roll < least ? least : roll > most ? most : roll;
}

int64_t world_roll(World *world, int64_t least, int64_t most)
{
    if (least == most || !journal_keep(&world->journal, &world->dice, sizeof world->dice)) {
        return least;
    }
    // The dice turn all the same, so that the rolls after the forced ones are the seed's own.
    int64_t rolled = dice_between(&world->dice, least, most);
    return world->forced_rolls.count ? take_forced_roll(world, least, most) : rolled;
}

bool world_force_dice(World *world, Value rolls, Fault *fault)
{
    WORLD_SET(world, world->forced_rolls.count, 0);
    for (int i = 0; rolls.kind == VALUE_LITERAL && i < rolls.size; i++) {
        if (rolls.pairs[i].value.kind != VALUE_INTEGER) {
            return fault_set(fault, "a forced roll is a whole number");
        }
        int64_t *roll = JOURNAL_APPEND(&world->journal, &world->forced_rolls);
        if (roll) {
            *roll = rolls.pairs[i].value.integer;
        }
    }
    return true;
}

void world_queue_scene(World *world, const Routine *scene, int unit)
{
    QueuedScene *queued = JOURNAL_APPEND(&world->journal, &world->scenes);
    if (queued) {
        *queued = (QueuedScene){scene, unit};
    }
}

Event *world_emit(World *world, EventKind kind)
{
    Event *event = &world->lost_event;
    if (world->events.count >= MAX_EVENTS) {
        Fault fault;
        fault_set(&fault, "one command made more than %d events; do triggers set each other off for ever?",
                  MAX_EVENTS);
        world_fail(world, &fault);
    } else if (VEC_RESERVE(&world->events, world->events.count + 1)) {
        event = &world->events.items[world->events.count++];
    } else {
        world->journal.exhausted = true;
    }
    // Copied, since compilers clear so large a struct with an instruction that is slow to start.
    static const Event BLANK = {.unit = NO_UNIT,
                                .other = NO_UNIT,
                                .place = {UNSET, UNSET, UNSET},
                                .from = {UNSET, UNSET, UNSET},
                                .to = {UNSET, UNSET, UNSET}};
    *event = BLANK;
    event->kind = kind;
    world->unjudged |= event_bit(kind);
    return event;
}

/** Falls back on empty text, so that a command that has run out of memory can wind down. */
static const char *copy_text(World *world, Arena *arena, const char *text)
{
    if (!text) {
        return NULL;
    }
    const char *copy = arena_copy_text(arena, text);
    world->journal.exhausted |= !copy;
    return copy ? copy : "";
}

const char *world_keep_text(World *world, const char *text)
{
    return copy_text(world, &world->journal.heap, text);
}

const char *world_scratch_text(World *world, const char *text)
{
    return copy_text(world, &world->scratch, text);
}

void world_free(World *world)
{
    journal_free(&world->journal);
    VEC_FREE(&world->events);
    VEC_FREE(&world->firings);
    VEC_FREE(&world->lamps);
    VEC_FREE(&world->nearby);
    VEC_FREE(&world->glance_lamps);
    viewer_free(world->viewer);
    arena_free(&world->scratch);
    beliefs_free(world);
    glances_free(world);
    arena_free(&world->lasting);
    if (world->own_finder) {
        path_finder_free(world->own_finder);
    }
}
