/** Mobilities in Lua: an object from `sortie.mobility`, or its fields written in place. */
#include "script/maps/maps.h"

#include <string.h>

typedef struct MobilityBox {
    const Class *class;
    const Mobility *mobility; /**< In memory that the object's user value keeps. */
} MobilityBox;

static bool read_price(Reader *reader, const Type *type, int index, void *out)
{
    return COST_TYPE.read(reader, type, index, out) &&
           ((*(Cost *)out >= type->least && *(Cost *)out <= COST_MOST) ||
            reader_fail(reader, "must be from %g to %d", (double)type->least / COST_STEP,
                        COST_MOST / COST_STEP));
}

#define PRICE(lowest)                                                                                        \
    (&(const Type){.read = read_price, .name = "number", .size = sizeof(Cost), .least = (lowest)})

/** It fills two fields, so it is given the whole Mobility. */
static bool read_costs(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    NamedValues named;
    if (!reader_open_named(reader, index, "terrains with their costs, such as { grass = 1 }", &named)) {
        return false;
    }
    TerrainCost *costs = reader_alloc(reader, named.count, sizeof *costs);
    bool sound = true;
    for (int i = 0; i < named.count; i++) {
        const char *name = reader_push_named(reader, named, i);
        costs[i].terrain = memcpy(reader_alloc(reader, strlen(name) + 1, 1), name, strlen(name));
        sound &= reader_read_at(reader, name, 0, PRICE(1), -1, &costs[i].cost);
    }
    ((Mobility *)out)->costs = costs;
    ((Mobility *)out)->cost_count = named.count;
    return sound;
}

static bool seal(Reader *reader, int index, void *out)
{
    (void)reader, (void)index;
    mobility_seal(out);
    return true;
}

static const char *const KIND_WORDS[] = {"walk", "fly", "air", NULL};

#define STEPS INTEGER(0, MAX_COORDINATE)

static const Type MOBILITY_RECORD = {
    RECORD_TYPE(Mobility, "sortie.MobilityFields"),
    .doc = "How a unit gets about. [Movement](movement.md) has the rules.",
    .defaults = &(const Mobility){.wade = 1,
                                  .jump = 1,
                                  .drop = 2,
                                  .height = 2,
                                  .hover = 1,
                                  .takeoff = COST_STEP,
                                  .costs = &(const TerrainCost){"grass", COST_STEP},
                                  .cost_count = 1},
    .finish = seal,
    .fields = FIELDS(
        FIELD(Mobility, kind, WORD(KIND_WORDS), "On foot, winged and bound to land, or never landing."),
        FIELD(Mobility, diagonals, &BOOLEAN_TYPE,
              "Eight directions instead of four, for its abilities' ranges too."),
        {"costs", &(const Type){.read = read_costs, .name = "table<string, number>"}, 0, false,
         "A step's cost for each terrain that it can stand on. By default `{ grass = 1 }`."},
        FIELD(Mobility, jump, STEPS, "The highest rise of a step."),
        FIELD(Mobility, drop, STEPS, "The deepest fall of a step."),
        FIELD(Mobility, takeoff, PRICE(0), "The cost of leaving the ground. By default 1."),
        FIELD(Mobility, wade, STEPS, "The deepest water that it crosses."),
        FIELD(Mobility, swim, &BOOLEAN_TYPE, "It crosses water of any depth."),
        FIELD(Mobility, height, INTEGER(1, GRID_MAX_Z), "The headroom that it needs."),
        FIELD(Mobility, hover, INTEGER(0, GRID_MAX_Z), "How far over its floor it flies.")),
};

static bool read_mobility(Reader *reader, const Type *type, int index, void *out)
{
    const MobilityBox *box = object_at(reader->lua, index, &MOBILITY_CLASS);
    if (box) {
        if (reader->lasting) {
            script_keep(reader->lua, index);
        }
        *(const Mobility **)out = box->mobility;
        return true;
    }
    if (!lua_istable(reader->lua, index)) {
        return reader_expected(reader, index, "a mobility, such as { kind = \"fly\" }");
    }
    Mobility *mobility = reader_alloc(reader, 1, sizeof *mobility);
    if (!read_record(reader, type->table, index, mobility)) {
        return false;
    }
    *(const Mobility **)out = mobility;
    return true;
}

const Type MOBILITY_TYPE = {.read = read_mobility,
                            .name = "sortie.Mobility|sortie.MobilityFields",
                            .size = sizeof(Mobility *),
                            .table = &MOBILITY_RECORD};

const Mobility *mobility_default(Script *script)
{
    Mobility *mobility = script_alloc(script, 1, sizeof *mobility);
    record_clear(&MOBILITY_RECORD, mobility);
    mobility_seal(mobility);
    return mobility;
}

static int make_mobility(Call *call)
{
    Mobility *mobility = reader_alloc(call->reader, 1, sizeof *mobility);
    record_clear(&MOBILITY_RECORD, mobility);
    // While a mod loads, a fault leaves the default, so that the rest of the mod is still checked.
    call->reader->forgiving = !call->script->frame;
    if (call->given[0] && !read_record(call->reader, &MOBILITY_RECORD, 1, mobility)) {
        record_clear(&MOBILITY_RECORD, mobility);
    }
    mobility_seal(mobility);
    MobilityBox *box = object_new(call->lua, &MOBILITY_CLASS, sizeof *box, 1);
    box->mobility = mobility;
    lua_pushvalue(call->lua, call->reader->anchor);
    lua_setiuservalue(call->lua, -2, 1);
    return 1;
}

const Function MOBILITY_FUNCTIONS[] = {
    {"mobility",
     make_mobility,
     {OPTIONAL("fields", READ_LATER("sortie.MobilityFields", &MOBILITY_RECORD))},
     RESULT("sortie.Mobility"),
     "Makes a mobility, to share between units and searches.",
     0},
    {0},
};

static int get_kind(Call *call)
{
    lua_pushstring(call->lua, KIND_WORDS[((const MobilityBox *)call->object)->mobility->kind]);
    return 1;
}

const Class MOBILITY_CLASS = {
    .name = "sortie.Mobility",
    .variable = "mobility",
    .doc = "What `sortie.mobility` makes.",
    .properties = (const Property[]){{"kind", get_kind, WORD(KIND_WORDS), "", 0}, {0}},
};
