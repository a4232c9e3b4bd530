#include "screen/files/thumbnail.h"
#include "screen/menus/page.h"
#include "screen/menus/pages.h"

#include <string.h>
#include <time.h>

enum { CARD_WIDTH = 240, CARD_HEIGHT = 198, CAPTION = 66, INSET = 5, COLUMNS = 4, ROWS = 2, CROSS = 30 };

static Words name_of(const SavedFile *file)
{
    if (file->kind != FILE_SAVE) {
        bool of_level = file_path_ends_in(file->path.text, "-level.save");
        const char *autosave = of_level ? tr("Level start") : tr("Autosave");
        return words_of("%s", file->kind == FILE_REPLAY ? tr("Replay") : autosave);
    }
    if (file->slot) {
        return words_of(tr("Slot %d"), file->slot);
    }
    return words_of("%s", file->is_quick ? tr("Quick save") : strrchr(file->path.text, '/') + 1);
}

static Words date_of(const Card *card)
{
    Words date = {0};
    time_t seconds = (time_t)(card->time / 1000);
    struct tm local;
    if (localtime_r(&seconds, &local)) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    }
    return date;
}

static Words whereabouts(const Card *card)
{
    return card->round ? words_of(tr("%s · Round %d"), tr(card->level), card->round)
                       : words_of("%s", tr(card->level));
}

Words describe_file(const SavedFile *file)
{
    Words words = name_of(file);
    if (file->card.level[0]) {
        words_add(&words, " · ", "%s", whereabouts(&file->card).text);
    }
    words_add(&words, " · ", "%s", date_of(&file->card).text);
    return words;
}

static void draw_picture(View *view, Rect area, size_t index)
{
    Thumbnail *thumbnail = &view->menus.thumbnails.items[index];
    if (!thumbnail->sought) {
        *thumbnail =
            (Thumbnail){true, thumbnail_read(&view->window, view->menus.files.items[index].path.text)};
    }
    ui_fill(&view->ui, area, (Color){0, 0, 0, 120});
    if (thumbnail->texture) {
        int width = SDL_min(area.width, area.height * THUMBNAIL_WIDTH / THUMBNAIL_HEIGHT + INSET);
        ui_texture(&view->ui, (Rect){area.x + (area.width - width) / 2, area.y, width, area.height},
                   thumbnail->texture);
    } else {
        ui_text_centred(&view->ui, area, ui_style(FONT_SMALL, INK_FAINT), tr("No picture"));
    }
}

static void draw_file(View *view, Rect card, size_t index, bool is_first)
{
    Ui *ui = &view->ui;
    const SavedFile *file = &view->menus.files.items[index];
    page_card(ui, card,
              action_of(view->menu == MENU_SAVE ? ACTION_SAVE_IN_SLOT : ACTION_OPEN_FILE, (int)index),
              is_first);
    draw_picture(
        view, (Rect){card.x + INSET, card.y + INSET, card.width - 2 * INSET, card.height - CAPTION - INSET},
        index);
    int x = card.x + 2 * INSET;
    int y = card.y + card.height - CAPTION + INSET;
    int width = card.width - 4 * INSET;
    Words round = file->card.round ? words_of(tr("Round %d"), file->card.round) : (Words){0};
    Style round_style = {FONT_SMALL, INK_DIM, width / 2, 1};
    int round_left = x + width - ui_measure(ui, round_style, round.text).width;
    ui_text(ui, round_left, y + 2, round_style, round.text);
    ui_text(ui, x, y, (Style){FONT_BOLD, INK, round_left - x - INSET, 1}, name_of(file).text);
    ui_text(ui, x, y + 21, (Style){FONT_SMALL, INK_GOLD, width - CROSS, 1}, tr(file->card.level));
    ui_text(ui, x, y + 38, (Style){FONT_SMALL, INK_DIM, width - CROSS, 1}, date_of(&file->card).text);
    Rect cross = {card.x + card.width - CROSS - INSET, card.y + card.height - CROSS - INSET, CROSS, CROSS};
    page_card(ui, cross, action_of(ACTION_DELETE_FILE, (int)index), false);
    ui_text_centred(ui, cross, ui_style(FONT_BODY, INK_DIM), "✕");
    ui_tip(ui, cross, tr("Delete"), "");
}

static void draw_new_slot(Ui *ui, Rect card)
{
    page_card(ui, card, action_of(ACTION_SAVE_IN_SLOT, NEW_SLOT), true);
    ui_text_centred(ui, (Rect){card.x, card.y, card.width, card.height - 40}, ui_style(FONT_BANNER, INK_GOLD),
                    "+");
    ui_text_centred(ui, (Rect){card.x, card.y + 60, card.width, card.height - 60},
                    (Style){FONT_BOLD, INK, card.width - UI_PAD, 1}, tr("New save"));
}

static void add_tabs(View *view, const Page *page)
{
    static const char *const LABELS[] = {
        [FILE_SAVE] = TEXT("Saves"), [FILE_AUTOSAVE] = TEXT("Autosaves"), [FILE_REPLAY] = TEXT("Replays")};
    Button tabs[FILE_KIND_COUNT];
    for (FileKind kind = 0; kind < FILE_KIND_COUNT; kind++) {
        tabs[kind] = (Button){.label = tr(LABELS[kind]),
                              .action = action_of(ACTION_FILE_KIND, (int)kind),
                              .on = kind == view->menus.shown_kind};
    }
    page_tabs(view, page, tabs, FILE_KIND_COUNT);
}

void menu_files(View *view)
{
    const Menus *menus = &view->menus;
    bool saving = view->menu == MENU_SAVE;
    const char *title = view->menu == MENU_LOAD ? tr("Load") : tr("Replays");
    int counts[FILE_KIND_COUNT] = {[FILE_SAVE] = saving};
    int most = 0;
    for (size_t i = 0; i < menus->files.count; i++) {
        FileKind kind = menus->files.items[i].kind;
        counts[kind]++;
        // The panel keeps its size from tab to tab.
        most = view->menu == MENU_LOAD || kind == menus->shown_kind ? SDL_max(most, counts[kind]) : most;
    }
    Page page = page_begin(view, saving ? tr("Save") : title, COLUMNS * (CARD_WIDTH + UI_GAP) - UI_GAP,
                           (most > COLUMNS ? ROWS : 1) * (CARD_HEIGHT + UI_GAP) - UI_GAP);
    if (view->menu == MENU_LOAD) {
        add_tabs(view, &page);
    }
    int count = counts[menus->shown_kind];
    PageCells cells = page_cells(view, &page, count, CARD_WIDTH * 4 / 5, CARD_HEIGHT);
    if (saving && cells.first == 0) {
        draw_new_slot(&view->ui, cells.cell);
    }
    int place = saving - cells.first;
    for (size_t i = 0; i < menus->files.count && place < cells.count; i++) {
        if (menus->files.items[i].kind == menus->shown_kind && place++ >= 0) {
            draw_file(view, page_cell(&cells, place - 1), i, !saving && place == 1);
        }
    }
    if (count == 0) {
        ui_text_centred(&view->ui, page.body, (Style){FONT_BODY, INK_DIM, page.body.width, 3},
                        menus->shown_kind == FILE_REPLAY
                            ? tr("There are no replays yet. The pause menu saves one.")
                            : tr("There are no saves here yet."));
    }
}
