/** The painting of draw lists, held against the same done a pixel at a time. */
#include "base/dice.h"
#include "scene/raster.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { WIDTH = 300, HEIGHT = 24, SIDE = 20 };

static int roll(Dice *dice, int least, int most)
{
    return (int)dice_between(dice, least, most);
}

/** Mostly opaque or clear, as in a sprite. */
static Color random_color(Dice *dice, int translucent_one_in)
{
    int alpha = roll(dice, 1, translucent_one_in) == 1 ? roll(dice, 0, 255) : 255 * roll(dice, 0, 1);
    return (Color){roll(dice, 0, 255), roll(dice, 0, 255), roll(dice, 0, 255), alpha};
}

static DrawItem random_item(const Image *image, Dice *dice)
{
    DrawItem item = {
        .image = roll(dice, 0, 4) ? image : NULL,
        .from = {roll(dice, 0, 4), roll(dice, 0, 4), roll(dice, 1, SIDE - 2), roll(dice, 1, SIDE - 2)},
        .tint = roll(dice, 0, 2) ? NO_TINT : random_color(dice, 2),
        .flips = roll(dice, 0, 2) ? 0 : roll(dice, 0, 7)};
    item.to = (Rect){roll(dice, -SIDE, WIDTH), roll(dice, -SIDE, HEIGHT), item.from.width, item.from.height};
    if (!roll(dice, 0, 3)) {
        item.to = (Rect){roll(dice, -9, 9), item.to.y, roll(dice, 1, WIDTH + 20), roll(dice, 1, HEIGHT)};
    }
    return item;
}

static Color color_at(const DrawItem *item, int x, int y)
{
    if (!rects_overlap(item->to, (Rect){x, y, 1, 1})) {
        return (Color){0};
    }
    if (!item->image) {
        return NO_TINT;
    }
    int across = item->flips & FLIP_HORIZONTAL ? item->to.x + item->to.width - 1 - x : x - item->to.x;
    int down = item->flips & FLIP_VERTICAL ? item->to.y + item->to.height - 1 - y : y - item->to.y;
    bool turned = item->flips & FLIP_DIAGONAL;
    across = (2 * across + 1) * (turned ? item->from.height : item->from.width) / (2 * item->to.width);
    down = (2 * down + 1) * (turned ? item->from.width : item->from.height) / (2 * item->to.height);
    int column = item->from.x + (turned ? down : across);
    int row = item->from.y + (turned ? across : down);
    return column < SIDE && row < SIDE ? item->image->pixels[row * SIDE + column] : (Color){0};
}

static uint8_t blended(double top, double share, int under)
{
    return (uint8_t)lround(round(top / 255) * share + under * (1 - share));
}

static void random_items_land_as_they_would_pixel_by_pixel(void **state)
{
    (void)state;
    static Color painted[WIDTH * HEIGHT];
    static Color expected[WIDTH * HEIGHT];
    Color sprite[SIDE * SIDE];
    Image image = {SIDE, SIDE, sprite};
    Dice dice = dice_seeded(1, 0);
    for (int round_number = 0; round_number < 1000; round_number++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            sprite[i] = random_color(&dice, round_number % 2 ? 3 : 200);
        }
        DrawItem item = random_item(&image, &dice);
        raster_draw(&(Image){WIDTH, HEIGHT, painted}, &(DrawList){&item, 1, 1});
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            Color top = color_at(&item, i % WIDTH, i / WIDTH);
            Color under = expected[i];
            double share = round(top.a * item.tint.a / 255.0) / 255;
            if (share > 0) {
                expected[i] =
                    (Color){blended(top.r * item.tint.r, share, under.r),
                            blended(top.g * item.tint.g, share, under.g),
                            blended(top.b * item.tint.b, share, under.b), blended(255 * 255, share, under.a)};
            }
        }
        assert_memory_equal(painted, expected, sizeof painted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_items_land_as_they_would_pixel_by_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
