/* Access control (JVMS 5.4.4). A check that fails fills `failure`. */
#ifndef CONSTPOOL_ACCESS_H
#define CONSTPOOL_ACCESS_H

#include <cpool/loader.h>

/* The class whose rights a class has. */
static inline const cpool_class *rights_of(const cpool_class *type)
{
    return type->host ? type->host : type;
}

static inline const cpool_class *element_of(const cpool_class *type)
{
    while (type->component)
        type = type->component;
    return type;
}

/* The same run-time package. */
bool cpool_same_package(const cpool_class *left, const cpool_class *right);

/* Whether a list of Class constants has this name. */
bool cpool_lists_class(const cpool_classfile *file, cpool_indexes list, cpool_bytes name);

bool cpool_check_class_access(const cpool_class *referrer, const cpool_class *target,
                              cpool_failure *failure);
bool cpool_check_supertype_access(const cpool_class *type, const cpool_class *supertype,
                                  cpool_failure *failure);

/* Whether ServiceLoader.load serves the caller's module. */
bool cpool_may_use_service(const cpool_class *caller, const cpool_class *service,
                           cpool_failure *failure);

/* `named` is the class in the reference. May load the hosts of nests. */
bool cpool_check_member_access(const cpool_class *referrer, const cpool_class *named,
                               const cpool_declaration *member, cpool_failure *failure);

#endif
