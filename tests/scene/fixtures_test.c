#include "base/numbers.h"
#include "game/autoplay.h"
#include "game/history.h"
#include "scene/render.h"
#include "scene/show.h"

#include <string.h>

enum { TILE_WIDTH = 52, TILE_HEIGHT = 68, SHEET_COLUMNS = 6 };
enum { LEFT_LEAF = 0, RIGHT_LEAF = 6, LAST_FRAME = 5, BEAM = 12, TILE_TIME = 90, MILLER = 0 };

#define MILL "../../data/examples/mill"

static void run(Show *show, CommandKind kind, const char *name, int amount, Place place)
{
    Command command = command_new(kind, MILLER);
    command.text = name;
    command.amount = amount;
    command.place = place;
    show_require(show, game_run(show->game, &command, &show->fault));
    show_queue_events(show);
}

static void put_miller(Show *show, int x, int y)
{
    run(show, COMMAND_TELEPORT, NULL, UNSET, (Place){x, y, UNSET});
    show_play_out(show);
}

/** How many opaque pixels of one of the barn door's tiles the picture lacks on cell (x, 4). */
static int missing_pixels(Show *show, int tile, int x)
{
    Image sheet = {0};
    Image picture = {0};
    Folder *folder = folder_open(MILL, &show->fault);
    const DrawList *list = scene_draw(show->scene, &show->fault);
    show_require(show, folder && list && image_load(&sheet, folder, "doors/barn_door.png", &show->fault) &&
                           render_list(list, VIEW_WIDTH, VIEW_HEIGHT, &picture, &show->fault));
    Pixel centre = scene_floor_pixel(show->scene, grid_lowest(scene_grid(show->scene), x, 4));
    Pixel corner = {centre.x - TILE_WIDTH / 2, centre.y + ART_TILE_HEIGHT / 2 - TILE_HEIGHT};
    int opaque = 0;
    int missing = 0;
    for (int i = 0; sheet.pixels && picture.pixels && i < TILE_WIDTH * TILE_HEIGHT; i++) {
        int dx = i % TILE_WIDTH;
        int dy = i / TILE_WIDTH;
        Color wanted = sheet.pixels[(tile / SHEET_COLUMNS * TILE_HEIGHT + dy) * sheet.width +
                                    tile % SHEET_COLUMNS * TILE_WIDTH + dx];
        Color found = picture.pixels[(corner.y + dy) * VIEW_WIDTH + corner.x + dx];
        opaque += wanted.a != 0;
        missing += wanted.a != 0 && memcmp(&wanted, &found, sizeof found) != 0;
    }
    assert_true(opaque > 50);
    image_free(&sheet);
    image_free(&picture);
    folder_close(folder);
    return missing;
}

static void assert_door_shows_frame(Show *show, int frame)
{
    assert_int_equal(missing_pixels(show, LEFT_LEAF + frame, 3), 0);
    assert_int_equal(missing_pixels(show, RIGHT_LEAF + frame, 4), 0);
    assert_true(missing_pixels(show, LEFT_LEAF + (frame ? frame - 1 : 1), 3) > 50);
}

static void a_tiled_door_shows_each_frame_pixel_for_pixel(void **state)
{
    (void)state;
    Show show;
    show_open(&show, MILL, 1);
    put_miller(&show, 8, 6);
    assert_door_shows_frame(&show, 0);
    assert_true(missing_pixels(&show, BEAM, 3) < 60);
    run(&show, COMMAND_SET_DOOR, "barn", DOOR_OPEN, NOWHERE);
    for (int frame = 1; frame <= LAST_FRAME; frame++) {
        show_advance(&show, frame == 1 ? TILE_TIME / 2 : TILE_TIME);
        assert_door_shows_frame(&show, frame);
    }
    show_play_out(&show);
    assert_door_shows_frame(&show, LAST_FRAME);
    run(&show, COMMAND_SET_DOOR, "barn", DOOR_CLOSED, NOWHERE);
    show_advance(&show, TILE_TIME * 3 / 2);
    assert_door_shows_frame(&show, LAST_FRAME - 2);
    show_require(&show,
                 game_undo(show.game, &show.fault) && scene_sync(show.scene, show.game->battle, &show.fault));
    assert_door_shows_frame(&show, LAST_FRAME);
    show_close(&show);
}

/** The position in the draw list of the door's tile, or else the miller's figure, that covers a pixel. */
static size_t drawn_at(Show *show, Pixel at, bool is_tile)
{
    const DrawList *list = scene_draw(show->scene, &show->fault);
    Rect figure = scene_unit_rect(show->scene, MILLER);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        bool is_figure = item->image && abs(item->to.y - figure.y) < 8 &&
                         abs(item->to.height - figure.height) < 16 && item->to.width < TILE_WIDTH;
        if (item->image && (is_tile ? item->image->width == SHEET_COLUMNS * TILE_WIDTH : is_figure) &&
            draw_item_sample(item, at.x, at.y).a) {
            return i;
        }
    }
    fail_msg("nothing of the kind is drawn there");
    return 0;
}

static void a_tiled_door_sorts_with_the_units(void **state)
{
    (void)state;
    Show show;
    show_open(&show, MILL, 1);
    for (int y = 4; y <= 5; y++) {
        put_miller(&show, 4, y);
        Pixel waist = scene_floor_pixel(show.scene, grid_lowest(scene_grid(show.scene), 4, y));
        waist = (Pixel){waist.x + (y == 4 ? -3 : 3), waist.y - 15};
        assert_int_equal(drawn_at(&show, waist, false) < drawn_at(&show, waist, true), y == 4);
    }
    show_close(&show);
}

static void a_rider_travels_with_its_platform(void **state)
{
    (void)state;
    Show show;
    show_open(&show, MILL, 1);
    put_miller(&show, 8, 3);
    run(&show, COMMAND_SEND_PLATFORM, "hoist", UNSET, NOWHERE);
    int last = -1;
    int moves = 0;
    do {
        show_advance(&show, 100);
        Rect figure = scene_unit_rect(show.scene, MILLER);
        Pixel feet = {figure.x + figure.width / 2, figure.y + figure.height};
        int risen = scene_floor_pixel(show.scene, grid_lowest(scene_grid(show.scene), 8, 3)).y - feet.y;
        assert_true(risen >= last);
        moves += risen > last;
        last = risen;
        show_require(&show, scene_draw(show.scene, &show.fault));
        // Beside the feet is the deck, wherever it has got to.
        FloorId picked = scene_pick(show.scene, feet.x + 19, feet.y).floor;
        assert_int_equal(picked, scene_unit(show.scene, MILLER)->floor);
    } while (scene_is_busy(show.scene));
    assert_true(moves > 5);
    assert_int_equal(last, 6 * ART_STEP_HEIGHT);
    show_close(&show);
}

static void assert_like_a_fresh_sync(Show *show)
{
    Scene *fresh = show_synced_scene(show);
    const Grid *played = scene_grid(show->scene);
    const Battle *battle = show->game->battle;
    for (FloorId floor = 0; floor < grid_floor_count(battle->grid); floor++) {
        Floor real = battle->grid->floors[floor];
        assert_true(played->floors[floor].present == real.present && played->floors[floor].z == real.z &&
                    played->floors[floor].deck == real.deck);
        assert_memory_equal(played->floors[floor].walls, real.walls, sizeof real.walls);
        assert_memory_equal(&played->floors[floor], &scene_grid(fresh)->floors[floor], sizeof real);
    }
    for (int i = 0; i < battle->units.count; i++) {
        if (battle->units.items[i]->presence == UNIT_ALIVE) {
            assert_int_equal(scene_unit(show->scene, i)->floor, battle->units.items[i]->floor);
        }
    }
    scene_free(fresh);
}

static void playback_keeps_the_floors_of_the_rules(void **state)
{
    (void)state;
    int rides = 0;
    for (int seed = 1; seed <= 4; seed++) {
        Show show;
        show_open(&show, "../mods/works", seed);
        for (int i = 0; i < 50 && !show.game->battle->over; i++) {
            if (i % 3 == 0 && show.game->battle->level->platforms.count) {
                run(&show, COMMAND_SEND_PLATFORM, i % 2 ? "lift" : "barge", UNSET, NOWHERE);
                rides += show.game->world.events.items[0].kind == EVENT_PLATFORM_MOVED;
            } else {
                show_require(&show, game_run_ai(show.game, &show.fault));
                show_queue_events(&show);
            }
            show_play_out(&show);
            assert_like_a_fresh_sync(&show);
        }
        show_close(&show);
    }
    assert_true(rides > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tiled_door_shows_each_frame_pixel_for_pixel),
        cmocka_unit_test(a_tiled_door_sorts_with_the_units),
        cmocka_unit_test(a_rider_travels_with_its_platform),
        cmocka_unit_test(playback_keeps_the_floors_of_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
