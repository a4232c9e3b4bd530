/** Words that float over the map. Unlike numbers they need a font and a language, which the scene lacks. */
#include "screen/hud.h"

enum { WIDEST_WORDS = 320, FAINTEST_SHOWN = 96 };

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

void hud_draw_floating_words(View *view)
{
    FloatingWords words;
    for (size_t position = 0; scene_next_words(view->session.scene, &position, &words);) {
        if (words.color.a >= FAINTEST_SHOWN) {
            draw_outlined(&view->ui, window_from_world(&view->window, words.foot), words.color,
                          tr(words.text));
        }
    }
}
