#include "screen/input.h"

#include "base/numbers.h"
#include "screen/perform.h"

enum { DRAG_DISTANCE = 8, SCROLL_PIXELS_A_SECOND = 420, LONGEST_SCROLL_TIME = 50, WHEEL_PIXELS = 20 };

static Pixel scroll_direction(const View *view)
{
    return view->input.walking ? (Pixel){0}
                               : held_direction(&view->input.held, &view->ui.bindings, BIND_PAN_UP);
}

bool input_is_scrolling(const View *view)
{
    Pixel direction = scroll_direction(view);
    return direction.x || direction.y;
}

bool input_is_held(const View *view, Binding binding)
{
    return held_push(&view->input.held, &view->ui.bindings, binding) > 0;
}

Pixel input_walk_direction(const View *view)
{
    return held_direction(&view->input.held, &view->ui.bindings, BIND_WALK_UP);
}

static void scroll(View *view, int dx, int dy)
{
    if (view->menu == MENU_NONE && (dx || dy)) {
        scene_scroll(view->session.scene, dx, dy);
    }
}

static void move_pointer(View *view, Pixel to)
{
    Pointer *pointer = &view->pointer;
    view->ui.pointer = to;
    view->hud_stale = true;
    int dx = pointer->origin.x - to.x;
    int dy = pointer->origin.y - to.y;
    pointer->dragging |= pointer->pressed && abs(dx) + abs(dy) > DRAG_DISTANCE;
    if (pointer->dragging) {
        Pixel from = window_to_world(&view->window, pointer->origin);
        Pixel now = window_to_world(&view->window, to);
        scroll(view, from.x - now.x, from.y - now.y);
        pointer->origin = to;
    }
}

static void use_control(View *view, const Control *control)
{
    if (control && control->enabled) {
        perform_action(view, control->action);
    }
}

/** Panels answer a press. The map answers a release, because a press there may start a drag. */
static void press(View *view, const SDL_MouseButtonEvent *button)
{
    Pixel at = window_from_point(&view->window, button->x, button->y);
    const Control *control = ui_control_at(&view->ui, at);
    view->ui.pointer = at;
    view->pointer = (Pointer){.pressed = !control || button->button != SDL_BUTTON_LEFT, .origin = at};
    if (button->button == SDL_BUTTON_LEFT) {
        use_control(view, control);
    }
}

static void release(View *view, const SDL_MouseButtonEvent *button)
{
    bool clicked = view->pointer.pressed && !view->pointer.dragging;
    view->pointer = (Pointer){0};
    if (clicked && button->button == SDL_BUTTON_RIGHT) {
        perform_action(view, action_of(ACTION_CANCEL, 0));
    } else if (clicked && button->button == SDL_BUTTON_LEFT && !ui_control_at(&view->ui, view->ui.pointer)) {
        perform_click(view);
    }
}

static void strike_key(View *view, Key key)
{
    view->input.held.push[key] = FULL_PUSH;
    if (bindings_match(&view->ui.bindings, BIND_CANCEL, key)) {
        perform_action(view, action_of(ACTION_CANCEL, 0));
    } else {
        use_control(view, ui_control_for(&view->ui, key));
    }
}

static bool take_event(View *view, const SDL_Event *event, Fault *fault)
{
    view->hud_stale = true;
    switch (event->type) {
    case SDL_QUIT:
        view->closing = true;
        break;
    case SDL_MOUSEMOTION:
        move_pointer(view, window_from_point(&view->window, event->motion.x, event->motion.y));
        break;
    case SDL_MOUSEBUTTONDOWN:
        press(view, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        release(view, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        scroll(view, event->wheel.x * WHEEL_PIXELS, -event->wheel.y * WHEEL_PIXELS);
        break;
    case SDL_KEYDOWN:
        if (!event->key.repeat) {
            strike_key(view, (Key)event->key.keysym.scancode);
        }
        break;
    case SDL_KEYUP:
        view->input.held.push[event->key.keysym.scancode] = 0;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !view->pointer.pressed) {
            view->ui.pointer = (Pixel){-1, -1};
        }
        return event->window.event != SDL_WINDOWEVENT_SIZE_CHANGED || view_refit(view, fault);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        painter_forget(view->window.painter);
        stamps_forget(view->ui.stamps);
        return view_refit(view, fault);
    default:
        break;
    }
    return true;
}

bool input_take(View *view, int milliseconds, Fault *fault)
{
    // Keys that go down in this frame have not been held through the rest before it.
    Pixel direction = scroll_direction(view);
    int distance = int_min(milliseconds, LONGEST_SCROLL_TIME) * SCROLL_PIXELS_A_SECOND / 1000;
    scroll(view, direction.x * distance / FULL_PUSH, direction.y * distance / FULL_PUSH);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (!take_event(view, &event, fault)) {
            return false;
        }
        if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONUP ||
            (event.type == SDL_MOUSEBUTTONDOWN && !view->pointer.pressed)) {
            break;
        }
    }
    return true;
}
