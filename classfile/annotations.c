/* Finds the strings and the types in annotations (JVMS 4.7.16 to 4.7.22). */
#include "classfile/base/fail.h"
#include "classfile/reader.h"

#include <cpool/attributes.h>

#include <stdlib.h>

/* An annotation or an array that is still open. */
typedef struct annotation_level {
    uint16_t remaining;
    bool named; /* Each value follows its element's name. */
} annotation_level;

/* Opening a level takes a tag and a count, which bounds the depth by the attribute's size. */
enum {
    LEVEL_MIN_SIZE = 3,
    USUAL_DEPTH = 256
};

typedef enum sought {
    STRINGS,
    TYPES
} sought;

typedef struct walk {
    const cpool_classfile *file;
    sought wanted;
    cpool_annotation_visitor *visit;
    void *context;
    cpool_annotation_string string;
    reader in;
    annotation_level *levels;
} walk;

static void offer(walk *w, sought found, uint16_t index)
{
    w->string.index = index;
    if (found == w->wanted && cpool_constant_tag(w->file, index) == CPOOL_TAG_UTF8)
        w->visit(w->context, &w->string);
}

/* Reads one element_value, and returns the level that it opens, which is empty for most. */
static annotation_level read_value(walk *w)
{
    switch (read_u1(&w->in)) {
    case 's':
        offer(w, STRINGS, read_u2(&w->in));
        break;
    case 'B':
    case 'C':
    case 'D':
    case 'F':
    case 'I':
    case 'J':
    case 'S':
    case 'Z':
        read_u2(&w->in);
        break;
    case 'c':
        offer(w, TYPES, read_u2(&w->in));
        break;
    case 'e':
        offer(w, TYPES, read_u2(&w->in));
        read_u2(&w->in);
        break;
    case '@':
        offer(w, TYPES, read_u2(&w->in));
        return (annotation_level){read_u2(&w->in), true};
    case '[':
        return (annotation_level){read_u2(&w->in), false};
    default:
        w->in.overrun = true;
    }
    return (annotation_level){0, false};
}

static void read_values(walk *w, annotation_level outermost)
{
    size_t depth = 1;

    w->levels[0] = outermost;
    while (depth > 0 && !w->in.overrun) {
        annotation_level *current = &w->levels[depth - 1];

        if (current->remaining == 0) {
            depth--;
            continue;
        }
        current->remaining--;
        if (current->named) {
            uint16_t name = read_u2(&w->in);
            if (depth == 1)
                w->string.element = cpool_constant_utf8(w->file, name);
        }
        annotation_level opened = read_value(w);
        if (opened.remaining > 0)
            w->levels[depth++] = opened;
    }
}

static void read_annotation(walk *w)
{
    uint16_t type = read_u2(&w->in);

    w->string.annotation = cpool_constant_utf8(w->file, type);
    w->string.element = cpool_bytes_at(NULL, 0);
    offer(w, TYPES, type);
    read_values(w, (annotation_level){read_u2(&w->in), true});
}

static void read_annotations(walk *w)
{
    for (unsigned count = read_u2(&w->in); count > 0 && !w->in.overrun; count--)
        read_annotation(w);
}

static void read_parameter_annotations(walk *w)
{
    for (unsigned count = read_u1(&w->in); count > 0; count--)
        read_annotations(w);
}

/* The target_type, target_info and type_path before a type annotation (JVMS 4.7.20.1). */
static void skip_type_target(reader *in)
{
    enum {
        LOCAL_RANGE_SIZE = 6,
        PATH_STEP_SIZE = 2
    };
    static const struct {
        uint8_t first, last, size;
        bool is_table;
    } targets[] = {
        {0x00, 0x01, 1, false},               /* type parameter */
        {0x10, 0x12, 2, false},               /* supertype, bound */
        {0x13, 0x15, 0, false},               /* field, result, receiver */
        {0x16, 0x16, 1, false},               /* formal parameter */
        {0x17, 0x17, 2, false},               /* throws */
        {0x40, 0x41, LOCAL_RANGE_SIZE, true}, /* local variable */
        {0x42, 0x46, 2, false},               /* catch, instanceof, new, method reference */
        {0x47, 0x4B, 3, false},               /* cast, type argument */
    };
    uint8_t type = read_u1(in);

    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        if (type >= targets[i].first && type <= targets[i].last) {
            read_bytes(in, (size_t)targets[i].size * (targets[i].is_table ? read_u2(in) : 1));
            read_bytes(in, (size_t)read_u1(in) * PATH_STEP_SIZE);
            return;
        }
    }
    in->overrun = true;
}

static void read_type_annotations(walk *w)
{
    for (unsigned count = read_u2(&w->in); count > 0 && !w->in.overrun; count--) {
        skip_type_target(&w->in);
        read_annotation(w);
    }
}

static void read_default(walk *w)
{
    w->string.annotation = w->string.element = cpool_bytes_at(NULL, 0);
    read_values(w, (annotation_level){1, false});
}

typedef void attribute_reader(walk *w);

static attribute_reader *reader_for(cpool_bytes name)
{
    if (cpool_bytes_is(name, "RuntimeVisibleAnnotations") ||
        cpool_bytes_is(name, "RuntimeInvisibleAnnotations"))
        return read_annotations;
    if (cpool_bytes_is(name, "RuntimeVisibleParameterAnnotations") ||
        cpool_bytes_is(name, "RuntimeInvisibleParameterAnnotations"))
        return read_parameter_annotations;
    if (cpool_bytes_is(name, "RuntimeVisibleTypeAnnotations") ||
        cpool_bytes_is(name, "RuntimeInvisibleTypeAnnotations"))
        return read_type_annotations;
    return cpool_bytes_is(name, "AnnotationDefault") ? read_default : NULL;
}

static bool walk_attributes(walk *w, cpool_bytes attributes)
{
    annotation_level usual[USUAL_DEPTH];
    cpool_attribute attribute;

    while (take_attribute(w->file, &attributes, &attribute)) {
        attribute_reader *read_attribute = reader_for(attribute.name);
        if (!read_attribute)
            continue;

        size_t deepest = attribute.contents.size / LEVEL_MIN_SIZE + 1;
        annotation_level *large = NULL;
        if (deepest > USUAL_DEPTH && !(large = malloc(deepest * sizeof *large)))
            return false;
        w->levels = large ? large : usual;
        w->in = reader_of(attribute.contents);
        read_attribute(w);
        w->levels = NULL;
        free(large);
    }
    return true;
}

static bool walk_members(walk *w, const cpool_member *members, size_t count, bool are_methods)
{
    cpool_code code;

    for (size_t i = 0; i < count; i++) {
        w->string.member = &members[i];
        w->string.is_method = are_methods;
        if (are_methods && cpool_member_code(w->file, &members[i], &code) &&
            !walk_attributes(w, code.attributes))
            return false;
        if (!walk_attributes(w, members[i].attributes))
            return false;
    }
    return true;
}

static bool walk_class(walk *w)
{
    cpool_bytes components = cpool_classfile_record(w->file);
    cpool_record_component component;

    w->string = (cpool_annotation_string){0};
    if (!walk_attributes(w, w->file->attributes))
        return false;
    while (cpool_record_component_next(&components, &component)) {
        if (!walk_attributes(w, component.attributes))
            return false;
    }
    return true;
}

static bool walk_file(walk w, cpool_error *error)
{
    const cpool_classfile *file = w.file;

    return (walk_members(&w, file->fields, file->field_count, false) &&
            walk_members(&w, file->methods, file->method_count, true) && walk_class(&w)) ||
           cpool_fail_out_of_memory(error);
}

bool cpool_classfile_annotation_strings(const cpool_classfile *file,
                                        cpool_annotation_visitor *visit, void *context,
                                        cpool_error *error)
{
    return walk_file((walk){.file = file, .wanted = STRINGS, .visit = visit, .context = context},
                     error);
}

bool cpool_classfile_annotation_types(const cpool_classfile *file, cpool_annotation_visitor *visit,
                                      void *context, cpool_error *error)
{
    return walk_file((walk){.file = file, .wanted = TYPES, .visit = visit, .context = context},
                     error);
}
