/* What a container holds, and what each format provides. Private to this folder. */
#ifndef CPOOL_CONTAINER_FORMAT_H
#define CPOOL_CONTAINER_FORMAT_H

#include "classfile/base/fail.h"
#include "classfile/container/details.h"
#include "classfile/container/file.h"
#include <stdatomic.h>

#define SHARED_DATA_MESSAGE "over the limit of one directory record for the same data"

typedef struct container_format {
    bool (*find)(const cpool_container *container, cpool_bytes name, cpool_entry *entry);
    /* The caller has checked `entry->size` against its limit. */
    bool (*read)(const cpool_container *container, const cpool_entry *entry, cpool_reader *reader,
                 cpool_bytes *content, cpool_error *error);
    cpool_step (*next)(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error);

    /* These may be NULL. Each `free_` function accepts NULL and whatever was half built. */
    bool (*start_listing)(cpool_cursor *cursor, cpool_error *error);
    void (*free_listing)(void *listing);
    void (*free_index)(void *index);
} container_format;

struct cpool_container {
    atomic_size_t owners;
    cpool_container_kind kind;
    const container_format *format; /* NULL until the content is recognised */
    void *index;                    /* the format's own */
    file_content content;
    cpool_container *lender; /* whose memory `content` lies in, or NULL */
    unsigned depth;          /* how many archives this is inside of, plus itself */
    size_t damage;           /* where the index is broken in part, or CPOOL_NO_OFFSET */
    size_t file_size;        /* how much of `location` names the outermost archive */
    char location[];
};

struct cpool_cursor {
    const cpool_container *container;
    size_t position;
    void *listing; /* the format's own */
};

typedef enum open_result {
    OPEN_DONE,
    OPEN_FOREIGN, /* it is something else, and does not claim otherwise */
    OPEN_FAILED
} open_result;

/* Each sets `kind` and `format` if the content is its own, and fills `error` only for a failure. */
open_result cpool_zip_open(cpool_container *container, cpool_error *error);
open_result cpool_jimage_open(cpool_container *container, cpool_error *error);

/* Chooses among the formats. Fills `error` for foreign content too. */
open_result cpool_container_recognise(cpool_container *container, cpool_error *error);

extern const container_format cpool_directory_format;

/*
 * The public ways to open, for a walk. They keep an archive whose index is broken in part, so that
 * its sound entries can be read.
 */
open_result cpool_container_try_path(const char *path, cpool_container **opened,
                                     cpool_error *error);
open_result cpool_container_try_descriptor(int descriptor, const char *location,
                                           cpool_container **opened, cpool_error *error);
open_result cpool_container_try_nested(cpool_container *parent, const cpool_entry *entry,
                                       cpool_container **opened, cpool_error *error);

/* Fails if the index is broken in part. */
bool cpool_container_check_whole(const cpool_container *container, cpool_error *error);

/* Fails if the file that it lies in is now shorter than its mapping. */
bool cpool_container_check_not_shrunk(const cpool_container *container, cpool_error *error);

/* Like cpool_container_read, but the caller releases `content`, and the limit is the caller's. */
bool cpool_container_load_up_to(const cpool_container *container, const cpool_entry *entry,
                                size_t limit, file_content *content, cpool_error *error);

/* Whether an agent keeps a class under this name, where no class path finds it. */
bool cpool_name_is_agent_class(cpool_bytes name);

/* Compares ASCII letters without regard to case. */
bool cpool_name_has_suffix(cpool_bytes name, const char *suffix);

/* `suffixes` ends with NULL. */
bool cpool_name_has_any_suffix(cpool_bytes name, const char *const *suffixes);

#endif
