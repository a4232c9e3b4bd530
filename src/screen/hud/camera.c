/** The buttons that zoom and turn the view. */
#include "base/numbers.h"
#include "screen/hud/hud.h"
#include "screen/view/zoom.h"

enum { HEIGHT = 26, SPACING = 4 };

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
    Rect rect = {hud_right(view, count * (UI_SIGN_WIDTH + SPACING) - SPACING), top, UI_SIGN_WIDTH, HEIGHT};
    for (const CameraButton *own = BUTTONS; own < BUTTONS + count; own++) {
        bool works = own->action.kind == ACTION_TURN ? scene_can_turn(view->session.scene)
                                                     : zoom_can_step(view, own->action.number);
        ui_sign_button(
            ui, rect,
            (Button){.label = own->sign, .binding = own->binding, .action = own->action, .disabled = !works});
        rect.x += rect.width + SPACING;
    }
    return top + HEIGHT + view->hud.layout.margin / 2;
}
