/*
 * Writes zip archives for tests, sound or damaged. Memory lasts until the test ends.
 *
 *     zip_writer zip = {0};
 *     zip_add(&zip, "p/C.class", bytes);
 *     zip_add_text(&zip, "META-INF/MANIFEST.MF", "Main-Class: p.C\n")->stored = true;
 *     const char *path = zip_save(&zip, "app.jar");
 */
#ifndef TESTKIT_ZIPWRITER_H
#define TESTKIT_ZIPWRITER_H

#include <cpool/bytes.h>

typedef struct zip_member {
    struct zip_member *next;
    const char *name;
    cpool_bytes content;
    bool stored;     /* instead of deflated */
    bool descriptor; /* the CRC and sizes follow the data, as streaming writers put them */

    /* Damage. The errors are added to what the directory record states. */
    uint16_t flags;
    uint16_t method_error;
    uint32_t crc_error;
    int64_t size_error;
    int64_t packed_size_error;
    int64_t offset_error;
    bool shares_data; /* only a directory record, for the data of the member before */
} zip_member;

typedef struct zip_writer {
    zip_member *first;
    zip_member *last;
    cpool_bytes prefix;
    bool offsets_count_prefix; /* as after `zip -A` */
    bool zip64;
    cpool_bytes comment;
    size_t padding;
} zip_writer;

/* Both copy their arguments. The member may be changed until the archive is finished. */
zip_member *zip_add(zip_writer *zip, const char *name, cpool_bytes content);
zip_member *zip_add_text(zip_writer *zip, const char *name, const char *text);

cpool_bytes zip_finish(const zip_writer *zip);

/* Finishes the archive, writes it at scratch_path(name), and returns that path. */
char *zip_save(const zip_writer *zip, const char *name);

/* Raw deflate, or with zlib's header and checksum. */
cpool_bytes deflate_bytes(cpool_bytes content, bool with_header);

#endif
