#include "screen/ui/text_field.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum { FIELD_PAD = 8, MOST_SHOWN_BYTES = 600 };

static int selection_start(const TextField *field)
{
    return int_min(field->cursor, field->anchor);
}

static int selection_end(const TextField *field)
{
    return int_max(field->cursor, field->anchor);
}

bool text_field_insert(TextField *field, const char *text)
{
    int start = selection_start(field);
    char *rest = field->text + selection_end(field);
    size_t rest_size = strlen(rest) + 1;
    size_t length = strlen(text);
    if (start + length + rest_size > sizeof field->text) {
        return false;
    }
    char *gap_end = memmove(field->text + start + length, rest, rest_size);
    for (; *text; text++) {
        bool is_blank = (unsigned char)*text < ' ' && !(*text == '\n' && field->keeps_lines);
        field->text[start] = (char)(is_blank ? ' ' : *text);
        start += *text != '\r';
    }
    memmove(field->text + start, gap_end, rest_size);
    field->cursor = field->anchor = start;
    return true;
}

bool text_field_set(TextField *field, const char *text)
{
    field->text[0] = '\0';
    field->cursor = field->anchor = field->first = 0;
    return text_field_insert(field, text);
}

void text_field_select_all(TextField *field)
{
    field->anchor = 0;
    field->cursor = (int)strlen(field->text);
}

static bool can_step(const TextField *field, int at, int direction)
{
    return direction < 0 ? at > 0 : field->text[at] != '\0';
}

static int step_character(const TextField *field, int at, int direction)
{
    while (can_step(field, at, direction)) {
        at += direction;
        if (!byte_continues_a_character(field->text[at])) {
            break;
        }
    }
    return at;
}

static int step_word(const TextField *field, int at, int direction)
{
    for (bool in_word = false; can_step(field, at, direction); at += direction) {
        unsigned char byte = field->text[direction < 0 ? at - 1 : at];
        bool is_letter = byte >= 0x80 || isalnum(byte) || byte == '_';
        if (in_word && !is_letter) {
            break;
        }
        in_word = is_letter;
    }
    return at;
}

static int step(const TextField *field, int direction, bool by_word)
{
    return (by_word ? step_word : step_character)(field, field->cursor, direction);
}

static void move_to(TextField *field, int at, bool selecting)
{
    field->cursor = at;
    field->anchor = selecting ? field->anchor : at;
}

static void copy_selection(TextField *field)
{
    char *end = field->text + selection_end(field);
    char kept = *end;
    *end = '\0';
    if (field->cursor != field->anchor) {
        SDL_SetClipboardText(field->text + selection_start(field));
    }
    *end = kept;
}

static FieldNews take_text(TextField *field, const char *text)
{
    return text_field_insert(field, text) ? FIELD_TAKEN : FIELD_OVERFLOWED;
}

static FieldNews paste(TextField *field)
{
    char *text = SDL_GetClipboardText();
    FieldNews news = take_text(field, text ? text : "");
    SDL_free(text);
    return news;
}

static FieldNews take_shortcut(TextField *field, SDL_Keycode key)
{
    switch (key) {
    case SDLK_a:
        text_field_select_all(field);
        return FIELD_TAKEN;
    case SDLK_c:
        copy_selection(field);
        return FIELD_TAKEN;
    case SDLK_x:
        copy_selection(field);
        return take_text(field, "");
    case SDLK_v:
        return paste(field);
    default:
        return FIELD_IGNORED;
    }
}

static FieldNews take_key(TextField *field, SDL_Keysym key)
{
    bool shift = key.mod & KMOD_SHIFT;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    bool has_selection = field->cursor != field->anchor;
    int direction = key.sym == SDLK_LEFT || key.sym == SDLK_BACKSPACE ? -1 : 1;
    int selection_edge = direction < 0 ? selection_start(field) : selection_end(field);
    switch (key.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return FIELD_ENTERED;
    case SDLK_ESCAPE:
        return FIELD_CANCELLED;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        move_to(field, has_selection && !shift ? selection_edge : step(field, direction, control), shift);
        return FIELD_TAKEN;
    case SDLK_HOME:
    case SDLK_END:
        move_to(field, key.sym == SDLK_HOME ? 0 : (int)strlen(field->text), shift);
        return FIELD_TAKEN;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        field->cursor = has_selection ? field->cursor : step(field, direction, control);
        return take_text(field, "");
    case SDLK_INSERT:
        return shift ? paste(field) : FIELD_TAKEN;
    case SDLK_TAB:
        return FIELD_IGNORED;
    default:
        if (control) {
            return take_shortcut(field, key_in_shortcuts(key));
        }
        // Its text follows as an event of its own.
        return key.sym & SDLK_SCANCODE_MASK && (key.sym < SDLK_KP_DIVIDE || key.sym > SDLK_KP_PERIOD)
                   ? FIELD_IGNORED
                   : FIELD_TAKEN;
    }
}

static Words part_on_show(const TextField *field, int end)
{
    return words_of("%.*s", int_clamp(end - field->first, 0, MOST_SHOWN_BYTES), field->text + field->first);
}

static int width_up_to(Ui *ui, const TextField *field, int end)
{
    return stamps_text_width(ui->stamps, field->font, part_on_show(field, end).text);
}

/** The place between characters that is nearest to a distance from the left of the text. */
static int place_at(Ui *ui, const TextField *field, int x)
{
    int at = field->first;
    for (int left = 0; field->text[at] && at < field->first + MOST_SHOWN_BYTES;) {
        int next = step_character(field, at, 1);
        int right = width_up_to(ui, field, next);
        if (2 * x < left + right) {
            break;
        }
        at = next;
        left = right;
    }
    return x < 0 ? step_character(field, at, -1) : at;
}

static FieldNews point(TextField *field, Ui *ui, Pixel pixel, bool selecting)
{
    move_to(field, place_at(ui, field, pixel.x - field->rect.x - FIELD_PAD), selecting);
    return FIELD_TAKEN;
}

static FieldNews take_press(TextField *field, Ui *ui, const SDL_MouseButtonEvent *press)
{
    Pixel pixel = window_from_point(ui->window, press->x, press->y);
    field->dragging = press->button == SDL_BUTTON_LEFT && rect_holds(field->rect, pixel);
    if (!field->dragging) {
        return FIELD_IGNORED;
    }
    point(field, ui, pixel, SDL_GetModState() & KMOD_SHIFT);
    if (press->clicks > 1) {
        field->cursor = step_word(field, field->cursor, 1);
        field->anchor = step_word(field, field->cursor, -1);
    }
    return FIELD_TAKEN;
}

FieldNews text_field_take(TextField *field, Ui *ui, const SDL_Event *event)
{
    bool was_dragging = field->dragging;
    switch (event->type) {
    case SDL_TEXTINPUT:
        return take_text(field, event->text.text);
    case SDL_KEYDOWN:
        return take_key(field, event->key.keysym);
    case SDL_MOUSEBUTTONDOWN:
        return take_press(field, ui, &event->button);
    case SDL_MOUSEMOTION:
        return was_dragging
                   ? point(field, ui, window_from_point(ui->window, event->motion.x, event->motion.y), true)
                   : FIELD_IGNORED;
    case SDL_MOUSEBUTTONUP:
        field->dragging = false;
        return was_dragging ? FIELD_TAKEN : FIELD_IGNORED;
    default:
        return FIELD_IGNORED;
    }
}

static void keep_cursor_on_show(Ui *ui, TextField *field, int room)
{
    enum { CONTEXT = 8 };
    if (field->cursor <= field->first) {
        field->first = step_character(field, int_max(0, field->cursor - CONTEXT), -1);
    } else if (field->cursor - field->first > MOST_SHOWN_BYTES) {
        field->first = step_character(field, field->cursor - MOST_SHOWN_BYTES, 1);
    }
    while (field->first < field->cursor && width_up_to(ui, field, field->cursor) > room) {
        field->first = step_character(field, field->first, 1);
    }
}

void ui_text_field(Ui *ui, Rect rect, TextField *field, Font font, bool has_keyboard)
{
    enum { ELLIPSIS_ROOM = 20, MARK_INSET = 5 };
    int room = rect.width - 2 * FIELD_PAD;
    field->rect = rect;
    field->font = font;
    keep_cursor_on_show(ui, field, room - ELLIPSIS_ROOM);
    ui_box(ui, rect, (BoxLook){ui_palette.well, has_keyboard ? INK_GOLD : PANEL_EDGE, ui_radius(5)});
    int left = rect.x + FIELD_PAD;
    Rect mark = {left + width_up_to(ui, field, selection_start(field)), rect.y + MARK_INSET, 0,
                 rect.height - 2 * MARK_INSET};
    mark.width = left + int_min(room, width_up_to(ui, field, selection_end(field))) - mark.x;
    if (has_keyboard && mark.width > 0) {
        ui_fill(ui, mark, color_mixed(ui_palette.well, INK_GOLD, 35));
    }
    Style style = {font, INK, room, 1};
    Words shown = part_on_show(field, TEXT_FIELD_SIZE);
    ui_text(ui, left, rect.y + (rect.height - ui_measure(ui, style, shown.text).height) / 2, style,
            shown.text);
    if (has_keyboard) {
        Rect caret = {left + width_up_to(ui, field, field->cursor), mark.y, 2, mark.height};
        ui_fill(ui, caret, INK_GOLD);
        // An input method shows its candidates here.
        Pixel corner = window_to_point(ui->window, (Pixel){caret.x, caret.y});
        int bottom = window_to_point(ui->window, (Pixel){caret.x, caret.y + caret.height}).y;
        SDL_SetTextInputRect(&(SDL_Rect){corner.x, corner.y, caret.width, bottom - corner.y});
    }
}
