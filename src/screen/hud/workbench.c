#include "art/paint.h"
#include "base/numbers.h"
#include "screen/hud/hud.h"
#include "screen/view/workbench_state.h"

enum { ROW = 17, BAR = 28, GAP = 4, PAD = 10, LEAST_HEIGHT = 210, SCROLL_ROWS = 5, MOST_FAULT_LINES = 8 };

static Action deed(int number)
{
    return action_of(ACTION_WORKBENCH, number);
}

/** These take their room from one end of the bar. */
static void button_at_left(Ui *ui, Rect *bar, Button button)
{
    int width = ui_button_width(ui, &button);
    ui_button(ui, (Rect){bar->x, bar->y, width, BAR}, &button);
    bar->x += width + GAP;
    bar->width -= width + GAP;
}

static void button_at_right(Ui *ui, Rect *bar, const char *label, Action action)
{
    Button button = {.label = label, .action = action, .disabled = !action.kind};
    int width = int_max(BAR, ui_button_width(ui, &button));
    bar->width -= width + GAP;
    ui_button(ui, (Rect){bar->x + bar->width + GAP, bar->y, width, BAR}, &button);
}

static void draw_bar(View *view, Rect bar)
{
    static const char *const LABELS[TAB_COUNT] = {
        [TAB_CONSOLE] = TEXT("Console"),      [REPORT_UNIT] = TEXT("Unit"),
        [REPORT_VARS] = TEXT("Vars"),         [REPORT_EVENTS] = TEXT("Events"),
        [REPORT_TRIGGERS] = TEXT("Triggers"), [REPORT_PROFILE] = TEXT("Profile"),
    };
    Ui *ui = &view->ui;
    const Workbench *workbench = view->workbench;
    for (int i = 0; i < TAB_COUNT; i++) {
        int tab = (TAB_CONSOLE + i) % TAB_COUNT;
        button_at_left(ui, &bar,
                       (Button){.label = tr(LABELS[tab]), .action = deed(tab), .on = tab == workbench->tab});
    }
    button_at_right(ui, &bar, "×", deed(DEED_CLOSE));
    button_at_right(ui, &bar, "▼", control_stepped(&workbench->scroller, SCROLL_ROWS));
    button_at_right(ui, &bar, "▲", control_stepped(&workbench->scroller, -SCROLL_ROWS));
    if (workbench->tab == REPORT_UNIT) {
        button_at_right(ui, &bar, "▶", deed(DEED_NEXT_UNIT));
        button_at_right(ui, &bar, "◀", deed(DEED_PREVIOUS_UNIT));
    } else if (workbench->tab == REPORT_PROFILE) {
        button_at_right(ui, &bar, console_is_profiling(workbench->console) ? tr("Stop") : tr("Start"),
                        deed(DEED_PROFILE));
    }
}

static Color ink_of(Tone tone)
{
    if (tone == TONE_HEADING || tone == TONE_ERROR) {
        return tone == TONE_HEADING ? INK_GOLD : INK_BAD;
    }
    return tone == TONE_DIM ? INK_DIM : INK;
}

static void draw_rows(View *view, Rect area, const Listing *listing)
{
    static const char RULER[] = "0123456789012345678901234567890123456789";
    Ui *ui = &view->ui;
    Workbench *workbench = view->workbench;
    int ruler = int_max(1, stamps_text_width(ui->stamps, FONT_CODE, RULER));
    int columns =
        int_clamp((area.width - PAD) * (int64_t)(sizeof RULER - 1) / ruler - 1, 1, WORDS_SIZE / 4 - 1);
    int room = area.height / ROW;
    int count = 0;
    for (ListingRow row = {0}; listing_next_row(listing, columns, &row);) {
        count++;
    }
    int most = int_max(0, count - room);
    int first = workbench->first_row == UNSET ? most : int_min(workbench->first_row, most);
    ListingRow row = {0};
    for (int i = -first; i < room && listing_next_row(listing, columns, &row); i++) {
        if (i >= 0) {
            ui_text(ui, area.x, area.y + i * ROW, ui_style(FONT_CODE, ink_of(row.tone)),
                    words_of("%.*s", row.size, row.start).text);
        }
    }
    if (count && most) {
        int thumb = int_max(ROW, area.height * room / count);
        ui_fill(ui,
                (Rect){area.x + area.width - GAP, area.y + (area.height - thumb) * first / most, GAP, thumb},
                INK_FAINT);
    }
    workbench->scroller = (Control){.rect = area,
                                    .kind = CONTROL_LIST,
                                    .action = action_of(ACTION_WORKBENCH_SCROLL, 0),
                                    .enabled = true,
                                    .slider = {first, 0, most, 1}};
    ui_add_control(ui, workbench->scroller);
}

static void draw_field(View *view, Rect line)
{
    enum { PROMPT_WIDTH = 24 };
    Workbench *workbench = view->workbench;
    ui_text_centred(&view->ui, (Rect){line.x, line.y, PROMPT_WIDTH, BAR}, ui_style(FONT_CODE, INK_GOLD),
                    console_prompt(workbench->console));
    ui_text_field(&view->ui, (Rect){line.x + PROMPT_WIDTH, line.y, line.width - PROMPT_WIDTH, BAR},
                  &workbench->field, FONT_CODE, true);
}

int panel_workbench_height(const View *view)
{
    return int_max(LEAST_HEIGHT, view->window.height * 2 / 5);
}

/** Gives the y below it. */
static int draw_panel(View *view)
{
    const Workbench *workbench = view->workbench;
    bool is_console = workbench->tab == TAB_CONSOLE;
    Rect panel = {GAP, GAP, view->window.width - 2 * GAP, panel_workbench_height(view)};
    Rect inner = rect_grown(panel, -PAD);
    ui_popup(&view->ui, panel);
    Rect area = {inner.x, inner.y + BAR + 2 * GAP, inner.width,
                 inner.height - BAR - 2 * GAP - (is_console ? BAR : 0)};
    draw_rows(view, area, is_console ? &workbench->scrollback : &workbench->report);
    draw_bar(view, (Rect){inner.x, inner.y, inner.width, BAR});
    if (is_console) {
        draw_field(view, (Rect){inner.x, inner.y + inner.height - BAR, inner.width, BAR});
    }
    return panel.y + panel.height;
}

void panel_reload_fault(View *view, int top)
{
    enum { WIDEST = 900, TITLE = 24 };
    Ui *ui = &view->ui;
    const Reloading *reloading = &view->workbench->reloading;
    if (!reloading->fault.text[0]) {
        return;
    }
    int width = int_min(WIDEST, view->window.width - 2 * GAP);
    int lines = int_clamp((view->window.height - top - TITLE - 3 * PAD) / ROW, 2, MOST_FAULT_LINES);
    Style style = {FONT_CODE, INK, width - 2 * PAD, lines};
    int height = ui_measure(ui, style, reloading->fault.text).height + TITLE + 2 * PAD;
    Rect box = {(view->window.width - width) / 2, top + GAP, width, height};
    ui_box(ui, box, (BoxLook){color_mixed(ui_palette.well, INK_BAD, 12), INK_BAD, ui_radius(6)});
    ui_text(ui, box.x + PAD, box.y + PAD, (Style){FONT_BOLD, INK_BAD, width - 2 * PAD, 1},
            reloading->is_halted ? tr("The game cannot be shown. It goes on when this is mended.")
                                 : tr("Not reloaded. The last good version is running."));
    ui_text(ui, box.x + PAD, box.y + PAD + TITLE, style, reloading->fault.text);
}

void panel_workbench(View *view)
{
    const Workbench *workbench = view->workbench;
    bool is_console = workbench->is_open && workbench->tab == TAB_CONSOLE;
    bool is_inspector = workbench->is_open && !is_console;
    panel_reload_fault(view, workbench->is_open ? draw_panel(view) : 0);
    ui_key(&view->ui, BIND_CONSOLE, deed(is_console ? DEED_CLOSE : TAB_CONSOLE));
    ui_key(&view->ui, BIND_INSPECTOR, deed(is_inspector ? DEED_CLOSE : (int)workbench->latest_report));
}
