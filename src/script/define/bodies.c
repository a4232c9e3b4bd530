/** Declares the types of bodies, and their places in levels. */
#include "physics/body.h"
#include "script/define/define.h"

static const char *const FORM_WORDS[] = {"sphere", "box", NULL};

static bool read_size(Reader *reader, const Type *type, int index, void *out)
{
    Cost thousandths = 0;
    if (!COST_TYPE.read(reader, type, index, &thousandths)) {
        return false;
    }
    int32_t half = int_clamp(thousandths, 0, 1000) * FIX_CELL / 2000;
    *(int32_t *)out = half;
    return (half >= BODY_LEAST_HALF && half <= BODY_MOST_HALF) ||
           reader_fail(reader, "must be from 0.04 to 0.9");
}

static bool finish_body(Reader *reader, int index, void *out)
{
    BodyType *type = out;
    Matter *matter = &type->matter;
    bool is_box = matter->form == BODY_BOX;
    const Matter usual = is_box
                             ? (Matter){.half = FIX_CELL * 35 / 100, .mass = 20, .friction = 60, .bounce = 10}
                             : (Matter){.half = FIX_CELL / 10, .mass = 1, .friction = 50, .bounce = 40};
    matter->half = matter->half ? matter->half : usual.half;
    matter->mass = matter->mass ? matter->mass : usual.mass;
    matter->friction = matter->friction != UNSET ? matter->friction : usual.friction;
    matter->bounce = matter->bounce != UNSET ? matter->bounce : usual.bounce;
    if (reader_push_field(reader, index, "fills") == LUA_TNIL) {
        matter->centres = is_box;
    }
    lua_pop(reader->lua, 1);
    if (!type->model) {
        type->model = is_box ? "cargo" : "grenade";
    }
    return true;
}

#define HOOK FUNCTION("fun(game: sortie.Game, event: sortie.Event)")

const Type BODY_DEF = {
    RECORD_TYPE(BodyType, "sortie.BodyDef"),
    .doc = "A type of loose thing that falls, bounces and slides. See [projectiles and bodies](physics.md).",
    .defaults = &(const BodyType){.matter = {.friction = UNSET, .bounce = UNSET}},
    .finish = finish_body,
    .fields = FIELDS(
        FIELDS_OF(BodyType, def, &DEF_FIELDS),
        FIELD_AT("shape", BodyType, matter.form, WORD(FORM_WORDS), "By default a sphere."),
        FIELD_AT("size", BodyType, matter.half, (&(const Type){.read = read_size, .name = "number"}),
                 "Its width in cells, from 0.04 to 0.9. By default 0.2 for a sphere and 0.7 for a box."),
        FIELD_AT("mass", BodyType, matter.mass, INTEGER(1, BODY_MOST_MASS), "By default 1, or 20."),
        FIELD_AT("friction", BodyType, matter.friction, INTEGER(0, 200), "In percent. By default 50, or 60."),
        FIELD_AT("bounce", BodyType, matter.bounce, INTEGER(0, 100),
                 "The percentage of its speed that it rebounds with. By default 40, or 10."),
        FIELD_AT("floats", BodyType, matter.floats, &BOOLEAN_TYPE, "It stays on top of water."),
        FIELD_AT(
            "fills", BodyType, matter.centres, &BOOLEAN_TYPE,
            "It ends in the middle of a floor, stops feet there and gives cover. By default a box does."),
        FIELD(BodyType, model, &MODEL_TYPE, "By default `grenade`, or `cargo`."),
        FIELD(BodyType, hit, HOOK, "Answers its `body_hit` events."),
        FIELD(BodyType, rest, HOOK, "Answers its `body_rest` events."),
        FIELD(BodyType, removed, HOOK, "Answers its `body_removed` event.")),
};

const Type BODY_PLACEMENT_TYPE = {
    RECORD_TYPE(BodyPlacement, "sortie.BodyPlacement"),
    .doc = "A body in a level. Several on one floor make a stack.",
    .finish = finish_origin,
    .fields = FIELDS(REQUIRED(BodyPlacement, type, NAME_OF(DEF_BODY), ""),
                     REQUIRED(BodyPlacement, at, &PLACE_TYPE, ""),
                     FIELD(BodyPlacement, name, &TEXT_TYPE, "What scripts call it.")),
};
