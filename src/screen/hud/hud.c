#include "screen/hud/hud.h"

#include "base/numbers.h"
#include "battle/belief.h"
#include "battle/fog.h"
#include "scene/roaming.h"
#include "screen/menus/pages.h"
#include "screen/view/places.h"

enum { NOTICE_WIDTH = 520, NOTICE_TOP = 140, HINT_WIDTH = 340 };
enum { WIDE_WIDTH = 1200, ROOMY_WIDTH = 920, ROOMY_HEIGHT = 560 };

static Layout layout_of(const Window *window)
{
    if (window->width < ROOMY_WIDTH || window->height < ROOMY_HEIGHT) {
        return (Layout){true, true, 6, 270, 28, window->height - 140};
    }
    return (Layout){window->width < WIDE_WIDTH, false, UI_MARGIN, UI_SIDE_WIDTH, UI_BUTTON_HEIGHT,
                    window->height - 220};
}

/** Text in a small box of its own, whose top left corner is near a pixel. */
static Rect draw_label(Ui *ui, Pixel corner, Style style, const char *text)
{
    Rect size = ui_measure(ui, style, text);
    Rect box = ui_keep_inside(ui, (Rect){corner.x, corner.y, size.width + 18, size.height + 10});
    ui_box(ui, box, (BoxLook){PANEL_FILL, PANEL_EDGE, ui_radius(6)});
    ui_text_centred(ui, box, style, text);
    return box;
}

static Words describe_plan(const Plan *plan, const Battle *battle, bool aiming)
{
    const Ability *ability = plan_ability(plan);
    if (plan->kind == PLAN_SELECT) {
        return words_of(tr("Give orders to %s"), tr(plan->intent.pointed->label));
    }
    if (plan->kind != PLAN_NONE && plan->working.fixture) {
        return describe_working(&plan->working);
    }
    if (plan->kind == PLAN_REFUSED && (ability || aiming)) {
        return describe_refusal(ability ? tr(ability->def.label) : tr("Interact"), plan->refusal);
    }
    if (plan->kind != PLAN_ORDER || ability) {
        return (Words){0};
    }
    if (plan->order.kind == COMMAND_GO) {
        return plan->walk_words;
    }
    if (plan->order.kind == COMMAND_INTERACT) {
        return words_of("%s", tr("Interact"));
    }
    if (plan->order.kind == COMMAND_WAIT) {
        return words_of("%s", describe_facing(plan->order.side));
    }
    return words_of(tr("Move %.7g of %d"), (double)plan->cost / COST_STEP,
                    battle_stat(battle, plan->intent.actor, STAT_MOVE));
}

/** Beside the pointer: what a click would do or why it would not, and what lies there. */
static void draw_hint(View *view)
{
    Ui *ui = &view->ui;
    const Plan *plan = &view->plan;
    const Battle *battle = view->session.game->battle;
    if (!plan->intent.actor || plan->intent.floor == NO_FLOOR || ui_control_at(ui, ui->pointer)) {
        return;
    }
    Words hint = describe_plan(plan, battle, plan->intent.interacting);
    Words floor = plan->intent.pointed || battle->exploring
                      ? (Words){0}
                      : describe_floor(battle_as_known(battle, view->session.viewer), plan->intent.floor);
    if (fog_at(battle, view->session.viewer, plan->intent.floor) == SEEN_NEVER) {
        floor = words_of("%s", tr("Unseen"));
    }
    describe_cover(plan->cover, &floor);
    Pixel corner = {ui->pointer.x + 22, ui->pointer.y + 18};
    if (hint.text[0]) {
        Rect box = draw_label(
            ui, corner, (Style){FONT_SMALL, plan->kind == PLAN_REFUSED ? INK_BAD : INK_GOLD, HINT_WIDTH, 3},
            hint.text);
        corner.y = box.y + box.height + 2;
    }
    if (floor.text[0]) {
        draw_label(ui, corner, (Style){FONT_SMALL, INK_DIM, HINT_WIDTH, 6}, floor.text);
    }
}

/** Over what the interact key means, while the party explores. */
static void draw_prompt(View *view)
{
    const Plan *plan = &view->plan;
    if (!plan->intent.actor || plan->at_hand == NO_FLOOR || plan->intent.ability ||
        panel_mod_closer(view).kind) {
        return;
    }
    const Scene *scene = view->session.scene;
    const Unit *unit = battle_unit_on(view->session.game->battle, plan->at_hand);
    Rect leader = scene_unit_rect(scene, plan->intent.actor->index);
    Rect figure = unit && scene_unit(scene, unit->index) ? scene_unit_rect(scene, unit->index) : leader;
    Pixel over =
        window_from_world(&view->window, (Pixel){rect_middle(figure).x, int_min(figure.y, leader.y)});
    KeyName key = ui_binding_label(&view->ui, BIND_USE);
    Words words =
        key.text[0] ? words_of("[%s]  %s", key.text, plan->at_hand_words.text) : plan->at_hand_words;
    Style style = {FONT_BODY, INK_GOLD, HINT_WIDTH, 2};
    Rect size = ui_measure(&view->ui, style, words.text);
    draw_label(&view->ui, (Pixel){over.x - size.width / 2 - 9, over.y - size.height - 34}, style, words.text);
}

/** What lies over the menus too. */
static void draw_notice(View *view)
{
    ui_key(&view->ui, BIND_FULL_SCREEN, action_of_setting(SETTING_FULL_SCREEN, !view->settings.full_screen));
    panel_workbench(view);
    Style style = {FONT_BODY, INK_GOLD, NOTICE_WIDTH, 6};
    if (view->notice_time > 0) {
        int width = ui_measure(&view->ui, style, view->notice.text).width;
        draw_label(&view->ui, (Pixel){(view->window.width - width) / 2, NOTICE_TOP}, style,
                   view->notice.text);
    }
}

/** Large panels leave only the middle of the window clear, so that is where whoever speaks or acts is put. */
static void keep_subject_in_view(View *view)
{
    Scene *scene = view->session.scene;
    const Event *line = scene_held_line(scene);
    if (!view->hud.layout.compact || scene_is_roaming(scene) || (!line && scene_is_busy(scene))) {
        return;
    }
    const ShownUnit *unit = scene_unit(scene, line ? line->unit : scene_active_unit(scene));
    FloorId floor = unit ? unit->floor : NO_FLOOR;
    floor =
        !line && view->input.steering && view_actor(view) && view->input.cursor.level == scene_level(scene)
            ? view->input.cursor.floor
            : floor;
    if (floor != view->hud.subject || scene_level(scene) != view->hud.subject_level) {
        view->hud.subject = floor;
        view->hud.subject_level = scene_level(scene);
        scene_centre_on(scene, floor, true);
    }
}

void hud_draw(View *view)
{
    Ui *ui = &view->ui;
    if (menus_draw(view) || !scene_level(view->session.scene)) {
        draw_notice(view);
        return;
    }
    hud_draw_floating_words(view);
    Layout layout = view->hud.layout = layout_of(&view->window);
    keep_subject_in_view(view);
    int left = panel_mod(view, PANEL_LEFT, panel_level(view) + UI_GAP);
    panel_reasons(view, panel_talk(view, left - UI_GAP) + UI_GAP);
    // A question shuts off what was drawn before it, but one about the map leaves the camera's controls
    // working.
    bool asks_where = places_are_offered(view);
    if (asks_where) {
        panel_story(view);
    }
    int right = panel_minimap(view, panel_tools(view, panel_turns(view)));
    panel_mod(view, PANEL_RIGHT, panel_view(view, panel_camera(view, right)));
    if (panel_story_is_up(view) && !asks_where) {
        panel_story(view);
    } else if (!asks_where) {
        draw_prompt(view);
        int bottom = view->window.height - layout.margin;
        int above_orders = panel_orders(view);
        above_orders = layout.compact ? above_orders : panel_prompts(view, above_orders);
        int corner = layout.narrow ? above_orders : bottom;
        panel_card(view, layout.compact ? above_orders : bottom);
        if (!panel_forecast(view, corner)) {
            panel_log_tail(view, corner);
        }
        panel_mod(view, PANEL_CENTER, layout.margin);
        panel_items(view, above_orders);
        panel_log(view);
        draw_hint(view);
    }
    panel_dialogs(view);
    if (view->session.driver == DRIVER_PLAYER) {
        ui_key(ui, BIND_UNDO, action_of(ACTION_UNDO, 0));
        ui_key(ui, BIND_REDO, action_of(ACTION_REDO, 0));
        ui_key(ui, BIND_SAVE, action_of(ACTION_SAVE, 0));
        ui_key(ui, BIND_LOAD, action_of(ACTION_LOAD, 0));
    }
    draw_notice(view);
}
