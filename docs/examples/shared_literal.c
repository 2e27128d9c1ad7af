/* shared_literal CLASSPATH CLASS CLASS TEXT: is the literal TEXT one object in both classes? */
#include <cpool/resolve.h>
#include <cpool/stringtable.h>
#include <stdio.h>

static cpool_string *literal(cpool_loader *loader, const char *class_name, const char *text)
{
    cpool_failure failure = {.error.message = "no such literal"};
    cpool_class *type = cpool_load_class(loader, cpool_bytes_of(class_name), &failure);
    cpool_string *string = NULL;

    for (unsigned index = 1; type != NULL && index < type->file.constant_count; index++) {
        if (cpool_constant_tag(&type->file, index) == CPOOL_TAG_STRING &&
            cpool_bytes_equal(cpool_constant_string(&type->file, index), cpool_bytes_of(text)))
            string = cpool_resolve_string(type, index, &failure);
    }
    if (string == NULL)
        fprintf(stderr, "%s: %s\n", class_name, failure.error.message);
    return string;
}

int main(int argc, char **argv)
{
    cpool_heap *heap = cpool_heap_new(NULL);
    cpool_stringtable *table = heap != NULL ? cpool_stringtable_new(heap) : NULL;
    cpool_classpath *classpath = cpool_classpath_new(25);
    cpool_loader *loader = NULL;
    cpool_string *first = NULL, *second = NULL;

    if (argc == 5 && table != NULL && classpath != NULL && cpool_classpath_add(classpath, argv[1]))
        loader =
            cpool_loader_new(&(cpool_loader_options){.classpath = classpath, .strings = table});
    if (loader != NULL && (first = literal(loader, argv[2], argv[4])) != NULL &&
        (second = literal(loader, argv[3], argv[4])) != NULL)
        puts(first == second ? "one object" : "two objects");

    cpool_loader_free(loader);
    cpool_classpath_free(classpath);
    cpool_stringtable_free(table);
    cpool_heap_free(heap);
    return second == NULL;
}
