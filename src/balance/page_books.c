/** The tables of unit types and of abilities. */
#include "balance/page_parts.h"

#include <math.h>

enum { COLUMNS = 5, PER_BATTLE = COUNT_KINDS };

typedef struct Column {
    const char *title;
    Count count;
    int per;          /**< A Count, or PER_BATTLE. */
    bool as_survival; /**< Shows the percentage that is left of the ratio. */
} Column;

typedef struct Layout {
    const char *title, *explanation;
    Count presence; /**< Where this is 0 there is nothing to show but `absent`. */
    const char *absent;
    Column columns[COLUMNS];
} Layout;

static const Layout LAYOUTS[BOOK_KINDS] = {
    [BOOK_UNITS] = {"Damage and survival",
                    "Averages for one unit in one battle. Damage is the health really lost.",
                    COUNT_FIELDED,
                    "not fielded",
                    {{"Survival", COUNT_DIED, COUNT_FIELDED, true},
                     {"Damage dealt", COUNT_DEALT, COUNT_FIELDED, false},
                     {"Damage taken", COUNT_TAKEN, COUNT_FIELDED, false},
                     {"Healing given", COUNT_HEALED, COUNT_FIELDED, false},
                     {"Kills", COUNT_KILLS, COUNT_FIELDED, false}}},
    [BOOK_ABILITIES] = {"Use of abilities",
                        "What a status does later counts for the unit, not for the ability.",
                        COUNT_USES,
                        "never used",
                        {{"Uses a battle", COUNT_USES, PER_BATTLE, false},
                         {"Damage a use", COUNT_DEALT, COUNT_USES, false},
                         {"Healing a use", COUNT_HEALED, COUNT_USES, false},
                         {"Misses a use", COUNT_MISSES, COUNT_USES, false},
                         {"Kills a battle", COUNT_KILLS, PER_BATTLE, false}}},
};

typedef struct Sheet {
    const Chapter *chapter;
    Book book;
    const Layout *layout;
    double largest[COLUMNS]; /**< What a full bar stands for. */
} Sheet;

static json_t *book_of(const Series *series, const char *team, Book book)
{
    return json_object_get(json_object_get(series->teams, team), BOOK_NAMES[book]);
}

static double count_of(const json_t *account, int count)
{
    return json_real_value(json_object_get(account, COUNT_NAMES[count]));
}

static double value_of(const Column *column, const Series *series, const json_t *account)
{
    double per = column->per == PER_BATTLE ? (double)series->bouts.count : count_of(account, column->per);
    double ratio = per > 0 ? count_of(account, (int)column->count) / per : 0;
    return column->as_survival ? 100 * fmax(0, 1 - ratio) : ratio;
}

/** False if there is nothing to show. */
static bool measure(Sheet *sheet)
{
    const Chapter *chapter = sheet->chapter;
    bool any = false;
    for (int i = 0; i < chapter->count; i++) {
        for (const char **team = chapter->teams.items; *team; team++) {
            json_t *book = book_of(chapter->series[i], *team, sheet->book);
            for (void *each = json_object_iter(book); each; each = json_object_iter_next(book, each)) {
                any = true;
                for (int place = 0; place < COLUMNS; place++) {
                    const Column *column = &sheet->layout->columns[place];
                    double value = value_of(column, chapter->series[i], json_object_iter_value(each));
                    sheet->largest[place] = column->as_survival ? 100 : fmax(sheet->largest[place], value);
                }
            }
        }
    }
    return any;
}

static void write_account(const Sheet *sheet, const Series *series, const json_t *account)
{
    FILE *out = sheet->chapter->out;
    if (count_of(account, (int)sheet->layout->presence) == 0) {
        html(out, "<td class=soft colspan=%d>%s", COLUMNS, sheet->layout->absent);
        return;
    }
    for (int place = 0; place < COLUMNS; place++) {
        const Column *column = &sheet->layout->columns[place];
        double value = value_of(column, series, account);
        html(out, "<td>");
        if (value == 0 && !column->as_survival) {
            html(out, "<div class=\"gauge soft\"><span>0</span></div>");
            continue;
        }
        html(out,
             sheet->largest[place] < 5 || (value > 0 && value < 0.1) ? "<div class=gauge><span>%.2f"
                                                                     : "<div class=gauge><span>%.1f",
             value);
        html(out, "%s</span><div class=track><b style=\"width:%.1f%%\"></b></div></div>",
             column->as_survival ? "%" : "", 100 * value / sheet->largest[place]);
    }
}

static void write_subject(const Sheet *sheet, const char *team, const char *name)
{
    const Chapter *chapter = sheet->chapter;
    html(chapter->out, "<tbody");
    page_team_style(chapter, team);
    html(chapter->out, "><tr><th rowspan=%d>%s", chapter->count, name);
    for (int i = 0; i < chapter->count; i++) {
        const Series *series = chapter->series[i];
        if (chapter->count > 1) {
            html(chapter->out, i ? "\n<tr><td class=soft>%s" : "<td class=soft>%s", series->variant);
        }
        write_account(sheet, series, json_object_get(book_of(series, team, sheet->book), name));
    }
    html(chapter->out, "\n");
}

static bool write_team(const Sheet *sheet, const char *team)
{
    const Chapter *chapter = sheet->chapter;
    FILE *out = chapter->out;
    NameList names = {0};
    bool gathered = true;
    for (int i = 0; gathered && i < chapter->count; i++) {
        gathered = names_gather(&names, book_of(chapter->series[i], team, sheet->book));
    }
    if (names.count) {
        html(out, "<tbody class=heading><tr><th colspan=%d>", chapter->count > 1 ? 2 : 1);
        page_team_name(chapter, team);
        for (int place = 0; place < COLUMNS; place++) {
            html(out, "<td>%s", sheet->layout->columns[place].title);
        }
    }
    for (size_t i = 0; i < names.count; i++) {
        write_subject(sheet, team, names.items[i]);
    }
    VEC_FREE(&names);
    return gathered;
}

bool page_book(const Chapter *chapter, Book book)
{
    Sheet sheet = {chapter, book, &LAYOUTS[book], {0}};
    if (!measure(&sheet)) {
        return true;
    }
    html(chapter->out, "<section><h3>%s</h3><p>%s</p>\n<table>", sheet.layout->title,
         sheet.layout->explanation);
    bool written = true;
    for (const char **team = chapter->teams.items; written && *team; team++) {
        written = write_team(&sheet, *team);
    }
    html(chapter->out, "</table></section>\n");
    return written;
}
