/** Declares the doors and platforms that a level places. */
#include "battle/platforms.h"
#include "script/define/define.h"

static const char *const DOOR_WORKERS[] = {"interact", "script", NULL};
static const char *const PLATFORM_WORKERS[] = {"interact", "script", "round", NULL};

static const Type FIXTURE_FIELDS = {
    .fields = FIELDS(
        FIELD(Fixture, name, &TEXT_TYPE, "What scripts call it. Without one it is named after its place."),
        FIELD(Fixture, label, &TEXT_TYPE, "What players read.")),
};

static bool finish_fixture(Reader *reader, int index, Fixture *fixture, const char *kind, Place at)
{
    Fault name;
    fault_set(&name, at.z == UNSET ? "%s %d,%d" : "%s %d,%d,%d", kind, at.x, at.y, at.z);
    fixture->name = fixture->name ? fixture->name : script_copy_text(reader->script, name.text);
    return finish_origin(reader, index, fixture);
}

static bool finish_door(Reader *reader, int index, void *out)
{
    Door *door = out;
    if (!door->type == (door->side == UNSET)) {
        return reader_fail(reader, "a door has either `type` or `side`");
    }
    return finish_fixture(reader, index, &door->fixture,
                          door->type ? door->type->def.name : SIDE_NAMES[door->side], door->at);
}

const Type DOOR_TYPE = {
    RECORD_TYPE(Door, "sortie.Door"),
    .doc = "A [door](doors.md) in a level.",
    .defaults = &(const Door){.side = UNSET, .state = DOOR_CLOSED},
    .finish = finish_door,
    .fields = FIELDS(
        FIELDS_OF(Door, fixture, &FIXTURE_FIELDS),
        REQUIRED(Door, at, &PLACE_TYPE, "The floor that its offsets are measured from."),
        FIELD(Door, type, NAME_OF(DEF_DOOR), ""),
        FIELD(Door, side, &SIDE_TYPE, "In place of a type: a plain door on this side of `at`."),
        FIELD(Door, state, WORD(DOOR_STATE_NAMES), "By default `closed`."),
        FIELD(Door, hp, INTEGER(1, MAX_AMOUNT),
              "With it, it can be [broken](combat.md#destruction) while it is shut."),
        FIELD(Door, key, NAME_OF(DEF_ITEM), "Whoever carries this can lock and unlock it."),
        FIELD_AT("by", Door, fixture.by, WORD(DOOR_WORKERS), "Whether units can work it, or scripts alone.")),
};

static bool finish_platform(Reader *reader, int index, void *out)
{
    Platform *platform = out;
    bool has_to = platform->to.x != UNSET || platform->to.y != UNSET || platform->to.z != UNSET;
    if (has_to == (platform->stops.count > 0)) {
        return reader_fail(reader, "a platform has either `stops`, or some of `to_x`, `to_y` and `to_z`");
    }
    if (!finish_region(reader, platform->at, &platform->region)) {
        return false;
    }
    Region region = platform->region;
    if (!place_is_set(region.corner)) {
        return reader_fail(reader, "a platform needs `at` or `region`");
    }
    if (region.rows || region.width > MAX_PLATFORM_SIDE || region.height > MAX_PLATFORM_SIDE) {
        return reader_fail(reader, "a platform is a rectangle of at most %d x %d cells", MAX_PLATFORM_SIDE,
                           MAX_PLATFORM_SIDE);
    }
    int count = 1 + (has_to ? 1 : platform->stops.count);
    Place *stops = reader_alloc(reader, count, sizeof *stops);
    stops[0] = region.corner;
    for (int i = 1; i < count; i++) {
        stops[i] = has_to ? platform->to : platform->stops.items[i - 1];
        stops[i].x = stops[i].x == UNSET ? region.corner.x : stops[i].x;
        stops[i].y = stops[i].y == UNSET ? region.corner.y : stops[i].y;
    }
    platform->stops.items = stops;
    platform->stops.count = count;
    return finish_fixture(reader, index, &platform->fixture, "platform", region.corner);
}

const Type PLATFORM_TYPE = {
    RECORD_TYPE(Platform, "sortie.Platform"),
    .doc = "A [platform](doors.md#platforms) in a level. Where it starts is its stop 1.",
    .defaults = &(const Platform){.at = NO_PLACE,
                                  .to = NO_PLACE,
                                  .region = {.corner = NO_PLACE},
                                  .terrain = "grass",
                                  .model = USUAL_PLATFORM_MODEL},
    .finish = finish_platform,
    .fields = FIELDS(
        FIELDS_OF(Platform, fixture, &FIXTURE_FIELDS),
        FIELD(Platform, at, &PLACE_TYPE,
              "Without z, level with the cell's lowest floor, or at 0 over a hole."),
        FIELD(Platform, region, &REGION_TYPE, "In place of `at`, for up to 8 by 8 cells."),
        FIELD(Platform, stops, LIST_OF(&PLACE_TYPE),
              "The further stops of its north-west cell. One without z is level with the one before."),
        FIELD_AT("to_x", Platform, to.x, COORDINATE, "In place of `stops`: how its one other stop differs."),
        FIELD_AT("to_y", Platform, to.y, COORDINATE, ""), FIELD_AT("to_z", Platform, to.z, COORDINATE, ""),
        FIELD(Platform, loops, &BOOLEAN_TYPE,
              "From the last stop it goes straight to the first, not back the way it came."),
        FIELD_AT("by", Platform, fixture.by, WORD(PLATFORM_WORKERS),
                 "Units ride and call it, scripts alone move it, or it goes on one stop as each round ends."),
        FIELD(Platform, terrain, &TEXT_TYPE, "By default `grass`."),
        FIELD(Platform, model, &MODEL_TYPE, "Drawn on each of its cells. By default `platform`.")),
};
