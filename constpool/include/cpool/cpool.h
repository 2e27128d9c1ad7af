/* The whole library, and its version. Each header below may also be included alone. */
#ifndef CPOOL_CPOOL_H
#define CPOOL_CPOOL_H

/* The Makefile reads these three lines. */
#define CPOOL_VERSION_MAJOR 0
#define CPOOL_VERSION_MINOR 2
#define CPOOL_VERSION_PATCH 0

/* The same as a string literal, such as "1.2.3". */
#define CPOOL_VERSION_STRING \
    CPOOL_VERSION_EXPAND(CPOOL_VERSION_MAJOR, CPOOL_VERSION_MINOR, CPOOL_VERSION_PATCH)
#define CPOOL_VERSION_EXPAND(major, minor, patch) CPOOL_VERSION_QUOTE(major, minor, patch)
#define CPOOL_VERSION_QUOTE(major, minor, patch) #major "." #minor "." #patch

/* Usable in #if. */
#define CPOOL_VERSION_AT_LEAST(major, minor, patch)                   \
    (CPOOL_VERSION_MAJOR != (major)   ? CPOOL_VERSION_MAJOR > (major) \
     : CPOOL_VERSION_MINOR != (minor) ? CPOOL_VERSION_MINOR > (minor) \
                                      : CPOOL_VERSION_PATCH >= (patch))

#include <cpool/arena.h>
#include <cpool/attributes.h>
#include <cpool/builder.h>
#include <cpool/bytecode.h>
#include <cpool/bytes.h>
#include <cpool/class.h>
#include <cpool/classfile.h>
#include <cpool/classpath.h>
#include <cpool/container.h>
#include <cpool/descriptor.h>
#include <cpool/error.h>
#include <cpool/heap.h>
#include <cpool/linkage.h>
#include <cpool/loader.h>
#include <cpool/manifest.h>
#include <cpool/mutf8.h>
#include <cpool/opcodes.h>
#include <cpool/platform.h>
#include <cpool/resolve.h>
#include <cpool/string.h>
#include <cpool/stringtable.h>
#include <cpool/verify.h>
#include <cpool/walk.h>

#endif
