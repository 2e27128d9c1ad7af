/* Does everything to a container that a caller can, for the zip and jimage fuzz targets. */
#ifndef FUZZ_CONTAINER_H
#define FUZZ_CONTAINER_H

#include "classfile/container/details.h"

#include <cpool/manifest.h>
#include <cpool/walk.h>
#include <stdlib.h>

/* A small input can hold many archives, each of which is quick. */
enum {
    MAX_STEPS = 2000
};

/* Lets the sanitizer see each byte. */
static inline void touch(cpool_bytes bytes)
{
    volatile uint8_t last = 0;

    if (bytes.size > 0)
        last = bytes.data[0] ^ bytes.data[bytes.size - 1];
    (void)last;
}

static inline void look_up_entries(const cpool_container *container, cpool_reader *reader)
{
    cpool_error error;
    cpool_cursor *cursor = cpool_cursor_open(container, &error);
    cpool_entry listed;
    cpool_entry found;
    cpool_bytes bytes;

    for (int i = 0; i < MAX_STEPS && cpool_cursor_next(cursor, &listed, &error); i++) {
        if (!cpool_container_find(container, listed.name, &found)) {
            /* Only a jimage's hash table is part of the input, and can be wrong. */
            if (cpool_container_kind_of(container) == CPOOL_CONTAINER_JIMAGE ||
                cpool_bytes_ends_with(listed.name, "/"))
                continue;
            abort();
        }
        if (!cpool_container_read(container, &found, reader, &bytes, &error))
            continue;
        if (bytes.size != found.size)
            abort();
        touch(bytes);
    }
    cpool_cursor_close(cursor);
}

static inline void walk_classes(cpool_container *container)
{
    cpool_walk *walk = cpool_walk_open_container(container);
    cpool_error error;
    cpool_bytes bytes;
    cpool_step step;

    for (int i = 0; i < MAX_STEPS && (step = cpool_walk_next(walk, &error)); i++) {
        touch(cpool_bytes_of(cpool_walk_location(walk)));
        if (step == CPOOL_STEP_ENTRY && cpool_walk_read(walk, &bytes, &error))
            touch(bytes);
    }
    cpool_walk_close(walk);
}

static inline void exercise_container(const uint8_t *data, size_t size)
{
    cpool_error error;
    cpool_container *container =
        cpool_container_open_memory(cpool_bytes_at(data, size), "input", &error);
    cpool_bytes module;

    if (!container)
        return;
    cpool_reader *reader = cpool_reader_new();
    look_up_entries(container, reader);
    walk_classes(container);
    if (cpool_container_find_module(container, cpool_bytes_of("shop/cart"), &module))
        touch(module);
    if (cpool_container_module_at(container, 1, &module))
        touch(module);
    cpool_manifest_free(cpool_manifest_read(container, &error));
    cpool_reader_free(reader);
    cpool_container_close(container);
}

#endif
