/** Making smoke and light. */
#include "script/bind/bindings.h"

#include "battle/lights.h"
#include "battle/smoke.h"

Value numbers_value(const Call *call, const int *numbers, int count)
{
    Pair *pairs = reader_alloc(call->reader, count, sizeof *pairs);
    for (int i = 0; i < count; i++) {
        pairs[i] = (Pair){value_integer(i + 1), value_integer(numbers[i])};
    }
    return (Value){.kind = VALUE_LITERAL, .size = count, .pairs = pairs};
}

typedef struct Puff {
    Place at;
    int density;
    int numbers[SMOKE_NUMBERS];
} Puff;

static const Type SMOKE_TYPE = {
    RECORD_TYPE(Puff, "sortie.Smoke"),
    .doc = "Smoke to add. Where some is already, the densities add up and it takes on the rest.",
    .defaults =
        &(const Puff){.density = 100, .numbers = {[SMOKE_SHOTS] = 100, [SMOKE_FADE] = USUAL_SMOKE_FADE}},
    .fields =
        FIELDS(REQUIRED(Puff, at, &PLACE_TYPE, ""),
               FIELD_AT("radius", Puff, numbers[SMOKE_RADIUS], INTEGER(0, MAX_SMOKE_RADIUS),
                        "It fills what a shot could reach within this."),
               FIELD(Puff, density, INTEGER(0, MAX_SMOKE_DENSITY),
                     "In percent. More than 100 only lasts longer, and 0 clears it."),
               FIELD_AT("fade", Puff, numbers[SMOKE_FADE], INTEGER(0, MAX_SMOKE_DENSITY),
                        "The density that it loses as each round ends."),
               FIELD_AT("light", Puff, numbers[SMOKE_LIGHT], INTEGER(0, 100),
                        "The percent of light that passes a cell at full density. By default 0."),
               FIELD_AT("shots", Puff, numbers[SMOKE_SHOTS], INTEGER(0, 100), "The same for projectiles.")),
};

static Command smoke_command(const Call *call)
{
    const Puff *puff = (const Puff *)call->args[0].record;
    Command change = command_new(COMMAND_ADD_SMOKE, NO_UNIT);
    change.place = puff->at;
    change.amount = puff->density;
    change.value = numbers_value(call, puff->numbers, SMOKE_NUMBERS);
    int side = 2 * puff->numbers[SMOKE_RADIUS] + 1;
    sandbox_charge(call->lua, (int64_t)side * side * (WORK_PER_RESULT + call->game->battle->smoke.count / 8));
    return change;
}

static int add_smoke(Call *call)
{
    Command change = smoke_command(call);
    return run_change(call, &change);
}

static int step_smoke(Call *call)
{
    Step step = {.kind = STEP_CHANGE, .change = smoke_command(call), .most = UNSET};
    script_need_memory(call->lua, command_keep(&step.change, &call->game->world.scratch));
    cast_add_step(call, step);
    return 0;
}

static int add_light(Call *call)
{
    const Light *light = (const Light *)call->args[0].record;
    Command change = command_new(COMMAND_ADD_LIGHT, NO_UNIT);
    change.place = light->at;
    change.text = light->name;
    change.amount = light->radius;
    int numbers[] = {[LIGHT_COLOR] = (int)light->color, [LIGHT_INTENSITY] = light->intensity};
    change.value = numbers_value(call, numbers, LIGHT_NUMBERS);
    return run_change(call, &change);
}

static int remove_light(Call *call)
{
    Command change = command_new(COMMAND_REMOVE_LIGHT, NO_UNIT);
    change.text = call->args[0].text;
    return run_change(call, &change);
}

static int set_ambient(Call *call)
{
    Command change = command_new(COMMAND_SET_AMBIENT, NO_UNIT);
    change.amount = call->args[0].integer;
    return run_change(call, &change);
}

const Function GAME_SIGHT_CHANGES[] = {
    {"add_smoke",
     add_smoke,
     {PARAM("fields", &SMOKE_TYPE)},
     NULL,
     "Makes smoke, which thins round by round.",
     0},
    {"add_light",
     add_light,
     {PARAM("fields", &LIGHT_TYPE)},
     NULL,
     "Places a light, in place of any of its name.",
     0},
    {"remove_light",
     remove_light,
     {PARAM("name", &TEXT_TYPE)},
     NULL,
     "Puts out the light of that name, if there is one.",
     0},
    {"set_ambient",
     set_ambient,
     {PARAM("percent", INTEGER(0, 100))},
     NULL,
     "Sets the light that falls everywhere.",
     0},
    {0},
};

const Function CAST_SIGHT[] = {
    {"smoke", step_smoke, {PARAM("fields", &SMOKE_TYPE)}, NULL, "As `game:add_smoke`.", 0},
    {0},
};
