#include "screen/ui/focus.h"

#include "base/numbers.h"
#include "screen/ui/ui.h"

#include <limits.h>
#include <string.h>

enum { ASIDE_COST = 4, RANK_COST = 1 << 16, WRAPPING_COST = 1 << 24, RING_WIDTH = 2, RING_GAP = 2 };

bool focus_is_confined(const Ui *ui)
{
    return ui->controls.count && ui->controls.items[0].kind == CONTROL_BACKDROP;
}

static bool acts(const Control *control)
{
    return control->kind == CONTROL_SLIDER || (control->kind == CONTROL_BUTTON && control->action.kind);
}

/** What another panel covers is passed by, and so is a tip that lies on a button. */
static bool is_stop(const Ui *ui, const Control *control)
{
    if (rect_is_empty(control->rect) || (!acts(control) && control->kind != CONTROL_NOTE)) {
        return false;
    }
    const Control *top = ui_control_at(ui, rect_middle(control->rect));
    return acts(control) ? top == control : !top || (top < control && !acts(top));
}

static int distance_between(Rect a, Rect b)
{
    return abs(rect_middle(a).x - rect_middle(b).x) + abs(rect_middle(a).y - rect_middle(b).y);
}

/** How unlike a control is to one of the frame before; negative for one that cannot stand in for it. */
static int unlikeness(const Control *control, const Control *old)
{
    bool is_akin = acts(old) && control->action.kind == old->action.kind;
    if (is_akin && control->action.def == old->action.def && control->action.number == old->action.number) {
        return 0;
    }
    if (rect_holds(old->rect, rect_middle(control->rect))) {
        return 1;
    }
    return is_akin ? 2 : -1;
}

/** The same action wherever it has moved, or whatever has taken its place, or the nearest of its kind. */
static const Control *find_again(const Ui *ui, const Control *old)
{
    const Control *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.items[i];
        int rank = unlikeness(control, old);
        int cost = distance_between(control->rect, old->rect) + rank * RANK_COST;
        // A button that has come to the end of its use keeps the focus, or one more press would go elsewhere.
        bool stays = control->kind == CONTROL_BUTTON && !rect_is_empty(old->rect) &&
                     memcmp(&control->rect, &old->rect, sizeof old->rect) == 0;
        if (rank >= 0 && cost < least && (stays || is_stop(ui, control))) {
            best = control;
            least = cost;
        }
    }
    return best;
}

static int claim_to_start(const Control *control, ActionKind sought)
{
    if (sought && control->action.kind == sought) {
        return 5 + control->enabled + control->preferred;
    }
    if (!control->enabled) {
        return 1;
    }
    if (control->preferred || control->binding == BIND_CONFIRM) {
        return 4;
    }
    return control->action.kind == ACTION_ARM ? 3 : 2;
}

static const Control *find_start(const Ui *ui, ActionKind sought)
{
    const Control *best = NULL;
    int most = 0;
    for (size_t i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.items[i];
        if (claim_to_start(control, sought) > most && is_stop(ui, control)) {
            best = control;
            most = claim_to_start(control, sought);
        }
    }
    return best;
}

const Control *focus_default(const Ui *ui)
{
    const Control *control = focus_is_confined(ui) ? find_start(ui, ACTION_NONE) : NULL;
    return control && control->preferred ? control : NULL;
}

static void turn_to_page(Focus *focus, int page)
{
    for (int i = 0; i < focus->left_count; i++) {
        if (focus->left[i].page == page) {
            focus->place = focus->left[i];
            focus->left_count = i;
            return;
        }
    }
    if (focus->left_count < REMEMBERED_PAGES) {
        focus->left[focus->left_count++] = focus->place;
    }
    focus->place = (FocusPlace){.page = page};
}

void focus_settle(Focus *focus, const Ui *ui, int page)
{
    if (page != focus->place.page) {
        turn_to_page(focus, page);
    }
    const Control *control = focus->sought ? NULL : find_again(ui, &focus->place.control);
    control = control ? control : find_start(ui, focus->sought);
    focus->shown = control != NULL;
    focus->place.control = control ? *control : (Control){0};
    focus->sought = ACTION_NONE;
}

const Control *focus_control(const Focus *focus, const Ui *ui)
{
    return focus->shown ? find_again(ui, &focus->place.control) : NULL;
}

/** As it would lie if `way` were down. */
static Rect facing_down(Rect rect, Pixel way)
{
    Rect turned = way.x ? (Rect){rect.y, rect.x, rect.height, rect.width} : rect;
    turned.y = way.x + way.y < 0 ? -turned.y - turned.height : turned.y;
    return turned;
}

/** What is in line and near comes first. With nothing ahead, the far end of the same line does. */
static int cost_of_move(Rect from, Rect to)
{
    int aside = int_max(to.x - from.x - from.width, from.x - to.x - to.width) + 1;
    int ahead = to.y - from.y - from.height;
    int offset = abs(rect_middle(to).x - rect_middle(from).x);
    if (rect_middle(to).y >= from.y + from.height || to.y > rect_middle(from).y) {
        return ASIDE_COST * (int_max(0, ahead) + 3 * int_max(0, aside)) + offset / ASIDE_COST;
    }
    return aside <= 0 && to.y < from.y ? WRAPPING_COST + ASIDE_COST * to.y + offset / ASIDE_COST : INT_MAX;
}

static const Control *find_neighbour(const Ui *ui, const Control *from, Pixel way)
{
    const Control *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < ui->controls.count; i++) {
        const Control *control = &ui->controls.items[i];
        int cost = cost_of_move(facing_down(from->rect, way), facing_down(control->rect, way));
        // Over the map, one that cannot be used has a tip that says why.
        bool is_idle = acts(control) && !control->enabled && focus_is_confined(ui);
        if (control != from && cost < least && !is_idle && is_stop(ui, control)) {
            best = control;
            least = cost;
        }
    }
    return best;
}

static bool stays_in_list(const Control *list, const Control *from, const Control *to, int down)
{
    return to && rect_holds(list->rect, rect_middle(to->rect)) && (to->rect.y - from->rect.y) * down > 0;
}

Action focus_move(Focus *focus, const Ui *ui, Pixel way)
{
    const Control *from = focus_control(focus, ui);
    if (!from) {
        return (Action){0};
    }
    if (from->kind == CONTROL_SLIDER && from->enabled && way.x) {
        return control_stepped(from, way.x);
    }
    const Control *to = find_neighbour(ui, from, way);
    const Control *list = way.y ? ui_list_at(ui, rect_middle(from->rect)) : NULL;
    Action scroll =
        list && !stays_in_list(list, from, to, way.y) ? control_stepped(list, way.y) : (Action){0};
    if (scroll.kind) {
        // The next row will come to this place.
        focus->place.control = (Control){.rect = from->rect};
    } else if (to) {
        focus->place.control = *to;
    }
    return scroll;
}

static void draw_outline(Ui *ui, Rect around, int gap, int width, Color color)
{
    int out = gap + width;
    Rect rect = {around.x - out, around.y - out, around.width + 2 * out, around.height + 2 * out};
    ui_fill(ui, (Rect){rect.x + 1, rect.y, rect.width - 2, width}, color);
    ui_fill(ui, (Rect){rect.x + 1, rect.y + rect.height - width, rect.width - 2, width}, color);
    ui_fill(ui, (Rect){rect.x, rect.y + 1, width, rect.height - 2}, color);
    ui_fill(ui, (Rect){rect.x + rect.width - width, rect.y + 1, width, rect.height - 2}, color);
}

void focus_draw(const Focus *focus, Ui *ui)
{
    if (focus->shown) {
        // Light on dark, so that it shows on any theme and over the map.
        draw_outline(ui, focus->place.control.rect, RING_GAP - 1, RING_WIDTH + 2, (Color){8, 8, 18, 255});
        draw_outline(ui, focus->place.control.rect, RING_GAP, RING_WIDTH, (Color){255, 255, 255, 255});
    }
}
