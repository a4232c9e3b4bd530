#include "screen/input/input.h"

#include "base/numbers.h"
#include "screen/actions/menu_actions.h"
#include "screen/actions/orders.h"
#include "screen/actions/perform.h"
#include "screen/actions/rebinding.h"
#include "screen/input/console.h"
#include "screen/input/mouse.h"
#include "screen/input/steering.h"
#include "screen/input/system.h"
#include "screen/view/cursor.h"

#include <string.h>

enum { PAN_PIXELS_A_SECOND = 420, LONGEST_PAN_TIME = 50 };

void input_open(View *view)
{
    view->ui.device = DEVICE_KEYBOARD;
    view->input.mouse = (Pixel){-1, -1};
    view->input.cursor = (Cursor){.floor = NO_FLOOR, .actor = NO_UNIT};
    gamepads_start();
    rebinding_load(view);
}

/** Keys that walk do not pan too. */
static Pixel pan_direction(const View *view)
{
    const Bindings *bindings = &view->ui.bindings;
    Held held = view->input.held;
    for (Binding walk = BIND_WALK_UP;
         view->input.walking && !view->input.in_panels && walk <= BIND_WALK_RIGHT; walk++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            held.push[bindings->keys[walk][slot]] = 0;
        }
    }
    return view->menu == MENU_NONE ? held_direction(&held, bindings, BIND_PAN_UP) : (Pixel){0};
}

bool input_is_busy(const View *view)
{
    Pixel direction = pan_direction(view);
    return direction.x || direction.y || view->input.repeating;
}

bool input_is_held(const View *view, Binding binding)
{
    return held_push(&view->input.held, &view->ui.bindings, binding) > 0;
}

Pixel input_walk_direction(const View *view)
{
    return steering_has_focus(view) ? (Pixel){0}
                                    : held_direction(&view->input.held, &view->ui.bindings, BIND_WALK_UP);
}

void input_perform(View *view, Action action)
{
    if (action.kind && !rebinding_perform(view, action)) {
        perform_action(view, action);
    }
    if (action.kind && action.kind != ACTION_NEXT_LINE && action.kind != ACTION_SKIP) {
        soundtrack_add(&view->session.soundtrack, action.kind == ACTION_CANCEL ? "cancel" : "confirm");
    }
}

void input_click(View *view)
{
    unsigned revision = view->session.revision;
    orders_click(view);
    bool refused = view->session.revision == revision && view->plan.kind == PLAN_REFUSED &&
                   (view->selection.ability || !view->plan.intent.pointed);
    soundtrack_add(&view->session.soundtrack, refused ? "refuse" : "tick");
}

void input_pan(View *view, Pixel by)
{
    if (view->menu == MENU_NONE && (by.x || by.y)) {
        scene_scroll(view->session.scene, by.x, by.y);
    }
}

static void strike(View *view, Key key)
{
    view->hud_stale = true;
    view->ui.device = key_device(key);
    view->ui.pad_type = gamepads_type(&view->input.pads);
    if (view->input.rebinding.binding) {
        rebinding_take(view, key);
    } else {
        steering_strike(view, key);
    }
}

/** Gives the key that the event strikes, or NO_KEY. */
static Key note_keys(Input *input, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP) {
        return gamepads_take(&input->pads, &input->held, event);
    }
    Key key = (Key)event->key.keysym.scancode;
    input->held.push[key] = event->type == SDL_KEYDOWN ? FULL_PUSH : 0;
    return event->type == SDL_KEYDOWN && !event->key.repeat ? key : NO_KEY;
}

static bool take_event(View *view, const SDL_Event *event, Fault *fault)
{
    if (event->type == SDL_QUIT) {
        menus_quit(view);
    } else if (event->type == SDL_DROPFILE) {
        menus_drop(view, event->drop.file);
    }
    return mouse_take(view, event, fault) && system_take(view, event, fault);
}

bool input_take(View *view, int milliseconds, Fault *fault)
{
    // Keys that go down in this frame have not been held through the rest before it.
    Pixel direction = pan_direction(view);
    int distance = int_min(milliseconds, LONGEST_PAN_TIME) * PAN_PIXELS_A_SECOND / 1000;
    input_pan(view, (Pixel){direction.x * distance / FULL_PUSH, direction.y * distance / FULL_PUSH});
    SDL_Event event;
    Key struck = NO_KEY;
    bool clicked = false;
    cursor_follow(view);
    SDL_PumpEvents();
    while (!struck && !clicked && system_next_event(&event)) {
        if (workbench_take(view, &event)) {
            continue;
        }
        struck = note_keys(&view->input, &event);
        if (struck >= FIRST_PAD_AXIS) {
            // The stick's other axis is still to come.
            strike(view, struck);
            struck = NO_KEY;
        }
        if (!take_event(view, &event, fault)) {
            return false;
        }
        clicked = event.type == SDL_MOUSEBUTTONUP || event_turns_wheel(&event) ||
                  (event.type == SDL_MOUSEBUTTONDOWN && !view->pointer.pressed);
    }
    if (struck) {
        strike(view, struck);
    } else {
        steering_hold(view, milliseconds);
    }
    cursor_follow(view);
    return true;
}

/** Where hints and tips are shown. */
static Pixel due_pointer(const View *view)
{
    const Input *input = &view->input;
    if (input->focus.shown) {
        return rect_middle(input->focus.place.control.rect);
    }
    if (!cursor_points(view)) {
        return input->steering ? (Pixel){-1, -1} : input->mouse;
    }
    return window_from_world(&view->window, scene_floor_pixel(view->session.scene, input->cursor.floor));
}

void input_show(View *view)
{
    Input *input = &view->input;
    Ui *ui = &view->ui;
    bool confined = focus_is_confined(ui);
    if (ui->device != DEVICE_MOUSE && steering_has_focus(view)) {
        focus_settle(&input->focus, ui, confined ? (int)view->menu + 1 : 0);
        input->in_panels &= confined || input->focus.shown;
    } else {
        input->focus = (Focus){0};
    }
    focus_draw(&input->focus, ui);
    Pixel pointer = due_pointer(view);
    view->hud_stale |= memcmp(&pointer, &ui->pointer, sizeof pointer) != 0;
    ui->pointer = pointer;
}
