/** The control that keys and pads act on. Controls are listed anew in each frame, so it is found again. */
#pragma once

#include "screen/ui/control.h"

enum { REMEMBERED_PAGES = 6 };

typedef struct FocusPlace {
    int page;
    Control control;
} FocusPlace;

/** A zeroed focus is nowhere. */
typedef struct Focus {
    bool shown;
    FocusPlace place;
    ActionKind sought; /**< The focus goes to the first control of this kind in the next frame. */
    FocusPlace left[REMEMBERED_PAGES]; /**< Where it was on the pages that led here. */
    int left_count;
} Focus;

/** Whether something shuts off the map. */
bool focus_is_confined(const Ui *ui);

/** Finds the focus among the controls that were just drawn, or a place to start. `page` tells menus apart. */
void focus_settle(Focus *focus, const Ui *ui, int page);

/** The lit button of what shuts off the map, which stands out even with no focus on show; or NULL. */
const Control *focus_default(const Ui *ui);

/** NULL where none has it. */
const Control *focus_control(const Focus *focus, const Ui *ui);

/** Moves one way along one axis. Gives the action of the slider or list that takes the move, if one does. */
Action focus_move(Focus *focus, const Ui *ui, Pixel way);

void focus_draw(const Focus *focus, Ui *ui);
