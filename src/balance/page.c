#include "balance/page.h"

#include "balance/page_parts.h"
#include "balance/variant.h"

#include <inttypes.h>
#include <string.h>

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

bool names_gather(NameList *names, json_t *object)
{
    for (void *each = json_object_iter(object); each; each = json_object_iter_next(object, each)) {
        if (!VEC_PUSH(names, json_object_iter_key(each))) {
            return false;
        }
    }
    if (names->count == 0) {
        return true;
    }
    qsort(names->items, names->count, sizeof *names->items, compare_names);
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        if (kept == 0 || strcmp(names->items[kept - 1], names->items[i]) != 0) {
            names->items[kept++] = names->items[i];
        }
    }
    names->count = kept;
    return true;
}

void page_team_style(const Chapter *chapter, const char *team)
{
    for (int i = 0; team && i < chapter->count; i++) {
        json_t *color = json_object_get(json_object_get(chapter->series[i]->teams, team), "color");
        if (color) {
            html(chapter->out, " style=\"--team:%s\"", json_string_value(color));
            return;
        }
    }
}

void page_team_name(const Chapter *chapter, const char *team)
{
    html(chapter->out, "<i class=dot");
    page_team_style(chapter, team);
    html(chapter->out, "></i>%s", team ? team : "(drawn)");
}

bool bout_was_won_by(const Bout *bout, const char *team)
{
    return bout->winner && team ? strcmp(bout->winner, team) == 0 : bout->winner == team;
}

/** A gap is a battle that failed or a shard that was lost, and either can skew the rest. */
static void write_seeds(FILE *out, const Series *series)
{
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (size_t i = 0; i < series->bouts.count; i++) {
        int64_t seed = series->bouts.items[i].seed;
        least = seed < least ? seed : least;
        most = seed > most ? seed : most;
    }
    fprintf(out, "<td>%" PRId64 "..%" PRId64, least, most);
    uint64_t missing = (uint64_t)most - (uint64_t)least - (series->bouts.count - 1);
    if (missing) {
        html(out, ", <b>");
        html_count(out, (double)missing);
        html(out, " missing</b>");
    }
}

static const char *text_or_nothing(const json_t *text)
{
    return json_is_string(text) ? json_string_value(text) : "";
}

static void write_variants(const Chapter *chapter)
{
    FILE *out = chapter->out;
    html(out, "<section><table><thead><tr><th>Variant<th>Changes<th>Mod and content<th class=number>Battles"
              "<th>Seeds<tbody>\n");
    for (int i = 0; i < chapter->count; i++) {
        const Series *series = chapter->series[i];
        json_t *tweaks = json_object_get(series->first_row, "tweaks");
        html(out, "<tr><th>%s<td>%s", series->variant, json_array_size(tweaks) ? "" : "none");
        for (size_t tweak = 0; tweak < json_array_size(tweaks); tweak++) {
            html(out, "%s%s", tweak ? ", " : "", text_or_nothing(json_array_get(tweaks, tweak)));
        }
        html(out, "<td>%s <span class=soft>%s</span><td class=number>",
             text_or_nothing(json_object_get(series->first_row, "mod")),
             text_or_nothing(json_object_get(series->first_row, "content")));
        html_count(out, (double)series->bouts.count);
        write_seeds(out, series);
        html(out, "\n");
    }
    html(out, "</table></section>\n");
}

static void bring_to_front(NameList *names, const char *name)
{
    for (size_t i = names->count; i-- > 1;) {
        if (strcmp(names->items[i], name) == 0) {
            names->items[i] = names->items[i - 1];
            names->items[i - 1] = name;
        }
    }
}

/** The base variant leads, wherever its rows came. */
static bool open_chapter(Chapter *chapter, const Digest *digest, const char *level)
{
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < digest->series.count; i++) {
            const Series *series = digest->series.items[i];
            bool is_base = strcmp(series->variant, BASE_VARIANT) == 0;
            if (strcmp(series->level, level) != 0 || is_base != (pass == 0)) {
                continue;
            }
            chapter->series[chapter->count++] = series;
            if (!names_gather(&chapter->teams, series->teams)) {
                return false;
            }
        }
    }
    bring_to_front(&chapter->teams, "player");
    return VEC_PUSH(&chapter->teams, NULL);
}

static bool write_chapter(FILE *out, const Digest *digest, const char *level, int number)
{
    Chapter chapter = {.out = out, .number = number};
    bool written = open_chapter(&chapter, digest, level);
    if (written) {
        html(out, "<h2 id=level%d>Level: %s</h2>\n", number, level);
        write_variants(&chapter);
        page_win_rates(&chapter);
        written = page_lengths(&chapter);
        page_heat_maps(&chapter);
        written = written && page_book(&chapter, BOOK_UNITS) && page_book(&chapter, BOOK_ABILITIES);
    }
    VEC_FREE(&chapter.teams);
    return written;
}

static void write_tally(FILE *out, int64_t count, const char *one, const char *several)
{
    if (count) {
        html_count(out, (double)count);
        html(out, " %s. ", count == 1 ? one : several);
    }
}

static void write_head(FILE *out, const Digest *digest, const NameList *levels)
{
    html(
        out,
        "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
        "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n"
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none';style-src 'unsafe-inline'\">\n"
        "<title>Balance report: %s%s</title>\n",
        levels->items[0], levels->count > 1 ? " and others" : "");
    html_style(out);
    html(out, "<h1>Balance report</h1>\n<p>");
    write_tally(out, digest->battles, "battle, AI against AI", "battles, AI against AI");
    write_tally(out, digest->repeats, "row that repeats a seed is left out",
                "rows that repeat a seed are left out");
    write_tally(out, digest->cut_lines, "row that was cut short is left out",
                "rows that were cut short are left out");
    html(out, "</p>\n<nav>");
    for (size_t i = 0; levels->count > 1 && i < levels->count; i++) {
        html(out, "<a href=\"#level%d\">%s</a> ", (int)i, levels->items[i]);
    }
    html(out, "</nav>\n");
}

static bool write_page(FILE *out, const Digest *digest)
{
    json_t *seen = json_object();
    NameList levels = {0};
    bool written = true;
    for (size_t i = 0; written && i < digest->series.count; i++) {
        written = json_object_set(seen, digest->series.items[i]->level, json_null()) == 0;
    }
    written = written && names_gather(&levels, seen) && levels.count;
    if (written) {
        write_head(out, digest, &levels);
    }
    for (size_t i = 0; written && i < levels.count; i++) {
        written = write_chapter(out, digest, levels.items[i], (int)i);
    }
    html(out, "</html>\n");
    VEC_FREE(&levels);
    json_decref(seen);
    return written && !ferror(out);
}

char *page_write(const Digest *digest, size_t *size, Fault *fault)
{
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    bool written = out && write_page(out, digest);
    if (!out || fclose(out) != 0 || !written) {
        free(text);
        fault_out_of_memory(fault);
        return NULL;
    }
    return text;
}
