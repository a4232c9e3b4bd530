#include "screen/editor/inspecting.h"

#include "screen/editor/feedback.h"
#include "screen/editor/preview.h"

#include <string.h>

static bool set_row(Editor *editor, int index, const char *text)
{
    Workshop *workshop = &editor->workshop;
    Row row = editor->rows.items[index];
    Fault fault;
    bool done = inspector_set(workshop, &row, text, &fault);
    editor_finish(editor, done, &fault);
    // The level may overrule the map's projection, which only its check can tell.
    if (row.kind >= ROW_MAP_WIDTH) {
        workshop_check(workshop);
        editor_catch_up(editor);
    }
    return done;
}

int rows_find(const Editor *editor, const Row *row)
{
    for (size_t i = 0; i < editor->rows.count; i++) {
        if (editor->rows.items[i].kind == row->kind && strcmp(editor->rows.items[i].label, row->label) == 0) {
            return (int)i;
        }
    }
    return NO_ROW;
}

void rows_begin_typing(Editor *editor, int row)
{
    if ((size_t)row < editor->rows.count && !editor->rows.items[row].fixed) {
        editor->typed_row = row;
        text_field_set(&editor->field, editor->rows.items[row].value);
        text_field_select_all(&editor->field);
        SDL_StartTextInput();
    }
}

bool rows_end_typing(Editor *editor, bool keeps)
{
    int row = editor->typed_row;
    if (row == NO_ROW) {
        return true;
    }
    editor->typed_row = NO_ROW;
    SDL_StopTextInput();
    return !keeps || strcmp(editor->field.text, editor->rows.items[row].value) == 0 ||
           set_row(editor, row, editor->field.text);
}

static void type_in_neighbour(Editor *editor, int step)
{
    int count = (int)editor->rows.count;
    int index = editor->typed_row;
    do {
        index = (index + step + count) % count;
    } while (editor->rows.items[index].fixed);
    Row next = editor->rows.items[index];
    if (rows_end_typing(editor, true)) {
        rows_begin_typing(editor, rows_find(editor, &next));
    }
}

static void count_on(Editor *editor, double by)
{
    double number = 0;
    Row row = editor->rows.items[editor->typed_row];
    if (tiled_parse_number(editor->field.text, &number)) {
        text_field_set(&editor->field, numeral_of(number + by).text);
        rows_end_typing(editor, true);
        rows_begin_typing(editor, rows_find(editor, &row));
    }
}

bool rows_take_event(Editor *editor, const SDL_Event *event)
{
    FieldNews news = editor->typed_row == NO_ROW ? FIELD_IGNORED
                                                 : text_field_take(&editor->field, &editor->view->ui, event);
    if (news == FIELD_ENTERED || news == FIELD_CANCELLED) {
        rows_end_typing(editor, news == FIELD_ENTERED);
    }
    if (news != FIELD_IGNORED || editor->typed_row == NO_ROW || event->type != SDL_KEYDOWN) {
        return news != FIELD_IGNORED;
    }
    SDL_Keysym key = event->key.keysym;
    if (key.sym == SDLK_TAB) {
        type_in_neighbour(editor, key.mod & KMOD_SHIFT ? -1 : 1);
    } else if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) {
        count_on(editor, (key.sym == SDLK_UP ? 1 : -1) * (key.mod & KMOD_SHIFT ? 0.1 : 1));
    }
    return !(key.mod & KMOD_CTRL) && key.sym != PLAY_KEY;
}

void rows_flip(Editor *editor, int row)
{
    bool flag = false;
    if ((size_t)row < editor->rows.count) {
        tiled_parse_flag(editor->rows.items[row].value, &flag);
        set_row(editor, row, flag ? "false" : "true");
    }
}

/** Lists the names in a row's value but one. Gives whether that was among them. */
static bool list_others(const Row *row, const char *choice, Words *others)
{
    bool found = false;
    for (const char *name = row->value + strspn(row->value, ", "); *name; name += strspn(name, ", ")) {
        size_t length = strcspn(name, ",");
        bool is_choice = strlen(choice) == length && strncmp(name, choice, length) == 0;
        found |= is_choice;
        if (!is_choice) {
            words_add(others, ", ", "%.*s", (int)length, name);
        }
        name += length;
    }
    return found;
}

bool row_has_choice(const Row *row, const char *choice)
{
    return row->takes_several ? list_others(row, choice, &(Words){0}) : strcmp(row->value, choice) == 0;
}

void rows_choose(Editor *editor, int choice)
{
    Row row = editor->rows.items[editor->open_row];
    const char *name = json_string_value(json_array_get(row.choices, (size_t)choice));
    Words value = {0};
    if (!row.takes_several || !list_others(&row, name, &value)) {
        words_add(&value, ", ", "%s", name);
    }
    set_row(editor, editor->open_row, value.text);
    editor->open_row = row.takes_several ? rows_find(editor, &row) : NO_ROW;
}
