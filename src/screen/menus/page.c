#include "screen/menus/page.h"

#include "base/numbers.h"
#include "screen/ui/dialog.h"

enum { PAD = 18, HEADER = 54, FOOTER = 54, SMALL_BUTTON = 32, ARROW = 40, COUNTER = 64, LEAST_BACK = 110 };

static int footer_top(const Page *page)
{
    return page->panel.y + page->panel.height - (FOOTER + SMALL_BUTTON) / 2;
}

Page page_begin(View *view, const char *title, int width, int height)
{
    Ui *ui = &view->ui;
    const Window *window = &view->window;
    width = int_min(width + 2 * PAD, window->width - 2 * UI_GAP);
    height = int_min(height + HEADER + FOOTER, window->height - 2 * UI_GAP);
    Rect panel = {(window->width - width) / 2, (window->height - height) / 2, width, height};
    Page page = {panel, {panel.x + PAD, panel.y + HEADER, width - 2 * PAD, height - HEADER - FOOTER}, 0, 0};
    dialog_backdrop(ui, panel, PANEL_EDGE);
    ui_text(ui, page.body.x, panel.y + 14, (Style){FONT_TITLE, INK_GOLD, page.body.width, 1}, title);
    Button back = {.label = tr("Back"), .binding = BIND_CANCEL, .action = action_of(ACTION_CANCEL, 0)};
    int back_width = int_max(LEAST_BACK, ui_button_width(ui, &back));
    ui_button(ui, (Rect){page.body.x, footer_top(&page), back_width, SMALL_BUTTON}, &back);
    page.footer_left = page.body.x + back_width + PAD;
    page.footer_right = page.body.x + page.body.width;
    return page;
}

void page_tabs(View *view, const Page *page, const Button *tabs, int count)
{
    int right = page->body.x + page->body.width;
    for (int i = count; i-- > 0;) {
        int width = int_min(ui_button_width(&view->ui, &tabs[i]) + UI_PAD, page->body.width / (count + 1));
        ui_button(&view->ui, (Rect){right - width, page->panel.y + 12, width, SMALL_BUTTON}, &tabs[i]);
        right -= width + UI_GAP / 2;
    }
}

void page_footnote(View *view, const Page *page, const char *text)
{
    Style style = {FONT_SMALL, INK_DIM, page->footer_right - page->footer_left, 3};
    int height = ui_measure(&view->ui, style, text).height;
    ui_text(&view->ui, page->footer_left, footer_top(page) + (SMALL_BUTTON - height) / 2, style, text);
}

static void add_pager(View *view, Page *page, int page_count)
{
    Ui *ui = &view->ui;
    Rect rect = {page->footer_right - 2 * ARROW - COUNTER, footer_top(page), ARROW, SMALL_BUTTON};
    page->footer_right = rect.x - PAD;
    ui_add_control(ui, (Control){.rect = page->body,
                                 .kind = CONTROL_LIST,
                                 .slider = {view->page, 0, page_count - 1, 1},
                                 .action = action_of(ACTION_PAGE, 0),
                                 .enabled = true});
    ui_button(
        ui, rect,
        &(Button){.label = "◀", .action = action_of(ACTION_PAGE, view->page - 1), .disabled = !view->page});
    ui_text_centred(ui, (Rect){rect.x + ARROW, rect.y, COUNTER, rect.height}, ui_style(FONT_BODY, INK_DIM),
                    words_of("%d / %d", view->page + 1, page_count).text);
    rect.x += ARROW + COUNTER;
    ui_button(ui, rect,
              &(Button){.label = "▶",
                        .action = action_of(ACTION_PAGE, view->page + 1),
                        .disabled = view->page + 1 == page_count});
}

PageCells page_cells(View *view, Page *page, int entry_count, int least_width, int height)
{
    Rect body = page->body;
    int columns = int_max(1, (body.width + UI_GAP) / (least_width + UI_GAP));
    int room = columns * int_max(1, (body.height + UI_GAP) / (height + UI_GAP));
    int page_count = int_max(1, (entry_count + room - 1) / room);
    view->page = int_clamp(view->page, 0, page_count - 1);
    if (page_count > 1) {
        add_pager(view, page, page_count);
    }
    int first = view->page * room;
    return (PageCells){first,
                       int_min(room, entry_count - first),
                       columns,
                       {body.x, body.y, (body.width + UI_GAP) / columns - UI_GAP, height}};
}

Rect page_cell(const PageCells *cells, int index)
{
    Rect cell = cells->cell;
    cell.x += index % cells->columns * (cell.width + UI_GAP);
    cell.y += index / cells->columns * (cell.height + UI_GAP);
    return cell;
}

void page_card(Ui *ui, Rect rect, Action action, bool lit)
{
    ui_button(ui, rect, &(Button){.label = "", .action = action, .lit = lit});
}
