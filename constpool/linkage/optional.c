/*
 * What a jar says it can do without. OSGi headers name packages, and are taken at their word. A
 * module descriptor and a pom name dependencies, so the one whose name is most like the package
 * decides.
 */
#include "constpool/linkage/linkage.h"

#include "classfile/base/text.h"
#include "classfile/container/details.h"

#include <cpool/descriptor.h>

enum {
    LEAST_LIKENESS = 2
};

typedef struct dependency {
    struct dependency *next;
    cpool_bytes prefix; /* A module's name or a group, with dots. */
    cpool_bytes artifact;
    bool is_optional;
} dependency;

typedef struct declarations {
    cpool_bytes key; /* The next field. */
    const class_root *root;
    dependency *dependencies;
    cpool_arena *arena;
} declarations;

static bool add_dependency(declarations *jar, dependency declared)
{
    dependency *added = cpool_arena_allocate(jar->arena, sizeof *added);

    if (!added)
        return false;
    *added = declared;
    added->next = jar->dependencies;
    jar->dependencies = added;
    return true;
}

static bool read_module(declarations *jar, cpool_bytes bytes)
{
    cpool_classfile file;
    cpool_module_descriptor module;
    cpool_error error;

    if (!cpool_classfile_parse(&file, bytes, jar->arena, &error))
        return error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    if (!cpool_classfile_module(&file, &module))
        return true;
    for (cpool_module_requires entry;
         cpool_module_requires_next(&file, &module.requirements, &entry);)
        if (!add_dependency(jar, (dependency){.prefix = entry.name,
                                              .is_optional = entry.flags & CPOOL_ACC_STATIC_PHASE}))
            return false;
    return true;
}

/* Takes all up to the end of the next <tag>...</tag> off `rest`, and gives what is inside. Absent
 * if there is none. */
static cpool_bytes next_element(cpool_bytes *rest, const char *open, const char *close)
{
    size_t start = cpool_text_find(*rest, open) + strlen(open);

    if (start > rest->size)
        return cpool_bytes_at(NULL, 0);
    *rest = cpool_bytes_slice(*rest, start, rest->size);
    cpool_bytes inside = cpool_bytes_slice(*rest, 0, cpool_text_find(*rest, close));
    *rest = cpool_bytes_slice(*rest, inside.size, rest->size);
    return inside;
}

static cpool_bytes element_text(cpool_bytes text, const char *open)
{
    cpool_bytes inside = next_element(&text, open, "<"), word = {0};

    cpool_next_word(&inside, " \t\r\n", &word);
    return word;
}

static bool read_pom(declarations *jar, cpool_bytes rest)
{
    for (cpool_bytes text; (text = next_element(&rest, "<dependency>", "</dependency>")).data;) {
        cpool_bytes scope = element_text(text, "<scope>");
        dependency declared = {NULL, element_text(text, "<groupId>"),
                               element_text(text, "<artifactId>"),
                               cpool_bytes_is(element_text(text, "<optional>"), "true") ||
                                   cpool_bytes_is(scope, "provided")};

        if (!cpool_bytes_is(scope, "test") && !add_dependency(jar, declared))
            return false;
    }
    return true;
}

static bool read_declarations(declarations *jar)
{
    const cpool_container *container = jar->root->container;
    cpool_error error;
    cpool_cursor *cursor = cpool_cursor_open(container, &error);
    bool ok = cursor || error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    cpool_entry entry;

    for (cpool_step step; ok && cursor && (step = cpool_cursor_next(cursor, &entry, &error));) {
        bool is_module = cpool_bytes_is(simple_name_of(entry.name), "module-info.class");
        bool is_pom = cpool_bytes_starts_with(entry.name, "META-INF/maven/") &&
                      cpool_bytes_ends_with(entry.name, "/pom.xml");
        cpool_bytes bytes;

        if (step != CPOOL_STEP_ENTRY || !(is_module || is_pom))
            continue;
        if (cpool_container_copy(container, &entry, jar->arena, &bytes, &error))
            ok = is_module ? read_module(jar, bytes) : read_pom(jar, bytes);
        else
            ok = error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
    }
    cpool_cursor_close(cursor);
    return ok;
}

/* How many parts of the package's name the dependency has too. "org" and its like say little. */
static unsigned likeness(const dependency *declared, cpool_bytes package)
{
    unsigned count = 0;
    bool is_telling = false;

    for (unsigned position = 0; package.size != 0; position++) {
        cpool_bytes part;

        if (!cpool_next_word(&package, "/", &part))
            break;
        bool is_in_artifact = cpool_has_word(declared->artifact, ".-_", part);
        if (is_in_artifact || cpool_has_word(declared->prefix, ".-_", part)) {
            count += 1U + is_in_artifact;
            is_telling |= position > 0 || is_in_artifact;
        }
    }
    return is_telling ? count : 0;
}

/* Whether an OSGi pattern, such as "a.b.*", takes in the package. */
static bool pattern_matches(cpool_bytes pattern, cpool_bytes package)
{
    bool is_wild = cpool_bytes_ends_with(pattern, ".*");

    pattern.size -= is_wild ? strlen(".*") : 0;
    if (package.size != pattern.size &&
        !(is_wild && package.size > pattern.size && package.data[pattern.size] == '/'))
        return false;
    for (size_t at = 0; at < pattern.size; at++)
        if (package.data[at] != (pattern.data[at] == '.' ? '/' : pattern.data[at]))
            return false;
    return true;
}

/* The clause of an OSGi header that names the package; absent if none does. Commas in quotes divide
 * nothing. */
static cpool_bytes clause_for(const class_root *root, const char *header, cpool_bytes package)
{
    const char *rest = root->manifest ? cpool_manifest_get(root->manifest, header) : NULL;

    while (rest && *rest) {
        size_t size = 0;

        for (bool is_quoted = false; rest[size] && (is_quoted || rest[size] != ','); size++)
            is_quoted ^= rest[size] == '"';
        cpool_bytes clause = cpool_bytes_at(rest, size);
        for (cpool_bytes names = clause, name; cpool_next_word(&names, "; ", &name);)
            if (pattern_matches(name, package))
                return clause;
        rest += size + (rest[size] == ',');
    }
    return cpool_bytes_at(NULL, 0);
}

static declarations *declarations_of(cpool_linkage *linkage, const class_root *root)
{
    declarations *jar =
        cpool_map_find(&linkage->declarations, cpool_bytes_at((const void *)&root, sizeof root));

    if (jar || !(jar = cpool_arena_allocate(&linkage->arena, sizeof *jar)))
        return jar;
    *jar = (declarations){cpool_bytes_at((const void *)&jar->root, sizeof root), root, NULL,
                          &linkage->arena};
    return read_declarations(jar) && cpool_map_add(&linkage->declarations, jar, &linkage->arena)
               ? jar
               : NULL;
}

bool cpool_is_optional(cpool_linkage *linkage, const class_root *root, cpool_bytes package,
                       bool *is_optional)
{
    cpool_bytes imported = clause_for(root, "Import-Package", package);

    *is_optional = imported.data ? cpool_has_word(imported, ";:=\" ", cpool_bytes_of("optional"))
                                 : clause_for(root, "DynamicImport-Package", package).data != NULL;
    if (imported.data || *is_optional)
        return true;

    const declarations *jar = declarations_of(linkage, root);
    unsigned best = LEAST_LIKENESS - 1;
    for (const dependency *each = jar ? jar->dependencies : NULL; each; each = each->next) {
        unsigned score = likeness(each, package);

        if (score > best || (score == best && !each->is_optional)) {
            best = score;
            *is_optional = each->is_optional;
        }
    }
    return jar != NULL;
}
