#include "constpool/classpath/code_source.h"

#include "classfile/container/sections.h"
#include "constpool/classpath/roots.h"
#include "constpool/classpath/signed_jar.h"
#include "constpool/load/attempt.h"
#include "constpool/load/failure.h"

#include <cpool/descriptor.h>

static const char *location_of(const cpool_class *type)
{
    return cpool_container_location(type->origin.container);
}

static const void *read_signatures(const void *context, cpool_arena *arena)
{
    const cpool_class *type = context;
    const class_root *root = cpool_class_root(type);

    return cpool_read_signatures(root->container, root->manifest,
                                 cpool_loader_settings(type->loader)->classpath->release, arena);
}

/* NULL where the loader minds neither signatures nor seals: in a directory, whatever files it has,
 * and in a jar that Spring Boot reads from inside another. */
static cpool_manifest *manifest_of(const cpool_class *type)
{
    return strstr(location_of(type), "!/BOOT-INF/") ? NULL : cpool_class_root(type)->manifest;
}

/* NULL if memory runs out. */
static const signed_jar *jar_of(const cpool_class *type)
{
    static const signed_jar no_jar;
    cpool_manifest *manifest = manifest_of(type);

    return manifest ? cpool_manifest_derived(manifest, read_signatures, type) : &no_jar;
}

/* The manifest's section for the package of a class, such as "a/b/", or NULL. */
static const manifest_section *package_section(const cpool_class *type)
{
    const class_root *root = cpool_class_root(type);
    size_t size = cpool_class_name_package(type->name).size;

    if (!root->manifest || root->module || size == 0)
        return NULL;
    return cpool_find_section(root->manifest, cpool_bytes_slice(type->name, 0, size + 1));
}

/* The loader defines a package from its section, and wants that signed by all who signed the jar.
 */
static bool check_package_section(const cpool_class *type, const signed_jar *jar,
                                  cpool_error *error)
{
    const manifest_section *section = package_section(type);
    signature_set all = ~(signature_set)0 >> (MAX_SIGNATURES - jar->signature_count);

    return !section || cpool_section_signatures(jar, section->name) == all ||
           cpool_fail(error, CPOOL_ERROR_SECURITY, CPOOL_NO_OFFSET,
                      "the section for %.*s was added to the manifest of %s after it was signed; "
                      "sign the jar again",
                      CPOOL_BYTES_ARGS(section->name), jar->location);
}

bool cpool_check_signature(const cpool_class *type, cpool_bytes bytes, cpool_failure *failure)
{
    const signed_jar *jar = jar_of(type);

    if (!jar)
        return cpool_fail_memory(failure);
    if (jar->refusal)
        failure->error = *jar->refusal;
    else if (jar->signature_count == 0 ||
             (check_package_section(type, jar, &failure->error) &&
              cpool_check_entry(jar, type->origin.entry.name, bytes, &failure->error)))
        return true;
    return cpool_fail_as_filled(failure, type->name);
}

static bool seals_package(const cpool_class *type)
{
    const cpool_manifest *manifest = manifest_of(type);

    if (!manifest || cpool_class_name_package(type->name).size == 0)
        return false;
    const char *value = cpool_section_get(package_section(type), "Sealed");
    if (!value)
        value = cpool_manifest_get(manifest, "Sealed");
    return value && cpool_is_named(cpool_bytes_of(value), "true");
}

/* Whichever is loaded first, the other is refused. */
static bool check_seals(const cpool_class *first, const cpool_class *second, cpool_failure *failure)
{
    if (first->origin.container == second->origin.container)
        return true;
    const cpool_class *sealed = seals_package(first) ? first : second;
    const cpool_class *outsider = sealed == first ? second : first;

    return !seals_package(sealed) ||
           cpool_fail_class(failure, CPOOL_ERROR_SECURITY, second->name,
                            "sealing violation: the manifest of %s seals the package %s, but %s "
                            "comes from %s; keep the package in one jar, or remove the seal",
                            location_of(sealed),
                            cpool_dotted(cpool_class_name_package(sealed->name)).text,
                            cpool_dotted(outsider->name).text, location_of(outsider));
}

typedef struct class_signers {
    const cpool_class *type;
    const signed_jar *jar;
    signature_set signatures;
} class_signers;

static bool has_certificate(const class_signers *signers, cpool_bytes certificate)
{
    for (size_t i = 0; i < signers->jar->signature_count; i++)
        if (signers->signatures >> i & 1 &&
            cpool_block_has_certificate(&signers->jar->signatures[i]->block, certificate))
            return true;
    return false;
}

/* Fails if `one` has a certificate that `other` lacks. */
static bool check_signers(const class_signers *one, const class_signers *other, cpool_bytes culprit,
                          cpool_failure *failure)
{
    for (size_t i = 0; i < one->jar->signature_count; i++) {
        const jar_signature *signature = one->jar->signatures[i];

        for (size_t j = 0; one->signatures >> i & 1 && j < signature->block.certificate_count; j++)
            if (!has_certificate(other, signature->block.certificates[j]))
                return cpool_fail_class(
                    failure, CPOOL_ERROR_SECURITY, culprit,
                    "the classes of a package must have the same signers, but %s is signed by %s "
                    "of %s, and %s in %s is %s; sign them alike, or remove the signatures",
                    cpool_dotted(one->type->name).text, signature->file, location_of(one->type),
                    cpool_dotted(other->type->name).text, location_of(other->type),
                    other->signatures ? "signed with other certificates" : "unsigned");
    }
    return true;
}

bool cpool_may_share_package(const cpool_class *first, const cpool_class *second,
                             cpool_failure *failure)
{
    const class_root *first_root = cpool_class_root(first), *second_root = cpool_class_root(second);

    /* Each class loader has packages of its own. */
    if (!first_root || !second_root || first_root->application != second_root->application ||
        first_root->module != second_root->module)
        return true;
    if (!check_seals(first, second, failure))
        return false;

    class_signers one = {first, jar_of(first), 0}, other = {second, jar_of(second), 0};
    if (!one.jar || !other.jar)
        return cpool_fail_memory(failure);
    one.signatures = cpool_entry_signatures(one.jar, first->origin.entry.name);
    other.signatures = cpool_entry_signatures(other.jar, second->origin.entry.name);
    if (one.jar == other.jar && one.signatures == other.signatures)
        return true;
    return check_signers(&one, &other, second->name, failure) &&
           check_signers(&other, &one, second->name, failure);
}
