/** What each tool offers: the map's tiles, and what the mod defines. */
#pragma once

#include "screen/editor/state.h"

/** False when memory has run out. */
bool swatches_catch_up(Editor *editor);
void swatches_free(Swatches *swatches);

/** NULL for a tool that has none. */
const Swatch *editor_swatch(const Editor *editor);
const Team *editor_team(const Editor *editor);
