#include "screen/input/mouse.h"

#include "base/numbers.h"
#include "screen/input/input.h"
#include "screen/view/zoom.h"

enum { DRAG_DISTANCE = 8, WHEEL_PIXELS = 20 };

static void point(View *view, Pixel at)
{
    Input *input = &view->input;
    view->ui.pointer = input->mouse = at;
    view->ui.device = DEVICE_MOUSE;
    input->steering = input->in_panels = input->focus.shown = false;
}

static void drag_control(View *view)
{
    Control *control = &view->input.grabbed;
    Action action = control->action;
    if (control->kind == CONTROL_SLIDER) {
        Slider *slider = &control->slider;
        int64_t along = int_clamp(view->ui.pointer.x - control->rect.x, 0, control->rect.width);
        int offset =
            (int)((along * (slider->most - slider->least) + control->rect.width / 2) / control->rect.width);
        offset = (offset + slider->step / 2) / slider->step * slider->step;
        action.number =
            along == control->rect.width ? slider->most : int_min(slider->most, slider->least + offset);
        if (action.number == slider->value) {
            return;
        }
        slider->value = action.number;
    } else if (!rect_holds(control->rect, view->ui.pointer)) {
        return;
    }
    input_perform(view, action);
}

static void move(View *view, Pixel to)
{
    Pointer *pointer = &view->pointer;
    point(view, to);
    if (view->input.grabbed.enabled) {
        drag_control(view);
    }
    pointer->dragging |=
        pointer->pressed && abs(pointer->origin.x - to.x) + abs(pointer->origin.y - to.y) > DRAG_DISTANCE;
    if (pointer->dragging) {
        Pixel from = window_to_world(&view->window, pointer->origin);
        Pixel now = window_to_world(&view->window, to);
        input_pan(view, (Pixel){from.x - now.x, from.y - now.y});
        pointer->origin = to;
    }
}

/** Panels answer a press. The map answers a release, because a press there may start a drag. */
static void press(View *view, Pixel at, bool is_left)
{
    point(view, at);
    const Control *control = ui_control_at(&view->ui, at);
    view->pointer = (Pointer){.pressed = !control || !is_left, .origin = at};
    if (!is_left || !control || !control->enabled) {
        return;
    }
    if (control->kind == CONTROL_SLIDER || control->kind == CONTROL_AREA) {
        view->input.grabbed = *control;
        drag_control(view);
    } else {
        input_perform(view, control->action);
    }
}

static void release(View *view, int button)
{
    bool clicked = view->pointer.pressed && !view->pointer.dragging;
    view->pointer = (Pointer){0};
    view->input.grabbed = (Control){0};
    if (clicked && button == SDL_BUTTON_RIGHT) {
        input_perform(view, action_of(ACTION_CANCEL, 0));
    } else if (clicked && button == SDL_BUTTON_LEFT && !ui_control_at(&view->ui, view->ui.pointer)) {
        input_click(view);
    }
}

static bool turn_wheel(View *view, const SDL_MouseWheelEvent *wheel, Fault *fault)
{
    Pixel at = view->input.mouse;
    const Control *list = ui_list_at(&view->ui, at);
    if (list) {
        input_perform(view, control_stepped(list, -wheel->y));
        return true;
    }
    input_pan(view, (Pixel){wheel->x * WHEEL_PIXELS, 0});
    return !wheel->y || view->menu != MENU_NONE ||
           zoom_step(view, int_clamp(wheel->y, -1, 1), at.x < 0 ? NULL : &at, fault);
}

bool mouse_take(View *view, const SDL_Event *event, Fault *fault)
{
    const Window *window = &view->window;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(view, window_from_point(window, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
        press(view, window_from_point(window, event->button.x, event->button.y),
              event->button.button == SDL_BUTTON_LEFT);
        break;
    case SDL_MOUSEBUTTONUP:
        release(view, event->button.button);
        break;
    case SDL_MOUSEWHEEL:
        return turn_wheel(view, &event->wheel, fault);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !view->pointer.pressed) {
            view->input.mouse = (Pixel){-1, -1};
        }
        break;
    default:
        break;
    }
    return true;
}
