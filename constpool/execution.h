/* What an interpreter needs of the loader and the resolver, under the rules of <cpool/resolve.h>.
 */
#ifndef CONSTPOOL_EXECUTION_H
#define CONSTPOOL_EXECUTION_H

#include <cpool/resolve.h>
#include <cpool/verify.h>

/*
 * A platform without modules, from a jar that it retains. Its classes are trusted: neither their
 * format nor their version is judged. `release` is the newest that the class path's classes may be
 * compiled for. Returns NULL if memory runs out.
 */
cpool_platform *cpool_platform_of_container(cpool_container *container, unsigned release);

/* What verification may ask about the classes that such a platform lacks. */
typedef struct platform_gaps {
    void *context;

    /* What a real JDK has by this name. Of a class it gives `super`, whose bytes must last. */
    cpool_class_kind (*outline)(void *context, cpool_bytes name, cpool_bytes *super);

    /* Told, perhaps often, of a class that the JVM would load now, but whose supertype is lacking.
     */
    void (*on_stranded)(void *context, const cpool_class *type);
} platform_gaps;

/* Before anything is verified. Without it, an absent class of the JDK is an error like any other.
 */
void cpool_platform_fill_gaps(cpool_platform *platform, platform_gaps gaps);

/* The array class whose components are of this type, which must not be void or hidden. */
cpool_class *cpool_load_array_of(cpool_class *component, cpool_failure *failure);

/*
 * Defines a class that no name finds, though its own pool may name it. It has the access rights of
 * `host`, and joins its nest. `bytes` are copied, and trusted as the platform's are.
 */
cpool_class *cpool_define_hidden_class(cpool_class *host, cpool_bytes bytes,
                                       cpool_failure *failure);

/* Resolution, and then the checks that depend on the instruction (JVMS chapter 6). */

/* For `new`: refuses interfaces, abstract classes and arrays. */
cpool_class *cpool_link_new(cpool_class *referrer, unsigned index, cpool_failure *failure);

/* For getstatic, putstatic, getfield or putfield in `caller`. */
cpool_field *cpool_link_field(const cpool_method *caller, cpool_opcode opcode, unsigned index,
                              cpool_failure *failure);

/*
 * For invokestatic and invokespecial it gives the method to run. For invokevirtual and
 * invokeinterface it gives the resolved method, for cpool_select_method.
 */
cpool_method *cpool_link_method(const cpool_method *caller, cpool_opcode opcode, unsigned index,
                                cpool_failure *failure);

/*
 * For a caller that makes its literals itself. `index` must be a String. Fills the slot unless it
 * is full, and returns what it then holds.
 */
struct cpool_string *cpool_pool_set_string(cpool_class *type, unsigned index,
                                           struct cpool_string *string);

#endif
