#include "game/snapshot.h"

#include "battle/stride.h"
#include "battle/vars.h"

/** Whether an optional part is there. One that is not leaves no trace in a save or the hash. */
static bool has_part(Node node, const char *key, bool is_set)
{
    return node_is_read(node) ? json_object_get(node.json, key) != NULL : is_set;
}

static void walk_gait(Node node, Gait *gait)
{
    archive_optional(node, "x", &gait->offset[FIX_X], 0, -HALF_CELL, HALF_CELL);
    archive_optional(node, "y", &gait->offset[FIX_Y], 0, -HALF_CELL, HALF_CELL);
    archive_optional(node, "speed_x", &gait->velocity[FIX_X], 0, -2 * FIX_TOP_SPEED, 2 * FIX_TOP_SPEED);
    archive_optional(node, "speed_y", &gait->velocity[FIX_Y], 0, -2 * FIX_TOP_SPEED, 2 * FIX_TOP_SPEED);
    archive_optional(node, "stuck", &gait->stuck, 0, 0, MAX_AMOUNT);
    archive_bool(node, "flying", &gait->flying);
}

static void walk_cell(Node node, Place *place)
{
    archive_int(node, "x", &place->x, 0, GRID_MAX_SIDE);
    archive_int(node, "y", &place->y, 0, GRID_MAX_SIDE);
    archive_int(node, "z", &place->z, -GRID_MAX_Z, GRID_MAX_Z);
}

static void walk_motion(Node node, Roamer *roamer, int unit_count)
{
    walk_gait(node, &roamer->gait);
    if (has_part(node, "errand", roamer->errand.open)) {
        Node errand = archive_object(node, "errand");
        roamer->errand.open = true;
        archive_bool(errand, "interacts", &roamer->errand.interacts);
        archive_place(errand, "to", &roamer->errand.to);
        snapshot_unit_index(errand, "whom", &roamer->errand.whom, unit_count);
        archive_optional(errand, "tries", &roamer->errand.tries, 0, 0, MAX_AMOUNT);
    }
    Node route = ARCHIVE_LIST(node, "route", &roamer->route);
    for (int i = 0; i < roamer->route.count; i++) {
        walk_cell(archive_item(route, i), &roamer->route.items[i]);
    }
}

void snapshot_roamer(Node node, const Battle *battle, Unit *unit)
{
    Roamer *roamer = &unit->roamer;
    if (has_part(node, "leads", roamer->leads)) {
        archive_bool(node, "leads", &roamer->leads);
    }
    if (has_part(node, "wander", roamer->wander)) {
        archive_int(node, "wander", &roamer->wander, 1, GRID_MAX_SIDE);
        walk_cell(archive_object(node, "post"), &roamer->post);
    }
    if (battle->level->explore.on && !battle->exploring) {
        archive_bool(node, "bystander", &roamer->bystander);
    }
    if (battle->exploring && has_part(node, "walking", unit->presence == UNIT_ALIVE)) {
        walk_motion(archive_object(node, "walking"), roamer, battle->units.count);
    }
}

void snapshot_roaming(Node node, Battle *battle)
{
    static const char *const AFTERMATH_WORDS[] = {"none", "won", "truce", NULL};
    if (!battle->level->explore.on || !has_part(node, "roaming", true)) {
        return;
    }
    Roaming *roaming = &battle->roaming;
    Node own = archive_object(node, "roaming");
    archive_bool(own, "exploring", &battle->exploring);
    archive_int64(own, "tick", &roaming->tick, 0, MAX_CLOCK);
    archive_optional(own, "calm", &roaming->calm, 0, 0, MAX_AMOUNT);
    roaming->aftermath = (Aftermath)archive_word(own, "aftermath", (int)roaming->aftermath, AFTERMATH_WORDS);
    Node timers = ARCHIVE_LIST(own, "timers", &roaming->timers);
    for (int i = 0; i < roaming->timers.count; i++) {
        Node entry = archive_item(timers, i);
        Timer *timer = &roaming->timers.items[i];
        archive_int64(entry, "due", &timer->due, 0, MAX_CLOCK);
        timer->event = archive_def(entry, "event", DEF_EVENT, timer->event, true);
        archive_value(entry, "data", &timer->data);
        snapshot_unit_index(entry, "unit", &timer->unit, MAX_UNITS_EVER);
        Fault fault;
        if (node_is_read(node) && !node_failed(node) &&
            (timer->event->index <= EVENT_CUSTOM ||
             !vars_check_value(battle->world, timer->data, 0, &fault))) {
            archive_fail(node, "the file is damaged: it has a wrong timer");
        }
    }
}
