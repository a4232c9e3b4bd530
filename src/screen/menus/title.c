#include "base/numbers.h"
#include "screen/menus/pages.h"
#include "screen/ui/dialog.h"

enum { COLUMN = 340, SHADE = 215, FADE_STEPS = 40, FADE_STEP = 6, RULE_WIDTH = 64, ROOMY_HEIGHT = 600 };

static void shade_column(Ui *ui, int width)
{
    Color shade = PANEL_FILL;
    shade.a = SHADE;
    ui_fill(ui, (Rect){0, 0, width, ui->window->height}, shade);
    for (int i = 0; i < FADE_STEPS; i++) {
        int left = FADE_STEPS - 1 - i;
        shade.a = (uint8_t)(SHADE * left * left * (3 * FADE_STEPS - 2 * left) /
                            (FADE_STEPS * FADE_STEPS * FADE_STEPS));
        ui_fill(ui, (Rect){width + i * FADE_STEP, 0, FADE_STEP, ui->window->height}, shade);
    }
}

static const SavedFile *latest_save(const Menus *menus)
{
    for (size_t i = 0; i < menus->files.count; i++) {
        if (menus->files.items[i].kind != FILE_REPLAY) {
            return &menus->files.items[i];
        }
    }
    return NULL;
}

static void add_choices(Dialog *choices, bool has_save)
{
    if (has_save) {
        dialog_add(choices, tr("Continue"), BIND_NONE, action_of(ACTION_CONTINUE, 0))->lit = true;
    }
    dialog_add(choices, tr("New game"), BIND_NONE, action_of(ACTION_NEW_GAME, 0))->lit = !has_save;
    dialog_add(choices, tr("Load"), BIND_NONE, action_of(ACTION_MENU, MENU_LOAD))->disabled = !has_save;
    dialog_add(choices, tr("Replays"), BIND_NONE, action_of(ACTION_MENU, MENU_REPLAYS));
    dialog_add(choices, tr("Mods"), BIND_NONE, action_of(ACTION_MENU, MENU_MODS));
    dialog_add(choices, tr("Settings"), BIND_NONE, action_of(ACTION_MENU, MENU_SETTINGS));
    dialog_add(choices, tr("Quit"), BIND_NONE, action_of(ACTION_QUIT, 0));
}

void menu_title(View *view)
{
    Ui *ui = &view->ui;
    const Script *script = view->session.script;
    bool roomy = view->window.height >= ROOMY_HEIGHT;
    int left = roomy ? 56 : UI_MARGIN;
    int gap = roomy ? 18 : 6;
    const SavedFile *latest = latest_save(&view->menus);
    Dialog choices = {0};
    add_choices(&choices, latest != NULL);

    Words title = words_capital(tr(script_blurb(script).title));
    const char *description = tr(script_blurb(script).description);
    Style title_style = {roomy ? FONT_BANNER : FONT_HUGE, INK_GOLD, COLUMN + left, roomy ? 2 : 1};
    Style description_style = {FONT_BODY, INK, COLUMN, roomy ? 5 : 3};
    int columns = roomy ? 1 : 2;
    int height = ui_measure(ui, title_style, title.text).height +
                 ui_measure(ui, description_style, description).height + 4 * gap +
                 dialog_buttons_height(ui, &choices, columns);
    int y = int_max(UI_GAP, (view->window.height - height) / 2 - UI_GAP);

    ui_modal(ui, action_of(ACTION_NONE, 0));
    shade_column(ui, left + COLUMN);
    y += ui_text(ui, left, y, title_style, title.text).height + gap;
    ui_fill(ui, (Rect){left, y, RULE_WIDTH, 2}, INK_GOLD);
    y += gap + ui_text(ui, left, y + gap, description_style, description).height + 2 * gap;
    dialog_buttons(ui, &choices, (Pixel){left, y}, roomy ? COLUMN - 60 : COLUMN, columns);
    ui_key(ui, BIND_CONFIRM, choices.buttons[0].action);

    Words version = words_of("%s %s", script_mod(script).name, script_mod(script).version);
    Words footer = latest ? words_of(tr("Latest save: %s"), describe_file(latest).text) : version;
    ui_text(ui, left, view->window.height - (roomy ? 36 : 22),
            (Style){FONT_SMALL, INK_DIM, view->window.width - 2 * left, 1}, footer.text);
}
