/** Reads the reasons that an AI gives for an order. */
#include "script/hooks/orders.h"

#include <stdio.h>

typedef struct GivenReason {
    const char *name;
    int64_t score;
} GivenReason;

typedef struct GivenChoice {
    const char *text;
    Place at, aim;
    LIST(GivenReason) reasons;
} GivenChoice;

typedef struct Why {
    LIST(GivenChoice) choices;
    LIST(RatedPlace) places;
} Why;

static const Type REASON_TYPE = {
    RECORD_TYPE(GivenReason, "sortie.Reason"),
    .doc = "One part of a score.",
    .fields =
        FIELDS(REQUIRED(GivenReason, name, &TEXT_TYPE, ""), REQUIRED(GivenReason, score, &POINTS_TYPE, "")),
};

static const Type CHOICE_TYPE = {
    RECORD_TYPE(GivenChoice, "sortie.Choice"),
    .doc = "A plan that an AI weighed.",
    .defaults = &(const GivenChoice){.at = {UNSET, UNSET, UNSET}, .aim = {UNSET, UNSET, UNSET}},
    .fields = FIELDS(REQUIRED(GivenChoice, text, &TEXT_TYPE, ""),
                     FIELD(GivenChoice, at, &PLACE_TYPE, "Where the unit would end its turn."),
                     FIELD(GivenChoice, aim, &PLACE_TYPE, "What it would aim at."),
                     FIELD(GivenChoice, reasons, LIST_OF(&REASON_TYPE), "Its score is their sum.")),
};

static const Type RATED_PLACE_TYPE = {
    RECORD_TYPE(RatedPlace, "sortie.RatedPlace"),
    .doc = "What an AI made of a place.",
    .fields =
        FIELDS(REQUIRED(RatedPlace, place, &PLACE_TYPE, ""), REQUIRED(RatedPlace, score, &POINTS_TYPE, "")),
};

const Type WHY_TYPE = {
    RECORD_TYPE(Why, "sortie.Why"),
    .doc = "An AI's reasons, for `sim --explain` and the debug overlay.",
    .fields = FIELDS(FIELD(Why, choices, LIST_OF(&CHOICE_TYPE), "The one taken, and up to five runners-up."),
                     FIELD(Why, places, LIST_OF(&RATED_PLACE_TYPE), "")),
};

/** Reasons past the most that fit are summed into the last. */
static void keep_choice(const GivenChoice *given, Choice *choice)
{
    *choice = (Choice){.at = given->at, .aim = given->aim};
    snprintf(choice->text, sizeof choice->text, "%s", given->text);
    choice->reason_count = int_min(given->reasons.count, MAX_REASONS);
    for (int i = 0; i < given->reasons.count; i++) {
        Reason *reason = &choice->reasons[int_min(i, MAX_REASONS - 1)];
        snprintf(reason->name, sizeof reason->name, "%s",
                 i < MAX_REASONS ? given->reasons.items[i].name : "others");
        reason->score = points_kept((double)(reason->score + given->reasons.items[i].score));
        choice->score = points_kept((double)(choice->score + given->reasons.items[i].score));
    }
}

void reasons_read(Reader *reader, int index, Reasons *reasons)
{
    lua_State *lua = reader->lua;
    if (reader_push_field(reader, index, "why") != LUA_TFUNCTION) {
        return;
    }
    lua_call(lua, 0, 1);
    Why why;
    reader_read_at(reader, "the AI's reasons", 0, &WHY_TYPE, lua_gettop(lua), &why);
    reasons->choice_count = int_min(why.choices.count, MAX_CHOICES);
    for (int i = 0; i < reasons->choice_count; i++) {
        keep_choice(&why.choices.items[i], &reasons->choices[i]);
    }
    for (int i = 0; i < why.places.count; i++) {
        script_need_memory(lua, VEC_PUSH(&reasons->places, why.places.items[i]));
    }
}
