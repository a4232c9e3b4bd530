/** The buttons that zoom and turn the view. */
#include "base/numbers.h"
#include "screen/hud.h"
#include "screen/zoom.h"

enum { SIDE = 30, SPACING = 4 };

typedef struct CameraButton {
    const char *sign;
    Binding binding;
    Action action;
} CameraButton;

static const CameraButton BUTTONS[] = {
    {"↺", BIND_TURN_LEFT, {ACTION_TURN, -1, NULL}},
    {"↻", BIND_TURN_RIGHT, {ACTION_TURN, 1, NULL}},
    {"−", BIND_ZOOM_OUT, {ACTION_ZOOM, -1, NULL}},
    {"+", BIND_ZOOM_IN, {ACTION_ZOOM, 1, NULL}},
};

int panel_camera(View *view, int top)
{
    Ui *ui = &view->ui;
    int count = (int)COUNT_OF(BUTTONS);
    Rect rect = {view->window.width - UI_MARGIN - count * (SIDE + 2 * SPACING) + SPACING, top, SIDE + SPACING,
                 SIDE};
    for (const CameraButton *own = BUTTONS; own < BUTTONS + count; own++) {
        bool works = own->action.kind == ACTION_TURN ? scene_can_turn(view->session.scene)
                                                     : zoom_can_step(view, own->action.number);
        // There is no room for the key on the button, so the tip names it.
        ui_button(ui, rect, &(Button){.label = own->sign, .action = own->action, .disabled = !works});
        if (works) {
            ui_key(ui, own->binding, own->action);
        }
        if (ui_hovers(ui, rect)) {
            ui_tip(ui, rect, tr(BINDING_TABLE[own->binding].label), ui_binding_label(ui, own->binding).text);
        }
        rect.x += rect.width + SPACING;
    }
    return top + SIDE + UI_GAP;
}
