#include "screen/editor/edits.h"

#include "edit/stand_ins.h"

#include <math.h>

/** A share of a cell or a step, without snapping. */
#define FINE_NUDGE 0.1

Site editor_here(const Editor *editor)
{
    const Window *window = &editor->view->window;
    TiledArea bounds = workshop_chosen_bounds(&editor->workshop);
    if (editor->aim.on_map) {
        return editor->aim.site;
    }
    Spot middle = scene_spot_at(editor->scene, window->world_width / 2, window->world_height / 2);
    return bounds.width ? (Site){bounds.x, bounds.y, editor->storey}
                        : (Site){(int)lroundf(middle.x), (int)lroundf(middle.y), editor->storey};
}

/** The key pastes at the pointer, and the button beside what is chosen. */
static bool paste(Editor *editor, bool beside, Fault *fault)
{
    Workshop *workshop = &editor->workshop;
    TiledArea bounds = workshop_chosen_bounds(workshop);
    Site here = editor_here(editor);
    TiledCell corner = {here.x, here.y};
    if (bounds.width && (beside || !editor->aim.on_map)) {
        bool fits = bounds.x + bounds.width + workshop->clipboard.width <= workshop->document.map.grid.width;
        corner = (TiledCell){fits ? bounds.x + bounds.width : bounds.x - workshop->clipboard.width, bounds.y};
    }
    editor->tool = workshop->clipboard.stacks.count ? TOOL_AREA : TOOL_SELECT;
    return arrange_paste(workshop, corner, fault);
}

static bool nudge(Editor *editor, Side on_screen, Fault *fault)
{
    bool snaps = editor->toggles[TOGGLE_SNAP] || editor->workshop.chosen.area.width;
    Side side = scene_side_towards(editor->scene, on_screen);
    double length = snaps ? 1 : FINE_NUDGE;
    return arrange_move(&editor->workshop, (TiledPoint){side_dx(side) * length, side_dy(side) * length},
                        snaps, fault);
}

/** What stands on floors goes to the next one, however far that is. */
static bool lift(Editor *editor, int steps, Fault *fault)
{
    const Thing *thing = workshop_chosen_thing(&editor->workshop);
    const Grid *grid = &editor->workshop.document.map.grid;
    double by = editor->toggles[TOGGLE_SNAP] || !thing ? steps : steps * FINE_NUDGE;
    FloorId floor = thing && thing->kind != THING_PROP && thing->kind != THING_PLATFORM
                        ? grid_floor_near(grid, thing->area.x, thing->area.y, thing->z)
                        : NO_FLOOR;
    FloorId next = floor == NO_FLOOR ? NO_FLOOR : steps > 0 ? grid_above(grid, floor) : floor - grid->area;
    return arrange_lift(&editor->workshop, next >= 0 ? grid->floors[next].z - thing->z : by, fault);
}

bool editor_edit(Editor *editor, Verb verb, int number, Fault *fault)
{
    Workshop *workshop = &editor->workshop;
    switch (verb) {
    case VERB_COPY:
        return arrange_copy(workshop, fault);
    case VERB_CUT:
        return arrange_copy(workshop, fault) && arrange_delete(workshop, fault);
    case VERB_PASTE:
        return paste(editor, false, fault);
    case VERB_DUPLICATE:
        return arrange_copy(workshop, fault) && paste(editor, true, fault);
    case VERB_DELETE:
        return arrange_delete(workshop, fault);
    case VERB_TURN:
        return arrange_turn(workshop, fault);
    case VERB_NUDGE:
        return nudge(editor, (Side)number, fault);
    case VERB_LIFT:
        return lift(editor, number, fault);
    case VERB_ADD_TILES:
        return stand_ins_add(workshop, fault);
    case VERB_READ:
        editor->leaves_once_saved = false;
        return workshop_read(workshop, fault);
    default:
        workshop->chosen.area = (TiledArea){0};
        return workshop_go(workshop, number, fault);
    }
}
