/** The inspector. */
#include "script/console/state.h"

typedef struct StatLines {
    Writer writer;
    const Stat *stat;
    int value;
} StatLines;

static void write_part(void *context, const StatPart *part)
{
    const StatLines *lines = context;
    Fault text;
    if (part->is_base) {
        writer_line(lines->writer, TONE_PLAIN, "%-14s %5d   base %d", lines->stat->def.name, lines->value,
                    part->add);
        return;
    }
    fault_set(&text, "%22s", "");
    if (part->add || part->of) {
        fault_append(&text, " %+d", part->add);
    }
    if (part->of) {
        fault_append(&text, " (%d%% of %s)", part->percent, part->of->def.name);
    } else if (part->percent) {
        fault_append(&text, " %+d%%", part->percent);
    }
    fault_append(&text, " from %s \"%s\", ", DEF_KIND_NAMES[part->source->kind], part->source->name);
    trace_append_origin(&text, part->source->origin);
    lines->writer.write(lines->writer.context, TONE_DIM, text.text);
}

static void write_heading(const Battle *battle, const Unit *unit, Writer writer)
{
    static const char *const PRESENCES[] = {
        [UNIT_ALIVE] = "", [UNIT_DEAD] = ", dead", [UNIT_AWAY] = ", away"};
    Place place = battle_place(battle, unit);
    Fault text;
    fault_set(&text, "%s: health %d/%d, team %s, at %d,%d z %d%s; type \"%s\", ", unit->name, unit->hp,
              unit->max_hp, unit->team->def.name, place.x, place.y, place.z, PRESENCES[unit->presence],
              unit->type->def.name);
    trace_append_origin(&text, unit->type->def.origin);
    writer.write(writer.context, TONE_HEADING, text.text);
}

static void write_belongings(const Unit *unit, Writer writer)
{
    for (int i = 0; i < unit->statuses.count; i++) {
        const Affliction *affliction = &unit->statuses.items[i];
        writer_line(writer, TONE_PLAIN,
                    affliction->turns ? "status  %s, stacks %d, turns left %d" : "status  %s, stacks %d",
                    affliction->status->def.name, affliction->stacks, affliction->turns);
    }
    for (int i = 0; i < unit->items.count; i++) {
        const Holding *holding = &unit->items.items[i];
        writer_line(writer, TONE_PLAIN, "item    %s, count %d%s", holding->item->def.name, holding->count,
                    holding->equipped ? ", equipped" : "");
    }
    AbilitySet abilities;
    unit_abilities(unit, &abilities);
    for (int i = 0; i < abilities.count; i++) {
        int cooldown = unit_cooldown(unit, abilities.items[i]);
        writer_line(writer, TONE_PLAIN, cooldown ? "ability %s, cooldown %d" : "ability %s",
                    abilities.items[i]->def.name, cooldown);
    }
}

static void write_unit(Console *console, Game *game, const Unit *unit, Writer writer)
{
    const Rules *rules = game->world.rules;
    write_heading(game->battle, unit, writer);
    write_belongings(unit, writer);
    console_write_vars(console, game, unit, writer);
    for (int i = 0; i < rules_count(rules, DEF_STAT); i++) {
        StatLines lines = {writer, rules_def(rules, DEF_STAT, i), unit_stat(rules, unit, i)};
        unit_explain_stat(rules, unit, i, write_part, &lines);
    }
}

bool console_is_profiling(const Console *console)
{
    return console->script->profile != NULL;
}

void console_set_profiling(Console *console, bool on)
{
    if (on) {
        profile_free(&console->profile);
    }
    script_set_profile(console->script, on ? &console->profile : NULL);
}

void console_report(Console *console, Game *game, Report report, const Unit *unit, Writer writer)
{
    if (report == REPORT_UNIT && unit) {
        write_unit(console, game, unit, writer);
    } else if (report == REPORT_UNIT) {
        writer_line(writer, TONE_DIM, "There is no unit.");
    } else if (report == REPORT_VARS) {
        console_write_vars(console, game, NULL, writer);
    } else if (report != REPORT_PROFILE) {
        trace_write(report == REPORT_EVENTS ? &console->trace.events : &console->trace.triggers, "",
                    TRACE_LINES, writer);
    } else if (console_is_profiling(console) || console->profile.rows.count) {
        profile_write(&console->profile, writer);
    } else {
        writer_line(writer, TONE_DIM, "The profile is off. :profile on starts it.");
    }
}
