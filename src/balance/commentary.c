#include "balance/commentary.h"

static void write_order(FILE *out, const Battle *battle, const Command *order)
{
    const Unit *target = battle_unit(battle, order->other);
    fputs(COMMAND_NAMES[order->kind], out);
    if (order->def) {
        fprintf(out, " %s", order->def->name);
    }
    if (target) {
        fprintf(out, " on %s", target->name);
    } else if (place_is_set(order->place)) {
        fprintf(out, " %s (%d, %d)", order->kind == COMMAND_MOVE ? "to" : "at", order->place.x,
                order->place.y);
    }
}

static void write_choice(FILE *out, const Choice *choice, bool taken)
{
    fprintf(out, "  %c %7.2f  %s", taken ? '>' : ' ', (double)choice->score / 1000, choice->text);
    for (int i = 0; i < choice->reason_count; i++) {
        const Reason *reason = &choice->reasons[i];
        fprintf(out, "%s%s %+.2f", i ? ", " : ": ", reason->name, (double)reason->score / 1000);
    }
    fputc('\n', out);
}

void commentary_write(FILE *out, const Game *game, const Battle *battle, const Reasons *reasons)
{
    const Unit *unit = battle_unit(battle, reasons->unit);
    if (!unit) {
        return;
    }
    const Moment *moment = &game->history.moments.items[game->history.done - 1];
    fprintf(out, "seed %lld, turn %d, %s (%s, %s): ", (long long)game->seed, moment->turn, unit->name,
            unit->team->def.name, unit_ai(game->world.rules, unit)->def.name);
    write_order(out, battle, &moment->command);
    fputc('\n', out);
    for (int i = 0; i < reasons->choice_count; i++) {
        write_choice(out, &reasons->choices[i], i == 0);
    }
}
