/* The format is drawn in classfile/container/jimage.c. This writes the machine's byte order. */
#include "constpool/tests/image.h"

#include "dev/testkit/testkit.h"

#include <stdio.h>

#define IMAGE_MAGIC 0xCAFEDADAu
#define IMAGE_VERSION (1u << 16)
#define HASH_FACTOR 0x01000193u

enum {
    ATTRIBUTE_MODULE = 1,
    ATTRIBUTE_BASE = 3,
    ATTRIBUTE_OFFSET = 5,
    ATTRIBUTE_SIZE = 7
};

/* Offset 0 stands for nothing, so each section starts with a zero. */
static uint32_t append(image_section *section, const void *data, size_t size)
{
    uint32_t start = section->size != 0 ? section->size : 1;

    ck_assert_uint_le(start + size, IMAGE_SECTION_SIZE);
    memcpy(section->data + start, data, size);
    section->size = start + (uint32_t)size;
    return start;
}

static uint32_t add_text(image_writer *image, const char *text)
{
    return append(&image->strings, text, strlen(text) + 1);
}

static uint32_t bucket_of(const char *name)
{
    uint32_t hash = HASH_FACTOR;

    for (; *name; name++)
        hash = hash * HASH_FACTOR ^ (uint8_t)*name;
    return (hash & INT32_MAX) % IMAGE_BUCKETS;
}

/* Returns where its location starts. `module` may be empty. */
static uint32_t add_resource(image_writer *image, const char *module, const char *base,
                             cpool_bytes content)
{
    uint32_t bucket = bucket_of(module[0] ? test_format("/%s/%s", module, base) : base);
    const uint32_t attributes[][2] = {
        {ATTRIBUTE_MODULE, module[0] ? add_text(image, module) : 0},
        {ATTRIBUTE_BASE, add_text(image, base)},
        {ATTRIBUTE_OFFSET, append(&image->contents, content.data, content.size)},
        {ATTRIBUTE_SIZE, (uint32_t)content.size},
    };
    uint8_t location[4 * 3 + 1] = {0};

    for (size_t i = 0; i < 4; i++) {
        location[3 * i] = (uint8_t)(attributes[i][0] << 3 | 1); /* A value of two bytes. */
        location[3 * i + 1] = (uint8_t)(attributes[i][1] >> 8);
        location[3 * i + 2] = (uint8_t)attributes[i][1];
    }
    ck_assert_int_eq(image->redirects[bucket], 0);
    image->redirects[bucket] = -1 - (int32_t)bucket;
    return image->offsets[bucket] = append(&image->locations, location, sizeof location);
}

void image_add_file(image_writer *image, const char *module, const char *path, cpool_bytes content)
{
    add_resource(image, module, path, content);
}

void image_add_module(image_writer *image, const char *module, cpool_bytes descriptor)
{
    uint32_t location = add_resource(image, "modules", module, cpool_bytes_of(""));

    append(&image->modules, &location, sizeof location);
    add_resource(image, module, "module-info.class", descriptor);
}

void image_add_package(image_writer *image, const char *module, const char *dotted_package)
{
    uint32_t pair[] = {0, add_text(image, module)};

    add_resource(image, "packages", dotted_package, cpool_bytes_at(pair, sizeof pair));
}

void image_save(image_writer *image, const char *name)
{
    add_resource(image, "", "/modules",
                 cpool_bytes_at(image->modules.data + 1, image->modules.size - 1));

    const uint32_t header[] = {IMAGE_MAGIC,        IMAGE_VERSION, 0,
                               IMAGE_BUCKETS,      IMAGE_BUCKETS, image->locations.size,
                               image->strings.size};
    FILE *file = fopen(scratch_path(name), "wb");
    ck_assert_ptr_nonnull(file);
    fwrite(header, sizeof header, 1, file);
    fwrite(image->redirects, sizeof image->redirects, 1, file);
    fwrite(image->offsets, sizeof image->offsets, 1, file);
    fwrite(image->locations.data, image->locations.size, 1, file);
    fwrite(image->strings.data, image->strings.size, 1, file);
    fwrite(image->contents.data, image->contents.size, 1, file);
    ck_assert_int_eq(fclose(file), 0);
}
