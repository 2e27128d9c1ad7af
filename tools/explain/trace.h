/* Events as JSON, for --trace and for the page. */
#ifndef EXPLAIN_TRACE_H
#define EXPLAIN_TRACE_H

#include "explain/record/events.h"
#include "support/json.h"

enum {
    TRACE_TEXT_LIMIT = 1000 /* without it, `s += i` would cost the square of its turns */
};

/* Writes the event's members into an open object, with at most `text_limit` units of a string. */
void write_event(json *writer, const event *happened, size_t text_limit);

/* A method as "name:descriptor". */
void write_method(json *writer, const char *key, cpool_bytes name, cpool_bytes descriptor);

#endif
