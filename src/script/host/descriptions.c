#include "script/host/descriptions.h"

#include <string.h>

enum { MOST_STEPS_KEPT = 256 };

static bool is_same_state(GameStamp a, GameStamp b)
{
    return a.game == b.game && a.version == b.version && a.changes == b.changes;
}

static bool is_same_aim(const Aim *a, const Aim *b)
{
    return a->user == b->user && a->ability == b->ability && a->from == b->from && a->at == b->at &&
           a->target == b->target && a->reaction == b->reaction;
}

/** Functions, text and values last only until the next command begins. */
static bool can_outlast(const Step *step)
{
    const Command *change = &step->change;
    return step->kind != STEP_CALL && !change->text && !change->speaker && change->key.kind == VALUE_NIL &&
           change->value.kind == VALUE_NIL;
}

void descriptions_keep(Descriptions *kept, GameStamp stamp, const Cast *cast, int64_t work)
{
    if (!is_same_state(kept->stamp, stamp)) {
        kept->stamp = stamp;
        kept->count = 0;
    }
    size_t count = cast->steps.count;
    // The forecast of a counter has the attacker stand elsewhere, which the journal is not told of.
    bool lasts = kept->count < KEPT_DESCRIPTIONS && !kept->skipped_cue && !cast->explains &&
                 !cast->aim.reaction && cast->aim.from == cast->aim.user->floor && count > 0 &&
                 count <= MOST_STEPS_KEPT;
    for (size_t i = 0; lasts && i < count; i++) {
        lasts = can_outlast(&cast->steps.items[i]);
    }
    if (lasts && VEC_RESERVE(&kept->items[kept->count].steps, count)) {
        Description *description = &kept->items[kept->count++];
        description->aim = cast->aim;
        description->work = work;
        description->steps.count = count;
        memcpy(description->steps.items, cast->steps.items, count * sizeof(Step));
    }
}

int64_t descriptions_recall(const Descriptions *kept, GameStamp stamp, Cast *cast)
{
    for (int i = 0; !cast->explains && is_same_state(kept->stamp, stamp) && i < kept->count; i++) {
        const Description *description = &kept->items[i];
        if (is_same_aim(&description->aim, &cast->aim) &&
            VEC_RESERVE(&cast->steps, description->steps.count)) {
            cast->steps.count = description->steps.count;
            memcpy(cast->steps.items, description->steps.items, cast->steps.count * sizeof(Step));
            return description->work;
        }
    }
    return -1;
}

void descriptions_free(Descriptions *kept)
{
    for (int i = 0; i < KEPT_DESCRIPTIONS; i++) {
        VEC_FREE(&kept->items[i].steps);
    }
}
