/** Runs an AI under the session's Patience. */
#pragma once

#include "screen/session/session.h"

/** Has it give one command. On false nothing has changed, and either `interrupted` or `error` is set. */
bool patience_run_ai(Session *session);
