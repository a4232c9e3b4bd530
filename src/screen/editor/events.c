#include "screen/editor/events.h"

#include "screen/editor/aim.h"
#include "screen/editor/files.h"
#include "screen/editor/gestures.h"
#include "screen/editor/inspecting.h"
#include "screen/editor/shortcuts.h"
#include "screen/editor/verbs.h"
#include "screen/input/system.h"
#include "screen/view/zoom.h"

enum { PAN_PIXELS_A_SECOND = 480, LONGEST_PAN_TIME = 50, WHEEL_PIXELS = 20 };

static void point(Editor *editor, int x, int y)
{
    View *view = editor->view;
    view->ui.pointer = window_from_point(&view->window, x, y);
    if (editor->is_panning) {
        Pixel from = window_to_world(&view->window, editor->pan_from);
        Pixel to = window_to_world(&view->window, view->ui.pointer);
        scene_scroll(editor->scene, from.x - to.x, from.y - to.y);
    }
    editor->pan_from = view->ui.pointer;
}

static void press(Editor *editor, const SDL_MouseButtonEvent *button)
{
    Ui *ui = &editor->view->ui;
    const Control *control = ui_control_at(ui, ui->pointer);
    if (button->button != SDL_BUTTON_LEFT) {
        editor->is_panning = !control;
    } else if (control && control->enabled) {
        editor_perform(editor, control->action);
    } else if (rows_end_typing(editor, true) && !control) {
        editor_aim(editor);
        gesture_begin(editor);
    }
}

static void release(Editor *editor, const SDL_MouseButtonEvent *button)
{
    if (button->button != SDL_BUTTON_LEFT) {
        editor->is_panning = false;
    } else if (editor->gesture.kind) {
        gesture_follow(editor);
        gesture_end(editor);
    }
}

static bool turn_wheel(Editor *editor, const SDL_MouseWheelEvent *wheel, Fault *fault)
{
    Ui *ui = &editor->view->ui;
    const Control *list = ui_list_at(ui, ui->pointer);
    if (list) {
        editor_perform(editor, control_stepped(list, -wheel->y));
    }
    if (list || ui_control_at(ui, ui->pointer) || editor->gesture.kind) {
        return true;
    }
    scene_scroll(editor->scene, wheel->x * WHEEL_PIXELS, 0);
    return !wheel->y || zoom_step(editor->view, int_clamp(wheel->y, -1, 1), &ui->pointer, fault);
}

static void note_pan_key(Editor *editor, const SDL_KeyboardEvent *key)
{
    static const SDL_Scancode KEYS[SIDE_COUNT] = {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S,
                                                  SDL_SCANCODE_A};
    bool pans = key->type == SDL_KEYDOWN && !(key->keysym.mod & KMOD_CTRL) && editor->typed_row == NO_ROW &&
                !editor->asking && !shortcut_of_key(key_in_shortcuts(key->keysym), KMOD_NONE);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (key->keysym.scancode == KEYS[side]) {
            editor->held_pans = (editor->held_pans & ~(1U << side)) | (unsigned)pans << side;
        }
    }
}

static void strike(Editor *editor, const SDL_KeyboardEvent *key)
{
    const Shortcut *shortcut = shortcut_of_key(key_in_shortcuts(key->keysym), key->keysym.mod);
    if (editor->asking || editor->open_row != NO_ROW) {
        const Control *control = ui_control_for(&editor->view->ui, (Key)key->keysym.scancode);
        if (control && !key->repeat) {
            editor_perform(editor, control->action);
        }
    } else if (shortcut && shortcut->verb == VERB_CANCEL && editor->gesture.kind) {
        gesture_cancel(editor);
    } else if (shortcut && !editor->gesture.kind &&
               (!key->repeat || shortcut->verb == VERB_HISTORY || shortcut->verb == VERB_NUDGE ||
                shortcut->verb == VERB_LIFT)) {
        editor_perform(editor, verb_action(shortcut->verb, shortcut->number));
    }
}

static void take_window_event(Editor *editor, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        editor_look_at_files(editor);
    } else if (event->event == SDL_WINDOWEVENT_LEAVE && !editor->gesture.kind) {
        editor->view->ui.pointer = (Pixel){-1, -1};
    }
}

static bool take_event(Editor *editor, const SDL_Event *event, Fault *fault)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        editor->modifiers = event->key.keysym.mod;
        note_pan_key(editor, &event->key);
    } else if (event->type == SDL_MOUSEMOTION) {
        point(editor, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        point(editor, event->button.x, event->button.y);
    }
    switch (rows_take_event(editor, event) ? SDL_FIRSTEVENT : event->type) {
    case SDL_QUIT:
        gesture_cancel(editor);
        editor_perform(editor, verb_action(VERB_QUIT, LEAVE_IF_SAVED));
        break;
    case SDL_KEYDOWN:
        strike(editor, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
        press(editor, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        release(editor, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        return turn_wheel(editor, &event->wheel, fault);
    case SDL_WINDOWEVENT:
        take_window_event(editor, &event->window);
        break;
    default:
        break;
    }
    return true;
}

/** What a click or a key changes is drawn before the next is matched against it. */
static bool ends_frame(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
           event->type == SDL_MOUSEBUTTONUP || event_turns_wheel(event) || event->type == SDL_WINDOWEVENT ||
           event->type == SDL_QUIT;
}

bool editor_take_events(Editor *editor, int milliseconds, Fault *fault)
{
    int distance = int_min(milliseconds, LONGEST_PAN_TIME) * PAN_PIXELS_A_SECOND / 1000;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (editor->held_pans >> side & 1) {
            scene_scroll(editor->scene, side_dx(side) * distance, side_dy(side) * distance);
        }
    }
    SDL_PumpEvents();
    SDL_Event event;
    while (system_next_event(&event)) {
        if (!take_event(editor, &event, fault) || !system_take(editor->view, &event, fault)) {
            return false;
        }
        if (ends_frame(&event)) {
            return true;
        }
    }
    if (editor->gesture.kind) {
        gesture_follow(editor);
    }
    return true;
}
