/*
 * Modified UTF-8 (JVMS 4.4.7): UTF-16 units of one to three bytes each, with NUL as C0 80.
 * The decoders accept any bytes; each byte that starts no unit reads as U+FFFD.
 * Nothing here allocates or keeps state.
 */
#ifndef CPOOL_MUTF8_H
#define CPOOL_MUTF8_H

#include <cpool/bytes.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most bytes that one UTF-16 unit takes. */
enum {
    CPOOL_MUTF8_UNIT_MAX = 3
};

/* The unit at `*offset`, which must be below text.size and is moved past it. */
uint16_t cpool_mutf8_next_unit(cpool_bytes text, size_t *offset);

/* Likewise, but joins a surrogate pair. A lone surrogate is returned as it is. */
uint32_t cpool_mutf8_next_code_point(cpool_bytes text, size_t *offset);

/* `units` needs room for text.size units. Returns how many were written. */
size_t cpool_mutf8_to_utf16(cpool_bytes text, uint16_t *units);

/* `out` needs room for CPOOL_MUTF8_UNIT_MAX * count bytes. Returns how many were written. */
size_t cpool_mutf8_from_utf16(const uint16_t *units, size_t count, uint8_t *out);

#ifdef __cplusplus
}
#endif

#endif
