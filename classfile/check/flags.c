/* Which access flags go together (JVMS 4.1, 4.5 and 4.6). Unassigned bits are ignored. */
#include "classfile/check/checker.h"

enum {
    VISIBILITY = CPOOL_ACC_PUBLIC | CPOOL_ACC_PRIVATE | CPOOL_ACC_PROTECTED
};

/* Flags that were given a meaning, or a rule, by Java 5. */
static unsigned since_java_5(const checker *c, unsigned flags)
{
    return c->major >= JAVA_5 ? flags : 0;
}

static bool in_interface(const checker *c)
{
    return has_any(c->file->access_flags, CPOOL_ACC_INTERFACE);
}

static const char *visibility_fault(unsigned flags)
{
    unsigned visibility = flags & VISIBILITY;
    bool several = (visibility & (visibility - 1)) != 0;

    return several ? "at most one of public, protected and private may be set" : NULL;
}

const char *cpool_check_class_flags(const checker *c, unsigned flags)
{
    if (!has_any(flags, CPOOL_ACC_INTERFACE)) {
        if (has_all(flags, CPOOL_ACC_ABSTRACT | CPOOL_ACC_FINAL))
            return "a class cannot be both abstract and final";
        if (has_any(flags, since_java_5(c, CPOOL_ACC_ANNOTATION)))
            return "an annotation must be an interface";
        return NULL;
    }
    if (c->major >= JAVA_6 && !has_any(flags, CPOOL_ACC_ABSTRACT))
        return "an interface must be abstract";
    if (has_any(flags, CPOOL_ACC_FINAL | since_java_5(c, CPOOL_ACC_SUPER | CPOOL_ACC_ENUM)))
        return "an interface cannot be final or an enum, or have ACC_SUPER";
    return NULL;
}

const char *cpool_check_field_flags(const checker *c, unsigned flags)
{
    unsigned constant = CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC | CPOOL_ACC_FINAL;

    if (in_interface(c) && (!has_all(flags, constant) ||
                            has_any(flags, CPOOL_ACC_TRANSIENT | since_java_5(c, CPOOL_ACC_ENUM))))
        return "a field of an interface must be just public, static and final";
    if (has_all(flags, CPOOL_ACC_FINAL | CPOOL_ACC_VOLATILE))
        return "a field cannot be both final and volatile";
    return visibility_fault(flags);
}

static const char *abstract_method_fault(const checker *c, unsigned flags)
{
    /* Java 17 took the meaning of strictfp away. */
    unsigned strict = c->major < JAVA_17 ? CPOOL_ACC_STRICT : 0;
    unsigned needs_body = CPOOL_ACC_FINAL | CPOOL_ACC_NATIVE | CPOOL_ACC_PRIVATE |
                          CPOOL_ACC_STATIC | since_java_5(c, CPOOL_ACC_SYNCHRONIZED | strict);

    if (has_any(flags, CPOOL_ACC_ABSTRACT) && has_any(flags, needs_body))
        return "an abstract method cannot be final, native, private, static, synchronized or strict";
    return NULL;
}

static const char *interface_method_fault(const checker *c, unsigned flags)
{
    if (c->major < JAVA_8 && !has_all(flags, CPOOL_ACC_PUBLIC | CPOOL_ACC_ABSTRACT))
        return "before version 52 (Java 8), a method of an interface must be public and abstract";
    /* HotSpot lets the methods of old interfaces be private or protected as well as public. */
    if (c->major < (on_java_8(c) ? JAVA_8 : JAVA_5))
        return abstract_method_fault(c, flags & ~(unsigned)CPOOL_ACC_PRIVATE);
    if ((flags & VISIBILITY) != CPOOL_ACC_PUBLIC && (flags & VISIBILITY) != CPOOL_ACC_PRIVATE)
        return "a method of an interface must be either public or private";
    if (has_any(flags, CPOOL_ACC_FINAL | CPOOL_ACC_NATIVE | CPOOL_ACC_SYNCHRONIZED))
        return "a method of an interface cannot be final, native or synchronized";
    return abstract_method_fault(c, flags);
}

static const char *constructor_fault(const checker *c, unsigned flags)
{
    unsigned forbidden = CPOOL_ACC_STATIC | CPOOL_ACC_FINAL | CPOOL_ACC_SYNCHRONIZED |
                         CPOOL_ACC_NATIVE | CPOOL_ACC_ABSTRACT | since_java_5(c, CPOOL_ACC_BRIDGE);

    if (in_interface(c))
        return "an interface cannot have a constructor";
    if (has_any(flags, forbidden))
        return "a constructor cannot be static, final, synchronized, native, abstract or a bridge";
    return on_java_8(c) ? NULL : visibility_fault(flags);
}

const char *cpool_check_method_flags(const checker *c, unsigned flags, cpool_bytes name)
{
    if (cpool_bytes_is(name, "<clinit>")) {
        bool must_be_static = c->major >= JAVA_7 && !on_java_8(c);
        return must_be_static && !has_any(flags, CPOOL_ACC_STATIC) ? "it must be static" : NULL;
    }
    if (cpool_bytes_is(name, "<init>") && !(on_java_8(c) && in_interface(c)))
        return constructor_fault(c, flags);
    if (in_interface(c))
        return interface_method_fault(c, flags);
    const char *fault = visibility_fault(flags);
    return fault ? fault : abstract_method_fault(c, flags);
}
