/*
 * The floor: only inflates and checksums each class of some sound, plain jars, on one thread.
 * It shares no code with cpool, so that a slow zip reader there cannot slow the floor too.
 */
#include <fcntl.h>
#include <libdeflate.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Offsets within the zip format's records. */
enum {
    END_COUNT = 10,
    END_DIRECTORY = 16,
    END_SIZE = 22
};
enum {
    ENTRY_METHOD = 10,
    ENTRY_CRC = 16,
    ENTRY_PACKED = 20,
    ENTRY_PLAIN = 24,
    ENTRY_LENGTHS = 28
};
enum {
    ENTRY_OFFSET = 42,
    ENTRY_NAME = 46,
    LOCAL_LENGTHS = 26,
    LOCAL_NAME = 30
};

static uint8_t inflated[8 << 20];
static size_t class_count, byte_count;

static size_t u2(const uint8_t *at)
{
    return at[0] | (size_t)at[1] << 8;
}

static size_t u4(const uint8_t *at)
{
    return u2(at) | u2(at + 2) << 16;
}

static bool read_class(struct libdeflate_decompressor *inflater, const uint8_t *jar,
                       const uint8_t *entry)
{
    const uint8_t *local = jar + u4(entry + ENTRY_OFFSET);
    const uint8_t *data =
        local + LOCAL_NAME + u2(local + LOCAL_LENGTHS) + u2(local + LOCAL_LENGTHS + 2);
    size_t size = u4(entry + ENTRY_PLAIN);

    if (u2(entry + ENTRY_METHOD) != 0) {
        if (size > sizeof inflated ||
            libdeflate_deflate_decompress(inflater, data, u4(entry + ENTRY_PACKED), inflated, size,
                                          NULL))
            return false;
        data = inflated;
    }
    class_count++;
    byte_count += size;
    return libdeflate_crc32(0, data, size) == u4(entry + ENTRY_CRC);
}

static bool read_jar(struct libdeflate_decompressor *inflater, const char *path)
{
    int file = open(path, O_RDONLY);
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    const uint8_t *jar = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    bool sound = true;

    close(file);
    if (jar == MAP_FAILED)
        return false;

    const uint8_t *end = jar + size - END_SIZE;
    while (memcmp(end, "PK\5\6", 4) != 0)
        end--;

    const uint8_t *entry = jar + u4(end + END_DIRECTORY);
    for (size_t left = u2(end + END_COUNT); sound && left > 0; left--) {
        const uint8_t *name_end = entry + ENTRY_NAME + u2(entry + ENTRY_LENGTHS);
        if (memcmp(name_end - strlen(".class"), ".class", strlen(".class")) == 0)
            sound = read_class(inflater, jar, entry);
        entry = name_end + u2(entry + ENTRY_LENGTHS + 2) + u2(entry + ENTRY_LENGTHS + 4);
    }
    munmap((void *)jar, size);
    return sound;
}

int main(int argc, char **argv)
{
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();

    for (int i = 1; i < argc; i++) {
        if (!read_jar(inflater, argv[i])) {
            fprintf(stderr, "floor: cannot read %s\n", argv[i]);
            return EXIT_FAILURE;
        }
    }
    libdeflate_free_decompressor(inflater);
    printf("%zu %zu\n", class_count, byte_count);
    return EXIT_SUCCESS;
}
