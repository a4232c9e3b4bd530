#include "screen/hud.h"

#include "base/numbers.h"
#include "battle/fog.h"

enum { NOTICE_WIDTH = 520, NOTICE_TOP = 140, HINT_WIDTH = 340 };

/** Text in a small box of its own, whose top left corner is near a pixel. */
static void draw_label(Ui *ui, Pixel corner, Style style, const char *text)
{
    Rect size = ui_measure(ui, style, text);
    Rect box = ui_keep_inside(ui, (Rect){corner.x, corner.y, size.width + 18, size.height + 10});
    ui_box(ui, box, (BoxLook){PANEL_FILL, PANEL_EDGE, 6});
    ui_text_centred(ui, box, style, text);
}

static Words describe_plan(const Plan *plan, const Battle *battle, bool aiming)
{
    const Ability *ability = plan_ability(plan);
    if (plan->kind == PLAN_SELECT) {
        return words_of("Give orders to %s", plan->intent.pointed->label);
    }
    if (plan->kind != PLAN_NONE && plan->working.fixture) {
        return describe_working(&plan->working);
    }
    if (plan->kind == PLAN_REFUSED && (ability || aiming)) {
        return words_of("%s: %s", ability ? ability->def.label : "Interact", refusal_text(plan->refusal));
    }
    if (plan->kind != PLAN_ORDER || ability) {
        return (Words){0};
    }
    if (plan->order.kind == COMMAND_INTERACT) {
        return words_of("Interact");
    }
    return words_of("Move %.7g of %d", (double)plan->cost / COST_STEP,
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
    Words floor = plan->intent.pointed ? (Words){0} : describe_floor(battle, plan->intent.floor);
    if (fog_at(battle, view->session.viewer, plan->intent.floor) == SEEN_NEVER) {
        floor = words_of("Unseen");
    }
    describe_cover(plan->cover, &floor);
    Pixel corner = {ui->pointer.x + 22, ui->pointer.y + 18};
    if (hint.text[0]) {
        draw_label(ui, corner,
                   (Style){FONT_SMALL, plan->kind == PLAN_REFUSED ? INK_BAD : INK_GOLD, HINT_WIDTH, 3},
                   hint.text);
        corner.y += 28;
    }
    if (floor.text[0]) {
        draw_label(ui, corner, (Style){FONT_SMALL, INK_DIM, HINT_WIDTH, 6}, floor.text);
    }
}

static void draw_notice(View *view)
{
    Style style = {FONT_BODY, INK_GOLD, NOTICE_WIDTH, 6};
    if (view->notice_time > 0) {
        int width = ui_measure(&view->ui, style, view->notice.text).width;
        draw_label(&view->ui, (Pixel){(view->window.width - width) / 2, NOTICE_TOP}, style,
                   view->notice.text);
    }
}

void hud_draw(View *view)
{
    Ui *ui = &view->ui;
    if (!scene_level(view->session.scene)) {
        return;
    }
    hud_draw_floating_words(view);
    panel_reasons(view, panel_talk(view, panel_level(view)) + UI_GAP);
    panel_view(view, panel_camera(view, panel_turns(view)));
    if (panel_story_is_up(view)) {
        panel_story(view);
    } else {
        panel_card(view);
        int above_orders = panel_orders(view);
        int corner = hud_is_narrow(view) ? above_orders : view->window.height - UI_MARGIN;
        if (!panel_forecast(view, corner)) {
            panel_log(view, corner);
        }
        panel_items(view, above_orders);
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
