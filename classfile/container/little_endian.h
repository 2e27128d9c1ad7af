/* Little-endian reads. The caller has checked the bounds. */
#ifndef CPOOL_CONTAINER_LITTLE_ENDIAN_H
#define CPOOL_CONTAINER_LITTLE_ENDIAN_H

#include <stdint.h>

static inline uint16_t little_u2(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline uint32_t little_u4(const uint8_t *at)
{
    return little_u2(at) | (uint32_t)little_u2(at + 2) << 16;
}

static inline uint64_t little_u8(const uint8_t *at)
{
    return little_u4(at) | (uint64_t)little_u4(at + 4) << 32;
}

#endif
