#include "game/story.h"

#include "battle/talk.h"
#include "battle/triggers.h"

#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

static uint64_t hash_question(const Question *question)
{
    uint64_t hash = XXH3_64bits(question->text, strlen(question->text));
    for (int i = 0; i < question->choices.count; i++) {
        hash = XXH3_64bits_withSeed(question->choices.items[i], strlen(question->choices.items[i]), hash);
    }
    size_t size = question->places.count * sizeof(Place);
    return size ? XXH3_64bits_withSeed(question->places.items, size, hash) : hash;
}

typedef const char *TextKeeper(World *world, const char *text);

static Question copy_question(World *world, Arena *arena, TextKeeper *keep, Question question)
{
    Question copy = {.speaker = keep(world, question.speaker), .text = keep(world, question.text)};
    copy.choices.items = ARENA_NEW(arena, const char *, question.choices.count);
    copy.places.items = ARENA_NEW(arena, Place, question.places.count + 1);
    world->journal.exhausted |= !copy.choices.items || !copy.places.items;
    for (; copy.places.items && copy.places.count < question.places.count; copy.places.count++) {
        copy.places.items[copy.places.count] = question.places.items[copy.places.count];
    }
    for (; copy.choices.items && copy.choices.count < question.choices.count; copy.choices.count++) {
        copy.choices.items[copy.choices.count] = keep(world, question.choices.items[copy.choices.count]);
    }
    return copy;
}

void story_say(Game *game, const Unit *unit, const char *speaker, const char *text)
{
    triggers_settle(game->battle);
    talk_emit(game->battle, EVENT_SAY, unit, speaker, text);
}

int story_ask(Game *game, const Unit *unit, Question question)
{
    World *world = &game->world;
    Story *story = &game->story;
    triggers_settle(game->battle);
    talk_emit(game->battle, EVENT_ASK, unit, question.speaker, question.text);
    if (story->answers_used == story->answers.count) {
        question.speaker = unit ? unit->label : question.speaker;
        story->unanswered = copy_question(world, &world->scratch, world_scratch_text, question);
        return STORY_UNANSWERED;
    }
    Answer answer = story->answers.items[story->answers_used++];
    story->outdated =
        answer.question != hash_question(&question) || answer.choice >= question_answer_count(&question);
    story->events_seen = world->events.count;
    return story->outdated ? STORY_UNANSWERED : answer.choice;
}

static void drop_events(World *world, size_t first, size_t end)
{
    if (end > first) {
        memmove(world->events.items + first, world->events.items + end,
                (world->events.count - end) * sizeof(Event));
        world->events.count -= end - first;
    }
    world->settled = world->events.count;
}

void story_play_next(Game *game)
{
    World *world = &game->world;
    Story *story = &game->story;
    QueuedScene queued = world->scenes.items[0];
    JournalMark before = journal_mark(&world->journal);
    size_t first_event = world->events.count;
    story->answers_used = 0;
    story->events_seen = first_event;
    story->unanswered = (Question){0};
    story->outdated = false;

    HookCall call = {
        .hook = queued.scene->run, .is_scene = true, .unit = battle_unit(game->battle, queued.unit)};
    world_call(world, ACCESS_HANDLER, &call);
    bool finished = !story->outdated && !story->unanswered.text;
    if (finished) {
        triggers_settle(game->battle);
    }
    if (world_failed(world)) {
        return;
    }
    drop_events(world, first_event, story->outdated ? world->events.count : story->events_seen);
    if (finished) {
        JOURNAL_REMOVE(&world->journal, &world->scenes, 0);
    } else {
        journal_rewind(&world->journal, before);
        world->unjudged = 0;
    }
    if (story->unanswered.text) {
        WORLD_SET(world, story->question,
                  copy_question(world, &world->journal.heap, world_keep_text, story->unanswered));
    } else {
        // An outdated scene stays in the queue, and starts again with no answers.
        WORLD_SET(world, story->answers.count, 0);
    }
}

bool story_answer(Game *game, int choice, Fault *fault)
{
    Story *story = &game->story;
    if (!game_is_asking(game)) {
        return fault_set(fault, "no scene is asking a question");
    }
    if (choice >= question_answer_count(&story->question)) {
        return fault_set(fault, "there are only %d choices", question_answer_count(&story->question));
    }
    Answer *answer = JOURNAL_APPEND(&game->world.journal, &story->answers);
    if (!answer) {
        return fault_out_of_memory(fault);
    }
    *answer = (Answer){hash_question(&story->question), choice};
    WORLD_SET(&game->world, story->question, (Question){0});
    return true;
}
