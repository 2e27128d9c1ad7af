/* Vendors add packages of their own, so these are prefixes, and err on the side of the JDK. */
#include "constpool/classpath/jdk_packages.h"

static const struct {
    const char *prefix;
    unsigned last_release; /* 0 if it is still there. */
} packages[] = {
    {"java/", 0},    {"javax/", 0},      {"jdk/", 0},     {"sun/", 0},
    {"com/sun/", 0}, {"org/w3c/", 0},    {"org/xml/", 0}, {"org/ietf/", 0},
    {"org/jcp/", 0}, {"com/oracle/", 8}, {"org/omg/", 8}, {"netscape/javascript/", 0},
};

bool cpool_is_in_jdk_package(cpool_bytes class_name, unsigned release)
{
    for (size_t i = 0; i < sizeof packages / sizeof packages[0]; i++)
        if (cpool_bytes_starts_with(class_name, packages[i].prefix))
            return packages[i].last_release == 0 || release <= packages[i].last_release;
    return false;
}
