/*
 * A class path as `java` builds it: the first copy of a class wins, a manifest's Class-Path follows
 * its jar, and a multi-release jar supplies the newest entry that the release can use.
 *
 * Build it on one thread. After that it is immutable, so threads and loaders may share it.
 */
#ifndef CPOOL_CLASSPATH_H
#define CPOOL_CLASSPATH_H

#include <cpool/container.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cpool_classpath cpool_classpath;

/* Where one copy of a class lies. It borrows from the class path or the platform. */
typedef struct cpool_origin {
    const cpool_container *container;
    cpool_entry entry;
} cpool_origin;

/* `release` picks multi-release entries. Returns NULL if memory runs out. */
cpool_classpath *cpool_classpath_new(unsigned release);

/* Accepts NULL. */
void cpool_classpath_free(cpool_classpath *classpath);

/*
 * For searching rather than running: what is added from now on supplies its classes even if `java`
 * would drop it, as it does a jmod, a lone class file or a jar with a malformed entry.
 */
void cpool_classpath_take_everything(cpool_classpath *classpath);

/*
 * The next five functions return false only if memory runs out. As `java` does, they leave out what
 * cannot be read; cpool_classpath_omissions tells what that was.
 */

/* A value of -cp: paths between colons. An empty one is ".", and a last "*" a directory's jars. */
bool cpool_classpath_add(cpool_classpath *classpath, const char *paths);

/* One directory or jar of -Xbootclasspath/a:, whose classes see none but each other and the JDK's.
 */
bool cpool_classpath_add_boot(cpool_classpath *classpath, const char *path);

/* One directory or jar, whatever characters its path has. */
bool cpool_classpath_add_file(cpool_classpath *classpath, const char *path);

/*
 * The same, and its classes are the ones that <cpool/linkage.h> checks. It may also be a jmod, a
 * class file, or "-" for standard input. A Spring Boot jar or a war brings its own libraries. A
 * directory, or an archive without classes of its own, brings the archives inside it.
 */
bool cpool_classpath_add_input(cpool_classpath *classpath, const char *path);

/* The same for a container that is already open, which it retains. Class-Path is followed if its
 * location is a file's. */
bool cpool_classpath_add_container(cpool_classpath *classpath, cpool_container *container,
                                   bool is_input);

/*
 * The jar after -jar, as the only input, with its Class-Path and any layout that its launcher
 * reads. `*main_class` is as the manifest spells it, Start-Class for Spring Boot, or NULL if it
 * names none; it lives as long as the class path. False if `java` would refuse the jar, with one of
 * the JVM's kinds of error, or if it cannot be read or memory runs out.
 */
bool cpool_classpath_add_main_jar(cpool_classpath *classpath, const char *path,
                                  const char **main_class, cpool_error *error);

/*
 * Makes an input of the jar or directory that supplies `main_class` ("app/Main"), if any does. It
 * brings no layout or inner archives, and its Add-Exports does not apply. False if memory runs out.
 */
bool cpool_classpath_make_program(cpool_classpath *classpath, cpool_bytes main_class);

typedef enum cpool_omission_kind {
    CPOOL_OMITTED_UNREADABLE,
    CPOOL_OMITTED_ABSENT,  /* An element that is no input, and does not exist. */
    CPOOL_OMITTED_IGNORED, /* The JVM passes over it too, as it does a jar inside a plain jar. */
    CPOOL_OMITTED_DROPPED  /* An element that is no input, and that the JVM does not take for a jar.
                            */
} cpool_omission_kind;

typedef struct cpool_omission {
    const struct cpool_omission *next;
    cpool_omission_kind kind;
    const char *location;
    cpool_error error;
} cpool_omission;

/* In the order met; NULL if there are none. They live as long as the class path. */
const cpool_omission *cpool_classpath_omissions(const cpool_classpath *classpath);

/*
 * At least 1. Each Spring Boot jar or war is an application, which sees its own classes and those
 * outside any application, but not another's. Where an ear or a directory has both applications and
 * other classes, the first application is empty, so that those see none.
 */
unsigned cpool_classpath_application_count(const cpool_classpath *classpath);

/* In class path order. One that has classes in several folders, as a war may, comes for each. */
void cpool_classpath_each_container(const cpool_classpath *classpath,
                                    void (*visit)(void *context, const cpool_container *container),
                                    void *context);

typedef struct cpool_copy {
    cpool_origin origin;
    const char *folder; /* Where its packages start: "" or such as "WEB-INF/classes/". */
    unsigned position;  /* Of that folder on the class path, from 1; 0 for the platform. */
} cpool_copy;

typedef struct cpool_duplicate {
    cpool_bytes name; /* It lives as long as the class path. */
    cpool_copy winner, loser;
    bool is_in_one_wildcard; /* For `java`, the file system then decides which wins. */
} cpool_duplicate;

struct cpool_platform;

/*
 * Visits each copy of a class that loses to another, which may be the platform's unless that is
 * NULL. It lists the directories first, which may add omissions, so no other call may be under way.
 * False if memory runs out.
 */
bool cpool_classpath_each_duplicate(cpool_classpath *classpath,
                                    const struct cpool_platform *platform,
                                    void (*visit)(void *context, const cpool_duplicate *duplicate),
                                    void *context);

#ifdef __cplusplus
}
#endif

#endif
