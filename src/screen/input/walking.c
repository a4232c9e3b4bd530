#include "screen/input/walking.h"

#include "battle/party.h"
#include "game/exploring.h"
#include "screen/input/input.h"
#include "screen/session/ticks.h"

#include <math.h>

enum { LONGEST_FRAME = 250, LONGEST_REPLAY_FRAME = 4000, HURRY = 2, DEAD_ZONE = FULL_PUSH * 35 / 100 };

/** The sine of 22.5 degrees, which parts eight directions evenly. */
#define SECTOR_EDGE 0.3827F

static Offset nearest_of_eight(float x, float y)
{
    float edge = SECTOR_EDGE * hypotf(x, y);
    return (Offset){(x > edge) - (x < -edge), (y > edge) - (y < -edge)};
}

/** On the grid, for the key that leads that way on screen. */
static Offset way_of(const View *view, Side key)
{
    const Scene *scene = view->session.scene;
    if (view->settings.grid_keys) {
        Side side = scene_side_towards(scene, key);
        return (Offset){side_dx(side), side_dy(side)};
    }
    Spot way = scene_direction(scene, (float)side_dx(key), (float)side_dy(key));
    return nearest_of_eight(way.x, way.y);
}

static Offset held_direction_on_grid(const View *view)
{
    Pixel push = input_walk_direction(view);
    if (!view->input.walking || hypot(push.x, push.y) < DEAD_ZONE) {
        return (Offset){0};
    }
    Offset keys = nearest_of_eight((float)push.x, (float)push.y);
    Offset right = way_of(view, SIDE_EAST);
    Offset down = way_of(view, SIDE_SOUTH);
    return (Offset){int_clamp(keys.dx * right.dx + keys.dy * down.dx, -1, 1),
                    int_clamp(keys.dx * right.dy + keys.dy * down.dy, -1, 1)};
}

/** Time stands still while something is being aimed, so that its target does too. */
static bool is_aiming(const View *view)
{
    return view->selection.ability != NULL;
}

static void announce_battles(View *view)
{
    Session *session = &view->session;
    const char *news = session->ticker.news;
    if (news) {
        session->ticker.news = NULL;
        view_notify(view, tr(news));
    }
}

void walking_pass_time(View *view, int real, int paced)
{
    Session *session = &view->session;
    view->input.walking =
        session->driver == DRIVER_PLAYER && game_is_exploring(session->game) && !is_aiming(view);
    int time = int_min(real, LONGEST_FRAME) * (input_is_held(view, BIND_HURRY) ? HURRY : 1);
    time = session->driver == DRIVER_REPLAY ? int_min(paced, LONGEST_REPLAY_FRAME) : time;
    Offset held = held_direction_on_grid(view);
    // The map slides under a mouse that is left lying, which then points at nothing.
    view->input.steering |= held.dx || held.dy;
    ticks_pass(session, is_aiming(view) ? 0 : time, held);
    announce_battles(view);
}

int walking_rest(const View *view, int rest)
{
    if (!ticks_can_pass(&view->session) || is_aiming(view)) {
        return rest;
    }
    Offset held = held_direction_on_grid(view);
    return held.dx || held.dy ? 0 : int_min(rest, ticks_due_in(&view->session));
}

static bool give(View *view, const Command *command)
{
    view->selection = NO_SELECTION;
    view->session.ticker.halted = false;
    return session_run(&view->session, command);
}

void walking_click(View *view)
{
    Command go = view->plan.order;
    if (give(view, &go) && game_is_exploring(view->session.game) &&
        !battle_unit(view->session.game->battle, go.unit)->roamer.errand.open) {
        view_notify(view, tr("There is no way there"));
    }
}

static void use(View *view)
{
    Session *session = &view->session;
    Command order;
    bool found = false;
    if (!game_find_at_hand(session->game, &order, &found, &session->error)) {
        session_complain(session, TROUBLE_COMMAND);
        return;
    }
    Fault refusal;
    if (found && game_allows(session->game, &order, &refusal)) {
        give(view, &order);
    } else if (found) {
        view_notify(view, view->plan.at_hand_words.text);
    }
}

static void pass_the_lead(View *view, const Unit *leader)
{
    const Battle *battle = view->session.game->battle;
    for (int step = 1; step < battle->units.count; step++) {
        const Unit *unit = battle->units.items[(leader->index + step) % battle->units.count];
        if (party_has(battle, unit)) {
            Command lead = command_new(COMMAND_LEAD, unit->index);
            give(view, &lead);
            return;
        }
    }
}

bool walking_perform(View *view, const Unit *leader, Action action)
{
    bool explores = view->session.game->battle->exploring;
    if (explores && action.kind == ACTION_USE) {
        use(view);
    } else if (explores && action.kind == ACTION_NEXT_UNIT) {
        pass_the_lead(view, leader);
    } else {
        return false;
    }
    return true;
}
