/* Fuzzes the bytecode verifier, under a hierarchy that is made up from the names it asks about. */
#include "classfile/tests/exercise.h"

#include <cpool/verify.h>

/* The same for a name each time. It reads every byte, for the sanitizer to see. */
static unsigned lot_of(cpool_bytes name)
{
    unsigned sum = 0;

    for (size_t i = 0; i < name.size; i++)
        sum += name.data[i];
    return sum;
}

static cpool_class_kind load(void *has_refused, cpool_bytes name)
{
    unsigned lot = lot_of(name) % 32;

    REQUIRE(name.size > 0 && name.data[0] != '[');
    *(bool *)has_refused |= lot == 0;
    return lot == 0 ? CPOOL_KIND_UNLOADABLE : (cpool_class_kind)(CPOOL_KIND_CLASS + lot % 3);
}

static cpool_bytes common_superclass(void *context, cpool_bytes first, cpool_bytes second)
{
    unsigned left = lot_of(first), right = lot_of(second);

    (void)context;
    if (left % 5 == 0 || right % 5 == 0)
        return cpool_bytes_of("java/lang/Object");
    return left < right ? first : second;
}

static bool is_superclass(void *context, cpool_bytes name)
{
    (void)context;
    return lot_of(name) % 4 != 0;
}

static bool is_protected(void *context, const cpool_member_ref *member)
{
    return !is_superclass(context, member->name) && !is_superclass(context, member->descriptor);
}

static void verify(const cpool_classfile *file, unsigned release)
{
    bool has_refused = false;
    cpool_hierarchy made_up = {&has_refused, load, common_superclass, is_superclass, is_protected};
    cpool_verify_failure failure;
    cpool_code code;

    cpool_verify(file, release, NULL, &failure);
    REQUIRE(!failure.unloadable.data);
    if (cpool_verify(file, release, &made_up, &failure)) {
        REQUIRE(!has_refused);
        return;
    }
    REQUIRE(cpool_member_code(file, failure.method, &code) && failure.pc < code.bytecode.size);
    REQUIRE(failure.error.message[0]);
    REQUIRE(!has_refused || failure.error.kind == CPOOL_ERROR_NO_CLASS_DEF_FOUND);
}

/* Each input is tried as it is, and as version 49 and 50, for both algorithms to see its code. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum {
        MAJOR_LOW_BYTE = 7
    };
    uint8_t *copy = size > MAJOR_LOW_BYTE ? malloc(size) : NULL;
    cpool_arena arena = {0};
    cpool_classfile file;

    (void)exercise;
    if (!copy)
        return 0;
    memcpy(copy, data, size);
    const uint8_t majors[] = {data[MAJOR_LOW_BYTE], 49, 50};
    for (size_t i = 0; i < 2 * sizeof majors; i++) {
        unsigned release = i % 2 ? 8 : 25;

        copy[MAJOR_LOW_BYTE] = majors[i / 2];
        if (cpool_classfile_parse_checked(&file, cpool_bytes_at(copy, size),
                                          CPOOL_MAJOR_OF_RELEASE(release), &arena, NULL))
            verify(&file, release);
    }
    cpool_arena_free(&arena);
    free(copy);
    return 0;
}
