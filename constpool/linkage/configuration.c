/*
 * The files that name classes. They have many formats, but in each a class's name is a word outside
 * comments, so any such word that names a class is taken for one.
 */
#include "constpool/linkage/reach.h"

#include "classfile/base/text.h"
#include "classfile/container/details.h"
#include "classfile/spelling.h"
#include "constpool/classpath/names.h"
#include "constpool/classpath/roots.h"
#include "constpool/linkage/linkage.h"
#include "constpool/linkage/providers.h"

#include <cpool/descriptor.h>
#include <stdlib.h>

enum {
    LARGEST_CONFIGURATION = 1 << 20 /* A larger file is data. */
};

/* What a container reads, whoever supplies it. */
static const struct {
    const char *prefix;
    const char *suffix;
} container_lists[] = {
    {"META-INF/sisu/", ""},
    {"META-INF/plexus/components.xml", ""},
    {"META-INF/spring.factories", ""},
    {"META-INF/spring/", ".imports"},
    {"META-INF/spring/", ".factories"},
    {"META-INF/web-fragment.xml", ""},
};

static bool is_container_list(cpool_bytes path)
{
    for (size_t i = 0; i < sizeof container_lists / sizeof container_lists[0]; i++)
        if (cpool_bytes_starts_with(path, container_lists[i].prefix) &&
            cpool_bytes_ends_with(path, container_lists[i].suffix))
            return true;
    return false;
}

/* Build tools leave poms and JSON in META-INF, which describe classes and load none. */
static bool is_configuration(cpool_bytes path)
{
    if (cpool_bytes_starts_with(path, "META-INF/") && cpool_bytes_ends_with(path, ".json"))
        return false;
    return cpool_has_configuration_suffix(path) &&
           !cpool_bytes_starts_with(path, "META-INF/maven/");
}

typedef bool word_follower(reach *job, cpool_bytes word, arrival how);

/* A word without a dot would more often match a method's name by chance than mean it. */
static bool reach_words(reach *job, cpool_bytes text, word_follower *follow, arrival how)
{
    for (cpool_bytes word; cpool_next_word(&text, " \t\f\r\n,;=:\\<>\"'[](){}", &word);)
        if (memchr(word.data, '.', word.size) && !follow(job, word, how))
            return false;
    return true;
}

/* A list such as "zip:org.x.Zip" names classes. A sentence only speaks of them. */
bool cpool_reach_literal(reach *job, cpool_bytes text, arrival how)
{
    bool is_list = !memchr(text.data, ' ', text.size) && memchr(text.data, '.', text.size);

    return is_list ? reach_words(job, text, cpool_reach_word, how)
                   : cpool_reach_word(job, text, how);
}

static bool reach_text(reach *job, cpool_bytes text, bool is_xml, word_follower *follow,
                       arrival how)
{
    while (text.size != 0) {
        size_t comment = cpool_text_find(text, is_xml ? "<!--" : "#");

        if (!reach_words(job, cpool_bytes_slice(text, 0, comment), follow, how))
            return false;
        text = cpool_bytes_slice(text, comment, text.size);
        size_t end = is_xml ? cpool_text_find(text, "-->")
                            : cpool_text_before(cpool_text_before(text, '\n'), '\r').size;
        text = cpool_bytes_slice(text, end, text.size);
    }
    return true;
}

static bool reach_provider(reach *job, cpool_bytes name, arrival how)
{
    const cpool_class *type = cpool_attempt_class(job->book->loader, name);
    const cpool_method *method = type ? provider_method(type) : NULL;

    if (!method)
        return type && cpool_reach_named(job, name, how);
    return cpool_reach_initializer(job, type, how) && cpool_reach_method(job, method, how);
}

/* A module's `provides` is no file: it has no container, and its name is the provider's. */
bool cpool_reach_file(reach *job, const cpool_origin *file, arrival how)
{
    const cpool_container *container = file->container;
    cpool_bytes text;
    cpool_error error;

    if (!container)
        return reach_provider(job, file->entry.name, how);
    if (!cpool_container_read(container, &file->entry, job->reader, &text, &error))
        return cpool_fail(job->error, error.kind, CPOOL_NO_OFFSET, "%s%s%.*s: %s",
                          cpool_container_location(container), cpool_container_separator(container),
                          CPOOL_BYTES_ARGS(file->entry.name), error.message);
    text = cpool_bytes_without_bom(text);
    if (cpool_text_find(file->entry.name, "META-INF/services/") < file->entry.name.size)
        return reach_text(job, text, false, cpool_reach_named, how);
    return reach_text(job, text, cpool_bytes_ends_with(file->entry.name, ".xml"), cpool_reach_word,
                      how);
}

static bool reach_from_root(reach *job, const class_root *root, const cpool_origin *file)
{
    char *location = cpool_entry_location(
        root->container, file->container ? file->entry.name : cpool_bytes_of("module-info.class"));
    const char *kept = location ? cpool_arena_copy(job->arena, location, strlen(location)) : NULL;
    arrival how;

    free(location);
    return kept && cpool_root_arrival(job, kept, &how) && cpool_reach_file(job, file, how);
}

/* The JDK loads its own services unasked; another's list waits until code names the service. */
static bool note_service(reach *job, const class_root *root, cpool_bytes dotted,
                         const cpool_origin *file)
{
    cpool_bytes name = cpool_name_of_dotted(dotted, job->arena);
    const cpool_class *service = name.data ? cpool_attempt_class(job->book->loader, name) : NULL;

    if (!service)
        return false;
    if (root->is_input || is_open(job, service))
        return reach_from_root(job, root, file);
    return cpool_await_word(job, name, file) && cpool_await_word(job, dotted, file) &&
           (!file->container || cpool_await_word(job, file->entry.name, file));
}

/* Absent if memory runs out. */
static cpool_bytes with_dots(reach *job, cpool_bytes path)
{
    char *dotted = cpool_arena_copy(job->arena, path.data, path.size);

    if (dotted)
        cpool_replace_all(dotted, path.size, '/', '.');
    return cpool_bytes_at(dotted, dotted ? path.size : 0);
}

/* An automatic module's providers are those of its lists, which are noted as files. */
static bool note_providers_of(reach *job, const class_root *root)
{
    if (!root->module || root->module->is_automatic)
        return true;
    for (const module_provider *each = root->module->providers; each; each = each->next) {
        cpool_bytes service = with_dots(job, each->service);

        if (!service.data ||
            !note_service(job, root, service, &(cpool_origin){.entry.name = each->provider}))
            return false;
    }
    return true;
}

/* ResourceBundle knows a/b.properties as "a.b". */
static bool await_bundle(reach *job, cpool_bytes path, const cpool_origin *file)
{
    if (!cpool_bytes_ends_with(path, ".properties"))
        return true;
    cpool_bytes name =
        with_dots(job, cpool_bytes_slice(path, 0, path.size - strlen(".properties")));
    return name.data && cpool_await_word(job, name, file);
}

static bool note_file(reach *job, const class_root *root, cpool_entry entry)
{
    cpool_bytes path = entry.name;
    bool is_of_war = cpool_bytes_is(path, "WEB-INF/web.xml");

    if (!is_of_war && !cpool_strip_prefix(&path, root->folder))
        return true;
    cpool_bytes service = path;
    bool is_service = cpool_strip_prefix(&service, "META-INF/services/") && service.size != 0;
    bool is_list = is_container_list(path);
    if (!is_service && !is_list && (!is_configuration(path) || entry.size > LARGEST_CONFIGURATION))
        return true;

    cpool_origin file = {root->container, entry};
    file.entry.name.data =
        (const uint8_t *)cpool_arena_copy(job->arena, entry.name.data, entry.name.size);
    if (!file.entry.name.data)
        return false;
    if (is_service)
        return note_service(job, root, service, &file);
    if (is_list || root->is_input)
        return reach_from_root(job, root, &file);
    return cpool_await_word(job, path, &file) && await_bundle(job, path, &file) &&
           (simple_name_of(path).size == path.size ||
            cpool_await_word(job, simple_name_of(path), &file));
}

static bool note_files_of(reach *job, const class_root *root)
{
    for (const resource *each = root->resources; each; each = each->next)
        if (!note_file(job, root, each->entry))
            return false;
    if (root->has_resource_list)
        return true;

    cpool_error error;
    cpool_cursor *cursor = cpool_cursor_open(root->container, &error);
    bool ok = cursor || error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    cpool_entry entry;

    for (cpool_step step; ok && cursor && (step = cpool_cursor_next(cursor, &entry, &error));)
        ok = step == CPOOL_STEP_FAILED
                 ? error.kind != CPOOL_ERROR_OUT_OF_MEMORY
                 : cpool_bytes_ends_with(entry.name, ".class") || note_file(job, root, entry);
    cpool_cursor_close(cursor);
    cpool_container_trim(root->container);
    return ok;
}

typedef struct annotation_walk {
    reach *job;
    const cpool_classfile *file;
    arrival how;
    bool ok;
} annotation_walk;

static void reach_class_value(void *context, const cpool_annotation_string *value)
{
    annotation_walk *walk = context;
    cpool_bytes type = cpool_constant_utf8(walk->file, value->index);

    if (walk->ok && !cpool_bytes_equal(type, value->annotation))
        walk->ok = cpool_reach_word(walk->job, cpool_type_element_class(type), walk->how);
}

bool cpool_reach_annotations(reach *job, const cpool_class *type, arrival how)
{
    annotation_walk walk = {job, &type->file, {how.path, cover_later(how.shield)}, true};

    return !cpool_class_has_pool(type) ||
           (cpool_classfile_annotation_types(&type->file, reach_class_value, &walk, NULL) &&
            walk.ok);
}

/* The languages' own annotations say nothing to a container. */
static void find_class_marker(void *context, const cpool_annotation_string *value)
{
    *(bool *)context |= !value->member && value->annotation.data &&
                        !cpool_bytes_starts_with(value->annotation, "Ljava/") &&
                        !cpool_bytes_starts_with(value->annotation, "Lkotlin/") &&
                        !cpool_bytes_starts_with(value->annotation, "Lscala/");
}

bool cpool_reach_if_component(reach *job, const cpool_class *type, arrival how)
{
    const cpool_classfile *file = &type->file;
    bool is_marked = false;

    /* A fat jar's libraries are among its classes, but those of a Boot jar or a war are not. */
    if (cpool_class_root(type)->application == 0 && cpool_is_library_code(job, type))
        return true;
    if (!cpool_attribute_find(file, file->attributes, "RuntimeVisibleAnnotations").data)
        return true;
    return cpool_classfile_annotation_types(file, find_class_marker, &is_marked, NULL) &&
           (!is_marked || cpool_reach_reflected(job, type, how));
}

bool cpool_reach_configuration(reach *job)
{
    const cpool_loader_options *options = cpool_loader_settings(job->book->loader);

    root_walk walk = cpool_walk_roots(options->classpath, options->application);
    for (const class_root *root; (root = cpool_next_root(&walk));)
        if (!note_files_of(job, root) || !note_providers_of(job, root))
            return false;
    return true;
}
