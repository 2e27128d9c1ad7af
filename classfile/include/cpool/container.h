/* One interface over everything that holds class files: directories, archives and JDK images. */
#ifndef CPOOL_CONTAINER_H
#define CPOOL_CONTAINER_H

#include <cpool/bytes.h>
#include <cpool/error.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Anything past a limit is refused before it is read. */
enum {
    CPOOL_MAX_ENTRY_SIZE = 64 << 20,   /* a class or a resource */
    CPOOL_MAX_NESTED_SIZE = 512 << 20, /* an archive inside another, or from a pipe */
    CPOOL_MAX_NESTING = 8              /* archives inside each other, the outermost included */
};

typedef enum cpool_container_kind {
    CPOOL_CONTAINER_CLASS,     /* a lone class file: one entry, whose name is empty */
    CPOOL_CONTAINER_DIRECTORY, /* "p/C.class" */
    CPOOL_CONTAINER_ZIP,       /* "p/C.class"; also jar, war, ear and aar */
    CPOOL_CONTAINER_JMOD,      /* "classes/p/C.class" */
    CPOOL_CONTAINER_JIMAGE     /* "java.base/java/lang/Object.class" */
} cpool_container_kind;

/*
 * Immutable once open, so threads may share it. It holds no file descriptor. Large files are
 * mapped, and must not shrink while they are open.
 */
typedef struct cpool_container cpool_container;

/* A file in a container. To keep one, copy the struct and the bytes of its name. */
typedef struct cpool_entry {
    cpool_bytes name; /* as stored: any bytes, with no NUL at the end */
    uint64_t size;    /* once inflated, as the container claims */
    size_t id;        /* private */
} cpool_entry;

/*
 * Opens a directory, or a file that it recognises by its content; a pipe is read to its end. A file
 * named `.class` that is nothing else counts as a class. Returns NULL and fills `error` on failure.
 */
cpool_container *cpool_container_open(const char *path, cpool_error *error);

/* The same for an open file, such as standard input. Leaves it open; copies `location`. */
cpool_container *cpool_container_open_descriptor(int descriptor, const char *location,
                                                 cpool_error *error);

/* The same for memory. Borrows `bytes`, which must outlive the result; copies `location`. */
cpool_container *cpool_container_open_memory(cpool_bytes bytes, const char *location,
                                             cpool_error *error);

/* The same for an entry that is itself an archive. The two may be closed in any order. */
cpool_container *cpool_container_open_nested(cpool_container *parent, const cpool_entry *entry,
                                             cpool_error *error);

/* Adds an owner, who must close it too. Returns its argument. */
cpool_container *cpool_container_retain(cpool_container *container);

/* Accepts NULL. */
void cpool_container_close(cpool_container *container);

cpool_container_kind cpool_container_kind_of(const cpool_container *container);

/* Such as "app.ear!/web.war". Lives as long as the container. */
const char *cpool_container_location(const cpool_container *container);

/* Those three joined, for the caller to free. Returns NULL if memory runs out. */
char *cpool_entry_location(const cpool_container *container, cpool_bytes name);

/*
 * Looks a file up by its exact name, in constant time. `entry->name` then borrows `name`. As in the
 * JVM, the last of an archive's duplicates wins, and "X.class/" stands in for "X.class". A file
 * that cannot be examined counts as found, so that reading it tells why.
 */
bool cpool_container_find(const cpool_container *container, cpool_bytes name, cpool_entry *entry);

/* The inflater and buffer that reading needs. One for each thread; it serves any container. */
typedef struct cpool_reader cpool_reader;

/* Returns NULL if memory runs out. Cheap: it allocates the rest on first use. */
cpool_reader *cpool_reader_new(void);

/* Accepts NULL. */
void cpool_reader_free(cpool_reader *reader);

/*
 * Reads an entry, checking its size and CRC. `content` is valid until the reader's next use or the
 * container's end, whichever is first.
 */
bool cpool_container_read(const cpool_container *container, const cpool_entry *entry,
                          cpool_reader *reader, cpool_bytes *content, cpool_error *error);

typedef enum cpool_step {
    CPOOL_STEP_END,
    CPOOL_STEP_ENTRY,
    CPOOL_STEP_FAILED /* something could not be read; the next step goes on after it */
} cpool_step;

/*
 * Lists the files of one container: an archive in its own order, a jimage and a directory tree by
 * name. Symbolic links are followed, those to directories last, and no directory is entered twice.
 * For one thread at a time.
 */
typedef struct cpool_cursor cpool_cursor;

/* Borrows `container`. Returns NULL and fills `error` on failure. */
cpool_cursor *cpool_cursor_open(const cpool_container *container, cpool_error *error);

/* `entry->name` is valid until the next step. After a failure it names what could not be listed. */
cpool_step cpool_cursor_next(cpool_cursor *cursor, cpool_entry *entry, cpool_error *error);

/* Accepts NULL. */
void cpool_cursor_close(cpool_cursor *cursor);

/* Whether the name says that this is a class file. Leaves out macOS's "._X.class" litter. */
bool cpool_entry_is_class(const cpool_entry *entry);

/* Likewise for a jar, war, ear, aar, zip or jmod. */
bool cpool_entry_is_archive(const cpool_entry *entry);

#ifdef __cplusplus
}
#endif

#endif
