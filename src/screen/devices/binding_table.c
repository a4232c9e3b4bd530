#include "base/text.h"
#include "screen/devices/bindings.h"

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) PAD_BUTTON_KEY(SDL_CONTROLLER_BUTTON_##name)
#define PLUS(axis) PAD_AXIS_KEY(SDL_CONTROLLER_AXIS_##axis, 1)
#define MINUS(axis) PAD_AXIS_KEY(SDL_CONTROLLER_AXIS_##axis, 0)

enum {
    IN_BATTLE = IN_ORDERS | IN_PLAYBACK | IN_REPLAY,
    IN_WORLD = IN_BATTLE | IN_EXPLORING,
    IN_TURNS = IN_BATTLE | IN_MENUS,
    ALWAYS = IN_WORLD | IN_MENUS,
};

// clang-format off
#define ESSENTIAL(name, label, occasions, ...) {name, label, occasions, {__VA_ARGS__}, false, true}
#define PLACE(name, label, occasions, ...) {name, label, occasions, {__VA_ARGS__}, false, false}
#define LETTER(name, label, occasions, ...) {name, label, occasions, {__VA_ARGS__}, true, false}

const BindingInfo BINDING_TABLE[BINDING_COUNT] = {
    [BIND_CONFIRM] = ESSENTIAL("confirm", TEXT("Confirm, or skip"), IN_TURNS, KEY(RETURN), KEY(KP_ENTER), PAD(A)),
    [BIND_CANCEL] = ESSENTIAL("cancel", TEXT("Cancel, or else pause"), ALWAYS, KEY(ESCAPE), 0, PAD(B)),
    [BIND_MENU] = PLACE("menu", TEXT("Pause menu"), ALWAYS, 0, 0, PAD(START)),
    [BIND_PANELS] = ESSENTIAL("panels", TEXT("Between map and panels"), IN_WORLD, KEY(F), 0, PAD(Y)),
    [BIND_UP] = ESSENTIAL("up", TEXT("Cursor up"), IN_TURNS, KEY(UP), 0, PAD(DPAD_UP), MINUS(LEFTY)),
    [BIND_DOWN] = ESSENTIAL("down", TEXT("Cursor down"), IN_TURNS, KEY(DOWN), 0, PAD(DPAD_DOWN), PLUS(LEFTY)),
    [BIND_LEFT] = ESSENTIAL("left", TEXT("Cursor left"), IN_TURNS, KEY(LEFT), 0, PAD(DPAD_LEFT), MINUS(LEFTX)),
    [BIND_RIGHT] = ESSENTIAL("right", TEXT("Cursor right"), IN_TURNS, KEY(RIGHT), 0, PAD(DPAD_RIGHT), PLUS(LEFTX)),
    [BIND_NEXT_TARGET] = PLACE("next_target", TEXT("Next target"), IN_ORDERS, KEY(PERIOD), 0, PAD(RIGHTSHOULDER)),
    [BIND_PREVIOUS_TARGET] = PLACE("previous_target", TEXT("Previous target"), IN_ORDERS, KEY(COMMA), 0, PAD(LEFTSHOULDER)),
    [BIND_OTHER_FLOOR] = PLACE("other_floor", TEXT("Floor above or below"), IN_ORDERS, KEY(V)),

    [BIND_NEXT_ABILITY] = PLACE("next_ability", TEXT("Next ability"), IN_ORDERS, KEY(X), 0, PAD(X)),
    [BIND_INTERACT] = LETTER("interact", TEXT("Interact"), IN_ORDERS, KEY(E)),
    [BIND_LOCK] = LETTER("lock", TEXT("Lock a door"), IN_ORDERS | IN_EXPLORING, KEY(L)),
    [BIND_ITEMS] = LETTER("items", TEXT("Items"), IN_ORDERS | IN_EXPLORING, KEY(I)),
    [BIND_END_TURN] = PLACE("end_turn", TEXT("End the turn"), IN_ORDERS, KEY(SPACE), 0, PAD(BACK)),
    [BIND_FACE] = LETTER("face", TEXT("Choose a facing"), IN_ORDERS, KEY(G)),
    [BIND_END_PHASE] = LETTER("end_phase", TEXT("End the phase"), IN_ORDERS, KEY(P)),
    [BIND_NEXT_UNIT] = PLACE("next_unit", TEXT("Next unit"), IN_ORDERS | IN_EXPLORING, KEY(TAB)),
    [BIND_UNDO] = LETTER("undo", TEXT("Undo"), ALWAYS, KEY(Z)),
    [BIND_REDO] = LETTER("redo", TEXT("Redo"), ALWAYS, KEY(Y)),
    [BIND_THREATS] = LETTER("threats", TEXT("Enemy threat ranges"), IN_BATTLE, KEY(T)),
    [BIND_LOG] = LETTER("log", TEXT("Log"), IN_WORLD, KEY(H)),

    [BIND_WALK_UP] = PLACE("walk_up", TEXT("Walk up"), IN_EXPLORING, KEY(W), KEY(UP), MINUS(LEFTY), PAD(DPAD_UP)),
    [BIND_WALK_DOWN] = PLACE("walk_down", TEXT("Walk down"), IN_EXPLORING, KEY(S), KEY(DOWN), PLUS(LEFTY), PAD(DPAD_DOWN)),
    [BIND_WALK_LEFT] = PLACE("walk_left", TEXT("Walk left"), IN_EXPLORING, KEY(A), KEY(LEFT), MINUS(LEFTX), PAD(DPAD_LEFT)),
    [BIND_WALK_RIGHT] = PLACE("walk_right", TEXT("Walk right"), IN_EXPLORING, KEY(D), KEY(RIGHT), PLUS(LEFTX), PAD(DPAD_RIGHT)),
    [BIND_USE] = LETTER("use", TEXT("Interact while exploring"), IN_EXPLORING, KEY(E), KEY(RETURN), PAD(A)),

    [BIND_PAN_UP] = PLACE("pan_up", TEXT("Camera up"), IN_BATTLE, KEY(W), 0, MINUS(RIGHTY)),
    [BIND_PAN_DOWN] = PLACE("pan_down", TEXT("Camera down"), IN_BATTLE, KEY(S), 0, PLUS(RIGHTY)),
    [BIND_PAN_LEFT] = PLACE("pan_left", TEXT("Camera left"), IN_BATTLE, KEY(A), 0, MINUS(RIGHTX)),
    [BIND_PAN_RIGHT] = PLACE("pan_right", TEXT("Camera right"), IN_BATTLE, KEY(D), 0, PLUS(RIGHTX)),
    [BIND_ZOOM_IN] = PLACE("zoom_in", TEXT("Zoom in"), IN_WORLD, KEY(EQUALS), KEY(KP_PLUS), PLUS(TRIGGERRIGHT)),
    [BIND_ZOOM_OUT] = PLACE("zoom_out", TEXT("Zoom out"), IN_WORLD, KEY(MINUS), KEY(KP_MINUS), PLUS(TRIGGERLEFT)),
    [BIND_TURN_LEFT] = PLACE("turn_left", TEXT("Turn the camera left"), IN_WORLD, KEY(LEFTBRACKET), 0, PAD(LEFTSTICK)),
    [BIND_TURN_RIGHT] = PLACE("turn_right", TEXT("Turn the camera right"), IN_WORLD, KEY(RIGHTBRACKET), 0, PAD(RIGHTSTICK)),
    [BIND_STOREY_UP] = PLACE("storey_up", TEXT("Show one more storey"), IN_WORLD, KEY(PAGEUP)),
    [BIND_STOREY_DOWN] = PLACE("storey_down", TEXT("Show one storey less"), IN_WORLD, KEY(PAGEDOWN)),
    [BIND_MINIMAP] = LETTER("minimap", TEXT("Minimap"), IN_WORLD, KEY(M)),

    [BIND_HURRY] = PLACE("hurry", TEXT("Speed up while held"), IN_PLAYBACK | IN_REPLAY | IN_EXPLORING, KEY(LSHIFT), KEY(RSHIFT), PAD(X)),
    [BIND_SAVE] = PLACE("save", TEXT("Quick save"), ALWAYS, KEY(F5)),
    [BIND_LOAD] = PLACE("load", TEXT("Quick load"), ALWAYS, KEY(F9)),
    [BIND_FULL_SCREEN] = PLACE("full_screen", TEXT("Full screen"), ALWAYS, KEY(F11)),
    [BIND_DEBUG] = PLACE("debug", TEXT("Debug overlay"), IN_WORLD, KEY(F10)),
    [BIND_CONSOLE] = PLACE("console", TEXT("Console"), ALWAYS, KEY(F12), KEY(GRAVE)),
    [BIND_INSPECTOR] = PLACE("inspector", TEXT("Inspector"), ALWAYS, KEY(F8)),
    [BIND_PAUSE] = PLACE("pause", TEXT("Pause a replay"), IN_REPLAY, KEY(SPACE), 0, PAD(BACK)),
    [BIND_STEP] = LETTER("step", TEXT("Step through a replay"), IN_REPLAY, KEY(N)),
    [BIND_SLOWER] = PLACE("slower", TEXT("Slower replay"), IN_REPLAY, KEY(COMMA), 0, PAD(LEFTSHOULDER)),
    [BIND_FASTER] = PLACE("faster", TEXT("Faster replay"), IN_REPLAY, KEY(PERIOD), 0, PAD(RIGHTSHOULDER)),
    [BIND_CONTINUE] = LETTER("continue", TEXT("Continue after a battle"), IN_MENUS, KEY(C)),
    [BIND_RESTART] = LETTER("restart", TEXT("Restart after a battle"), IN_MENUS, KEY(R)),
    [BIND_QUIT] = LETTER("quit", TEXT("Quit after a battle or replay"), IN_MENUS | IN_REPLAY, KEY(Q)),

    [BIND_NUMBER] = PLACE("choice_1", TEXT("Ability or choice 1"), ALWAYS, KEY(1)),
    PLACE("choice_2", TEXT("Ability or choice 2"), ALWAYS, KEY(2)),
    PLACE("choice_3", TEXT("Ability or choice 3"), ALWAYS, KEY(3)),
    PLACE("choice_4", TEXT("Ability or choice 4"), ALWAYS, KEY(4)),
    PLACE("choice_5", TEXT("Ability or choice 5"), ALWAYS, KEY(5)),
    PLACE("choice_6", TEXT("Ability or choice 6"), ALWAYS, KEY(6)),
    PLACE("choice_7", TEXT("Ability or choice 7"), ALWAYS, KEY(7)),
    PLACE("choice_8", TEXT("Ability or choice 8"), ALWAYS, KEY(8)),
    PLACE("choice_9", TEXT("Ability or choice 9"), ALWAYS, KEY(9)),
    [BIND_REPLY] = PLACE("reply_1", TEXT("Reply 1"), IN_WORLD, KEY(F1)),
    PLACE("reply_2", TEXT("Reply 2"), IN_WORLD, KEY(F2)),
    PLACE("reply_3", TEXT("Reply 3"), IN_WORLD, KEY(F3)),
    PLACE("reply_4", TEXT("Reply 4"), IN_WORLD, KEY(F4)),
};
// clang-format on
