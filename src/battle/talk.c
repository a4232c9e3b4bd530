#include "battle/talk.h"

void talk_emit(const Battle *battle, EventKind kind, const Unit *unit, const char *speaker, const char *text)
{
    speaker = world_scratch_text(battle->world, unit ? unit->label : speaker);
    text = world_scratch_text(battle->world, text);
    Event *event = battle_emit(battle, kind, unit);
    event->speaker = speaker;
    event->text = text;
}

bool talk_say(Battle *battle, const Command *change, Fault *fault)
{
    World *world = battle->world;
    const Unit *unit = battle_unit(battle, change->unit);
    Value replies = change->value;
    int count = replies.kind == VALUE_LITERAL ? replies.size : 0;
    TalkLine line = {
        .speaker = world_keep_text(world, unit ? unit->label : change->speaker),
        .text = world_keep_text(world, change->text),
        .topic = change->key.kind == VALUE_STRING ? change->key : (Value){0},
        .unit = change->unit,
        .round = battle->round,
        .replies = {journal_alloc(&world->journal, count, sizeof(const char *)), count},
    };
    for (int i = 0; line.replies.items && i < count; i++) {
        if (replies.pairs[i].value.kind != VALUE_STRING) {
            return fault_set(fault, "a reply must be text");
        }
        line.replies.items[i] = world_keep_text(world, replies.pairs[i].value.bytes);
    }
    TalkLine *added =
        value_keep(&line.topic, &world->journal.heap) ? JOURNAL_APPEND(&world->journal, &world->talk) : NULL;
    if (!added) {
        return fault_out_of_memory(fault);
    }
    *added = line;
    talk_emit(battle, EVENT_TALK, unit, line.speaker, line.text);
    return true;
}

int talk_first_open(const World *world)
{
    for (int i = 0; i < world->talk.count; i++) {
        if (world->talk.items[i].replies.count) {
            return i;
        }
    }
    return -1;
}

bool talk_reply(Battle *battle, int choice, Fault *fault)
{
    World *world = battle->world;
    int position = talk_first_open(world);
    if (position < 0) {
        return fault_set(fault, "nobody is waiting for a reply");
    }
    TalkLine line = world->talk.items[position];
    if (choice >= line.replies.count) {
        return fault_set(fault, "there are only %d replies", line.replies.count);
    }
    JOURNAL_REMOVE(&world->journal, &world->talk, position);
    Event *event = battle_emit(battle, EVENT_REPLY, battle_unit(battle, line.unit));
    event->text = line.replies.items[choice];
    event->amount = choice + 1;
    event->data = line.topic;
    return true;
}

void talk_lapse(Battle *battle)
{
    World *world = battle->world;
    for (int i = world->talk.count - 1; i >= 0; i--) {
        if (!world->talk.items[i].replies.count && world->talk.items[i].round < battle->round) {
            JOURNAL_REMOVE(&world->journal, &world->talk, i);
        }
    }
}
