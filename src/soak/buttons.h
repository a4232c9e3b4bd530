/** Pressing the buttons of a mod's panels. A play names its row, as the row's data may be any value. */
#pragma once

#include "soak/choose.h"

/** Now and then picks a button that is shown and enabled, or a panel that raises when it is asked. */
bool buttons_choose(Chooser *chooser, const Trial *trial, Play *play);

/** Whether the play's row has the same button in this game, or its panel raises. */
bool button_is_offered(Game *game, const Play *play);

bool button_press(Game *game, const Play *play, Fault *fault);
