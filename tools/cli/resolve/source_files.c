/* Looks for each class's source file once. */
#include "cli/resolve/source_files.h"

#include "support/escape.h"
#include "support/memory.h"

#include <cpool/attributes.h>
#include <cpool/descriptor.h>
#include <stdlib.h>
#include <unistd.h>

static source_file *record_of(source_files *sources, const cpool_class *type)
{
    uintptr_t address = (uintptr_t)type;
    cpool_bytes key = cpool_bytes_at(&address, sizeof address);
    source_file *source = map_find(&sources->by_class, key);

    return source ? source : map_add(&sources->by_class, key, sizeof *source);
}

source_files source_files_new(const link_report *report, word_list roots)
{
    static const char *usual[] = {"src/main/java", "src/main/kotlin", "src/main/scala",
                                  "src/main/groovy", "src"};
    source_files sources = {.roots = roots.count > 0 ? roots : (word_list){usual, COUNT_OF(usual)}};

    for (size_t i = 0; i < report->class_count; i++)
        record_of(&sources, report->classes[i]->type)->is_of_program = true;
    return sources;
}

void source_files_free(source_files *sources)
{
    for (size_t i = 0; i < sources->by_class.count; i++)
        free(((source_file *)sources->by_class.records[i])->path);
    map_free(&sources->by_class);
}

/* Some compilers record the whole path that they were given. */
static cpool_bytes without_folders(cpool_bytes path)
{
    size_t start = path.size;

    while (start > 0 && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
        start--;
    return cpool_bytes_slice(path, start, path.size);
}

static char *path_under(const char *root, const cpool_class *type, cpool_bytes file_name)
{
    cpool_bytes package = cpool_class_name_package(type->name);
    buffer path = {0};

    buffer_add_string(&path, root);
    if (root[0] && root[strlen(root) - 1] != '/')
        buffer_add_char(&path, '/');
    add_utf8(&path, from_mutf8(package));
    if (package.size > 0)
        buffer_add_char(&path, '/');
    add_utf8(&path, from_mutf8(file_name));
    return buffer_take(&path);
}

const source_file *source_file_of(source_files *sources, const cpool_class *type)
{
    source_file *source = record_of(sources, type);

    if (source->is_sought || !type->file.bytes.data)
        return source;
    source->is_sought = true;

    cpool_bytes name = cpool_classfile_source_file(&type->file);
    if (name.size == 0)
        return source;
    name = without_folders(name);
    for (size_t i = 0; i < sources->roots.count; i++) {
        source->path = path_under(sources->roots.words[i], type, name);
        source->is_found = access(source->path, F_OK) == 0;
        if (source->is_found)
            return source;
        free(source->path);
    }
    source->path = path_under("", type, name);
    return source;
}

unsigned source_nearness(source_files *sources, const cpool_class *type)
{
    const source_file *source = source_file_of(sources, type);

    return source->is_found ? 2 : source->is_of_program;
}
