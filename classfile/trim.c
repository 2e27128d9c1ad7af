/* Copies the body without the attributes that linking ignores, then the pool without their text. */
#include "classfile/trim.h"

#include "classfile/code/code.h"

typedef enum treatment {
    UNDECIDED,
    DROP,
    KEEP,
    KEEP_WITH_TEXTS,
    TRIM_LOCALS,
    TRIM_CODE,
    TRIM_RECORD
} treatment;

#define NAMED(name, how)            \
    {                               \
        name, sizeof(name) - 1, how \
    }

static const struct {
    const char *name;
    size_t size;
    treatment how;
} treatments[] = {
    NAMED("Code", TRIM_CODE),
    NAMED("LineNumberTable", KEEP),
    NAMED("LocalVariableTable", TRIM_LOCALS),
    NAMED("StackMapTable", KEEP),
    NAMED("SourceFile", KEEP_WITH_TEXTS),
    NAMED("InnerClasses", KEEP),
    NAMED("Exceptions", KEEP),
    NAMED("ConstantValue", KEEP),
    NAMED("EnclosingMethod", KEEP),
    NAMED("BootstrapMethods", KEEP),
    NAMED("NestHost", KEEP),
    NAMED("NestMembers", KEEP),
    NAMED("PermittedSubclasses", KEEP),
    NAMED("Record", TRIM_RECORD),
    NAMED("RuntimeVisibleAnnotations", KEEP_WITH_TEXTS),
    NAMED("RuntimeInvisibleAnnotations", KEEP_WITH_TEXTS),
    NAMED("RuntimeVisibleParameterAnnotations", KEEP_WITH_TEXTS),
    NAMED("RuntimeInvisibleParameterAnnotations", KEEP_WITH_TEXTS),
    NAMED("RuntimeVisibleTypeAnnotations", KEEP_WITH_TEXTS),
    NAMED("RuntimeInvisibleTypeAnnotations", KEEP_WITH_TEXTS),
    NAMED("AnnotationDefault", KEEP_WITH_TEXTS),
};

typedef struct constant_marks {
    bool is_needed;
    uint8_t treatment; /* Of an attribute with this name. */
} constant_marks;

typedef struct trimmer {
    const cpool_classfile *file;
    constant_marks *marks; /* By pool index. */
    uint8_t *out;          /* Nothing grows, so the size of the file is room enough. */
    size_t code_size;      /* Inside a Code attribute. */
    bool is_nested;        /* Inside that or a Record. */
} trimmer;

static void need(trimmer *t, unsigned index)
{
    t->marks[index < t->file->constant_count ? index : 0].is_needed = true;
}

static void put(trimmer *t, const uint8_t *start, const uint8_t *end)
{
    memcpy(t->out, start, (size_t)(end - start));
    t->out += end - start;
}

/* Steps over a field that is filled in once its value is known. */
static uint8_t *leave_room(trimmer *t, size_t size)
{
    t->out += size;
    return t->out - size;
}

static void set_u2(uint8_t *at, size_t value)
{
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

static treatment treatment_named(cpool_bytes name)
{
    for (size_t i = 0; i < sizeof treatments / sizeof *treatments; i++)
        if (cpool_bytes_equal(name, cpool_bytes_at(treatments[i].name, treatments[i].size)))
            return treatments[i].how;
    return DROP;
}

static treatment treatment_of(trimmer *t, const cpool_attribute *attribute)
{
    constant_marks *marks = &t->marks[attribute->name.data ? attribute->name_index : 0];

    if (marks->treatment == UNDECIDED)
        marks->treatment = (uint8_t)treatment_named(attribute->name);
    return t->is_nested && marks->treatment >= TRIM_CODE ? DROP : (treatment)marks->treatment;
}

static void put_attributes(trimmer *t, cpool_bytes attributes);

static void put_nested_attributes(trimmer *t, cpool_bytes attributes)
{
    t->is_nested = true;
    put_attributes(t, attributes);
    t->is_nested = false;
}

/* These three give false for what is malformed, which is as good as absent. */

/* The verifier asks only whether a range fits the instructions, as that of the whole code does. */
static bool put_locals(trimmer *t, reader in)
{
    cpool_bytes rows = read_table(&in, LOCAL_VARIABLE_SIZE);
    size_t count = 0;

    if (!rows.data)
        return false;
    uint8_t *count_at = leave_room(t, 2);
    for (const uint8_t *row = rows.data; row < in.at; row += LOCAL_VARIABLE_SIZE) {
        if (cpool_u2(row) != 0 || cpool_u2(row + 2) != t->code_size) {
            put(t, row, row + LOCAL_VARIABLE_SIZE);
            count++;
        }
    }
    set_u2(count_at, count);
    return count > 0;
}

static bool put_code(trimmer *t, reader in)
{
    const uint8_t *start = in.at;
    cpool_code code = read_code(&in);

    if (in.overrun)
        return false;
    put(t, start, code.attributes.data - 2);
    t->code_size = code.bytecode.size;
    put_nested_attributes(t, code.attributes);
    return true;
}

static bool put_record(trimmer *t, reader in)
{
    const uint8_t *start = in.at;
    unsigned count = read_u2(&in);

    put(t, start, in.at);
    for (; count > 0; count--) {
        const uint8_t *component = in.at;

        read_u4(&in); /* The name and the descriptor. */
        cpool_bytes attributes = read_attributes(&in);
        if (!attributes.data)
            return false;
        put(t, component, attributes.data - 2);
        put_nested_attributes(t, attributes);
    }
    return !in.overrun;
}

static bool put_contents(trimmer *t, treatment how, cpool_bytes contents)
{
    reader in = reader_of(contents);

    switch (how) {
    case TRIM_LOCALS:
        return put_locals(t, in);
    case TRIM_CODE:
        return put_code(t, in);
    case TRIM_RECORD:
        return put_record(t, in);
    case KEEP_WITH_TEXTS:
        /* Any two bytes may be an index. Keeping a text too many costs less than decoding. */
        for (size_t at = 0; at + 1 < contents.size; at++)
            need(t, cpool_u2(contents.data + at));
        break;
    default:
        break;
    }
    put(t, contents.data, contents.data + contents.size);
    return true;
}

static void put_attributes(trimmer *t, cpool_bytes attributes)
{
    uint8_t *count_at = leave_room(t, 2);
    size_t count = 0;

    for (cpool_attribute attribute; take_attribute(t->file, &attributes, &attribute);) {
        treatment how = treatment_of(t, &attribute);
        uint8_t *header = leave_room(t, ATTRIBUTE_HEADER_SIZE);

        if (how == DROP || !put_contents(t, how, attribute.contents)) {
            t->out = header;
            continue;
        }
        size_t size = (size_t)(t->out - header) - ATTRIBUTE_HEADER_SIZE;
        set_u2(header, attribute.name_index);
        set_u2(header + 2, size >> 16);
        set_u2(header + 4, size);
        need(t, attribute.name_index);
        count++;
    }
    set_u2(count_at, count);
}

static void put_members(trimmer *t, const cpool_member *members, size_t count)
{
    set_u2(leave_room(t, 2), count);
    for (const cpool_member *member = members; member < members + count; member++) {
        put(t, member->attributes.data - MEMBER_HEADER_SIZE, member->attributes.data - 2);
        need(t, member->name_index);
        need(t, member->descriptor_index);
        put_attributes(t, member->attributes);
    }
}

static void put_body(trimmer *t)
{
    const cpool_classfile *file = t->file;

    put(t, file->bytes.data + file->pool_end,
        file->interfaces.data + 2 * (size_t)file->interfaces.count);
    put_members(t, file->fields, file->field_count);
    put_members(t, file->methods, file->method_count);
    put_attributes(t, file->attributes);
}

static void need_operands(trimmer *t)
{
    /* Masks, because a branch on the tag would be mispredicted at every few constants. */
    static const uint32_t texts_in[CPOOL_TAG_PACKAGE + 1] = {[CPOOL_TAG_CLASS] = 0xFFFF0000,
                                                             [CPOOL_TAG_STRING] = 0xFFFF0000,
                                                             [CPOOL_TAG_METHOD_TYPE] = 0xFFFF0000,
                                                             [CPOOL_TAG_NAME_AND_TYPE] =
                                                                 0xFFFFFFFF};
    const cpool_classfile file = *t->file;

    for (unsigned index = 1; index < file.constant_count; index++) {
        uint32_t texts =
            cpool_u4(file.bytes.data + file.offsets[index]) & texts_in[file.tags[index]];

        need(t, texts >> 16);
        need(t, texts & UINT16_MAX);
    }
}

/* Fills `offsets` with the constants' new places. */
static void put_pool(trimmer *t, uint32_t *offsets)
{
    const cpool_classfile file = *t->file;
    const uint8_t *kept_from = file.bytes.data;
    uint32_t dropped = 0;

    for (unsigned index = 0; index < file.constant_count; index++) {
        offsets[index] = file.tags[index] != CPOOL_TAG_NONE ? file.offsets[index] - dropped : 0;
        if (!t->marks[index].is_needed && file.tags[index] == CPOOL_TAG_UTF8) {
            cpool_bytes text = cpool_constant_utf8(&file, index);

            put(t, kept_from, text.data);
            set_u2(t->out - 2, 0);
            kept_from = text.data + text.size;
            dropped += (uint32_t)text.size;
        }
    }
    put(t, kept_from, file.bytes.data + file.pool_end);
}

bool cpool_classfile_trim(cpool_classfile *file, cpool_arena *arena, cpool_arena *scratch)
{
    size_t count = file->constant_count;
    uint8_t *draft = cpool_arena_allocate(scratch, file->bytes.size);
    uint32_t *offsets = cpool_arena_allocate(arena, count * (sizeof *offsets + 1));
    trimmer t = {file, .marks = cpool_arena_array(scratch, count, sizeof *t.marks)};

    if (!draft || !offsets || !t.marks)
        return false;
    const uint8_t *body = t.out = draft + file->pool_end;
    put_body(&t);
    size_t body_size = (size_t)(t.out - body);
    t.out = draft;
    need_operands(&t);
    put_pool(&t, offsets);
    size_t pool_end = (size_t)(t.out - draft);

    uint8_t *copy = cpool_arena_allocate(arena, pool_end + body_size);
    if (!copy)
        return false;
    memcpy(copy, draft, pool_end);
    memcpy(copy + pool_end, body, body_size);
    file->bytes = cpool_bytes_at(copy, pool_end + body_size);
    file->tags = memcpy(offsets + count, file->tags, count);
    file->offsets = offsets;
    file->pool_end = (uint32_t)pool_end;
    file->bootstrap_count = 0;
    return cpool_classfile_read_body(file, arena, NULL);
}
