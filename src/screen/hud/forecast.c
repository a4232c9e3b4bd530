#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { HEADING = 38, FIRST_HEIGHT = 74, OTHER_HEIGHT = 36, NOTE_HEIGHT = 22, MOST_OUTCOMES = 6 };
enum { MOST_DETAILS = 3, INNER_WIDTH = UI_SIDE_WIDTH - 2 * UI_PAD };

static Words describe_amounts(const Outcome *outcome)
{
    Words words = {0};
    if (outcome->damage.most) {
        words_add(&words, ", ", tr("%s damage"),
                  words_span(outcome->damage.least, outcome->damage.most).text);
    }
    if (outcome->healing.most) {
        words_add(&words, ", ", tr("heals %s"),
                  words_span(outcome->healing.least, outcome->healing.most).text);
    }
    if (outcome->status) {
        words_add(&words, ", ", "%s", tr(outcome->status->def.label));
    }
    if (outcome->pushed) {
        words_add(&words, ", ", "%s", tr("push"));
    }
    if (outcome->reloads) {
        words_add(&words, ", ", tr_count("loads %d round", "loads %d rounds", outcome->reloads),
                  outcome->reloads);
    }
    if (outcome->watch) {
        words_add(&words, ", ", tr("watches with %s"), tr(outcome->watch->def.label));
    }
    return words;
}

/** What can happen is never rounded to nothing, nor what can fail to a certainty. */
static Words describe_chance(const Outcome *outcome)
{
    if (outcome->estimated) {
        return words_of("~%d%%", outcome->chance);
    }
    if (!outcome->chance && (outcome->stray || outcome->mean_damage)) {
        return words_of("<1%%");
    }
    return outcome->chance == 100 && outcome->may_escape ? words_of(">99%%")
                                                         : words_of("%d%%", outcome->chance);
}

static void draw_gauge(Ui *ui, Rect rect, const Unit *unit, const Outcome *outcome)
{
    Span loss = {-outcome->damage.least, -outcome->damage.most};
    Color color = team_ink(scene_costume(unit->type, unit->team).team);
    ui_gauge(ui, rect, (Gauge){unit->hp, unit->max_hp, loss.most ? loss : outcome->healing, color});
}

static void draw_first(Ui *ui, int x, int y, const Unit *unit, const Outcome *outcome)
{
    int indent =
        ui_text(ui, x, y - 2, ui_style(FONT_HUGE, INK_GOLD), describe_chance(outcome).text).width + 12;
    ui_text(ui, x + indent, y + 9, (Style){FONT_BODY, INK, INNER_WIDTH - indent, 1},
            describe_amounts(outcome).text);
    draw_gauge(ui, (Rect){x, y + 37, INNER_WIDTH, 10}, unit, outcome);
    Words health = words_of(tr("HP %d"), unit->hp);
    if (outcome->damage.most) {
        words_add(&health, " → ", "%s",
                  words_span(int_max(0, unit->hp - outcome->damage.most),
                             int_max(0, unit->hp - outcome->damage.least))
                      .text);
    }
    if (outcome->kill) {
        words_add(&health, " · ", tr("%d%% to kill"), int_min(outcome->kill, outcome->may_live ? 99 : 100));
    }
    ui_text(ui, x, y + 53, ui_style(FONT_SMALL, INK_DIM), health.text);
}

typedef struct Details {
    Words texts[MOST_DETAILS];
    Color colors[MOST_DETAILS];
    int count;
} Details;

static void add_causes(Details *details, const Cast *cast, int unit)
{
    Words *text = &details->texts[details->count];
    for (CauseKind kind = CAUSE_CHANCE; kind <= CAUSE_DAMAGE; kind++) {
        Words causes = describe_causes(cast, unit, kind);
        if (causes.text[0]) {
            words_add(text, "\n", kind == CAUSE_CHANCE ? tr("Each roll: %s") : tr("Each hit: %s"),
                      causes.text);
        }
    }
    details->colors[details->count] = INK_DIM;
    details->count += text->text[0] != 0;
}

/** Where an outcome's numbers come from, and the counter that it may draw. */
static Details details_of(const Plan *plan, const Outcome *outcome)
{
    const Counter *counter = &outcome->counter;
    Details details = {0};
    add_causes(&details, &plan->cast, outcome->unit);
    if (counter->ability) {
        Words *text = &details.texts[details.count];
        *text = words_of(tr("Counter: %s, %d%% likely\n%d%% to hit"), tr(counter->ability->def.label),
                         int_max(1, counter->chance), counter->hit);
        if (counter->damage.most) {
            words_add(text, ", ", tr("%s damage"),
                      words_span(counter->damage.least, counter->damage.most).text);
        }
        if (counter->kill) {
            words_add(text, ", ", tr("%d%% to kill"), counter->kill);
        }
        if (outcome->status && outcome->status->traits.modifiers.count) {
            words_add(text, ", ", tr("without %s"), tr(outcome->status->def.label));
        }
        details.colors[details.count++] = INK_BAD;
        add_causes(&details, &plan->counter, plan->intent.actor->index);
    }
    return details;
}

/** Gives the height. With no corner it only measures. */
static int draw_details(Ui *ui, const Details *details, const Pixel *corner)
{
    int height = 0;
    for (int i = 0; i < details->count; i++) {
        Style style = {FONT_SMALL, details->colors[i], INNER_WIDTH, 6};
        const char *text = details->texts[i].text;
        height +=
            (corner ? ui_text(ui, corner->x, corner->y + height, style, text) : ui_measure(ui, style, text))
                .height +
            6;
    }
    return height;
}

static Words name_of(const Unit *unit, const Outcome *outcome)
{
    return words_of(outcome->stray ? tr("%s (stray)") : "%s", tr(unit->label));
}

static void draw_other(Ui *ui, int x, int y, const Unit *unit, const Outcome *outcome, bool hurts_a_friend)
{
    Words text = words_of("%s: %s  %s", name_of(unit, outcome).text, describe_chance(outcome).text,
                          describe_amounts(outcome).text);
    ui_text(ui, x, y + 2, (Style){FONT_SMALL, hurts_a_friend ? INK_BAD : INK, INNER_WIDTH, 1}, text.text);
    draw_gauge(ui, (Rect){x, y + 22, INNER_WIDTH, 6}, unit, outcome);
}

/** The outcome for the unit aimed at, or else the first. */
static size_t leading_outcome(const Plan *plan)
{
    for (size_t i = 0; plan->intent.pointed && i < plan->forecast.count; i++) {
        if (plan->forecast.items[i].unit == plan->intent.pointed->index) {
            return i;
        }
    }
    return 0;
}

static Words footnote(const Plan *plan, const Ability *ability, int listed)
{
    int count = (int)plan->forecast.count;
    Words note = {0};
    if (plan->script_failed) {
        return words_of("%s", tr("Its script fails. Use it to see how."));
    }
    if (cast_has_call(&plan->cast)) {
        words_add(&note, " · ", "%s", tr("It does more than is shown"));
    } else if (count == 0) {
        words_add(&note, " · ", "%s", tr("It affects no unit"));
    }
    if (count > listed) {
        words_add(&note, " · ", tr_count("And %d more", "And %d more", count - listed), count - listed);
    }
    if (ability->charge) {
        words_add(&note, " · ", "%s", tr("Lands after charging"));
    }
    return note;
}

bool panel_forecast(View *view, int bottom)
{
    Ui *ui = &view->ui;
    const Plan *plan = &view->plan;
    const Ability *ability = plan_ability(plan);
    if (plan->kind != PLAN_ORDER || !ability) {
        return false;
    }
    const Battle *battle = view->session.game->battle;
    size_t leading = leading_outcome(plan);
    Details details = plan->forecast.count ? details_of(plan, &plan->forecast.items[leading]) : (Details){0};
    int room = bottom - view->hud.layout.margin - HEADING - FIRST_HEIGHT - NOTE_HEIGHT - UI_GAP;
    while (details.count && draw_details(ui, &details, NULL) > room) {
        details.count--;
    }
    int details_height = draw_details(ui, &details, NULL);
    int count = int_min((int)plan->forecast.count,
                        int_clamp(1 + (room - details_height) / OTHER_HEIGHT, 1, MOST_OUTCOMES));
    Words note = footnote(plan, ability, count);
    int height = HEADING + details_height + (count ? FIRST_HEIGHT + (count - 1) * OTHER_HEIGHT : 0) +
                 (note.text[0] ? NOTE_HEIGHT : 0) + UI_GAP;
    Rect panel = {hud_right(view, UI_SIDE_WIDTH), bottom - height, UI_SIDE_WIDTH, height};
    // It steps aside from the target.
    if (ui_hovers(ui, rect_grown(panel, UI_MARGIN)) && !ui_control_at(ui, ui->pointer)) {
        panel.x = view->hud.layout.margin;
    }
    ui_panel(ui, panel);
    int x = panel.x + UI_PAD;
    int y = panel.y + HEADING;
    Words title = words_of("%s", tr(ability->def.label));
    for (size_t row = 0; row < (size_t)count; row++) {
        const Outcome *outcome = &plan->forecast.items[(leading + row) % plan->forecast.count];
        const Unit *unit = battle_unit(battle, outcome->unit);
        if (row == 0) {
            words_add(&title, " → ", "%s", name_of(unit, outcome).text);
            draw_first(ui, x, y, unit, outcome);
            y += draw_details(ui, &details, &(Pixel){x, y + FIRST_HEIGHT});
        } else {
            draw_other(ui, x, y, unit, outcome,
                       outcome->damage.most && unit_fits(plan->intent.actor, TARGET_ALLY, unit));
        }
        y += row ? OTHER_HEIGHT : FIRST_HEIGHT;
    }
    ui_text(ui, x, panel.y + 11, (Style){FONT_TITLE, INK, INNER_WIDTH, 1}, title.text);
    ui_text(ui, x, y + 2, (Style){FONT_SMALL, plan->script_failed ? INK_BAD : INK_DIM, INNER_WIDTH, 1},
            note.text);
    return true;
}
