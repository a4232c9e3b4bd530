/** Declares a mod's own panels, and asks them for their rows. */
#include "script/define/panels.h"
#include "battle/belief.h"
#include "scene/looks.h"
#include "script/define/define.h"

enum { MOST_ROWS = 256 };

static const char *const SIDE_WORDS[] = {"left", "right", "center", NULL};
static const char *const STYLE_WORDS[] = {"plain", "title", "dim", "accent", "good", "bad", NULL};

/** Their addresses are the registry's keys for the rows and the marks that a panel last returned. */
static const char LATEST[2] = {0};

static bool read_portrait(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    RowPortrait *portrait = out;
    const Unit *unit = unit_at(reader, index);
    *portrait = (RowPortrait){
        unit ? unit->type : NULL, unit ? unit->team : reader->box->game.battle->home,
        unit ? looks_gear(looks_sheet(looks_of(&reader->script->rules), unit->type->sprite), unit) : 0};
    return unit || read_name(reader, NAME_OF(DEF_UNIT), index, (void *)&portrait->type);
}

/** Text, or a whole number as text. */
static bool read_figure(Reader *reader, const Type *type, int index, void *out)
{
    if (!lua_isinteger(reader->lua, index)) {
        return TEXT_TYPE.read(reader, type, index, out);
    }
    *(const char **)out = lua_pushfstring(reader->lua, "%I", lua_tointeger(reader->lua, index));
    reader_anchor(reader);
    return true;
}

static bool finish_row(Reader *reader, int index, void *out)
{
    (void)index;
    const PanelRow *row = out;
    if (!row->raise) {
        return !row->button || reader_fail(reader, "a button needs `raise`, the event that it gives");
    }
    if (row->raise->index < EVENT_KIND_COUNT) {
        return reader_fail(reader, "a button raises only events that sortie.event has declared");
    }
    return row->button || row->text || reader_fail(reader, "a button needs `button` or `text` as its label");
}

static const Type GAUGE_TYPE = {
    RECORD_TYPE(RowGauge, "sortie.Gauge"),
    .doc = "A bar that is partly filled.",
    .fields = FIELDS(REQUIRED(RowGauge, value, &SIGNED_TYPE, ""), REQUIRED(RowGauge, most, &COUNT_TYPE, "")),
};

static const Type FIGURE_TYPE = {.read = read_figure, .name = "string|integer", .size = sizeof(char *)};
static const Type PORTRAIT_TYPE = {
    .read = read_portrait, .name = "sortie.Unit|string", .size = sizeof(RowPortrait)};

static const Type ROW_RECORD = {
    RECORD_TYPE(PanelRow, "sortie.PanelRow"),
    .doc = "A row of a mod's panel. A plain string is a row with that text.",
    .finish = finish_row,
    .fields = FIELDS(
        FIELD(PanelRow, text, &TEXT_TYPE, "It wraps."),
        FIELD(PanelRow, value, &FIGURE_TYPE, "At the right end."),
        FIELD(PanelRow, style, WORD(STYLE_WORDS), "Of the text and the gauge."),
        FIELD(PanelRow, gauge, &GAUGE_TYPE, "Under the text."),
        FIELD(PanelRow, portrait, &PORTRAIT_TYPE, "A unit, or the name of a unit type."),
        FIELD(PanelRow, tip, &TEXT_TYPE, "Shown while the row is pointed at."),
        FIELD(PanelRow, raise, NAME_OF(DEF_EVENT), "Adds a button that raises this event, as a command."),
        FIELD(PanelRow, data, &VARS_TYPE, "The event's `data`."),
        FIELD(PanelRow, button, &TEXT_TYPE, "The button's label. Without it, the whole row is the button."),
        FIELD(PanelRow, closes, &BOOLEAN_TYPE, "The cancel key presses the button too."),
        FIELD(PanelRow, disabled, &BOOLEAN_TYPE, "The button cannot be pressed.")),
};

static bool read_row(Reader *reader, const Type *type, int index, void *out)
{
    if (lua_type(reader->lua, index) != LUA_TSTRING) {
        return read_record(reader, type->table, index, out);
    }
    PanelRow *row = out;
    *row = (PanelRow){0};
    return TEXT_TYPE.read(reader, type, index, (void *)&row->text);
}

static const Type ROW_TYPE = {
    .read = read_row, .name = "sortie.PanelRow|string", .size = sizeof(PanelRow), .table = &ROW_RECORD};

static const Type ROWS_FUNCTION = {.read = read_function,
                                   .name = "fun(game: sortie.Game): table<integer, sortie.PanelRow|string>?",
                                   .size = sizeof(HookId),
                                   .table = &ROW_RECORD};

static const Type MARKS_FUNCTION = {.read = read_function,
                                    .name = "fun(game: sortie.Game): sortie.FloorMark[]?",
                                    .size = sizeof(HookId),
                                    .table = &PANEL_MARK};

static bool finish_panel(Reader *reader, int index, void *out)
{
    (void)index;
    const Panel *panel = out;
    return panel->rows || panel->marks || reader_fail(reader, "a panel needs `rows` or `marks`");
}

const Type PANEL_DEF = {
    RECORD_TYPE(Panel, "sortie.PanelDef"),
    .doc = "A [panel](hud.md#panels) that a mod adds to the HUD.",
    .defaults = &(const Panel){.width = 240},
    .finish = finish_panel,
    .fields =
        FIELDS(FIELDS_OF(Panel, def, &DEF_FIELDS),
               FIELD(Panel, rows, &ROWS_FUNCTION, "Only reads the game. With no rows the panel is hidden."),
               FIELD(Panel, marks, &MARKS_FUNCTION, "Likewise, and gives what to lay on the map's floors."),
               FIELD(Panel, side, WORD(SIDE_WORDS), "By default `left`."),
               FIELD(Panel, width, INTEGER(80, 600), "In pixels at the usual size of text. By default 240.")),
};

static bool keep_text(const char **text, Arena *arena)
{
    return !*text || (*text = arena_copy_text(arena, *text));
}

void panels_read(Reader *reader, int index, PanelRows *rows)
{
    lua_State *lua = reader->lua;
    lua_pushvalue(lua, index);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &LATEST[rows->awaits_marks]);
    if (rows->awaits_marks) {
        panels_read_marks(reader, index, rows);
        return;
    }
    LIST(PanelRow) given;
    reader_read_at(reader, "the panel's rows", 0, LIST_OF(&ROW_TYPE), index, &given);
    if (given.count > MOST_ROWS) {
        reader_fail(reader, "a panel has %d rows; the limit is %d", given.count, MOST_ROWS);
    }
    Arena *arena = &rows->arena;
    PanelRow *kept = arena_alloc(arena, given.count + 1, sizeof *kept);
    for (int i = 0; kept && i < given.count; i++) {
        PanelRow *row = &kept[i];
        *row = given.items[i];
        bool is_kept = keep_text(&row->text, arena) && keep_text(&row->value, arena) &&
                       keep_text(&row->tip, arena) && keep_text(&row->button, arena) &&
                       value_keep(&row->data, arena);
        kept = is_kept ? kept : NULL;
    }
    script_need_memory(lua, kept != NULL);
    rows->list.items = kept;
    rows->list.count = given.count;
}

void panels_push_latest(lua_State *lua, bool marks)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &LATEST[marks]);
}

bool panel_ask(const Panel *panel, Game *game, const Team *viewer, PanelRows *rows, Fault *fault)
{
    World *world = &game->world;
    rows->list.count = rows->marks.count = 0;
    arena_rewind(&rows->arena, (ArenaMark){0});
    // It reads as an AI does, so that fog keeps from it what it keeps from the team.
    const Team *before = world->observer;
    Dice dice = world->ai_dice;
    world->observer = viewer ? viewer : game->battle->home;
    world->ai_dice = dice_seeded((uint64_t)game->seed, (uint64_t)game->command_count);
    world_open(world);
    Battle *truth = game->battle;
    game->battle = battle_as_known(truth, world->observer);
    const HookId hooks[] = {panel->rows, panel->marks};
    for (int i = 0; i < 2; i++) {
        rows->awaits_marks = i;
        if (hooks[i]) {
            world_call(world, ACCESS_DECIDING, &(HookCall){.hook = hooks[i], .rows = rows});
        }
    }
    game->battle = truth;
    bool asked = world_close(world, fault);
    world->observer = before;
    world->ai_dice = dice;
    if (!asked) {
        rows->list.count = rows->marks.count = 0;
    }
    return asked;
}

Command panel_row_command(const PanelRow *row)
{
    Command command = command_new(COMMAND_RAISE, NO_UNIT);
    command.def = row->raise;
    command.value = row->data;
    return command;
}
