#include "screen/ui/dialog.h"

#include "base/numbers.h"

enum { PAD = 22, TITLE_HEIGHT = 64, PARAGRAPH_GAP = 16, LINE_HEIGHT = 16, FACE = 64, LOW_WINDOW = 440 };

Button *dialog_add(Dialog *dialog, const char *label, Binding binding, Action action)
{
    Button *button = &dialog->buttons[dialog->count++];
    *button = (Button){.label = label, .binding = binding, .action = action};
    return button;
}

static int paragraph_height(Ui *ui, Style style, const char *text)
{
    return text && text[0] ? ui_measure(ui, style, text).height + PARAGRAPH_GAP : 0;
}

/** From the top of one row of buttons to that of the next. */
static int pitch_of(const Ui *ui)
{
    return UI_BUTTON_HEIGHT + (ui->window->height < LOW_WINDOW ? 0 : UI_GAP);
}

int dialog_buttons_height(const Ui *ui, const Dialog *dialog, int columns)
{
    return (dialog->count + columns - 1) / columns * pitch_of(ui) - UI_GAP;
}

void dialog_buttons(Ui *ui, const Dialog *dialog, Pixel corner, int width, int columns)
{
    int across = (width + UI_GAP) / columns;
    for (int i = 0; i < dialog->count; i++) {
        Rect rect = {corner.x + i % columns * across, corner.y + i / columns * pitch_of(ui), across - UI_GAP,
                     pitch_of(ui) - UI_GAP};
        ui_button(ui, rect, &dialog->buttons[i]);
    }
}

void dialog_backdrop(Ui *ui, Rect panel, Color edge)
{
    Color fill = PANEL_FILL;
    fill.a = 252;
    ui_modal(ui, action_of(ACTION_NONE, 0));
    ui_fill(ui, (Rect){0, 0, ui->window->width, ui->window->height}, (Color){8, 8, 18, 130});
    ui_box(ui, panel, (BoxLook){fill, edge, 12});
}

static void draw_faces(Ui *ui, const Dialog *dialog, int y)
{
    int x = (ui->window->width - dialog->face_count * (FACE + UI_GAP) + UI_GAP) / 2;
    for (int i = 0; i < dialog->face_count; i++) {
        ui_portrait(ui, (Rect){x + i * (FACE + UI_GAP), y, FACE, FACE}, dialog->faces[i], dialog->color);
    }
}

void dialog_draw(Ui *ui, const Dialog *dialog)
{
    const Window *window = ui->window;
    int width = int_min(dialog->width, window->width - 2 * UI_GAP);
    int inner = width - 2 * PAD;
    int columns = dialog->columns ? dialog->columns : dialog->count;
    int buttons_height = dialog_buttons_height(ui, dialog, columns);
    Style text_style = {FONT_BODY, INK, inner, window->height < LOW_WINDOW ? 5 : 12};
    int text_height = paragraph_height(ui, text_style, dialog->text);
    int faces_height = dialog->face_count ? FACE + PAD : 0;
    int height = TITLE_HEIGHT + text_height + faces_height + buttons_height + PAD;
    int room = window->height - 2 * UI_MARGIN - height - PARAGRAPH_GAP;
    Style details_style = {FONT_SMALL, INK_DIM, inner, int_max(2, room / LINE_HEIGHT)};
    int details_height = paragraph_height(ui, details_style, dialog->details);
    height += details_height;
    Rect panel = {(window->width - width) / 2, (window->height - height) / 2, width, height};

    dialog_backdrop(ui, panel, dialog->color);
    ui_text_centred(ui, (Rect){panel.x, panel.y + 2, panel.width, TITLE_HEIGHT},
                    (Style){FONT_HUGE, dialog->color, inner, 1}, dialog->title);
    Rect rest = {panel.x + PAD, panel.y + TITLE_HEIGHT, inner, text_height - PARAGRAPH_GAP};
    if (details_height) {
        ui_text(ui, rest.x, rest.y, text_style, dialog->text);
        ui_text(ui, rest.x, rest.y + text_height, details_style, dialog->details);
    } else if (text_height) {
        ui_text_centred(ui, rest, text_style, dialog->text);
    }
    rest.y += text_height + details_height;
    draw_faces(ui, dialog, rest.y);
    dialog_buttons(ui, dialog, (Pixel){rest.x, rest.y + faces_height}, inner, columns);
}
