#include "balance/odds.h"
#include "balance/page_parts.h"

/** On the seeds that both played, where most of the luck is the same and drops out. */
static void write_change(FILE *out, const Series *first, const Series *series, const char *team)
{
    int64_t gained = 0;
    int64_t lost = 0;
    int64_t pairs = 0;
    for (size_t i = 0; i < series->bouts.count; i++) {
        const Bout *after = &series->bouts.items[i];
        const Bout *before = series_bout(first, after->seed);
        int change = before ? bout_was_won_by(after, team) - bout_was_won_by(before, team) : 0;
        pairs += before != NULL;
        gained += change > 0;
        lost += change < 0;
    }
    if (pairs == 0) {
        html(out, "<td><td class=soft>no seed in common");
        return;
    }
    Estimate change = odds_of_change(gained, lost, pairs);
    html(out, "<td class=\"number %s\">%+.1f<td class=\"number soft\">%+.1f to %+.1f",
         change.least > 0 || change.most < 0 ? "clear" : "soft", 100 * change.value, 100 * change.least,
         100 * change.most);
}

static void write_rate(FILE *out, const Series *series, const char *team)
{
    int64_t wins = 0;
    for (size_t i = 0; i < series->bouts.count; i++) {
        wins += bout_was_won_by(&series->bouts.items[i], team);
    }
    Estimate rate = odds_of_share(wins, (int64_t)series->bouts.count);
    html(
        out,
        "<td class=plot><div class=track><b style=\"width:%.1f%%\"></b><i style=\"left:%.1f%%;width:%.1f%%\">"
        "</i></div><td class=number>",
        100 * rate.value, 100 * rate.least, 100 * (rate.most - rate.least));
    html_count(out, (double)wins);
    html(out, "<td class=\"number clear\">%.1f%%<td class=\"number soft\">%.1f%% to %.1f%%", 100 * rate.value,
         100 * rate.least, 100 * rate.most);
}

static void write_team(const Chapter *chapter, const char *team)
{
    FILE *out = chapter->out;
    html(out, "<tbody");
    page_team_style(chapter, team);
    html(out, "><tr><th rowspan=%d>", chapter->count);
    page_team_name(chapter, team);
    for (int i = 0; i < chapter->count; i++) {
        if (i > 0) {
            html(out, "<tr>");
        }
        if (chapter->count > 1) {
            html(out, "<td>%s", chapter->series[i]->variant);
        }
        write_rate(out, chapter->series[i], team);
        if (i > 0) {
            write_change(out, chapter->series[0], chapter->series[i], team);
        }
        html(out, i == 0 && chapter->count > 1 ? "<td><td>\n" : "\n");
    }
}

void page_win_rates(const Chapter *chapter)
{
    FILE *out = chapter->out;
    bool compares = chapter->count > 1;
    html(out, "<section><h3>Win rates</h3><p>Whiskers show 95%% confidence intervals.");
    if (compares) {
        html(out,
             " A change is in points against <b>%s</b> on the same seeds, and is bold where its interval "
             "leaves out zero.",
             chapter->series[0]->variant);
    }
    html(out, "</p>\n<table><thead><tr><th>Winner");
    html(out, compares ? "<th>Variant" : "\n");
    html(out, "<th><div class=scale><span>0%%</span><span>50%%</span><span>100%%</span></div>"
              "<th class=number>Battles<th class=number>Rate<th class=number>Interval");
    html(out, compares ? "<th class=number>Change<th class=number>Interval\n" : "\n");
    for (size_t i = 0; i < chapter->teams.count; i++) {
        write_team(chapter, chapter->teams.items[i]);
    }
    html(out, "</table></section>\n");
}
