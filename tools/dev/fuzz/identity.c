/* Fuzzes the analysis of `lint` and its wording, on a program of one class that need not verify. */
#include "identity/locks.h"
#include "identity/wording.h"

#include <stdlib.h>

static void describe(const identity_finding *found, name_map *locks, cpool_arena *arena)
{
    buffer out = {0};

    add_code_place(&out, found->method, found->pc);
    add_operand_name(&out, found->method, found->pc, 0);
    add_origins(&out, found->left, found->method);
    if (found->right) {
        add_origins(&out, found->right, found->method);
    } else {
        note_lock(locks, found, arena);
        (void)other_lockers_of(locks, found);
    }
    for (size_t i = 0; i < out.size; i++) {
        if ((uint8_t)out.data[i] < ' ')
            abort();
    }
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    program classes = {.is_whole = size % 2};
    value_solver solver = {&classes, .arena = &classes.arena};
    name_map locks = {0};
    identity_finding found;
    cpool_classfile file;

    if (cpool_classfile_parse(&file, cpool_bytes_at(data, size), &classes.arena, NULL)) {
        program_class *kept = class_keep(&file, "Fuzzed.class");

        (void)find_sites(kept, &file, &classes.arena);
        program_include(&classes, kept);
        for (size_t i = 0; i < kept->site_count; i++) {
            if (judge_site(&solver, kept, kept->sites[i], &found))
                describe(&found, &locks, &classes.arena);
        }
        class_free(kept);
    }
    program_free(&classes);
    return 0;
}
