#include "screen/hud/hud.h"
#include "screen/session/playback.h"
#include "screen/session/rewind.h"
#include "screen/ui/dialog.h"

#include <string.h>

static Button *add(Dialog *dialog, const char *label, Binding binding, ActionKind kind)
{
    return dialog_add(dialog, label, binding, action_of(kind, 0));
}

static void add_menu(Dialog *dialog)
{
    dialog_add(dialog, tr("Menu"), BIND_CANCEL, action_of(ACTION_MENU, MENU_PAUSE));
}

static Button *add_way_out(Dialog *dialog, const View *view)
{
    const char *way_out = view_is_trial(view) ? tr("Back to the editor") : tr("Quit");
    return dialog_add(dialog, view->menus.has_title ? tr("To the title") : way_out, BIND_QUIT,
                      view_way_out(view));
}

static void draw_trouble(View *view)
{
    const Session *session = &view->session;
    const char *error = session->error.text;
    size_t first_line = strcspn(error, "\n");
    Words message = words_of("%.*s", (int)first_line, error);
    Dialog dialog = {.title = session->trouble == TROUBLE_REPLAY ? tr("The replay differs")
                                                                 : tr("A script failed"),
                     .color = INK_BAD,
                     .width = 840,
                     .text = message.text};
    dialog.details = error[first_line] ? error + first_line + 1 : NULL;
    Fault refusal;
    if (session->driver != DRIVER_PLAYER) {
        add_way_out(&dialog, view);
    } else if (session->trouble == TROUBLE_AI) {
        add(&dialog, tr("Skip its turn"), BIND_CONFIRM, ACTION_SKIP_TURN);
        add(&dialog, tr("Undo"), BIND_UNDO, ACTION_UNDO)->disabled = !rewind_can_undo(session, &refusal);
        add_menu(&dialog);
    } else {
        add(&dialog, tr("Go on from before it"), BIND_CONFIRM, ACTION_CANCEL);
    }
    dialog_draw(&view->ui, &dialog);
}

static void add_survivors(Dialog *dialog, Art *art, const Battle *battle)
{
    for (int i = 0; i < battle->units.count && dialog->face_count < MOST_DIALOG_FACES; i++) {
        const Unit *unit = battle->units.items[i];
        if (unit->team == battle->winner && unit->presence == UNIT_ALIVE) {
            dialog->faces[dialog->face_count++] = scene_unit_costume(art, unit);
        }
    }
}

static void add_ways_on(Dialog *dialog, const View *view)
{
    const Session *session = &view->session;
    bool lost = session_is_lost(session);
    if (session->driver == DRIVER_REPLAY) {
        add(dialog, tr("Watch again"), BIND_RESTART, ACTION_SEEK);
    } else if (session->driver == DRIVER_PLAYER) {
        if (game_can_proceed(session->game)) {
            add(dialog, tr("Continue"), BIND_CONTINUE, ACTION_PROCEED)->lit = true;
        }
        add(dialog, tr("Restart"), BIND_RESTART, ACTION_RESTART)->lit = lost;
        add_menu(dialog);
    }
    if (session->driver != DRIVER_PLAYER || !game_can_proceed(session->game)) {
        add_way_out(dialog, view)->lit = !lost;
    }
}

static void draw_outcome(View *view)
{
    const Session *session = &view->session;
    const Battle *battle = session->game->battle;
    Words text = words_of(tr("%s · Round %d"), tr(battle->level->def.label), battle->round);
    Dialog dialog = {.title = tr("Draw"), .color = INK, .width = 600, .text = text.text};
    bool lost = session_is_lost(session);
    if (battle->winner) {
        dialog.title = lost ? tr("Defeat") : tr("Victory");
        dialog.color = lost ? INK_BAD : INK_GOLD;
        add_survivors(&dialog, view->session.art, battle);
    }
    if (battle->winner && battle->winner != battle->home) {
        words_add(&text, " · ", tr("%s wins"), tr(battle->winner->def.label));
    } else if (!lost && !battle->level->next && session->driver == DRIVER_PLAYER) {
        words_add(&text, " · ", "%s", tr("The end"));
    }
    add_ways_on(&dialog, view);
    dialog_draw(&view->ui, &dialog);
}

void panel_dialogs(View *view)
{
    const Session *session = &view->session;
    if (session->trouble) {
        draw_trouble(view);
    } else if (session->game->battle->over && !scene_is_busy(session->scene) && !panel_story_is_up(view) &&
               !session_has_next(session)) {
        draw_outcome(view);
    }
}
