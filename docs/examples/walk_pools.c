/* walk_pools INPUT: prints the String constants of every class, as they are stored. */
#include <cpool/classfile.h>
#include <cpool/walk.h>
#include <stdio.h>

static void print_strings(const char *location, const cpool_classfile *file)
{
    for (unsigned index = 1; index < file->constant_count; index++) {
        cpool_bytes text = cpool_constant_string(file, index);
        if (text.data == NULL)
            continue;
        printf("%s #%u \"", location, index);
        for (const uint8_t *byte = text.data; byte < text.data + text.size; byte++)
            printf(*byte >= ' ' && *byte <= '~' ? "%c" : "\\x%02x", *byte);
        puts("\"");
    }
}

int main(int argc, char **argv)
{
    cpool_walk *walk = argc == 2 ? cpool_walk_open(argv[1]) : NULL;
    cpool_arena arena = {0};
    cpool_error error;
    cpool_step step;
    int status = walk == NULL;

    while (walk != NULL && (step = cpool_walk_next(walk, &error)) != CPOOL_STEP_END) {
        cpool_bytes bytes;
        cpool_classfile file;

        if (step == CPOOL_STEP_ENTRY && cpool_walk_read(walk, &bytes, &error) &&
            cpool_classfile_read_pool(&file, bytes, &arena, &error)) {
            print_strings(cpool_walk_location(walk), &file);
        } else {
            fprintf(stderr, "%s: %s\n", cpool_walk_location(walk), error.message);
            status = 1;
        }
        cpool_arena_reset(&arena);
    }
    cpool_arena_free(&arena);
    cpool_walk_close(walk);
    return status;
}
