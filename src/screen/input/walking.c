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
