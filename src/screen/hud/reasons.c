/** The debug overlay's account of what an AI chose, and the runners-up. */
#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { HEADING = 30, CHOICES_SHOWN = 3 };

static Words describe_choice(const Choice *choice)
{
    Words words = {0};
    for (int i = 0; i < choice->reason_count; i++) {
        words_add(&words, ", ", "%s\u00a0%+.2f", choice->reasons[i].name,
                  (double)choice->reasons[i].score / 1000);
    }
    return words;
}

/** Gives the height. It is laid out once to find that, and again to be drawn. */
static int lay_choices(Ui *ui, const Reasons *reasons, Pixel corner, bool drawing)
{
    int height = 0;
    for (int i = 0; i < int_min(reasons->choice_count, CHOICES_SHOWN); i++) {
        const Choice *choice = &reasons->choices[i];
        Words lines[] = {words_of("%.2f  %s", (double)choice->score / 1000, choice->text),
                         describe_choice(choice)};
        Color inks[] = {i ? INK : INK_GOLD, INK_DIM};
        for (size_t line = 0; line < COUNT_OF(lines); line++) {
            Style style = {FONT_SMALL, inks[line], UI_SIDE_WIDTH - 2 * UI_PAD, 3};
            height += (drawing ? ui_text(ui, corner.x, corner.y + height, style, lines[line].text)
                               : ui_measure(ui, style, lines[line].text))
                          .height;
        }
        height += UI_GAP;
    }
    return height;
}

void panel_reasons(View *view, int top)
{
    Ui *ui = &view->ui;
    const Reasons *reasons = &view->session.reasons;
    const ShownUnit *unit = scene_unit(view->session.scene, reasons->unit);
    if (!reasons->choice_count || !unit || !scene_is_debugging(view->session.scene)) {
        return;
    }
    Rect panel = {view->hud.layout.margin, top, UI_SIDE_WIDTH, HEADING};
    Pixel corner = {panel.x + UI_PAD, top + HEADING};
    panel.height += lay_choices(ui, reasons, corner, false);
    ui_panel(ui, panel);
    ui_text(ui, corner.x, top + UI_GAP, (Style){FONT_BOLD, INK, UI_SIDE_WIDTH - 2 * UI_PAD, 1},
            words_of(tr("What %s weighed"), tr(unit->label)).text);
    lay_choices(ui, reasons, corner, true);
}
