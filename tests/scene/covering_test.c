/** What walls, fog and darkness do to the things that have no place in the order: particles and image layers.
 */
#include "content/tmx.h"
#include "scene/raster.h"
#include "scene/workshop.h"

#define DEFINITIONS                                                                                          \
    "sortie.mod { name = 'covering' } sortie.unit 'hero' {} sortie.event 'act' "                             \
    "sortie.particles 'pink' { colors = { '#ff00fe' }, shape = 'square', count = 60, over = 0, life = 400, " \
    "size = 6,"                                                                                              \
    "  radius = 6, speed = 0, rise = 0, gravity = 0, fades = false } "                                       \
    "sortie.particles 'wide' { colors = { '#ff00fe' }, shape = 'square', count = 200, over = 0, life = "     \
    "400, size = 3,"                                                                                         \
    "  radius = 26, speed = 0, rise = 0, gravity = 0, fades = false } "                                      \
    "sortie.rule 'act' { on = 'act', run = function(game) game:particles('pink', { x = 1, y = 1 }) end } "
#define HERO(x, y) "units = { { type = 'hero', team = 'player', at = { x = " #x ", y = " #y " } } }, "

static Color pixels[VIEW_WIDTH * VIEW_HEIGHT];

static void open_level(Workshop *workshop, const char *fields)
{
    if (workshop->show.script) {
        show_close(&workshop->show);
    }
    write_text(workshop->scratch, "mod.lua", DEFINITIONS "sortie.level 'yard' { %s }", fields);
    show_open(&workshop->show, workshop->scratch->path, 1);
}

static void paint(Workshop *workshop)
{
    raster_draw(&(Image){VIEW_WIDTH, VIEW_HEIGHT, pixels}, workshop_draw(workshop));
}

static int count_pink(Workshop *workshop, const char *fields, int turn)
{
    Show *show = &workshop->show;
    open_level(workshop, fields);
    show_require(show, scene_turn(show->scene, turn, &show->fault));
    workshop_act(workshop);
    show_advance(show, 100);
    paint(workshop);
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        count += pixels[i].r == 255 && pixels[i].g == 0 && pixels[i].b == 254;
    }
    return count;
}

#define FLAT HERO(3, 1) "map = { rows = { '....', '....', '....', '....' }"
#define WALL(y) "{ x = 1, y = " #y ", side = 'east', tall = true },"

static void a_wall_hides_the_particles_behind_it_from_each_side(void **state)
{
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        int whole = count_pink(*state, FLAT "}", turn);
        int shown = count_pink(*state, FLAT ", walls = {" WALL(0) WALL(1) WALL(2) WALL(3) "} }", turn);
        bool is_behind = projection_front(scene_projection(((Workshop *)*state)->show.scene)).x > 0;
        assert_true(whole > 50);
        assert_int_equal(shown, is_behind ? 0 : whole);
    }
}

#define BLAST                                                                                                \
    "triggers = { { on = 'act', run = function(game) game:particles('wide', { x = 1, y = 1 }) end } }"

static void a_wall_catches_those_that_would_pass_it(void **state)
{
    assert_true(count_pink(*state, FLAT "}, " BLAST, 0) > 500);
    assert_int_equal(count_pink(*state, FLAT ", walls = {" WALL(0) WALL(1) WALL(2) WALL(3) "} }, " BLAST, 0),
                     0);
}

static void higher_ground_hides_them_and_their_own_does_not(void **state)
{
    int whole = count_pink(*state, FLAT "}", 0);
    assert_int_equal(count_pink(*state, FLAT ", heights = { '0055', '0055', '5555', '5555' } }", 0), 0);
    assert_int_equal(count_pink(*state, FLAT ", heights = { '0000', '0555', '0555', '0555' } }", 0), whole);
}

static void a_maps_own_tile_hides_those_behind_its_base(void **state)
{
    Workshop *workshop = *state;
    static const char *const TREES[] = {"0,0,0, 0,0,0, 0,0,0", "0,0,0, 0,0,0, 0,0,5", "0,0,0, 5,0,0, 0,0,0"};
    int shown[COUNT_OF(TREES)];
    write_image(workshop->scratch, "s.png", 64, 32);
    write_image(workshop->scratch, "tree.png", 128, 128);
    for (size_t i = 0; i < COUNT_OF(TREES); i++) {
        Fault layers;
        fault_set(
            &layers,
            SHEET("") "<tileset firstgid='5'><tile id='0'><image source='tree.png'/></tile></tileset>" LAYER(
                "", "1,1,1, 1,1,1, 1,1,1") LAYER("", "%s"),
            TREES[i]);
        write_map(workshop->scratch, ISOMETRIC(3, 3), layers.text);
        shown[i] = count_pink(workshop, HERO(0, 0) "map = 'a.tmx'", 0);
    }
    assert_true(shown[0] > 50);
    assert_int_equal(shown[1], 0);
    assert_int_equal(shown[2], shown[0]);
}

/** The picture is an image layer alone, and its red is the x of the pixel. A solid cell hides the third. */
static int red_on_cell(Workshop *workshop, const char *fields, int x)
{
    Show *show = &workshop->show;
    write_image(workshop->scratch, "s.png", 256, 32);
    write_map(
        workshop->scratch, ORTHOGONAL(4, 1),
        SHEET(
            TILE(1, PROPERTY(solid, true))) "<imagelayer><image source='s.png'/></imagelayer>"
                                            "<layer visible='0'><data encoding='csv'>1,2,1,1</data></layer>");
    open_level(workshop, fields);
    scene_look_as(show->scene, show->game->battle->home);
    show_require(show, scene_sync(show->scene, show->game->battle, &show->fault));
    paint(workshop);
    Pixel at = scene_floor_pixel(show->scene, x);
    return pixels[at.y * VIEW_WIDTH + at.x].r;
}

static void fog_and_darkness_fall_on_an_image_layer(void **state)
{
    assert_int_equal(red_on_cell(*state, HERO(0, 0) "map = 'a.tmx'", 3), 224);
    assert_int_equal(red_on_cell(*state, HERO(0, 0) "map = 'a.tmx', fog = true", 1), 96);
    assert_in_range(red_on_cell(*state, HERO(0, 0) "map = 'a.tmx', fog = true", 3), 0, 40);
    assert_int_equal(red_on_cell(*state, HERO(0, 0) "map = 'a.tmx', ambient = 0", 3), 224 * 84 / 255 + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_wall_hides_the_particles_behind_it_from_each_side),
        WORKSHOP_TEST(a_wall_catches_those_that_would_pass_it),
        WORKSHOP_TEST(higher_ground_hides_them_and_their_own_does_not),
        WORKSHOP_TEST(a_maps_own_tile_hides_those_behind_its_base),
        WORKSHOP_TEST(fog_and_darkness_fall_on_an_image_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
