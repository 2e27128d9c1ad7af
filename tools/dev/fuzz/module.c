/* Fuzzes a module descriptor: as an exploded module's, through to the boot layer. */
#include "constpool/classpath/modules.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    RELEASE = 25
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A JDK that has only an empty java.base. */
static void boot(const char *folder)
{
    static const char *const all[] = {"ALL-MODULE-PATH"};
    cpool_module_options options = {.module_path = folder, .add_modules = {all, 1}};
    named_module base = {.name = cpool_bytes_of("java.base"), .is_used = true};
    cpool_platform platform = {.release = RELEASE, .modules = &base};
    cpool_classpath *classpath = cpool_classpath_new(RELEASE);
    const char *main_class;
    cpool_error error;

    if (!classpath || !cpool_map_add(&platform.modules_by_name, &base, &platform.arena))
        abort();
    if (!cpool_platform_boot(&platform, classpath, &options, &main_class, &error) &&
        error.kind != CPOOL_ERROR_MODULE_FIND && error.kind != CPOOL_ERROR_MODULE_RESOLUTION &&
        error.kind != CPOOL_ERROR_LAYER_INSTANTIATION)
        abort();
    cpool_classpath_free(classpath);
    cpool_close_modules(&platform);
    cpool_arena_free(&platform.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char folder[] = "/tmp/cpool-fuzz-XXXXXX";
    char path[sizeof folder + sizeof "/module-info.class"];

    if (!mkdtemp(folder))
        abort();
    snprintf(path, sizeof path, "%s/module-info.class", folder);

    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    boot(folder);
    unlink(path);
    rmdir(folder);
    return 0;
}
