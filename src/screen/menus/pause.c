/** The pause menu, the list of turns to go back to, and messages. */
#include "game/history.h"
#include "screen/menus/page.h"
#include "screen/menus/pages.h"
#include "screen/session/rewind.h"
#include "screen/ui/dialog.h"
#include "screen/view/workbench_state.h"

enum { TURN_WIDTH = 300, TURN_HEIGHT = 60, TURN_COLUMNS = 2, TURN_ROWS = 6, FACE = 48 };

static Button *add_menu(Dialog *dialog, const char *label, Menu menu)
{
    return dialog_add(dialog, label, BIND_NONE, action_of(ACTION_MENU, (int)menu));
}

void menu_pause(View *view)
{
    const Session *session = &view->session;
    bool playing = session->driver == DRIVER_PLAYER;
    Dialog dialog = {
        .title = tr("Paused"), .color = INK_GOLD, .width = playing ? 560 : 340, .columns = playing ? 2 : 1};
    dialog_add(&dialog, tr("Resume"), BIND_CANCEL, action_of(ACTION_CANCEL, 0))->lit = true;
    add_menu(&dialog, tr("Settings"), MENU_SETTINGS);
    if (playing) {
        add_menu(&dialog, tr("Save"), MENU_SAVE);
        add_menu(&dialog, tr("Load"), MENU_LOAD);
        dialog_add(&dialog, tr("Quick save"), BIND_SAVE, action_of(ACTION_SAVE, 0));
        dialog_add(&dialog, tr("Quick load"), BIND_LOAD, action_of(ACTION_LOAD, 0));
        add_menu(&dialog, tr("Rewind to a turn"), MENU_REWIND)->disabled = !rewind_turn(session, 0);
        dialog_add(&dialog, tr("Restart the level"), BIND_NONE, action_of(ACTION_RESTART, 0));
        dialog_add(&dialog, tr("Save a replay"), BIND_NONE, action_of(ACTION_RECORD, 0));
        dialog_add(&dialog,
                   scene_is_debugging(session->scene) ? tr("Hide the debug overlay") : tr("Debug overlay"),
                   BIND_DEBUG, action_of(ACTION_DEBUG, 0));
        dialog_add(&dialog, tr("Inspector"), BIND_INSPECTOR, action_of(ACTION_WORKBENCH, REPORT_UNIT));
        dialog_add(&dialog, tr("Console"), BIND_CONSOLE, action_of(ACTION_WORKBENCH, TAB_CONSOLE));
    }
    if (view->menus.has_title) {
        dialog_add(&dialog, tr("Back to the title"), BIND_NONE, action_of(ACTION_TITLE, 0));
    }
    dialog_add(&dialog, view_is_trial(view) ? tr("Back to the editor") : tr("Quit"), BIND_NONE,
               action_of(ACTION_QUIT, 0));
    dialog_draw(&view->ui, &dialog);
}

static const char *deed_of(const Command *order)
{
    switch (order->kind) {
    case COMMAND_MOVE:
        return tr("Moved");
    case COMMAND_WAIT:
        return tr("Waited");
    case COMMAND_USE:
    case COMMAND_EQUIP:
        return tr(order->def->label);
    default:
        return tr("Interacted");
    }
}

/** A turn is remembered by its ability, where it has one, and else by its first order. */
static const Command *chief_order(const History *history, const Moment *first)
{
    for (const Moment *moment = first; moment < history->moments.items + history->done &&
                                       moment->turn == first->turn && moment->battle == first->battle;
         moment++) {
        if (moment->command.kind == COMMAND_USE && moment->command.unit == first->command.unit) {
            return &moment->command;
        }
    }
    return &first->command;
}

static void draw_turn(View *view, Rect card, const Moment *moment, int place)
{
    Ui *ui = &view->ui;
    const Game *game = view->session.game;
    const Unit *unit = battle_unit(game->battle, moment->command.unit);
    Fault refusal;
    bool allowed = game_can_go_back(game, (size_t)(moment - game->history.moments.items), &refusal);
    Action rewind = action_of(ACTION_REWIND, moment->turn);
    ui_button(ui, card,
              &(Button){.label = "", .action = rewind, .disabled = !allowed, .lit = allowed && place == 0});
    ui_key(ui, binding_of_number(place), rewind);
    Costume costume = scene_unit_costume(ui->art, unit);
    int inset = (TURN_HEIGHT - FACE) / 2;
    ui_portrait(ui, (Rect){card.x + inset, card.y + inset, FACE, FACE}, costume, team_ink(costume.team));
    int x = card.x + TURN_HEIGHT + inset;
    int width = card.x + card.width - x - inset;
    ui_text(ui, x, card.y + 10, (Style){FONT_BOLD, allowed ? INK : INK_FAINT, width, 1},
            words_of(tr("Turn %d · %s"), moment->turn, tr(unit->label)).text);
    ui_text(ui, x, card.y + 33, (Style){FONT_SMALL, allowed ? INK_DIM : INK_FAINT, width, 1},
            allowed ? deed_of(chief_order(&game->history, moment)) : words_capital(tr(refusal.text)).text);
}

void menu_rewind(View *view)
{
    int count = rewind_turn_count(&view->session);
    int rows = SDL_clamp((count + TURN_COLUMNS - 1) / TURN_COLUMNS, 2, TURN_ROWS);
    Page page = page_begin(view, tr("Rewind to a turn"), TURN_COLUMNS * (TURN_WIDTH + UI_GAP) - UI_GAP,
                           rows * (TURN_HEIGHT + UI_GAP) - UI_GAP);
    PageCells cells = page_cells(view, &page, count, TURN_WIDTH * 4 / 5, TURN_HEIGHT);
    for (int i = 0; i < cells.count; i++) {
        draw_turn(view, page_cell(&cells, i), rewind_turn(&view->session, cells.first + i), i);
    }
    page_footnote(view, &page, tr("Redo goes forward again, until you give a new order."));
}

void menu_prompt(View *view)
{
    const Prompt *prompt = &view->menus.prompt;
    bool has_details = prompt->details.text[0];
    Dialog dialog = {.title = prompt->title.text,
                     .color = has_details ? INK_BAD : INK_GOLD,
                     .text = prompt->text.text,
                     .details = prompt->details.text,
                     .width = has_details ? 760 : 560};
    if (prompt->action.kind) {
        dialog_add(&dialog, prompt->agreement.text, BIND_NONE, action_of(ACTION_AGREE, 0));
    }
    dialog_add(&dialog, prompt->action.kind ? tr("Cancel") : tr("Back"), BIND_CANCEL,
               action_of(ACTION_CANCEL, 0))
        ->lit = true;
    dialog_draw(&view->ui, &dialog);
    if (!prompt->action.kind) {
        ui_key(&view->ui, BIND_CONFIRM, action_of(ACTION_CANCEL, 0));
    }
}
