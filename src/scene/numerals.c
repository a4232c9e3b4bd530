#include "scene/numerals.h"

#include <string.h>

enum { COLUMNS = NUMERAL_WIDTH - 2, ROWS = NUMERAL_HEIGHT - 2 };

static const char *const SHAPES[ROWS] = {
    ".####. ..##.. .####. #####. ...##. ###### .####. ###### .####. .####. ...... ......",
    "##..## .###.. ##..## ....## ..###. ##.... ##.... ....## ##..## ##..## ..##.. ......",
    "##..## ..##.. ....## ....## .####. ##.... ##.... ...##. ##..## ##..## ..##.. ......",
    "##..## ..##.. ...##. .####. ##.##. #####. #####. ...##. .####. ##..## ###### .####.",
    "##..## ..##.. ..##.. ....## ##.##. ....## ##..## ..##.. ##..## .##### ###### .####.",
    "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....## ..##.. ......",
    "##..## ..##.. ##.... ....## ...##. ##..## ##..## ..##.. ##..## ....## ..##.. ......",
    ".####. .####. ###### #####. ...##. .####. .####. ..##.. .####. .####. ...... ......",
};

static bool is_inked(int glyph, int x, int y)
{
    return x >= 0 && y >= 0 && x < COLUMNS && y < ROWS && SHAPES[y][glyph * (COLUMNS + 1) + x] == '#';
}

static Color glyph_color(int glyph, int x, int y)
{
    if (is_inked(glyph, x, y)) {
        return y < ROWS - 3 ? NO_TINT : (Color){220, 212, 212, 255};
    }
    for (int around = 0; around < 9; around++) {
        if (is_inked(glyph, x + around % 3 - 1, y + around / 3 - 1)) {
            return (Color){30, 20, 40, 255};
        }
    }
    return (Color){0};
}

bool numerals_paint(Image *sheet, Fault *fault)
{
    if (!image_init(sheet, (int)strlen(NUMERALS) * NUMERAL_WIDTH, NUMERAL_HEIGHT, fault)) {
        return false;
    }
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            sheet->pixels[y * sheet->width + x] =
                glyph_color(x / NUMERAL_WIDTH, x % NUMERAL_WIDTH - 1, y - 1);
        }
    }
    return true;
}

DrawItem numeral_item(const Image *sheet, char character, Pixel at, Color tint)
{
    Rect glyph = {0, 0, NUMERAL_WIDTH, NUMERAL_HEIGHT};
    Pixel on_sheet = {(int)strcspn(NUMERALS, (char[]){character, 0}) * NUMERAL_WIDTH, 0};
    return (DrawItem){
        .image = sheet, .from = rect_moved(glyph, on_sheet), .to = rect_moved(glyph, at), .tint = tint};
}
