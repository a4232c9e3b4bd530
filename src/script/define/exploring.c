/** Declares how a level is explored. */
#include "script/define/define.h"

enum { NARROWEST = 100, WIDEST = 900, FASTEST = TICKS_PER_SECOND * 1000 };

static bool finish_grip(Reader *reader, int index, void *out)
{
    (void)index;
    const Grip *grip = out;
    return grip->speed <= FASTEST ||
           reader_fail(reader, "`speed` is at most %d cells a second", FASTEST / 1000);
}

static const Type GRIP_TYPE = {
    RECORD_TYPE(Grip, "sortie.Grip"),
    .doc = "How the leader moves while exploring.",
    .finish = finish_grip,
    .fields = FIELDS(FIELD(Grip, speed, &FACTOR_TYPE,
                           "In cells a second, up to 30. By default 4, over the terrain's cost."),
                     FIELD(Grip, acceleration, &FACTOR_TYPE,
                           "The speed that it can gain or turn in a second. Without it, all at once."),
                     FIELD(Grip, friction, &FACTOR_TYPE,
                           "The speed that it loses in a second with no key held. Without it, all at once.")),
};

/** It fills a list, from a table whose keys are terrains. */
static bool read_terrains(Reader *reader, const Type *type, int index, void *out)
{
    NamedValues named;
    if (!reader_open_named(reader, index, "terrains by name, such as { ice = { friction = 1 } }", &named)) {
        return false;
    }
    TerrainGrip *terrains = reader_alloc(reader, named.count, sizeof *terrains);
    bool sound = true;
    for (int i = 0; i < named.count; i++) {
        terrains[i].terrain = script_copy_text(reader->script, reader_push_named(reader, named, i));
        sound &= reader_read_at(reader, terrains[i].terrain, 0, type->table, -1, &terrains[i].grip);
    }
    ((Exploration *)out)->terrains.items = terrains;
    ((Exploration *)out)->terrains.count = named.count;
    return sound;
}

static bool finish_exploration(Reader *reader, int index, void *out)
{
    Exploration *explore = out;
    return finish_grip(reader, index, &explore->grip) &&
           ((explore->body >= NARROWEST && explore->body <= WIDEST) ||
            reader_fail(reader, "`body` must be from %g to %g of a cell", NARROWEST / 1000.0,
                        WIDEST / 1000.0));
}

static const Type EXPLORATION_RECORD = {
    RECORD_TYPE(Exploration, "sortie.Exploration"),
    .doc = "How a level is explored. See [Exploring](exploring.md).",
    .defaults = &(const Exploration){.on = true,
                                     .grip = {.speed = 4000},
                                     .body = 600,
                                     .kick = 5,
                                     .round = 5 * TICKS_PER_SECOND,
                                     .rally = 8,
                                     .seen = true},
    .finish = finish_exploration,
    .fields = FIELDS(
        FIELDS_OF(Exploration, grip, &GRIP_TYPE),
        {"terrains",
         &(const Type){.read = read_terrains, .name = "table<string, sortie.Grip>", .table = &GRIP_TYPE}, 0,
         false, "What is different on each terrain."},
        FIELD(Exploration, body, &FACTOR_TYPE,
              "A walker's width, from 0.1 to 0.9 of a cell. By default 0.6."),
        FIELD(Exploration, kick, INTEGER(0, 12),
              "The speed, in cells a second, of a loose body that the leader walks into. By default 5."),
        FIELD(Exploration, push, &BOOLEAN_TYPE, "The leader shoves a crate by leaning on it."),
        FIELD(Exploration, seen, &BOOLEAN_TYPE, "Being seen by an enemy starts a battle. By default true."),
        FIELD(Exploration, rally, INTEGER(0, GRID_MAX_SIDE),
              "Those within this many cells, and in view, join a battle. By default 8."),
        FIELD(Exploration, round, INTEGER(1, MAX_AMOUNT),
              "The ticks that count as a round for statuses, smoke, talk and platforms. By default 150.")),
};

static bool read_exploration(Reader *reader, const Type *type, int index, void *out)
{
    if (!lua_isboolean(reader->lua, index)) {
        return read_record(reader, type->table, index, out);
    }
    record_clear(type->table, out);
    ((Exploration *)out)->on = lua_toboolean(reader->lua, index);
    return true;
}

const Type EXPLORATION_TYPE = {.read = read_exploration,
                               .name = "boolean|sortie.Exploration",
                               .size = sizeof(Exploration),
                               .table = &EXPLORATION_RECORD};
