/** Each pixel of the images here tells its place: red is its column, and green its row. */
#include "art/sheet.h"
#include "scene/workshop.h"

#include <stdio.h>
#include <unistd.h>

enum { CELL = 8, BODY = 201, SWORD = 202, HAT = 203, LEFT_EDGE = 254 };

#define HERO                                                                                                 \
    "sortie.unit 'hero' { sprite = 'hero', abilities = { 'poke' } } sortie.ability 'poke' { range = 4, "     \
    "motion = 'strike', effect = function(_, cast) cast:hurt(cast.target, 1) end }"
#define GRID(fields) "sortie.sheet 'hero' { image = 'body.png', frame = { 8, 8 }, " fields " } " HERO
#define EXPORT(fields) "sortie.sheet 'hero' { aseprite = 'hero.json', " fields " } " HERO

/** Blue is the image's mark, or LEFT_EDGE down the left of each cell. A hat fills only the top row. */
static void paint(Workshop *workshop, const char *name, int columns, int rows, int cell, uint8_t mark)
{
    Image image;
    assert_true(image_init(&image, columns * cell, rows * cell, &workshop->faults));
    for (int i = 0; i < image.width * image.height; i++) {
        int x = i % image.width;
        int y = i / image.width;
        image.pixels[i] =
            (Color){x / cell, y / cell, x % cell ? mark : LEFT_EDGE, mark == HAT && y % cell ? 0 : 255};
    }
    assert_true(image_save_png(&image, scratch_path(workshop->scratch, name).text, &workshop->faults));
    image_free(&image);
}

static Color middle_of(const Image *image)
{
    return image->pixels[image->height / 2 * image->width + image->width / 2];
}

static const Clip *clip_of(Workshop *workshop, Pose pose, Direction direction)
{
    return sheet_clip(art_sheet(workshop->show.art, "hero"), pose, 45 * (float)direction);
}

static const Sprite *sprite_of(Workshop *workshop, const Clip *clip, int frame, uint64_t gear)
{
    Show *show = &workshop->show;
    const Sprite *sprite =
        art_sheet_frame(show->art, (Costume){.model = "hero", .team = {0, 0, 200, 255}, .gear = gear}, clip,
                        &clip->frames[frame], &show->fault);
    show_require(show, sprite);
    return sprite;
}

/** Each frame as `row.column`, with `m` if it is mirrored, and then its time. */
static void assert_clip(Workshop *workshop, Pose pose, Direction direction, const char *wanted)
{
    const Clip *clip = clip_of(workshop, pose, direction);
    Fault told = {0};
    for (int i = 0; i < clip->count; i++) {
        const Image *image = &sprite_of(workshop, clip, i, 0)->image;
        fault_append(&told, "%s%d.%d%s:%d", i ? " " : "", middle_of(image).g, middle_of(image).r,
                     image->pixels[0].b == LEFT_EDGE ? "" : "m",
                     clip->frames[i].end - (i ? clip->frames[i - 1].end : 0));
    }
    assert_string_equal(told.text, wanted);
}

/** The sheet's frame that is drawn furthest to the left, which is A's. */
static const Image *drawn_hero(Workshop *workshop)
{
    const DrawList *list = workshop_draw(workshop);
    const DrawItem *found = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        bool is_frame = item->image && item->image->width == CELL && middle_of(item->image).b >= BODY &&
                        middle_of(item->image).b <= HAT;
        found = is_frame && (!found || item->to.x < found->to.x) ? item : found;
    }
    assert_non_null(found);
    return found ? found->image : NULL;
}

static void a_grid_has_a_row_for_each_direction_and_mirrors_the_rest(void **state)
{
    paint(*state, "body.png", 4, 8, CELL, BODY);
    workshop_start(
        *state,
        GRID("directions = { 'down', 'down_right', 'right', 'up_right', 'up' }, time = 50, animations = {"
             "walk = { frames = 3, play = 'pingpong' },"
             "attack = { row = 5, column = 1, stride = 2, frames = { 1, 0 }, time = { 10, 20 } } }"),
        "");
    assert_clip(*state, POSE_WALK, DIRECTION_DOWN, "0.0:50 0.1:50 0.2:50 0.1:50");
    assert_clip(*state, POSE_WALK, DIRECTION_UP + 1, "3.0:50 3.1:50 3.2:50 3.1:50");
    assert_clip(*state, POSE_ATTACK, DIRECTION_DOWN + 1, "6.0m:10 5.3m:20");
    assert_clip(*state, POSE_IDLE, DIRECTION_LEFT, "2.0m:50");
    assert_clip(*state, POSE_CAST, DIRECTION_DOWN, "5.2:10 5.1:20");
    assert_clip(*state, POSE_FALL, DIRECTION_UP, "4.0:50");
}

static void anchors_follow_mirroring_and_scale(void **state)
{
    paint(*state, "body.png", 1, 1, CELL, BODY);
    workshop_start(*state, GRID("directions = { 'right' }, anchor = { 1, 6 }, scale = 2"), "");
    const Sprite *right = sprite_of(*state, clip_of(*state, POSE_IDLE, DIRECTION_RIGHT), 0, 0);
    const Sprite *left = sprite_of(*state, clip_of(*state, POSE_IDLE, DIRECTION_LEFT), 0, 0);
    assert_memory_equal(((int[]){right->image.width, right->anchor_x, right->anchor_y, left->anchor_x}),
                        ((int[]){16, 2, 12, 14}), 4 * sizeof(int));
    workshop_start(*state, GRID("directions = { 'right' }, mirror = false"), "");
    assert_clip(*state, POSE_IDLE, DIRECTION_LEFT, "0.0:120");
}

static void four_directions_differ_on_each_side_and_follow_the_camera(void **state)
{
    Workshop *workshop = *state;
    paint(workshop, "body.png", 1, 4, CELL, BODY);
    workshop_start(workshop, GRID("directions = { 'up', 'right', 'down', 'left' }"), "");
    for (int turn = 0; turn < 2; turn++) {
        Projection projection = projection_of((Viewpoint){0});
        projection.turn = turn;
        art_project(workshop->show.art, &projection);
        for (int side = 0; side < SIDE_COUNT; side++) {
            const Sprite *sprite = art_model(workshop->show.art, (Costume){.model = "hero"}, 2 * side,
                                             POSE_IDLE, 0, &workshop->faults);
            assert_int_equal(middle_of(&sprite->image).g, (side + turn + 1) % 4);
        }
    }
}

static void the_lpc_preset_reads_whole_sheets_and_an_image_for_each_animation(void **state)
{
    paint(*state, "body.png", 13, 30, 64, BODY);
    workshop_start(*state,
                   "sortie.sheet 'hero' { preset = 'lpc', image = 'body.png', time = 1, animations = { jump "
                   "= {} } } " HERO,
                   "");
    assert_clip(*state, POSE_IDLE, DIRECTION_UP, "8.0:1");
    assert_clip(*state, POSE_WALK, DIRECTION_LEFT, "9.1:1 9.2:1 9.3:1 9.4:1 9.5:1 9.6:1 9.7:1 9.8:1");
    assert_clip(*state, POSE_ATTACK, DIRECTION_DOWN, "14.0:1 14.1:1 14.2:1 14.3:1 14.4:1 14.5:1");
    assert_clip(*state, POSE_CAST, DIRECTION_RIGHT, "3.0:1 3.1:1 3.2:1 3.3:1 3.4:1 3.5:1 3.6:1");
    assert_clip(*state, POSE_FALL, DIRECTION_UP, "20.0:1 20.1:1 20.2:1 20.3:1 20.4:1 20.5:1");
    assert_clip(*state, POSE_JUMP, DIRECTION_UP, "26.0:1 26.1:1 26.2:1 26.3:1 26.4:1 26.1:1");
    assert_int_equal(clip_of(*state, POSE_SHOOT, DIRECTION_UP)->count, 13);

    static const char *const FILES[] = {"walk.png", "slash.png", "shoot.png", "spellcast.png", "hurt.png"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        paint(*state, FILES[i], 13, 4, CELL, BODY);
    }
    paint(*state, "sword_slash.png", 6, 4, CELL, SWORD);
    workshop_start(*state,
                   "sortie.sheet 'hero' { preset = 'lpc', frame = { 8, 8 }, image = '{animation}.png',"
                   "layers = { { image = 'sword_{animation}.png' } } } " HERO,
                   "");
    assert_clip(*state, POSE_IDLE, DIRECTION_DOWN, "2.0:1000");
    assert_int_equal(middle_of(&sprite_of(*state, clip_of(*state, POSE_ATTACK, 0), 0, 0)->image).b, SWORD);
}

/** Frames of the first row of body.png, a layer to a row, whose durations are 10, 20 and so on. */
static void write_export(Workshop *workshop, bool as_hash, int layers, int frames, const char *meta)
{
    static const char *const LAYERS[] = {" (Body)", " (Sword (long))"};
    char text[4096];
    FILE *out = fmemopen(text, sizeof text, "w");
    fprintf(out, "{ 'frames': %c\n", as_hash ? '{' : '[');
    for (int i = 0; i < layers * frames; i++) {
        fprintf(out, as_hash ? "'hero%s %d.aseprite': {" : "{ 'filename': 'hero%s %d.aseprite',",
                layers > 1 ? LAYERS[i / frames] : "", i % frames);
        fprintf(out,
                "'frame': { 'x': %d, 'y': %d, 'w': 8, 'h': 8 }, 'rotated': false, 'trimmed': true,"
                "'spriteSourceSize': { 'x': 3, 'y': 5, 'w': 8, 'h': 8 }, 'sourceSize': { 'w': 20, 'h': 16 },"
                "'duration': %d }%s\n",
                i % frames * CELL, i / frames * CELL, 10 * (i % frames + 1),
                i + 1 < layers * frames ? "," : "");
    }
    fprintf(out, "%c, 'meta': { 'image': 'C:\\\\art\\\\body.png', %s } }", as_hash ? '}' : ']', meta);
    assert_int_equal(fclose(out), 0);
    write_text(workshop->scratch, "hero.json", "%s", text);
}

static void aseprite_loads_as_hash_or_array_with_tags_trimming_and_pivots(void **state)
{
    paint(*state, "body.png", 11, 1, CELL, BODY);
    for (int as_hash = 0; as_hash < 2; as_hash++) {
        write_export(
            *state, as_hash, 1, 11,
            "'frameTags': [ { 'name': 'Idle', 'from': 9, 'to': 10, 'direction': 'forward' },"
            "{ 'name': 'Walk NE', 'from': 0, 'to': 2, 'direction': 'pingpong' },"
            "{ 'name': 'walk_down', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse' },"
            "{ 'name': 'Swing', 'from': 3, 'to': 4, 'direction': 'reverse' } ],"
            "'slices': [ { 'name': 'box', 'keys': [ { 'frame': 0, 'bounds': { 'x': 0, 'y': 0, 'w': 1, 'h': 1 "
            "} } ] },"
            "{ 'name': 'feet', 'keys': [ { 'frame': 10, 'bounds': { 'x': 4, 'y': 6, 'w': 5, 'h': 5 },"
            "'pivot': { 'x': 1, 'y': 3 } } ] } ]");
        workshop_start(*state, EXPORT("animations = { attack = { tag = 'swing' } }"), "");
        assert_clip(*state, POSE_IDLE, DIRECTION_UP, "0.9:100 0.10:110");
        assert_clip(*state, POSE_WALK, DIRECTION_LEFT + 1, "0.0m:10 0.1m:20 0.2m:30 0.1m:20");
        assert_clip(*state, POSE_WALK, DIRECTION_DOWN, "0.2:30 0.1:20 0.0:10 0.1:20");
        assert_clip(*state, POSE_ATTACK, DIRECTION_DOWN, "0.4:50 0.3:40");
        const Sprite *usual = sprite_of(*state, clip_of(*state, POSE_IDLE, 0), 0, 0);
        const Sprite *pivoted = sprite_of(*state, clip_of(*state, POSE_IDLE, 0), 1, 0);
        assert_memory_equal(((int[]){usual->anchor_x, usual->anchor_y, pivoted->anchor_x, pivoted->anchor_y}),
                            ((int[]){7, 11, 2, 4}), 4 * sizeof(int));
    }
}

static void split_layers_animate_together(void **state)
{
    paint(*state, "body.png", 2, 2, CELL, BODY);
    write_export(*state, true, 2, 2, "'scale': '1'");
    workshop_start(*state,
                   "sortie.item 'sword' { slot = 'weapon' } " EXPORT(
                       "layers = { { name = 'Sword (long)', with = 'sword' } }"),
                   "");
    assert_clip(*state, POSE_IDLE, 0, "0.0:10 0.1:20");
    Color armed = middle_of(&sprite_of(*state, clip_of(*state, POSE_IDLE, 0), 1, 1)->image);
    assert_true(armed.g == 1 && armed.r == 1);
}

static void layers_follow_equipment_as_it_is_played_back(void **state)
{
    Workshop *workshop = *state;
    Show *show = &workshop->show;
    paint(workshop, "body.png", 1, 2, CELL, BODY);
    paint(workshop, "sword.png", 1, 2, CELL, SWORD);
    paint(workshop, "hat.png", 1, 2, CELL, HAT);
    workshop_start(
        workshop,
        "sortie.item 'sword' { slot = 'weapon' } sortie.sheet 'hero' { image = 'body.png', frame = { 8, 8 },"
        "directions = { 'down', 'up' }, layers = { { image = 'sword.png', with = 'sword', behind = { 'up' } "
        "},"
        "{ image = 'hat.png', without = 'sword' } } } sortie.unit 'hero' { sprite = 'hero', items = { "
        "'sword' } }",
        "game:pause(100) game:unit('A'):take 'sword' game:spawn { type = 'hero', team = 'player', at = { x = "
        "1, y = 0 } }");
    assert_int_equal(
        middle_of(&sprite_of(workshop, clip_of(workshop, POSE_IDLE, DIRECTION_UP), 0, 1)->image).b, BODY);
    workshop_act(workshop);
    show_advance(show, 99);
    assert_int_equal(drawn_hero(workshop)->pixels[1].b, SWORD);
    show_play_out(show);
    assert_int_equal(drawn_hero(workshop)->pixels[1].b, HAT);
    assert_int_equal(middle_of(drawn_hero(workshop)).b, BODY);
    const Sprite *newcomer = art_portrait(show->art, scene_unit(show->scene, 2)->costume, 40, &show->fault);
    assert_int_equal(middle_of(&newcomer->image).b, SWORD);
}

static void teams_tint_listed_colours_and_whole_layers(void **state)
{
    static const char *const SHEETS[] = {GRID("team_colors = { '#0000c9' }"),
                                         GRID("layers = { { image = 'body.png', team = true } }")};
    Workshop *workshop = *state;
    paint(workshop, "body.png", 1, 1, CELL, BODY);
    for (int whole = 0; whole < 2; whole++) {
        workshop_start(workshop, SHEETS[whole], "");
        const Sprite *red = art_model(workshop->show.art, scene_unit(workshop->show.scene, 1)->costume, 0,
                                      POSE_IDLE, 0, &workshop->faults);
        assert_true(middle_of(&red->image).r > middle_of(&red->image).b);
        assert_int_equal(red->image.pixels[0].b != LEFT_EDGE, whole);
    }
}

static void the_scene_keeps_a_sheets_timings(void **state)
{
    Workshop *workshop = *state;
    Show *show = &workshop->show;
    paint(workshop, "body.png", 3, 2, CELL, BODY);
    workshop_start(workshop,
                   GRID("animations = { idle = { frames = 2, time = { 70, 30 } },"
                        "attack = { row = 1, time = { 900, 100, 300 }, strike = 2 } }"),
                   "");
    assert_int_equal(middle_of(drawn_hero(workshop)).r, 0);
    assert_in_range(scene_redraw_in(show->scene), 1, 70);
    show_advance(show, 70);
    assert_int_equal(middle_of(drawn_hero(workshop)).r, 1);

    Command poke = command_new(COMMAND_USE, 0);
    poke.def = catalogue_find(&script_rules(show->script)->catalogue, DEF_ABILITY, "poke");
    poke.other = 1;
    show_require(show, game_run(show->game, &poke, &show->fault));
    show_queue_events(show);
    show_advance(show, 999);
    assert_true(middle_of(drawn_hero(workshop)).g == 1 && middle_of(drawn_hero(workshop)).r == 1);
    assert_int_equal(scene_unit(show->scene, 1)->hp, 10);
    show_advance(show, 1);
    assert_int_equal(scene_unit(show->scene, 1)->hp, 9);
}

static void props_and_pickups_are_sheets_too_and_json_declares_them(void **state)
{
    Workshop *workshop = *state;
    Show *show = &workshop->show;
    paint(workshop, "body.png", 2, 1, CELL, BODY);
    write_text(workshop->scratch, "sheets.json",
               "{ 'sheet': { 'gem': { 'image': 'body.png', 'frame': [8, 8], 'time': 500 } } }");
    static const char *const USES[] = {"game:place_pickup('gem', { x = 1, y = 0 })",
                                       "game:travel('mine', 'gate')"};
    for (size_t i = 0; i < COUNT_OF(USES); i++) {
        workshop_start(
            workshop,
            "sortie.load 'sheets.json' sortie.unit 'hero' {} sortie.pickup 'gem' { sprite = 'gem' }"
            "sortie.level 'mine' { entries = { { name = 'gate', at = { x = 0, y = 0 } } }, map = { rows = { "
            "'.*' }, legend = { ['*'] = { model = 'gem' } } } }",
            USES[i]);
        workshop_act(workshop);
        show_play_out(show);
        int frame = middle_of(drawn_hero(workshop)).r;
        show_advance(show, 500);
        assert_int_equal(middle_of(drawn_hero(workshop)).r, !frame);
    }
}

static void faults_have_their_file_and_line(void **state)
{
    static const char *const CASES[][2] = {
        {GRID("animations = {\nwalk = { frames = 3, directions = { 'up', 'down' } } }"),
         "mod.lua:3: sheet \"hero\": animations.walk: the frame in row 0, column 2 lies outside body.png, "
         "which is 16 x 16"},
        {GRID("\nlayers = { { image = 'bdy.png' } }"), "mod.lua:3: sheet \"hero\": layers[1].image: "},
        {GRID("layers = { { image = 'x_{animation}.png' } }"), "there is no file x_{animation}.png"},
        {GRID("layers = { { image = 'body.png', with = 'sord' } }"), "there is no item named \"sord\""},
        {GRID("animations = { idle = { time = { 1, 2, 3 } } }"), "there are 3 times for 2 frames"},
        {GRID("animations = { wlak = {} }"), "did you mean \"walk\""},
        {GRID("preset = 'lpc', animations = { attack = { tag = 'trust' } }"), "did you mean \"thrust\""},
        {"sortie.sheet 'hero' { image = 'wide.png', scale = 8 } " HERO, "at most 1024 pixels"},
        {GRID("portrait = 'mod.lua'"), "portrait: "},
        {EXPORT("animations = {\nwalk = { tag = 'stroll' } }"),
         "mod.lua:3: sheet \"hero\": animations.walk: the export has no tag \"stroll\"; did you mean "
         "\"Strolls\""},
        {EXPORT("layers = { { name = 'Bdy' } }"), "did you mean \"Body\""},
        {EXPORT("animations = { walk = { frames = { 2 } } }"), "there is no frame 2"},
        {"sortie.sheet 'heron' { image = 'body.png' } " HERO, "did you mean \"heron\""},
        {"sortie.sheet 'hero' {} " HERO, "a sheet needs"},
    };
    const Scratch *scratch = ((Workshop *)*state)->scratch;
    write_image(scratch, "wide.png", 129, 1);
    paint(*state, "body.png", 2, 2, CELL, BODY);
    write_export(*state, true, 2, 2, "'frameTags': [ { 'name': 'Strolls', 'from': 0, 'to': 1 } ]");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        workshop_expect_fault(*state, CASES[i][0], CASES[i][1]);
    }
    for (int as_hash = 0; as_hash < 2; as_hash++) {
        write_export(*state, as_hash, 1, 3, "'scale': '1'");
        workshop_expect_fault(*state, EXPORT(""), "hero.json:4: sheet \"hero\": frames");
    }
    write_export(*state, true, 1, 2, "\n'frameTags': [ { 'name': 'walk', 'from': 0, 'to': 2 } ]");
    workshop_expect_fault(
        *state, EXPORT(""),
        "hero.json:5: sheet \"hero\": meta.frameTags[1].to: expected a whole number from 0 to 1");
    write_text(scratch, "hero.json",
               "{ 'meta': { 'image': 'body.png' }, 'frames': {"
               "'a 0.ase': { 'frame': { 'x': 0, 'y': 0, 'w': 1, 'h': 1 } }, 'a 2.ase': { 'frame': {} } } }");
    workshop_expect_fault(*state, EXPORT(""), "export without Ignore Empty");
    assert_int_equal(truncate(scratch_path(scratch, "body.png").text, 70), 0);
    workshop_expect_fault(*state, GRID(""), "damaged or cut short");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(a_grid_has_a_row_for_each_direction_and_mirrors_the_rest),
        WORKSHOP_TEST(anchors_follow_mirroring_and_scale),
        WORKSHOP_TEST(four_directions_differ_on_each_side_and_follow_the_camera),
        WORKSHOP_TEST(the_lpc_preset_reads_whole_sheets_and_an_image_for_each_animation),
        WORKSHOP_TEST(aseprite_loads_as_hash_or_array_with_tags_trimming_and_pivots),
        WORKSHOP_TEST(split_layers_animate_together),
        WORKSHOP_TEST(layers_follow_equipment_as_it_is_played_back),
        WORKSHOP_TEST(teams_tint_listed_colours_and_whole_layers),
        WORKSHOP_TEST(the_scene_keeps_a_sheets_timings),
        WORKSHOP_TEST(props_and_pickups_are_sheets_too_and_json_declares_them),
        WORKSHOP_TEST(faults_have_their_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
