#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { WIDTH = 440, HEADING = 42, ROW = 44, MOST_ROWS = 6, BUTTON_WIDTH = 96, BUTTON_HEIGHT = 30 };

/** Puts a button at the right end of a row, and takes its room from the row. */
static void add_button(Ui *ui, Rect *row, Button button)
{
    int width = int_clamp(ui_button_width(ui, &button), BUTTON_WIDTH, WIDTH / 3);
    row->width -= width;
    ui_button(ui, (Rect){row->x + row->width, row->y + 3, width, BUTTON_HEIGHT}, &button);
    row->width -= UI_GAP;
}

static void draw_item(View *view, Rect row, const Unit *actor, const Holding *holding)
{
    Ui *ui = &view->ui;
    const Item *item = holding->item;
    if (!check_wearing(actor, item)) {
        add_button(ui, &row,
                   (Button){.label = holding->equipped ? tr("Take off") : tr("Equip"),
                            .action = {ACTION_EQUIP, !holding->equipped, &item->def}});
    }
    if (item->use) {
        bool refused = check_ability(view->session.game->battle, actor, item->use) != REFUSAL_NONE;
        add_button(
            ui, &row,
            (Button){.label = tr("Use"), .action = {ACTION_ARM, 0, &item->use->def}, .disabled = refused});
    }
    Words name = describe_count(&item->def, holding->count);
    Words traits = describe_traits(&item->def);
    Words summary = {0};
    if (item->slot) {
        summary = words_of(holding->equipped ? tr("%s, equipped") : "%s", tr(item->slot->label));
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
    const Layout *layout = &view->hud.layout;
    int page_size = int_clamp((bottom - UI_GAP - HEADING - 6) / ROW, 1, MOST_ROWS);
    int pages = (actor->items.count + page_size - 1) / page_size;
    int first = view->page % pages * page_size;
    int height = HEADING + int_min(actor->items.count, page_size) * ROW + 6;
    Rect panel = ui_keep_inside(
        ui, (Rect){int_max(layout->margin + layout->side_width + UI_GAP, (view->window.width - WIDTH) / 2),
                   bottom - height, WIDTH, height});
    ui_popup(ui, panel);
    Rect row = {panel.x + UI_PAD, panel.y + 5, WIDTH - 2 * UI_PAD, ROW};
    Rect heading = row;
    if (pages > 1) {
        add_button(ui, &heading,
                   (Button){.label = tr("More"), .action = action_of(ACTION_PAGE, (view->page + 1) % pages)});
    }
    ui_text(ui, row.x, panel.y + 11, (Style){FONT_TITLE, INK, heading.width, 1},
            words_of(tr("%s carries"), tr(actor->label)).text);
    for (int i = first; i < int_min(actor->items.count, first + page_size); i++) {
        row.y = panel.y + HEADING + (i - first) * ROW;
        draw_item(view, row, actor, &actor->items.items[i]);
    }
}
