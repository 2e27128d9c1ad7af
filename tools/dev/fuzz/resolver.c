/* Fuzzes loading, resolution and the whole-program check. The input is class files, end to end. */
#include "constpool/execution.h"

#include <cpool/linkage.h>
#include <cpool/resolve.h>
#include <cpool/stringtable.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    MOST_CLASSES = 16,
    MAGIC_SIZE = 4,
    HEAP_SIZE = 16 << 20
};

static size_t split(cpool_bytes rest, cpool_bytes *files)
{
    size_t count = 0;

    while (rest.size > 0 && count < MOST_CLASSES) {
        size_t end = 1;

        while (end < rest.size &&
               (rest.size - end < MAGIC_SIZE || cpool_u4(rest.data + end) != CPOOL_CLASS_MAGIC))
            end++;
        files[count++] = cpool_bytes_slice(rest, 0, end);
        rest = cpool_bytes_slice(rest, end, rest.size);
    }
    return count;
}

static bool is_main(void *context, cpool_bytes name)
{
    (void)context;
    return cpool_bytes_ends_with(name, "Main");
}

/* Every entry as every kind, suitable or not. */
static void resolve_everything(cpool_class *type)
{
    cpool_failure failure;

    for (unsigned i = 0; i <= type->file.constant_count; i++) {
        cpool_link_new(type, i, &failure);
        cpool_resolve_field(type, i, &failure);
        cpool_resolve_method_handle(type, i, &failure);
        cpool_resolve_method_type(type, i, &failure);
        cpool_resolve_dynamic(type, i, &failure);
        cpool_resolve_string(type, i, &failure);

        cpool_method *method = cpool_resolve_method(type, i, &failure);
        if (method)
            cpool_select_method(type, method, CPOOL_OP_INVOKEVIRTUAL, &failure);
        if (method && type->method_count > 0)
            cpool_link_method(type->methods, CPOOL_OP_INVOKESPECIAL, i, &failure);
    }
}

/* Returns a class that loads, if there is one. */
static cpool_class *check(cpool_loader *loader)
{
    cpool_linkage *linkage = cpool_linkage_new(loader);
    cpool_class *loaded = NULL;
    cpool_explanation explanation;
    cpool_failure failure;
    size_t count;

    for (size_t i = 0; i < cpool_linkage_batch_count(linkage); i++)
        if (!cpool_linkage_check_batch(linkage, i))
            abort();
    if (!cpool_linkage_reach(linkage, is_main, NULL, &failure.error))
        abort();

    const cpool_checked_class *classes = cpool_linkage_classes(linkage, &count);
    for (size_t i = 0; i < count; i++) {
        for (const cpool_problem *problem = classes[i].problems; problem; problem = problem->next)
            if (!cpool_linkage_explain(linkage, problem, &explanation))
                abort();

        cpool_class *type = cpool_load_class(loader, classes[i].name, &failure);
        if (type) {
            resolve_everything(type);
            loaded = type;
        }
    }
    cpool_linkage_free(linkage);
    return loaded;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpool_bytes files[MOST_CLASSES] = {{0}};
    size_t count = split(cpool_bytes_at(data, size), files);
    cpool_classpath *classpath = cpool_classpath_new(CPOOL_RELEASE_OF_MAJOR(CPOOL_NEWEST_MAJOR));
    cpool_failure failure;

    for (size_t i = 0; i < count; i++) {
        cpool_container *file =
            cpool_container_open_memory(files[i], "input.class", &failure.error);

        if (file && !cpool_classpath_add_container(classpath, file, true))
            abort();
        cpool_container_close(file);
    }

    cpool_heap *heap = cpool_heap_new(&(cpool_heap_config){.max_size = HEAP_SIZE});
    cpool_stringtable *strings = cpool_stringtable_new(heap);
    cpool_loader *loader = cpool_loader_new(&(cpool_loader_options){
        .classpath = classpath, .strings = strings, .trims_files = size % 2 != 0});
    cpool_class *host = check(loader);

    /* A hidden class is trusted, as a JDK's are, so this is how unchecked bytes get in. */
    cpool_class *hidden = host ? cpool_define_hidden_class(host, files[0], &failure) : NULL;
    if (hidden)
        resolve_everything(hidden);

    cpool_loader_free(loader);
    cpool_stringtable_free(strings);
    cpool_heap_free(heap);
    cpool_classpath_free(classpath);
    return 0;
}
