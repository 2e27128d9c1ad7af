/*
 * Reads a JDK's lib/modules. Numbers are in the byte order of the machine it was linked for.
 *
 *     header       magic, version, flags, count, table length, size of locations, size of strings
 *     redirects    a perfect hash: for each bucket, an index (negative) or a second seed (positive)
 *     offsets      for each index, where its location starts
 *     locations    attributes, each a byte of kind and length, then a big-endian value
 *     strings      NUL-terminated; a resource is named /module/parent/base.extension
 *     contents
 *
 * Format 1.1, which JDK 27 writes, gives a package's flags another meaning. It may also have
 * /module/META-INF/preview/..., for --enable-preview to put in the place of /module/....
 *
 * Opening reads only the header, and a lookup only a few pages.
 */
#include "classfile/base/text.h"
#include "classfile/container/format.h"
#include "classfile/container/little_endian.h"
#include "classfile/container/reader.h"

#include <stdlib.h>

#define IMAGE_MAGIC 0xCAFEDADAU
#define PACKED_MAGIC 0xCAFEFAFAU
#define HASH_FACTOR 0x01000193U

enum {
    WORD_SIZE = 4,

    HEADER_VERSION_AT = 4,
    HEADER_TABLE_LENGTH_AT = 16,
    HEADER_LOCATIONS_SIZE_AT = 20,
    HEADER_STRINGS_SIZE_AT = 24,
    HEADER_SIZE = 28,
    VERSION_1_0 = 1 << 16,
    VERSION_1_1 = 1 << 16 | 1,

    /* From 1.1 on. The flags 1 and 2 say that a package exists with previews, and without. */
    PACKAGE_HAS_RESOURCES = 4,

    /* What stands before compressed contents. */
    PACKED_METHOD_AT = 20,
    PACKED_HEADER_SIZE = 29,

    ATTRIBUTE_LENGTH_BITS = 3,
    MAX_ATTRIBUTES = 32,
    MAX_NAME_SIZE = 4096
};

typedef enum attribute_kind {
    ATTRIBUTE_END,
    ATTRIBUTE_MODULE,
    ATTRIBUTE_PARENT,
    ATTRIBUTE_BASE,
    ATTRIBUTE_EXTENSION,
    ATTRIBUTE_OFFSET,
    ATTRIBUTE_PACKED_SIZE,
    ATTRIBUTE_SIZE
} attribute_kind;

typedef struct jimage {
    bool big_endian;
    uint32_t version;
    uint32_t length;
    const uint8_t *redirects;
    const uint8_t *offsets;
    cpool_bytes locations;
    cpool_bytes strings;
    cpool_bytes contents;
} jimage;

typedef struct resource {
    uint64_t attributes[MAX_ATTRIBUTES];
} resource;

/* A resource's name, without the first slash. */
typedef struct resource_name {
    size_t size;
    uint8_t data[MAX_NAME_SIZE];
} resource_name;

static uint32_t word_at(const jimage *image, const uint8_t *at)
{
    return image->big_endian ? cpool_u4(at) : little_u4(at);
}

static bool string_at(const jimage *image, uint64_t offset, cpool_bytes *string)
{
    if (offset >= image->strings.size)
        return false;
    const uint8_t *start = image->strings.data + offset;
    size_t rest = image->strings.size - (size_t)offset;
    const uint8_t *end = memchr(start, '\0', rest < MAX_NAME_SIZE ? rest : MAX_NAME_SIZE);
    *string = cpool_bytes_at(start, end ? (size_t)(end - start) : 0);
    return end != NULL;
}

static bool decode_location(const jimage *image, size_t position, resource *decoded)
{
    cpool_bytes stream = image->locations;

    *decoded = (resource){{0}};
    for (unsigned count = 0; count < MAX_ATTRIBUTES && position < stream.size; count++) {
        unsigned head = stream.data[position++];
        unsigned kind = head >> ATTRIBUTE_LENGTH_BITS;
        size_t length = (head & ((1U << ATTRIBUTE_LENGTH_BITS) - 1)) + 1;

        if (kind == ATTRIBUTE_END)
            return true;
        if (length > stream.size - position)
            break;
        while (length-- > 0)
            decoded->attributes[kind] = decoded->attributes[kind] << 8 | stream.data[position++];
    }
    return false;
}

static bool decode_resource(const jimage *image, size_t index, resource *decoded)
{
    return decode_location(image, word_at(image, image->offsets + index * WORD_SIZE), decoded);
}

static bool append(resource_name *name, cpool_bytes part)
{
    if (part.size > sizeof name->data - name->size)
        return false;
    if (part.size > 0)
        memcpy(name->data + name->size, part.data, part.size);
    name->size += part.size;
    return true;
}

/* An empty part brings no punctuation. */
static bool append_part(const jimage *image, resource_name *name, const char *before,
                        uint64_t offset, const char *after)
{
    cpool_bytes part;

    return string_at(image, offset, &part) &&
           (part.size == 0 || (append(name, cpool_bytes_of(before)) && append(name, part) &&
                               append(name, cpool_bytes_of(after))));
}

static bool describe(const jimage *image, size_t index, resource_name *name, cpool_entry *entry)
{
    resource found;

    name->size = 0;
    if (!decode_resource(image, index, &found) ||
        !append_part(image, name, "", found.attributes[ATTRIBUTE_MODULE], "/") ||
        !append_part(image, name, "", found.attributes[ATTRIBUTE_PARENT], "/") ||
        !append_part(image, name, "", found.attributes[ATTRIBUTE_BASE], "") ||
        !append_part(image, name, ".", found.attributes[ATTRIBUTE_EXTENSION], ""))
        return false;
    *entry = (cpool_entry){.name = cpool_bytes_at(name->data, name->size),
                           .size = found.attributes[ATTRIBUTE_SIZE],
                           .id = index};
    return true;
}

static size_t bucket_of(const jimage *image, cpool_bytes name, uint32_t seed)
{
    uint32_t hash = (seed * HASH_FACTOR) ^ '/';

    for (size_t i = 0; i < name.size; i++)
        hash = (hash * HASH_FACTOR) ^ name.data[i];
    return (hash & INT32_MAX) % image->length;
}

static bool find_in_image(const cpool_container *container, cpool_bytes name, cpool_entry *entry)
{
    const jimage *image = container->index;

    if (image->length == 0)
        return false;
    uint32_t redirect =
        word_at(image, image->redirects + bucket_of(image, name, HASH_FACTOR) * WORD_SIZE);
    size_t index = redirect > INT32_MAX ? ~redirect : bucket_of(image, name, redirect);
    resource_name stored;
    if (redirect == 0 || index >= image->length || !describe(image, index, &stored, entry))
        return false;
    /* What belongs to no module has its first slash in its base. */
    size_t skipped = cpool_bytes_starts_with(entry->name, "/");
    bool same = cpool_bytes_equal(cpool_bytes_slice(entry->name, skipped, stored.size), name);
    entry->name = name;
    return same;
}

/* The bytes as they lie in the image. */
static bool find_contents(const jimage *image, size_t index, cpool_bytes *stored, bool *is_packed)
{
    resource found;

    if (!decode_resource(image, index, &found))
        return false;
    *is_packed = found.attributes[ATTRIBUTE_PACKED_SIZE] != 0;
    uint64_t offset = found.attributes[ATTRIBUTE_OFFSET];
    uint64_t size = found.attributes[*is_packed ? ATTRIBUTE_PACKED_SIZE : ATTRIBUTE_SIZE];
    if (offset > image->contents.size || size > image->contents.size - offset)
        return false;
    *stored = cpool_bytes_at(image->contents.data + offset, (size_t)size);
    return true;
}

static bool read_from_image(const cpool_container *container, const cpool_entry *entry,
                            cpool_reader *reader, cpool_bytes *content, cpool_error *error)
{
    const jimage *image = container->index;
    cpool_bytes method;
    bool is_packed;

    if (!find_contents(image, entry->id, content, &is_packed))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "its data lies past the end of the image");
    if (!is_packed)
        return true;
    if (content->size < PACKED_HEADER_SIZE || word_at(image, content->data) != PACKED_MAGIC ||
        !string_at(image, word_at(image, content->data + PACKED_METHOD_AT), &method))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "the header of its compressed data is damaged");
    if (!cpool_bytes_is(method, "zip"))
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                          "jlink compressed it with \"%.*s\"; only \"zip\" can be read",
                          CPOOL_BYTES_ARGS(method));
    return cpool_reader_inflate(reader, DEFLATE_ZLIB,
                                cpool_bytes_slice(*content, PACKED_HEADER_SIZE, content->size),
                                (size_t)entry->size, content, error);
}

/* The words that describe a folder of the jrt: file system. None if there is no such folder. */
static cpool_bytes read_folder(const cpool_container *container, cpool_bytes name)
{
    cpool_entry entry;
    cpool_bytes words;
    bool is_packed;

    if (container->kind == CPOOL_CONTAINER_JIMAGE && find_in_image(container, name, &entry) &&
        find_contents(container->index, entry.id, &words, &is_packed))
        return words;
    return (cpool_bytes){0};
}

/* The folder /modules has the location of each module's folder. */
bool cpool_container_module_at(const cpool_container *container, size_t position,
                               cpool_bytes *module)
{
    const jimage *image = container->index;
    cpool_bytes words = read_folder(container, cpool_bytes_of("modules"));
    resource folder;

    return position < words.size / WORD_SIZE &&
           decode_location(image, word_at(image, words.data + position * WORD_SIZE), &folder) &&
           string_at(image, folder.attributes[ATTRIBUTE_BASE], module);
}

/* A module may have only subpackages in a package. That is all that the flags of 1.0 say. */
static bool has_resources(const jimage *image, uint32_t flags)
{
    return image->version == VERSION_1_0 ? flags == 0 : (flags & PACKAGE_HAS_RESOURCES) != 0;
}

/* The folder /packages/java.lang has flags and a name for each module with such a package. */
bool cpool_container_find_module(const cpool_container *container, cpool_bytes package,
                                 cpool_bytes *module)
{
    const jimage *image = container->index;
    const size_t pair_size = (size_t)2 * WORD_SIZE;
    resource_name name;

    name.size = 0;
    if (!append(&name, cpool_bytes_of("packages/")) || !append(&name, package))
        return false;
    cpool_replace_all((char *)name.data + name.size - package.size, package.size, '/', '.');
    cpool_bytes pairs = read_folder(container, cpool_bytes_at(name.data, name.size));
    for (size_t at = 0; at + pair_size <= pairs.size; at += pair_size) {
        if (has_resources(image, word_at(image, pairs.data + at)))
            return string_at(image, word_at(image, pairs.data + at + WORD_SIZE), module);
    }
    return false;
}

/* The table is in hash order, so a listing sorts it. */
typedef struct listed_resource {
    const jimage *image;
    uint32_t index;
    uint32_t parts[ATTRIBUTE_EXTENSION]; /* where the four strings of its name start */
} listed_resource;

typedef struct image_listing {
    resource_name name;
    uint64_t stored_size; /* of the resources listed so far */
    size_t largest_size;
    listed_resource resources[];
} image_listing;

static int compare_strings(const jimage *image, uint32_t left_offset, uint32_t right_offset)
{
    cpool_bytes left = cpool_bytes_of("");
    cpool_bytes right = left;

    string_at(image, left_offset, &left);
    string_at(image, right_offset, &right);
    return cpool_compare_names(left, right);
}

static int compare_resources(const void *left_pointer, const void *right_pointer)
{
    const listed_resource *left = left_pointer;
    const listed_resource *right = right_pointer;

    for (size_t part = 0; part < ATTRIBUTE_EXTENSION; part++) {
        if (left->parts[part] == right->parts[part])
            continue;
        int order = compare_strings(left->image, left->parts[part], right->parts[part]);
        if (order != 0)
            return order;
    }
    return (left->index > right->index) - (left->index < right->index);
}

static bool start_image_listing(cpool_cursor *cursor, cpool_error *error)
{
    const jimage *image = cursor->container->index;
    image_listing *listing = NULL;
    uint64_t size = sizeof *listing + (uint64_t)image->length * sizeof(listed_resource);

    cursor->listing = listing = size <= PTRDIFF_MAX ? malloc((size_t)size) : NULL;
    if (!listing)
        return cpool_fail_out_of_memory(error);
    listing->stored_size = listing->largest_size = 0;
    for (uint32_t index = 0; index < image->length; index++) {
        listed_resource *listed = &listing->resources[index];
        resource found;

        decode_resource(image, index, &found); /* damage is reported when its turn comes */
        *listed = (listed_resource){.image = image, .index = index};
        for (size_t part = 0; part < ATTRIBUTE_EXTENSION; part++)
            listed->parts[part] = (uint32_t)found.attributes[ATTRIBUTE_MODULE + part];
    }
    qsort(listing->resources, image->length, sizeof *listing->resources, compare_resources);
    return true;
}

/* The image also stores the folders of the jrt: file system. */
static bool is_folder(cpool_bytes name)
{
    return name.size == 0 || name.data[0] == '/' || cpool_bytes_starts_with(name, "modules/") ||
           cpool_bytes_starts_with(name, "packages/");
}

/* The largest does not count, so that one wrong size hides no other resource. */
static bool check_sharing(const jimage *image, image_listing *listing, size_t index,
                          cpool_error *error)
{
    cpool_bytes stored;
    bool is_packed;

    if (find_contents(image, index, &stored, &is_packed)) {
        listing->stored_size += stored.size;
        if (stored.size > listing->largest_size)
            listing->largest_size = stored.size;
    }
    return listing->stored_size - listing->largest_size <= image->contents.size ||
           cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET, SHARED_DATA_MESSAGE);
}

static cpool_step next_in_image(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error)
{
    const jimage *image = cursor->container->index;
    image_listing *listing = cursor->listing;

    while (cursor->position < image->length) {
        size_t index = listing->resources[cursor->position++].index;

        if (!describe(image, index, &listing->name, entry)) {
            entry->name = cpool_bytes_of("");
            cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET,
                       "the image's index is damaged at resource %zu", index);
            return CPOOL_STEP_FAILED;
        }
        if (!is_folder(entry->name))
            return check_sharing(image, listing, index, error) ? CPOOL_STEP_ENTRY
                                                               : CPOOL_STEP_FAILED;
    }
    return CPOOL_STEP_END;
}

static const container_format image_format = {.find = find_in_image,
                                              .read = read_from_image,
                                              .next = next_in_image,
                                              .start_listing = start_image_listing,
                                              .free_listing = free,
                                              .free_index = free};

static bool read_header(cpool_bytes file, jimage *image, cpool_error *error)
{
    if (file.size < HEADER_SIZE)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, file.size, "the image is cut short");
    image->big_endian = cpool_u4(file.data) == IMAGE_MAGIC;
    image->version = word_at(image, file.data + HEADER_VERSION_AT);
    if (image->version != VERSION_1_0 && image->version != VERSION_1_1)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, HEADER_VERSION_AT,
                          "the image has format %u.%u; only 1.0 and 1.1 can be read",
                          image->version >> 16, image->version & UINT16_MAX);

    image->length = word_at(image, file.data + HEADER_TABLE_LENGTH_AT);
    uint64_t offsets = HEADER_SIZE + (uint64_t)image->length * WORD_SIZE;
    uint64_t locations = offsets + (uint64_t)image->length * WORD_SIZE;
    uint64_t strings = locations + word_at(image, file.data + HEADER_LOCATIONS_SIZE_AT);
    uint64_t contents = strings + word_at(image, file.data + HEADER_STRINGS_SIZE_AT);
    if (contents > file.size)
        return cpool_fail(error, CPOOL_ERROR_DAMAGED, file.size, "the image is cut short");
    image->redirects = file.data + HEADER_SIZE;
    image->offsets = file.data + offsets;
    image->locations = cpool_bytes_slice(file, (size_t)locations, (size_t)strings);
    image->strings = cpool_bytes_slice(file, (size_t)strings, (size_t)contents);
    image->contents = cpool_bytes_slice(file, (size_t)contents, file.size);
    return true;
}

open_result cpool_jimage_open(cpool_container *container, cpool_error *error)
{
    cpool_bytes file = container->content.bytes;

    if (file.size < WORD_SIZE ||
        (cpool_u4(file.data) != IMAGE_MAGIC && little_u4(file.data) != IMAGE_MAGIC))
        return OPEN_FOREIGN;
    container->kind = CPOOL_CONTAINER_JIMAGE;
    container->format = &image_format;
    container->index = malloc(sizeof(jimage));
    bool opened = container->index ? read_header(file, container->index, error)
                                   : cpool_fail_out_of_memory(error);
    return opened ? OPEN_DONE : OPEN_FAILED;
}
