/* A cursor over class file bytes. Reading past the end gives zeros and is remembered. */
#ifndef CPOOL_READER_H
#define CPOOL_READER_H

#include <cpool/attributes.h>

typedef struct reader {
    const uint8_t *at;
    size_t remaining;
    bool overrun;
} reader;

/* An attribute's name index and length; a member's flags, name, descriptor and attribute count. */
enum {
    ATTRIBUTE_HEADER_SIZE = 6,
    MEMBER_HEADER_SIZE = 8
};

/* Something absent reads as already overrun. */
static inline reader reader_of(cpool_bytes bytes)
{
    return (reader){bytes.data, bytes.size, !bytes.data};
}

static inline cpool_bytes unread(const reader *in)
{
    return cpool_bytes_at(in->at, in->remaining);
}

static inline cpool_bytes read_since(const reader *in, const uint8_t *start)
{
    return in->overrun ? cpool_bytes_at(NULL, 0) : cpool_bytes_at(start, (size_t)(in->at - start));
}

/* True if the reads so far took all the bytes and no more. */
static inline bool read_exactly(const reader *in)
{
    return !in->overrun && in->remaining == 0;
}

static inline cpool_bytes read_bytes(reader *in, size_t size)
{
    if (size > in->remaining || in->overrun) {
        in->overrun = true;
        return cpool_bytes_at(NULL, 0);
    }
    in->at += size;
    in->remaining -= size;
    return cpool_bytes_at(in->at - size, size);
}

static inline uint8_t read_u1(reader *in)
{
    const uint8_t *at = read_bytes(in, 1).data;
    return at ? *at : 0;
}

static inline uint16_t read_u2(reader *in)
{
    const uint8_t *at = read_bytes(in, 2).data;
    return at ? cpool_u2(at) : 0;
}

static inline uint32_t read_u4(reader *in)
{
    const uint8_t *at = read_bytes(in, 4).data;
    return at ? cpool_u4(at) : 0;
}

/* A u2 count, then that many rows. Gives the rows. */
static inline cpool_bytes read_table(reader *in, size_t row_size)
{
    return read_bytes(in, read_u2(in) * row_size);
}

static inline cpool_indexes read_indexes(reader *in)
{
    cpool_bytes rows = read_table(in, 2);
    return (cpool_indexes){rows.data, (uint16_t)(rows.size / 2)};
}

/* A u2 count, then that many attributes. Gives them without the count. */
static inline cpool_bytes read_attributes(reader *in)
{
    unsigned count = read_u2(in);
    const uint8_t *start = in->at;

    for (; count > 0 && !in->overrun; count--) {
        read_u2(in);
        read_bytes(in, read_u4(in));
    }
    return read_since(in, start);
}

/* cpool_attribute_next, inlined for the loops that run on every method of a scan. */
static inline bool take_attribute(const cpool_classfile *file, cpool_bytes *rest,
                                  cpool_attribute *attribute)
{
    if (rest->size < ATTRIBUTE_HEADER_SIZE)
        return false;
    size_t size = cpool_u4(rest->data + 2);
    if (size > rest->size - ATTRIBUTE_HEADER_SIZE)
        return false;
    attribute->name_index = cpool_u2(rest->data);
    attribute->name = cpool_constant_utf8(file, attribute->name_index);
    attribute->contents = cpool_bytes_at(rest->data + ATTRIBUTE_HEADER_SIZE, size);
    *rest = cpool_bytes_slice(*rest, ATTRIBUTE_HEADER_SIZE + size, rest->size);
    return true;
}

/* Likewise cpool_attribute_find, whose comparison then knows the name. */
static inline cpool_bytes find_attribute(const cpool_classfile *file, cpool_bytes attributes,
                                         const char *name)
{
    cpool_bytes wanted = cpool_bytes_of(name);

    for (cpool_attribute attribute; take_attribute(file, &attributes, &attribute);)
        if (cpool_bytes_equal(attribute.name, wanted))
            return attribute.contents;
    return cpool_bytes_at(NULL, 0);
}

#endif
