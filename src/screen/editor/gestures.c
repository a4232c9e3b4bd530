#include "screen/editor/gestures.h"

#include "screen/editor/aim.h"
#include "screen/editor/brushes.h"
#include "screen/editor/feedback.h"
#include "screen/editor/swatches.h"

#include <math.h>
#include <string.h>

enum { DRAG_DISTANCE = 4 };

/** Without snapping, things move by hundredths. */
#define FINE_PARTS 100.0F

static void begin_moving(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->kind = editor_anchor(editor, &gesture->anchor) ? GESTURE_MOVE : GESTURE_NONE;
    gesture->area = editor->workshop.chosen.area;
    gesture->offset = (Spot){0};
}

static bool begin_selecting(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    const Pointing *aim = &editor->aim;
    TiledArea area = workshop->chosen.area;
    bool was_chosen = workshop_is_chosen(workshop, aim->thing);
    if (aim->arrow != NO_ARROW ||
        rect_holds((Rect){area.x, area.y, area.width, area.height}, (Pixel){aim->site.x, aim->site.y})) {
        begin_moving(editor);
        return true;
    }
    if (!editor->gesture.adds && !was_chosen) {
        workshop_choose_nothing(workshop);
    }
    if (!aim->thing) {
        editor->gesture.kind = GESTURE_SPAN;
    } else if (editor->gesture.adds && was_chosen) {
        workshop_unchoose(workshop, aim->thing);
    } else if (workshop_choose(workshop, aim->thing)) {
        editor->first_row = was_chosen ? editor->first_row : 0;
        begin_moving(editor);
    } else {
        return false;
    }
    return true;
}

static void pick_up_ground(Editor *editor)
{
    Stack stack = ground_at(&editor->workshop.document, editor->aim.site);
    for (size_t i = 0; i < editor->swatches.list.count; i++) {
        if (editor->swatches.list.items[i].recipe.gid == (stack.ground & GID_NUMBER)) {
            editor->swatches.picked[TOOL_GROUND] = (int)i;
        }
    }
    editor->new_heights[editor->storey] = stack.ground ? stack.z : editor->new_heights[editor->storey];
}

static void remove_pointed(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    Fault fault;
    workshop_choose_nothing(workshop);
    if (editor->aim.thing) {
        editor_finish(editor,
                      (workshop_choose(workshop, editor->aim.thing) || fault_out_of_memory(&fault)) &&
                          arrange_delete(workshop, &fault),
                      &fault);
    }
}

static void paint_to(Editor *editor, TiledCell to)
{
    Gesture *gesture = &editor->gesture;
    TiledCell from = gesture->last;
    int reach = (int)editor->brush;
    int steps = int_max(1, int_max(abs(to.x - from.x), abs(to.y - from.y)));
    for (int step = 1; step <= steps; step++) {
        int x = from.x + (int)lround((double)(to.x - from.x) * step / steps);
        int y = from.y + (int)lround((double)(to.y - from.y) * step / steps);
        brush_apply(editor, (TiledArea){x - reach, y - reach, 2 * reach + 1, 2 * reach + 1});
        editor->touched = rect_join(editor->touched, rect_grown((Rect){x, y, 1, 1}, reach));
    }
    gesture->last = to;
    Fault fault;
    editor_step(editor, workshop_refresh(&editor->workshop, &fault), &fault);
}

static bool begin_painting(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (!brush_begin(editor)) {
        return false;
    }
    if (editor->brush == BRUSH_FILL && !gesture->adds) {
        editor_finish(editor, brush_fill(editor), &(Fault){"out of memory"});
    } else if (editor->brush >= BRUSH_RECTANGLE || gesture->adds) {
        gesture->kind = GESTURE_SPAN;
    } else {
        gesture->kind = GESTURE_BRUSH;
        paint_to(editor, gesture->last);
    }
    return true;
}

void gesture_begin(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    gesture->start = editor->aim;
    gesture->press = editor->view->ui.pointer;
    gesture->last = (TiledCell){editor->aim.site.x, editor->aim.site.y};
    gesture->has_moved = false;
    gesture->inverts = editor->modifiers & KMOD_CTRL;
    gesture->adds = editor->modifiers & KMOD_SHIFT;
    bool has_memory = true;
    if (editor->tool <= TOOL_AREA) {
        has_memory = begin_selecting(editor);
    } else if (editor->tool == TOOL_GROUND && editor->modifiers & KMOD_ALT) {
        pick_up_ground(editor);
    } else if (editor->tool >= TOOL_DOOR && gesture->inverts) {
        remove_pointed(editor);
    } else if (editor_uses_brush(editor)) {
        has_memory = begin_painting(editor);
    } else if (editor_swatch(editor)) {
        gesture->kind = GESTURE_SPAN;
    }
    editor_step(editor, has_memory, &(Fault){"out of memory"});
}

static Spot offset_of_pointer(const Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Pixel pointer = editor->view->ui.pointer;
    int axis = gesture->start.arrow;
    Arrow arrow;
    if (axis == NO_ARROW || !editor_arrow(editor, axis, &arrow)) {
        Pixel press = window_to_world(&editor->view->window, gesture->press);
        Pixel now = window_to_world(&editor->view->window, pointer);
        return unproject(scene_projection(editor->scene), (float)(now.x - press.x), (float)(now.y - press.y),
                         0);
    }
    float along = ((float)(pointer.x - gesture->press.x) * arrow.step.x +
                   (float)(pointer.y - gesture->press.y) * arrow.step.y) /
                  (arrow.step.x * arrow.step.x + arrow.step.y * arrow.step.y);
    return (Spot){axis == 0 ? along : 0, axis == 1 ? along : 0, axis == ARROW_Z ? along : 0};
}

static void move_to_pointer(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    Gesture *gesture = &editor->gesture;
    bool snaps = editor->toggles[TOGGLE_SNAP] || gesture->area.width;
    float parts = snaps ? 1 : FINE_PARTS;
    Spot offset = offset_of_pointer(editor);
    offset = (Spot){roundf(offset.x * parts) / parts, roundf(offset.y * parts) / parts,
                    roundf(offset.z * parts) / parts};
    if (offset.x == gesture->offset.x && offset.y == gesture->offset.y && offset.z == gesture->offset.z) {
        return;
    }
    gesture->offset = offset;
    Fault fault;
    // An area overwrites what it lands on, so each step starts again from where the drag began.
    workshop->chosen.area = gesture->area;
    Spot now = gesture->anchor;
    bool moved = !gesture->area.width || workshop_go(workshop, 0, &fault);
    editor_anchor(editor, &now);
    if (moved && gesture->start.arrow == ARROW_Z) {
        moved = arrange_lift(workshop, gesture->anchor.z + offset.z - now.z, &fault);
    } else if (moved) {
        TiledPoint by = {roundf((gesture->anchor.x + offset.x - now.x) * FINE_PARTS) / FINE_PARTS,
                         roundf((gesture->anchor.y + offset.y - now.y) * FINE_PARTS) / FINE_PARTS};
        moved = arrange_move(workshop, by, snaps, &fault);
    }
    if (!gesture->area.width) {
        TiledArea bounds = workshop_chosen_bounds(workshop);
        editor->touched = (Rect){bounds.x, bounds.y, bounds.width, bounds.height};
    }
    editor_step(editor, moved, &fault);
}

void gesture_follow(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Pixel pointer = editor->view->ui.pointer;
    gesture->has_moved |=
        abs(pointer.x - gesture->press.x) + abs(pointer.y - gesture->press.y) > DRAG_DISTANCE;
    editor_aim(editor);
    Site site = editor->aim.site;
    if (gesture->kind == GESTURE_MOVE && gesture->has_moved) {
        move_to_pointer(editor);
    } else if (gesture->kind == GESTURE_BRUSH && (site.x != gesture->last.x || site.y != gesture->last.y)) {
        paint_to(editor, (TiledCell){site.x, site.y});
    }
}

static bool place(Editor *editor, Fault *fault)
{
    const Grid *grid = &editor->workshop.document.map.grid;
    Recipe recipe = editor_swatch(editor)->recipe;
    TiledArea span = editor_span(editor);
    Rect on_map =
        rect_meet((Rect){span.x, span.y, span.width, span.height}, (Rect){0, 0, grid->width, grid->height});
    if (recipe.kind == THING_UNIT) {
        recipe.properties[1].name = "team";
        recipe.properties[1].text = editor_team(editor)->def.name;
    }
    editor->first_row = 0;
    return rect_is_empty(on_map) ||
           arrange_place(&editor->workshop, &recipe,
                         (TiledArea){on_map.x, on_map.y, on_map.width, on_map.height},
                         editor->aim.site.storey, editor->aim.side, fault);
}

static bool end_span(Editor *editor, Fault *fault)
{
    Workshop *workshop = &editor->workshop;
    if (editor->tool == TOOL_SELECT) {
        return !editor->gesture.has_moved || workshop_choose_within(workshop, editor_span(editor)) ||
               fault_out_of_memory(fault);
    }
    if (editor->tool == TOOL_AREA) {
        return workshop_choose_area(workshop, editor_span(editor)) || fault_out_of_memory(fault);
    }
    if (editor->tool == TOOL_WALL) {
        return brush_build_walls(editor, fault);
    }
    if (editor_uses_brush(editor)) {
        brush_apply(editor, editor_span(editor));
        return true;
    }
    return place(editor, fault);
}

void gesture_end(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Spot anchor;
    if (gesture->kind == GESTURE_MOVE && gesture->start.arrow == ARROW_Z && gesture->offset.z != 0 &&
        editor_anchor(editor, &anchor) && anchor.z == gesture->anchor.z) {
        editor_notify(editor, tr("This stands on a floor, and there is no other one at that height."), false);
    }
    Fault fault;
    bool done = gesture->kind != GESTURE_SPAN || end_span(editor, &fault);
    gesture->kind = GESTURE_NONE;
    if (workshop_can_edit(&editor->workshop)) {
        editor_finish(editor, done, &fault);
    } else {
        editor_step(editor, done, &fault);
    }
}

void gesture_cancel(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    Fault fault;
    if (gesture->kind == GESTURE_MOVE) {
        editor->workshop.chosen.area = gesture->area;
    }
    if (gesture->kind && workshop_can_edit(&editor->workshop)) {
        editor_step(editor, workshop_go(&editor->workshop, 0, &fault), &fault);
    }
    gesture->kind = GESTURE_NONE;
}
