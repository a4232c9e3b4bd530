#include "screen/menus/page.h"
#include "screen/menus/pages.h"

#include <string.h>

enum { CARD_WIDTH = 430, CARD_HEIGHT = 92, COLUMNS = 2, ROWS = 5 };

static bool is_on_show(const View *view, const ModEntry *entry)
{
    const char *shown = script_mod(view->session.script).path;
    char *path = entry->path.text[0] ? realpath(entry->path.text, NULL) : NULL;
    bool same = shown ? path && strcmp(path, shown) == 0 : entry->source == MOD_CAMPAIGN;
    free(path);
    return same;
}

static void draw_mod(View *view, Rect card, int index)
{
    static const char *const SOURCES[] = {
        [MOD_CAMPAIGN] = TEXT("Campaign"), [MOD_EXAMPLE] = TEXT("Example"), [MOD_OF_USER] = TEXT("Your mod")};
    Ui *ui = &view->ui;
    const ModEntry *entry = &view->menus.mods.items[index];
    int inner = card.width - 2 * UI_PAD;
    page_card(ui, card, action_of(ACTION_OPEN_MOD, index), is_on_show(view, entry));
    Words tag = words_of("%s", entry->broken ? tr("Does not load") : tr(SOURCES[entry->source]));
    if (!entry->broken && entry->version.text[0]) {
        words_add(&tag, " · ", "%s", entry->version.text);
    }
    Style tag_style = {FONT_SMALL, entry->broken ? INK_BAD : INK_DIM, inner / 2, 1};
    int tag_width = ui_measure(ui, tag_style, tag.text).width;
    ui_text(ui, card.x + UI_PAD + inner - tag_width, card.y + 14, tag_style, tag.text);
    ui_text(ui, card.x + UI_PAD, card.y + 9,
            (Style){FONT_TITLE, entry->broken ? INK_DIM : INK, inner - tag_width - UI_GAP, 1},
            tr(entry->title.text));
    ui_text(ui, card.x + UI_PAD, card.y + 38,
            (Style){FONT_SMALL, entry->broken ? INK_BAD : INK_DIM, inner, 3}, tr(entry->description.text));
}

void menu_mods(View *view)
{
    ModList *mods = &view->menus.mods;
    int rows = SDL_min(ROWS, ((int)mods->count + COLUMNS - 1) / COLUMNS);
    Page page = page_begin(view, tr("Mods"), COLUMNS * (CARD_WIDTH + UI_GAP) - UI_GAP,
                           rows * (CARD_HEIGHT + UI_GAP) - UI_GAP);
    PageCells cells = page_cells(view, &page, (int)mods->count, CARD_WIDTH * 2 / 3, CARD_HEIGHT);
    bool may_examine = true;
    for (int i = 0; i < cells.count; i++) {
        ModEntry *entry = &mods->items[cells.first + i];
        // One in a frame, so that the list shows at once and answers while it fills.
        if (!entry->examined && may_examine) {
            mod_list_examine(entry);
            may_examine = false;
            view->hud_stale = true;
        }
        draw_mod(view, page_cell(&cells, i), cells.first + i);
    }
    FilePath folder;
    Fault fault;
    page_footnote(
        view, &page,
        mod_list_folder(&folder, &fault)
            ? words_of(tr("Drop a mod's folder or zip on this window, or put it in %s"), folder.text).text
            : fault.text);
}
