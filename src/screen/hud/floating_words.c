/** Words that float over the map. Unlike numbers they need a font and a language, which the scene lacks. */
#include "art/paint.h"
#include "screen/hud/hud.h"

enum { WIDEST_WORDS = 320, FAINTEST_SHOWN = 96, HALF_A_LINE = 9 };

static void draw_outlined(Ui *ui, Pixel foot, Color color, const char *text)
{
    Style style = {FONT_BOLD, {30, 20, 40, 255}, WIDEST_WORDS, 1};
    Rect size = ui_measure(ui, style, text);
    Pixel corner = {foot.x - size.width / 2, foot.y - size.height};
    for (int around = 0; around < 12; around++) {
        ui_text(ui, corner.x + around % 3 - 1, corner.y + around / 3 - 1, style, text);
    }
    style.color = (Color){color.r, color.g, color.b, 255};
    ui_text(ui, corner.x, corner.y, style, text);
}

static void draw_mark_words(View *view, const PanelRows *rows)
{
    for (int i = 0; i < rows->marks.count; i++) {
        const PanelMark *mark = &rows->marks.items[i];
        FloorId floor = mark->text ? scene_sign_floor(view->session.scene, mark->sign) : NO_FLOOR;
        if (floor != NO_FLOOR) {
            Pixel foot = window_from_world(&view->window, scene_floor_pixel(view->session.scene, floor));
            foot.y += HALF_A_LINE;
            draw_outlined(&view->ui, foot, (Color)RGB(mark->sign.color), tr(mark->text));
        }
    }
}

void hud_draw_floating_words(View *view)
{
    const Recap *recap = &view->hud.recap;
    for (size_t i = 0; recap->level == scene_level(view->session.scene) && i < recap->panels.count; i++) {
        draw_mark_words(view, &recap->panels.items[i].rows);
    }
    FloatingWords words;
    for (size_t position = 0; scene_next_words(view->session.scene, &position, &words);) {
        if (words.color.a >= FAINTEST_SHOWN) {
            draw_outlined(&view->ui, window_from_world(&view->window, words.foot), words.color,
                          tr(words.text));
        }
    }
}
