#include "soak/paste.h"

#include "game/exploring.h"

#include <inttypes.h>

static const char *const TITLES[CHECK_COUNT] = {
    [CHECK_NONE] = "passes every check",
    [CHECK_RUNS] = "plays without an error",
    [CHECK_REFUSAL] = "refuses an order and changes nothing",
    [CHECK_PREVIEW] = "moves along the preview",
    [CHECK_INVARIANTS] = "keeps its invariants",
    [CHECK_UNDO] = "undoes and redoes exactly",
    [CHECK_SAVE] = "goes on the same from a save",
    [CHECK_SNAPSHOT] = "goes on the same from a snapshot",
    [CHECK_REPLAY] = "replays the same",
};

typedef struct Writer {
    FILE *out;
    CheckSet twins; /**< The checks whose loaded games follow the plays. */
} Writer;

static const char *twin_name(Check check)
{
    return check == CHECK_SAVE ? "loaded" : "from_snapshot";
}

static void write_text(FILE *out, const char *before, const char *text)
{
    fprintf(out, "%s\"", before);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ') {
            fprintf(out, "\\%03d", *text);
        } else {
            fprintf(out, "%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
        }
    }
    fputc('"', out);
}

static void write_place(const Play *play, const char *before, FILE *out)
{
    Place place = play->command.place;
    fprintf(out, "%s{ x = %d, y = %d", before, place.x, place.y);
    // Without z it means the lowest floor, which on most maps is the only one.
    const Grid *grid = play->level->board->grid;
    FloorId lowest = grid_lowest(grid, place.x, place.y);
    bool layered =
        play->level->platforms.count || (lowest != NO_FLOOR && grid_above(grid, lowest) != NO_FLOOR);
    if (place.z != UNSET && layered) {
        fprintf(out, ", z = %d", place.z);
    }
    fputs(" }", out);
}

static void write_walk(const Play *play, const char *game, FILE *out)
{
    const Command *command = &play->command;
    if (command->kind == COMMAND_ADVANCE) {
        fprintf(out, "%s:advance(\"%s\", %d)\n", game,
                HELD_NAMES[3 * command->place.y + command->place.x + 4], command->amount);
        return;
    }
    fputs(game, out);
    write_text(out, ":unit(", play->unit);
    fprintf(out, "):%s(", command_verb(command));
    if (command->kind == COMMAND_GO) {
        write_place(play, "", out);
    }
    fputs(")\n", out);
}

static void write_press(const Play *play, const char *game, FILE *out)
{
    const Def *event = play->command.def;
    fputs(game, out);
    if (event) {
        write_text(out, ":raise(", event->name);
        fprintf(out, ", %s", game);
    }
    write_text(out, ":panel(", play->panel->name);
    if (event) {
        fprintf(out, ")[%d].data", play->row + 1);
    }
    fputs(")\n", out);
}

static void write_call(const Play *play, const char *game, FILE *out)
{
    const Command *command = &play->command;
    if (play->panel) {
        write_press(play, game, out);
        return;
    }
    if (play->kind == PLAY_AI_TURN) {
        fprintf(out, "%s:step()\n", game);
        return;
    }
    if (command->kind == COMMAND_ADVANCE || command->kind == COMMAND_GO || command->kind == COMMAND_LEAD) {
        write_walk(play, game, out);
        return;
    }
    fprintf(out, "%s:%s(", game, command_verb(command));
    if (play->unit) {
        write_text(out, "", play->unit);
    } else if (command->kind != COMMAND_PROCEED) {
        fprintf(out, "%d", command->amount + 1);
    }
    const char *words[] = {command->def ? command->def->name : command->text, play->other,
                           command->side == UNSET ? NULL : SIDE_NAMES[command->side]};
    for (int i = 0; i < 3; i++) {
        if (words[i]) {
            write_text(out, ", ", words[i]);
        }
    }
    if (place_is_set(command->place)) {
        write_place(play, ", ", out);
    }
    fputs(")\n", out);
}

/** Mending a condition that raises may leave the order legal or not, and either passes. */
static void write_illegal(const Play *play, bool raises, FILE *out)
{
    fputs(raises ? "    local done, why = pcall(function()\n      "
                 : "    before = game:hash()\n    assert.has_error(function()\n      ",
          out);
    write_call(play, "game", out);
    fputs(raises ? "    end)\n    assert(done or tostring(why):find('^[^\\n]*\" cannot %a+ '), why)\n"
                 : "    end)\n    assert.are.equal(before, game:hash())\n",
          out);
}

static void write_preview_check(const Play *play, FILE *out)
{
    fputs("    local node = 1\n    for _, event in ipairs(game:events()) do\n", out);
    write_text(out, "      if event.kind == \"enter\" and event.unit.name == ", play->unit);
    fputs(" then\n"
          "        repeat\n"
          "          node = node + 1\n"
          "        until path[node].x ~= event.from.x or path[node].y ~= event.from.y\n"
          "        assert.are.same({ path[node].x, path[node].y }, { event.at.x, event.at.y })\n"
          "      end\n    end\n",
          out);
}

static void write_undo_check(const Play *play, FILE *out)
{
    fputs("    after = game:hash()\n", out);
    for (int redoing = 0; redoing < 2; redoing++) {
        for (int i = 0; i < play->commands; i++) {
            fputs(redoing ? "    game:redo()\n" : "    game:undo()\n", out);
        }
        fprintf(out, "    assert.are.equal(%s, game:hash())\n", redoing ? "after" : "before");
    }
}

static void write_twin(Writer *writer, const Play *play, Check check)
{
    FILE *out = writer->out;
    const char *name = twin_name(check);
    if ((writer->twins & CHECK_BIT(check)) && play->kind != PLAY_ILLEGAL) {
        fputs("    ", out);
        write_call(play, name, out);
        fprintf(out, "    assert.are.equal(game:hash(), %s:hash())\n", name);
    }
    if (!(play->checks & CHECK_BIT(check))) {
        return;
    }
    fprintf(out, "    %s%s = sortie.restore(game:%s())\n", writer->twins & CHECK_BIT(check) ? "" : "local ",
            name, check == CHECK_SAVE ? "save" : "snapshot");
    fprintf(out, "    assert.are.equal(game:hash(), %s:hash())\n", name);
    if (check == CHECK_SAVE) {
        fprintf(out, "    assert.are.equal(game:save(), %s:save())\n", name);
    }
    writer->twins |= CHECK_BIT(check);
}

static void write_play(Writer *writer, const Play *play, bool raises)
{
    FILE *out = writer->out;
    CheckSet checks = raises ? 0 : play->checks;
    if (checks & CHECK_BIT(CHECK_UNDO)) {
        fputs("    before = game:hash()\n", out);
    }
    if (checks & CHECK_BIT(CHECK_PREVIEW)) {
        write_text(out, "    local path = game:unit(", play->unit);
        write_place(play, "):path(", out);
        fputs(")\n", out);
    }
    if (play->kind == PLAY_ILLEGAL) {
        write_illegal(play, raises, out);
    } else if (play->kind != PLAY_CHECKS) {
        fputs("    ", out);
        write_call(play, "game", out);
    }
    if (checks & CHECK_BIT(CHECK_PREVIEW)) {
        write_preview_check(play, out);
    }
    if (checks & CHECK_BIT(CHECK_INVARIANTS)) {
        fputs("    assert.is_true(game:check())\n", out);
    }
    if (checks & CHECK_BIT(CHECK_UNDO)) {
        write_undo_check(play, out);
    }
    write_twin(writer, play, CHECK_SAVE);
    write_twin(writer, play, CHECK_SNAPSHOT);
    if (checks & CHECK_BIT(CHECK_REPLAY)) {
        fputs("    assert.are.equal(game:hash(), sortie.replay(game:record()):hash())\n", out);
    }
}

static size_t count_bare_waits(const PlayList *plays, size_t first)
{
    size_t end = first;
    while (end < plays->count && play_is_plain_wait(&plays->items[end]) && !plays->items[end].checks) {
        end++;
    }
    return end - first;
}

static void write_opening(const Case *failed, FILE *out)
{
    write_text(out, "describe(", failed->level->def.name);
    fprintf(out, ", function()\n  it(\"%s\", function()\n", TITLES[failed->failed]);
    write_text(out, "    local game = sortie.start(", failed->level->def.name);
    // Lua reads the digits of the lowest integer as a float, which still converts exactly.
    fprintf(out, ", { seed = %" PRId64 " })\n", failed->seed);
    bool undoes = false;
    bool refuses = false;
    for (size_t i = 0; i < failed->plays.count; i++) {
        const Play *play = &failed->plays.items[i];
        undoes |= (play->checks & CHECK_BIT(CHECK_UNDO)) != 0;
        refuses |=
            play->kind == PLAY_ILLEGAL && (i + 1 < failed->plays.count || failed->failed != CHECK_RUNS);
    }
    if (undoes || refuses) {
        fprintf(out, "    local before%s\n", undoes ? ", after" : "");
    }
}

void case_write_test(const Case *failed, FILE *out)
{
    Writer writer = {out, 0};
    const PlayList *plays = &failed->plays;
    write_opening(failed, out);
    for (size_t i = 0; i < plays->count; i++) {
        size_t waits = writer.twins ? 0 : count_bare_waits(plays, i);
        if (waits > 3) {
            fprintf(out, "    for _ = 1, %zu do\n      game:wait(game.active)\n    end\n", waits);
            i += waits - 1;
        } else {
            write_play(&writer, &plays->items[i], i + 1 == plays->count && failed->failed == CHECK_RUNS);
        }
    }
    if (failed->failed == CHECK_RUNS) {
        // A test has to assert something.
        fputs("    assert.is_true(game:check())\n", out);
    }
    fputs("  end)\nend)\n", out);
}
