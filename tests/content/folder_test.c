#include "base/numbers.h"
#include "content/json.h"
#include "content/mishaps.h"
#include "content/scratch.h"

#include <dirent.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

static const char *const MOD_FILES[] = {"mod.lua",           "tests/b_test.lua", "tests/deep/a_test.lua",
                                        "tests/.c_test.lua", "Émile.txt",        NULL};

static void write_mod(const Scratch *scratch)
{
    for (const char *const *name = MOD_FILES; *name; name++) {
        write_text(scratch, *name, "\xEF\xBB\xBF%s", *name);
    }
    write_zip(scratch, "flat.zip", "", MOD_FILES);
    write_zip(scratch, "nested.zip", "my mod", MOD_FILES);
}

static bool reads_as(const Folder *folder, const char *path, const char *expected)
{
    FileData file;
    Fault fault;
    bool same = folder_read_text(folder, path, &file, &fault) && strcmp(file.bytes, expected) == 0 &&
                file.size == strlen(expected);
    file_data_free(&file);
    return same;
}

static void assert_unreadable(const Folder *folder, const char *path, const char *expected)
{
    FileData file;
    Fault fault;
    assert_false(folder_read(folder, path, &file, &fault));
    assert_holds(fault.text, expected);
}

static void folders_and_zips_read_alike(void **state)
{
    Scratch *scratch = *state;
    write_mod(scratch);
    for (const char *const *name = (const char *[]){".", "flat.zip", "nested.zip", NULL}; *name; name++) {
        Folder *folder = folder_open(scratch_path(scratch, *name).text, &scratch->fault);
        assert_non_null(folder);
        assert_true(reads_as(folder, "tests/./deep/../../mod.lua", "mod.lua"));
        assert_true(reads_as(folder, "TESTS\\B_Test.lua", "tests/b_test.lua"));
        assert_true(reads_as(folder, "émile.txt", "Émile.txt"));
        assert_true(folder_has(folder, "tests/deep"));
        assert_false(folder_has(folder, "tests/mod.lua"));
        assert_unreadable(folder, "mdo.lua", "mdo.lua: no such file; did you mean \"mod.lua\"?");
        assert_unreadable(folder, "tests", "a folder, where a file is needed");
        assert_unreadable(folder, "tests/../../mod.lua", "reads only its own files");
        assert_unreadable(folder, scratch_path(scratch, "mod.lua").text, "reads only its own files");

        Arena arena = {0};
        FileList list;
        assert_true(folder_list(folder, "Tests", "_test.lua", &arena, &list, &scratch->fault));
        assert_int_equal(list.count, 2);
        assert_string_equal(list.paths[0], "tests/b_test.lua");
        assert_string_equal(list.paths[1], "tests/deep/a_test.lua");
        assert_true(folder_list(folder, "", ".lua", &arena, &list, &scratch->fault));
        assert_int_equal(list.count, 3);
        assert_true(folder_list(folder, "absent", "", &arena, &list, &scratch->fault));
        assert_int_equal(list.count, 0);
        arena_free(&arena);
        folder_close(folder);
    }
}

static void *open_often(void *path)
{
    bool ok = true;
    for (int i = 0; ok && i < 200; i++) {
        Fault fault;
        Folder *folder = folder_open(path, &fault);
        ok = folder && reads_as(folder, "MOD.lua", "mod.lua");
        folder_close(folder);
    }
    return ok ? path : NULL;
}

static void threads_open_one_zip_at_once(void **state)
{
    write_mod(*state);
    FilePath path = scratch_path(*state, "nested.zip");
    pthread_t threads[6];
    void *results[6];
    for (int i = 0; i < 6; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, open_often, path.text), 0);
    }
    for (int i = 0; i < 6; i++) {
        pthread_join(threads[i], &results[i]);
    }
    for (int i = 0; i < 6; i++) {
        assert_non_null(results[i]);
    }
}

static void a_link_may_not_lead_out(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "mod/own.txt", "own");
    write_text(scratch, "mod2/other.txt", "other");
    assert_int_equal(symlink("own.txt", scratch_path(scratch, "mod/inner.txt").text), 0);
    assert_int_equal(symlink("../mod2", scratch_path(scratch, "mod/out").text), 0);
    Folder *mod = folder_open(scratch_path(scratch, "mod").text, &scratch->fault);
    assert_true(reads_as(mod, "inner.txt", "own"));
    assert_unreadable(mod, "out/other.txt", "a link leads out");
    folder_close(mod);

    Folder *anywhere = folder_open_anywhere(&scratch->fault);
    assert_true(reads_as(anywhere, scratch_path(scratch, "mod/out/OTHER.txt").text, "other"));
    assert_unreadable(anywhere, "./absent.txt", "./absent.txt: no such file");
    folder_close(anywhere);
}

static void two_names_that_differ_in_case_are_refused(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "Grass.png", "one");
    write_text(scratch, "GRASS.png", "two");
    assert_true(reads_as(scratch->folder, "Grass.png", "one"));
    assert_unreadable(scratch->folder, "grass.png", "could be \"GRASS.png\" or \"Grass.png\"");
}

static void what_is_no_mod_or_too_large_is_named(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "cut.zip", "PK\3\4");
    assert_null(folder_open(scratch_path(scratch, "cut.zip").text, &scratch->fault));
    assert_holds(scratch->fault.text, "cut.zip: neither a folder nor a whole zip");
    assert_null(folder_open(scratch_path(scratch, "absent").text, &scratch->fault));
    assert_holds(scratch->fault.text, "absent: no such folder or zip");
    assert_int_equal(truncate(scratch_path(scratch, "cut.zip").text, MAX_FILE_SIZE + 1), 0);
    assert_unreadable(scratch->folder, "cut.zip", "limit of 256 MB");
}

static void engine_files_have_short_names(void **state)
{
    Scratch *scratch = *state;
    Folder *data = folder_open_engine("data", &scratch->fault);
    FileData file;
    assert_true(folder_read(data, "examples/duel/mod.lua", &file, &scratch->fault));
    assert_string_equal(file.shown_path, "data/examples/duel/mod.lua");
    file_data_free(&file);
    folder_close(data);
}

static void a_write_replaces_the_file_and_leaves_no_other(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "save", "a longer old text");
    assert_true(file_write_atomically(scratch_path(scratch, "save").text, "new", 3, &scratch->fault));
    assert_true(reads_as(scratch->folder, "save", "new"));
    assert_false(file_write_atomically(scratch_path(scratch, "absent/save").text, "", 0, &scratch->fault));
    assert_holds(scratch->fault.text, "absent/save: cannot write");
}

/** Hidden ones too. */
static int count_entries(const Scratch *scratch)
{
    DIR *folder = opendir(scratch->path);
    int count = 0;
    while (folder && readdir(folder)) {
        count++;
    }
    assert_true(folder && closedir(folder) == 0);
    return count - 2;
}

static void the_draft_of_a_killed_writer_goes_with_the_next_write(void **state)
{
    Scratch *scratch = *state;
    FilePath path = scratch_path(scratch, "save");
    write_text(scratch, "save", "old");
    for (size_t room = 1; room < 4; room++) {
        if (fork_to_be_killed(room)) {
            _exit(file_write_atomically(path.text, "never", 5, &scratch->fault));
        }
        assert_true(reads_as(scratch->folder, "save", "old"));
        assert_int_equal(count_entries(scratch), 2);
    }
    assert_true(file_write_atomically(path.text, "n", 1, &scratch->fault));
    assert_true(reads_as(scratch->folder, "save", "n"));
    assert_int_equal(count_entries(scratch), 1);
}

typedef struct Rival {
    const Scratch *scratch;
    const char *text;
    int failures;
} Rival;

static void *write_again_and_again(void *context)
{
    Rival *rival = context;
    FilePath path = scratch_path(rival->scratch, "save");
    for (int i = 0; i < 40; i++) {
        Fault fault;
        FileData file = {0};
        rival->failures += !file_write_atomically(path.text, rival->text, strlen(rival->text), &fault) ||
                           !file_read_text(path.text, &file, &fault) ||
                           file.size != (size_t)(file.bytes[0] - '0');
        file_data_free(&file);
    }
    return NULL;
}

static void writers_of_one_file_take_turns(void **state)
{
    Rival rivals[] = {{*state, "1", 0}, {*state, "333", 0}, {*state, "55555", 0}};
    pthread_t threads[COUNT_OF(rivals)];
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, write_again_and_again, &rivals[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(rivals[i].failures, 0);
    }
    assert_int_equal(count_entries(*state), 1);
}

static void json_names_its_line_and_limits_nesting(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "a.json", "\xEF\xBB\xBF{\r\n'a': 1,\r\n'b' 2}");
    assert_null(json_read_file(scratch->folder, "a.json", &scratch->fault));
    assert_holds(scratch->fault.text, "a.json:3: not valid JSON");

    char opening[MAX_FILE_NESTING + 1] = {0};
    char closing[MAX_FILE_NESTING + 1] = {0};
    memset(opening, '[', MAX_FILE_NESTING);
    memset(closing, ']', MAX_FILE_NESTING);
    write_text(scratch, "a.json", "%s'\\'[['%s", opening, closing);
    json_t *deepest = json_read_file(scratch->folder, "a.json", &scratch->fault);
    assert_non_null(deepest);
    json_decref(deepest);
    write_text(scratch, "a.json", "%s\n[]%s", opening, closing);
    assert_null(json_read_file(scratch->folder, "a.json", &scratch->fault));
    assert_holds(scratch->fault.text, "a.json:2: nested deeper than the limit of 200");
}

static void a_json_key_may_not_come_twice(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "a.json", "{'door': {'gate': {},\n'gate': {}}}");
    assert_null(json_read_file(scratch->folder, "a.json", &scratch->fault));
    assert_holds(scratch->fault.text, "a.json:2: not valid JSON: duplicate object key");
}

static void an_accent_may_be_joined_or_apart(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "Nin\u0303o.txt", "apart");
    assert_true(reads_as(scratch->folder, "ni\u00F1o.txt", "apart"));
    assert_unreadable(scratch->folder, "nino.txt", "no such file");
}

static void a_linked_folder_is_listed_unless_it_leads_out(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "mod/.words/es.po", "own");
    write_text(scratch, "other/de.po", "other");
    assert_int_equal(symlink(".words", scratch_path(scratch, "mod/locale").text), 0);
    assert_int_equal(symlink(".", scratch_path(scratch, "mod/.words/loop").text), 0);
    assert_int_equal(symlink("../other", scratch_path(scratch, "mod/out").text), 0);
    Folder *mod = folder_open(scratch_path(scratch, "mod").text, &scratch->fault);
    FileList list;
    assert_true(folder_list(mod, "", "", &scratch->map.arena, &list, &scratch->fault));
    assert_int_equal(list.count, 1);
    assert_string_equal(list.paths[0], "locale/es.po");
    folder_close(mod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(folders_and_zips_read_alike),
        SCRATCH_TEST(threads_open_one_zip_at_once),
        SCRATCH_TEST(a_link_may_not_lead_out),
        SCRATCH_TEST(two_names_that_differ_in_case_are_refused),
        SCRATCH_TEST(what_is_no_mod_or_too_large_is_named),
        SCRATCH_TEST(engine_files_have_short_names),
        SCRATCH_TEST(a_write_replaces_the_file_and_leaves_no_other),
        SCRATCH_TEST(the_draft_of_a_killed_writer_goes_with_the_next_write),
        SCRATCH_TEST(writers_of_one_file_take_turns),
        SCRATCH_TEST(an_accent_may_be_joined_or_apart),
        SCRATCH_TEST(a_linked_folder_is_listed_unless_it_leads_out),
        SCRATCH_TEST(a_json_key_may_not_come_twice),
        SCRATCH_TEST(json_names_its_line_and_limits_nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
