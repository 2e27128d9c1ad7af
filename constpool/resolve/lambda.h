/* Lambdas and method references: the call sites that LambdaMetafactory links. */
#ifndef CONSTPOOL_LAMBDA_H
#define CONSTPOOL_LAMBDA_H

#include <cpool/resolve.h>

/* It borrows from the class file. */
typedef struct lambda_site {
    cpool_bytes interface;  /* The name of the class that the site gives. */
    cpool_bytes name;       /* Of the interface's method. */
    cpool_bytes descriptor; /* The site's own, whose parameters are what the lambda captures. */

    bool is_malformed;        /* The static arguments are wrong, and what follows means nothing. */
    cpool_bytes erased_type;  /* The descriptor of the interface's method. */
    cpool_bytes dynamic_type; /* The same, with the type arguments filled in. */
    unsigned implementation_index; /* A MethodHandle. */
    cpool_method_handle implementation;
    cpool_indexes markers; /* Classes: further interfaces. */
    cpool_indexes bridges; /* MethodTypes: further descriptors of the method. */
    bool is_serializable;
    bool has_surplus; /* Arguments follow those that altMetafactory reads. */
} lambda_site;

/*
 * Reads the InvokeDynamic at `index`, and loads nothing. False if it has another bootstrap method,
 * or an argument that only running code can compute.
 */
bool cpool_read_lambda(const cpool_classfile *file, unsigned index, lambda_site *lambda);

/* Whether the lambda's class declares this method, be it as a bridge. */
bool cpool_lambda_declares(const cpool_classfile *file, const lambda_site *lambda,
                           const cpool_method *method);

typedef enum lambda_verdict {
    LAMBDA_LINKS,
    LAMBDA_UNSEEN,       /* Nothing is wrong, as far as can be told without a JDK. */
    LAMBDA_UNRESOLVED,   /* The site fails before the metafactory is called, or memory ran out. */
    LAMBDA_REFUSED,      /* A BootstrapMethodError. */
    LAMBDA_NOT_PERMITTED /* An interface is sealed. The JVM wraps the error in an InternalError. */
} lambda_verdict;

/* metafactory.c: does as the metafactory would. Fills `failure` unless the lambda links. */
lambda_verdict cpool_check_lambda(cpool_class *referrer, const lambda_site *lambda,
                                  cpool_failure *failure);

typedef struct primitive_box {
    char letter;
    const char *name;
    const char *widens_to; /* Letters, its own included (JLS 5.1.2). */
} primitive_box;

/* metafactory.c: for a primitive type or its box; otherwise NULL. */
const primitive_box *cpool_box_for(cpool_bytes type);

#endif
