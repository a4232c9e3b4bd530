/** Edits of a level, judged by what the game's loader then makes of it. */
#include "yard.h"

#include "base/dice.h"
#include "edit/arrange.h"
#include "edit/inspector.h"
#include "edit/stand_ins.h"

#include <string.h>

typedef struct Desk {
    Scratch *scratch;
    Workshop workshop;
    Fault *fault;
} Desk;

/** Runs an edit, and commits it. */
#define EDIT(desk, call)                                                                                     \
    ASSERT_DONE((desk)->scratch, (call) && workshop_commit(&(desk)->workshop, (desk)->fault))
#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, sit_down, get_up)

static int sit_down(void **state)
{
    Desk *desk = *state = calloc(1, sizeof *desk);
    assert_non_null(desk);
    assert_int_equal(scratch_open((void **)&desk->scratch), 0);
    desk->fault = &desk->scratch->fault;
    write_yard(desk->scratch);
    ASSERT_DONE(desk->scratch, workshop_open(&desk->workshop, desk->scratch->path, "yard", desk->fault));
    return 0;
}

static int get_up(void **state)
{
    Desk *desk = *state;
    workshop_close(&desk->workshop);
    int status = scratch_close((void **)&desk->scratch);
    free(desk);
    return status;
}

static const Grid *grid_of(const Desk *desk)
{
    return &desk->workshop.document.map.grid;
}

static const Floor *floor_at(const Desk *desk, int x, int y)
{
    return &grid_of(desk)->floors[y * grid_of(desk)->width + x];
}

static const Thing *choose(Desk *desk, ThingKind kind, int x, int y)
{
    workshop_choose_nothing(&desk->workshop);
    for (size_t i = 0; i < desk->workshop.things.count; i++) {
        const Thing *thing = &desk->workshop.things.items[i];
        if (thing->kind == kind && thing->area.x == x && thing->area.y == y) {
            assert_true(workshop_choose(&desk->workshop, thing->key));
            return thing;
        }
    }
    fail_msg("there is no %s at (%d, %d)", THING_CLASSES[kind], x, y);
    return NULL;
}

static bool type_in(Desk *desk, const char *label, const char *text)
{
    RowList rows = {0};
    assert_true(inspector_list(&desk->workshop, &rows));
    size_t index = 0;
    while (strcmp(rows.items[index].label, label) != 0) {
        assert_true(++index < rows.count);
    }
    assert_null(rows.items[index].fixed);
    bool done = inspector_set(&desk->workshop, &rows.items[index], text, desk->fault);
    VEC_FREE(&rows);
    return done;
}

static void assert_sound(Desk *desk)
{
    workshop_check(&desk->workshop);
    assert_string_equal(desk->workshop.problem.text, "");
}

enum { WIDTH = 8, DEPTH = 6, STROKES = 400 };

typedef struct Expected {
    uint32_t gid;
    int z;
    uint8_t north, west;
} Expected;

static void stroke(Desk *desk, Dice *dice, Expected cells[DEPTH][WIDTH])
{
    Document *document = &desk->workshop.document;
    Site site = {(int)dice_between(dice, 0, WIDTH - 1), (int)dice_between(dice, 0, DEPTH - 1), 0};
    Expected *cell = &cells[site.y][site.x];
    int roll = (int)dice_between(dice, 0, 5);
    WallKind kind = (WallKind)dice_between(dice, WALL_NONE, WALL_TALL);
    if (roll == 0) {
        cell->gid = (uint32_t)dice_between(dice, GRASS, WATER);
        ground_paint(document, site, cell->gid, 0);
    } else if (roll <= 2) {
        *(roll == 1 ? &cell->north : &cell->west) = (uint8_t)kind;
        ASSERT_DONE(desk->scratch,
                    wall_put(document, site, roll == 1 ? SIDE_NORTH : SIDE_WEST, kind, desk->fault));
    } else {
        cell->z = (int)dice_between(dice, -2, 4);
        ground_set_height(document, site, cell->z);
    }
}

static void random_strokes_give_what_was_painted(void **state)
{
    static const char *const TERRAINS[] = {[GRASS] = "grass", [STONE] = "stone", [WATER] = "water"};
    Desk *desk = *state;
    Expected cells[DEPTH][WIDTH];
    for (int i = 0; i < WIDTH * DEPTH; i++) {
        cells[i / WIDTH][i % WIDTH] = (Expected){.gid = GRASS};
    }
    Dice dice = dice_seeded(1, 0);
    for (int n = 0; n < STROKES; n++) {
        stroke(desk, &dice, cells);
        ASSERT_DONE(desk->scratch,
                    (n % 7 ? workshop_refresh : workshop_commit)(&desk->workshop, desk->fault));
        for (int i = 0; i < WIDTH * DEPTH; i++) {
            const Expected *cell = &cells[i / WIDTH][i % WIDTH];
            const Grid *grid = grid_of(desk);
            assert_int_equal(grid->floors[i].z, cell->z);
            assert_string_equal(grid->terrain_names[grid->floors[i].terrain], TERRAINS[cell->gid]);
            assert_int_equal(grid_wall(grid, i, SIDE_NORTH), cell->north);
            assert_int_equal(grid_wall(grid, i, SIDE_WEST), cell->west);
        }
        assert_int_equal(desk->workshop.document.map.props.count, 1);
        assert_true(floor_at(desk, 3, 4)->solid);
    }
}

static void a_wall_that_no_tile_has_needs_the_engines_tiles(void **state)
{
    Desk *desk = *state;
    Document *document = &desk->workshop.document;
    assert_false(wall_put(document, (Site){7, 0, 0}, SIDE_EAST, WALL_WINDOW, desk->fault));
    assert_holds(desk->fault->text, "no tile for those walls at (7, 0)");
    EDIT(desk, stand_ins_add(&desk->workshop, desk->fault));
    assert_true(stand_ins_are_added(document));
    EDIT(desk, wall_put(document, (Site){7, 0, 0}, SIDE_EAST, WALL_WINDOW, desk->fault));
    assert_int_equal(floor_at(desk, 7, 0)->walls[SIDE_EAST], WALL_WINDOW);
    assert_null(document->map.picture);
}

static void all_that_is_placed_reaches_the_game(void **state)
{
    static const Recipe RECIPES[] = {{THING_UNIT, 0, "hero", {{"type", "man"}, {"team", "ally"}}},
                                     {THING_PROP, 0, NULL, {{"model", "barrel"}, {"solid", "true"}}},
                                     {THING_PICKUP, 0, NULL, {{"item", "key"}}},
                                     {.kind = THING_DOOR},
                                     {THING_LIGHT, 0, NULL, {{"radius", "2"}}},
                                     {.kind = THING_TRIGGER, .name = "zone"},
                                     {THING_EXIT, 0, NULL, {{"to", "away"}}}};
    Desk *desk = *state;
    EDIT(desk, wall_put(&desk->workshop.document, (Site){3, 2, 0}, SIDE_NORTH, WALL_TALL, desk->fault));
    for (int i = 0; i < (int)COUNT_OF(RECIPES); i++) {
        EDIT(desk, arrange_place(&desk->workshop, &RECIPES[i], (TiledArea){i, 2, 1, 2}, 0, SIDE_NORTH,
                                 desk->fault));
    }
    Script *script = NULL;
    Game *game = workshop_play(&desk->workshop, NO_FLOOR, 1, &script, desk->fault);
    ASSERT_DONE(desk->scratch, game);
    const Level *level = game->battle->level;
    assert_string_equal(level->units.items[2].name, "hero_2");
    assert_true(level->board->grid->floors[2 * WIDTH + 1].solid);
    assert_int_equal(level->pickups.items[1].at.x, 2);
    assert_int_equal(level->doors.items[0].at.x, 3);
    assert_int_equal(grid_wall(level->board->grid, 2 * WIDTH + 3, SIDE_NORTH), WALL_NONE);
    assert_int_equal(level->lights.items[0].radius, 2);
    assert_int_equal(level->triggers.items[1]->region.corner.x, 5);
    assert_int_equal(level->exits.items[0].region.height, 2);
    script_close_game(script, game);
    script_free(script);
}

static void a_prop_moves_freely_and_is_lifted(void **state)
{
    Desk *desk = *state;
    const Map *map = &desk->workshop.document.map;
    choose(desk, THING_PROP, 3, 4);
    EDIT(desk, arrange_move(&desk->workshop, (TiledPoint){1.25, 0}, false, desk->fault) &&
                   arrange_lift(&desk->workshop, 1.5, desk->fault));
    assert_int_equal(map->props.count, 1);
    assert_true(floor_at(desk, 4, 4)->solid && !floor_at(desk, 3, 4)->solid);
    assert_float_equal(map->props.items[0].shift[0], 0.25, 1e-4);
    assert_float_equal(map->props.items[0].shift[2], 1.5, 1e-4);
    EDIT(desk, arrange_move(&desk->workshop, (TiledPoint){99, 0}, true, desk->fault) &&
                   arrange_turn(&desk->workshop, desk->fault));
    assert_int_equal(map->props.items[0].x, WIDTH - 1);
    assert_float_equal(map->props.items[0].shift[0], 0, 1e-4);
    assert_int_equal(map->props.items[0].facing, SIDE_WEST);
}

static void a_unit_goes_from_floor_to_floor(void **state)
{
    Desk *desk = *state;
    ground_paint(&desk->workshop.document, (Site){1, 1, 1}, STONE, 6);
    EDIT(desk, true);
    choose(desk, THING_UNIT, 1, 1);
    EDIT(desk, arrange_lift(&desk->workshop, 5, desk->fault));
    assert_int_equal(choose(desk, THING_UNIT, 1, 1)->z, 6);
    EDIT(desk, arrange_move(&desk->workshop, (TiledPoint){1, 0}, true, desk->fault));
    assert_int_equal(choose(desk, THING_UNIT, 2, 1)->z, 0);
    assert_sound(desk);
    assert_false(type_in(desk, "Z", "3"));
    assert_holds(desk->fault->text, "no floor at height 3");
}

static void an_area_is_copied_with_what_is_on_it(void **state)
{
    Desk *desk = *state;
    Workshop *workshop = &desk->workshop;
    ground_paint(&workshop->document, (Site){1, 1, 0}, STONE, 0);
    ground_paint(&workshop->document, (Site){0, 1, 0}, TREE, 0);
    EDIT(desk, wall_put(&workshop->document, (Site){1, 1, 0}, SIDE_NORTH, WALL_LOW, desk->fault));
    assert_true(workshop_choose_area(workshop, (TiledArea){0, 1, 2, 1}));
    EDIT(desk, arrange_lift(workshop, 2, desk->fault));
    EDIT(desk,
         arrange_copy(workshop, desk->fault) && arrange_paste(workshop, (TiledCell){4, 2}, desk->fault));
    EDIT(desk, arrange_move(workshop, (TiledPoint){0, 1}, true, desk->fault));
    assert_int_equal(floor_at(desk, 5, 3)->z, 2);
    assert_int_equal(floor_at(desk, 5, 3)->walls[SIDE_NORTH], WALL_LOW);
    assert_true(floor_at(desk, 4, 3)->solid && floor_at(desk, 0, 1)->solid && !floor_at(desk, 4, 2)->solid);
    assert_string_equal(choose(desk, THING_UNIT, 5, 3)->name, "hero_2");
    assert_sound(desk);
}

static void copying_a_tile_changes_nothing(void **state)
{
    Desk *desk = *state;
    choose(desk, THING_PROP, 3, 4);
    EDIT(desk, arrange_copy(&desk->workshop, desk->fault));
    assert_false(document_is_modified(&desk->workshop.document));
    EDIT(desk, arrange_delete(&desk->workshop, desk->fault) &&
                   arrange_paste(&desk->workshop, (TiledCell){2, 2}, desk->fault));
    assert_true(floor_at(desk, 2, 2)->solid && !floor_at(desk, 3, 4)->solid);
}

static void the_inspector_sets_numbers_and_text(void **state)
{
    Desk *desk = *state;
    choose(desk, THING_TRIGGER, 4, 0);
    EDIT(desk, type_in(desk, "Y", "2") && type_in(desk, "Width", "3") && type_in(desk, "once", "true"));
    assert_memory_equal(&choose(desk, THING_TRIGGER, 4, 2)->area, (&(TiledArea){4, 2, 3, 2}),
                        sizeof(TiledArea));
    assert_false(type_in(desk, "Width", "5"));
    assert_holds(desk->fault->text, "from 1 to 4");
    choose(desk, THING_UNIT, 1, 1);
    EDIT(desk, type_in(desk, "label", "<\"Zoë\" & co>") && type_in(desk, "Add", "vars.luck = 7"));
    const Thing *hero = choose(desk, THING_UNIT, 1, 1);
    assert_string_equal(thing_property(hero, "label"), "<\"Zoë\" & co>");
    assert_int_equal(tiled_property(&hero->object->source->properties, "vars.luck")->type, PROPERTY_INT);
    assert_sound(desk);
    EDIT(desk, type_in(desk, "label", ""));
    assert_null(thing_property(choose(desk, THING_UNIT, 1, 1), "label"));
}

static void settings_keep_things_on_their_cells(void **state)
{
    Desk *desk = *state;
    EDIT(desk, type_in(desk, "Tile height", "50") && type_in(desk, "Width", "10") &&
                   type_in(desk, "Angle", "30") && type_in(desk, "Aspect", "1.5"));
    const Map *map = &desk->workshop.document.map;
    assert_int_equal(map->document->tile_height, 50);
    assert_true(floor_at(desk, 9, 5)->present && floor_at(desk, 3, 4)->solid);
    assert_true(map->viewpoint.angle == 30 && map->viewpoint.aspect == 1.5);
    assert_false(type_in(desk, "Angle", "91"));
    choose(desk, THING_UNIT, 6, 4);
    assert_int_equal(choose(desk, THING_TRIGGER, 4, 0)->area.height, 2);
}

static void a_problem_is_named_and_can_be_undone(void **state)
{
    Desk *desk = *state;
    Workshop *workshop = &desk->workshop;
    choose(desk, THING_UNIT, 6, 4);
    EDIT(desk, type_in(desk, "type", "mann"));
    workshop_check(workshop);
    assert_holds(workshop->problem.text, "did you mean \"man\"");
    assert_int_equal(workshop_blamed(workshop)->key, FOE_ID);
    Script *script = NULL;
    assert_null(workshop_play(workshop, NO_FLOOR, 1, &script, desk->fault));
    choose(desk, THING_PROP, 3, 4);
    EDIT(desk, type_in(desk, "model", "tre"));
    ASSERT_DONE(desk->scratch, document_save(&workshop->document, desk->fault));
    Workshop again = {0};
    ASSERT_DONE(desk->scratch, workshop_open(&again, desk->scratch->path, NULL, desk->fault));
    assert_int_equal(again.problem_count, 2);
    workshop_close(&again);
    ASSERT_DONE(desk->scratch, workshop_go(workshop, -2, desk->fault));
    assert_sound(desk);
}

static void what_lua_places_is_left_alone(void **state)
{
    Desk *desk = *state;
    choose(desk, THING_PICKUP, 0, 5);
    assert_false(arrange_move(&desk->workshop, (TiledPoint){1, 0}, true, desk->fault));
    assert_holds(desk->fault->text, "mod.lua:6: this is placed in Lua");
    assert_false(arrange_delete(&desk->workshop, desk->fault));
}

static void rules_from_lua_apply_while_editing(void **state)
{
    Desk *desk = *state;
    write_text(desk->scratch, "mod.lua",
               "sortie.mod { name = 'yard', version = '1.0.0' }\nsortie.unit 'man' { hp = 1 }\n"
               "sortie.level 'yard' { handlers = { zone = print }, map = sortie.load_map('a.tmx', { tiles = "
               "{ { tileset = 's', ids = { 1 }, cost = 3 } } }) }");
    Script *old = workshop_reload(&desk->workshop, desk->fault);
    ASSERT_DONE(desk->scratch, old);
    script_free(old);
    ground_paint(&desk->workshop.document, (Site){0}, STONE, 0);
    EDIT(desk, true);
    assert_int_equal(grid_of(desk)->terrain_costs[floor_at(desk, 0, 0)->terrain], 3 * GRID_PLAIN_COST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(random_strokes_give_what_was_painted),
        DESK_TEST(a_wall_that_no_tile_has_needs_the_engines_tiles),
        DESK_TEST(all_that_is_placed_reaches_the_game),
        DESK_TEST(a_prop_moves_freely_and_is_lifted),
        DESK_TEST(a_unit_goes_from_floor_to_floor),
        DESK_TEST(an_area_is_copied_with_what_is_on_it),
        DESK_TEST(copying_a_tile_changes_nothing),
        DESK_TEST(the_inspector_sets_numbers_and_text),
        DESK_TEST(settings_keep_things_on_their_cells),
        DESK_TEST(a_problem_is_named_and_can_be_undone),
        DESK_TEST(what_lua_places_is_left_alone),
        DESK_TEST(rules_from_lua_apply_while_editing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
