/* The fixture of constpool's suites. */
#include "constpool/tests/world.h"

test_world world;

static void make_world(void)
{
    world = (test_world){.classpath = cpool_classpath_new(17), .heap = cpool_heap_new(NULL)};
    world.strings = cpool_stringtable_new(world.heap);
}

static void free_world(void)
{
    cpool_loader_free(world.loader);
    cpool_stringtable_free(world.strings);
    cpool_heap_free(world.heap);
    cpool_classpath_free(world.classpath);
    cpool_platform_free(world.platform);
}

Suite *make_world_suite(const char *name, TCase **tests)
{
    Suite *suite = make_suite(name, tests);

    tcase_add_checked_fixture(*tests, make_world, free_world);
    return suite;
}

asm_class *new_class(const char *name)
{
    return asm_new(name, OBJECT);
}

asm_class *new_interface(const char *name, const char *extended)
{
    asm_class *c = new_class(name);

    c->flags = CPOOL_ACC_PUBLIC | CPOOL_ACC_INTERFACE | CPOOL_ACC_ABSTRACT;
    if (extended)
        asm_implements(c, extended);
    return c;
}

asm_member *add_void_method(asm_class *c, unsigned flags, const char *name)
{
    asm_member *method = asm_method(c, flags, name, "()V");

    if (!(flags & CPOOL_ACC_ABSTRACT))
        asm_put(&method->code, "1", CPOOL_OP_RETURN);
    return method;
}

void pack_class(zip_writer *jar, const char *folder, asm_class *c)
{
    const char *path = test_format("%s%s.class", folder, c->name);

    zip_add(jar, path, asm_bytes(c))->stored = true;
    asm_free(c);
}

void add_class(asm_class *c)
{
    pack_class(&world.jar, "", c);
}

void pack_jdk_classes(zip_writer *jar, uint16_t major)
{
    asm_class *object = asm_new(OBJECT, NULL);

    object->major = major;
    add_void_method(object, CPOOL_ACC_PUBLIC, "<init>");
    asm_method(object, CPOOL_ACC_PROTECTED | CPOOL_ACC_NATIVE, "clone", "()Ljava/lang/Object;");
    pack_class(jar, "", object);
    pack_class(jar, "", new_interface("java/lang/Cloneable", NULL));
    pack_class(jar, "", new_interface("java/io/Serializable", NULL));
}

cpool_loader *world_loader(void)
{
    if (world.loader)
        return world.loader;
    if (world.jar.first)
        ck_assert(cpool_classpath_add_input(world.classpath, zip_save(&world.jar, "world.jar")));
    world.options.platform = world.platform;
    world.options.classpath = world.classpath;
    world.options.strings = world.strings;
    return world.loader = cpool_loader_new(&world.options);
}

cpool_class *try_load(const char *name)
{
    return cpool_load_class(world_loader(), cpool_bytes_of(name), &world.failure);
}

cpool_class *load(const char *name)
{
    cpool_class *type = try_load(name);

    ck_assert_msg(type != NULL, "%s: %s", name, world.failure.error.message);
    return type;
}

const char *text_of(cpool_bytes bytes)
{
    return test_format("%.*s", CPOOL_BYTES_ARGS(bytes));
}

const char *last_error(void)
{
    const char *name = cpool_error_java_name(world.failure.error.kind);

    return test_format("%s: %s", name ? name : "(none)", world.failure.error.message);
}

cpool_linkage *link_all(cpool_loader *loader)
{
    cpool_linkage *linkage = cpool_linkage_new(loader);

    for (size_t i = 0; i < cpool_linkage_batch_count(linkage); i++)
        ck_assert(cpool_linkage_check_batch(linkage, i));
    return linkage;
}
