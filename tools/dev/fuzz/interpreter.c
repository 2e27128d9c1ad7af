/*
 * Runs class files, laid end to end, as a program whose main class is Main. The library has no way
 * to files or the network, so any program is safe to run; a budget keeps it short.
 */
#include "interp/observe.h"
#include "support/buffer.h"
#include "support/memory.h"

#include <cpool/verify.h>
#include <limits.h>
#include <stdlib.h>
#include <zlib.h>

enum {
    BUDGET = 20000,
    STRESSED_BUDGET = 300,
    HEAP_LIMIT = 256 << 10, /* small, as the sanitizer holds on to freed scratch text */
    MAGIC_SIZE = 4,
    ATTEMPTS = 16, /* at a change that verifies */
    NUDGE = 16,    /* how far an operand moves */
    LOCAL_HEADER = 0x04034B50,
    DIRECTORY_HEADER = 0x02014B50,
    DIRECTORY_END = 0x06054B50
};

/* Little-endian numbers, with as many bytes as each digit of `sizes` says. */
static void put(buffer *out, const char *sizes, const uint64_t *numbers)
{
    for (; *sizes; sizes++, numbers++) {
        for (int i = 0; i < *sizes - '0'; i++)
            buffer_add_char(out, (char)(uint8_t)(*numbers >> i * CHAR_BIT));
    }
}

static void add_entry(buffer *jar, buffer *directory, cpool_bytes name, cpool_bytes content)
{
    uint64_t crc = crc32(0, content.data, (unsigned)content.size);

    put(directory, "484444284",
        (uint64_t[]){DIRECTORY_HEADER, 0, 0, crc, content.size, content.size, name.size, 0, 0});
    put(directory, "4", (uint64_t[]){jar->size});
    buffer_add_bytes(directory, name);
    put(jar, "48244422",
        (uint64_t[]){LOCAL_HEADER, 0, 0, crc, content.size, content.size, name.size, 0});
    buffer_add_bytes(jar, name);
    buffer_add_bytes(jar, content);
}

static size_t next_class_start(cpool_bytes input, size_t start)
{
    for (size_t at = start + 1; at + MAGIC_SIZE <= input.size; at++) {
        if (cpool_u4(input.data + at) == CPOOL_CLASS_MAGIC)
            return at;
    }
    return input.size;
}

static void make_jar(buffer *jar, cpool_bytes input)
{
    buffer directory = {0};
    buffer name = {0};
    cpool_arena arena = {0};
    size_t count = 0;

    for (size_t start = 0, end; start < input.size; start = end) {
        end = next_class_start(input, start);
        cpool_bytes content = cpool_bytes_slice(input, start, end);
        cpool_classfile file;
        if (!cpool_classfile_read_pool(&file, content, &arena, NULL))
            continue;
        name.size = 0;
        buffer_add_bytes(&name, cpool_classfile_name(&file));
        buffer_add_string(&name, ".class");
        add_entry(jar, &directory, buffer_bytes(&name), content);
        count++;
    }
    size_t offset = jar->size;
    buffer_add_bytes(jar, buffer_bytes(&directory));
    put(jar, "4422442", (uint64_t[]){DIRECTORY_END, 0, count, count, directory.size, offset, 0});
    cpool_arena_free(&arena);
    buffer_free(&name);
    buffer_free(&directory);
}

/* Does what an explanation does first. */
static void trace_operands(vm_observer *self, vm *machine, cpool_object *left, cpool_object *right)
{
    frame_view view;
    cpool_instruction source;

    (void)self;
    if (vm_frame_at(machine, 0, &view)) {
        cpool_operand_source(vm_graph_of(view.method), view.pc, vm_as_string(machine, left) != NULL,
                             &source);
        cpool_operand_source(vm_graph_of(view.method), view.pc,
                             vm_as_string(machine, right) == NULL, &source);
    }
}

static cpool_bytes class_around(cpool_bytes input, size_t position)
{
    size_t start = 0;

    while (next_class_start(input, start) <= position)
        start = next_class_start(input, start);
    return cpool_bytes_slice(input, start, next_class_start(input, start));
}

/* The next opcode after `start` that has the same operands and the same effect on the stack. */
static uint8_t similar_opcode(cpool_opcode opcode, unsigned start)
{
    const cpool_opcode_info *wanted = cpool_opcode_describe(opcode);

    for (unsigned other = start % CPOOL_OPCODE_COUNT;; other = (other + 1) % CPOOL_OPCODE_COUNT) {
        const cpool_opcode_info *info = cpool_opcode_describe(other);
        if (info->format == wanted->format && info->pops == wanted->pops &&
            info->pushes == wanted->pushes)
            return (uint8_t)other;
    }
}

/* Changes one byte of the code, which lies in `data`, and undoes that unless the class verifies. */
static bool change_code(uint8_t *data, const cpool_classfile *file, cpool_bytes code,
                        unsigned *seed)
{
    size_t position = code.size ? (size_t)rand_r(seed) % code.size : 0;
    cpool_verify_failure failure;
    cpool_instruction at;

    for (size_t pc = 0; cpool_instruction_decode(code, pc, &at); pc += at.size) {
        if (position >= pc + at.size)
            continue;
        uint8_t *byte = data + (code.data - data) + (position == pc ? pc : pc + at.size - 1);
        uint8_t original = *byte;
        if (position == pc)
            *byte = similar_opcode(at.opcode, (unsigned)rand_r(seed));
        else
            *byte += (uint8_t)(rand_r(seed) % NUDGE - NUDGE / 2);
        if (*byte != original &&
            cpool_verify(file, (unsigned)releases[RELEASE_COUNT - 1], NULL, &failure))
            return true;
        *byte = original;
        break;
    }
    return false;
}

static bool change_class(uint8_t *data, cpool_bytes content, unsigned *seed)
{
    cpool_arena arena = {0};
    cpool_classfile file;
    bool has_methods =
        cpool_classfile_parse_checked(&file, content,
                                      CPOOL_MAJOR_OF_RELEASE((unsigned)releases[RELEASE_COUNT - 1]),
                                      &arena, NULL) &&
        file.method_count > 0;
    bool is_changed = false;

    for (int i = 0; has_methods && !is_changed && i < ATTEMPTS; i++) {
        cpool_code code;
        is_changed =
            cpool_member_code(&file, &file.methods[rand_r(seed) % file.method_count], &code) &&
            change_code(data, &file, code.bytecode, seed);
    }
    cpool_arena_free(&arena);
    return is_changed;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Most changes at random spoil the class, so that none of it runs. These get past the verifier. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    if (size > 0 && rand_r(&seed) % 4 != 0 &&
        change_class(data, class_around(cpool_bytes_at(data, size), (size_t)rand_r(&seed) % size),
                     &seed))
        return size;
    return LLVMFuzzerMutate(data, size, max_size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The options follow from the bytes, so that every mutation also tries others. */
    unsigned long choice = crc32(0, data, (unsigned)size);
    vm_observer observer = {.compared = trace_operands};
    FILE *nowhere = must_exist(fopen("/dev/null", "r+"));
    buffer jar = {0};

    make_jar(&jar, cpool_bytes_at(data, size));
    vm_options options = {.container =
                              cpool_container_open_memory(buffer_bytes(&jar), "input", NULL),
                          .release = choice % 2 ? releases[RELEASE_COUNT - 1] : 0,
                          .literals = (literal_timing)(choice % 3),
                          .intern_copies = choice % 5 == 0,
                          .stress = choice % 7 == 0,
                          .observer = choice % 11 < 4 ? &observer : NULL,
                          .heap_limit = HEAP_LIMIT,
                          .streams = {nowhere, nowhere, nowhere}};
    options.budget = options.stress ? STRESSED_BUDGET : BUDGET;

    vm *machine = vm_create(&options);
    vm_run_main(machine, "Main", NULL, 0);
    vm_destroy(machine);
    cpool_container_close(options.container);
    buffer_free(&jar);
    fclose(nowhere);
    return 0;
}
