#include "base/dice.h"
#include "base/numbers.h"
#include "content/scratch.h"
#include "content/tmx.h"

#include <string.h>

static void each_fault_is_named_with_its_place(void **state)
{
    static const char *const CASES[][3] = {
        {"orientation='hexagonal'", "", "a.tmx:1: hexagonal maps are not supported"},
        {"orientation='oblique'", "", "a.tmx:1: oblique maps are not supported"},
        {"orientation='isometirc'", "", "did you mean \"isometric\"?"},
        {"height='1'", "", "a.tmx:1: the map has no width"},
        {ISOMETRIC(2049, 1), "", "the map spans 2049 x 1 cells; the limit is 2048 x 2048"},
        {"infinite='1'",
         "<layer><data><chunk x='-3000' width='1' height='1'/><chunk width='1' height='1'/></data></layer>",
         "spans 3001 x 1 cells"},
        {ISOMETRIC(1, 1), "<layer name='L'/>", "a.tmx:2: layer \"L\": the layer has no data"},
        {ISOMETRIC(2, 1), STAND_INS("") LAYER("", "1"), "a.tmx:3: layer \"L\": the data holds 1 cells"},
        {ISOMETRIC(2, 1), LAYER("", "1,-1"), "entry 2 of the data is \"-1\""},
        {ISOMETRIC(1, 1), LAYER("", "4294967296"), "which is not a gid"},
        {ISOMETRIC(1, 1), "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>", "damaged"},
        {ISOMETRIC(1, 1), "<layer><data encoding='base64'>A,AA</data></layer>", "not base64"},
        {ISOMETRIC(1, 1), LAYER("", "1"), "cell (0, 0) has gid 1, but no tileset holds it"},
        {ISOMETRIC(2, 1), STAND_INS("") LAYER("", "16,17"),
         "a.tmx:3: layer \"L\": cell (1, 0) has gid 17, but the tileset \"s\" has no tile 16"},
        {ISOMETRIC(1, 1), STAND_INS("") "<objectgroup name='O'><object id='7' gid='17'/></objectgroup>",
         "layer \"O\": object 7: the tileset"},
        {ISOMETRIC(1, 1),
         STAND_INS("<tile id='0'><animation><frame tileid='99'/></animation></tile>") LAYER("", "1"),
         "the animation of tile 0"},
        {ISOMETRIC(1, 1), SHEET("") LAYER("", "1"), "s.png: no such file"},
        {ISOMETRIC(1, 1), "<tileset firstgid='1' source='s.tsx'/>", "a.tmx:2: "},
        {ISOMETRIC(1, 1), "<tileset firstgid='1' source='a.tmx'/>",
         "a Tiled tileset is needed, but this file holds a \"map\""},
        {ISOMETRIC(1, 1), "<tileset firstgid='1' source='../s.tsx'/>", "a mod reads only its own files"},
        {ISOMETRIC(1, 1), "<objectgroup><object id='2' x='nan'/></objectgroup>",
         "object 2: x must be a number"},
        {ISOMETRIC(1, 1), "<group tintcolor='red'/>", "tintcolor must be a colour"},
        {ISOMETRIC(1, 1), LAYER("<property name='hp' type='int' value='1.5'/>", "0"),
         "property \"hp\": \"1.5\" is not a whole number"},
        {ISOMETRIC(1, 1), LAYER(PROPERTY(floor, 4), "0"),
         "layer \"L\": floor must be a whole number from 0 to 3"},
        {ISOMETRIC(1, 1), STAND_INS(TILE(3, PROPERTY(facing, nort))) LAYER("", "1"),
         "a.tmx:2: tile 3: facing must be"},
        {ISOMETRIC(1, 1), STAND_INS(TILE(0, PROPERTY(height, 9000))) LAYER(PROPERTY(height, 9000), "1"),
         "is at height 18000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_map(*state, CASES[i][0], CASES[i][1]);
        assert_refused(*state, "a.tmx", CASES[i][2]);
    }
}

static void a_template_may_not_lead_back_to_itself(void **state)
{
#define INSTANCE "<objectgroup><object template='t.tx'/></objectgroup>"
    write_map(*state, ISOMETRIC(1, 1), INSTANCE);
    write_text(*state, "t.tx", "<template>\n<object template='t.tx'/></template>");
    assert_refused(*state, "a.tmx", "t.tx:2: a template cannot be made from itself");
    write_text(*state, "t.tx", "<template><tileset firstgid='1' source='s.tsx'/><object/></template>");
    write_text(*state, "s.tsx", "<tileset><tile id='0'>" INSTANCE "</tile></tileset>");
    assert_refused(*state, "a.tmx", "a template cannot be made from itself");
}

static void nesting_stops_at_the_limit(void **state)
{
    for (int groups = MAX_FILE_NESTING - 1; groups <= MAX_FILE_NESTING; groups++) {
        Fault content = {0};
        for (int i = 0; i < 2 * groups; i++) {
            fault_append(&content, "<%sgroup>", i < groups ? "" : "/");
        }
        write_map(*state, ISOMETRIC(1, 1), content.text);
        if (groups < MAX_FILE_NESTING) {
            load(*state, "a.tmx");
        } else {
            assert_refused(*state, "a.tmx", "a.tmx:2: nested deeper than the limit of 200");
        }
    }
}

static const char *const WHOLE_FILES[][2] = {
    {"a.tmx",
     "<map orientation='staggered' width='2' height='1' tilewidth='64' tileheight='32'>" SHEET(
         TILE(1, PROPERTY(height, 2)) "<wangsets><wangset><wangcolor name='wall'/><wangtile tileid='1' "
                                      "wangid='1,0,0,0,1,0,0,0'/></wangset></wangsets>")
         LAYER(PROPERTY(floor, 1), "1,2") "<objectgroup><object gid='2' x='10'/></objectgroup></map>"},
    {"a.tmj",
     "{'infinite':true,'tilewidth':16,'tileheight':16,'tilesets':[{'firstgid':1,'tiles':[{'id':1,'image':'s."
     "png','x':1,'width':2,'height':2,'animation':[{'tileid':1,'duration':9}]}]}],'layers':[{'chunks':[{'x':-"
     "1,'y':2,'width':1,'height':2,'data':[0,2]}]},{'type':'objectgroup','objects':[{'gid':2}]}]}"},
};

static void a_file_cut_anywhere_is_refused(void **state)
{
    for (size_t i = 0; i < COUNT_OF(WHOLE_FILES); i++) {
        for (int length = 0; WHOLE_FILES[i][1][length]; length++) {
            write_text(*state, WHOLE_FILES[i][0], "%.*s", length, WHOLE_FILES[i][1]);
            assert_refused(*state, WHOLE_FILES[i][0], ": not valid ");
        }
    }
}

/** One digit or letter becomes something else, which mostly keeps the syntax and so reaches the readers. */
static void a_changed_file_loads_or_is_named(void **state)
{
    static const char *const NOISE[] = {"", "0", "7", "-1", "99999", "2147483648", "1e99", "x"};
    Scratch *scratch = *state;
    write_image(scratch, "s.png", 128, 32);
    Dice dice = dice_seeded(1, 0);
    int outcomes[2] = {0};
    for (int trial = 0; trial < 2000; trial++) {
        const char *name = WHOLE_FILES[trial % 2][0];
        const char *text = WHOLE_FILES[trial % 2][1];
        int at = (int)dice_between(&dice, 0, (int64_t)strlen(text) - 1);
        at += trial % 4 < 3 ? (int)(strcspn(text + at, "0123456789") % strlen(text + at)) : 0;
        write_text(scratch, name, "%.*s%s%s", at, text, NOISE[dice_next(&dice) % COUNT_OF(NOISE)],
                   text + at + 1);
        bool loaded = map_load_tiled(&scratch->map, scratch->folder, name, &scratch->fault);
        outcomes[loaded]++;
        if (!loaded) {
            assert_holds(scratch->fault.text, name);
        }
        map_free(&scratch->map);
    }
    assert_true(outcomes[false] > 200 && outcomes[true] > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_fault_is_named_with_its_place),
        SCRATCH_TEST(a_template_may_not_lead_back_to_itself),
        SCRATCH_TEST(nesting_stops_at_the_limit),
        SCRATCH_TEST(a_file_cut_anywhere_is_refused),
        SCRATCH_TEST(a_changed_file_loads_or_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
