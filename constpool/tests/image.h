/* Writes a small lib/modules, so that tests can have a JDK with modules of their own. */
#ifndef CONSTPOOL_TESTS_IMAGE_H
#define CONSTPOOL_TESTS_IMAGE_H

#include <cpool/bytes.h>

enum {
    IMAGE_BUCKETS = 4099, /* So many that a test's few names do not collide. */
    IMAGE_SECTION_SIZE = 8192
};

typedef struct image_section {
    uint8_t data[IMAGE_SECTION_SIZE];
    uint32_t size;
} image_section;

/* Start with one that is zeroed. */
typedef struct image_writer {
    int32_t redirects[IMAGE_BUCKETS];
    uint32_t offsets[IMAGE_BUCKETS];
    image_section locations, strings, contents, modules;
} image_writer;

void image_add_module(image_writer *image, const char *module, cpool_bytes descriptor);
void image_add_package(image_writer *image, const char *module, const char *dotted_package);
void image_add_file(image_writer *image, const char *module, const char *path, cpool_bytes content);

/* Writes it at scratch_path(name). */
void image_save(image_writer *image, const char *name);

#endif
