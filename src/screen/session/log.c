#include "screen/session/log.h"

#include "base/utf8.h"
#include "screen/words/describe.h"

#include <string.h>

/** Each takes the unit's label, and may take that of a definition or a door. */
static const char *const SENTENCES[EVENT_KIND_COUNT] = {
    [EVENT_CHARGE] = TEXT("%s starts charging %s"),
    [EVENT_USE] = TEXT("%s uses %s"),
    [EVENT_MISS] = TEXT("%s is missed"),
    [EVENT_DEATH] = TEXT("%s falls"),
    [EVENT_SPAWN] = TEXT("%s arrives"),
    [EVENT_REMOVE] = TEXT("%s leaves"),
    [EVENT_TELEPORT] = TEXT("%s teleports"),
    [EVENT_STATUS_ADDED] = TEXT("%s gains %s"),
    [EVENT_STATUS_REMOVED] = TEXT("%s loses %s"),
    [EVENT_ITEM_GAINED] = TEXT("%s gets %s"),
    [EVENT_EQUIP] = TEXT("%s equips %s"),
    [EVENT_UNEQUIP] = TEXT("%s takes off %s"),
    [EVENT_PICKUP] = TEXT("%s picks up %s"),
    [EVENT_DOOR_OPENED] = TEXT("%s opens %s"),
    [EVENT_DOOR_CLOSED] = TEXT("%s closes %s"),
    [EVENT_DOOR_LOCKED] = TEXT("%s locks %s"),
    [EVENT_DOOR_UNLOCKED] = TEXT("%s unlocks %s"),
};

static Words describe_object(const Scene *scene, const Event *event)
{
    if (event_is_of_door(event->kind)) {
        return words_of("%s", tr(scene_level(scene)->doors.items[event->fixture].fixture.label));
    }
    bool is_counted = event->kind == EVENT_ITEM_GAINED || event->kind == EVENT_STATUS_ADDED;
    return event->def ? describe_count(event->def, is_counted ? event->amount : 1) : (Words){0};
}

static Words describe_deed(const Scene *scene, const Event *event, const char *who)
{
    int amount = event->amount;
    if (event->kind == EVENT_HURT) {
        return words_of(tr_count("%s takes %d damage", "%s takes %d damage", amount), who, amount);
    }
    if (event->kind == EVENT_HEAL) {
        return words_of(tr("%s recovers %d"), who, amount);
    }
    if (event->kind == EVENT_SPOTTED && event->def == (const Def *)scene_fog_team(scene)) {
        return words_of(tr("%s is spotted"), who);
    }
    if (event->kind == EVENT_USE && event->reaction) {
        return words_of(event->reaction == REACTION_COUNTER ? tr("%s counters with %s")
                                                            : tr("%s reacts with %s"),
                        who, tr(event->def->label));
    }
    // An item that is picked up is also gained, which says it.
    if (!SENTENCES[event->kind] || (event->kind == EVENT_PICKUP && event->def->kind == DEF_ITEM)) {
        return (Words){0};
    }
    return words_of(tr(SENTENCES[event->kind]), who, describe_object(scene, event).text);
}

static Words describe(const Scene *scene, const Event *event)
{
    const ShownUnit *unit = scene_unit(scene, event->unit);
    if (event->kind == EVENT_ROUND_START) {
        return words_of(tr("Round %d"), event->amount);
    }
    if (event->kind == EVENT_REPLY) {
        return words_of(tr("“%s”"), tr(event->text));
    }
    if (event->kind == EVENT_PLATFORM_BLOCKED && scene_shows_place(scene, event->place)) {
        return words_of(tr("%s is blocked"),
                        tr(scene_level(scene)->platforms.items[event->fixture].fixture.label));
    }
    return unit ? describe_deed(scene, event, tr(unit->label)) : (Words){0};
}

void log_add(Log *log, const char *text, int64_t command, bool is_heading)
{
    if (log->count == LOG_LINES) {
        memmove(log->lines, log->lines + 1, --log->count * sizeof *log->lines);
    }
    LogLine *line = &log->lines[log->count++];
    *line = (LogLine){.command = command, .is_heading = is_heading};
    size_t length = strnlen(text, LOG_LINE_SIZE - 1);
    while (length && byte_continues_a_character(text[length])) {
        length--;
    }
    memcpy(line->text, text, length);
    log->kept = log->count;
}

void log_event(Log *log, const Scene *scene, const Event *event, int64_t command)
{
    // What comes before a battle's first round only sets it up.
    bool begins =
        event->kind == EVENT_LEVEL_START ||
        (event->kind == EVENT_ROUND_START && event->amount == 1 && level_is_battle(scene_level(scene)));
    log->kept = begins ? 0 : log->count;
    log_rewind(log, scene, command);
    Words words = describe(scene, event);
    if (words.text[0]) {
        log_add(log, words.text, command, event->kind == EVENT_ROUND_START);
    }
}

void log_rewind(Log *log, const Scene *scene, int64_t command)
{
    if (log->level != scene_level(scene) || log->viewer != scene_fog_team(scene)) {
        log->level = scene_level(scene);
        log->viewer = scene_fog_team(scene);
        log->kept = 0;
    }
    log->count = log->kept;
    while (log->count && log->lines[log->count - 1].command > command) {
        log->count--;
    }
}
