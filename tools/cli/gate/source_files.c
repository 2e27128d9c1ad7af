/* Looks for each source file once. */
#include "cli/gate/source_files.h"

#include "support/escape.h"
#include "support/memory.h"

#include <cpool/descriptor.h>
#include <stdlib.h>
#include <unistd.h>

source_files source_files_new(word_list roots)
{
    static const char *usual[] = {"src/main/java", "src/main/kotlin", "src/main/scala",
                                  "src/main/groovy", "src"};

    return (source_files){.roots = roots.count > 0 ? roots : (word_list){usual, COUNT_OF(usual)}};
}

void source_files_free(source_files *sources)
{
    for (size_t i = 0; i < sources->by_path.count; i++)
        free(((source_file *)sources->by_path.records[i])->path);
    map_free(&sources->by_path);
}

/* Some compilers record the whole path that they were given. */
static cpool_bytes without_folders(cpool_bytes path)
{
    size_t start = path.size;

    while (start > 0 && path.data[start - 1] != '/' && path.data[start - 1] != '\\')
        start--;
    return cpool_bytes_slice(path, start, path.size);
}

static char *path_under(const char *root, cpool_bytes class_name, cpool_bytes file_name)
{
    cpool_bytes package = cpool_class_name_package(class_name);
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

const source_file *source_file_of(source_files *sources, cpool_bytes class_name,
                                  cpool_bytes file_name)
{
    if (file_name.size == 0)
        return NULL;
    file_name = without_folders(file_name);

    char *relative = path_under("", class_name, file_name);
    source_file *source = map_find(&sources->by_path, cpool_bytes_of(relative));
    if (source) {
        free(relative);
        return source;
    }
    source = map_add(&sources->by_path, cpool_bytes_of(relative), sizeof *source);
    source->path = relative;
    for (size_t i = 0; i < sources->roots.count && !source->is_found; i++) {
        char *path = path_under(sources->roots.words[i], class_name, file_name);

        source->is_found = access(path, F_OK) == 0;
        if (source->is_found)
            source->path = path;
        free(source->is_found ? relative : path);
    }
    return source;
}
