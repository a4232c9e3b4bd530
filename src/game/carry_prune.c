/** Makes a snapshot readable by rules that have lost some of what it names. */
#include "game/carry_parts.h"

#include <string.h>

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static int number_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

static bool is_lost(const Rules *rules, const json_t *object, const char *key, DefKind kind)
{
    return text_at(object, key) && !carry_def(rules, kind, text_at(object, key));
}

static void drop_lost_field(const Rules *rules, json_t *object, const char *key, DefKind kind)
{
    if (is_lost(rules, object, key, kind)) {
        json_object_del(object, key);
    }
}

static void drop_lost_entries(const Rules *rules, json_t *list, const char *key, DefKind kind)
{
    for (size_t i = json_array_size(list); i-- > 0;) {
        json_t *entry = json_array_get(list, i);
        if (is_lost(rules, entry, key, json_object_get(entry, "is_item") ? DEF_ITEM : kind)) {
            json_array_remove(list, i);
        }
    }
}

static void drop_unless(const Carry *carry, json_t *list, bool (*stays)(const Carry *, const json_t *))
{
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (!stays(carry, json_array_get(list, i))) {
            json_array_remove(list, i);
        }
    }
}

void carry_prune_story(const Rules *rules, json_t *state)
{
    json_t *scenes = json_object_get(state, "scenes");
    if (is_lost(rules, json_array_get(scenes, 0), "scene", DEF_SCENE)) {
        json_array_clear(json_object_get(state, "answers"));
    }
    drop_lost_entries(rules, scenes, "scene", DEF_SCENE);
    drop_lost_field(rules, state, "journey", DEF_LEVEL);
}

static bool is_on_map(const Carry *carry, const json_t *entry)
{
    return grid_contains(carry->level->board->grid, number_at(entry, "x"), number_at(entry, "y"));
}

static bool is_body_on_map(const Carry *carry, const json_t *entry)
{
    return grid_contains(carry->level->board->grid, number_at(entry, "x") / FIX_CELL,
                         number_at(entry, "y") / FIX_CELL);
}

static bool is_light_on_map(const Carry *carry, const json_t *entry)
{
    return is_on_map(carry, json_object_get(entry, "at"));
}

static bool floors_match(const Grid *a, FloorId in_a, const Grid *b, FloorId in_b)
{
    Floor first = a->floors[in_a];
    Floor second = b->floors[in_b];
    bool same = first.z == second.z && first.depth == second.depth && first.solid == second.solid &&
                strcmp(a->terrain_names[first.terrain], b->terrain_names[second.terrain]) == 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        same &=
            strcmp(a->wall_kinds->names[first.walls[side]], b->wall_kinds->names[second.walls[side]]) == 0;
    }
    return same;
}

/** Where both the map and play have changed a cell, the map wins, so that an edit always shows. */
static bool is_cell_unedited(const Carry *carry, const json_t *entry)
{
    const Grid *was = carry->old->level->board->grid;
    const Grid *now = carry->level->board->grid;
    FloorId before = grid_lowest(was, number_at(entry, "x"), number_at(entry, "y"));
    FloorId after = grid_lowest(now, number_at(entry, "x"), number_at(entry, "y"));
    while (before != NO_FLOOR && after != NO_FLOOR && floors_match(was, before, now, after)) {
        before = grid_above(was, before);
        after = grid_above(now, after);
    }
    return before == NO_FLOOR && after == NO_FLOOR;
}

/** A door that the snapshot leaves out is as the new level places it. */
static bool is_door_worked(const Carry *carry, const json_t *entry)
{
    const Level *level = carry->old->level;
    const char *name = text_at(entry, "name");
    int door = name ? level_find_fixture(level, FIXTURE_DOOR, name, NULL) : NO_FIXTURE;
    return door == NO_FIXTURE || carry->old->doors[door] != level->doors.items[door].state;
}

static bool set_name(json_t *object, const char *key, const void *def)
{
    return json_object_set_new(object, key, json_string(((const Def *)def)->name)) == 0;
}

static bool follow_placement(const Carry *carry, const Unit *unit, json_t *entry)
{
    const Placement *was = carry->lineages[unit->index].was;
    const Placement *now = carry->lineages[unit->index].now;
    if (!was || !now) {
        return true;
    }
    Place place = battle_place(carry->old, unit);
    bool followed = (unit->type != was->type || set_name(entry, "type", now->type)) &&
                    (unit->team != was->team || set_name(entry, "team", now->team));
    if (place.x != was->at.x || place.y != was->at.y) {
        return followed;
    }
    if (now->facing != was->facing && now->facing != UNSET) {
        followed &= json_object_set_new(entry, "facing", json_string(SIDE_NAMES[now->facing])) == 0;
    }
    json_t *at = json_object_get(entry, "at");
    if (!carry_same_place(was->at, now->at)) {
        json_integer_set(json_object_get(at, "x"), now->at.x);
        json_integer_set(json_object_get(at, "y"), now->at.y);
        json_integer_set(json_object_get(at, "z"), now->at.z == UNSET ? -GRID_MAX_Z : now->at.z);
    }
    return followed;
}

static bool prune_unit(const Carry *carry, const Unit *unit, json_t *entry)
{
    const Rules *rules = carry->rules;
    drop_lost_entries(rules, json_object_get(entry, "stats"), "stat", DEF_STAT);
    drop_lost_entries(rules, json_object_get(entry, "statuses"), "status", DEF_STATUS);
    drop_lost_entries(rules, json_object_get(entry, "items"), "item", DEF_ITEM);
    drop_lost_entries(rules, json_object_get(entry, "cooldowns"), "ability", DEF_ABILITY);
    drop_lost_entries(rules, json_object_get(entry, "magazines"), "ability", DEF_ABILITY);
    drop_lost_field(rules, entry, "charging", DEF_ABILITY);
    drop_lost_field(rules, entry, "watch", DEF_ABILITY);
    drop_lost_field(rules, entry, "ai", DEF_AI);
    json_t *walking = json_object_get(entry, "walking");
    drop_unless(carry, json_object_get(walking, "route"), is_on_map);
    // Others refer to a unit by its index, so one with no type is read as any, and then taken off the map.
    return follow_placement(carry, unit, entry) &&
           (!is_lost(rules, entry, "type", DEF_UNIT) || !rules_count(rules, DEF_UNIT) ||
            set_name(entry, "type", rules_def(rules, DEF_UNIT, 0))) &&
           (!is_lost(rules, entry, "team", DEF_TEAM) || set_name(entry, "team", rules->player));
}

bool carry_prune_battle(const Carry *carry, json_t *battle)
{
    const Rules *rules = carry->rules;
    json_t *fog = json_object_get(battle, "fog");
    drop_lost_entries(rules, fog, "team", DEF_TEAM);
    for (size_t i = 0; i < json_array_size(fog); i++) {
        json_t *facts = json_object_get(json_array_get(fog, i), "remembers");
        for (size_t j = json_array_size(facts); j-- > 0;) {
            json_t *fact = json_array_get(facts, j);
            DefKind kind = json_object_get(fact, "is_item") ? DEF_ITEM : DEF_PICKUP;
            drop_lost_field(rules, fact, "type",
                            carry_same_text(text_at(fact, "of"), "body") ? DEF_BODY : kind);
        }
    }
    drop_lost_entries(rules, json_object_get(battle, "pickups"), "type", DEF_PICKUP);
    drop_lost_entries(rules, json_object_get(battle, "bodies"), "type", DEF_BODY);
    drop_lost_entries(rules, json_object_get(json_object_get(battle, "roaming"), "timers"), "event",
                      DEF_EVENT);
    drop_unless(carry, json_object_get(battle, "bodies"), is_body_on_map);
    drop_unless(carry, json_object_get(battle, "smoke"), is_on_map);
    drop_unless(carry, json_object_get(battle, "lights"), is_light_on_map);
    drop_unless(carry, json_object_get(battle, "changed_floors"), is_cell_unedited);
    drop_unless(carry, json_object_get(battle, "doors"), is_door_worked);
    bool pruned = true;
    for (int i = 0; pruned && i < carry->old->units.count; i++) {
        pruned = prune_unit(carry, carry->old->units.items[i],
                            json_array_get(json_object_get(battle, "units"), i));
    }
    return pruned;
}
