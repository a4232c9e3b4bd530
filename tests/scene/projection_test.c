/** Drawing and picking, held against geometry at many projections and turns. */
#include "scene/projection.h"
#include "scene/render.h"
#include "scene/theatre.h"

#include <math.h>
#include <string.h>

enum { SIDE = 5, WIDTH = 300, HEIGHT = 420, ROUNDS = 60 };

/** The first few are the usual one and the extremes. */
static Viewpoint viewpoint_for(int round, Dice *dice)
{
    static const Viewpoint FIRST[] = {USUAL_VIEWPOINT, {0, 1, 1, true},  {90, 4, 32, true},
                                      {0, 4, 9, true}, {90, 1, 7, true}, {2, 2, 7, true}};
    return round < (int)COUNT_OF(FIRST)
               ? FIRST[round]
               : (Viewpoint){dice_between(dice, 0, 900) / 10.0, dice_between(dice, 100, 400) / 100.0,
                             dice_between(dice, 1, 20), true};
}

/** Narrows the heights at which a line of sight is over a cell, along one axis. */
static void narrow(double at_zero, double slope, int cell, double *lowest, double *highest)
{
    double one = (cell - 0.5 - at_zero) / (slope == 0 ? 1e-9 : slope);
    double other = (cell + 0.5 - at_zero) / (slope == 0 ? 1e-9 : slope);
    *lowest = fmax(*lowest, fmin(one, other));
    *highest = fmin(*highest, fmax(one, other));
}

/** The first column of ground that the line of sight through a point enters. */
static FloorId floor_in_sight(const Grid *grid, const Projection *projection, float x, float y)
{
    Spot low = unproject(projection, x, y, 0);
    Spot slope = unproject(projection, 0, 0, 1);
    FloorId seen = NO_FLOOR;
    double seen_at = -1;
    for (FloorId floor = 0; floor < grid->area; floor++) {
        double lowest = 0;
        double highest = grid->floors[floor].z;
        narrow(low.x, slope.x, grid_x(grid, floor), &lowest, &highest);
        narrow(low.y, slope.y, grid_y(grid, floor), &lowest, &highest);
        if (lowest <= highest && highest > seen_at) {
            seen = floor;
            seen_at = highest;
        }
    }
    return seen;
}

/** Gives how many pixels were of the ground. One that is sampled just on an edge may go either way. */
static int check_picks(const Theatre *theatre, const Image *picture)
{
    const Grid *grid = &theatre->map.grid;
    Projection projection = *scene_projection(theatre->scene);
    Pixel origin = scene_floor_pixel(theatre->scene, 0);
    origin.y += grid->floors[0].z * theatre->map.viewpoint.step;
    int on_ground = 0;
    for (int y = 0; y < HEIGHT; y += 2) {
        for (int x = y % 3; x < WIDTH; x += 3) {
            FloorId picked = scene_pick(theatre->scene, x, y).floor;
            bool is_sky =
                memcmp(&picture->pixels[y * WIDTH + x], &picture->pixels[y * WIDTH], sizeof(Color)) == 0;
            assert_true(is_sky == (picked == NO_FLOOR));
            FloorId seen = floor_in_sight(grid, &projection, x - origin.x + 0.5625F, y - origin.y + 0.499F);
            FloorId below = floor_in_sight(grid, &projection, x - origin.x + 0.5625F, y - origin.y + 0.501F);
            if (seen == below && seen != NO_FLOOR) {
                assert_int_equal(picked, seen);
                on_ground++;
            }
        }
    }
    return on_ground;
}

static void every_pixel_picks_the_ground_in_sight(void **state)
{
    Theatre *theatre = *state;
    Dice dice = dice_seeded(5, 0);
    for (int round = 0; round < ROUNDS; round++) {
        scene_free(theatre->scene);
        theatre->scene = scene_new(theatre->art, &theatre->fault);
        theatre_flat_map(theatre, SIDE);
        for (FloorId floor = 0; floor < SIDE * SIDE; floor++) {
            theatre->map.grid.floors[floor].z = (int16_t)int_max(0, dice_between(&dice, -3, 9));
        }
        theatre->map.viewpoint = viewpoint_for(round, &dice);
        scene_set_viewport(theatre->scene, WIDTH, HEIGHT);
        theatre_require(theatre, scene_show_map(theatre->scene, &theatre->map, &theatre->fault) &&
                                     scene_turn(theatre->scene, round, &theatre->fault));
        scene_frame(theatre->scene);
        Image picture = {0};
        theatre_require(theatre, render_list(theatre_draw(theatre, theatre->scene), WIDTH, HEIGHT, &picture,
                                             &theatre->fault));
        assert_true(check_picks(theatre, &picture) > 1000);
        image_free(&picture);
    }
}

static void the_nearer_of_two_figures_is_in_front(void **state)
{
    Theatre *theatre = *state;
    Dice dice = dice_seeded(6, 0);
    theatre_flat_map(theatre, SIDE);
    for (int round = 0; round < ROUNDS; round++) {
        Viewpoint viewpoint = theatre->level.viewpoint = viewpoint_for(round, &dice);
        bool east_is_nearer = viewpoint.angle > 45;
        theatre->level.units.count = 0;
        theatre_place(theatre, WALKER, (Place){2 + east_is_nearer, 2 + !east_is_nearer, 0});
        theatre_place(theatre, WALKER, (Place){2, 2, 0});
        theatre_start(theatre);
        scene_frame(theatre->scene);
        theatre_draw(theatre, theatre->scene);
        Rect near = scene_unit_rect(theatre->scene, 0);
        for (int down = near.height / 4; down < near.height * 3 / 4; down++) {
            assert_int_equal(scene_pick(theatre->scene, near.x + near.width / 2, near.y + down).unit, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(every_pixel_picks_the_ground_in_sight),
        THEATRE_TEST(the_nearer_of_two_figures_is_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
