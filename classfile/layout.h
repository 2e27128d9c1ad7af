/* Sizes and versions of the class file format that the parser and the checks both need. */
#ifndef CPOOL_LAYOUT_H
#define CPOOL_LAYOUT_H

#include <cpool/classfile.h>

enum {
    MINOR_VERSION_OFFSET = 4,
    MAJOR_VERSION_OFFSET = 6,
    CONSTANT_COUNT_OFFSET = 8,
    FIRST_CONSTANT_OFFSET = 10,

    HANDLER_SIZE = 8,
    LINE_NUMBER_SIZE = 4,
    LOCAL_VARIABLE_SIZE = 10,
    INNER_CLASS_SIZE = 8,
    REQUIRES_SIZE = 6,
    MAX_CODE_SIZE = 65535
};

/* The major versions at which a rule changes. */
enum {
    JAVA_1_4 = 48,
    JAVA_5,
    JAVA_6,
    JAVA_7,
    JAVA_8,
    JAVA_9,
    JAVA_11 = CPOOL_MAJOR_OF_RELEASE(11),
    JAVA_12,
    JAVA_16 = CPOOL_MAJOR_OF_RELEASE(16),
    JAVA_17,
    JAVA_21 = CPOOL_MAJOR_OF_RELEASE(21)
};

#endif
