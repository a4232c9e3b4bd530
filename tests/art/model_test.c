#include "studio.h"

#include "base/numbers.h"

#include <string.h>

enum { NORTH = 0, EAST = 2, SOUTH = 4, WEST = 6, HEADINGS = 8 };

static const Color BLUE = {50, 100, 220, 255};
static const Color RED = {210, 50, 50, 255};
static const char *const UNITS[] = {"soldier", "knight", "archer",  "mage",  "cleric", "valkyrie",
                                    "wisp",    "brute",  "gunner",  "rogue", "lancer", "skeleton",
                                    "goblin",  "wolf",   "drake",   "slime", "golem",  "shopkeeper",
                                    "elder",   "child",  "villager"};
static const Pose UNIT_POSES[] = {POSE_IDLE,  POSE_WALK, POSE_JUMP, POSE_ATTACK,
                                  POSE_SHOOT, POSE_CAST, POSE_HURT, POSE_FALL};

static const Sprite *posed(Studio *studio, const char *model, Heading heading, Pose pose, int frame)
{
    return baked(studio, art_model(studio->art, (Costume){model, BLUE, 1, BUILD_FIGURE, 0}, heading, pose,
                                   frame, &studio->fault));
}

static const Sprite *standing(Studio *studio, Costume costume, Heading heading)
{
    return baked(studio, art_model(studio->art, costume, heading, POSE_IDLE, 0, &studio->fault));
}

static void check_bakes(Studio *studio, const char *model, Heading heading)
{
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        // Between them, the headings show every frame.
        assert_true(count_shown(posed(studio, model, heading, pose, heading)) > 20);
    }
    const Sprite *shadow = baked(
        studio, art_shadow(studio->art, (Costume){model, BLUE, 1, BUILD_FIGURE, 0}, heading, &studio->fault));
    assert_true(count_shown(shadow) > 0);
    assert_true(pixel_at(shadow, 0, 0).a < 128);
}

static void every_shipped_model_bakes_in_every_pose_and_heading(void **state)
{
    Studio *studio = *state;
    FileList names;
    assert_true(art_list_models(studio->art, &studio->arena, &names, &studio->fault));
    assert_true(names.count > (int)COUNT_OF(UNITS));
    for (int i = 0; i < names.count; i++) {
        const char *model = names.paths[i];
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            check_bakes(studio, model, heading);
        }
        const Sprite *portrait =
            baked(studio,
                  art_portrait(studio->art, (Costume){model, BLUE, 1, BUILD_FIGURE, 0}, 40, &studio->fault));
        assert_int_equal(portrait->image.width, 40);
        assert_int_equal(portrait->image.height, 40);
        assert_true(count_shown(portrait) > 40);
    }
}

static void units_show_their_team_from_every_side_and_keep_to_their_tile(void **state)
{
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            const Sprite *blue = standing(*state, (Costume){UNITS[i], BLUE, 1, BUILD_FIGURE, 0}, heading);
            const Sprite *red = standing(*state, (Costume){UNITS[i], RED, 1, BUILD_FIGURE, 0}, heading);
            if (100 * count_different(blue, red) < 8 * count_shown(blue)) {
                fail_msg("%s hardly shows its team at heading %d", UNITS[i], heading);
            }
            assert_in_range(blue->anchor_x, 1, ART_TILE_WIDTH / 2);
            assert_in_range(blue->image.width - blue->anchor_x, 1, ART_TILE_WIDTH / 2);
        }
    }
}

/** Every model that walks is a unit, so a new one cannot be left out of these tests. */
static void the_units_are_the_models_that_walk(void **state)
{
    Studio *studio = *state;
    FileList names;
    assert_true(art_list_models(studio->art, &studio->arena, &names, &studio->fault));
    int walkers = 0;
    for (int i = 0; i < names.count; i++) {
        walkers += strcmp(names.paths[i], "figure") != 0 &&
                   art_model_has_pose(studio->art, names.paths[i], POSE_WALK);
    }
    assert_int_equal(walkers, COUNT_OF(UNITS));
}

static void check_pose(Studio *studio, const char *unit, Pose pose)
{
    int middle = art_frame_count(pose) / 2;
    const Sprite *sprite = posed(studio, unit, EAST, pose, middle);
    if (!art_model_has_pose(studio->art, unit, pose) ||
        count_different(posed(studio, unit, EAST, pose, 0), sprite) <= 20 ||
        count_different(posed(studio, unit, EAST, POSE_IDLE, 0), sprite) <= 20) {
        fail_msg("%s does not move in its pose %s", unit, art_pose_name(pose));
    }
}

static void units_move_in_every_pose(void **state)
{
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        for (size_t pose = 0; pose < COUNT_OF(UNIT_POSES); pose++) {
            check_pose(*state, UNITS[i], UNIT_POSES[pose]);
        }
    }
}

static void winged_units_spread_their_wings_and_tilt_to_fly(void **state)
{
    static const char *const WINGED[] = {"valkyrie", "drake"};
    for (size_t i = 0; i < COUNT_OF(WINGED); i++) {
        for (Pose pose = POSE_SPREAD; pose <= POSE_FLY; pose++) {
            check_pose(*state, WINGED[i], pose);
        }
        const Sprite *folded = posed(*state, WINGED[i], EAST + 1, POSE_IDLE, 0);
        assert_true(3 * posed(*state, WINGED[i], EAST + 1, POSE_HOVER, 2)->image.width >
                    4 * folded->image.width);
        const Sprite *upright = posed(*state, WINGED[i], EAST - 1, POSE_HOVER, 2);
        assert_true(posed(*state, WINGED[i], EAST - 1, POSE_FLY, 2)->image.width > upright->image.width);
    }
}

/** The percentage of their joint outline that only one of two sprites covers. */
static int outline_difference(const Sprite *a, const Sprite *b)
{
    int either = 0;
    int one = 0;
    for (int y = -2 * ART_TILE_WIDTH; y < ART_TILE_HEIGHT; y++) {
        for (int x = -ART_TILE_WIDTH; x < ART_TILE_WIDTH; x++) {
            either += pixel_at(a, x, y).a || pixel_at(b, x, y).a;
            one += !pixel_at(a, x, y).a != !pixel_at(b, x, y).a;
        }
    }
    return either ? 100 * one / either : 0;
}

static void units_differ_by_silhouette_and_portrait(void **state)
{
    Studio *studio = *state;
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        Costume one = {UNITS[i], BLUE, 1, BUILD_FIGURE, 0};
        const Sprite *portrait = baked(studio, art_portrait(studio->art, one, 48, &studio->fault));
        assert_true(count_shown(portrait) > 48 * 48 / 3);
        for (size_t j = 0; j < i; j++) {
            Costume other = {UNITS[j], BLUE, 1, BUILD_FIGURE, 0};
            int difference = outline_difference(standing(studio, one, SOUTH), standing(studio, other, SOUTH));
            if (difference < 12) {
                fail_msg("%s and %s differ by only %d%%", UNITS[i], UNITS[j], difference);
            }
            assert_true(count_different(portrait, art_portrait(studio->art, other, 48, &studio->fault)) >
                        600);
        }
    }
}

static void a_shape_can_be_for_the_portrait_or_the_field_alone(void **state)
{
    Studio *studio = *state;
    studio_write(studio, "orb",
                 "{'parts': {'all': {'shapes': ["
                 "{'form': 'ellipsoid', 'half': 0.3, 'color': '#ff0000', 'only': 'field'},"
                 "{'form': 'ellipsoid', 'half': 0.2, 'color': '#00ff00', 'only': 'portrait'},"
                 "{'form': 'ellipsoid', 'half': 0.1, 'color': '#0000ff'}]}}}");
    assert_true(pixel_at(posed(studio, "orb", EAST, POSE_IDLE, 0), 0, 0).r > 128);
    assert_true(
        pixel_at(baked(studio, art_portrait(studio->art, (Costume){.model = "orb"}, 40, &studio->fault)), 0,
                 0)
            .g > 128);
}

static void a_part_can_drop_the_shapes_that_it_inherits(void **state)
{
    studio_write(*state, "headless", "{'extends': 'knight', 'parts': {'head': {'clear': true}}}");
    assert_true(pixel_at(posed(*state, "knight", EAST, POSE_IDLE, 0), 0, -30).a);
    assert_false(pixel_at(posed(*state, "headless", EAST, POSE_IDLE, 0), 0, -30).a);
    assert_true(pixel_at(posed(*state, "headless", EAST, POSE_IDLE, 0), 0, -14).a);
}

static void a_lacking_pose_has_a_stand_in(void **state)
{
    studio_write(*state, "kite",
                 "{'parts': {'all': {'shapes': [{'form': 'box', 'half': 0.2, 'color': 'team'}]}},"
                 "'poses': {'fly': {'all': {'turn': [0, 40]}}, 'walk': 'fly'}}");
    assert_ptr_equal(posed(*state, "kite", EAST, POSE_HOVER, 2), posed(*state, "kite", EAST, POSE_FLY, 2));
    assert_ptr_equal(posed(*state, "kite", EAST, POSE_JUMP, 2), posed(*state, "kite", EAST, POSE_WALK, 2));
}

static void sprites_are_shared_where_they_would_look_alike(void **state)
{
    const Sprite *first = posed(*state, "soldier", EAST, POSE_WALK, 1);
    assert_ptr_equal(posed(*state, "rock", EAST, POSE_WALK, 3), posed(*state, "rock", EAST, POSE_IDLE, 0));
    assert_ptr_equal(posed(*state, NULL, EAST + HEADINGS, POSE_WALK, 1 + art_frame_count(POSE_WALK)), first);
}

static void a_model_points_along_its_heading_with_x_on_its_right(void **state)
{
    studio_write(*state, "pointer",
                 "{'outline': false, 'parts': {'all': {'shapes': ["
                 "{'form': 'ellipsoid', 'at': [0, 1, 0], 'half': 0.1, 'color': '#ff0000'},"
                 "{'form': 'ellipsoid', 'at': [1, 0, 0], 'half': 0.1, 'color': '#00ff00'}]}}}");
    static const int NEXT_CELL[SIDE_COUNT][2] = {{26, -13}, {26, 13}, {-26, 13}, {-26, -13}};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Sprite *sprite = posed(*state, "pointer", 2 * side, POSE_IDLE, 0);
        const int *right = NEXT_CELL[(side + 1) % SIDE_COUNT];
        assert_true(pixel_at(sprite, NEXT_CELL[side][0], NEXT_CELL[side][1]).r > 128);
        assert_true(pixel_at(sprite, right[0], right[1]).g > 128);
    }
}

static void a_part_carries_its_children_through_the_keys_of_a_pose(void **state)
{
    studio_write(*state, "lever",
                 "{'parts': {'arm': {'pivot': [0, 0, 1]}, 'weight': {'parent': 'arm', 'shapes': ["
                 "{'form': 'box', 'half': 0.1, 'color': 'team'}]}},"
                 "'poses': {'attack': {'arm': {'turn': [0, [180, 0, 0]]}}, 'cast': 'attack'}}");
    int last = art_frame_count(POSE_CAST) - 1;
    assert_true(pixel_at(posed(*state, "lever", EAST, POSE_CAST, 0), 0, 0).a);
    assert_true(pixel_at(posed(*state, "lever", EAST, POSE_CAST, last / 2), 26, 13 - 32).a);
    assert_true(pixel_at(posed(*state, "lever", EAST, POSE_CAST, last), 0, -64).a);
    assert_false(pixel_at(posed(*state, "lever", EAST, POSE_CAST, last), 0, 0).a);
}

static void eyes_show_from_the_front_alone(void **state)
{
    studio_write(*state, "pale_eyed", "{'extends': 'soldier', 'colors': {'eye': '#ffffff'}}");
    static const int EYE_PIXELS[][2] = {{EAST, 4}, {EAST + 1, 4}, {SOUTH, 4}, {WEST, 0}, {NORTH, 0}};
    for (size_t i = 0; i < COUNT_OF(EYE_PIXELS); i++) {
        const Sprite *pale = posed(*state, "pale_eyed", EYE_PIXELS[i][0], POSE_IDLE, 0);
        assert_int_equal(count_different(pale, posed(*state, "soldier", EYE_PIXELS[i][0], POSE_IDLE, 0)),
                         EYE_PIXELS[i][1]);
    }
}

static void height_follows_the_model_and_its_scale(void **state)
{
    Studio *studio = *state;
    studio_write(
        studio, "post",
        "{'parts': {'all': {'shapes': [{'form': 'cylinder', 'at': [0, 0, 0.5], 'half': [0.1, 0.1, 0.5],"
        "'color': 'team'}]}}}");
    for (int scale = 1; scale <= 2; scale++) {
        Costume costume = {"post", BLUE, scale, BUILD_FIGURE, 0};
        assert_int_equal(art_model_height(studio->art, costume), 32 * scale);
        assert_true(pixel_at(standing(studio, costume, EAST), 0, -32 * scale).a);
        assert_false(pixel_at(standing(studio, costume, EAST), 0, -36 * scale).a);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(every_shipped_model_bakes_in_every_pose_and_heading),
        STUDIO_TEST(units_show_their_team_from_every_side_and_keep_to_their_tile),
        STUDIO_TEST(the_units_are_the_models_that_walk),
        STUDIO_TEST(units_move_in_every_pose),
        STUDIO_TEST(winged_units_spread_their_wings_and_tilt_to_fly),
        STUDIO_TEST(units_differ_by_silhouette_and_portrait),
        STUDIO_TEST(a_shape_can_be_for_the_portrait_or_the_field_alone),
        STUDIO_TEST(a_part_can_drop_the_shapes_that_it_inherits),
        STUDIO_TEST(a_lacking_pose_has_a_stand_in),
        STUDIO_TEST(sprites_are_shared_where_they_would_look_alike),
        STUDIO_TEST(a_model_points_along_its_heading_with_x_on_its_right),
        STUDIO_TEST(a_part_carries_its_children_through_the_keys_of_a_pose),
        STUDIO_TEST(eyes_show_from_the_front_alone),
        STUDIO_TEST(height_follows_the_model_and_its_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
