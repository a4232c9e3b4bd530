#include "screen/log.h"

#include <string.h>

/** What is said between the unit's label and the definition's. */
static const char *const VERBS[EVENT_KIND_COUNT] = {
    [EVENT_CHARGE] = "starts charging", [EVENT_USE] = "uses",
    [EVENT_MISS] = "is missed",         [EVENT_DEATH] = "falls",
    [EVENT_SPAWN] = "arrives",          [EVENT_REMOVE] = "leaves",
    [EVENT_TELEPORT] = "teleports",     [EVENT_STATUS_ADDED] = "gains",
    [EVENT_STATUS_REMOVED] = "loses",   [EVENT_ITEM_GAINED] = "gets",
    [EVENT_EQUIP] = "equips",           [EVENT_UNEQUIP] = "takes off",
    [EVENT_PICKUP] = "picks up",        [EVENT_DOOR_OPENED] = "opens",
    [EVENT_DOOR_CLOSED] = "closes",     [EVENT_DOOR_LOCKED] = "locks",
    [EVENT_DOOR_UNLOCKED] = "unlocks",
};

static Words describe(const Scene *scene, const Event *event)
{
    const ShownUnit *unit = scene_unit(scene, event->unit);
    if (event->kind == EVENT_REPLY) {
        return words_of("“%s”", event->text);
    }
    if (unit && event->kind == EVENT_HURT) {
        return words_of("%s takes %d damage", unit->label, event->amount);
    }
    if (unit && event->kind == EVENT_HEAL) {
        return words_of("%s recovers %d", unit->label, event->amount);
    }
    if (unit && event->kind == EVENT_SPOTTED && event->def == (const Def *)scene_fog_team(scene)) {
        return words_of("%s is spotted", unit->label);
    }
    if (unit && event->kind == EVENT_USE && event->reaction) {
        return words_of("%s %s with %s", unit->label,
                        event->reaction == REACTION_COUNTER ? "counters" : "reacts", event->def->label);
    }
    if (event->kind == EVENT_PLATFORM_BLOCKED && scene_shows_place(scene, event->place)) {
        return words_of("%s is blocked", scene_level(scene)->platforms.items[event->fixture].fixture.label);
    }
    // An item that is picked up is also gained, which says it.
    if (!unit || !VERBS[event->kind] || (event->kind == EVENT_PICKUP && event->def->kind == DEF_ITEM)) {
        return (Words){0};
    }
    Words line = words_of("%s %s", unit->label, VERBS[event->kind]);
    if (event_is_of_door(event->kind)) {
        words_add(&line, " ", "%s", scene_level(scene)->doors.items[event->fixture].fixture.label);
    }
    if (event->def && event->kind != EVENT_SPAWN) {
        words_add(&line, " ", "%s", event->def->label);
    }
    if ((event->kind == EVENT_ITEM_GAINED || event->kind == EVENT_STATUS_ADDED) && event->amount > 1) {
        words_add(&line, " ", "×%d", event->amount);
    }
    return line;
}

void log_event(Log *log, const Scene *scene, const Event *event)
{
    if (event->kind == EVENT_LEVEL_START) {
        log->count = 0;
    }
    Words line = describe(scene, event);
    if (!line.text[0]) {
        return;
    }
    if (log->count == LOG_LINES) {
        memmove(log->lines, log->lines + 1, --log->count * sizeof(Words));
    }
    log->lines[log->count++] = line;
}
