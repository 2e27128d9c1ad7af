/* The classes that javac made of testdata/inputs/sample/src. */
#ifndef CLASSFILE_TESTS_SAMPLE_H
#define CLASSFILE_TESTS_SAMPLE_H

#include "dev/testkit/testkit.h"

#include <cpool/attributes.h>

#define assert_bytes(bytes, text) \
    ck_assert_str_eq(test_format("%.*s", CPOOL_BYTES_ARGS(bytes)), text)

/* `name` is such as "shop/Order". All results last until the test ends. */
cpool_bytes sample_bytes(const char *name);
const cpool_classfile *sample_class(const char *name);
const cpool_member *member_named(const cpool_classfile *file, const char *name);

/* Parses without checking. */
const cpool_classfile *parsed_class(cpool_bytes bytes);

#endif
