/* Looking for, reading and keeping source files. */
#include "source/sources.h"

#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/attributes.h>
#include <cpool/bytecode.h>
#include <cpool/descriptor.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    LARGEST_SOURCE = 8 << 20,
    MISMATCH_WEIGHT = 3
};

bool add_source_root(source_finder *finder, const char *path)
{
    struct stat status;
    cpool_error error;

    /* Opening a pipe would take the program's classes away from it. */
    if (stat(path, &status) != 0 || !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode)))
        return false;
    cpool_container *root = cpool_container_open(path, &error);
    if (root)
        ARRAY_PUSH(finder->roots, finder->root_count, finder->root_capacity, root);
    else if (error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    return root != NULL;
}

bool add_source_roots(source_finder *finder, const char *paths)
{
    bool has_all = true;

    while (paths) {
        size_t size = strcspn(paths, ":");
        char *path = must_copy(paths, size);

        has_all &= add_source_root(finder, size > 0 ? path : ".");
        free(path);
        paths = paths[size] ? paths + size + 1 : NULL;
    }
    return has_all;
}

static const source_file *keep_source(source_finder *finder, cpool_bytes path, cpool_bytes bytes)
{
    source_file *source = map_add(&finder->by_path, path, sizeof *source);

    source->number = finder->by_path.count - 1;
    for (size_t i = 0; i < bytes.size; i++) {
        uint8_t byte = bytes.data[i];

        if (byte != '\n' || i == 0 || bytes.data[i - 1] != '\r')
            buffer_add_char(&source->text, (char)(byte == '\r' ? '\n' : byte));
    }
    if (!cpool_bytes_ends_with(buffer_bytes(&source->text), "\n"))
        buffer_add_char(&source->text, '\n');
    for (size_t i = 0; i < source->text.size; i++)
        source->line_count += source->text.data[i] == '\n';
    source->tokens = tokenize(buffer_bytes(&source->text));
    return source;
}

static const source_file *read_source(source_finder *finder, const cpool_container *root,
                                      cpool_bytes name)
{
    buffer path = {0};
    cpool_entry entry;
    cpool_bytes bytes;
    cpool_error error;

    buffer_printf(&path, "%s/", cpool_container_location(root));
    buffer_add_bytes(&path, name);
    const source_file *source = map_find(&finder->by_path, buffer_bytes(&path));
    if (!source && cpool_container_find(root, name, &entry) && entry.size <= LARGEST_SOURCE) {
        cpool_reader *reader = must_exist(cpool_reader_new());
        bool is_read = cpool_container_read(root, &entry, reader, &bytes, &error);
        buffer text = {0};

        if (!is_read && error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
            out_of_memory();
        if (is_read && add_saved_text(&text, bytes) == NULL)
            source = keep_source(finder, buffer_bytes(&path), buffer_bytes(&text));
        buffer_free(&text);
        cpool_reader_free(reader);
    }
    buffer_free(&path);
    return source;
}

static const char *file_name_in(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

static void add_path(buffer *out, encoded_text package, encoded_text name)
{
    add_utf8(out, package);
    buffer_add_string(out, package.length > 0 ? "/" : "");
    add_utf8(out, name);
}

void set_compiled_file(source_finder *finder, const char *path, const char *copy,
                       cpool_bytes package, cpool_bytes text)
{
    const char *name = file_name_in(path);
    char *folder = name > path ? must_copy(path, (size_t)(name - path)) : must_copy_string(".");

    (void)add_source_root(finder, folder);
    if (text.size <= LARGEST_SOURCE)
        finder->compiled = keep_source(finder, cpool_bytes_of(path), text);
    add_path(&finder->compiled_as, from_utf8(package), from_c_string(file_name_in(copy)));
    free(folder);
}

static bool mentions(const source_file *source, cpool_bytes name, int32_t line)
{
    token_range range = statements_on(&source->tokens, line);

    for (size_t index = range.start; index < range.end; index++)
        if (cpool_bytes_equal(source->tokens.items[index].text, name))
            return true;
    return false;
}

/* The compiler invents `this` and names with $, and the source may spell others in any encoding. */
static bool is_spelled_out(cpool_bytes name)
{
    for (size_t i = 0; i < name.size; i++)
        if (name.data[i] == '$' || name.data[i] >= 0x80)
            return false;
    return !cpool_bytes_is(name, "this");
}

/* One for the source if the line names the local that the instruction uses, else one against. */
static int vote(const source_file *source, const cpool_classfile *file, const cpool_code *code,
                const cpool_instruction *use, int32_t line)
{
    bool uses_local =
        use->format == CPOOL_FORMAT_LOCAL || use->format == CPOOL_FORMAT_IMPLIED_LOCAL;
    cpool_member_ref member;
    cpool_local local;

    if (uses_local && cpool_code_local(file, code, use->local, use->pc + use->size, &local) &&
        is_spelled_out(local.name))
        return mentions(source, local.name, line) ? 1 : -1;
    if (use->opcode == CPOOL_OP_GETSTATIC &&
        cpool_constant_member_ref(file, use->constant, &member) && is_spelled_out(member.name))
        return mentions(source, member.name, line) ? 1 : -1;
    return 0;
}

/*
 * Many examples are called Main.java, and a file may have changed since it was compiled. So the
 * lines must exist, and nearly all must name the variables that their code uses.
 */
static bool fits(const source_file *source, const cpool_classfile *file)
{
    long balance = 0;
    bool has_lines = true;

    for (size_t i = 0; i < file->method_count && has_lines; i++) {
        cpool_instruction use;
        cpool_code code;

        if (!cpool_member_code(file, &file->methods[i], &code))
            continue;
        int32_t *lines = must_allocate_zeroed(code.bytecode.size, sizeof *lines);
        cpool_code_lines(file, &code, lines);
        for (size_t pc = 0; cpool_instruction_decode(code.bytecode, pc, &use); pc += use.size) {
            int verdict = vote(source, file, &code, &use, lines[pc]);

            has_lines &= lines[pc] <= source->line_count;
            balance += verdict < 0 ? -MISMATCH_WEIGHT : verdict;
        }
        free(lines);
    }
    return has_lines && balance >= 0;
}

static const source_file *try_root(source_finder *finder, const cpool_classfile *file,
                                   const cpool_container *root, cpool_bytes package)
{
    buffer name = {0};

    add_path(&name, from_mutf8(package), from_mutf8(cpool_classfile_source_file(file)));
    const source_file *source = read_source(finder, root, buffer_bytes(&name));
    buffer_free(&name);
    return source && fits(source, file) ? source : NULL;
}

static bool was_compiled_now(const source_finder *finder, cpool_bytes package, cpool_bytes name)
{
    buffer path = {0};

    add_path(&path, from_mutf8(package), from_mutf8(name));
    bool is_same = cpool_bytes_equal(buffer_bytes(&path), buffer_bytes(&finder->compiled_as));
    buffer_free(&path);
    return is_same;
}

static const source_file *search(source_finder *finder, const cpool_classfile *file)
{
    cpool_bytes name = cpool_classfile_source_file(file);
    cpool_bytes package = cpool_class_name_package(cpool_classfile_name(file));
    const source_file *source = NULL;

    /* A class must not be able to put just any file into the page. */
    if (!cpool_bytes_ends_with(name, ".java") || memchr(name.data, '/', name.size) ||
        memchr(package.data, '.', package.size))
        return NULL;
    if (finder->compiled && was_compiled_now(finder, package, name))
        return finder->compiled;
    for (size_t i = 0; i < finder->root_count && !source; i++) {
        source = try_root(finder, file, finder->roots[i], package);
        if (!source && package.size > 0)
            source = try_root(finder, file, finder->roots[i], cpool_bytes_of(""));
    }
    return source;
}

const source_file *source_of(source_finder *finder, const cpool_classfile *file)
{
    cpool_bytes name = cpool_classfile_name(file);
    const source_file **known = map_find(&finder->by_class, name);

    if (!known) {
        known = map_add(&finder->by_class, name, ITEM_SIZE(known));
        *known = search(finder, file);
    }
    return *known;
}

void free_sources(source_finder *finder)
{
    for (size_t i = 0; i < finder->by_path.count; i++) {
        source_file *source = finder->by_path.records[i];

        buffer_free(&source->text);
        free(source->tokens.items);
    }
    for (size_t i = 0; i < finder->root_count; i++)
        cpool_container_close(finder->roots[i]);
    free(finder->roots);
    buffer_free(&finder->compiled_as);
    map_free(&finder->by_path);
    map_free(&finder->by_class);
}
