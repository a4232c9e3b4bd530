/** Declares abilities, and the definitions that are only a function. */
#include "script/define/define.h"

#include "battle/smoke.h"
#include "battle/timeline.h"

enum {
    MAX_SHOTS = 50,
    MAX_SPREAD = 8,
    MAX_TIME = 100000,
    MAX_RANGE = 2 * GRID_MAX_SIDE,
    ANY_HEIGHT = MAX_AMOUNT
};

static const char *const TARGET_WORDS[] = {"any", "enemy", "ally", "self", "cell", "empty", NULL};
const char *const UNIT_TARGET_WORDS[] = {"any", "enemy", "ally", "self", NULL};
static const char *const SHAPE_WORDS[] = {"diamond", "square", "circle", "cross", "line", "cone", NULL};
static const char *const LINE_WORDS[] = {"fire", "sight", "none", NULL};
static const char *const MOTION_WORDS[] = {"strike", "shoot", "cast", NULL};

#define EFFECT_SIGNATURE "(fun(game: sortie.Game, cast: sortie.Cast))"

static const Type AREA_TYPE = {
    RECORD_TYPE(Area, "sortie.Area"),
    .doc = "The floors that an ability covers. Lines and cones run from the user towards the target; the "
           "rest lie around the target.",
    .defaults = &(const Area){.size = 1, .height = 2},
    .fields =
        FIELDS(FIELD(Area, shape, WORD(SHAPE_WORDS), ""),
               FIELD(Area, size, INTEGER(0, GRID_MAX_SIDE), "Its radius or length, in cells."),
               FIELD(Area, height, &COUNT_TYPE, "How far above and below the target's floor it reaches."),
               FIELD(Area, affects, WORD(UNIT_TARGET_WORDS), "Which units in it become `cast.targets`.")),
};

static bool read_range(Reader *reader, const Type *type, int index, void *out)
{
    Span *range = out;
    if (!SPAN_TYPE.read(reader, type, index, out)) {
        return false;
    }
    range->least = lua_istable(reader->lua, index) ? range->least : range->most > 0;
    return range->most <= MAX_RANGE || reader_fail(reader, "must be at most %d", MAX_RANGE);
}

static bool has_field(Reader *reader, int index, const char *name)
{
    bool present = reader_push_field(reader, index, name) != LUA_TNIL;
    lua_pop(reader->lua, 1);
    return present;
}

static bool is_set_true(Reader *reader, int index, const char *name)
{
    reader_push_field(reader, index, name);
    bool truth = lua_toboolean(reader->lua, -1);
    lua_pop(reader->lua, 1);
    return truth;
}

static bool is_weapon_like(Reader *reader, int index)
{
    return has_field(reader, index, "shots") || has_field(reader, index, "pellets") ||
           is_set_true(reader, index, "arc") || has_field(reader, index, "blast") ||
           has_field(reader, index, "smoke") || has_field(reader, index, "falloff");
}

static bool finish_ability(Reader *reader, int index, void *out)
{
    Ability *ability = out;
    bool has_range = has_field(reader, index, "range");
    bool has_target = has_field(reader, index, "target");
    if (is_set_true(reader, index, "arc") && !has_field(reader, index, "line")) {
        ability->needs = NEEDS_NO_LINE;
    }
    if (ability->throws) {
        ability->target = has_target ? ability->target : TARGET_CELL;
        ability->needs = has_field(reader, index, "line") ? ability->needs : NEEDS_NO_LINE;
        has_target = true;
    }
    if (ability->target == TARGET_SELF || (ability->consumes && !has_range && !has_target)) {
        ability->target = TARGET_SELF;
        ability->range = (Span){0, 0};
    }
    if (!has_field(reader, index, "motion")) {
        bool reaches = ability->range.most > 1;
        bool is_weapon = ability->target <= TARGET_ENEMY && ability->range.most > 0;
        ability->motion = is_weapon ? (Motion)(reaches ? MOTION_SHOOT : MOTION_STRIKE) : MOTION_CAST;
        ability->motion = ability->throws ? MOTION_STRIKE : ability->motion;
    }
    if (!ability->effect && ability->area.size && is_weapon_like(reader, index)) {
        return reader_fail(reader,
                           "a weapon strikes where its shots end; give it a `blast` in place of `area`");
    }
    if (has_field(reader, index, "shots") && has_field(reader, index, "pellets")) {
        return reader_fail(reader, "give `shots` or `pellets`, not both");
    }
    if (!ability->effect) {
        ability->effect = (const Routine *)reader_refer(
            reader, DEF_EFFECT, is_weapon_like(reader, index) ? "stock_weapon" : "stock");
    }
    if (ability->magazine && ability->fed_by) {
        return reader_fail(reader, "give `magazine` or `fed_by`, not both");
    }
    if (ability->magazine && !ability->reload) {
        ability->reload = (const Ability *)reader_refer(reader, DEF_ABILITY, "reload_weapon");
    }
    return true;
}

const Type ABILITY_DEF = {
    RECORD_TYPE(Ability, "sortie.AbilityDef"),
    .doc = "Something that a unit can do once a turn.",
    .defaults = &(const Ability){.range = {1, 1}, .height = ANY_HEIGHT, .time = TIME_ABILITY, .rounds = 1},
    .finish = finish_ability,
    .fields = FIELDS(
        FIELDS_OF(Ability, def, &DEF_FIELDS),
        FIELD(Ability, range, (&(const Type){.read = read_range, .name = "integer|integer[]"}),
              "In steps: `n` is 1 to n, or give `{ least, most }`. With 0 in it, the user can be the target. "
              "By default 1."),
        FIELD(Ability, height, &COUNT_TYPE,
              "How far above or below the user its target may be. Without it, any."),
        FIELD_AT(
            "line", Ability, needs, WORD(LINE_WORDS),
            "What must reach a target more than a step away: some share of a shot, of light, or nothing, "
            "as for an arc. See [Sight](sight.md)."),
        FIELD(Ability, target, WORD(TARGET_WORDS),
              "The first four ask for a unit, and the last two for a floor."),
        FIELD(Ability, filter,
              FUNCTION(
                  "fun(game: sortie.Game, user: sortie.Unit, target: any, from: sortie.Position): boolean"),
              "Whether that unit, or for a floor that position, may be the target. `from` is where the user "
              "is, or in a plan would be."),
        FIELD(Ability, area, &AREA_TYPE, ""),
        FIELD(Ability, time, INTEGER(0, MAX_TIME),
              "What it adds to the turn's cost. A turn costs 60, and a move 20 more."),
        FIELD(Ability, cooldown, INTEGER(0, MAX_TIME),
              "How many of the user's next turns it cannot be used in."),
        FIELD(Ability, magazine, INTEGER(1, MAX_TIME),
              "The rounds that it holds. Without it, it needs none."),
        FIELD(Ability, rounds, INTEGER(1, MAX_TIME), "That a use takes; by default 1."),
        FIELD(Ability, fed_by, NAME_OF(DEF_ABILITY), "Another ability, whose magazine it shares."),
        FIELD(Ability, reload, NAME_OF(DEF_ABILITY),
              "What fills its magazine, which its user then has too. By default `reload_weapon`."),
        FIELD(Ability, charge, INTEGER(0, MAX_TIME),
              "It lands after this much time; in team phases, as the team's next one starts."),
        FIELD(Ability, effect, ROUTINE(DEF_EFFECT, EFFECT_SIGNATURE),
              "Describes what it does. Without it, the stock effect reads the fields below."),
        LUA_FIELD("damage", &SPAN_TYPE, "Before attack, defense and height."),
        LUA_FIELD("accuracy", INTEGER(0, 1000),
                  "In percent, before aim, dodge, height and facing. Without it, it cannot miss."),
        LUA_FIELD("healing", &SPAN_TYPE, ""),
        LUA_FIELD("push", &COUNT_TYPE, "Cells that a hit shoves the target."),
        LUA_FIELD("status", NAME_OF(DEF_STATUS), "What a hit adds to the target."),
        LUA_FIELD("stops", &BOOLEAN_TYPE, "A hit ends the move that the target is on."),
        LUA_FIELD("shots", INTEGER(1, MAX_SHOTS),
                  "Makes it a [weapon](combat.md#weapons) that fires so many, each with its own roll. Cover "
                  "counts, and misses fly on."),
        LUA_FIELD("pellets", INTEGER(1, MAX_SHOTS),
                  "In place of `shots`: so many fan out in a cone, as far as its range."),
        LUA_FIELD("spread", INTEGER(0, MAX_SPREAD),
                  "Cells that the cone reaches to each side at its end; by default 1."),
        LUA_FIELD("falloff", INTEGER(-100, 100),
                  "The accuracy that it loses for each step beyond `best_range`."),
        LUA_FIELD("best_range", &COUNT_TYPE, "By default 1."),
        LUA_FIELD("arc", &BOOLEAN_TYPE,
                  "It is lobbed over walls and cover, and a miss comes down beside its target."),
        LUA_FIELD("blast", INTEGER(0, MAX_BLAST),
                  "The radius of a blast where it ends up, which deals its `damage`."),
        LUA_FIELD("force", &COUNT_TYPE, "Of its blast's `impulse` on bodies. By default 14."),
        FIELD(Ability, throws, NAME_OF(DEF_BODY),
              "A body that is thrown at the target. The area and the effect are where it ends."),
        LUA_FIELD("smoke", INTEGER(0, MAX_SMOKE_RADIUS),
                  "The radius of the smoke that it lays where it ends up."),
        FIELD(Ability, motion, WORD(MOTION_WORDS),
              "How it looks. Without it, guessed from `range` and `target`."),
        FIELD(Ability, sound, &SOUND_TYPE, "The [sound](sound.md) of its use, or of each shot."),
        FIELD(Ability, hit_sound, &SOUND_TYPE, "That of the damage that it does."),
        FIELD(Ability, missile, &MODEL_TYPE, "The model that flies to the target.")),
};

static bool read_item_use(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    const Def *item = reader->owner;
    const Def *old = catalogue_find(&reader->script->rules.catalogue, DEF_ABILITY, item->name);
    if (old && old->defined && !((const Ability *)old)->consumes) {
        return reader_fail(reader, "this makes an ability of the item's name, and %s:%d defines one too",
                           old->origin.file, old->origin.line);
    }
    Ability *ability = (Ability *)define_in_place(reader, DEF_ABILITY, item->name);
    ability->consumes = (const Item *)item;
    ability->def.label = item->label;
    ability->def.description = item->description;
    *(const Ability **)out = ability;
    return define_fill(reader, &ability->def, index);
}

const Type ITEM_USE_TYPE = {.read = read_item_use, .name = "sortie.AbilityDef", .table = &ABILITY_DEF};

#define ROUTINE_DEF(lua_name, signature, text)                                                               \
    {                                                                                                        \
        RECORD_TYPE(Routine, lua_name), .doc = (text),                                                       \
                                        .fields = FIELDS(FIELDS_OF(Routine, def, &DEF_FIELDS),               \
                                                         REQUIRED(Routine, run, FUNCTION(signature), ""))    \
    }

const Type EFFECT_DEF =
    ROUTINE_DEF("sortie.EffectDef", EFFECT_SIGNATURE, "A named effect. The function alone will do.");
const Type AI_DEF = ROUTINE_DEF("sortie.AiDef", AI_SIGNATURE, "A named AI. The function alone will do.");
const Type SCENE_DEF =
    ROUTINE_DEF("sortie.SceneDef", SCENE_SIGNATURE, "A named scene. The function alone will do.");
const Type INVARIANT_DEF = ROUTINE_DEF(
    "sortie.InvariantDef", INVARIANT_SIGNATURE,
    "An invariant. It only reads, and is broken if it raises or returns false. The function alone will do.");
