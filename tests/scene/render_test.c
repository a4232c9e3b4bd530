#include "scene/render.h"
#include "scene/theatre.h"

#include <string.h>

static const Color RED = {255, 0, 0, 255};
static const Color GREEN = {0, 255, 0, 255};
static const Color BLUE = {0, 0, 255, 255};

static Image paint(DrawItem *items, size_t count, int width, int height)
{
    Image image = {0};
    Fault fault;
    assert_true(render_list(&(DrawList){items, count, count}, width, height, &image, &fault));
    return image;
}

static void assert_near(Color color, Color expected)
{
    assert_true(abs(color.r - expected.r) <= 2 && abs(color.g - expected.g) <= 2 &&
                abs(color.b - expected.b) <= 2 && abs(color.a - expected.a) <= 2);
}

static void flips_and_turns_move_the_corners_as_tiled_does(void **state)
{
    (void)state;
    Color corners[] = {RED, GREEN, BLUE, NO_TINT};
    Image source = {2, 2, corners};
    static const struct {
        uint8_t flips;
        float degrees;
        int top_left, top_right;
    } CASES[] = {
        {0, 0, 0, 1},
        {FLIP_HORIZONTAL, 0, 1, 0},
        {FLIP_VERTICAL, 0, 2, 3},
        {FLIP_DIAGONAL, 0, 0, 2},
        {FLIP_DIAGONAL | FLIP_HORIZONTAL, 0, 2, 0},
        {FLIP_DIAGONAL | FLIP_VERTICAL, 0, 1, 3},
        {0, 90, 2, 0},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        DrawItem item = {&source, {0, 0, 2, 2}, {0, 0, 8, 8}, NO_TINT, CASES[i].flips, 0, CASES[i].degrees};
        Image image = paint(&item, 1, 8, 8);
        assert_near(image.pixels[8 + 1], corners[CASES[i].top_left]);
        assert_near(image.pixels[8 + 6], corners[CASES[i].top_right]);
        assert_near(draw_item_sample(&item, 1, 1), corners[CASES[i].top_left]);
        assert_near(draw_item_sample(&item, 6, 1), corners[CASES[i].top_right]);
        image_free(&image);
    }
}

static void each_tint_of_an_image_keeps_its_own_colour(void **state)
{
    (void)state;
    enum { TINTS = 1500 };
    Image source = {1, 1, (Color[]){NO_TINT}};
    DrawItem *items = calloc(TINTS, sizeof *items);
    for (int i = 0; i < TINTS; i++) {
        Color tint = {i % 50 * 5, i / 50 * 8, 90, i % 2 ? 255 : 160};
        items[i] = (DrawItem){
            .image = i % 7 ? &source : NULL, .from = {0, 0, 1, 1}, .to = {i, 0, 1, 1}, .tint = tint};
    }
    Image image = paint(items, TINTS, TINTS + 1, 1);
    for (int i = 0; i < TINTS; i++) {
        assert_near(image.pixels[i], items[i].tint);
    }
    assert_int_equal(image.pixels[TINTS].a, 0);
    image_free(&image);
    free(items);
}

static bool render_game(Theatre *theatre, Image *image)
{
    return render_battle(theatre->game.battle,
                         &(RenderOptions){.folders = (const Folder *[]){theatre->assets}, .folder_count = 1},
                         image, &theatre->fault);
}

static void a_battle_is_drawn_whole_with_its_units(void **state)
{
    Theatre *theatre = *state;
    theatre_flat_map(theatre, 3);
    theatre_place(theatre, HOVERER, (Place){0, 0, UNSET});
    theatre_start(theatre);
    Image image = {0};
    theatre_require(theatre, render_game(theatre, &image));
    assert_in_range(image.width, 2 * 3 * ART_TILE_WIDTH, 2 * 4 * ART_TILE_WIDTH);
    int of_the_team = 0;
    for (int y = 0; y < image.height; y++) {
        const Color *row = &image.pixels[y * image.width];
        for (int x = 0; x < image.width; x++) {
            of_the_team += row[x].b > 200 && row[x].r < 150;
            bool on_the_rim = x == image.width - 1 || y == 0 || y == image.height - 1;
            assert_true(row[x].a == 255 && (!on_the_rim || memcmp(&row[x], row, sizeof *row) == 0));
        }
    }
    assert_true(of_the_team > 400);
    image_free(&image);
}

static void a_map_of_flat_tiles_looks_the_same_sorted(void **state)
{
    Theatre *theatre = *state;
    Fault *fault = &theatre->fault;
    Folder *files = folder_open_anywhere(fault);
    theatre_require(theatre, map_load_tiled(&theatre->map, files, "maps/own_tiles.tmx", fault));
    Image layered = {0};
    Image sorted = {0};
    theatre_require(theatre, render_tiled(theatre->map.picture, &layered, fault) &&
                                 render_map(&theatre->map,
                                            &(RenderOptions){.folders = (const Folder *[]){theatre->assets},
                                                             .folder_count = 1},
                                            &sorted, fault));
    assert_true(sorted.width == 7 * 26 && sorted.height == 7 * 13);
    assert_true(layered.width == sorted.width && layered.height == sorted.height);
    assert_true(sorted.pixels && sorted.pixels[sorted.height / 2 * sorted.width + sorted.width / 2].a == 255);
    assert_memory_equal(layered.pixels, sorted.pixels, sizeof(Color) * sorted.width * sorted.height);
    image_free(&layered);
    image_free(&sorted);
    folder_close(files);
}

static void a_picture_past_the_limit_is_refused(void **state)
{
    Theatre *theatre = *state;
    theatre_flat_map(theatre, 400);
    theatre_start(theatre);
    Image image = {0};
    assert_false(render_game(theatre, &image));
    assert_non_null(strstr(theatre->fault.text, "limit"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flips_and_turns_move_the_corners_as_tiled_does),
        cmocka_unit_test(each_tint_of_an_image_keeps_its_own_colour),
        THEATRE_TEST(a_battle_is_drawn_whole_with_its_units),
        THEATRE_TEST(a_map_of_flat_tiles_looks_the_same_sorted),
        THEATRE_TEST(a_picture_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
