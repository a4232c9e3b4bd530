/** A pixel font for what floats over units: digits and signs. */
#pragma once

#include "scene/draw_list.h"

#define NUMERALS "0123456789+-"

/** A glyph's outline is shared with its neighbours, so they advance by one pixel less than their width. */
enum { NUMERAL_WIDTH = 8, NUMERAL_HEIGHT = 10, NUMERAL_ADVANCE = NUMERAL_WIDTH - 1 };

/** Makes the sheet of glyphs, white with a dark outline. */
bool numerals_paint(Image *sheet, Fault *fault);

/** One of NUMERALS, with its top left corner on a pixel. */
DrawItem numeral_item(const Image *sheet, char character, Pixel at, Color tint);
