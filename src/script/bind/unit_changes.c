/** Changes to a unit that obey no turn. */
#include "script/bind/bindings.h"

static Command change_of(const Call *call)
{
    return command_new((CommandKind)call->variant, call->unit->index);
}

static int change_alone(Call *call)
{
    Command change = change_of(call);
    return run_change(call, &change);
}

static int change_health(Call *call)
{
    Command change = change_of(call);
    change.amount = call->args[0].integer;
    change.other = index_of(call->args[1].unit);
    return run_change(call, &change);
}

static int change_place(Call *call)
{
    Command change = change_of(call);
    change.place = call->args[0].place;
    return run_change(call, &change);
}

static int change_side(Call *call)
{
    Command change = change_of(call);
    change.side = call->args[0].integer;
    if (change.kind == COMMAND_PUSH) {
        change.amount = call->given[1] ? call->args[1].integer : 1;
    }
    return run_change(call, &change);
}

static int change_by_name(Call *call)
{
    Command change = change_of(call);
    if (change.kind == COMMAND_SET_TEAM) {
        change.team = (const Team *)call->args[0].def;
    } else if (change.kind == COMMAND_SET_AI) {
        change.ai = (const Routine *)call->args[0].def;
    } else {
        change.def = call->args[0].def;
    }
    int otherwise = change.kind == COMMAND_GIVE || change.kind == COMMAND_TAKE ? 1 : UNSET;
    change.amount = call->given[1] ? call->args[1].integer : otherwise;
    change.other = call->given[2] ? call->args[2].unit->index : NO_UNIT;
    return run_change(call, &change);
}

static int wear(Call *call)
{
    Command change = command_new(COMMAND_WEAR, call->unit->index);
    change.def = call->args[0].def;
    change.amount = call->variant;
    return run_change(call, &change);
}

#define AMOUNT PARAM("amount", &COUNT_TYPE)
#define SOURCE OPTIONAL("source", &UNIT_TYPE)
#define ITEM PARAM("item", NAME_OF(DEF_ITEM))
#define STATUS PARAM("status", NAME_OF(DEF_STATUS))

const Function UNIT_CHANGES[] = {
    {"hurt", change_health, {AMOUNT, SOURCE}, NULL, "Takes exactly that much. At 0 it dies.", COMMAND_HURT},
    {"heal", change_health, {AMOUNT, SOURCE}, NULL, "Up to its full health.", COMMAND_HEAL},
    {"teleport",
     change_place,
     {PARAM("to", &PLACE_TYPE)},
     NULL,
     "If a unit is there, to the nearest free floor. It raises `teleport`, not `enter`.",
     COMMAND_TELEPORT},
    {"walk",
     change_place,
     {PARAM("to", &PLACE_TYPE)},
     NULL,
     "Moves it any distance, for free. Where there is no way, it teleports.",
     COMMAND_WALK},
    {"push",
     change_side,
     {PARAM("side", &SIDE_TYPE), OPTIONAL("cells", &COUNT_TYPE)},
     NULL,
     "Shoves it, by default one cell. It drops off ledges, and stops at rises, walls, units and ground that "
     "it cannot stand on.",
     COMMAND_PUSH},
    {"stop",
     change_alone,
     {{0}},
     NULL,
     "Ends the move that it is on, at the latest place where it can stop.",
     COMMAND_STOP},
    {"face", change_side, {PARAM("side", &SIDE_TYPE)}, NULL, "", COMMAND_FACE},
    {"set",
     change_by_name,
     {PARAM("stat", NAME_OF(DEF_STAT)), PARAM("value", &SIGNED_TYPE)},
     NULL,
     "Changes a stat's base.",
     COMMAND_SET_STAT},
    {"set_team", change_by_name, {PARAM("team", NAME_OF(DEF_TEAM))}, NULL, "", COMMAND_SET_TEAM},
    {"set_ai", change_by_name, {PARAM("ai", NAME_OF(DEF_AI))}, NULL, "", COMMAND_SET_AI},
    {"add_status",
     change_by_name,
     {STATUS, OPTIONAL("turns", &COUNT_TYPE), SOURCE},
     NULL,
     "By default for the status's own duration.",
     COMMAND_ADD_STATUS},
    {"remove_status", change_by_name, {STATUS}, NULL, "With all its stacks.", COMMAND_REMOVE_STATUS},
    {"give",
     change_by_name,
     {ITEM, OPTIONAL("count", &COUNT_TYPE)},
     NULL,
     "It is equipped at once if its slot is empty.",
     COMMAND_GIVE},
    {"take",
     change_by_name,
     {ITEM, OPTIONAL("count", &COUNT_TYPE)},
     NULL,
     "Takes as many as it has, up to the count. If that leaves it unable to stay where it is, it goes to the "
     "nearest floor where it can stand.",
     COMMAND_TAKE},
    {"equip", wear, {ITEM}, NULL, "Puts on an item that it has, out of turn.", 1},
    {"unequip", wear, {ITEM}, NULL, "", 0},
    {"remove", change_alone, {{0}}, NULL, "Takes it out of the battle alive.", COMMAND_REMOVE},
    {"rejoin",
     change_place,
     {PARAM("at", &PLACE_TYPE)},
     NULL,
     "Brings back one that has died or been removed, with all that it had and at least 1 health. It raises "
     "`spawn`.",
     COMMAND_REJOIN},
    {0},
};
