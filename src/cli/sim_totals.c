#include "cli/sim_totals.h"

#include "balance/odds.h"

#include <inttypes.h>
#include <string.h>

void totals_add(Totals *totals, const BattleResult *result)
{
    totals->battles++;
    totals->turns += result->turns;
    totals->actions += result->actions;
    *(result->winner ? &totals->wins[result->winner->def.index] : &totals->draws) += 1;
}

static void print_share(const Totals *totals, const char *name, int64_t count, FILE *out)
{
    Estimate share = odds_of_share(count, totals->battles);
    fprintf(out, "  %-12s %8" PRId64 "  %5.1f%%  (95%% CI %.1f%% to %.1f%%)\n", name, count,
            100 * share.value, 100 * share.least, 100 * share.most);
}

void totals_print(const Totals *totals, const Rules *rules, const Level *level, const Variant *variant,
                  FILE *out)
{
    double battles = (double)totals->battles;
    fputs(level->def.name, out);
    if (strcmp(variant->name, BASE_VARIANT) != 0) {
        fprintf(out, " (%s)", variant->name);
    }
    fprintf(out, ": %" PRId64 " battle%s, %.1f turns and %.1f actions on average\n", totals->battles,
            totals->battles == 1 ? "" : "s", (double)totals->turns / battles,
            (double)totals->actions / battles);
    for (int team = 0; team < rules_count(rules, DEF_TEAM); team++) {
        const Team *each = rules_def(rules, DEF_TEAM, team);
        bool takes_part = totals->wins[team] > 0;
        for (int i = 0; i < level->units.count; i++) {
            takes_part |= level->units.items[i].team == each;
        }
        if (takes_part) {
            print_share(totals, each->def.name, totals->wins[team], out);
        }
    }
    print_share(totals, "(drawn)", totals->draws, out);
}
