/* Finds the traits of a pool's texts, sixteen bytes at a time. */
#include "cli/dump/texts.h"

#include "classfile/check/glance.h"
#include "support/buffer.h"
#include "support/memory.h"

static bool has_any(byte_block matches)
{
    return ((word_pair)matches)[0] | ((word_pair)matches)[1];
}

static byte_block is_special(byte_block text)
{
    return (text < ' ') | (text > '~') | (text == '"') | (text == '\'') | (text == '\\');
}

static byte_block is_unusual_in_name(byte_block text, byte_block is_first)
{
    byte_block lower_case = text | ('a' - 'A');
    byte_block is_letter =
        ((lower_case >= 'a') & (lower_case <= 'z')) | (text == '$') | (text == '_');
    byte_block is_slash_or_digit = (text >= '/') & (text <= '9');

    return ~(is_letter | (is_slash_or_digit & ~is_first));
}

static uint8_t traits_of(cpool_bytes text)
{
    const byte_block position = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    byte_block is_start = position == 0;
    byte_block special = {0};
    byte_block unusual = {0};

    for (size_t at = 0; at < text.size; at += sizeof(byte_block)) {
        size_t left = text.size - at;
        byte_block is_inside =
            position < (int8_t)(left < sizeof(byte_block) ? left : sizeof(byte_block));
        byte_block part = block_at(text.data + at);
        byte_block is_first = is_start | (block_at(text.data + at - 1) == '/');

        special |= is_special(part) & is_inside;
        unusual |= is_unusual_in_name(part, is_first) & is_inside;
        is_start = (byte_block){0};
    }
    return (uint8_t)((!has_any(special) ? TEXT_PLAIN : 0) |
                     (!has_any(unusual) && text.size > 0 ? TEXT_USUAL_NAME : 0));
}

void examine_texts(cpool_classfile *file, cpool_arena *arena)
{
    size_t size = file->bytes.size;
    uint8_t *copy = must_exist(cpool_arena_allocate(arena, size + BUFFER_PADDING));
    uint32_t *offsets =
        must_exist(cpool_arena_allocate(arena, file->constant_count * sizeof *offsets));
    size_t count = 0;

    file->bytes.data = memcpy(copy, file->bytes.data, size);
    memset(copy + size, 0, BUFFER_PADDING);
    /* Listed first, because a branch on each tag would be mispredicted. */
    for (unsigned index = 1; index < file->constant_count; index++) {
        offsets[count] = file->offsets[index];
        count += file->tags[index] == CPOOL_TAG_UTF8;
    }
    for (size_t i = 0; i < count; i++) {
        uint8_t *text = copy + offsets[i] + sizeof(uint16_t);

        text[-TEXT_TRAITS_BEFORE] = traits_of(cpool_bytes_at(text, cpool_u2(copy + offsets[i])));
    }
}
