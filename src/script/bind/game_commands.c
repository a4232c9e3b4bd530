/** Playing a game from a script: orders, AI turns, answers, undo, saves and replays. */
#include "script/bind/bindings.h"

#include "game/audit.h"
#include "game/autoplay.h"
#include "game/history.h"

#include <stdlib.h>
#include <string.h>

static int order_to_place(Call *call)
{
    Command order = command_new((CommandKind)call->variant, call->args[0].unit->index);
    order.place = call->given[1] ? call->args[1].place : battle_place(call->game->battle, call->args[0].unit);
    return run_command(call, &order);
}

static int order_use(Call *call)
{
    Command order = command_new(COMMAND_USE, call->args[0].unit->index);
    order.def = call->args[1].def;
    order.other = call->args[2].mark.unit;
    order.place = call->args[2].mark.place;
    return run_command(call, &order);
}

static int order_wait(Call *call)
{
    Command order = command_new(COMMAND_WAIT, call->args[0].unit->index);
    order.side = call->given[1] ? call->args[1].integer : UNSET;
    return run_command(call, &order);
}

static int order_equip(Call *call)
{
    Command order = command_new(COMMAND_EQUIP, call->args[0].unit->index);
    order.def = call->args[1].def;
    order.amount = call->variant;
    return run_command(call, &order);
}

static int choice_number(Call *call, const char *const *choices, int count)
{
    int number = 0;
    if (lua_type(call->lua, 2) != LUA_TSTRING) {
        reader_read_at(call->reader, "choice", 0, INTEGER(1, MAX_AMOUNT), 2, &number);
        return number - 1;
    }
    // With nothing to choose from, the command itself has the better message.
    const char **words = (const char **)reader_alloc(call->reader, count + 1, sizeof *words);
    if (count) {
        memcpy((void *)words, (const void *)choices, count * sizeof *words);
        reader_read_at(call->reader, "choice", 0, WORD(words), 2, &number);
    }
    return number;
}

static int choose(Call *call)
{
    const Question *question = &call->game->story.question;
    const TalkLine *line = game_open_talk(call->game);
    Command command = command_new((CommandKind)call->variant, NO_UNIT);
    if (call->variant == COMMAND_ANSWER) {
        command.amount = choice_number(call, question->choices.items, question->choices.count);
    } else {
        command.amount =
            choice_number(call, line ? line->replies.items : NULL, line ? line->replies.count : 0);
    }
    return run_command(call, &command);
}

static int answer_at(Call *call)
{
    const Question *question = &call->game->story.question;
    Region wanted = {.corner = call->args[0].place, .width = 1, .height = 1};
    for (int i = 0; i < question->places.count; i++) {
        if (region_touches(&wanted, question->places.items[i], 1)) {
            Command command = command_new(COMMAND_ANSWER, NO_UNIT);
            command.amount = question->choices.count + i;
            return run_command(call, &command);
        }
    }
    script_raise(call->lua, "no question offers (%d, %d)", wanted.corner.x, wanted.corner.y);
}

static int proceed(Call *call)
{
    Command command = command_new(COMMAND_PROCEED, NO_UNIT);
    return run_command(call, &command);
}

static int autoplay(Call *call)
{
    const Battle *battle = call->game->battle;
    Fault fault;
    raise_unless(call, game_autoplay(call->game, &fault), &fault);
    return return_team(call, game_autoplay_winner(call->game, battle));
}

enum { DO_STEP, DO_UNDO, DO_REDO, DO_RESTART };

static int simple_action(Call *call)
{
    static bool (*const ACTIONS[])(Game *, Fault *) = {game_step, game_undo, game_redo, game_restart};
    Fault fault;
    raise_unless(call, ACTIONS[call->variant](call->game, &fault), &fault);
    return 0;
}

#define CHOICE READ_LATER("integer|string", NULL)

const Function GAME_COMMANDS[] = {
    {"move",
     order_to_place,
     {PARAM("unit", &UNIT_TYPE), PARAM("to", &PLACE_TYPE)},
     NULL,
     "Moves a unit whose turn it is. Like each order, it raises and changes nothing if that is illegal.",
     COMMAND_MOVE},
    {"use",
     order_use,
     {PARAM("unit", &UNIT_TYPE), PARAM("ability", NAME_OF(DEF_ABILITY)), OPTIONAL("target", &MARK_TYPE)},
     NULL,
     "Uses an ability or an item, by default on the unit itself.",
     0},
    {"wait",
     order_wait,
     {PARAM("unit", &UNIT_TYPE), OPTIONAL("facing", &SIDE_TYPE)},
     NULL,
     "Ends the turn.",
     0},
    {"interact",
     order_to_place,
     {PARAM("unit", &UNIT_TYPE), OPTIONAL("at", &PLACE_TYPE)},
     NULL,
     "Interacts with its own floor or one beside it. It takes no part of the turn.",
     COMMAND_INTERACT},
    {"equip",
     order_equip,
     {PARAM("unit", &UNIT_TYPE), PARAM("item", NAME_OF(DEF_ITEM))},
     NULL,
     "Puts an item on. It takes no part of the turn.",
     1},
    {"unequip",
     order_equip,
     {PARAM("unit", &UNIT_TYPE), PARAM("item", NAME_OF(DEF_ITEM))},
     NULL,
     "Takes an item off.",
     0},
    {"answer_at",
     answer_at,
     {PARAM("place", &PLACE_TYPE)},
     NULL,
     "Answers with one of `game.question.places`.",
     0},
    {"answer",
     choose,
     {PARAM("choice", CHOICE)},
     NULL,
     "Answers `game.question`, by number or by text.",
     COMMAND_ANSWER},
    {"reply",
     choose,
     {PARAM("choice", CHOICE)},
     NULL,
     "Replies to the first of `game.lines` that has choices.",
     COMMAND_REPLY},
    {"proceed", proceed, {{0}}, NULL, "After a victory, goes on to the level's `next`.", 0},
    {"step", simple_action, {{0}}, NULL, "Has the active unit's AI play its turn.", DO_STEP},
    {"autoplay",
     autoplay,
     {{0}},
     RESULT("string?"),
     "Has the AIs play the level to its end, and returns the winner; nil for a draw. Questions get their "
     "first choice.",
     0},
    {0},
};

static int rewind_to(Call *call)
{
    Fault fault;
    raise_unless(call, game_rewind(call->game, call->args[0].integer, &fault), &fault);
    return 0;
}

static int get_hash(Call *call)
{
    Fault fault;
    GameHash hash;
    raise_unless(call, game_is_idle(call->game, &fault) && game_hash(call->game, &hash, &fault), &fault);
    return return_text(call, hash.text);
}

static int check(Call *call)
{
    Fault fault;
    raise_unless(call, game_audit(call->game, &fault), &fault);
    return return_boolean(call, true);
}

enum { WRITE_SAVE, WRITE_SNAPSHOT, WRITE_RECORDING };

static int write_out(Call *call)
{
    Script *script = call->script;
    Fault fault;
    char *text = call->variant == WRITE_RECORDING
                     ? script_record_game(script, call->game, &fault)
                     : (call->variant == WRITE_SAVE ? game_save : game_save_snapshot)(
                           call->game, script_mod(script), &fault);
    // The host holds it, since pushing it may raise.
    free(script->text);
    script->text = text;
    raise_unless(call, text != NULL, &fault);
    return return_text(call, text);
}

const Function GAME_HISTORY[] = {
    {"undo",
     simple_action,
     {{0}},
     NULL,
     "Takes back the latest command. Raises if there is none, or the level forbids it.",
     DO_UNDO},
    {"redo", simple_action, {{0}}, NULL, "Gives the latest undone command again.", DO_REDO},
    {"rewind",
     rewind_to,
     {PARAM("turn", &COUNT_TYPE)},
     NULL,
     "Goes back to the start of a turn of this level.",
     0},
    {"restart",
     simple_action,
     {{0}},
     NULL,
     "Goes back to the start of this level, whatever its `undo`.",
     DO_RESTART},
    {"hash", get_hash, {{0}}, &TEXT_TYPE, "Covers the rules' state, the dice included.", 0},
    {"save",
     write_out,
     {{0}},
     &TEXT_TYPE,
     "The state and its undo history, for `sortie.restore`.",
     WRITE_SAVE},
    {"snapshot",
     write_out,
     {{0}},
     &TEXT_TYPE,
     "A save without the history. It opens as any save does once the mod has changed.",
     WRITE_SNAPSHOT},
    {"record",
     write_out,
     {{0}},
     &TEXT_TYPE,
     "A replay of the whole game, for `sortie.replay` and `sortie replay`.",
     WRITE_RECORDING},
    {"check",
     check,
     {{0}},
     &BOOLEAN_TYPE,
     "Raises if an invariant of the engine's or the mod's is broken, and else returns true. For scripts and "
     "tests.",
     0},
    {0},
};
