#include "screen/view/zoom.h"

#include "base/numbers.h"

#include <math.h>

enum { LARGEST_USUAL_SCALE = 3, LARGEST_SCALE = 6 };

static int usual_scale(const View *view)
{
    int scale = int_clamp(lroundf(WORLD_SCALE / scene_zoom(view->session.scene)), 1, LARGEST_USUAL_SCALE);
    return (int)lroundf((float)scale * view->window.enlargement);
}

static int within_reason(const View *view, int64_t scale)
{
    return int_clamp(scale, 1, (int)lroundf(LARGEST_SCALE * view->window.enlargement));
}

static int scale_after(const View *view, int steps)
{
    return within_reason(view, (int64_t)view->window.scale + steps);
}

bool zoom_can_step(const View *view, int steps)
{
    return scale_after(view, steps) != view->window.scale;
}

/** In the world's pixels. */
static Pixel from_middle(const Window *window, Pixel at)
{
    Pixel world = window_to_world(window, at);
    return (Pixel){world.x - window->world_width / 2, world.y - window->world_height / 2};
}

bool zoom_step(View *view, int steps, const Pixel *anchor, Fault *fault)
{
    Window *window = &view->window;
    if (!zoom_can_step(view, steps)) {
        return true;
    }
    Pixel before = anchor ? from_middle(window, *anchor) : (Pixel){0};
    window->scale = scale_after(view, steps);
    window->zoom = window->scale - usual_scale(view);
    bool fitted = view_refit(view, fault);
    Pixel after = anchor ? from_middle(window, *anchor) : (Pixel){0};
    scene_scroll(view->session.scene, before.x - after.x, before.y - after.y);
    return fitted;
}

bool zoom_fit(View *view, Fault *fault)
{
    int scale = within_reason(view, usual_scale(view) + view->window.zoom);
    bool has_other_cells = view->window.cell_zoom != scene_zoom(view->session.scene);
    view->window.cell_zoom = scene_zoom(view->session.scene);
    if (scale == view->window.scale) {
        return true;
    }
    view->window.scale = scale;
    bool fitted = view_refit(view, fault);
    // A new level was framed for the old scale. A window that is resized keeps its place.
    if (has_other_cells) {
        scene_frame(view->session.scene);
    }
    return fitted;
}
