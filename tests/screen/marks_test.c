/** What the marks on floors promise. */
#include "player.h"

#include "scene/state.h"

#include <string.h>

/** What a step costs on the marsh, by the rules of movement and not by the search. */
static Cost step_cost(const Grid *grid, PathNode from, PathNode to)
{
    Place a = place_of(grid, from.floor);
    Place b = place_of(grid, to.floor);
    if (from.floor == to.floor) {
        return to.airborne ? COST_STEP : 0;
    }
    bool is_mud = !to.airborne && strcmp(grid->terrain_names[grid->floors[to.floor].terrain], "mud") == 0;
    return (is_mud ? 2500 : 1000) * (a.x != b.x && a.y != b.y ? 1414 : 1000) / 1000;
}

/** The way that the latest command's events tell of, from a floor. Gives its length. */
static size_t way_taken(const Game *game, FloorId from, PathNode *way)
{
    size_t count = 0;
    way[count++] = (PathNode){.floor = from};
    for (size_t i = 0; i < game->world.events.count; i++) {
        const Event *event = &game->world.events.items[i];
        if (event->kind == EVENT_ENTER || event->kind == EVENT_TAKE_OFF || event->kind == EVENT_LAND) {
            way[count++] = (PathNode){
                .floor = grid_lowest(game->battle->grid, event->place.x, event->place.y),
                .airborne = event->kind == EVENT_ENTER ? event->airborne : event->kind == EVENT_TAKE_OFF};
        }
    }
    return count;
}

static void the_previewed_path_and_cost_are_those_of_the_move(void **state)
{
    enum { LONGEST = 32 };
    Player *player = play(state, "marsh");
    const Plan *plan = &player->view->plan;
    const Scene *scene = player->view->session.scene;
    const Grid *grid = game_of(player)->battle->grid;
    int moves = 0;
    int flights = 0;
    for (FloorId goal = 1; goal < grid->area; goal++) {
        Pixel pixel = cell_pixel(player, goal % grid->width, goal / grid->width);
        point_at(player, pixel);
        if (plan->kind != PLAN_ORDER || plan->order.kind != COMMAND_MOVE) {
            continue;
        }
        assert_true(scene_has_mark(scene, MARK_REACH, plan->intent.floor));
        PathNode previewed[LONGEST];
        PathNode taken[LONGEST];
        size_t count = scene->marks.path.count;
        Cost cost = plan->cost;
        memcpy(previewed, scene->marks.path.items, count * sizeof *previewed);
        click_at(player, pixel);
        assert_int_equal(way_taken(game_of(player), 0, taken), count);
        for (size_t i = 1; i < count; i++) {
            assert_int_equal(taken[i].floor, previewed[i].floor);
            assert_int_equal(taken[i].airborne, previewed[i].airborne);
            cost -= step_cost(grid, taken[i - 1], taken[i]);
        }
        assert_int_equal(cost, 0);
        moves++;
        flights += taken[count - 2].airborne;
        press_key(player, SDLK_z);
    }
    assert_true(moves >= 12 && flights >= 3 && flights < moves);
}

/** A mark's pixel over a grey ground, with no hue left. */
static int lightness(Color color, int ground)
{
    return ((2 * color.r + 7 * color.g + color.b) / 10 * color.a + ground * (255 - color.a)) / 255;
}

/** The mean difference of two marks in grey, less that of their means: 0 where only their colours differ. */
static int pattern_difference(const Image *a, const Image *b, int ground)
{
    int area = 0;
    int offset = 0;
    int difference = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < a->width * a->height; i++) {
            int step = lightness(a->pixels[i], ground) - lightness(b->pixels[i], ground);
            if (a->pixels[i].a || b->pixels[i].a) {
                area += pass == 0;
                offset += pass == 0 ? step : 0;
                difference += pass == 1 ? abs(step - offset / area) : 0;
            }
        }
    }
    return difference / int_max(1, area);
}

static void marks_differ_in_pattern_without_their_colours(void **state)
{
    enum { PLAIN_TO_SEE = 20 };
    const Stencils *stencils = play(state, "lists")->view->session.scene->stencils;
    for (int ground = 70; ground <= 190; ground += 60) {
        for (Mark a = 0; a < MARK_COUNT; a++) {
            for (Mark b = 0; b < a; b++) {
                int difference =
                    pattern_difference(&stencils->sprites[a].image, &stencils->sprites[b].image, ground);
                if (difference < PLAIN_TO_SEE) {
                    fail_msg("marks %d and %d differ by %d on a ground of %d", a, b, difference, ground);
                }
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_previewed_path_and_cost_are_those_of_the_move),
        PLAYER_TEST(marks_differ_in_pattern_without_their_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
