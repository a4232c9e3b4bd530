#include "screen/words/describe.h"

#include "battle/ammo.h"
#include "battle/check.h"
#include "battle/cover.h"
#include "battle/doors.h"
#include "battle/pickups.h"
#include "battle/platforms.h"

static Words description_of(const Def *def)
{
    return words_of("%s", def->description ? tr(def->description) : "");
}

Words describe_turns(int count)
{
    return words_of(tr_count("%d turn", "%d turns", count), count);
}

Words describe_count(const Def *def, int count)
{
    return count > 1 ? words_of("%s ×%d", tr(def->label), count) : words_of("%s", tr(def->label));
}

Words describe_refusal(const char *subject, Refusal refusal)
{
    // Translators: an order, then a clause that says why it cannot be given.
    return words_of(tr("%s: %s"), subject, tr(refusal_text(refusal)));
}

const char *describe_facing(Side side)
{
    static const char *const ORDERS[SIDE_COUNT] = {
        TEXT("End the turn facing north"), TEXT("End the turn facing east"),
        TEXT("End the turn facing south"), TEXT("End the turn facing west")};
    return tr(ORDERS[side]);
}

static void add_aim(Words *words, const Ability *ability)
{
    static const char *const TARGETS[] = {
        [TARGET_ANY] = TEXT("Any unit at range %s"), [TARGET_ENEMY] = TEXT("An enemy at range %s"),
        [TARGET_ALLY] = TEXT("An ally at range %s"), [TARGET_SELF] = TEXT("Its user"),
        [TARGET_CELL] = TEXT("A cell at range %s"),  [TARGET_EMPTY] = TEXT("An empty cell at range %s")};
    static const char *const SHAPES[] = {[SHAPE_DIAMOND] = TEXT("Area: a diamond of size %d"),
                                         [SHAPE_SQUARE] = TEXT("Area: a square of size %d"),
                                         [SHAPE_CIRCLE] = TEXT("Area: a circle of size %d"),
                                         [SHAPE_CROSS] = TEXT("Area: a cross of size %d"),
                                         [SHAPE_LINE] = TEXT("Area: a line of size %d"),
                                         [SHAPE_CONE] = TEXT("Area: a cone of size %d")};
    words_add(words, "\n", tr(TARGETS[ability->target]),
              words_span(ability->range.least, ability->range.most).text);
    if (ability->area.size) {
        words_add(words, "\n", tr(SHAPES[ability->area.shape]), ability->area.size);
    }
}

Words describe_ability(const Level *level, const Unit *user, const Ability *ability)
{
    bool is_bare_use = !ability->def.description && ability->consumes;
    Words words = description_of(is_bare_use ? &ability->consumes->def : &ability->def);
    add_aim(&words, ability);
    if (ammo_source(ability)) {
        words_add(&words, "\n",
                  tr_count("Uses %d round; %d of %d left", "Uses %d rounds; %d of %d left", ability->rounds),
                  ability->rounds, ammo_left(user, ability), ammo_source(ability)->magazine);
    }
    if (level->turns == TURNS_TIMELINE) {
        words_add(&words, "\n", tr("Time cost: %d"), ability->time);
    }
    if (ability->charge) {
        words_add(&words, "\n", "%s", tr("Charges before it lands"));
    }
    if (ability->cooldown) {
        words_add(&words, "\n",
                  tr_count("Cools down for %d turn", "Cools down for %d turns", ability->cooldown),
                  ability->cooldown);
    }
    return words;
}

Words describe_affliction(const Affliction *affliction, const char *source)
{
    const Status *status = affliction->status;
    Words words = describe_traits(&status->def);
    if (status->stops_moves) {
        words_add(&words, "\n", "%s", tr("It cannot move"));
    }
    if (status->stops_abilities) {
        words_add(&words, "\n", "%s", tr("It cannot use abilities"));
    }
    if (source) {
        words_add(&words, "\n", affliction->from_aura ? tr("From the aura of %s") : tr("Caused by %s"),
                  tr(source));
    } else if (affliction->from_aura) {
        words_add(&words, "\n", "%s", tr("From an aura"));
    }
    return words;
}

static void add_change(Words *words, int add, int percent, const Stat *of)
{
    if (add) {
        words_add(words, " ", "%+d", add);
    }
    if (percent && of) {
        words_add(words, " ", tr("(%d%% of %s)"), percent, tr(of->def.label));
    } else if (percent) {
        words_add(words, " ", "%+d%%", percent);
    }
}

Words describe_traits(const Def *def)
{
    const Traits *traits = def_traits(def);
    Words words = description_of(def);
    for (int i = 0; i < traits->modifiers.count; i++) {
        const Modifier *modifier = &traits->modifiers.items[i];
        words_add(&words, "\n", "%s", tr(modifier->stat->def.label));
        add_change(&words, modifier->add, modifier->percent, modifier->of);
    }
    for (int i = 0; i < traits->abilities.count; i++) {
        words_add(&words, "\n", tr("Grants %s"), tr(traits->abilities.items[i]->def.label));
    }
    if (traits->mobility) {
        words_add(&words, "\n", "%s",
                  traits->mobility->kind == MOBILITY_WALK ? tr("Changes how it walks") : tr("Grants flight"));
    }
    if (traits->aura.status) {
        words_add(&words, "\n", tr("Aura: %s within %d"), tr(traits->aura.status->def.label),
                  traits->aura.range);
    }
    return words;
}

static void add_part(void *context, const StatPart *part)
{
    Words *words = context;
    if (part->is_base) {
        words_add(words, "\n", tr("Base %d"), part->add);
    } else {
        words_add(words, "\n", "%s", tr(part->source->label));
        add_change(words, part->add, part->percent, part->of);
    }
}

Words describe_stat(const Rules *rules, const Unit *unit, const Stat *stat)
{
    Words words = description_of(&stat->def);
    unit_explain_stat(rules, unit, stat->def.index, add_part, &words);
    return words;
}

const char *describe_verb(const Working *working)
{
    if (working->kind == FIXTURE_DOOR) {
        return working->goal == DOOR_OPEN ? tr("Open") : tr("Close");
    }
    return working->aboard ? tr("Ride") : tr("Call");
}

Words describe_working(const Working *working)
{
    const char *label = tr(working->fixture->label);
    if (working->refusal) {
        return describe_refusal(label, working->refusal);
    }
    if (working->kind == FIXTURE_DOOR) {
        return words_of(working->goal == DOOR_OPEN ? tr("Open: %s") : tr("Close: %s"), label);
    }
    return words_of(working->aboard ? tr("Ride: %s") : tr("Call: %s"), label);
}

void describe_cover(const int *cover, Words *words)
{
    for (int full = 1; full >= 0; full--) {
        Words sides = {0};
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (cover[side] && (cover[side] >= COVER_FULL) == full) {
                words_add(&sides, ", ", "%s", tr(SIDE_NAMES[side]));
            }
        }
        if (sides.text[0]) {
            words_add(words, "\n", full ? tr("Full cover: %s") : tr("Half cover: %s"), sides.text);
        }
    }
}

Words describe_causes(const Cast *cast, int unit, CauseKind kind)
{
    Words words = {0};
    for (size_t i = 0; i < cast->causes.count; i++) {
        const Cause *cause = &cast->causes.items[i];
        if (cause->unit == unit && cause->kind == kind) {
            const char *sign = words.text[0] && cause->amount >= 0 ? "+" : "";
            // The space does not break, so that a number stays on its label's line.
            words_add(&words, ", ", "%s\u00a0%s%s", tr(cause->label), sign,
                      words_span(cause->amount, cause->most).text);
        }
    }
    return words;
}

Words describe_floor(const Battle *battle, FloorId floor)
{
    static const char *const DOORS[DOOR_STATE_COUNT] = {TEXT("%s, open"), TEXT("%s, closed"),
                                                        TEXT("%s, locked")};
    const Level *level = battle->level;
    const Grid *grid = battle->grid;
    int platform = platform_under(battle, floor);
    Words words = words_capital(tr(platform == NO_FIXTURE ? grid->terrain_names[grid->floors[floor].terrain]
                                                          : level->platforms.items[platform].fixture.label));
    words_add(&words, " · ", tr("height %d"), grid->floors[floor].z);
    const Pickup *pickup = pickup_on(battle, floor);
    if (pickup) {
        words_add(&words, "\n", "%s", tr(pickup->kind->label));
    }
    for (int i = 0; i < level->doors.count; i++) {
        if (door_beyond(battle, i, floor) != NO_FLOOR) {
            words_add(&words, "\n", tr(DOORS[battle->doors[i]]), tr(level->doors.items[i].fixture.label));
        }
    }
    for (int i = 0; i < level->exits.count; i++) {
        if (region_touches(&level->exits.items[i].region, place_of(grid, floor), 1)) {
            words_add(&words, "\n", tr("Exit to %s"), tr(level->exits.items[i].to->def.label));
        }
    }
    return words;
}
