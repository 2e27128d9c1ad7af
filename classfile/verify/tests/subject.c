#include "classfile/verify/tests/subject.h"

#include "dev/testkit/testkit.h"

#include <cpool/bytecode.h>
#include <stdlib.h>

static uint16_t constant_of(asm_class *c, char *text)
{
    char *name = strpbrk(text, ".!"), *descriptor = strchr(text, ':');

    if (!name)
        return asm_class_ref(c, text);
    bool of_interface = *name == '!';
    *name++ = *descriptor++ = '\0';
    if (of_interface)
        return asm_interface_method_ref(c, text, name, descriptor);
    return (*descriptor == '(' ? asm_method_ref : asm_field_ref)(c, text, name, descriptor);
}

static int opcode_of(const char *mnemonic)
{
    for (unsigned opcode = 0; opcode < CPOOL_OPCODE_COUNT; opcode++)
        if (strcmp(cpool_opcode_describe(opcode)->mnemonic, mnemonic) == 0)
            return (int)opcode;
    ck_abort_msg("%s is no instruction", mnemonic);
}

static void repeat(asm_buffer *out, size_t start, long count)
{
    size_t size = out->size - start;

    for (size_t i = 0; i < size * (size_t)(count - 1); i++)
        asm_put(out, "1", out->data[start + i]);
}

void put_text(asm_buffer *out, const char *text)
{
    char *rest = test_format("%s", text);
    size_t start = 0;
    long count = 0;

    for (char *word, *end; (word = strtok_r(rest, " ", &rest));) {
        long number = strtol(word + (*word == '='), &end, 10);

        if (*word == '#') {
            asm_put(out, "2", constant_of(out->owner, word + 1));
        } else if (*word == ')') {
            repeat(out, start, count);
        } else if (*end == '*') {
            start = out->size;
            count = number;
        } else {
            asm_put(out, *word == '=' ? "2" : "1", *end ? opcode_of(word) : (int)number);
        }
    }
}

asm_class *assemble_subject(const subject *text, unsigned major)
{
    asm_class *c = asm_new("T", "p/Base");
    bool is_static = text->method[0] != '.';
    char *name = test_format("%s", text->method + !is_static), *descriptor = strchr(name, ':');

    *descriptor++ = '\0';
    c->major = (uint16_t)major;
    asm_field(c, 0, "own", "I");
    asm_field(c, 0, "own", "LI;");
    asm_member *method = asm_method(c, is_static ? CPOOL_ACC_STATIC : 0, name, descriptor);
    put_text(&method->code, text->code);
    if (text->frames)
        put_text(asm_attribute(&method->code_attributes, "StackMapTable"), text->frames);
    if (text->handler) {
        put_text(&method->handlers, text->handler);
        method->handlers.rows = 1;
    }
    return c;
}

static cpool_class_kind load(void *loads, cpool_bytes name)
{
    if (name.size == 1 && name.data[0] != 'T' && !strchr(loads, name.data[0]))
        strncat(loads, (const char *)name.data, 1);
    if (cpool_bytes_is(name, "B"))
        load(loads, cpool_bytes_of("A"));
    if (cpool_bytes_is(name, "M"))
        return CPOOL_KIND_UNLOADABLE;
    return cpool_bytes_is(name, "I") || cpool_bytes_is(name, "java/lang/Cloneable")
               ? CPOOL_KIND_INTERFACE
               : CPOOL_KIND_CLASS;
}

static cpool_bytes superclass_of(cpool_bytes name)
{
    return cpool_bytes_of(cpool_bytes_is(name, "B")   ? "A"
                          : cpool_bytes_is(name, "T") ? "p/Base"
                          : cpool_bytes_is(name, "E") ? "java/lang/Throwable"
                                                      : "java/lang/Object");
}

static cpool_bytes common_superclass(void *context, cpool_bytes first, cpool_bytes second)
{
    (void)context;
    if (cpool_bytes_equal(first, second) || cpool_bytes_equal(first, superclass_of(second)))
        return first;
    return cpool_bytes_equal(second, superclass_of(first)) ? second
                                                           : cpool_bytes_of("java/lang/Object");
}

static bool is_superclass(void *context, cpool_bytes name)
{
    (void)context;
    return cpool_bytes_is(name, "p/Base") || cpool_bytes_is(name, "java/lang/Object");
}

static bool is_protected(void *context, const cpool_member_ref *member)
{
    return is_superclass(context, member->class_name) &&
           !(cpool_bytes_is(member->name, "<init>") && cpool_bytes_is(member->descriptor, "()V"));
}

outcome verify_subject(cpool_bytes bytes, unsigned release)
{
    static const char letters[] = {[CPOOL_ERROR_VERIFY] = 'V',
                                   [CPOOL_ERROR_CLASS_FORMAT] = 'F',
                                   [CPOOL_ERROR_NO_CLASS_DEF_FOUND] = 'N',
                                   [CPOOL_ERROR_LIMIT] = 'L',
                                   [CPOOL_ERROR_OUT_OF_MEMORY] = 'O'};
    outcome found = {.verdict = '+'};
    cpool_hierarchy classes = {found.loads, load, common_superclass, is_superclass, is_protected};
    cpool_error *error = &found.failure.error;
    cpool_arena arena = {0};
    cpool_classfile file;

    if (!cpool_classfile_parse_checked(&file, bytes, CPOOL_MAJOR_OF_RELEASE(release), &arena,
                                       error))
        found.verdict = error->kind == CPOOL_ERROR_OUT_OF_MEMORY ? 'O' : '-';
    else if (!cpool_verify(&file, release, &classes, &found.failure))
        found.verdict = letters[error->kind];
    cpool_arena_free(&arena);
    return found;
}
