#include "screen/menus/page.h"
#include "screen/menus/pages.h"
#include "screen/ui/slider.h"

enum { WIDTH = 600, ROW = 32, PITCH = 39, MOST_ROWS = 6, FIELD = 270, ARROW = 40, FIGURE = 58, KNOB = 16 };

typedef enum Tab { TAB_DISPLAY, TAB_SOUND, TAB_CONTROLS, TAB_COUNT } Tab;

/** Writes a row's label and moves on to the next. Gives the place for its control. */
static Rect add_row(Ui *ui, Rect *rest, const char *label)
{
    Style style = {FONT_BODY, INK, rest->width - FIELD - UI_GAP, 1};
    Rect field = {rest->x + rest->width - FIELD, rest->y, FIELD, ROW};
    ui_text(ui, rest->x, rest->y + (ROW - ui_measure(ui, style, label).height) / 2, style, label);
    rest->y += PITCH;
    return field;
}

/** An action of no kind is a step that cannot be taken. */
static void draw_stepper(Ui *ui, Rect field, const char *value, Action less, Action more)
{
    ui_button(ui, (Rect){field.x, field.y, ARROW, ROW},
              &(Button){.label = "◀", .action = less, .disabled = !less.kind});
    ui_text_centred(ui, field, (Style){FONT_BOLD, INK_GOLD, FIELD - 2 * ARROW - UI_GAP, 1}, value);
    ui_button(ui, (Rect){field.x + FIELD - ARROW, field.y, ARROW, ROW},
              &(Button){.label = "▶", .action = more, .disabled = !more.kind});
}

static Words percent(int value)
{
    // Translators: a percentage.
    return words_of(tr("%d%%"), value);
}

static void add_stepper(View *view, Rect *rest, const char *label, SettingId id)
{
    const Setting *setting = &SETTINGS[id];
    int value = settings_get(&view->settings, id);
    draw_stepper(&view->ui, add_row(&view->ui, rest, label), percent(value).text,
                 value > setting->least ? action_of_setting(id, value - setting->step) : (Action){0},
                 value < setting->most ? action_of_setting(id, value + setting->step) : (Action){0});
}

static void add_choice(View *view, Rect *rest, const char *label, SettingId id, const char *off,
                       const char *on)
{
    bool value = settings_get(&view->settings, id);
    Words shown = words_of("%s", value ? on : off);
    ui_button(&view->ui, add_row(&view->ui, rest, label),
              &(Button){.label = shown.text, .action = action_of_setting(id, !value)});
}

static void add_switch(View *view, Rect *rest, const char *label, SettingId id)
{
    add_choice(view, rest, label, id, words_of("☐  %s", tr("Off")).text, words_of("☑  %s", tr("On")).text);
}

static void add_slider(View *view, Rect *rest, const char *label, SettingId id)
{
    Ui *ui = &view->ui;
    const Setting *setting = &SETTINGS[id];
    int value = settings_get(&view->settings, id);
    Rect field = add_row(ui, rest, label);
    Rect track = {field.x + KNOB / 2, field.y, FIELD - FIGURE - KNOB, ROW};
    ui_slider(ui, track, (Slider){value, setting->least, setting->most, setting->step},
              action_of_setting(id, value));
    ui_text_centred(ui, (Rect){field.x + FIELD - FIGURE, field.y, FIGURE, ROW}, ui_style(FONT_BOLD, INK_GOLD),
                    percent(value).text);
}

static void add_language(View *view, Rect *rest)
{
    const Languages *languages = &view->menus.languages;
    const char *code = view->settings.language;
    int place = languages->count - 1;
    while (place >= 0 && SDL_strcasecmp(languages->items[place].code, code) != 0) {
        place--;
    }
    // It may be one that only another mod has.
    const char *unlisted = code[0] ? code : tr("As the system");
    draw_stepper(&view->ui, add_row(&view->ui, rest, tr("Language")),
                 place < 0 ? unlisted : languages->items[place].name,
                 action_of(ACTION_LANGUAGE, place < 0 ? languages->count - 1 : place - 1),
                 action_of(ACTION_LANGUAGE, place + 1 < languages->count ? place + 1 : -1));
}

static void draw_rows(View *view, Rect rest)
{
    if (view->page == TAB_DISPLAY) {
        add_language(view, &rest);
        add_stepper(view, &rest, tr("Text size"), SETTING_TEXT_SCALE);
        add_switch(view, &rest, tr("Full screen"), SETTING_FULL_SCREEN);
        add_stepper(view, &rest, tr("Animation speed"), SETTING_ANIMATION_SPEED);
        add_switch(view, &rest, tr("Screen shake"), SETTING_SHAKE);
        add_switch(view, &rest, tr("Flashes"), SETTING_FLASHES);
    } else if (view->page == TAB_SOUND) {
        add_slider(view, &rest, tr("Volume"), SETTING_MASTER_VOLUME);
        add_slider(view, &rest, tr("Music"), SETTING_MUSIC_VOLUME);
        add_slider(view, &rest, tr("Effects"), SETTING_EFFECTS_VOLUME);
    } else {
        add_choice(view, &rest, tr("Walking keys follow"), SETTING_GRID_KEYS, tr("The screen"),
                   tr("The grid"));
        ui_button(&view->ui, add_row(&view->ui, &rest, tr("Keys and buttons")),
                  &(Button){.label = tr("Change…"), .action = action_of(ACTION_MENU, MENU_BINDINGS)});
    }
}

void menu_settings(View *view)
{
    static const char *const LABELS[] = {
        [TAB_DISPLAY] = TEXT("Display"), [TAB_SOUND] = TEXT("Sound"), [TAB_CONTROLS] = TEXT("Controls")};
    Page page = page_begin(view, tr("Settings"), WIDTH, MOST_ROWS * PITCH);
    Button tabs[TAB_COUNT];
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        tabs[tab] = (Button){
            .label = tr(LABELS[tab]), .action = action_of(ACTION_PAGE, tab), .lit = tab == view->page};
    }
    page_tabs(view, &page, tabs, TAB_COUNT);
    page.body.y += UI_GAP / 2;
    draw_rows(view, page.body);
}
