/* Which packages each JDK has, for when there is no JDK to ask. */
#include "classfile/base/releases.h"
#include "constpool/classpath/names.h"

#include <cpool/descriptor.h>
#include <cpool/platform.h>
#include <stdlib.h>

typedef struct jdk_package {
    const char *name;
    release_set releases;
} jdk_package;

static const jdk_package packages[] = {
#include "constpool/classpath/jdk_packages.inc"
};

static int compare_package(const void *name, const void *package)
{
    return cpool_compare_names(*(const cpool_bytes *)name,
                               cpool_bytes_of(((const jdk_package *)package)->name));
}

bool cpool_is_in_jdk_package(cpool_bytes class_name, unsigned release)
{
    cpool_bytes name = cpool_class_name_package(class_name);
    release_set recorded = release_bit((int)release);
    const jdk_package *found = bsearch(&name, packages, sizeof packages / sizeof packages[0],
                                       sizeof packages[0], compare_package);

    if (recorded)
        return found && (found->releases & recorded);
    return found || cpool_bytes_starts_with(class_name, "java/") ||
           cpool_bytes_starts_with(class_name, "jdk/") ||
           cpool_bytes_starts_with(class_name, "sun/");
}
