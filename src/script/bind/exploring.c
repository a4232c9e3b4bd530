/** Exploring from a script: time, walks, timers, and battles in place. */
#include "script/bind/exploring.h"

#include "battle/errands.h"
#include "battle/explore.h"
#include "battle/party.h"
#include "battle/stride.h"
#include "game/exploring.h"
#include "script/bind/bodies.h"

int get_exploring(Call *call)
{
    const Battle *battle = call->game->battle;
    switch (call->variant) {
    case GET_EXPLORING:
        return return_boolean(call, explore_is_running(battle));
    case GET_TICK:
        return return_integer(call, battle->roaming.tick);
    case GET_LEADER:
        return return_unit(call, party_leader(battle));
    case GET_FLYING:
        return return_boolean(call, call->unit->roamer.gait.flying);
    case GET_GOING:
        return return_boolean(call, call->unit->roamer.errand.open);
    default:
        push_point(call->lua, fix3_add(stride_point(battle, call->unit),
                                       fix3(0, 0, battle_place(battle, call->unit).z * FIX_STEP)));
        return 1;
    }
}

static bool read_held(Reader *reader, const Type *type, int index, void *out)
{
    int word = 0;
    AnyList words = {&word, 1};
    if (!(lua_istable(reader->lua, index) ? read_list(reader, LIST_OF(type->item), index, &words)
                                          : read_word(reader, type->item, index, &word))) {
        return false;
    }
    bool held[2][3] = {0};
    for (int i = 0; i < words.count; i++) {
        held[0][((const int *)words.items)[i] % 3] = true;
        held[1][((const int *)words.items)[i] / 3] = true;
    }
    *(Offset *)out = (Offset){held[0][2] - held[0][0], held[1][2] - held[1][0]};
    return true;
}

static const Type HELD_TYPE = {
    .read = read_held, .name = "string|string[]", .size = sizeof(Offset), .item = WORD(HELD_NAMES)};

static int advance(Call *call)
{
    const Battle *battle = call->game->battle;
    int64_t before = battle->roaming.tick;
    Command command =
        game_advance_command(call->given[0] ? *(const Offset *)call->args[0].record : (Offset){0},
                             call->given[1] ? call->args[1].integer : 1);
    run_command(call, &command);
    return return_integer(call, battle->roaming.tick - before);
}

static int press(Call *call)
{
    Command order;
    bool found = false;
    Fault fault;
    raise_unless(call,
                 game_is_idle(call->game, &fault) && game_find_at_hand(call->game, &order, &found, &fault) &&
                     (!found || game_run(call->game, &order, &fault)),
                 &fault);
    return return_boolean(call, found);
}

static Command go_command(const Call *call, const Unit *unit, int manner)
{
    if (!unit) {
        script_raise(call->lua, "the party has nobody to lead it");
    }
    Command go = command_new(COMMAND_GO, unit->index);
    go.other = call->args[0].mark.unit;
    go.place = call->args[0].mark.place;
    go.amount = manner;
    return go;
}

static const char *const WALK_END_WORDS[] = {"arrived", "stopped", "left", "question",
                                             "battle",  "over",    NULL};

static int walk(Call *call)
{
    Command go = go_command(call, party_leader(call->game->battle), call->variant);
    WalkEnd end = WALK_STOPPED;
    Fault fault;
    raise_unless(call, game_walk(call->game, &go, &end, &fault), &fault);
    return return_text(call, WALK_END_WORDS[end]);
}

static int go(Call *call)
{
    Command change = go_command(call, call->unit, GO_IF_POSSIBLE);
    return run_change(call, &change);
}

static int click(Call *call)
{
    Command order =
        go_command(call, party_leader(call->game->battle), call->args[1].flag ? GO_AND_INTERACT : GO_THERE);
    return run_command(call, &order);
}

static int after(Call *call)
{
    Command change = command_new(COMMAND_AFTER, index_of(call->args[3].unit));
    change.amount = call->args[0].integer;
    change.def = call->args[1].def;
    change.value = call->args[2].value;
    return run_change(call, &change);
}

static int cancel(Call *call)
{
    Command change = command_new(COMMAND_AFTER, NO_UNIT);
    change.def = call->args[0].def;
    return run_change(call, &change);
}

static int change_battle(Call *call)
{
    Command change =
        command_new((CommandKind)call->variant, call->given[0] ? call->args[0].unit->index : NO_UNIT);
    return run_change(call, &change);
}

static int change_walker(Call *call)
{
    Command change = command_new((CommandKind)call->variant, call->unit->index);
    change.amount = call->given[0] ? call->args[0].integer : UNSET;
    return run_change(call, &change);
}

#define TO PARAM("to", &MARK_TYPE)
#define EVENT PARAM("event", NAME_OF(DEF_EVENT))

const Function GAME_EXPLORING[] = {
    {"advance",
     advance,
     {OPTIONAL("held", &HELD_TYPE), OPTIONAL("ticks", INTEGER(1, MAX_ADVANCE))},
     &COUNT_TYPE,
     "Lets ticks pass, by default one, with a direction held: one such as `north` or `southeast`, or a list "
     "of them. "
     "It returns how many passed, which is fewer where a battle, a question or another level came first.",
     0},
    {"press",
     press,
     {{0}},
     &BOOLEAN_TYPE,
     "Presses the interact key once. False where nothing is at hand.",
     0},
    {"go",
     click,
     {TO, OPTIONAL("interact", &BOOLEAN_TYPE)},
     NULL,
     "Sets the leader on its way, as a click does. Raises where there is none.",
     0},
    {"walk_to",
     walk,
     {TO},
     WORD(WALK_END_WORDS),
     "As `go`, and lets ticks pass until the walk is over. It returns what ended it.",
     GO_THERE},
    {"visit",
     walk,
     {TO},
     WORD(WALK_END_WORDS),
     "As `walk_to`, and interacts with what is there.",
     GO_AND_INTERACT},
    {"after",
     after,
     {PARAM("ticks", INTEGER(1, MAX_AMOUNT)), EVENT, OPTIONAL("data", &VALUE_TYPE),
      OPTIONAL("unit", &UNIT_TYPE)},
     NULL,
     "Raises an event from `sortie.event` once the party has explored this level for that long.",
     0},
    {"cancel", cancel, {EVENT}, NULL, "Stops every timer that would raise an event.", 0},
    {"start_battle",
     change_battle,
     {OPTIONAL("foe", &UNIT_TYPE)},
     NULL,
     "Starts a battle where the party stands, with a unit or else the nearest enemy, and those about them.",
     COMMAND_START_BATTLE},
    {"end_battle",
     change_battle,
     {{0}},
     NULL,
     "Calls that battle off, and the party explores again.",
     COMMAND_END_BATTLE},
    {0},
};

const Function UNIT_EXPLORING[] = {
    {"go", go, {TO}, NULL, "While the party explores, sets it walking as ticks pass, if it has a way.", 0},
    {"lead",
     change_walker,
     {{0}},
     NULL,
     "Makes it the party's leader, in this level and later ones.",
     COMMAND_LEAD},
    {"wander",
     change_walker,
     {PARAM("cells", INTEGER(0, GRID_MAX_SIDE))},
     NULL,
     "How far it strays from where it is now, while the party explores.",
     COMMAND_WANDER},
    {0},
};
