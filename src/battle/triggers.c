#include "battle/triggers.h"

#include "battle/body_changes.h"
#include "battle/encounters.h"
#include "battle/fog.h"
#include "battle/health.h"
#include "battle/memory.h"
#include "battle/pickups.h"
#include "battle/platforms.h"
#include "battle/smoke.h"
#include "battle/statuses.h"
#include "battle/talk.h"
#include "battle/trip.h"

#include <string.h>

static int event_index(const Event *event)
{
    return event->kind == EVENT_CUSTOM ? event->def->index : (int)event->kind;
}

/** A region is entered and left once, however many of its cells are crossed. */
static bool happens_in(const Region *region, const Event *event, const Unit *unit)
{
    int size = unit ? unit->type->size : 1;
    if (event->kind == EVENT_INTERACT || event->kind == EVENT_PICKUP || event_is_of_door(event->kind)) {
        return region_touches(region, event->to, 1);
    }
    return region_touches(region, event->place, size) &&
           !((event->kind == EVENT_ENTER || event->kind == EVENT_BODY_ENTER) && place_is_set(event->from) &&
             region_touches(region, event->from, size)) &&
           !(event->kind == EVENT_LEAVE && region_touches(region, event->to, size));
}

static bool is_spent(const Battle *battle, Firing firing)
{
    for (int i = 0; firing.trigger->once && i < battle->spent.count; i++) {
        if (battle->spent.items[i].trigger == firing.trigger &&
            battle->spent.items[i].bearer == firing.bearer) {
            return true;
        }
    }
    return false;
}

/** A trigger on a unit answers being interacted with, rather than the unit's own interactions. */
static int subject_of(const Event *event)
{
    return event->kind == EVENT_INTERACT ? event->other : event->unit;
}

static bool matches(const Battle *battle, Firing firing, const Event *event)
{
    const Trigger *trigger = firing.trigger;
    if (trigger->on->index != event_index(event) || (trigger->team && trigger->team != event->team)) {
        return false;
    }
    const char *fixture = event_is_of_door(event->kind) ? trigger->door : trigger->platform;
    if (fixture && (!event->text || strcmp(fixture, event->text) != 0)) {
        return false;
    }
    const Unit *subject = battle_unit(battle, subject_of(event));
    return (!trigger->unit || (subject && strcmp(subject->name, trigger->unit) == 0)) &&
           (!place_is_set(trigger->region.corner) ||
            happens_in(&trigger->region, event, battle_unit(battle, event->unit))) &&
           !is_spent(battle, firing);
}

static void gather(const Battle *battle, TriggerList triggers, int bearer, bool as_other, const Event *event,
                   FiringList *firings)
{
    for (int i = 0; i < triggers.count; i++) {
        Firing firing = {triggers.items[i], bearer};
        if (firing.trigger->as_other != as_other || !matches(battle, firing, event)) {
            continue;
        }
        if (!VEC_PUSH(firings, firing)) {
            battle->world->journal.exhausted = true;
            return;
        }
        for (size_t at = firings->count - 1;
             at > 0 && firings->items[at - 1].trigger->priority < firing.trigger->priority; at--) {
            firings->items[at] = firings->items[at - 1];
            firings->items[at - 1] = firing;
        }
    }
}

static void gather_own(const Battle *battle, const Unit *unit, bool as_other, const Event *event,
                       FiringList *firings)
{
    for (int i = 0; unit && i < unit_source_count(unit); i++) {
        TraitSource source = unit_source(unit, i);
        if (source.stacks) {
            gather(battle, source.traits->triggers, unit->index, as_other, event, firings);
        }
    }
}

static void find_firings(const Battle *battle, const Event *event, FiringList *firings)
{
    uint64_t bit = event_bit(event->kind);
    firings->count = 0;
    if (battle->level->listens & bit) {
        gather(battle, battle->level->triggers, NO_UNIT, false, event, firings);
    }
    const Rules *rules = battle_rules(battle);
    for (int i = 0; (rules->rule_listens & bit) && i < rules_count(rules, DEF_RULE); i++) {
        const Trigger *rule = rules_def(rules, DEF_RULE, i);
        gather(battle, (TriggerList){&rule, !rule->def.broken}, NO_UNIT, false, event, firings);
    }
    if (!(rules->unit_listens & bit)) {
        return;
    }
    if (event->unit != NO_UNIT) {
        int source = event->kind == EVENT_INTERACT ? event->unit : event->other;
        gather_own(battle, battle_unit(battle, subject_of(event)), false, event, firings);
        gather_own(battle, battle_unit(battle, source), true, event, firings);
        return;
    }
    for (int i = 0; i < battle->units.count; i++) {
        if (battle->units.items[i]->presence == UNIT_ALIVE) {
            gather_own(battle, battle->units.items[i], false, event, firings);
        }
    }
}

static HookCall call_for(const Battle *battle, Firing firing, HookId hook, const Event *event)
{
    return (HookCall){.hook = hook, .event = event, .bearer = battle_unit(battle, firing.bearer)};
}

static int harm_of(const Battle *battle, Firing firing, const Event *event)
{
    int amount = 0;
    const Unit *unit = battle_unit(battle, event->unit);
    if (firing.trigger->harm && unit && unit->presence == UNIT_ALIVE) {
        HookCall call = call_for(battle, firing, firing.trigger->harm, event);
        call.number = &amount;
        world_call(battle->world, ACCESS_READING, &call);
    }
    return amount;
}

/** An earlier handler of the same event may have taken away the item or the status, or replaced the unit. */
static bool is_still_borne(const Battle *battle, Firing firing)
{
    const Unit *bearer = battle_unit(battle, firing.bearer);
    for (int i = 0; bearer && i < unit_source_count(bearer); i++) {
        TraitSource source = unit_source(bearer, i);
        for (int j = 0; source.stacks && j < source.traits->triggers.count; j++) {
            if (source.traits->triggers.items[j] == firing.trigger) {
                return true;
            }
        }
    }
    return !bearer;
}

static void trace(const Battle *battle, const Event *event, const Trigger *trigger, bool fires)
{
    const Tracer *tracer = battle->world->hooks.tracer;
    // What happens on a stand-in is only a rehearsal.
    if (tracer && tracer->hear && !battle->finder) {
        tracer->hear(tracer->context, battle, event, trigger, fires);
    }
}

static void fire(Battle *battle, Firing firing, const Event *event)
{
    World *world = battle->world;
    const Trigger *trigger = firing.trigger;
    if (is_spent(battle, firing) || !is_still_borne(battle, firing)) {
        return;
    }
    bool fires = world_allows(world, call_for(battle, firing, trigger->when, event));
    trace(battle, event, trigger, fires);
    if (!fires) {
        return;
    }
    Firing *spent = trigger->once ? JOURNAL_APPEND(&world->journal, &battle->spent) : NULL;
    if (spent) {
        *spent = firing;
    }
    int harm = harm_of(battle, firing, event);
    if (harm) {
        unit_hurt(battle, battle_unit(battle, event->unit), harm, event->other);
    }
    if (trigger->run) {
        HookCall call = call_for(battle, firing, trigger->run, event);
        world_call(world, ACCESS_HANDLER, &call);
    }
    if (trigger->scene) {
        world_queue_scene(world, trigger->scene, event->unit != NO_UNIT ? event->unit : firing.bearer);
    }
}

static const Exit *exit_taken(const Battle *battle, const Unit *unit, const Event *event)
{
    if (unit->team != battle->home || unit->guest || unit->presence != UNIT_ALIVE || event->pushed) {
        return NULL;
    }
    ExitBy by = event->kind == EVENT_INTERACT ? EXIT_BY_INTERACT : EXIT_BY_STEP;
    for (int i = 0; i < battle->level->exits.count; i++) {
        const Exit *exit = &battle->level->exits.items[i];
        if (exit->by == by && happens_in(&exit->region, event, unit) &&
            world_allows(battle->world, (HookCall){.hook = exit->when, .unit = unit})) {
            return exit;
        }
    }
    return NULL;
}

static void try_exits(Battle *battle, const Unit *unit, const Event *event)
{
    const Exit *exit = battle->over ? NULL : exit_taken(battle, unit, event);
    if (exit) {
        WORLD_SET(battle->world, battle->world->journey, (Journey){exit->to, exit->entry});
        trip_stop(battle, unit);
    }
}

static void arrive(Battle *battle, Unit *unit, const Event *event)
{
    // Wings carry a unit over things. One that never lands hovers low enough to touch them.
    if (event->airborne && !unit_is_aloft(unit)) {
        return;
    }
    FloorId floor = battle->pickups.count ? place_floor(battle->grid, event->place, 0) : NO_FLOOR;
    if (floor != NO_FLOOR) {
        pickups_collect(battle, unit, floor);
    }
    if (event->kind == EVENT_ENTER || event->kind == EVENT_LAND) {
        try_exits(battle, unit, event);
    }
}

static void run_status_hook(Battle *battle, const Unit *unit, const Event *event)
{
    const Status *status = (const Status *)event->def;
    HookCall call = {.unit = unit, .other = battle_unit(battle, event->other)};
    call.hook = event->kind == EVENT_STATUS_ADDED ? status->added : status->removed;
    if (call.hook) {
        world_call(battle->world, ACCESS_HANDLER, &call);
    }
}

/** What the engine itself does about an event, after the triggers, which may have `moved` its unit away. */
static void react(Battle *battle, const Event *event, bool moved)
{
    Unit *unit = battle_unit(battle, event->unit);
    if (battle->level->explore.on) {
        encounter_answer(battle, event);
    }
    switch (event->kind) {
    case EVENT_ENTER:
    case EVENT_LAND:
    case EVENT_TELEPORT:
    case EVENT_DISPLACED:
        if (!moved) {
            arrive(battle, unit, event);
        }
        break;
    case EVENT_LEVEL_START:
        memory_announce(battle);
        break;
    case EVENT_INTERACT:
        try_exits(battle, unit, event);
        break;
    case EVENT_TURN_START:
        statuses_tick(battle, unit);
        break;
    case EVENT_TURN_END:
        statuses_age(battle, unit);
        break;
    case EVENT_BODY_HIT:
    case EVENT_BODY_REST:
    case EVENT_BODY_REMOVED:
        body_answer(battle, event);
        break;
    case EVENT_ROUND_END:
        talk_lapse(battle);
        smoke_thin(battle);
        platforms_end_round(battle);
        break;
    case EVENT_STATUS_ADDED:
    case EVENT_STATUS_REMOVED:
        run_status_hook(battle, unit, event);
        break;
    default:
        break;
    }
}

static bool may_move_auras(EventKind kind)
{
    return kind == EVENT_ENTER || kind == EVENT_TELEPORT || kind == EVENT_DISPLACED ||
           kind == EVENT_PLATFORM_MOVED || (kind >= EVENT_DEATH && kind <= EVENT_UNEQUIP);
}

/** Passes over cues, so that all else happens exactly as it would without them. */
static bool is_settled(World *world)
{
    while (world->settled < world->events.count && world->events.items[world->settled].kind == EVENT_CUE) {
        world->settled++;
    }
    return world->settled == world->events.count;
}

/** A number that changes with each event but a cue. */
static size_t news_stamp(const World *world)
{
    return world->events.count - world->cues;
}

/** Fog is updated before any new events are answered, and after the last, since not every change has one. */
static bool has_unanswered(Battle *battle, size_t *looked)
{
    World *world = battle->world;
    // A stand-in, on which a cast is being rehearsed, has no news for anyone.
    if (battle->fog && !battle->finder && (*looked != news_stamp(world) || is_settled(world))) {
        fog_update(battle);
        *looked = news_stamp(world);
    }
    return !is_settled(world) && !world_failed(world);
}

void triggers_settle(Battle *battle)
{
    World *world = battle->world;
    if (world->settling) {
        return;
    }
    world->settling = true;
    bool auras_stale = false;
    for (size_t looked = news_stamp(world) - 1; has_unanswered(battle, &looked);) {
        Event event = world->events.items[world->settled++];
        const Unit *unit = battle_unit(battle, event.unit);
        FloorId floor = unit ? unit->floor : NO_FLOOR;
        trace(battle, &event, NULL, false);
        find_firings(battle, &event, &world->firings);
        for (size_t i = 0; i < world->firings.count; i++) {
            fire(battle, world->firings.items[i], &event);
        }
        react(battle, &event, unit && unit->floor != floor);
        // A remembered level may hold statuses from auras that the mod no longer has.
        auras_stale |= world->rules->has_auras ? may_move_auras(event.kind) : event.kind == EVENT_PRESENT;
        if (auras_stale && is_settled(world)) {
            auras_update(battle);
            auras_stale = false;
        }
    }
    world->settling = false;
}

Event interaction_event(const Battle *battle, const Unit *unit, FloorId floor)
{
    const Unit *other = battle_unit_on(battle, floor);
    return (Event){
        .kind = EVENT_INTERACT,
        .unit = unit->index,
        .other = other && other != unit ? other->index : NO_UNIT,
        .place = battle_place(battle, unit),
        .from = NOWHERE,
        .to = place_of(battle->grid, floor),
        .facing = unit->facing,
        .team = unit->team,
    };
}

bool triggers_heed(const Battle *battle, const Event *event)
{
    FiringList firings = {0};
    find_firings(battle, event, &firings);
    bool answered = false;
    for (size_t i = 0; !answered && i < firings.count; i++) {
        answered = world_allows(battle->world,
                                call_for(battle, firings.items[i], firings.items[i].trigger->when, event));
    }
    VEC_FREE(&firings);
    return answered;
}

bool triggers_answer_interaction(const Battle *battle, const Unit *unit, FloorId floor)
{
    Event event = interaction_event(battle, unit, floor);
    return exit_taken(battle, unit, &event) || triggers_heed(battle, &event);
}

void triggers_foresee_harm(const Battle *battle, const Event *event, HarmVisitor *visit, void *context)
{
    FiringList firings = {0};
    find_firings(battle, event, &firings);
    for (size_t i = 0; i < firings.count; i++) {
        Firing firing = firings.items[i];
        bool answers = firing.trigger->harm &&
                       world_allows(battle->world, call_for(battle, firing, firing.trigger->when, event));
        int harm = answers ? harm_of(battle, firing, event) : 0;
        if (harm) {
            visit(context, harm);
        }
    }
    VEC_FREE(&firings);
}
