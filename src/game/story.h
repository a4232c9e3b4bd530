/** Scenes: straight-line scripts that speak and ask. Game.story says how they wait without a coroutine. */
#pragma once

#include "game/game.h"

/** Runs the first queued scene, to its end or to a question that has no answer yet. */
void story_play_next(Game *game);

/** Carries out COMMAND_ANSWER. */
bool story_answer(Game *game, int choice, Fault *fault);

/** For a running scene. `unit` and `speaker` may each be NULL. */
void story_say(Game *game, const Unit *unit, const char *speaker, const char *text);

enum { STORY_UNANSWERED = -1 };

/** For a running scene: the choice, from 0. On STORY_UNANSWERED the scene's script must stop at once. */
int story_ask(Game *game, const Unit *unit, Question question);
