#include "base/numbers.h"
#include "battle/ammo.h"
#include "battle/party.h"
#include "screen/hud/hud.h"
#include "screen/session/playback.h"
#include "screen/session/rewind.h"
#include "screen/words/describe.h"

enum { MOST_BUTTONS = MAX_UNIT_ABILITIES + 12, NOTE_SIZE = 48, SPACING = 6 };

typedef struct Bar {
    Button buttons[MOST_BUTTONS];
    char notes[MOST_BUTTONS][NOTE_SIZE];
    int count;
    int second_group; /**< Where the buttons after the abilities start, in a row of their own if need be. */
} Bar;

static void add(Bar *bar, const char *label, Binding binding, ActionKind kind, bool lit)
{
    bar->buttons[bar->count++] =
        (Button){.label = label, .binding = binding, .action = action_of(kind, 0), .lit = lit};
}

/** Where the buttons' room starts. */
static int left_of(const Layout *layout)
{
    return layout->margin + (layout->compact ? 0 : layout->side_width + UI_GAP);
}

static int room_of(const View *view)
{
    const Layout *layout = &view->hud.layout;
    return view->window.width - left_of(layout) - (layout->narrow ? layout->margin : left_of(layout));
}

static int width_of(View *view, const Button *button)
{
    return int_min(room_of(view), ui_button_width(&view->ui, button));
}

/** How many buttons from `first` on fit in a row, and how wide that is. */
static int fill_row(View *view, const Bar *bar, int first, int *width)
{
    int end = first;
    int group_width = 0;
    for (*width = -SPACING; end < bar->count; end++) {
        int wider = *width + SPACING + width_of(view, &bar->buttons[end]);
        group_width = end == bar->second_group ? *width : group_width;
        if (wider > room_of(view)) {
            break;
        }
        *width = wider;
    }
    if (end < bar->count && group_width > 0) {
        *width = group_width;
        return bar->second_group - first;
    }
    return end - first;
}

static Words explain(const View *view, const Ability *ability)
{
    const Battle *battle = view->session.game->battle;
    const Unit *actor = view->plan.intent.actor;
    Words words = describe_ability(battle->level, actor, ability);
    Refusal refusal = check_ability(battle, actor, ability);
    if (refusal) {
        words_add(&words, "\n", "%s", describe_refusal(tr("Not now"), refusal).text);
    }
    return words;
}

/** Draws the buttons from `first` on in centred rows that end at `bottom`. Gives the y above them. */
static int draw_rows(View *view, const Bar *bar, int first, int bottom)
{
    if (first == bar->count) {
        return bottom;
    }
    Ui *ui = &view->ui;
    const Layout *layout = &view->hud.layout;
    int width = 0;
    int count = fill_row(view, bar, first, &width);
    int top = draw_rows(view, bar, first + count, bottom) - layout->button_height;
    Rect rect = {left_of(layout) + (room_of(view) - width) / 2, top, width, layout->button_height};
    ui_block(ui, rect);
    for (const Button *button = bar->buttons + first; count-- > 0; button++) {
        rect.width = width_of(view, button);
        ui_button(ui, rect, button);
        if (button->action.kind == ACTION_ARM &&
            (button->disabled ? ui_inspects(ui, rect) : ui_hovers(ui, rect))) {
            ui_tip(ui, rect, button->label, explain(view, (const Ability *)button->action.def).text);
        }
        rect.x += rect.width + SPACING;
    }
    return top - SPACING;
}

/** A party that explores where there is no enemy is offered only what needs none. */
static bool is_of_use(const Battle *battle, const Ability *ability)
{
    return !battle->exploring ||
           (!ability->charge && (ability->consumes || ability->throws || ability->target == TARGET_ALLY ||
                                 (battle_teams_standing(battle) & battle->home->enemies)));
}

static void add_abilities(Bar *bar, const View *view, const Unit *actor)
{
    AbilitySet abilities;
    unit_abilities(actor, &abilities);
    const Ability *planned = view->plan.kind == PLAN_ORDER ? plan_ability(&view->plan) : NULL;
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        if (!is_of_use(view->session.game->battle, ability)) {
            continue;
        }
        const Holding *holding = ability->consumes ? unit_holding(actor, ability->consumes) : NULL;
        int cooldown = unit_cooldown(actor, ability);
        if (cooldown) {
            SDL_utf8strlcpy(bar->notes[i], describe_turns(cooldown).text, NOTE_SIZE);
        } else if (ammo_source(ability)) {
            SDL_snprintf(bar->notes[i], NOTE_SIZE, "%d/%d", ammo_left(actor, ability),
                         ammo_source(ability)->magazine);
        } else if (holding) {
            SDL_snprintf(bar->notes[i], NOTE_SIZE, "×%d", holding->count);
        }
        bar->buttons[bar->count++] = (Button){
            .label = tr(ability->def.label),
            .note = bar->notes[i],
            .binding = binding_of_number(i),
            .action = {ACTION_ARM, 0, &ability->def},
            .disabled = check_ability(view->session.game->battle, actor, ability) != REFUSAL_NONE,
            .lit = ability == view->selection.ability || ability == planned,
        };
    }
    if (view->plan.interactions.count) {
        const Working *working = &view->plan.last_offered;
        add(bar,
            view->plan.interactions.count == 1 && working->fixture ? describe_verb(working) : tr("Interact"),
            BIND_INTERACT, ACTION_INTERACT, view->selection.interacting);
    }
    if (view->plan.locking.text) {
        add(bar, tr("Lock"), BIND_LOCK, ACTION_LOCK, false);
    }
}

static bool has_others_to_order(const Battle *battle, const Unit *actor)
{
    for (int i = 0; i < battle->units.count; i++) {
        if (i != actor->index && plan_can_select(battle, battle->units.items[i])) {
            return true;
        }
    }
    return false;
}

static void add_turn_buttons(Bar *bar, const View *view, const Unit *actor)
{
    bool in_phase = has_others_to_order(view->session.game->battle, actor);
    Fault refusal;
    if (actor->items.count) {
        add(bar, tr("Items"), BIND_ITEMS, ACTION_INVENTORY, view->inventory_open);
    }
    add(bar, tr("Undo"), BIND_UNDO, ACTION_UNDO, false);
    bar->buttons[bar->count - 1].disabled = !rewind_can_undo(&view->session, &refusal);
    if (rewind_can_redo(&view->session)) {
        add(bar, tr("Redo"), BIND_REDO, ACTION_REDO, false);
    }
    if (in_phase) {
        add(bar, tr("Next"), BIND_NEXT_UNIT, ACTION_NEXT_UNIT, false);
    }
    add(bar, tr("Face"), BIND_FACE, ACTION_FACE, false);
    bar->buttons[bar->count - 1].action.number = UNSET;
    add(bar, tr("End turn"), BIND_END_TURN, ACTION_END_TURN, !unit_can_move(actor) && !unit_can_act(actor));
    if (in_phase) {
        add(bar, tr("End phase"), BIND_END_PHASE, ACTION_END_PHASE, false);
    }
}

static void add_walking_buttons(Bar *bar, const View *view, const Unit *leader)
{
    add(bar, tr("Interact"), BIND_USE, ACTION_USE, view->plan.at_hand != NO_FLOOR);
    if (leader->items.count) {
        add(bar, tr("Items"), BIND_ITEMS, ACTION_INVENTORY, view->inventory_open);
    }
    int members = 0;
    for (PartyScan scan = {0}; party_next(view->session.game->battle, &scan);) {
        members++;
    }
    if (members > 1) {
        add(bar, tr("Change leader"), BIND_NEXT_UNIT, ACTION_NEXT_UNIT, false);
    }
}

/** An arrow for the way that a side lies on screen. */
static const char *arrow_to(const Scene *scene, Side side)
{
    static const char *const ARROWS[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    Pixel way = project(scene_projection(scene), (Spot){(float)side_dx(side), (float)side_dy(side), 0});
    int slight = (abs(way.x) + abs(way.y)) / 5;
    return ARROWS[1 + (way.y > slight) - (way.y < -slight)][1 + (way.x > slight) - (way.x < -slight)];
}

static void add_facings(Bar *bar, View *view, const Unit *actor)
{
    static const char *const NAMES[SIDE_COUNT] = {TEXT("North"), TEXT("East"), TEXT("South"), TEXT("West")};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bar->buttons[bar->count++] = (Button){.label = tr(NAMES[side]),
                                              .note = arrow_to(view->session.scene, side),
                                              .binding = binding_of_number(side),
                                              .action = action_of(ACTION_FACE, side),
                                              .lit = side == actor->facing};
    }
    bar->buttons[bar->count++] =
        (Button){.label = tr("Back"), .binding = BIND_FACE, .action = action_of(ACTION_FACE, UNSET)};
    ui_key(&view->ui, BIND_END_TURN, action_of(ACTION_END_TURN, 0));
}

int panel_orders(View *view)
{
    const Session *session = &view->session;
    const Unit *actor = view->plan.intent.actor;
    Bar bar = {0};
    if (session->driver == DRIVER_REPLAY) {
        return panel_replay(view, left_of(&view->hud.layout), room_of(view));
    }
    if (actor && view->selection.facing) {
        add_facings(&bar, view, actor);
    } else if (actor) {
        add_abilities(&bar, view, actor);
        bar.second_group = bar.count;
        if (!session->game->battle->exploring) {
            add_turn_buttons(&bar, view, actor);
        } else if (!view->selection.ability) {
            add_walking_buttons(&bar, view, actor);
        }
    } else if (session_has_next(session)) {
        add(&bar, tr("Skip"), BIND_CONFIRM, ACTION_SKIP, false);
    } else {
        ui_key(&view->ui, BIND_CONFIRM, action_of(ACTION_SKIP, 0));
    }
    return draw_rows(view, &bar, 0, view->window.height - view->hud.layout.margin);
}
