#include "screen/dialog.h"
#include "screen/hud.h"
#include "screen/rewind.h"

#include <string.h>

enum { TURNS_ON_A_PAGE = 8 };

static Button *add(Dialog *dialog, const char *label, Binding binding, ActionKind kind)
{
    return dialog_add(dialog, label, binding, action_of(kind, 0));
}

static void add_undo(Dialog *dialog, const Session *session)
{
    Fault refusal;
    add(dialog, "Undo", BIND_UNDO, ACTION_UNDO)->disabled = !rewind_can_undo(session, &refusal);
}

static void draw_pause(View *view)
{
    const Session *session = &view->session;
    Dialog dialog = {.title = "Paused", .color = INK_GOLD, .width = 340, .stacked = true};
    add(&dialog, "Resume", BIND_CANCEL, ACTION_CANCEL);
    if (session->driver == DRIVER_PLAYER) {
        dialog_add(&dialog, "Rewind to a turn", BIND_NONE, action_of(ACTION_MENU, MENU_REWIND))->disabled =
            !rewind_turn(session, 0);
        add(&dialog, "Quick save", BIND_SAVE, ACTION_SAVE);
        add(&dialog, "Quick load", BIND_LOAD, ACTION_LOAD);
        add(&dialog, "Save a replay", BIND_NONE, ACTION_RECORD);
        add(&dialog, "Restart the level", BIND_NONE, ACTION_RESTART);
    }
    add(&dialog, "Quit", BIND_NONE, ACTION_QUIT);
    dialog_draw(&view->ui, &dialog);
}

static void draw_rewind(View *view)
{
    const Session *session = &view->session;
    Dialog dialog = {.title = "Rewind", .color = INK_GOLD, .width = 400, .stacked = true};
    Words labels[TURNS_ON_A_PAGE];
    int first = view->page * TURNS_ON_A_PAGE;
    for (int i = 0; i < TURNS_ON_A_PAGE && rewind_turn(session, first + i); i++) {
        const Moment *moment = rewind_turn(session, first + i);
        const Unit *unit = battle_unit(session->game->battle, moment->command.unit);
        labels[i] = words_of("Turn %d · %s", moment->turn, unit->label);
        dialog_add(&dialog, labels[i].text, binding_of_number(i), action_of(ACTION_REWIND, moment->turn));
    }
    if (rewind_turn(session, first + TURNS_ON_A_PAGE)) {
        dialog_add(&dialog, "Earlier", BIND_NONE, action_of(ACTION_PAGE, view->page + 1));
    }
    if (view->page) {
        dialog_add(&dialog, "Later", BIND_NONE, action_of(ACTION_PAGE, view->page - 1));
    } else {
        add(&dialog, "Back", BIND_CANCEL, ACTION_CANCEL);
    }
    dialog_draw(&view->ui, &dialog);
}

static void draw_trouble(View *view)
{
    static const char *const TITLES[] = {[TROUBLE_COMMAND] = "A script failed",
                                         [TROUBLE_FILE] = "That did not work",
                                         [TROUBLE_AI] = "A script failed",
                                         [TROUBLE_REPLAY] = "The replay differs"};
    const Session *session = &view->session;
    const char *error = session->error.text;
    size_t first_line = strcspn(error, "\n");
    Words message = words_of("%.*s", (int)first_line, error);
    Dialog dialog = {.title = TITLES[session->trouble], .color = INK_BAD, .width = 840, .text = message.text};
    dialog.details = error[first_line] ? error + first_line + 1 : NULL;
    if (session->driver != DRIVER_PLAYER) {
        add(&dialog, "Quit", BIND_QUIT, ACTION_QUIT);
    } else if (session->trouble == TROUBLE_AI) {
        add(&dialog, "Skip its turn", BIND_CONFIRM, ACTION_SKIP_TURN);
        add_undo(&dialog, session);
        dialog_add(&dialog, "Menu", BIND_CANCEL, action_of(ACTION_MENU, MENU_PAUSE));
    } else {
        add(&dialog, session->trouble == TROUBLE_FILE ? "Back to the game" : "Go on from before it",
            BIND_CONFIRM, ACTION_CANCEL);
    }
    dialog_draw(&view->ui, &dialog);
}

static void add_survivors(Dialog *dialog, const Battle *battle)
{
    for (int i = 0; i < battle->units.count && dialog->face_count < MOST_DIALOG_FACES; i++) {
        const Unit *unit = battle->units.items[i];
        if (unit->team == battle->winner && unit->presence == UNIT_ALIVE) {
            dialog->faces[dialog->face_count++] = scene_costume(unit->type, unit->team);
        }
    }
}

static void draw_outcome(View *view)
{
    const Session *session = &view->session;
    const Battle *battle = session->game->battle;
    Words text = words_of("%s · Round %d", battle->level->def.label, battle->round);
    Dialog dialog = {.title = "Draw", .color = INK, .width = 560, .text = text.text};
    if (battle->winner) {
        bool lost = teams_at_war(battle->home, battle->winner) && !battle->winner->human;
        dialog.title = lost ? "Defeat" : "Victory";
        dialog.color = lost ? INK_BAD : INK_GOLD;
        add_survivors(&dialog, battle);
    }
    if (battle->winner && battle->winner != battle->home) {
        words_add(&text, " · ", "%s wins", battle->winner->def.label);
    }
    if (session->driver == DRIVER_PLAYER) {
        if (game_can_proceed(session->game)) {
            add(&dialog, "Continue", BIND_CONTINUE, ACTION_PROCEED)->lit = true;
        }
        add(&dialog, "Restart", BIND_RESTART, ACTION_RESTART);
        dialog_add(&dialog, "Menu", BIND_CANCEL, action_of(ACTION_MENU, MENU_PAUSE));
    }
    add(&dialog, "Quit", BIND_QUIT, ACTION_QUIT);
    dialog_draw(&view->ui, &dialog);
}

void panel_dialogs(View *view)
{
    const Session *session = &view->session;
    if (view->menu == MENU_PAUSE) {
        draw_pause(view);
    } else if (view->menu == MENU_REWIND) {
        draw_rewind(view);
    } else if (session->trouble) {
        draw_trouble(view);
    } else if (session->game->battle->over && !scene_is_busy(session->scene) && !panel_story_is_up(view) &&
               !session_has_next(session)) {
        draw_outcome(view);
    }
}
