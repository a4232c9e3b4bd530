/**
 * A save names spent triggers, waiting scenes and units' AIs. One that is written into a list is named only
 * by its number there, so it gets a likeness too: by its code and its setting, which is what it answers or
 * whom it plays. One of the two may change, and the list may gain, lose or reorder its items.
 */
#include "script/link/link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

/** The keys of a likeness, in order. The middle two hold while the rest of their group is as it was. */
typedef enum Key { KEY_BOTH, KEY_SETTING, KEY_CODE, KEY_RANK_IN_SETTING } Key;

typedef struct Member {
    Def *def;
    uint64_t setting, code;
    uint64_t group; /**< What the key that is being made goes by. */
    char *likeness;
} Member;

typedef struct Family {
    Script *script;
    const Def *owner;
    Member *members;
    int count;
} Family;

static uint64_t mix(uint64_t hash, uint64_t number)
{
    return XXH64(&number, sizeof number, hash);
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    return XXH64(text, text ? strlen(text) : 0, hash);
}

/** The plain values that it captures tell apart the functions that one factory makes. */
static uint64_t mix_function(Script *script, uint64_t hash, HookId hook)
{
    lua_State *lua = script->lua;
    if (!hook) {
        return mix(hash, 0);
    }
    script_push_kept(lua, hook);
    int function = lua_gettop(lua);
    hash = mix(hash, lua_iscfunction(lua, function) ? 0 : sandbox_digest(lua, function));
    for (int i = 1; lua_getupvalue(lua, function, i); i++, lua_pop(lua, 1)) {
        hash = lua_isstring(lua, -1) ? mix_text(hash, lua_tostring(lua, -1))
                                     : mix(hash, (uint64_t)lua_toboolean(lua, -1));
    }
    lua_pop(lua, 1);
    return hash;
}

static bool is_in_place(const Routine *routine)
{
    return routine && !routine->def.fields;
}

static uint64_t setting_of(const Trigger *trigger)
{
    const Region *region = &trigger->region;
    const int numbers[] = {region->corner.x, region->corner.y, region->corner.z, trigger->as_other};
    const char *const names[] = {trigger->on->name, trigger->unit, trigger->door, trigger->platform,
                                 trigger->team ? trigger->team->def.name : NULL};
    uint64_t hash = XXH64(numbers, sizeof numbers, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        hash = mix_text(hash, names[i]);
    }
    return hash;
}

static uint64_t code_of(Script *script, const Trigger *trigger)
{
    const Routine *scene = trigger->scene;
    const HookId hooks[] = {trigger->when, trigger->run, trigger->harm,
                            is_in_place(scene) ? scene->run : NO_HOOK};
    uint64_t hash = mix_text(0, scene && !is_in_place(scene) ? scene->def.name : NULL);
    for (size_t i = 0; i < COUNT_OF(hooks); i++) {
        hash = mix_function(script, hash, hooks[i]);
    }
    return hash;
}

static int compare_members(const void *left, const void *right)
{
    const Member *a = left;
    const Member *b = right;
    return a->group != b->group ? (a->group > b->group) - (a->group < b->group)
                                : a->def->index - b->def->index;
}

static void write_key(const Family *family, Key key, Member *group, int count)
{
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += mix(group[i].setting, group[i].code);
    }
    uint64_t shared = mix(mix_text(group->group, family->owner->name), family->owner->kind);
    for (int i = 0; i < count; i++) {
        uint64_t others = sum - mix(group[i].setting, group[i].code);
        uint64_t rank = mix((uint64_t)i, key == KEY_BOTH ? 0 : (uint64_t)count);
        uint64_t hash = mix(shared, key == KEY_SETTING || key == KEY_CODE ? others : rank);
        snprintf(group[i].likeness + (size_t)key * LIKENESS_KEY_LENGTH, LIKENESS_KEY_LENGTH + 1, "%08x",
                 (unsigned)(hash & UINT32_MAX));
    }
}

/** Gives each member its likeness, and empties the family. */
static void liken(Family *family)
{
    Member *members = family->members;
    for (Key key = KEY_BOTH; key <= KEY_RANK_IN_SETTING && family->count; key++) {
        for (Member *member = members; member < members + family->count; member++) {
            member->group = mix(key == KEY_CODE ? 0 : member->setting,
                                key == KEY_BOTH || key == KEY_CODE ? member->code : 0);
        }
        qsort(members, family->count, sizeof *members, compare_members);
        for (int first = 0, end = 0; first < family->count; first = end) {
            while (end < family->count && members[end].group == members[first].group) {
                end++;
            }
            write_key(family, key, &members[first], end - first);
        }
    }
    family->count = 0;
}

/** `room` is the most members that the family can have. */
static void add_member(Family *family, int room, const Def *def, uint64_t setting, uint64_t code)
{
    if (!family->members) {
        family->members = script_alloc(family->script, room, sizeof(Member));
    }
    Member member = {(Def *)def, setting, code, 0, script_alloc(family->script, LIKENESS_LENGTH + 1, 1)};
    member.def->likeness = member.likeness;
    family->members[family->count++] = member;
}

void link_liken_triggers(Script *script, const Def *owner, TriggerList triggers)
{
    Family once = {.script = script, .owner = owner};
    Family scenes = once;
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *trigger = triggers.items[i];
        if (trigger->once) {
            add_member(&once, triggers.count, &trigger->def, setting_of(trigger), code_of(script, trigger));
        }
        if (is_in_place(trigger->scene)) {
            add_member(&scenes, triggers.count, &trigger->scene->def, setting_of(trigger),
                       mix_function(script, 0, trigger->scene->run));
        }
    }
    liken(&once);
    liken(&scenes);
}

void link_liken_ais(Script *script, const Level *level)
{
    Family ais = {.script = script, .owner = &level->def};
    for (int i = 0; i < level->units.count; i++) {
        const Placement *placement = &level->units.items[i];
        if (is_in_place(placement->ai)) {
            add_member(&ais, level->units.count, &placement->ai->def,
                       mix_text(0, placement->name ? placement->name : placement->type->def.name),
                       mix_function(script, 0, placement->ai->run));
        }
    }
    liken(&ais);
}
