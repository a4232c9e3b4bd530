/** What scripts have the window show. */
#include "script/bind/cues.h"

enum { WORK_PER_CUE = 50, LONGEST_CUE = 10000, STRONGEST_SHAKE = 32, HIGHEST_ARC = 64 };

const char *const CUE_NAMES[CUE_KIND_COUNT] = {
    [CUE_PARTICLES] = "particles", [CUE_FLOAT] = "float",           [CUE_FLASH] = "flash",
    [CUE_SHAKE] = "shake",         [CUE_PROJECTILE] = "projectile", [CUE_FADE_OUT] = "fade_out",
    [CUE_FADE_IN] = "fade_in",     [CUE_PAUSE] = "pause",           [CUE_SOUND] = "sound",
    [CUE_MUSIC] = "music",
};

Event cue_new(CueKind kind)
{
    return (Event){.kind = EVENT_CUE,
                   .unit = NO_UNIT,
                   .other = NO_UNIT,
                   .place = NOWHERE,
                   .from = NOWHERE,
                   .to = NOWHERE,
                   .cue = {kind, NO_COLOR, 0}};
}

static Place place_of_mark(const Call *call, Mark mark)
{
    const Grid *grid = call->game->battle->grid;
    return place_is_set(mark.place) ? place_of(grid, floor_or_raise(call->lua, grid, mark.place, 0))
                                    : NOWHERE;
}

void cue_place(const Call *call, Event *cue, Mark at)
{
    cue->unit = at.unit;
    cue->place = place_of_mark(call, at);
}

static void add_to_cast(const Call *call, Event cue)
{
    World *world = &call->game->world;
    Event *kept = ARENA_NEW(&world->scratch, Event, 1);
    script_need_memory(call->lua, kept != NULL);
    *kept = cue;
    kept->text = world_scratch_text(world, cue.text);
    cast_add_step(call, (Step){.kind = STEP_CUE, .change = command_new(COMMAND_WAIT, NO_UNIT), .cue = kept});
}

int cue_send(const Call *call, Event cue)
{
    World *world = &call->game->world;
    sandbox_charge(call->lua, WORK_PER_CUE);
    if (is_on_cast(call)) {
        add_to_cast(call, cue);
    } else if (world->access == ACCESS_READING || world->access == ACCESS_DECIDING) {
        script_raise(call->lua,
                     "an effect, a condition, a goal or an AI only reads the game; in an effect, "
                     "use cast:%s instead",
                     call->reader->function_name);
    } else {
        cue.text = world_scratch_text(world, cue.text);
        battle_emit_cue(call->game->battle, &cue);
    }
    game_check_failure(call->lua, call->game);
    return 0;
}

/** The options of all cues; each has a record of its own with those that it takes. */
typedef struct Options {
    uint32_t color;
    int time;
    int amount;
    Mark at;
    const Def *trail;
} Options;

#define OPTIONS(lua_name, usual_amount, ...)                                                                 \
    (&(const Type){RECORD_TYPE(Options, lua_name), .doc = "See [effects](effects.md).",                      \
                   .defaults = &(const Options){NO_COLOR, 0, usual_amount, {NO_UNIT, NO_PLACE}, NULL},       \
                   .fields = FIELDS(__VA_ARGS__)})
#define MILLISECONDS INTEGER(1, LONGEST_CUE)
#define COLOR(doc) FIELD(Options, color, &COLOR_TYPE, doc)
#define TIME(doc) FIELD(Options, time, MILLISECONDS, "In milliseconds. " doc)

static Event cue_with(const Call *call, int argument)
{
    const Options *options = (const Options *)call->args[argument].record;
    Event cue = cue_new((CueKind)call->variant);
    cue.cue.color = options->color;
    cue.cue.time = options->time;
    cue.amount = options->amount;
    cue.def = options->trail;
    cue_place(call, &cue, options->at);
    return cue;
}

static int particles(Call *call)
{
    Event cue = cue_with(call, 2);
    cue.def = call->args[0].def;
    cue_place(call, &cue, call->args[1].mark);
    return cue_send(call, cue);
}

static bool read_text_or_number(Reader *reader, const Type *type, int index, void *out)
{
    if (lua_isinteger(reader->lua, index)) {
        lua_tostring(reader->lua, index);
    }
    return TEXT_TYPE.read(reader, type, index, out);
}

static int float_text(Call *call)
{
    Event cue = cue_with(call, 2);
    cue.text = call->args[0].text;
    cue_place(call, &cue, call->args[1].mark);
    return cue_send(call, cue);
}

static int flash(Call *call)
{
    Event cue = cue_with(call, 1);
    cue.unit = index_of(call->args[0].unit);
    return cue_send(call, cue);
}

static int projectile(Call *call)
{
    Event cue = cue_with(call, 3);
    cue.text = call->args[0].text;
    cue_place(call, &cue, call->args[1].mark);
    cue.other = call->args[2].mark.unit;
    cue.to = place_of_mark(call, call->args[2].mark);
    return cue_send(call, cue);
}

static int whole_view(Call *call)
{
    return cue_send(call, cue_with(call, 0));
}

static int pause_playback(Call *call)
{
    Event cue = cue_new(CUE_PAUSE);
    cue.cue.time = call->args[0].integer;
    return cue_send(call, cue);
}

const Function CUE_FUNCTIONS[] = {
    {"particles",
     particles,
     {PARAM("kind", NAME_OF(DEF_PARTICLES)), PARAM("at", &MARK_TYPE),
      OPTIONAL("options", OPTIONS("sortie.ParticleOptions", 0, COLOR("In place of the kind's colours."),
                                  FIELD_AT("count", Options, amount, INTEGER(1, MOST_PARTICLES),
                                           "In place of the kind's count.")))},
     NULL,
     "Shows a burst of particles. Like all [effects](effects.md), it changes nothing in the game.",
     CUE_PARTICLES},
    {"float",
     float_text,
     {PARAM("text", (&(const Type){.read = read_text_or_number, .name = "string|integer"})),
      PARAM("at", &MARK_TYPE),
      OPTIONAL("options", OPTIONS("sortie.FloatOptions", 0, COLOR("By default white.")))},
     NULL,
     "Shows a number or a few words that rise and fade.",
     CUE_FLOAT},
    {"flash",
     flash,
     {OPTIONAL("unit", &UNIT_TYPE),
      OPTIONAL("options",
               OPTIONS("sortie.FlashOptions", 0, COLOR("By default white."), TIME("By default 200.")))},
     NULL,
     "Lights up a unit, or without one the whole view.",
     CUE_FLASH},
    {"shake",
     whole_view,
     {OPTIONAL("options", OPTIONS("sortie.ShakeOptions", 4,
                                  FIELD_AT("strength", Options, amount, INTEGER(1, STRONGEST_SHAKE),
                                           "In pixels. By default 4."),
                                  TIME("By default 300."),
                                  FIELD(Options, at, &MARK_TYPE, "It is felt only if this is in sight.")))},
     NULL,
     "Shakes the view.",
     CUE_SHAKE},
    {"projectile",
     projectile,
     {PARAM("model", &MODEL_TYPE), PARAM("from", &MARK_TYPE), PARAM("to", &MARK_TYPE),
      OPTIONAL("options", OPTIONS("sortie.ProjectileOptions", 0,
                                  FIELD_AT("arc", Options, amount, INTEGER(0, HIGHEST_ARC),
                                           "How many steps it rises over the straight line."),
                                  TIME("By default it goes by the distance."),
                                  FIELD(Options, trail, NAME_OF(DEF_PARTICLES),
                                        "The particles that it leaves behind.")))},
     NULL,
     "Shows a model or a sheet in flight. What follows shows once it has landed.",
     CUE_PROJECTILE},
    {"fade_out",
     whole_view,
     {OPTIONAL("options", OPTIONS("sortie.FadeOutOptions", 0, COLOR("By default nearly black."),
                                  TIME("By default 300.")))},
     NULL,
     "Covers the view until `fade_in`, or until all that the command did has been shown.",
     CUE_FADE_OUT},
    {"fade_in",
     whole_view,
     {OPTIONAL("options", OPTIONS("sortie.FadeInOptions", 0, TIME("By default 300.")))},
     NULL,
     "Uncovers the view.",
     CUE_FADE_IN},
    {"pause",
     pause_playback,
     {PARAM("milliseconds", MILLISECONDS)},
     NULL,
     "Waits before showing what follows.",
     0},
    {0},
};
