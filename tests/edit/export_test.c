/** A level that is written in Lua plays the same once it is exported. */
#include "yard.h"

#include "edit/export.h"
#include "game/autoplay.h"

#include <string.h>

static const char DEFINITIONS[] =
    "sortie.mod { name = 'fort', version = '1.0.0' }\n"
    "sortie.wall 'stakes' { tall = true, light = 50 }\n"
    "sortie.item 'key' { sprite = 'key' }\nsortie.item 'gem' { sprite = 'gem' }\n"
    "sortie.ability 'hit' { target = 'enemy', range = { 1, 3 }, damage = { 2, 6 }, accuracy = 80 }\n"
    "sortie.unit 'man' { hp = 20, abilities = { 'hit' }, mobility = { jump = 2, costs = { grass = 1, ['b&g'] "
    "= 1, wood = 1 } } }\n";

static const char INLINE_PARTS[] =
    "map = { rows = { '..T.~~.e', '.b#.~ .k', '.b..bb..', '....b..e' }, heights = { '00120011', '00120011', "
    "'01100001', '00000000' },\n"
    "  projection = { angle = 30 },\n"
    "  legend = { T = { model = 'tree', solid = true, light = 40 }, b = { terrain = 'b&g', cost = 2.5, "
    "height = -1 }, [' '] = { hole = true },\n"
    "    e = { unit = { type = 'man', team = 'enemy', speed = 12 } }, k = { item = 'key', entry = 'back' } "
    "},\n"
    "  floors = { { x = 4, y = 0, z = 5, terrain = 'wood' } },\n"
    "  walls = { { x = 0, y = 1, side = 'east', tall = true }, { x = 0, y = 1, side = 'north' }, { x = 4, y "
    "= 0, z = 5, side = 'south' },\n"
    "    { x = 6, y = 2, side = 'west', kind = 'stakes' }, { x = 6, y = 2, side = 'south', kind = 'window' } "
    "} },\n"
    "units = { { type = 'man', team = 'player', name = 'Zoë <1>', at = { x = 0, y = 0 }, items = { 'key', "
    "'gem' }, vars = { mood = '7', luck = 3 } },\n"
    "  { type = 'man', team = 'player', at = { x = 4, y = 0, z = 5 }, facing = 'west' } },\n"
    "doors = { { at = { x = 3, y = 3 }, side = 'east', state = 'open' } },\n"
    "lights = { { at = { x = 1, y = 1 }, color = '#ffb060', radius = 3 } },\n";

/** These stay in Lua, the exit for its function. */
static const char STAYING_PARTS[] =
    "platforms = { { at = { x = 7, y = 2 }, to_z = 4 } },\n"
    "exits = { { to = 'fort', entry = 'back', at = { x = 0, y = 3 }, when = function() return false end } }";

static void write_level(const Scratch *scratch, const char *parts)
{
    write_text(scratch, "mod.lua", "%ssortie.level 'fort' {\n%s%s }", DEFINITIONS, parts, STAYING_PARTS);
}

static bool export(Scratch *scratch, const char *path, Fault *advice)
{
    Workshop workshop = {0};
    bool done = workshop_open(&workshop, scratch->path, "fort", &scratch->fault) &&
                export_level(&workshop, path, advice, &scratch->fault);
    workshop_close(&workshop);
    return done;
}

static void describe_map(const Map *map, Fault *text)
{
    const Grid *grid = &map->grid;
    fault_set(text, "%g %d:", map->viewpoint.angle, (int)map->props.count);
    for (const Floor *floor = grid->floors; floor < grid->floors + grid_floor_count(grid); floor++) {
        fault_append(text, floor->present ? " %s*%d,%d,%d,%d,%d,%d%d%d%d" : " -",
                     grid->terrain_names[floor->terrain], grid->terrain_costs[floor->terrain], floor->z,
                     floor->depth, floor->solid, floor->light, floor->walls[0], floor->walls[1],
                     floor->walls[2], floor->walls[3]);
    }
}

/** Gives the map, and how several battles on it end. */
static Fault play(Scratch *scratch)
{
    Workshop workshop = {0};
    Fault outcome;
    ASSERT_DONE(scratch, workshop_open(&workshop, scratch->path, "fort", &scratch->fault));
    assert_string_equal(workshop.problem.text, "");
    describe_map(workshop.level->board->look, &outcome);
    for (int seed = 1; seed <= 3; seed++) {
        Game *game = script_start_game(workshop.script, workshop.level, seed, &scratch->fault);
        GameHash hash;
        ASSERT_DONE(scratch,
                    game && game_autoplay(game, &scratch->fault) && game_hash(game, &hash, &scratch->fault));
        assert_true(game->command_count > 4);
        fault_append(&outcome, " %s", hash.text);
        script_close_game(workshop.script, game);
    }
    workshop_close(&workshop);
    return outcome;
}

static void the_export_plays_as_the_original(void **state)
{
    Scratch *scratch = *state;
    Fault advice;
    write_level(scratch, INLINE_PARTS);
    Fault original = play(scratch);
    ASSERT_DONE(scratch, export(scratch, scratch_path(scratch, "other.tmj").text, &advice) &&
                             export(scratch, NULL, &advice));
    assert_holds(advice.text, "mod.lua:7: in level \"fort\", set map = \"maps/fort.tmx\", and remove what "
                              "the map now places: `units`, `doors`, `lights`");
    write_level(scratch, "map = 'maps/fort.tmx',");
    assert_string_equal(play(scratch).text, original.text);
    write_level(scratch, "map = 'other.tmj',");
    assert_string_equal(play(scratch).text, original.text);
    if (convert_with_tiled(scratch, "other.tmj")) {
        write_level(scratch, "map = 'seen.json',");
        assert_string_equal(play(scratch).text, original.text);
    }
}

static void an_export_overwrites_nothing(void **state)
{
    Scratch *scratch = *state;
    Fault advice;
    write_level(scratch, INLINE_PARTS);
    write_text(scratch, "maps/fort_tiles.png", "mine");
    assert_false(export(scratch, NULL, &advice));
    assert_holds(scratch->fault.text, "fort_tiles.png: this is there already");
    assert_true(folder_has(scratch->folder, "maps/fort_tiles.png"));
    assert_false(folder_has(scratch->folder, "maps/fort.tmx"));
}

static void a_function_in_the_legend_is_refused(void **state)
{
    Scratch *scratch = *state;
    Fault advice;
    write_level(scratch, "map = { rows = { 'x.......', 'b.......', '........', '........' }, legend = { b = "
                         "{ entry = 'back' }, x = { "
                         "exit = { to = 'fort', when = print } } } },");
    assert_false(export(scratch, NULL, &advice));
    assert_holds(scratch->fault.text, "move them to the level's `exits`");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_export_plays_as_the_original),
        SCRATCH_TEST(an_export_overwrites_nothing),
        SCRATCH_TEST(a_function_in_the_legend_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
