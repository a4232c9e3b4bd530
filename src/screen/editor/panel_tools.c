/** The panel on the left: the tools, their options and the palette. */
#include "screen/editor/panels.h"

#include "art/paint.h"
#include "edit/stand_ins.h"
#include "screen/editor/shortcuts.h"
#include "screen/editor/swatches.h"

#include <math.h>

enum {
    COLUMNS = 3,
    SWATCH_HEIGHT = 80,
    CAPTION = 18,
    INNER = TOOLS_WIDTH - 2 * EDITOR_PAD,
    BUTTON = LINE_PITCH - EDITOR_GAP
};

static Rect slot(int y, int index, int count)
{
    int pitch = (INNER + EDITOR_GAP) / count;
    return (Rect){EDITOR_PAD + index % count * pitch, y + index / count * LINE_PITCH, pitch - EDITOR_GAP,
                  BUTTON};
}

/** A value between two buttons. */
static int draw_stepper(Editor *editor, int y, Verb verb, Color ink, const char *text)
{
    editor_button(editor, (Rect){EDITOR_PAD, y, BUTTON, BUTTON}, verb, -1, "‹", false);
    editor_button(editor, (Rect){EDITOR_PAD + INNER - BUTTON, y, BUTTON, BUTTON}, verb, 1, "›", false);
    ui_text_centred(&editor->view->ui, (Rect){EDITOR_PAD, y, INNER, BUTTON},
                    (Style){FONT_SMALL, ink, INNER - 2 * LINE_PITCH, 1}, text);
    return y + LINE_PITCH;
}

static int draw_options(Editor *editor, int y)
{
    static const char *const BRUSH_SIGNS[BRUSH_COUNT] = {"1", "3", "5", "▭", "▨"};
    const Document *document = &editor->workshop.document;
    y = draw_stepper(editor, y, VERB_STOREY, INK,
                     editor->storey ? words_of(tr("Storey %d"), editor->storey).text : tr("Ground storey"));
    if (editor->tool == TOOL_GROUND) {
        y = draw_stepper(editor, y, VERB_NEW_HEIGHT, INK,
                         words_of(tr("New ground at height %d"), editor->new_heights[editor->storey]).text);
    }
    if (editor->tool == TOOL_GROUND && (editor->swatches.tiles || editor->layer >= 0)) {
        bool is_named = (size_t)editor->layer < document->layers.count;
        y = draw_stepper(editor, y, VERB_LAYER, is_named ? INK_GOLD : INK,
                         is_named ? document->layers.items[editor->layer].read->name : tr("Layer by height"));
    }
    if (editor->tool == TOOL_UNIT) {
        const Team *team = editor_team(editor);
        y = draw_stepper(editor, y, VERB_TEAM, thing_ink(&(Thing){.team = team}),
                         words_of(tr("Team: %s"), team->def.name).text);
    }
    if (editor->tool == TOOL_GROUND || editor->tool == TOOL_HEIGHT || editor->tool == TOOL_PROP) {
        for (int brush = 0; brush < BRUSH_COUNT; brush++) {
            editor_button(editor, slot(y, brush, BRUSH_COUNT), VERB_BRUSH, brush, BRUSH_SIGNS[brush],
                          (int)editor->brush == brush);
        }
        y += LINE_PITCH;
    }
    return y;
}

static const Sprite *sprite_of(Editor *editor, const Swatch *swatch, Fault *fault)
{
    Side front = side_turned(SIDE_SOUTH, -scene_projection(editor->scene)->turn);
    if (swatch->floor.terrain) {
        return art_floor_sample(editor->art, swatch->floor, 1, fault);
    }
    if (!swatch->has_costume) {
        return art_wall_sample(editor->art, &script_rules(editor->workshop.script)->walls,
                               (WallKind)swatch->number, front, fault);
    }
    Costume costume = swatch->costume;
    costume.team = swatch->recipe.kind == THING_UNIT ? (Color)RGB(editor_team(editor)->color) : costume.team;
    return art_model(editor->art, costume, 2 * (int)front, POSE_IDLE, 0, fault);
}

/** Enlarged by a whole number, or else shrunk to fit. One that does not bake is left blank. */
static void draw_picture(Editor *editor, const Swatch *swatch, Rect room)
{
    Ui *ui = &editor->view->ui;
    if (swatch->sign) {
        ui_text_centred(ui, room, ui_style(FONT_HUGE, swatch->ink), swatch->sign);
        return;
    }
    TiledArea part = swatch->tile.part;
    DrawItem item = {.image = swatch->tile.image, .from = {part.x, part.y, part.width, part.height}};
    const Sprite *sprite = item.image ? NULL : sprite_of(editor, swatch, &(Fault){0});
    if (sprite) {
        item.image = &sprite->image;
        item.from = (Rect){0, 0, sprite->image.width, sprite->image.height};
    }
    if (!item.image || rect_is_empty(item.from)) {
        return;
    }
    room = window_pixels(ui->window, room);
    float scale =
        fminf((float)room.width / (float)item.from.width, (float)room.height / (float)item.from.height);
    scale = scale >= 1 ? floorf(scale) : scale;
    int width = (int)((float)item.from.width * scale);
    int height = (int)((float)item.from.height * scale);
    item.to = (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
    ui_image(ui, item.image, item.from, item.to);
}

static void draw_palette(Editor *editor, Rect room)
{
    Ui *ui = &editor->view->ui;
    Swatches *swatches = &editor->swatches;
    int count = (int)swatches->list.count;
    int rows = int_max(1, room.height / SWATCH_HEIGHT);
    swatches->first_row = draw_scroller(ui, room, VERB_SCROLL_PALETTE, swatches->first_row, rows,
                                        (count + COLUMNS - 1) / COLUMNS);
    for (int i = swatches->first_row * COLUMNS; i < int_min(count, (swatches->first_row + rows) * COLUMNS);
         i++) {
        const Swatch *swatch = &swatches->list.items[i];
        Rect rect = slot(0, i % COLUMNS, COLUMNS);
        rect = (Rect){rect.x, room.y + (i / COLUMNS - swatches->first_row) * SWATCH_HEIGHT, rect.width,
                      SWATCH_HEIGHT - EDITOR_GAP};
        bool is_picked = swatch == editor_swatch(editor);
        ui_button(ui, rect, &(Button){.label = "", .action = verb_action(VERB_SWATCH, i), .on = is_picked});
        draw_picture(editor, swatch,
                     rect_grown((Rect){rect.x, rect.y + 1, rect.width, rect.height - CAPTION + 2}, -3));
        Style style = {FONT_SMALL, is_picked ? INK_GOLD : INK_DIM, rect.width - EDITOR_GAP, 1};
        ui_text_centred(ui, (Rect){rect.x, rect.y + rect.height - CAPTION - 1, rect.width, CAPTION}, style,
                        swatch->label);
        if (ui_hovers(ui, rect) &&
            ui_measure(ui, ui_style(FONT_SMALL, INK_DIM), swatch->label).width > style.width) {
            ui_tip(ui, rect, swatch->label, "");
        }
    }
    if (!count) {
        ui_text(ui, room.x + EDITOR_PAD, room.y, (Style){FONT_SMALL, INK_DIM, INNER, 8},
                editor->tool == TOOL_AREA
                    ? editor_hint(editor)
                    : tr("The mod defines none of these yet. Add one in Lua, and it shows here."));
    }
}

void draw_tools(Editor *editor)
{
    Ui *ui = &editor->view->ui;
    int bottom = ui->window->height - STATUS_HEIGHT;
    int y = BAR_HEIGHT + EDITOR_PAD;
    draw_dock(ui, (Rect){0, BAR_HEIGHT, TOOLS_WIDTH, bottom - BAR_HEIGHT});
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        editor_button(editor, slot(y, tool, COLUMNS), VERB_TOOL, tool, NULL, (int)editor->tool == tool);
    }
    y = draw_options(editor, y + TOOL_COUNT / COLUMNS * LINE_PITCH + EDITOR_PAD) + EDITOR_PAD;
    if (!workshop_can_edit(&editor->workshop)) {
        y += ui_text(ui, EDITOR_PAD, y, (Style){FONT_BODY, INK, INNER, 8},
                     tr("This map is written in Lua. Export it to edit it."))
                 .height +
             EDITOR_PAD;
        editor_button(editor, slot(y, 0, 1), VERB_EXPORT, 0, NULL, true);
        y += LINE_PITCH + EDITOR_PAD;
    }
    if (editor->tool == TOOL_SELECT) {
        draw_thing_list(editor, (Rect){0, y, TOOLS_WIDTH, bottom - y});
        return;
    }
    if ((editor->tool == TOOL_GROUND || editor->tool == TOOL_WALL) &&
        !stand_ins_are_added(&editor->workshop.document)) {
        bottom -= LINE_PITCH + EDITOR_GAP;
        editor_button(editor, slot(bottom, 0, 1), VERB_ADD_TILES, 0, NULL, false);
    }
    draw_palette(editor, (Rect){0, y, TOOLS_WIDTH, bottom - y});
}
