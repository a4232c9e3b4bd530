/** Declares unit types and what they are made of: stats, teams, statuses, items and pickups. */
#include "script/define/define.h"
#include "script/maps/maps.h"

enum { MAX_SPEED = 100000, MAX_MOVE = 1000000, MAX_PERCENT = 1000000 };

static bool finish_modifier(Reader *reader, int index, void *out)
{
    (void)index;
    Modifier *modifier = out;
    if (!modifier->stat && reader->owner->kind == DEF_STAT) {
        modifier->stat = (const Stat *)reader->owner;
    }
    if (reader->owner->kind == DEF_STAT && modifier->stat != (const Stat *)reader->owner) {
        return reader_fail(reader, "a stat's own modifiers change that stat; leave `stat` out");
    }
    return modifier->stat || reader_fail(reader, "the field \"stat\" is missing");
}

static const Type MODIFIER_TYPE = {
    RECORD_TYPE(Modifier, "sortie.Modifier"),
    .doc = "A change to a stat. A stat is (base + each `add` + each share) x (100 + each percent) / 100, "
           "rounded down.",
    .finish = finish_modifier,
    .fields = FIELDS(
        FIELD(Modifier, stat, NAME_OF(DEF_STAT),
              "The stat that changes. A stat's own modifiers leave it out."),
        FIELD(Modifier, add, &SIGNED_TYPE, "A flat change."),
        FIELD(Modifier, percent, INTEGER(-MAX_PERCENT, MAX_PERCENT), "A change in percent."),
        FIELD(Modifier, of, NAME_OF(DEF_STAT), "Makes `percent` a share of this other stat's final value.")),
};

static bool finish_stat(Reader *reader, int index, void *out)
{
    (void)index;
    static const Span ENGINE_BOUNDS[] = {[STAT_HP] = {1, MAX_AMOUNT},
                                         [STAT_SPEED] = {1, MAX_SPEED},
                                         [STAT_MOVE] = {0, MAX_MOVE},
                                         [STAT_SIGHT] = {0, GRID_MAX_SIDE}};
    const Stat *stat = out;
    const char *name = stat->def.name;
    if (stat->def.index <= STAT_SIGHT) {
        Span bounds = ENGINE_BOUNDS[stat->def.index];
        if (stat->least < bounds.least || stat->most > bounds.most) {
            return reader_fail(reader, "the engine needs this stat to stay from %d to %d", bounds.least,
                               bounds.most);
        }
    } else if (record_has_field(&UNIT_DEF, name) || record_has_field(&PLACEMENT_TYPE, name) ||
               class_has_member(reader->script->api.unit, name)) {
        return reader_fail(reader, "units already have a field of that name");
    }
    return (stat->least <= stat->initial && stat->initial <= stat->most) ||
           reader_fail(reader, "`default` must be from `least` to `most`");
}

const Type STAT_DEF = {
    RECORD_TYPE(Stat, "sortie.StatDef"),
    .doc = "A whole number that every unit has.",
    .defaults = &(const Stat){.least = -MAX_AMOUNT, .most = MAX_AMOUNT},
    .finish = finish_stat,
    .fields = FIELDS(FIELDS_OF(Stat, def, &DEF_FIELDS),
                     FIELD_AT("default", Stat, initial, &SIGNED_TYPE, "For units that do not set it."),
                     FIELD(Stat, least, &SIGNED_TYPE, "Its lowest value."),
                     FIELD(Stat, most, &SIGNED_TYPE, "Its highest value."),
                     FIELD(Stat, modifiers, LIST_OF(&MODIFIER_TYPE),
                           "Apply to every unit; this is how one stat derives from others.")),
};

const Type TEAM_DEF = {
    RECORD_TYPE(Team, "sortie.TeamDef"),
    .doc = "A side. It is the enemy of every team that is not its ally or neutral.",
    .defaults = &(const Team){.color = NO_COLOR},
    .fields = FIELDS(
        FIELDS_OF(Team, def, &DEF_FIELDS), FIELD(Team, color, &COLOR_TYPE, "Of its cloth, as `\"#rrggbb\"`."),
        FIELD(Team, allies, LIST_OF(NAME_OF(DEF_TEAM)), "It is enough for one side to say so."),
        FIELD(Team, neutral, &BOOLEAN_TYPE, "It is nobody's enemy."),
        FIELD(Team, human, &BOOLEAN_TYPE, "A person plays it in the window, as one always does `player`.")),
};

static const Type AURA_TYPE = {
    RECORD_TYPE(Aura, "sortie.Aura"),
    .doc = "Gives a status to units for as long as they are near.",
    .defaults = &(const Aura){.range = 1, .affects = TARGET_ALLY},
    .fields =
        FIELDS(REQUIRED(Aura, status, NAME_OF(DEF_STATUS), ""), FIELD(Aura, range, &COUNT_TYPE, "In steps."),
               FIELD(Aura, affects, WORD(UNIT_TARGET_WORDS), "Allies include the bearer.")),
};

static bool finish_ward(Reader *reader, int index, void *out)
{
    (void)index;
    const Ward *ward = out;
    if ((ward->points || ward->blows) && reader->owner->kind != DEF_STATUS) {
        return reader_fail(reader, "only the ward of a status can wear out");
    }
    return !ward->points || !ward->blows || reader_fail(reader, "give `points` or `blows`, not both");
}

static const Type WARD_TYPE = {
    RECORD_TYPE(Ward, "sortie.Ward"),
    .doc = "Changes damage before it lands, by its first three fields in turn. With only `points` or "
           "`blows`, it stops all.",
    .finish = finish_ward,
    .fields = FIELDS(
        FIELD(Ward, percent, INTEGER(-MAX_PERCENT, 100), "The share that it stops. Below 0, a weakness."),
        FIELD(Ward, less, &SIGNED_TYPE, "Taken off each blow."),
        FIELD(
            Ward, change,
            FUNCTION(
                "fun(game: sortie.Game, unit: sortie.Unit, amount: integer, source: sortie.Unit?): integer?"),
            "Only reads, and returns what lands."),
        FIELD(Ward, points, &COUNT_TYPE, "The status ends once it has stopped this much."),
        FIELD(Ward, blows, &COUNT_TYPE, "The status ends after this many.")),
};

static const Type TRAIT_FIELDS = {
    .name = "sortie.Traits",
    .doc = "What a unit gets from its type, an item or a status.",
    .fields = FIELDS(FIELD(Traits, abilities, LIST_OF(NAME_OF(DEF_ABILITY)), ""),
                     FIELD(Traits, mobility, &MOBILITY_TYPE,
                           "The latest status's wins, then the latest item's, then the type's."),
                     FIELD(Traits, modifiers, LIST_OF(&MODIFIER_TYPE), ""),
                     FIELD(Traits, triggers, LIST_OF(&TRIGGER_TYPE),
                           "They answer events about the bearer, and those about nobody."),
                     FIELD(Traits, counter, NAME_OF(DEF_ABILITY),
                           "What it strikes back with, when an attack is aimed at it."),
                     FIELD(Traits, ward, &WARD_TYPE, ""), FIELD(Traits, aura, &AURA_TYPE, ""),
                     FIELD(Traits, light, &SHINE_TYPE, "")),
};

static const char *const STACKING_WORDS[] = {"refresh", "extend", "add", "keep", NULL};

#define STATUS_HOOK FUNCTION("fun(game: sortie.Game, unit: sortie.Unit, source: sortie.Unit?)")

const Type STATUS_DEF = {
    RECORD_TYPE(Status, "sortie.StatusDef"),
    .doc = "A condition that a unit can be in.",
    .defaults = &(const Status){.max_stacks = 99},
    .fields = FIELDS(
        FIELDS_OF(Status, def, &DEF_FIELDS), FIELDS_OF(Status, traits, &TRAIT_FIELDS),
        FIELD(Status, duration, &COUNT_TYPE,
              "How many of its bearer's whole turns it lasts. 0 is until it is removed."),
        FIELD(Status, stacking, WORD(STACKING_WORDS),
              "When it is added again: renew its time, add the times, add a stack and renew, or do nothing."),
        FIELD(Status, max_stacks, INTEGER(1, MAX_AMOUNT), "Each stack applies its modifiers once more."),
        FIELD(Status, stops_moves, &BOOLEAN_TYPE, "Its bearer cannot move."),
        FIELD(Status, stops_abilities, &BOOLEAN_TYPE, "Its bearer cannot use abilities or items."),
        FIELD(Status, added, STATUS_HOOK, "Runs each time it is added."),
        FIELD(Status, tick, STATUS_HOOK, "Runs as its bearer's turn starts."),
        FIELD(Status, removed, STATUS_HOOK, "Runs when it ends.")),
};

static bool finish_item(Reader *reader, int index, void *out)
{
    (void)reader, (void)index;
    Item *item = out;
    if (!item->sprite) {
        item->sprite = item->use ? "potion" : "chest";
    }
    return true;
}

const Type ITEM_DEF = {
    RECORD_TYPE(Item, "sortie.ItemDef"),
    .doc = "Something to carry. Its traits apply while it is equipped or, if it has no slot, while it is "
           "carried.",
    .finish = finish_item,
    .fields =
        FIELDS(FIELDS_OF(Item, def, &DEF_FIELDS), FIELDS_OF(Item, traits, &TRAIT_FIELDS),
               FIELD(Item, slot, NAME_OF(DEF_SLOT),
                     "`weapon`, `armor`, `head`, `feet`, `charm`, or one from `sortie.slot`."),
               FIELD(Item, use, &ITEM_USE_TYPE,
                     "Makes it a consumable: an ability with the item's name, by default used on oneself."),
               FIELD(Item, sprite, &MODEL_TYPE,
                     "The model that shows it lying on the ground. By default a potion if it has `use`, else "
                     "a chest.")),
};

const Type PICKUP_DEF = {
    RECORD_TYPE(PickupType, "sortie.PickupDef"),
    .doc = "Something that lies on a floor until a unit steps there.",
    .defaults = &(const PickupType){.sprite = "potion"},
    .fields = FIELDS(
        FIELDS_OF(PickupType, def, &DEF_FIELDS),
        FIELD(PickupType, take, FUNCTION("fun(game: sortie.Game, unit: sortie.Unit, at: sortie.Position)"),
              "Runs once it has left the floor."),
        FIELD(PickupType, when,
              FUNCTION("fun(game: sortie.Game, unit: sortie.Unit, at: sortie.Position): boolean"),
              "Whether this unit takes it."),
        FIELD(PickupType, sprite, &MODEL_TYPE, "A model's name.")),
};

static bool finish_drop(Reader *reader, int index, void *out)
{
    (void)index;
    const Drop *drop = out;
    return !drop->item != !drop->pickup || reader_fail(reader, "a drop has either `item` or `pickup`");
}

static const Type DROP_RECORD = {
    RECORD_TYPE(Drop, "sortie.Drop"),
    .doc = "What a unit may leave on the nearest free floor when it dies.",
    .defaults = &(const Drop){.chance = 100},
    .finish = finish_drop,
    .fields = FIELDS(FIELD(Drop, item, NAME_OF(DEF_ITEM), ""),
                     FIELD(Drop, pickup, NAME_OF(DEF_PICKUP), "In place of an item."),
                     FIELD(Drop, chance, INTEGER(0, 100), "In percent.")),
};

static bool read_drop(Reader *reader, const Type *type, int index, void *out)
{
    if (lua_istable(reader->lua, index)) {
        return read_record(reader, type->table, index, out);
    }
    record_clear(type->table, out);
    return read_name(reader, NAME_OF(DEF_ITEM), index, (void *)&((Drop *)out)->item);
}

static const Type DROP_TYPE = {
    .read = read_drop, .name = "string|sortie.Drop", .size = sizeof(Drop), .table = &DROP_RECORD};

const Type UNIT_DEF = {
    RECORD_TYPE(UnitType, "sortie.UnitDef"),
    .doc = "A type of unit. Each stat is a field too: `hp`, `speed`, `move`, `attack`, `defense`, `aim`, "
           "`dodge` and your own.",
    .defaults = &(const UnitType){.size = 1, .facing = UNSET},
    .stats_offset = offsetof(UnitType, stats),
    .fields =
        FIELDS(FIELDS_OF(UnitType, def, &DEF_FIELDS), FIELDS_OF(UnitType, traits, &TRAIT_FIELDS),
               FIELD(UnitType, size, INTEGER(1, MAX_UNIT_SIZE), "Cells a side."),
               FIELD(UnitType, facing, &SIDE_TYPE, "At first. Without it, towards the middle of the map."),
               FIELD(UnitType, sprite, &MODEL_TYPE, "A model's name."),
               FIELD(UnitType, sounds, &UNIT_SOUNDS_TYPE, ""),
               FIELD(UnitType, ai, ROUTINE(DEF_AI, AI_SIGNATURE), "Without it, `tactician`."),
               FIELD(UnitType, items, LIST_OF(NAME_OF(DEF_ITEM)),
                     "What it starts with. The first for each slot is equipped."),
               FIELD(UnitType, drops, LIST_OF(&DROP_TYPE), "A name alone is an item that always drops."),
               FIELD(UnitType, vars, &VARS_TYPE, "What `unit.vars` starts as.")),
};
