/** What doors and platforms have in common in play: being set up, named, and worked by an interaction. */
#pragma once

#include "battle/check.h"

/** Sets a new battle's doors and platforms as the level starts. It must have no units or pickups yet. */
bool fixtures_install(Battle *battle, Fault *fault);

/** Emits EVENT_DOOR_PRESENT and EVENT_PLATFORM_PRESENT. */
void fixtures_announce(const Battle *battle);

typedef enum FixtureKind { FIXTURE_DOOR, FIXTURE_PLATFORM } FixtureKind;

/** NULL past the last. */
const Fixture *level_fixture(const Level *level, FixtureKind kind, int index);

/** The index of a door or a platform. NO_FIXTURE where there is none, and `fault`, unless NULL, says so. */
int level_find_fixture(const Level *level, FixtureKind kind, const char *name, Fault *fault);

/** Carries out COMMAND_SET_DOOR or COMMAND_SEND_PLATFORM. */
bool fixture_change(Battle *battle, const Command *change, Fault *fault);

/** Whether a COMMAND_DOOR is legal for a unit whose turn it is. */
Refusal fixture_check_door_order(const Battle *battle, const Command *order);

/** What an interaction does to a door or a platform. */
typedef struct Working {
    const Fixture *fixture; /**< NULL where it works none. */
    FixtureKind kind;
    int index;
    int goal; /**< A DoorState, or a stop. */
    bool aboard;
    Refusal refusal;
} Working;

/** What comes of a unit interacting with a floor. A trigger or an exit that answers there comes first. */
Working interaction_working(const Battle *battle, const Unit *unit, FloorId floor);

void working_perform(Battle *battle, const Unit *unit, Working working);
