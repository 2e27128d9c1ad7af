/* How the `java` launcher finds the method to start at. */
#ifndef TEXT_MAIN_METHOD_H
#define TEXT_MAIN_METHOD_H

#include <cpool/class.h>

typedef struct main_search {
    unsigned release;
    bool has_preview;

    /* Told of each class whose methods the launcher lists by reflection, in order. May be NULL. */
    void (*on_listing)(void *context, const cpool_class *type, bool public_only);
    void *context;
} main_search;

/* Whether main may lack `public`, `static` or its parameter. */
bool allows_instance_main(const main_search *search);

/* NULL if there is none that this release can run. */
cpool_method *find_main_method(const main_search *search, const cpool_class *type);

/* What makes the receiver of an instance main, or NULL. */
cpool_method *find_main_constructor(const cpool_class *type);

#endif
