/** The `scene` that a scene's function is given. */
#include "script/bind/bindings.h"

#include "game/story.h"
#include "script/host/push.h"

/** Only the scene's own function can wait, not a handler that one of its moves sets off. */
static void scene_resolve(Call *call, void *object)
{
    frame_resolve(call, object);
    if (call->frame != call->script->frame) {
        script_raise(call->lua, "a scene can be used only by its own function");
    }
}

static int say(Call *call)
{
    const Speaker *speaker = (const Speaker *)call->args[0].record;
    story_say(call->game, speaker->unit, speaker->name, call->args[1].text);
    game_check_failure(call->lua, call->game);
    return 0;
}

static int ask(Call *call)
{
    const Speaker *speaker = (const Speaker *)call->args[0].record;
    const Grid *grid = call->game->battle->grid;
    AnyList places = call->given[3] ? call->args[3].list : (AnyList){0};
    Question question = {speaker->name,
                         call->args[1].text,
                         {call->args[2].list.items, call->args[2].list.count},
                         {places.items, places.count}};
    for (int i = 0; i < question.places.count; i++) {
        Place *place = &question.places.items[i];
        *place = place_of(grid, floor_or_raise(call->lua, grid, *place, 0));
    }
    if (!question.choices.count) {
        script_raise(call->lua, "a question needs at least one choice");
    }
    int choice = story_ask(call->game, speaker->unit, question);
    game_check_failure(call->lua, call->game);
    if (places.count && choice >= question.choices.count) {
        push_place(call->lua, question.places.items[choice - question.choices.count]);
        return 1;
    }
    return choice == STORY_UNANSWERED ? sandbox_abandon(call->lua)
                                      : return_text(call, question.choices.items[choice]);
}

static int camera(Call *call)
{
    const Grid *grid = call->game->battle->grid;
    const Unit *unit = battle_unit(call->game->battle, call->args[0].mark.unit);
    FloorId floor = unit ? unit->floor : floor_or_raise(call->lua, grid, call->args[0].mark.place, 0);
    world_emit(&call->game->world, EVENT_CAMERA)->place = place_of(grid, floor);
    return 0;
}

static int walk(Call *call)
{
    Command change = command_new(COMMAND_WALK, call->args[0].unit->index);
    change.place = call->args[1].place;
    return run_change(call, &change);
}

static int get_unit(Call *call)
{
    return return_unit(call, call->frame->call->unit);
}

static const Type ANSWER_RESULT = {.name = "string|sortie.Position"};

#define SPEAKER PARAM("speaker", &SPEAKER_TYPE)

const Class SCENE_CLASS = {
    .name = "sortie.Scene",
    .variable = "scene",
    .doc =
        "A scene being played. It is written as straight-line Lua, and may change the game like any handler.",
    .resolve = scene_resolve,
    .properties = (const Property[]){{"unit", get_unit, UNIT_RESULT,
                                      "Whom the event that started it was about; nil if nobody.", 0},
                                     {0}},
    .methods = {(const Function[]){
        {"say",
         say,
         {SPEAKER, PARAM("text", &TEXT_TYPE)},
         NULL,
         "Shows a line until the player goes on. The speaker is a unit, any name, or nil.",
         0},
        {"ask",
         ask,
         {SPEAKER, PARAM("text", &TEXT_TYPE), PARAM("choices", &CHOICES_TYPE)},
         &TEXT_TYPE,
         "Returns the text that was chosen. Write `condition and \"text\"` for a choice that is not always "
         "offered.",
         0},
        {"ask_where",
         ask,
         {SPEAKER, PARAM("text", &TEXT_TYPE), PARAM("choices", &CHOICES_TYPE),
          PARAM("places", LIST_OF(&PLACE_TYPE))},
         &ANSWER_RESULT,
         "As `ask`, but the player may pick one of some floors on the map instead, which it then returns.",
         0},
        {"camera", camera, {PARAM("at", &MARK_TYPE)}, NULL, "Moves the view.", 0},
        {"walk", walk, {PARAM("unit", &UNIT_TYPE), PARAM("to", &PLACE_TYPE)}, NULL, "As `unit:walk`.", 0},
        {0},
    }},
};
