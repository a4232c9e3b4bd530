#include "screen/describe.h"

#include "battle/ammo.h"
#include "battle/check.h"
#include "battle/cover.h"
#include "battle/doors.h"
#include "battle/pickups.h"
#include "battle/platforms.h"

static Words description_of(const Def *def)
{
    return words_of("%s", def->description ? def->description : "");
}

Words describe_ability(const Battle *battle, const Unit *actor, const Ability *ability)
{
    static const char *const TARGETS[] = {
        [TARGET_ANY] = "Any unit", [TARGET_ENEMY] = "An enemy", [TARGET_ALLY] = "An ally",
        [TARGET_SELF] = "Self",    [TARGET_CELL] = "A cell",    [TARGET_EMPTY] = "An empty cell"};
    static const char *const SHAPES[] = {
        [SHAPE_DIAMOND] = "diamond", [SHAPE_SQUARE] = "square", [SHAPE_CIRCLE] = "circle",
        [SHAPE_CROSS] = "cross",     [SHAPE_LINE] = "line",     [SHAPE_CONE] = "cone"};
    bool is_bare_use = !ability->def.description && ability->consumes;
    Words words = description_of(is_bare_use ? &ability->consumes->def : &ability->def);
    words_add(&words, "\n", "%s", TARGETS[ability->target]);
    if (ability->target != TARGET_SELF) {
        words_add(&words, " ", "at range %s", words_span(ability->range.least, ability->range.most).text);
    }
    if (ability->area.size) {
        words_add(&words, "\n", "Area: a %s of size %d", SHAPES[ability->area.shape], ability->area.size);
    }
    if (ammo_source(ability)) {
        words_add(&words, "\n", "Uses %s; %d of %d left", words_count(ability->rounds, "round").text,
                  ammo_left(actor, ability), ammo_source(ability)->magazine);
    }
    if (ability->charge) {
        words_add(&words, "\n", "Charges before it lands");
    }
    if (ability->cooldown) {
        words_add(&words, "\n", "Cools down for %s", words_count(ability->cooldown, "turn").text);
    }
    Refusal refusal = check_ability(battle, actor, ability);
    if (refusal) {
        words_add(&words, "\n", "Not now: %s.", refusal_text(refusal));
    }
    return words;
}

static void add_change(Words *words, int add, int percent, const Stat *of)
{
    if (add) {
        words_add(words, " ", "%+d", add);
    }
    if (percent && of) {
        words_add(words, " ", "(%d%% of %s)", percent, of->def.label);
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
        words_add(&words, "\n", "%s", modifier->stat->def.label);
        add_change(&words, modifier->add, modifier->percent, modifier->of);
    }
    for (int i = 0; i < traits->abilities.count; i++) {
        words_add(&words, "\n", "Grants %s", traits->abilities.items[i]->def.label);
    }
    if (traits->mobility) {
        words_add(&words, "\n",
                  traits->mobility->kind == MOBILITY_WALK ? "Changes how it walks" : "Grants flight");
    }
    if (traits->aura.status) {
        words_add(&words, "\n", "Aura: %s within %d", traits->aura.status->def.label, traits->aura.range);
    }
    return words;
}

static void add_part(void *context, const StatPart *part)
{
    Words *words = context;
    if (part->is_base) {
        words_add(words, "\n", "Base %d", part->add);
    } else {
        words_add(words, "\n", "%s", part->source->label);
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
        return working->goal == DOOR_OPEN ? "Open" : "Close";
    }
    return working->aboard ? "Ride" : "Call";
}

Words describe_working(const Working *working)
{
    return working->refusal ? words_of("%s: %s", working->fixture->label, refusal_text(working->refusal))
                            : words_of("%s: %s", describe_verb(working), working->fixture->label);
}

void describe_cover(const int *cover, Words *words)
{
    for (int full = 1; full >= 0; full--) {
        Words sides = {0};
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if (cover[side] && (cover[side] >= COVER_FULL) == full) {
                words_add(&sides, ", ", "%s", SIDE_NAMES[side]);
            }
        }
        if (sides.text[0]) {
            words_add(words, "\n", "%s cover: %s", full ? "Full" : "Half", sides.text);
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
            words_add(&words, ", ", "%s\u00a0%s%s", cause->label, sign,
                      words_span(cause->amount, cause->most).text);
        }
    }
    return words;
}

Words describe_floor(const Battle *battle, FloorId floor)
{
    const Level *level = battle->level;
    const Grid *grid = battle->grid;
    int platform = platform_under(battle, floor);
    Words words = words_capital(platform == NO_FIXTURE ? grid->terrain_names[grid->floors[floor].terrain]
                                                       : level->platforms.items[platform].fixture.label);
    words_add(&words, " · ", "height %d", grid->floors[floor].z);
    const Pickup *pickup = pickup_on(battle, floor);
    if (pickup) {
        words_add(&words, "\n", "%s", pickup->kind->label);
    }
    for (int i = 0; i < level->doors.count; i++) {
        if (door_beyond(battle, i, floor) != NO_FLOOR) {
            words_add(&words, "\n", "%s, %s", level->doors.items[i].fixture.label,
                      DOOR_STATE_NAMES[battle->doors[i]]);
        }
    }
    for (int i = 0; i < level->exits.count; i++) {
        if (region_touches(&level->exits.items[i].region, place_of(grid, floor), 1)) {
            words_add(&words, "\n", "Exit to %s", level->exits.items[i].to->def.label);
        }
    }
    return words;
}
