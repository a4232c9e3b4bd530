/**
 * Widgets, drawn afresh in each frame. Drawing also lists what can be clicked and which keys work, and input
 * is matched against the latest list: so the player can do just what is on show. All positions and sizes are
 * in logical pixels.
 */
#pragma once

#include "scene/scene.h"
#include "screen/control.h"
#include "screen/stamps.h"
#include "screen/window.h"
#include "screen/words.h"

#define INK ((Color){236, 236, 246, 255})
#define INK_DIM ((Color){158, 164, 190, 255})
#define INK_FAINT ((Color){104, 108, 134, 255})
#define INK_GOLD ((Color){246, 206, 114, 255})
#define INK_GOOD ((Color){116, 212, 134, 255})
#define INK_BAD ((Color){255, 116, 104, 255})
#define PANEL_FILL ((Color){20, 21, 37, 240})
#define PANEL_EDGE ((Color){92, 98, 146, 255})

enum { UI_MARGIN = 16, UI_PAD = 14, UI_GAP = 8, UI_BUTTON_HEIGHT = 38, UI_SIDE_WIDTH = 320 };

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
    Binding binding;
    Action action;
    bool disabled;
    bool lit;
} Button;

/** A health bar, and what may become of it. */
typedef struct Gauge {
    int value, most;
    Span change; /**< Negative for a loss, with `least` the nearer to 0. */
    Color color;
} Gauge;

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
void ui_gauge(Ui *ui, Rect rect, Gauge gauge);

/** The rectangle is square. */
void ui_portrait(Ui *ui, Rect rect, Costume costume, Color edge);

int ui_button_width(Ui *ui, const Button *button);
void ui_button(Ui *ui, Rect rect, const Button *button);

/** Moves a rectangle the least that keeps it in the window. */
Rect ui_keep_inside(const Ui *ui, Rect rect);
