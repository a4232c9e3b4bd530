/** The latest events and the triggers that matched them, in words, so that they outlast a reload. */
#pragma once

#include "battle/battle.h"
#include "script/host/writer.h"

enum { TRACE_LINES = 300, TRACE_LINE_SIZE = 480 };

typedef struct TraceLine {
    Tone tone;
    char text[TRACE_LINE_SIZE];
} TraceLine;

typedef struct TraceRing {
    TraceLine lines[TRACE_LINES];
    size_t written; /**< Ever. */
} TraceRing;

/** A zeroed one is empty. */
typedef struct Trace {
    TraceRing events, triggers;
} Trace;

Tracer trace_tracer(Trace *trace);

/** Writes the latest lines that hold `filter`, the oldest first. */
void trace_write(const TraceRing *ring, const char *filter, int most, Writer writer);

/** Appends `file:line`, or for an object of a map the way to it. */
void trace_append_origin(Fault *text, Origin origin);
