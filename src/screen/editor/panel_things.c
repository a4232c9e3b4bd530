/** The list of what the level places, for finding what is hidden or far away. */
#include "screen/editor/panels.h"

enum { PITCH = 22, DOT = 8, TEXT_TOP = 3, PLACE_WIDTH = 64 };

/** Scenery that was painted would crowd out the rest. */
static bool is_listed(const Thing *thing)
{
    return thing->object || thing->kind != THING_PROP;
}

static void draw_line(Editor *editor, Rect line, const Thing *thing)
{
    Ui *ui = &editor->view->ui;
    const Workshop *workshop = &editor->workshop;
    bool is_chosen = workshop_is_chosen(workshop, thing->key);
    if (is_chosen || ui_hovers(ui, line)) {
        ui_fill(ui, line, ui_palette.button);
    }
    ui_fill(ui, (Rect){line.x + EDITOR_GAP, line.y + (PITCH - DOT) / 2, DOT, DOT}, thing_ink(thing));
    int left = 2 * EDITOR_GAP + DOT;
    Color ink = thing_is_locked(thing) ? INK_DIM : INK;
    ui_text(ui, line.x + left, line.y + TEXT_TOP,
            (Style){FONT_SMALL, is_chosen ? INK_GOLD : ink, line.width - left - PLACE_WIDTH, 1},
            thing_title(thing).text);
    ui_text(ui, line.x + line.width - PLACE_WIDTH, line.y + TEXT_TOP,
            (Style){FONT_SMALL, INK_DIM, PLACE_WIDTH, 1},
            words_of("%d, %d", thing->area.x, thing->area.y).text);
    ui_add_control(ui, (Control){.rect = line,
                                 .action = verb_action(VERB_LISTED, (int)(thing - workshop->things.items)),
                                 .enabled = true});
}

void draw_thing_list(Editor *editor, Rect room)
{
    const ThingList *things = &editor->workshop.things;
    int count = 0;
    for (size_t i = 0; i < things->count; i++) {
        count += is_listed(&things->items[i]);
    }
    int shown = int_max(1, room.height / PITCH);
    int *first = &editor->swatches.first_row;
    *first = draw_scroller(&editor->view->ui, room, VERB_SCROLL_PALETTE, *first, shown, count);
    int row = -*first;
    for (size_t i = 0; i < things->count && row < shown; i++) {
        if (is_listed(&things->items[i]) && row++ >= 0) {
            draw_line(
                editor,
                (Rect){room.x + EDITOR_PAD, room.y + (row - 1) * PITCH, room.width - 2 * EDITOR_PAD, PITCH},
                &things->items[i]);
        }
    }
}
