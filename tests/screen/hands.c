#include "hands.h"

#include "screen/view/cursor.h"

#include <string.h>

enum { MOST_CONTROLS = 256, WAYS = 4, UNREACHED = -1 };

static const Pixel WAY_OF[WAYS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

void plug_in_pad(Player *player)
{
    // With no window manager, or no real window, nothing has the keyboard's focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    player->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(player->pad);
    settle(player);
}

void push_key_down(Player *player, Key key, int push)
{
    if (key_device(key) == DEVICE_KEYBOARD) {
        SDL_Event event = {
            .key = {.type = push ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = (SDL_Scancode)key}}};
        assert_int_equal(SDL_PushEvent(&event), 1);
    } else if (key < FIRST_PAD_AXIS) {
        assert_int_equal(SDL_JoystickSetVirtualButton(player->pad, key - FIRST_PAD_BUTTON, push != 0), 0);
    } else {
        int axis = (key - FIRST_PAD_AXIS) / 2;
        int value = SDL_JOYSTICK_AXIS_MAX * push / FULL_PUSH * ((key - FIRST_PAD_AXIS) % 2 ? 1 : -1);
        value = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN + 2 * value : value;
        assert_int_equal(SDL_JoystickSetVirtualAxis(player->pad, axis, (Sint16)value), 0);
    }
}

void tap_key(Player *player, Key key)
{
    assert_int_not_equal(key, NO_KEY);
    if (player->uses_xdotool && key_device(key) == DEVICE_KEYBOARD) {
        // X knows these keys by SDL's names, but for its letters, which are in lower case.
        KeyName name = key_name(key);
        name.text[0] = (char)(name.text[1] ? name.text[0] : SDL_tolower(name.text[0]));
        send_through_x(player, words_of("key %s", name.text).text, SDL_KEYUP);
        return;
    }
    push_key_down(player, key, FULL_PUSH);
    run_frame(player, 0);
    push_key_down(player, key, 0);
    settle(player);
}

void tap(Player *player, Binding binding)
{
    tap_key(player, bindings_key(&player->view->ui.bindings, binding, player->device));
}

static bool is_usable(const Control *control)
{
    return control->enabled && control->action.kind && !rect_is_empty(control->rect) &&
           (control->kind == CONTROL_BUTTON || control->kind == CONTROL_SLIDER);
}

const Control *find_control(const Player *player, ActionKind kind, int number)
{
    const Ui *ui = &player->view->ui;
    for (size_t i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.items[i];
        if (is_usable(control) && control->action.kind == kind &&
            (number == ANY_NUMBER || control->action.number == number)) {
            return control;
        }
    }
    return NULL;
}

static void enter_panels(Player *player)
{
    if (!player->view->input.focus.shown) {
        tap(player, BIND_PANELS);
    }
    assert_true(player->view->input.focus.shown);
}

/** For each control, the first press on the way there from the focus. Nothing is scrolled or slid. */
static void find_ways(const Player *player, int *first_press)
{
    const Ui *ui = &player->view->ui;
    assert_true(ui->controls.count <= MOST_CONTROLS);
    const Control *queue[MOST_CONTROLS] = {focus_control(&player->view->input.focus, ui)};
    for (int i = 0; i < MOST_CONTROLS; i++) {
        first_press[i] = &ui->controls.items[0] + i == queue[0] ? WAYS : UNREACHED;
    }
    for (int next = 0, count = 1; next < count; next++) {
        for (int way = 0; way < WAYS; way++) {
            Focus focus = {.shown = true, .place.control = *queue[next]};
            bool acts = focus_move(&focus, ui, WAY_OF[way]).kind;
            const Control *to = focus_control(&focus, ui);
            if (!acts && first_press[to - ui->controls.items] == UNREACHED) {
                first_press[to - ui->controls.items] =
                    next ? first_press[queue[next] - ui->controls.items] : way;
                queue[count++] = to;
            }
        }
    }
}

/** Controls are listed anew in each frame. */
static size_t index_of(const Player *player, Control wanted)
{
    const Ui *ui = &player->view->ui;
    const Control *control = focus_control(&(Focus){.shown = true, .place.control = wanted}, ui);
    if (!control || control->action.kind != wanted.action.kind) {
        fail_msg("the control for action %d is covered", wanted.action.kind);
    }
    return (size_t)(control - ui->controls.items);
}

static Pixel point_of(const Player *player, Pixel logical)
{
    return window_to_point(&player->view->window, logical);
}

void go_to_control(Player *player, const Control *control)
{
    Control wanted = *control;
    if (player->device == DEVICE_MOUSE) {
        point_at(player, point_of(player, rect_middle(wanted.rect)));
        return;
    }
    enter_panels(player);
    for (int presses = 0;; presses++) {
        int first_press[MOST_CONTROLS];
        find_ways(player, first_press);
        int way = first_press[index_of(player, wanted)];
        if (way == WAYS) {
            return;
        }
        if (way == UNREACHED || presses > MOST_CONTROLS) {
            fail_msg("the focus cannot get to action %d", wanted.action.kind);
        }
        tap(player, (Binding)(BIND_UP + way));
    }
}

void choose(Player *player, ActionKind kind, int number)
{
    const Control *found = find_control(player, kind, number);
    if (!found) {
        fail_msg("no control for action %d, number %d, is on show", kind, number);
        return;
    }
    Control control = *found;
    bool slides = control.kind == CONTROL_SLIDER;
    go_to_control(player, &control);
    if (player->device == DEVICE_MOUSE) {
        Pixel middle = rect_middle(control.rect);
        click_at(player, point_of(player, (Pixel){slides ? control.rect.x + 1 : middle.x, middle.y}));
    } else {
        tap(player, slides ? BIND_LEFT : BIND_CONFIRM);
    }
}

void choose_cell(Player *player, int x, int y)
{
    View *view = player->view;
    if (player->device == DEVICE_MOUSE) {
        const Unit *unit =
            battle_unit_on(game_of(player)->battle, grid_lowest(game_of(player)->battle->grid, x, y));
        click_at(player, unit ? unit_pixel(player, unit->name) : cell_pixel(player, x, y));
        return;
    }
    if (!cursor_points(view)) {
        tap(player, view->input.in_panels ? BIND_PANELS : BIND_CONFIRM);
    }
    const Grid *grid = scene_grid(view->session.scene);
    for (int presses = 0; view->input.cursor.floor % grid->area != y * grid->width + x; presses++) {
        assert_true(presses < grid->width + grid->height);
        int dx = x - grid_x(grid, view->input.cursor.floor);
        int dy = y - grid_y(grid, view->input.cursor.floor);
        static const Side SIDES[WAYS] = {SIDE_NORTH, SIDE_SOUTH, SIDE_WEST, SIDE_EAST};
        int way = 0;
        while (side_dx(scene_side_towards(view->session.scene, SIDES[way])) * dx +
                   side_dy(scene_side_towards(view->session.scene, SIDES[way])) * dy <=
               0) {
            way++;
        }
        tap(player, (Binding)(BIND_UP + way));
    }
    tap(player, BIND_CONFIRM);
}

void assert_all_in_reach(Player *player)
{
    const Ui *ui = &player->view->ui;
    int first_press[MOST_CONTROLS] = {0};
    if (player->device != DEVICE_MOUSE) {
        enter_panels(player);
        find_ways(player, first_press);
    }
    Rect window = {0, 0, ui->window->width, ui->window->height};
    for (size_t i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.items[i];
        Pixel middle = rect_middle(control->rect);
        // What a panel covers is there again when that is closed.
        bool is_on_top = ui_control_at(ui, middle) == control;
        if (is_usable(control) &&
            (!rect_holds(window, middle) || (is_on_top && first_press[i] == UNREACHED))) {
            fail_msg("action %d at %d, %d is out of reach", control->action.kind, middle.x, middle.y);
        }
    }
}
