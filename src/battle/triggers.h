/**
 * Answers to events. The list of events is also the queue: what a handler does is answered after it returns,
 * so nothing re-enters. For one event, triggers go by falling priority, then the level's, the rules and the
 * units' own, each as listed. After them come statuses' hooks, pickups and exits.
 */
#pragma once

#include "battle/battle.h"

/** Answers every event that has not been. Called from inside a handler, it leaves them for later. */
void triggers_settle(Battle *battle);

/** Whether a trigger or an exit would answer the unit interacting with a floor. */
bool triggers_answer_interaction(const Battle *battle, const Unit *unit, FloorId floor);

Event interaction_event(const Battle *battle, const Unit *unit, FloorId floor);

typedef void HarmVisitor(void *context, int amount);

/** Tells `visit` the `harm` of each trigger that would answer the event. It changes nothing. */
void triggers_foresee_harm(const Battle *battle, const Event *event, HarmVisitor *visit, void *context);

/** Whether any trigger would answer an event. */
bool triggers_heed(const Battle *battle, const Event *event);
