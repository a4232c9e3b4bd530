#include "battle/cast.h"

#include "base/numbers.h"

/** Chances are in millionths. */
#define CERTAIN ((int64_t)1000000)

/** What some steps do to one unit, in one respect. */
typedef struct Tally {
    int64_t chance; /**< That any of the steps happens. */
    int64_t least;  /**< Given that one does. */
    int64_t most;
    int64_t mean; /**< In thousandths. */
} Tally;

/** Counts steps of one kind, or with COMMAND_KIND_COUNT of any. */
typedef struct Concern {
    int unit;
    CommandKind kind;
} Concern;

static Tally one_after_another(Tally a, Tally b)
{
    if (!a.chance || !b.chance) {
        return a.chance ? a : b;
    }
    int64_t sure = (a.chance == CERTAIN ? a.least : 0) + (b.chance == CERTAIN ? b.least : 0);
    int64_t lesser = a.least < b.least ? a.least : b.least;
    return (Tally){
        .chance = CERTAIN - (CERTAIN - a.chance) * (CERTAIN - b.chance) / CERTAIN,
        .least = a.chance == CERTAIN || b.chance == CERTAIN ? sure : lesser,
        .most = a.most + b.most,
        .mean = a.mean + b.mean,
    };
}

static Tally one_or_other(int percent, Tally hit, Tally miss)
{
    bool may_hit = hit.chance && percent > 0;
    bool may_miss = miss.chance && percent < 100;
    Tally either = may_hit ? hit : miss;
    if (may_hit && may_miss) {
        either.least = hit.least < miss.least ? hit.least : miss.least;
        either.most = hit.most > miss.most ? hit.most : miss.most;
    }
    either.chance = (hit.chance * percent + miss.chance * (100 - percent)) / 100;
    either.mean = (hit.mean * percent + miss.mean * (100 - percent)) / 100;
    return may_hit || may_miss ? either : (Tally){0};
}

static Tally tally(const Step *steps, int count, Concern concern)
{
    Tally total = {0};
    for (int i = 0; i < count; i += 1 + steps[i].hit_steps + steps[i].miss_steps) {
        const Step *step = &steps[i];
        const Command *change = &step->change;
        if (step->kind == STEP_CHANCE) {
            Tally hit = tally(step + 1, step->hit_steps, concern);
            Tally miss = tally(step + 1 + step->hit_steps, step->miss_steps, concern);
            total = one_after_another(total, one_or_other(step->percent, hit, miss));
        } else if (step->kind == STEP_CHANGE && change->unit == concern.unit &&
                   (change->kind == concern.kind || concern.kind == COMMAND_KIND_COUNT)) {
            int64_t least = int_max(0, change->amount);
            int64_t most = step->most == UNSET ? least : step->most;
            total = one_after_another(total, (Tally){CERTAIN, least, most, (least + most) * 500});
        }
    }
    return total;
}

static Span span_of(Tally total)
{
    return (Span){int_clamp(total.least, 0, MAX_AMOUNT), int_clamp(total.most, 0, MAX_AMOUNT)};
}

static Outcome outcome_for(const Cast *cast, int unit)
{
    const Step *steps = cast->steps.items;
    int count = (int)cast->steps.count;
    Tally damage = tally(steps, count, (Concern){unit, COMMAND_HURT});
    Tally healing = tally(steps, count, (Concern){unit, COMMAND_HEAL});
    Tally any = tally(steps, count, (Concern){unit, COMMAND_KIND_COUNT});
    Outcome outcome = {
        .unit = unit,
        .chance = (int)((any.chance * 100 + CERTAIN / 2) / CERTAIN),
        .damage = span_of(damage),
        .healing = span_of(healing),
        .mean_damage = damage.mean,
        .mean_healing = healing.mean,
    };
    for (int i = count - 1; i >= 0; i--) {
        const Command *change = &steps[i].change;
        if (steps[i].kind == STEP_CHANGE && change->unit == unit) {
            outcome.pushed |= change->kind == COMMAND_PUSH;
            outcome.status =
                change->kind == COMMAND_ADD_STATUS ? (const Status *)change->def : outcome.status;
        }
    }
    return outcome;
}

bool cast_forecast(const Cast *cast, Forecast *forecast)
{
    forecast->count = 0;
    for (size_t i = 0; i < cast->steps.count; i++) {
        const Step *step = &cast->steps.items[i];
        bool listed = step->kind != STEP_CHANGE || step->change.unit == NO_UNIT;
        for (size_t j = 0; !listed && j < forecast->count; j++) {
            listed = forecast->items[j].unit == step->change.unit;
        }
        if (!listed && !VEC_PUSH(forecast, outcome_for(cast, step->change.unit))) {
            return false;
        }
    }
    return true;
}
