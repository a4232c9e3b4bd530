#include "script/console/trace.h"

#include "script/bind/events.h"

#include <string.h>

void trace_append_origin(Fault *text, Origin origin)
{
    fault_append(text, origin.line ? "%s:%d" : "%s", origin.file ? origin.file : "the engine", origin.line);
}

static void append_place(Fault *text, const char *word, Place place)
{
    if (place_is_set(place)) {
        fault_append(text, " %s %d,%d", word, place.x, place.y);
    }
}

static void append_event(Fault *text, const Battle *battle, const Event *event)
{
    const Unit *unit = battle_unit(battle, event->unit);
    const Unit *other = battle_unit(battle, event->other);
    bool is_custom = event->kind == EVENT_CUSTOM;
    fault_append(text, "%s", is_custom ? event->def->name : EVENT_NAMES[event->kind]);
    if (unit) {
        fault_append(text, " %s", unit->name);
    }
    if (event->def && !is_custom) {
        fault_append(text, " \"%s\"", event->def->name);
    } else if (event->text) {
        fault_append(text, " \"%.*s\"", (int)strcspn(event->text, "\n"), event->text);
    }
    if (event_has_amount(event->kind)) {
        fault_append(text, " amount %d", event->amount);
    }
    if (other) {
        fault_append(text, " %s %s", event_other_name(event->kind), other->name);
    }
    append_place(text, "at", event->place);
    append_place(text, "from", event->from);
    append_place(text, "to", event->to);
}

static void hear(void *context, const Battle *battle, const Event *event, const Trigger *trigger, bool fires)
{
    Trace *trace = context;
    Fault text;
    fault_set(&text, "turn %-3d ", battle->turns + (event->kind != EVENT_TURN_END));
    if (trigger) {
        fault_append(&text, fires ? "fired       " : "when=false  ");
        trace_append_origin(&text, trigger->def.origin);
        fault_append(&text, "  %s  on ", trigger->def.name);
    }
    append_event(&text, battle, event);
    TraceRing *ring = trigger ? &trace->triggers : &trace->events;
    TraceLine *line = &ring->lines[ring->written++ % TRACE_LINES];
    line->tone = trigger && !fires ? TONE_DIM : TONE_PLAIN;
    snprintf(line->text, sizeof line->text, "%.*s", TRACE_LINE_SIZE - 1, text.text);
}

Tracer trace_tracer(Trace *trace)
{
    return (Tracer){trace, hear};
}

void trace_write(const TraceRing *ring, const char *filter, int most, Writer writer)
{
    size_t first = ring->written;
    int found = 0;
    for (; first > 0 && ring->written - first < TRACE_LINES && found < most; first--) {
        found += strstr(ring->lines[(first - 1) % TRACE_LINES].text, filter) != NULL;
    }
    for (size_t i = first; i < ring->written; i++) {
        const TraceLine *line = &ring->lines[i % TRACE_LINES];
        if (strstr(line->text, filter)) {
            writer.write(writer.context, line->tone, line->text);
        }
    }
    if (!found) {
        writer_line(writer, TONE_DIM, "None so far.");
    }
}
