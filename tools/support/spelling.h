/* Names and descriptors as Java source spells them, escaped for a terminal. */
#ifndef TEXT_SPELLING_H
#define TEXT_SPELLING_H

#include "support/buffer.h"

typedef enum spelling {
    SPELL_SHORT, /* types of java.lang without their package: String */
    SPELL_FULL   /* as in the JVM's own messages: java.lang.String */
} spelling;

/* "lib/Api" gives "lib.Api" and "[[I" gives "int[][]". Also serves for a package. */
void add_class_name(buffer *out, cpool_bytes name);

/* "java/util/Map$Entry" gives "Map$Entry". */
void add_simple_name(buffer *out, cpool_bytes name);

/* "[Ljava/lang/String;" gives "String[]". Anything malformed is shown as it is. */
void add_type(buffer *out, cpool_bytes type, spelling style);

/* "(Ljava/lang/String;I)V" gives "(String, int)". */
void add_parameters(buffer *out, cpool_bytes descriptor, spelling style);

/*
 * A method, "void lib.Api.send(String)", or a field, "int lib.Api.count", by its descriptor.
 * An empty `owner` is left out.
 */
void add_member(buffer *out, cpool_bytes owner, cpool_bytes name, cpool_bytes descriptor,
                spelling style);

#endif
