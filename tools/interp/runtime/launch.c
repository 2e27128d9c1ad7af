/* What the `java` launcher does: set up the loader, find the main method, and start its thread. */
#include "interp/jdk/hierarchy.h"
#include "interp/jdk/known_names.h"
#include "interp/runtime/class_names.h"
#include "interp/runtime/intern.h"
#include "interp/runtime/loading.h"
#include "interp/runtime/memory.h"
#include "support/main_method.h"
#include "support/memory.h"

#include <cpool/manifest.h>
#include <cpool/resolve.h>

extern const unsigned char embedded_javalib_jar[];
extern const size_t embedded_javalib_jar_size;

enum {
    FIRST_COLLECTION_AT = 8 << 20,
    MAX_LAUNCH_INSTRUCTIONS = 8
};

static cpool_classpath *open_classpath(const vm_options *options, int release)
{
    cpool_classpath *classpath = must_exist(cpool_classpath_new((unsigned)release));
    if (options->container && !cpool_classpath_add_container(classpath, options->container, false))
        out_of_memory();
    if (options->class_path && !cpool_classpath_add(classpath, options->class_path))
        out_of_memory();
    if (options->test_library &&
        !cpool_classpath_add_container(classpath, options->test_library, false))
        out_of_memory();
    return classpath;
}

static cpool_platform *open_library(int release)
{
    cpool_bytes jar = cpool_bytes_at(embedded_javalib_jar, embedded_javalib_jar_size);
    cpool_container *library = must_exist(cpool_container_open_memory(jar, "library", NULL));
    cpool_platform *platform = must_exist(cpool_platform_of_container(library, (unsigned)release));
    cpool_container_close(library);
    return platform;
}

int vm_default_release(const vm_options *options, const char *main_class_name)
{
    buffer name = {0};
    int newest = releases[RELEASE_COUNT - 1];
    cpool_platform *platform = open_library(newest);
    cpool_classpath *classpath = open_classpath(options, newest);
    cpool_loader_options trial = {.platform = platform, .classpath = classpath};
    cpool_loader *loader = must_exist(cpool_loader_new(&trial));
    cpool_failure failure;

    vm_add_internal_name(&name, from_c_string(main_class_name));
    const cpool_class *main_class =
        cpool_load_class(loader, cpool_bytes_of(buffer_string(&name)), &failure);
    if (!main_class && failure.error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    int needed = main_class ? 0 : newest;
    for (const cpool_class *type = main_class; type && !type->is_platform; type = type->super) {
        if (CPOOL_RELEASE_OF_MAJOR(type->file.major_version) > needed)
            needed = CPOOL_RELEASE_OF_MAJOR(type->file.major_version);
    }
    cpool_loader_free(loader);
    cpool_classpath_free(classpath);
    cpool_platform_free(platform);
    buffer_free(&name);

    size_t position = 0;
    while (releases[position] < needed)
        position++;
    return releases[position];
}

static bool has_word(const char *words, char separator, const char *wanted)
{
    size_t size = strlen(wanted);

    for (const char *at = words; at && (at = strstr(at, wanted)) != NULL; at++) {
        if ((at == words || at[-1] == separator) && (at[size] == '\0' || at[size] == separator))
            return true;
    }
    return false;
}

static bool opens_java_lang(const vm_options *options)
{
    static const char prefix[] = "java.base/java.lang=";
    bool is_jar =
        options->container && cpool_container_kind_of(options->container) == CPOOL_CONTAINER_ZIP;
    cpool_manifest *manifest = is_jar ? cpool_manifest_read(options->container, NULL) : NULL;
    bool opens =
        manifest && has_word(cpool_manifest_get(manifest, "Add-Opens"), ' ', "java.base/java.lang");

    cpool_manifest_free(manifest);
    for (size_t i = 0; i < options->opened_package_count; i++) {
        const char *value = options->opened_packages[i];
        opens |= strncmp(value, prefix, strlen(prefix)) == 0 &&
                 has_word(value + strlen(prefix), ',', "ALL-UNNAMED");
    }
    return opens;
}

static bool set_up(vm *machine, int release)
{
    const vm_options *options = &machine->options;
    cpool_heap_config heap = {options->heap_limit, FIRST_COLLECTION_AT, options->stress};

    machine->statistics.release = release;
    machine->opens_java_lang = opens_java_lang(options);
    machine->rules.release = release_bit(release);
    machine->startup.release = machine->rules.release;
    machine->startup.words = options->interned_words;
    machine->startup.word_count = options->interned_word_count;
    machine->heap = must_exist(cpool_heap_new(&heap));
    machine->table = must_exist(cpool_stringtable_new(machine->heap));
    /* Unless a release is asked for, the newest also takes the classes of its successors. */
    bool is_open_ended = options->release == 0 && release == releases[RELEASE_COUNT - 1];
    machine->platform =
        open_library(is_open_ended ? CPOOL_RELEASE_OF_MAJOR(CPOOL_NEWEST_MAJOR) : release);
    machine->classpath = open_classpath(options, release);
    vm_fill_library_gaps(machine);

    cpool_loader_options loading = {.platform = machine->platform,
                                    .classpath = machine->classpath,
                                    .strings = machine->table,
                                    .on_load = vm_class_on_load,
                                    .context = machine};
    machine->loader = must_exist(cpool_loader_new(&loading));
    machine->object_class = vm_library_class(machine, OBJECT_CLASS);
    machine->string_class = vm_library_class(machine, STRING_CLASS);
    vm_set_reserve_aside(machine);
    return !machine->has_ended;
}

static bool report_unusable(vm *machine, const char *step, const char *given,
                            const cpool_failure *failure)
{
    const char *error = cpool_error_java_name(failure->error.kind);
    const char *message = failure->error.message;

    if (!error || (failure->cause == CPOOL_CAUSE_ABSENT_CLASS &&
                   vm_is_jdk_name(machine, failure->class_name)))
        return vm_throw_failure(machine, failure);
    if (failure->error.kind == CPOOL_ERROR_UNSUPPORTED_CLASS_VERSION)
        return vm_stop(machine, VM_TOO_NEW, "%s: %s", error, message);

    const cpool_omission *omission = cpool_classpath_omissions(machine->classpath);
    for (; omission && failure->cause == CPOOL_CAUSE_ABSENT_CLASS; omission = omission->next) {
        if (omission->kind == CPOOL_OMITTED_UNREADABLE || omission->kind == CPOOL_OMITTED_DROPPED)
            return vm_stop(machine, VM_FAILED, "%s: %s", omission->location,
                           omission->error.message);
    }
    return vm_stop(machine, VM_CANNOT_LAUNCH, "cannot %s the main class %s: %s: %s", step, given,
                   error, message);
}

/* The body of the main thread. Its argument is the String[]. */
static vm_method *make_launcher(vm *machine, vm_class *type, const char *given)
{
    int newest = releases[RELEASE_COUNT - 1];
    main_search search = {
        .release =
            (unsigned)(machine->options.launches_any_main ? newest : machine->statistics.release)};
    cpool_method *declaration = find_main_method(&search, type->loaded);
    if (!declaration) {
        vm_stop(machine, VM_CANNOT_LAUNCH, "%s has no main method that Java %d can run", given,
                machine->statistics.release);
        return NULL;
    }
    vm_method *main_method = vm_method_for(machine, declaration);
    bool is_static = main_method->access_flags & CPOOL_ACC_STATIC;
    instruction code[MAX_LAUNCH_INSTRUCTIONS];
    size_t count = 0;

    /* The launcher tries the public methods first, and then all. */
    vm_add_reflected_names(machine, type,
                           (main_method->access_flags & CPOOL_ACC_PUBLIC) &&
                               main_method->argument_slots > !is_static);
    code[count++] = (instruction){.operation = OP_INITIALIZE, .type = type};
    if (!is_static) {
        cpool_method *constructor = find_main_constructor(type->loaded);
        if (!constructor) {
            vm_stop(machine, VM_CANNOT_LAUNCH,
                    "%s has an instance main method, but no constructor to call", given);
            return NULL;
        }
        code[count++] = (instruction){.operation = OP_NEW, .type = type};
        code[count++] = (instruction){.operation = CPOOL_OP_DUP};
        code[count++] =
            (instruction){.operation = OP_CALL, .method = vm_method_for(machine, constructor)};
    }
    if (!cpool_bytes_is(main_method->descriptor, "()V"))
        code[count++] = (instruction){.operation = CPOOL_OP_ALOAD};
    code[count++] = (instruction){.operation = OP_CALL, .method = main_method};
    code[count++] = (instruction){.operation = OP_END_THREAD};
    return vm_make_stub(machine, 1, code, count);
}

/* Stores them in the launcher's local. May throw. */
static void pass_arguments(vm *machine, const char *const *arguments, size_t count)
{
    slot_value *local = &machine->thread->slots[0].as;
    const vm_class *type = vm_array_class_of(machine, machine->string_class);

    local->object = type ? (cpool_object *)vm_new_array(machine, type, count) : NULL;
    for (size_t i = 0; local->object && i < count; i++) {
        cpool_string *string =
            vm_new_string_decoded(machine, from_c_string(arguments[i]), ORIGIN_INPUT);
        if (!string)
            return;
        ((cpool_string **)cpool_array_elements((cpool_array *)local->object))[i] = string;
    }
}

static void run(vm *machine, cpool_bytes name, const char *given, const char *const *arguments,
                size_t argument_count)
{
    int release = machine->options.release;
    if (!set_up(machine, release ? release : vm_default_release(&machine->options, given)))
        return;

    cpool_failure failure;
    cpool_class *loaded = cpool_load_class(machine->loader, name, &failure);
    /* The launcher links the class as it looks for the main method. */
    if (!loaded || !cpool_verify_class(loaded, &failure)) {
        report_unusable(machine, loaded ? "link" : "find or load", given, &failure);
        return;
    }
    vm_method *launcher = make_launcher(machine, vm_class_for(machine, loaded), given);
    if (!launcher)
        return;
    machine->thread = vm_thread_start(machine, launcher, NULL, false, 0);
    if (vm_prepare_loaded(machine))
        pass_arguments(machine, arguments, argument_count);
    vm_run_threads(machine);
}

static void count_characters(void *total, cpool_string *string)
{
    *(size_t *)total += cpool_string_text(string).length;
}

static void print_table_statistics(const vm *machine)
{
    size_t characters = 0;

    cpool_stringtable_visit(machine->table, count_characters, &characters);
    fprintf(machine->options.streams.output,
            "StringTable statistics:\n"
            "Number of entries       : %9zu\n"
            "Number of characters    : %9zu\n"
            "This is cpool's table, which holds a string of the JDK only once it is asked for.\n",
            cpool_stringtable_count(machine->table), characters);
}

vm_result vm_run_main(vm *machine, const char *main_class, const char *const *arguments,
                      size_t argument_count)
{
    buffer name = {0};

    vm_add_internal_name(&name, from_c_string(main_class));
    run(machine, cpool_bytes_of(buffer_string(&name)), main_class, arguments, argument_count);
    buffer_free(&name);

    vm_flush(machine);
    if (machine->options.prints_table_statistics && machine->result.ending == VM_FINISHED) {
        print_table_statistics(machine);
        vm_flush(machine);
    }
    machine->result.message = buffer_string(&machine->message);
    if (machine->observer && machine->observer->finished)
        machine->observer->finished(machine->observer, machine, machine->result);
    fflush(machine->options.streams.errors);
    return machine->result;
}
