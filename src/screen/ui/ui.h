/**
 * Widgets, drawn afresh in each frame. Drawing also lists what can be clicked and which keys work, and input
 * is matched against the latest list: so the player can do just what is on show. All positions and sizes are
 * in logical pixels.
 */
#pragma once

#include "art/paint.h"
#include "scene/scene.h"
#include "screen/display/stamps.h"
#include "screen/display/window.h"
#include "screen/ui/control.h"
#include "screen/words/words.h"
#include "script/define/panels.h"

/** The theme's colours, and those that follow from them. */
typedef struct Palette {
    Color text, dim, faint, accent, good, bad;
    Color fill, edge, button;
    Color well; /**< Behind gauges, keys and tips. */
    int radius;
} Palette;

/** There is one window, and ui_use_theme sets this for it. */
extern Palette ui_palette;

#define INK (ui_palette.text)
#define INK_DIM (ui_palette.dim)
#define INK_FAINT (ui_palette.faint)
#define INK_GOLD (ui_palette.accent)
#define INK_GOOD (ui_palette.good)
#define INK_BAD (ui_palette.bad)
#define PANEL_FILL (ui_palette.fill)
#define PANEL_EDGE (ui_palette.edge)

enum {
    UI_MARGIN = 16,
    UI_PAD = 14,
    UI_GAP = 8,
    UI_BUTTON_HEIGHT = 38,
    UI_SIDE_WIDTH = 320,
    UI_SIGN_WIDTH = 34
};

typedef struct Ui {
    Window *window;
    Stamps *stamps;
    Art *art;
    Pixel pointer;
    VEC(Control) controls;
    Bindings bindings;
    Device device; /**< The one last used. */
    SDL_GameControllerType pad_type;
    Rect tip_owner;
    Words tip_title, tip_text;
    bool failed; /**< Drawing goes on after a fault, and ui_end reports it. */
    Fault fault;
} Ui;

typedef struct Button {
    const char *label;
    const char *note; /**< Small, after the label; may be NULL. */
    Action action;
    Binding binding;
    bool disabled;
    bool lit;
    bool on; /**< A switch that looks lit, and does not draw the focus. */
} Button;

/** A health bar, and what may become of it. */
typedef struct Gauge {
    int value, most;
    Span change; /**< Negative for a loss, with `least` the nearer to 0. */
    Color color;
} Gauge;

/** The theme's fonts must last until the next is used. Where one does not open, the colours are still taken.
 */
bool ui_use_theme(Ui *ui, const Theme *theme, Fault *fault);

/** The radius for corners that the usual theme rounds by so much. */
int ui_radius(int usual);

void ui_begin(Ui *ui);

/** Draws the tip, if one was asked for. */
bool ui_end(Ui *ui, Fault *fault);

/** Explains a rectangle while the pointer is on it. */
void ui_tip(Ui *ui, Rect owner, const char *title, const char *text);

static inline Style ui_style(Font font, Color color)
{
    return (Style){font, color, 0, 1};
}

/** Both give the rectangle that the text takes. */
Rect ui_measure(Ui *ui, Style style, const char *text);
Rect ui_text(Ui *ui, int x, int y, Style style, const char *text);

void ui_text_centred(Ui *ui, Rect rect, Style style, const char *text);
void ui_fill(Ui *ui, Rect rect, Color color);
void ui_texture(Ui *ui, Rect rect, SDL_Texture *texture);
void ui_box(Ui *ui, Rect rect, BoxLook look);
void ui_panel(Ui *ui, Rect rect);

/** A part of an image, as stamp_image takes it. This rectangle is in pixels of the display. */
void ui_image(Ui *ui, const Image *image, Rect part, Rect pixels);

/** A panel that may lie over others: it hides them, and takes their clicks. */
void ui_popup(Ui *ui, Rect rect);

void ui_gauge(Ui *ui, Rect rect, Gauge gauge);

/** The rectangle is square. */
void ui_portrait(Ui *ui, Rect rect, Costume costume, Color edge);

int ui_button_width(Ui *ui, const Button *button);
void ui_button(Ui *ui, Rect rect, const Button *button);

/** One with room for only a sign. Its tip names what its binding does, and the key. */
void ui_sign_button(Ui *ui, Rect rect, Button button);

/** Moves a rectangle the least that keeps it in the window. */
Rect ui_keep_inside(const Ui *ui, Rect rect);

/** A team's colour, near enough to that of text to read on a panel. */
static inline Color team_ink(Color team)
{
    return color_mixed(team, INK, 36);
}
