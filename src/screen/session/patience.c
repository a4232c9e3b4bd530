#include "screen/session/patience.h"

#include "game/autoplay.h"

static bool pulse_is_due(void *context)
{
    const Pulse *pulse = &((const Session *)context)->patience.pulse;
    return pulse->is_due(pulse->context);
}

static bool beat(void *context)
{
    Session *session = context;
    session->interrupted = !session->patience.pulse.beat(session->patience.pulse.context);
    return !session->interrupted;
}

bool patience_run_ai(Session *session)
{
    if (session->patience.begin) {
        session->patience.begin(session->patience.pulse.context);
        script_set_pulse(session->script, (Pulse){session, pulse_is_due, beat});
    }
    session->thinking = true;
    bool ran = (session->driver == DRIVER_AUTOPLAY ? game_run_unattended : game_run_ai)(session->game,
                                                                                        &session->error);
    session->thinking = false;
    script_set_pulse(session->script, (Pulse){0});
    return ran;
}
