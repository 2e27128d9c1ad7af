/* A class for the page: its constants, and its source or else its bytecode. */
#ifndef EXPLAIN_LISTING_H
#define EXPLAIN_LISTING_H

#include "source/sources.h"
#include "support/json.h"

/* "pool": [{index, tag, text}] */
void write_pool(json *writer, const cpool_classfile *file);

/* "lines": [text] */
void write_source(json *writer, const source_file *source);

/* "methods": [{method, title, code: [{pc, text}]}] */
void write_bytecode(json *writer, const cpool_classfile *file);

/* Writes `text` as a string, and empties it. */
void write_buffer(json *writer, const char *key, buffer *text);

#endif
