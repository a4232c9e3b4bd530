/** What the keys or the pad can do that no button shows. */
#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { HEIGHT = 24, PAD = 10, SPACING = 16, GAP = 5 };

typedef struct KeyPrompt {
    Binding binding;
    const char *label;
} KeyPrompt;

static const KeyPrompt ON_THE_MAP[] = {{BIND_CONFIRM, TEXT("Confirm")},
                                       {BIND_NEXT_ABILITY, TEXT("Ability")},
                                       {BIND_NEXT_TARGET, TEXT("Target")},
                                       {BIND_PANELS, TEXT("Panels")},
                                       {0}};
static const KeyPrompt IN_PANELS[] = {
    {BIND_CONFIRM, TEXT("Confirm")}, {BIND_PANELS, TEXT("Back to the map")}, {0}};
static const KeyPrompt OTHERWISE[] = {{BIND_PANELS, TEXT("Panels")}, {0}};

/** Gives their width. */
static int lay_out(Ui *ui, const KeyPrompt *prompts, Rect area,
                   Rect (*put)(Ui *, int, int, Style, const char *))
{
    int x = area.x;
    for (const KeyPrompt *prompt = prompts; prompt->binding; prompt++) {
        KeyName key = ui_binding_label(ui, prompt->binding);
        if (key.text[0]) {
            x += put(ui, x, area.y, ui_style(FONT_SMALL, INK_GOLD), key.text).width + GAP;
            x += put(ui, x, area.y, ui_style(FONT_SMALL, INK_DIM), tr(prompt->label)).width + SPACING;
        }
    }
    return x - SPACING - area.x;
}

static Rect measure(Ui *ui, int x, int y, Style style, const char *text)
{
    Rect size = ui_measure(ui, style, text);
    return (Rect){x, y, size.width, size.height};
}

int panel_prompts(View *view, int bottom)
{
    Ui *ui = &view->ui;
    const Input *input = &view->input;
    if (!input->steering || (!view_actor(view) && !input->walking && view->session.driver != DRIVER_REPLAY)) {
        return bottom;
    }
    const KeyPrompt *prompts = view_actor(view) && !input->walking ? ON_THE_MAP : OTHERWISE;
    prompts = input->in_panels ? IN_PANELS : prompts;
    int width = lay_out(ui, prompts, (Rect){0}, measure) + 2 * PAD;
    Rect strip = {(view->window.width - width) / 2, bottom - HEIGHT, width, HEIGHT};
    int text_height = ui_measure(ui, ui_style(FONT_SMALL, INK_DIM), tr("Panels")).height;
    // A button's tip comes up in the same place.
    if (!rect_is_empty(ui->tip_owner)) {
        return strip.y - GAP;
    }
    ui_box(ui, strip, (BoxLook){PANEL_FILL, PANEL_FILL, ui_radius(6)});
    lay_out(ui, prompts, (Rect){strip.x + PAD, strip.y + (HEIGHT - text_height) / 2, 0, 0}, ui_text);
    return strip.y - GAP;
}
