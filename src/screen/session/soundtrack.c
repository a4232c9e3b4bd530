#include "screen/session/soundtrack.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

static const char *const EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_TAKE_OFF] = "wings",
    [EVENT_LAND] = "thud",
    [EVENT_TELEPORT] = "teleport",
    [EVENT_CHARGE] = "charge",
    [EVENT_HEAL] = "heal",
    [EVENT_MISS] = "miss",
    [EVENT_BLAST] = "blast",
    [EVENT_FALL] = "thud",
    [EVENT_BUMP] = "thud",
    [EVENT_RELOAD] = "reload",
    [EVENT_SPAWN] = "teleport",
    [EVENT_STATUS_ADDED] = "status",
    [EVENT_EQUIP] = "equip",
    [EVENT_UNEQUIP] = "equip",
    [EVENT_PICKUP] = "pickup",
    [EVENT_DAMAGE] = "thud",
    [EVENT_DESTROY] = "crash",
    [EVENT_DOOR_OPENED] = "door_open",
    [EVENT_DOOR_CLOSED] = "door_close",
    [EVENT_DOOR_LOCKED] = "lock",
    [EVENT_DOOR_UNLOCKED] = "lock",
    [EVENT_PLATFORM_MOVED] = "platform",
    [EVENT_BODY_HIT] = "thud",
    [EVENT_SAY] = "line",
    [EVENT_TALK] = "line",
};

static void add(Soundtrack *soundtrack, const char *name, int volume, int x)
{
    for (int i = 0; name && i < soundtrack->count; i++) {
        name = strcmp(soundtrack->due[i].name, name) != 0 ? name : NULL;
    }
    if (name && soundtrack->count < MOST_DUE_SOUNDS) {
        DueSound *due = &soundtrack->due[soundtrack->count++];
        *due = (DueSound){.volume = volume, .x = x};
        snprintf(due->name, sizeof due->name, "%s", name);
    }
}

void soundtrack_add(Soundtrack *soundtrack, const char *name)
{
    add(soundtrack, name, 100, NO_POSITION);
}

static const char *or_else(const char *name, const char *usual)
{
    return name ? name : usual;
}

static const char *sound_of_ground(const Grid *grid, FloorId floor)
{
    static const char *const GROUNDS[][2] = {{"grass", "step_soft"}, {"sand", "step_soft"},
                                             {"snow", "step_soft"},  {"dirt", "step_soft"},
                                             {"wood", "step_wood"},  {"water", "splash"}};
    for (size_t i = 0; floor != NO_FLOOR && i < COUNT_OF(GROUNDS); i++) {
        if (strcmp(grid->terrain_names[grid->floors[floor].terrain], GROUNDS[i][0]) == 0) {
            return GROUNDS[i][1];
        }
    }
    return floor != NO_FLOOR && grid->floors[floor].depth ? "splash" : "step";
}

static const char *sound_of_ability(const Ability *ability)
{
    if (ability->sound || ability->motion == MOTION_STRIKE) {
        return or_else(ability->sound, "swing");
    }
    if (ability->motion == MOTION_CAST) {
        return ability->consumes ? "equip" : "spell";
    }
    return ability->missile && strcmp(ability->missile, "bullet") == 0 ? "gunshot" : "bow";
}

/** Shots are heard one by one, and reloading has a sound of its own. */
static const char *sound_of_use(const Ability *ability, const Event *next)
{
    EventKind follows = next ? next->kind : EVENT_USE;
    if (follows == EVENT_RELOAD || follows == EVENT_WATCH) {
        return or_else(ability->sound, follows == EVENT_WATCH ? "equip" : NULL);
    }
    return follows == EVENT_SHOT ? NULL : sound_of_ability(ability);
}

/** A blast is seen, or not, whoever set it off. So is a door. */
static bool is_noticed(const Scene *scene, const Event *event)
{
    if (event->kind == EVENT_BLAST) {
        return scene_shows_place(scene, event->to);
    }
    if (event->unit != NO_UNIT && !event_is_of_door(event->kind)) {
        return scene_unit(scene, event->unit) != NULL;
    }
    bool is_anywhere = event->kind == EVENT_SAY || event->kind == EVENT_TALK || !place_is_set(event->place);
    return is_anywhere || scene_shows_place(scene, event->place);
}

static void hear(Soundtrack *soundtrack, const Scene *scene, const Event *event)
{
    const Grid *grid = scene_grid(scene);
    const ShownUnit *unit = scene_unit(scene, event->unit);
    Place place = event->kind == EVENT_BLAST ? event->to : event->place;
    FloorId floor =
        grid_contains(grid, place.x, place.y) ? grid_floor_near(grid, place.x, place.y, place.z) : NO_FLOOR;
    floor = floor == NO_FLOOR && unit ? unit->floor : floor;
    int x = floor == NO_FLOOR ? NO_POSITION : scene_floor_pixel(scene, floor).x;
    UnitSounds own = unit ? unit->type->sounds : (UnitSounds){0};
    const Ability *cause = event->other == soundtrack->user ? soundtrack->ability : NULL;
    const char *name = EVENT_SOUNDS[event->kind];
    int volume = 100;
    if (event->kind == EVENT_ENTER && !event->pushed) {
        name = or_else(own.step, event->airborne ? NULL : sound_of_ground(grid, floor));
        volume = soundtrack->steps++ % 2 ? 75 : 100;
    } else if (event->kind == EVENT_USE) {
        soundtrack->ability = (const Ability *)event->def;
        soundtrack->user = event->unit;
        name = sound_of_use(soundtrack->ability, scene_next_event(scene));
    } else if (event->kind == EVENT_SHOT && event->def) {
        name = sound_of_ability((const Ability *)event->def);
    } else if (event->kind == EVENT_HURT) {
        name = or_else(cause ? cause->hit_sound : NULL, "hit");
        add(soundtrack, own.hurt, volume, x);
    } else if (event->kind == EVENT_DEATH) {
        name = or_else(own.death, "death");
    } else if (event->kind == EVENT_CUE && event->cue.kind == CUE_SOUND) {
        name = event->text;
        volume = event->amount;
    }
    add(soundtrack, name, volume, x);
}

/** What a script has asked for, or empty. */
static const char *soundtrack_request(const Soundtrack *soundtrack)
{
    const MusicChanges *music = &soundtrack->music;
    return music->count ? music->items[music->count - 1].name : "";
}

void soundtrack_change_music(Soundtrack *soundtrack, const char *name, int64_t command)
{
    MusicChanges *music = &soundtrack->music;
    if (strcmp(name, soundtrack_request(soundtrack)) == 0) {
        return;
    }
    if (music->count == MOST_MUSIC_CHANGES) {
        memmove(music->items, music->items + 1, --music->count * sizeof *music->items);
    }
    MusicChange *change = &music->items[music->count++];
    snprintf(change->name, sizeof change->name, "%s", name);
    change->command = command;
    music->kept = music->count;
}

void soundtrack_rewind(Soundtrack *soundtrack, int64_t command)
{
    MusicChanges *music = &soundtrack->music;
    music->count = music->kept;
    while (music->count && music->items[music->count - 1].command > command) {
        music->count--;
    }
}

void soundtrack_event(Soundtrack *soundtrack, const Scene *scene, const Battle *battle, const Event *event,
                      int64_t command)
{
    soundtrack->music.kept = soundtrack->music.count;
    bool is_music = event->kind == EVENT_CUE && event->cue.kind == CUE_MUSIC;
    if (is_music || event->kind == EVENT_LEVEL_START || event->kind == EVENT_BATTLE_START ||
        event->kind == EVENT_BATTLE_END) {
        soundtrack->music_is_stale = true;
        soundtrack_change_music(soundtrack, is_music ? or_else(event->text, "") : "", command);
    }
    if (event->kind == EVENT_TURN_START || event->kind == EVENT_TURN_END) {
        soundtrack->ability = NULL;
    }
    if (event->kind == EVENT_BATTLE_END) {
        const Team *winner = event->team;
        bool won = winner && (winner->human || !teams_at_war(battle->home, winner));
        soundtrack_add(soundtrack, won ? "victory" : "defeat");
    } else if (!soundtrack->skipping && is_noticed(scene, event)) {
        hear(soundtrack, scene, event);
    }
}

static bool is_fought(const Battle *battle)
{
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if (unit->presence == UNIT_ALIVE && teams_at_war(battle->home, unit->team)) {
            return true;
        }
    }
    return false;
}

const char *soundtrack_music(Soundtrack *soundtrack, const Scene *scene, const Battle *battle)
{
    const Level *level = battle->level;
    if (scene_level(scene) != level || (scene_is_busy(scene) && !soundtrack->music_is_stale)) {
        return NULL;
    }
    soundtrack->music_is_stale = false;
    if (soundtrack_request(soundtrack)[0] || battle->over) {
        return soundtrack_request(soundtrack);
    }
    return !battle->exploring && is_fought(battle)
               ? or_else(level->battle_music, or_else(level->music, "battle"))
               : or_else(level->music, "explore");
}
