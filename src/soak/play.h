/** What a soak run does to a game, as data: each play and each check has its line in a test. */
#pragma once

#include "game/game.h"

typedef enum PlayKind {
    PLAY_CHECKS, /**< No command. Every case starts with one. */
    PLAY_LEGAL,
    PLAY_ILLEGAL, /**< An order that is refused, or of which a script cannot say without raising. */
    PLAY_AI_TURN,
} PlayKind;

/** What can go wrong. From CHECK_PREVIEW on, a check is made only where a play asks for it. */
typedef enum Check {
    CHECK_NONE,
    CHECK_RUNS,    /**< No script raises, and what is legal is carried out. */
    CHECK_REFUSAL, /**< What is illegal is refused, and changes nothing. */
    CHECK_PREVIEW,
    CHECK_INVARIANTS,
    CHECK_UNDO,
    CHECK_SAVE,     /**< The game that is loaded follows the later plays, until the next such check. */
    CHECK_SNAPSHOT, /**< Likewise. */
    CHECK_REPLAY,
    CHECK_COUNT,
} Check;

typedef unsigned CheckSet;

#define CHECK_BIT(check) (1U << (check))
#define ALL_CHECKS (CHECK_BIT(CHECK_COUNT) - CHECK_BIT(CHECK_PREVIEW))

typedef struct Play {
    PlayKind kind;
    /** Its units go by the names below, which still fit when earlier plays have been left out. */
    Command command;
    const char *unit, *other;
    /** Where set, the command is a COMMAND_RAISE by its button in `row`; with no def, it is only asked. */
    const Def *panel;
    int row;
    CheckSet checks;

    /* The trial fills these in. */
    const Level *level;
    bool by_active; /**< `unit` was the active one. */
    int commands;   /**< How many it came to. */
} Play;

typedef VEC(Play) PlayList;

/** A game and its plays; once one has failed, that is the last. */
typedef struct Case {
    const Level *level;
    int64_t seed;
    PlayList plays;
    Arena names;
    Check failed;
    Fault fault;
} Case;

static inline bool play_is_plain_wait(const Play *play)
{
    return play->kind == PLAY_LEGAL && play->command.kind == COMMAND_WAIT && play->command.side == UNSET &&
           play->by_active;
}
