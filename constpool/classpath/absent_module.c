/* Tells when a class is absent only because its module is: not resolved, or not in the image. */
#include "constpool/classpath/modules.h"

#include "classfile/container/details.h"
#include "constpool/classpath/jdk_packages.h"
#include "constpool/classpath/names.h"

/* An image keeps no trace of what jlink left out. The first match counts. */
static const struct {
    const char *module;
    const char *prefixes;
    unsigned first_release, last_release; /* 0 for no bound. */
} apis[] = {
    {"java.compiler", "javax/annotation/processing/ javax/lang/model/ javax/tools/", 0, 0},
    {"java.datatransfer", "java/awt/datatransfer/", 0, 0},
    {"java.desktop",
     "java/applet/ java/awt/ java/beans/ javax/accessibility/ javax/imageio/ javax/print/ "
     "javax/sound/ javax/swing/",
     0, 0},
    {"java.instrument", "java/lang/instrument/", 0, 0},
    {"java.logging", "java/util/logging/", 0, 0},
    {"java.management.rmi", "javax/management/remote/rmi/", 0, 0},
    {"java.management", "java/lang/management/ javax/management/", 0, 0},
    {"java.naming", "javax/naming/", 0, 0},
    {"java.net.http", "java/net/http/", 11, 0},
    {"java.prefs", "java/util/prefs/", 0, 0},
    {"java.rmi", "java/rmi/ javax/rmi/ssl/", 0, 0},
    {"java.scripting", "javax/script/", 0, 0},
    {"java.security.jgss", "javax/security/auth/kerberos/ org/ietf/jgss/", 0, 0},
    {"java.security.sasl", "javax/security/sasl/", 0, 0},
    {"java.smartcardio", "javax/smartcardio/", 0, 0},
    {"java.sql.rowset", "javax/sql/rowset/", 0, 0},
    {"java.sql", "java/sql/ javax/sql/", 0, 0},
    {"java.transaction.xa", "javax/transaction/xa/", 11, 0},
    {"java.xml.crypto", "javax/xml/crypto/", 0, 0},
    {"java.xml",
     "javax/xml/XMLConstants javax/xml/catalog/ javax/xml/datatype/ javax/xml/namespace/ "
     "javax/xml/parsers/ javax/xml/stream/ javax/xml/transform/ javax/xml/validation/ "
     "javax/xml/xpath/ org/xml/sax/ org/w3c/dom/bootstrap/ org/w3c/dom/events/ org/w3c/dom/ls/ "
     "org/w3c/dom/ranges/ org/w3c/dom/traversal/ org/w3c/dom/views/ org/w3c/dom/.",
     0, 0},
    {"jdk.attach", "com/sun/tools/attach/", 0, 0},
    {"jdk.compiler", "com/sun/source/ com/sun/tools/javac/", 0, 0},
    {"jdk.dynalink", "jdk/dynalink/", 0, 0},
    {"jdk.httpserver", "com/sun/net/httpserver/", 0, 0},
    {"jdk.jartool", "com/sun/jarsigner/ jdk/security/jarsigner/", 0, 0},
    {"jdk.javadoc", "jdk/javadoc/doclet/", 0, 0},
    {"jdk.jdi", "com/sun/jdi/", 0, 0},
    {"jdk.jfr", "jdk/jfr/", 11, 0},
    {"jdk.jshell", "jdk/jshell/", 0, 0},
    {"jdk.management", "com/sun/management/", 0, 0},
    {"jdk.management.jfr", "jdk/management/jfr/", 11, 0},
    {"jdk.net", "jdk/net/ jdk/nio/.", 0, 0},
    {"jdk.scripting.nashorn", "jdk/nashorn/api/", 0, 14},
    {"jdk.sctp", "com/sun/nio/sctp/", 0, 0},
    {"jdk.security.auth", "com/sun/security/auth/", 0, 0},
    {"jdk.security.jgss", "com/sun/security/jgss/", 0, 0},
    {"jdk.unsupported",
     "sun/misc/Signal sun/misc/Unsafe sun/reflect/ReflectionFactory com/sun/nio/file/", 0, 0},
    {"jdk.xml.dom",
     "org/w3c/dom/css/ org/w3c/dom/html/ org/w3c/dom/stylesheets/ org/w3c/dom/xpath/", 0, 0},
};

/* A prefix that ends in "/." leaves out the packages below it. */
static bool matches(cpool_bytes prefix, cpool_bytes name)
{
    if (cpool_bytes_ends_with(prefix, "/."))
        return cpool_bytes_equal(cpool_bytes_slice(prefix, 0, prefix.size - strlen("/.")),
                                 cpool_class_name_package(name));
    return prefix.size <= name.size &&
           cpool_bytes_equal(prefix, cpool_bytes_slice(name, 0, prefix.size));
}

static const char *usual_module_of(cpool_bytes name, unsigned release)
{
    if (!cpool_is_in_jdk_package(name, release))
        return NULL;
    for (size_t i = 0; i < sizeof apis / sizeof apis[0]; i++) {
        cpool_bytes rest = cpool_bytes_of(apis[i].prefixes);

        if (release < apis[i].first_release ||
            (apis[i].last_release != 0 && release > apis[i].last_release))
            continue;
        for (cpool_bytes prefix; cpool_next_word(&rest, " ", &prefix);)
            if (matches(prefix, name))
                return apis[i].module;
    }
    return NULL;
}

/* The module that is not in use and has the class, or NULL. False if memory runs out. */
static bool find_unresolved(const cpool_platform *platform, cpool_bytes name, cpool_arena *arena,
                            const named_module **found)
{
    cpool_bytes package = cpool_class_name_package(name);
    cpool_bytes of_jdk = {0};
    cpool_entry entry;

    *found = NULL;
    if (cpool_container_find_module(platform->image, package, &of_jdk)) {
        cpool_bytes file = cpool_file_of_class(of_jdk, name, arena);

        if (!file.data)
            return false;
        if (!cpool_container_find(platform->image, file, &entry))
            of_jdk.size = 0;
    }
    for (const named_module *module = platform->modules; module && !*found; module = module->next)
        if (!module->is_used && (module->container ? !!cpool_map_find(&module->packages, package)
                                                   : cpool_bytes_equal(module->name, of_jdk)))
            *found = module;
    return true;
}

bool cpool_explain_absent_module(const cpool_platform *platform, cpool_bytes class_name,
                                 cpool_arena *arena, const char **note)
{
    const named_module *module;

    *note = NULL;
    if (!platform || !platform->image)
        return true;
    if (!find_unresolved(platform, class_name, arena, &module))
        return false;

    const char *usual = usual_module_of(class_name, platform->release);
    if (module)
        *note = cpool_arena_format(
            arena, "it belongs to %s, which nothing requires; java would need --add-modules %.*s",
            cpool_spelled_module(module).text, CPOOL_BYTES_ARGS(module->name));
    else if (usual && !cpool_map_find(&platform->modules_by_name, cpool_bytes_of(usual)))
        *note = cpool_arena_format(
            arena,
            "it belongs to module %s, which this run-time image lacks; jlink would need "
            "--add-modules %s",
            usual, usual);
    else
        return true;
    return *note != NULL;
}
