#include "base/numbers.h"
#include "screen/hud.h"

enum { WIDTH = 440, HEADING = 42, ROW = 44, PAGE_SIZE = 6, BUTTON_WIDTH = 96, BUTTON_HEIGHT = 30 };

/** Puts a button at the right end of a row, and takes its room from the row. */
static void add_button(Ui *ui, Rect *row, Button button)
{
    row->width -= BUTTON_WIDTH;
    ui_button(ui, (Rect){row->x + row->width, row->y + 3, BUTTON_WIDTH, BUTTON_HEIGHT}, &button);
    row->width -= UI_GAP;
}

static void draw_item(View *view, Rect row, const Unit *actor, const Holding *holding)
{
    Ui *ui = &view->ui;
    const Item *item = holding->item;
    if (!check_wearing(actor, item)) {
        add_button(ui, &row,
                   (Button){.label = holding->equipped ? "Take off" : "Equip",
                            .action = {ACTION_EQUIP, !holding->equipped, &item->def}});
    }
    if (item->use) {
        bool refused = check_ability(view->session.game->battle, actor, item->use) != REFUSAL_NONE;
        add_button(ui, &row,
                   (Button){.label = "Use", .action = {ACTION_ARM, 0, &item->use->def}, .disabled = refused});
    }
    Words name = words_of("%s", item->def.label);
    if (holding->count > 1) {
        words_add(&name, " ", "×%d", holding->count);
    }
    Words traits = describe_traits(&item->def);
    Words summary = {0};
    if (item->slot) {
        summary = words_of("%s%s", item->slot->label, holding->equipped ? ", equipped" : "");
    }
    if (traits.text[0]) {
        words_add(&summary, " · ", "%s", traits.text);
    }
    ui_text(ui, row.x, row.y, (Style){FONT_BODY, holding->equipped ? INK_GOLD : INK, row.width, 1},
            name.text);
    ui_text(ui, row.x, row.y + 19, (Style){FONT_SMALL, INK_DIM, row.width, 1}, summary.text);
    ui_tip(ui, row, name.text, traits.text);
}

void panel_items(View *view, int bottom)
{
    Ui *ui = &view->ui;
    const Unit *actor = view->plan.intent.actor;
    if (!view->inventory_open || !actor || !actor->items.count) {
        return;
    }
    int pages = (actor->items.count + PAGE_SIZE - 1) / PAGE_SIZE;
    int first = view->page % pages * PAGE_SIZE;
    int height = HEADING + int_min(actor->items.count, PAGE_SIZE) * ROW + 6;
    Rect panel = ui_keep_inside(
        ui, (Rect){int_max(UI_MARGIN + UI_SIDE_WIDTH + UI_GAP, (view->window.width - WIDTH) / 2),
                   bottom - height, WIDTH, height});
    ui_panel(ui, panel);
    ui_block(ui, panel);
    Rect row = {panel.x + UI_PAD, panel.y + 5, WIDTH - 2 * UI_PAD, ROW};
    Rect heading = row;
    if (pages > 1) {
        add_button(ui, &heading,
                   (Button){.label = "More", .action = action_of(ACTION_PAGE, (view->page + 1) % pages)});
    }
    ui_text(ui, row.x, panel.y + 11, (Style){FONT_TITLE, INK, heading.width, 1},
            words_of("%s carries", actor->label).text);
    for (int i = first; i < int_min(actor->items.count, first + PAGE_SIZE); i++) {
        row.y = panel.y + HEADING + (i - first) * ROW;
        draw_item(view, row, actor, &actor->items.items[i]);
    }
}
