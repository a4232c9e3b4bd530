/** What can be used in the present frame. Drawing lists it, and all three devices work from that list. */
#pragma once

#include "scene/draw_list.h"
#include "screen/devices/bindings.h"
#include "screen/ui/action.h"
#include "screen/words/words.h"

typedef struct Ui Ui;

typedef enum ControlKind {
    CONTROL_BUTTON, /**< With ACTION_NONE it only keeps clicks from what lies under it. */
    CONTROL_SLIDER, /**< Gives its action with the new value as the number. The rectangle is the track. */
    CONTROL_AREA,   /**< Gives its action again as the mouse drags over it. The focus passes it by. */
    CONTROL_NOTE,   /**< The focus stops here to show a tip. Clicks go through. */
    CONTROL_LIST,   /**< Gives its action with the new first row, for the wheel or the focus. */
    CONTROL_GAP,    /**< Clicks go through to the map, whatever was drawn here before. */
    CONTROL_BACKDROP,
} ControlKind;

typedef struct Slider {
    int value, least, most, step;
} Slider;

/** A part of the window, a binding, or both. */
typedef struct Control {
    Rect rect;
    Binding binding;
    Action action;
    bool enabled;
    ControlKind kind;
    bool preferred; /**< The focus starts here, and else on the first control. */
    Slider slider;  /**< For a list: the first row on show, from `least` to `most`. */
} Control;

static inline bool rect_holds(Rect rect, Pixel pixel)
{
    return pixel.x >= rect.x && pixel.y >= rect.y && pixel.x < rect.x + rect.width &&
           pixel.y < rect.y + rect.height;
}

static inline Pixel rect_middle(Rect rect)
{
    return (Pixel){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/** The action that moves a slider or a list by so many steps. None where it is at that end already. */
Action control_stepped(const Control *control, int steps);

/** The list that lies there, or NULL. */
const Control *ui_list_at(const Ui *ui, Pixel pixel);

/** The topmost control that takes a click there, or NULL. */
const Control *ui_control_at(const Ui *ui, Pixel pixel);

/** The topmost control that a key works, or NULL. */
const Control *ui_control_for(const Ui *ui, Key key);

void ui_add_control(Ui *ui, Control control);

/** A shortcut with nothing to see. Give the action a button too, for the other devices. */
void ui_key(Ui *ui, Binding binding, Action action);

/** Keeps clicks on a rectangle from what lies under it. */
void ui_block(Ui *ui, Rect rect);

/** Shuts off all that was drawn so far, and keeps the focus to what follows. A click elsewhere gives
 * `outside`. */
void ui_modal(Ui *ui, Action outside);

/** The pointer follows the focus, so this holds for what has the focus too. */
bool ui_hovers(const Ui *ui, Rect rect);

/** The same, and lets the focus stop on a rectangle that has something to tell. ui_tip calls it. */
bool ui_inspects(Ui *ui, Rect rect);

/** The key or pad button to show for a binding, on the device last used. Empty where it has none. */
KeyName ui_binding_label(const Ui *ui, Binding binding);

/** A mod's text, with each binding's name in braces, such as `{end_turn}`, replaced by how to work it now. */
Words ui_name_keys(const Ui *ui, const char *text);
