/**
 * What Sortie stored in each released format still opens whole, with every compiler, optimisation level and
 * locale. The argument is a folder that store.sh made, where a file's name begins with that of its mod's zip.
 */
#include "game/keep.h"

#include "content/json.h"
#include "game/audit.h"
#include "game/autoplay.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FURTHER_COMMANDS = 10 };

typedef void FileCheck(Script *script, const char *name, const FileData *file);

static bool is_of_campaign(const char *name)
{
    return strncmp(name, "campaign.", strlen("campaign.")) == 0;
}

static void check_each(const char *suffix, FileCheck *check)
{
    Fault fault;
    Arena arena = {0};
    FileList names = {0};
    Folder *folder = folder_open(".", &fault);
    assert_true(folder && folder_list(folder, "", suffix, &arena, &names, &fault) && names.count > 0);
    FilePath loaded = {0};
    Script *script = NULL;
    for (int i = 0; i < names.count; i++) {
        const char *name = names.paths[i];
        FilePath mod;
        snprintf(mod.text, sizeof mod.text, "%.*s.zip", (int)strcspn(name, "."), name);
        if (strcmp(mod.text, loaded.text) != 0) {
            script_free(script);
            script = keep_load(is_of_campaign(name) ? NULL : mod.text);
            loaded = mod;
        }
        FileData file;
        assert_true(folder_read(folder, name, &file, &fault));
        check(script, name, &file);
        file_data_free(&file);
    }
    script_free(script);
    folder_close(folder);
    arena_free(&arena);
}

/** Whether all of `stored` is in `now`, which may have more: a later format's fields, or a level's new door.
 */
static bool holds(const json_t *now, json_t *stored)
{
    if (json_is_object(now) && json_is_object(stored)) {
        bool all = true;
        for (void *at = json_object_iter(stored); all && at; at = json_object_iter_next(stored, at)) {
            all = holds(json_object_get(now, json_object_iter_key(at)), json_object_iter_value(at));
        }
        return all;
    }
    if (json_is_array(now) && json_is_array(stored)) {
        size_t found = 0;
        for (size_t i = 0; i < json_array_size(now) && found < json_array_size(stored); i++) {
            found += holds(json_array_get(now, i), json_array_get(stored, found));
        }
        return found == json_array_size(stored);
    }
    // What follows the mark changes with the mod's code and Lua's version.
    const char *name = json_string_value(stored);
    if (name && name_likeness(name) && json_is_string(now)) {
        return strncmp(name, json_string_value(now), (size_t)(name_likeness(name) - name)) == 0;
    }
    return json_equal(now, stored);
}

/** Opens it as if the mod's files and the stock library had stayed the same, or as if they had changed. */
static Game *open_whole(Script *script, const char *name, json_t *save, bool is_same)
{
    Fault fault;
    json_int_t content = (json_int_t)script_rules(script)->content_hash ^ !is_same;
    assert_int_equal(json_integer_set(json_object_get(json_object_get(save, "mod"), "content"), content), 0);
    char *text = json_to_text(save, JSON_COMPACT);
    Game *game = script_restore_game(script, text, strlen(text), &fault);
    char *again = game && game_audit(game, &fault) ? game_save(game, script_mod(script), &fault) : NULL;
    if (!again) {
        fail_msg("%s: %s", name, fault.text);
    }
    json_t *now = json_loads(again, 0, NULL);
    static const char *const MEMBERS[] = {"state", "commands"};
    for (int i = 0; i < 1 + is_same; i++) {
        json_t *stored = json_object_get(save, MEMBERS[i]);
        if (!holds(json_object_get(now, MEMBERS[i]), stored)) {
            fail_msg("%s: some of its \"%s\" is lost", name, MEMBERS[i]);
        }
    }
    json_decref(now);
    free(again);
    free(text);
    return game;
}

static void play_on(Game *game, const char *name)
{
    Fault fault;
    for (int i = 0; i < FURTHER_COMMANDS && !game->battle->exploring && !game->battle->over; i++) {
        if (!game_run_ai(game, &fault) || !game_audit(game, &fault)) {
            fail_msg("%s: %s", name, fault.text);
        }
    }
}

static void check_save(Script *script, const char *name, const FileData *file)
{
    json_t *save = json_loadb(file->bytes, file->size, 0, NULL);
    // The campaign is not stored, so its rules may have changed, and with them what its commands do.
    for (int is_same = 0; is_same <= !is_of_campaign(name); is_same++) {
        Game *game = open_whole(script, name, save, is_same);
        play_on(game, name);
        script_close_game(script, game);
    }
    json_decref(save);
}

static void saves_open_whole_and_play_on(void **state)
{
    (void)state;
    check_each(".save", check_save);
}

static void check_replay(Script *script, const char *name, const FileData *file)
{
    Fault fault;
    Replay *replay = replay_open(file->bytes, file->size, &fault);
    Game *game = replay ? script_start_replay(script, replay, &fault) : NULL;
    bool same = game != NULL;
    for (int i = 0; same && i < replay_length(replay); i++) {
        same = replay_run(replay, i, game, &fault);
    }
    if (!same) {
        fail_msg("%s: %s", name, fault.text);
    }
    assert_true(replay_length(replay) > 0);
    script_close_game(script, game);
    replay_free(replay);
}

static void replays_give_their_hashes(void **state)
{
    (void)state;
    check_each(".replay", check_replay);
}

static void both_hold_where_the_decimal_point_is_a_comma(void **state)
{
    if (!setlocale(LC_NUMERIC, "comma")) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    saves_open_whole_and_play_on(state);
    replays_give_their_hashes(state);
}

int main(int count, char **arguments)
{
    if (count != 2 || chdir(arguments[1]) != 0) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_open_whole_and_play_on),
        cmocka_unit_test(replays_give_their_hashes),
        cmocka_unit_test(both_hold_where_the_decimal_point_is_a_comma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
