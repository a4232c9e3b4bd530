/** Plays with one device alone: the mouse, the keyboard, or a virtual gamepad of SDL's. */
#pragma once

#include "player.h"

enum { ANY_NUMBER = INT32_MIN };

/** Plugs a pad into the open window's SDL, which forgets it when the window closes. */
void plug_in_pad(Player *player);

/** For a stick or a trigger, `push` is how far, up to FULL_PUSH. No frame is run. */
void push_key_down(Player *player, Key key, int push);

/** Presses and releases. */
void tap_key(Player *player, Key key);

/** Its first key on the player's device. */
void tap(Player *player, Binding binding);

/** The first control on show that can be used for an action, or NULL. */
const Control *find_control(const Player *player, ActionKind kind, int number);

/** Points at a control, or leads the focus there by the fewest presses. Fails if there is no way. */
void go_to_control(Player *player, const Control *control);

/** Goes to the control for an action and uses it. A slider is moved to the left. */
void choose(Player *player, ActionKind kind, int number);

/** Clicks a cell, or leads the cursor there and confirms. */
void choose_cell(Player *player, int x, int y);

/** Fails unless the player's device can get to each control on show that does something. */
void assert_all_in_reach(Player *player);
