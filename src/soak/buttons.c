#include "soak/buttons.h"

#include "game/exploring.h"
#include "script/define/panels.h"

/** In percent. One press leads to more, so that a window is used before the party walks off. */
enum { FIRST_PRESS = 6, NEXT_PRESS = 75 };

/** The event that a row's button raises; NULL where there is none to press. */
static const Def *event_of(const PanelRows *rows, int row)
{
    return row < rows->list.count && !rows->list.items[row].disabled ? rows->list.items[row].raise : NULL;
}

static bool is_players_time(const Game *game)
{
    const Unit *active = battle_unit(game->battle, game->battle->active);
    return !game_is_asking(game) &&
           (game_is_exploring(game) || (active && active->team == game->battle->home));
}

bool buttons_choose(Chooser *chooser, const Trial *trial, Play *play)
{
    const Rules *rules = trial->game->world.rules;
    const PlayList *plays = &trial->record.plays;
    bool has_pressed = plays->count && plays->items[plays->count - 1].panel;
    if (!rules_count(rules, DEF_PANEL) || !is_players_time(trial->game) ||
        !chooser_chance(chooser, has_pressed ? NEXT_PRESS : FIRST_PRESS)) {
        return false;
    }
    *play = trial_play(trial, PLAY_LEGAL, command_new(COMMAND_RAISE, NO_UNIT));
    PanelRows rows = {0};
    int seen = 0;
    for (int i = 0; i < rules_count(rules, DEF_PANEL); i++) {
        const Panel *panel = rules_def(rules, DEF_PANEL, i);
        Fault fault;
        if (!panel_ask(panel, trial->game, NULL, &rows, &fault)) {
            play->panel = &panel->def;
            play->command.def = NULL;
            break;
        }
        for (int row = 0; row < rows.list.count; row++) {
            if (event_of(&rows, row) && dice_between(&chooser->dice, 0, seen++) == 0) {
                play->panel = &panel->def;
                play->row = row;
                play->command.def = event_of(&rows, row);
            }
        }
    }
    arena_free(&rows.arena);
    return play->panel != NULL;
}

bool button_is_offered(Game *game, const Play *play)
{
    PanelRows rows = {0};
    Fault fault;
    bool offered =
        is_players_time(game) && (!panel_ask((const Panel *)play->panel, game, NULL, &rows, &fault) ||
                                  (play->command.def && event_of(&rows, play->row) == play->command.def));
    arena_free(&rows.arena);
    return offered;
}

bool button_press(Game *game, const Play *play, Fault *fault)
{
    PanelRows rows = {0};
    bool pressed = panel_ask((const Panel *)play->panel, game, NULL, &rows, fault);
    if (pressed && play->command.def && event_of(&rows, play->row)) {
        Command command = panel_row_command(&rows.list.items[play->row]);
        pressed = game_run(game, &command, fault);
    }
    arena_free(&rows.arena);
    return pressed;
}
