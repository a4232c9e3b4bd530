#include "screen/ui/ui.h"

#include "art/paint.h"
#include "base/numbers.h"

enum {
    TIP_WIDTH = 300,
    TIP_PAD = 10,
    BUTTON_PAD = 10,
    KEY_GAP = 7,
    KEY_CAP = 20,
    MOST_PORTRAIT_PIXELS = 128
};

Palette ui_palette;

bool ui_use_theme(Ui *ui, const Theme *theme, Fault *fault)
{
    Color fill = RGB(theme->fill);
    ui_palette = (Palette){
        .text = RGB(theme->text),
        .dim = RGB(theme->dim),
        .faint = color_mixed((Color)RGB(theme->dim), fill, 38),
        .accent = RGB(theme->accent),
        .good = RGB(theme->good),
        .bad = RGB(theme->bad),
        .fill = {fill.r, fill.g, fill.b, (uint8_t)(255 * theme->opacity / 100)},
        .edge = RGB(theme->edge),
        .button = RGB(theme->button),
        .well = {(uint8_t)(fill.r - int_min(fill.r / 2, 24)), (uint8_t)(fill.g - int_min(fill.g / 2, 24)),
                 (uint8_t)(fill.b - int_min(fill.b / 2, 24)), 255},
        .radius = theme->radius,
    };
    return stamps_use_fonts(ui->stamps, theme->font,
                            theme->bold_font.bytes ? theme->bold_font : theme->font) ||
           fault_set(fault, "%s:%d: the font of theme \"%s\" is damaged", theme->def.origin.file,
                     theme->def.origin.line, theme->def.name);
}

int ui_radius(int usual)
{
    return usual * ui_palette.radius / USUAL_THEME.radius;
}

void ui_begin(Ui *ui)
{
    stamps_scale(ui->stamps, ui->window->hud_scale);
    ui->controls.count = 0;
    ui->tip_owner = (Rect){0};
}

Rect ui_keep_inside(const Ui *ui, Rect rect)
{
    enum { BORDER = 6 };
    rect.x = int_max(BORDER, int_min(rect.x, ui->window->width - BORDER - rect.width));
    rect.y = int_max(BORDER, int_min(rect.y, ui->window->height - BORDER - rect.height));
    return rect;
}

static void draw_tip(Ui *ui)
{
    Style title_style = {FONT_BOLD, INK_GOLD, TIP_WIDTH, 8};
    Style text_style = {FONT_SMALL, INK, TIP_WIDTH, 24};
    Rect title = ui_measure(ui, title_style, ui->tip_title.text);
    Rect text = ui_measure(ui, text_style, ui->tip_text.text);
    int text_top = TIP_PAD + title.height + (text.height ? 4 : 0);
    Rect owner = ui->tip_owner;
    Rect tip = {0, 0, int_max(title.width, text.width) + 2 * TIP_PAD, text_top + text.height + TIP_PAD};
    tip.x = owner.x + (owner.width - tip.width) / 2;
    tip.y = owner.y > tip.height + 2 * UI_GAP ? owner.y - tip.height - UI_GAP
                                              : owner.y + owner.height + 2 * UI_GAP;
    tip = ui_keep_inside(ui, tip);
    ui_box(ui, tip, (BoxLook){ui_palette.well, PANEL_EDGE, ui_radius(6)});
    ui_text(ui, tip.x + TIP_PAD, tip.y + TIP_PAD, title_style, ui->tip_title.text);
    ui_text(ui, tip.x + TIP_PAD, tip.y + text_top, text_style, ui->tip_text.text);
}

bool ui_end(Ui *ui, Fault *fault)
{
    if (!rect_is_empty(ui->tip_owner)) {
        draw_tip(ui);
    }
    return !ui->failed || fault_set(fault, "%s", ui->fault.text);
}

void ui_tip(Ui *ui, Rect owner, const char *title, const char *text)
{
    if (ui_inspects(ui, owner)) {
        ui->tip_owner = owner;
        ui->tip_title = words_of("%s", title);
        ui->tip_text = words_of("%s", text);
    }
}

static Stamp text_stamp(Ui *ui, Style style, const char *text)
{
    Stamp stamp;
    ui->failed |= !stamp_text(ui->stamps, style, text, &stamp, &ui->fault);
    return stamp;
}

static void press_at_pixel(const Ui *ui, Stamp stamp, Rect corner)
{
    if (stamp.texture) {
        SDL_RenderCopy(ui->window->renderer, stamp.texture, NULL,
                       &(SDL_Rect){corner.x, corner.y, stamp.pixel_width, stamp.pixel_height});
    }
}

static Rect press(const Ui *ui, Stamp stamp, int x, int y)
{
    press_at_pixel(ui, stamp, window_pixels(ui->window, (Rect){x, y, 0, 0}));
    return (Rect){x, y, stamp.width, stamp.height};
}

Rect ui_measure(Ui *ui, Style style, const char *text)
{
    Stamp stamp = text_stamp(ui, style, text);
    return (Rect){0, 0, stamp.width, stamp.height};
}

Rect ui_text(Ui *ui, int x, int y, Style style, const char *text)
{
    return press(ui, text_stamp(ui, style, text), x, y);
}

void ui_text_centred(Ui *ui, Rect rect, Style style, const char *text)
{
    Stamp stamp = text_stamp(ui, style, text);
    press(ui, stamp, rect.x + (rect.width - stamp.width) / 2, rect.y + (rect.height - stamp.height) / 2);
}

void ui_fill(Ui *ui, Rect rect, Color color)
{
    SDL_Renderer *renderer = ui->window->renderer;
    Rect to = window_pixels(ui->window, rect);
    SDL_SetRenderDrawBlendMode(renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    if (!rect_is_empty(to)) {
        SDL_RenderFillRect(renderer, &(SDL_Rect){to.x, to.y, to.width, to.height});
    }
}

void ui_image(Ui *ui, const Image *image, Rect part, Rect pixels)
{
    Stamp stamp;
    ui->failed |= !stamp_image(ui->stamps, image, part, pixels.width, pixels.height, &stamp, &ui->fault);
    press_at_pixel(ui, stamp, pixels);
}

void ui_texture(Ui *ui, Rect rect, SDL_Texture *texture)
{
    Rect to = window_pixels(ui->window, rect);
    SDL_RenderCopy(ui->window->renderer, texture, NULL, &(SDL_Rect){to.x, to.y, to.width, to.height});
}

void ui_box(Ui *ui, Rect rect, BoxLook look)
{
    Stamp stamp;
    Rect size = window_pixels(ui->window, rect);
    ui->failed |= !stamp_box(ui->stamps, look, size.width, size.height, &stamp, &ui->fault);
    press(ui, stamp, rect.x, rect.y);
}

void ui_panel(Ui *ui, Rect rect)
{
    ui_box(ui, rect, (BoxLook){PANEL_FILL, PANEL_EDGE, ui_palette.radius});
}

void ui_popup(Ui *ui, Rect rect)
{
    Color fill = PANEL_FILL;
    fill.a = 255;
    ui_box(ui, rect, (BoxLook){fill, PANEL_EDGE, ui_palette.radius});
    ui_block(ui, rect);
}

static void fill_gauge(Ui *ui, Rect rect, int64_t value, int most, Color color)
{
    int64_t filled = int_clamp(value, 0, most);
    rect.width = (int)((rect.width * filled + most - 1) / most);
    ui_fill(ui, rect, color);
}

void ui_gauge(Ui *ui, Rect rect, Gauge gauge)
{
    int most = int_max(1, gauge.most);
    int64_t value = gauge.value;
    ui_fill(ui, rect, ui_palette.well);
    if (gauge.change.most < 0) {
        fill_gauge(ui, rect, value, most, (Color){255, 236, 170, 255});
        fill_gauge(ui, rect, value + gauge.change.least, most, (Color){164, 138, 84, 255});
        fill_gauge(ui, rect, value + gauge.change.most, most, gauge.color);
    } else {
        fill_gauge(ui, rect, value + gauge.change.most, most, (Color){150, 200, 160, 255});
        fill_gauge(ui, rect, value + gauge.change.least, most, (Color){214, 255, 220, 255});
        fill_gauge(ui, rect, value, most, gauge.color);
    }
}

void ui_portrait(Ui *ui, Rect rect, Costume costume, Color edge)
{
    Color team = costume.team;
    ui_box(ui, rect, (BoxLook){color_mixed(ui_palette.button, team, 20), edge, ui_radius(4)});
    Rect inner = window_pixels(ui->window, rect_grown(rect, -2));
    // Only the largest are enlarged, and by a whole number, so that their pixels stay even.
    int times = 1 + inner.width / MOST_PORTRAIT_PIXELS;
    int size = inner.width / times;
    inner = (Rect){inner.x, inner.y + inner.height - size * times, size * times, size * times};
    const Sprite *sprite = art_portrait(ui->art, costume, size, &ui->fault);
    ui->failed |= !sprite;
    if (sprite) {
        ui_image(ui, &sprite->image, (Rect){0, 0, size, size}, inner);
    }
}

/** The key's name, the label and the note, from left to right. */
typedef struct Caption {
    const char *texts[3];
    Style styles[3];
    int widths[3]; /**< With the gap that follows. */
    int width;
} Caption;

static Caption caption_of(Ui *ui, const Button *button, const KeyName *key, int room)
{
    Color ink = button->lit || button->on ? INK_GOLD : INK;
    Caption caption = {
        .texts = {key->text, button->label, button->note ? button->note : ""},
        .styles = {ui_style(FONT_SMALL, button->disabled ? INK_FAINT : INK_GOLD),
                   ui_style(FONT_BODY, button->disabled ? INK_FAINT : ink), ui_style(FONT_SMALL, INK_DIM)},
        .width = -KEY_GAP,
    };
    static const int LABEL_LAST[] = {0, 2, 1};
    for (size_t i = 0; i < COUNT_OF(LABEL_LAST); i++) {
        int part = LABEL_LAST[i];
        caption.styles[part].width = part == 1 && room ? int_max(1, room - caption.width - KEY_GAP) : 0;
        int width = ui_measure(ui, caption.styles[part], caption.texts[part]).width;
        width = part == 0 && width ? int_max(KEY_CAP, width + 10) : width;
        caption.widths[part] = width ? width + KEY_GAP : 0;
        caption.width += caption.widths[part];
    }
    return caption;
}

int ui_button_width(Ui *ui, const Button *button)
{
    KeyName key = ui_binding_label(ui, button->binding);
    return caption_of(ui, button, &key, 0).width + 2 * BUTTON_PAD;
}

void ui_button(Ui *ui, Rect rect, const Button *button)
{
    bool is_lit = button->lit || button->on;
    BoxLook look = {ui_palette.button, is_lit ? INK_GOLD : PANEL_EDGE, ui_radius(7)};
    if (button->disabled) {
        look = (BoxLook){PANEL_FILL, color_mixed(PANEL_EDGE, ui_palette.button, 55), look.radius};
    } else if (ui_hovers(ui, rect)) {
        look = (BoxLook){color_mixed(look.fill, PANEL_EDGE, 35), is_lit ? INK_GOLD : INK_DIM, look.radius};
    }
    ui_box(ui, rect, look);
    // Where there is no room for both, the label matters more than the key.
    bool fits = ui_button_width(ui, button) <= rect.width;
    KeyName key = ui_binding_label(ui, fits ? button->binding : BIND_NONE);
    Caption caption = caption_of(ui, button, &key, rect.width - 2 * BUTTON_PAD);
    Rect part = {rect.x + (rect.width - caption.width) / 2, rect.y, 0, rect.height};
    for (size_t i = 0; i < COUNT_OF(caption.texts); i++) {
        part.width = caption.widths[i] - KEY_GAP;
        if (i == 0) {
            Rect cap = {part.x, rect.y + (rect.height - KEY_CAP) / 2, part.width, KEY_CAP};
            ui_box(ui, cap,
                   (BoxLook){ui_palette.well, color_mixed(PANEL_EDGE, ui_palette.button, 50), ui_radius(4)});
        }
        ui_text_centred(ui, part, caption.styles[i], caption.texts[i]);
        part.x += caption.widths[i];
    }
    if (ui_hovers(ui, rect) && !fits) {
        ui_tip(ui, rect, button->label, ui_binding_label(ui, button->binding).text);
    }
    ui_add_control(ui, (Control){.rect = rect,
                                 .binding = button->binding,
                                 .action = button->action,
                                 .enabled = !button->disabled,
                                 .preferred = button->lit});
}

void ui_sign_button(Ui *ui, Rect rect, Button button)
{
    Binding binding = button.binding;
    button.binding = BIND_NONE;
    ui_button(ui, rect, &button);
    if (!button.disabled) {
        ui_key(ui, binding, button.action);
    }
    if (ui_hovers(ui, rect)) {
        ui_tip(ui, rect, tr(BINDING_TABLE[binding].label), ui_binding_label(ui, binding).text);
    }
}
