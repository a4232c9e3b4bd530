#include "screen/input/steering.h"

#include "screen/hud/hud.h"
#include "screen/input/input.h"
#include "screen/view/cursor.h"

#include <math.h>

enum { FIRST_REPEAT = 320, NEXT_REPEAT = 85, STARTING_PUSH = 500, KEEPING_PUSH = 300 };

static const Pixel WAYS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

bool steering_has_focus(const View *view)
{
    return view->input.in_panels || focus_is_confined(&view->ui);
}

static void start_steering(View *view)
{
    view->input.steering = true;
    cursor_follow(view);
}

/** After these the player's next business is on the map. */
static bool leads_to_map(ActionKind kind)
{
    return kind == ACTION_ARM || kind == ACTION_INTERACT || kind == ACTION_LOCK || kind == ACTION_END_TURN ||
           kind == ACTION_END_PHASE || kind == ACTION_NEXT_UNIT || kind == ACTION_FOCUS ||
           kind == ACTION_REPLY || kind == ACTION_SKIP;
}

/** The kind of action in a panel that the player has opened over the map, or ACTION_NONE. */
static ActionKind open_panel(const View *view)
{
    if (view->hud.log_open) {
        return ACTION_LOG_SCROLL;
    }
    if (view->inventory_open) {
        return ACTION_EQUIP;
    }
    return view->selection.facing && view->input.in_panels ? ACTION_FACE : ACTION_NONE;
}

static void use(View *view, Action action)
{
    Input *input = &view->input;
    ActionKind before = open_panel(view);
    input->in_panels &= !leads_to_map(action.kind);
    input_perform(view, action);
    ActionKind opened = open_panel(view);
    if (input->steering && opened != before) {
        input->in_panels = opened != ACTION_NONE;
        input->focus.sought = opened;
    }
    const ShownUnit *unit =
        action.kind == ACTION_FOCUS ? scene_unit(view->session.scene, action.number) : NULL;
    if (unit) {
        cursor_follow(view);
        cursor_put(view, unit->floor);
    } else if (action.kind == ACTION_STOREY) {
        cursor_match_storey(view);
    }
}

static void use_control(View *view, const Control *control)
{
    if (control->enabled && control->kind != CONTROL_SLIDER) {
        use(view, control->action);
    }
}

static void step(View *view, Pixel way, bool by_stick)
{
    Input *input = &view->input;
    start_steering(view);
    view->hud_stale = true;
    soundtrack_add(&view->session.soundtrack,
                   steering_has_focus(view) || cursor_points(view) ? "tick" : NULL);
    if (steering_has_focus(view)) {
        bool across = abs(way.x) > abs(way.y);
        Pixel straight = {across ? (way.x > 0) - (way.x < 0) : 0, across ? 0 : (way.y > 0) - (way.y < 0)};
        input_perform(view, focus_move(&input->focus, &view->ui, straight));
    } else if (cursor_points(view)) {
        cursor_step(view, way, by_stick);
    } else if (view->session.driver != DRIVER_PLAYER) {
        const ShownUnit *unit = scene_unit(view->session.scene, scene_active_unit(view->session.scene));
        cursor_put(view, unit ? unit->floor : NO_FLOOR);
    }
}

static bool directions_walk(const View *view)
{
    return view->input.walking && !steering_has_focus(view);
}

void steering_hold(View *view, int milliseconds)
{
    Input *input = &view->input;
    Pixel way = held_direction(&input->held, &view->ui.bindings, BIND_UP);
    if (hypot(way.x, way.y) < (input->repeating ? KEEPING_PUSH : STARTING_PUSH) || directions_walk(view) ||
        input->rebinding.binding) {
        input->repeating = false;
        return;
    }
    input->repeat_in -= milliseconds;
    if (!input->repeating || input->repeat_in <= 0) {
        input->repeat_in = input->repeating ? NEXT_REPEAT : FIRST_REPEAT;
        input->repeating = true;
        bool by_stick = true;
        for (Binding binding = BIND_UP; binding <= BIND_RIGHT; binding++) {
            by_stick &= !held_by_button(&input->held, &view->ui.bindings, binding);
        }
        view->ui.device = by_stick ? DEVICE_PAD : view->ui.device;
        step(view, way, by_stick);
    }
}

static void arm_next(View *view)
{
    const Ability *armed = view->selection.ability;
    bool passed = !armed;
    for (size_t i = 0; i < view->ui.controls.count; i++) {
        const Control *control = &view->ui.controls.items[i];
        if (control->action.kind != ACTION_ARM) {
            continue;
        }
        if (armed && control->action.def == &armed->def) {
            passed = true;
        } else if (passed && control->enabled) {
            use(view, control->action);
            return;
        }
    }
    if (armed) {
        use(view, action_of(ACTION_CANCEL, 0));
    }
}

static void cancel(View *view)
{
    if (view->input.in_panels && !focus_is_confined(&view->ui) && !open_panel(view) &&
        !panel_mod_closer(view).kind) {
        view->input.in_panels = false;
    } else {
        use(view, action_of(ACTION_CANCEL, 0));
    }
}

/** Confirming only brings the cursor up, because what it would do has to be seen first. */
static void work_map(View *view, Binding binding)
{
    start_steering(view);
    if (binding == BIND_NEXT_ABILITY) {
        arm_next(view);
    } else if (binding == BIND_OTHER_FLOOR && cursor_points(view)) {
        cursor_change_floor(view);
    } else if (binding == BIND_NEXT_TARGET || binding == BIND_PREVIOUS_TARGET) {
        view->input.in_panels = false;
        cursor_jump(view, binding == BIND_NEXT_TARGET ? 1 : -1);
    }
}

static bool matches(const View *view, Binding binding, Key key)
{
    return bindings_match(&view->ui.bindings, binding, key);
}

/** What works with no control on show. */
static void strike_unclaimed(View *view, Key key)
{
    static const Binding ON_THE_MAP[] = {BIND_CONFIRM, BIND_NEXT_ABILITY, BIND_OTHER_FLOOR, BIND_NEXT_TARGET,
                                         BIND_PREVIOUS_TARGET};
    if (matches(view, BIND_MENU, key)) {
        use(view, view->menu == MENU_NONE ? action_of(ACTION_MENU, MENU_PAUSE) : action_of(ACTION_CANCEL, 0));
    } else if (focus_is_confined(&view->ui)) {
        return;
    } else if (matches(view, BIND_PANELS, key)) {
        start_steering(view);
        view->input.in_panels = !view->input.in_panels;
    } else if (view_actor(view) && !view->input.walking) {
        for (size_t i = 0; i < SDL_arraysize(ON_THE_MAP); i++) {
            if (matches(view, ON_THE_MAP[i], key)) {
                work_map(view, ON_THE_MAP[i]);
            }
        }
    }
}

/** A stick is left to steering_hold, because its two axes are reported apart. */
static bool strike_direction(View *view, Key key)
{
    for (Binding binding = BIND_UP; binding <= BIND_RIGHT && !directions_walk(view); binding++) {
        if (matches(view, binding, key)) {
            if (key < FIRST_PAD_AXIS) {
                step(view, WAYS[binding - BIND_UP], false);
                view->input.repeating = true;
                view->input.repeat_in = FIRST_REPEAT;
            }
            return true;
        }
    }
    return false;
}

void steering_strike(View *view, Key key)
{
    if (key_device(key) == DEVICE_PAD && !matches(view, BIND_CONFIRM, key)) {
        start_steering(view);
    }
    const Control *focused = focus_control(&view->input.focus, &view->ui);
    const Control *bound = ui_control_for(&view->ui, key);
    if (matches(view, BIND_CANCEL, key)) {
        cancel(view);
    } else if (focused && matches(view, BIND_CONFIRM, key)) {
        use_control(view, focused);
    } else if (cursor_points(view) && view_actor(view) && matches(view, BIND_CONFIRM, key)) {
        input_click(view);
    } else if (strike_direction(view, key)) {
        return;
    } else if (bound) {
        use_control(view, bound);
    } else if (matches(view, BIND_CONFIRM, key) && focus_default(&view->ui)) {
        use_control(view, focus_default(&view->ui));
    } else {
        strike_unclaimed(view, key);
    }
}
