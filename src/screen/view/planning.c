#include "screen/view/planning.h"

#include "battle/belief.h"
#include "battle/fog.h"
#include "screen/view/cursor.h"
#include "screen/view/places.h"

bool view_lay_signs(View *view)
{
    const Recap *recap = &view->hud.recap;
    Scene *scene = view->session.scene;
    scene_clear_signs(scene);
    bool laid = true;
    for (size_t i = 0; laid && i < view->plan.landings.count; i++) {
        laid = scene_add_sign(scene, view->plan.landings.items[i]);
    }
    for (size_t i = 0; recap->level == scene_level(scene) && i < recap->panels.count; i++) {
        const PanelRows *rows = &recap->panels.items[i].rows;
        for (int mark = 0; laid && mark < rows->marks.count; mark++) {
            laid = scene_add_sign(scene, rows->marks.items[mark].sign);
        }
    }
    return laid;
}

static Pick pick_under(const View *view, const Control *control)
{
    const Session *session = &view->session;
    Pixel pointer = view->ui.pointer;
    Pick pick = {NO_FLOOR, NO_UNIT};
    if (control && control->action.kind == ACTION_FOCUS) {
        const ShownUnit *shown = scene_unit(session->scene, control->action.number);
        return shown ? (Pick){shown->floor, control->action.number} : pick;
    }
    if (cursor_points(view)) {
        pick = cursor_pick(view);
    } else if (!control && !view->pointer.dragging && !view->input.steering && pointer.x >= 0 &&
               scene_level(session->scene)) {
        Pixel at = window_to_world(&view->window, pointer);
        pick = scene_pick(session->scene, at.x, at.y);
    } else {
        return pick;
    }
    if (pick.unit == NO_UNIT && view_actor(view)) {
        const Unit *standing = battle_unit_on(session->game->battle, pick.floor);
        pick.unit = standing ? standing->index : NO_UNIT;
    }
    return pick;
}

static Intent intent_at(const View *view, const Control *control, Pick pick)
{
    Intent intent = {.actor = view_actor(view), .floor = pick.floor};
    if (intent.actor) {
        const Unit *pointed = battle_unit(view->session.game->battle, pick.unit);
        bool previewing = control && control->action.kind == ACTION_ARM;
        intent.ability = previewing ? (const Ability *)control->action.def : view->selection.ability;
        intent.interacting = view->selection.interacting;
        intent.facing = view->selection.facing;
        intent.shows_threats = view->hud.shows_threats;
        intent.pointed = pointed && pointed->presence == UNIT_ALIVE ? pointed : NULL;
    }
    return intent;
}

static bool intents_match(const Intent *a, const Intent *b)
{
    return a->actor == b->actor && a->ability == b->ability && a->interacting == b->interacting &&
           a->facing == b->facing && a->shows_threats == b->shows_threats && a->floor == b->floor &&
           a->pointed == b->pointed;
}

static void replan(View *view)
{
    Session *session = &view->session;
    const Control *control = cursor_points(view) ? NULL : ui_control_at(&view->ui, view->ui.pointer);
    FloorId offered = control ? places_floor(view, control->action) : NO_FLOOR;
    Pick pick = offered == NO_FLOOR ? pick_under(view, control) : (Pick){offered, NO_UNIT};
    Intent intent = intent_at(view, control, pick);
    if (session->broken || (session->revision == view->planned_revision && pick.unit == view->pointed &&
                            intents_match(&intent, &view->plan.intent))) {
        return;
    }
    view->plan.knows_dangers &= session->revision == view->planned_revision;
    view->planned_revision = session->revision;
    view->pointed = pick.unit;
    view->hud_stale = true;
    if (scene_level(session->scene) &&
        !(plan_make(&view->plan, session->game->battle, session->scene, intent) && view_lay_signs(view))) {
        session->broken = !fault_out_of_memory(&session->fault);
    }
}

void view_plan(View *view)
{
    if (view->session.thinking) {
        return;
    }
    Game *game = view->session.game;
    Battle *battle = game->battle;
    const Team *before = fog_look_as(battle, view->session.viewer);
    // Effects and filters read the game's battle, so that is the viewer's for this long.
    game->battle = battle_as_known(battle, view->session.viewer);
    replan(view);
    game->battle = battle;
    if (!places_mark(view)) {
        view->session.broken = !fault_out_of_memory(&view->session.fault);
    }
    fog_look_as(battle, before);
}
