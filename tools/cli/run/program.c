/* From what the command line names to a main class and the places where classes are found. */
#include "cli/run/program.h"

#include "classfile/base/fail.h"
#include "classfile/container/details.h"
#include "cli/output.h"
#include "cli/run/java_flags.h"
#include "cli/run/junit.h"
#include "support/escape.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/classfile.h>
#include <cpool/descriptor.h>
#include <cpool/manifest.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

static int report(const char *path, const cpool_error *error)
{
    diagnose("%s: %s", path, error->message);
    return STATUS_TROUBLE;
}

static int open_container(program *self, const char *path)
{
    cpool_error error;

    cpool_container_close(self->container);
    self->container = cpool_container_open(path, &error);
    return self->container != NULL ? STATUS_OK : report(path, &error);
}

/* As under `java -jar`, the jar and its manifest are the whole class path. */
static int open_jar(program *self, const char *path)
{
    cpool_error error;

    if (open_container(self, path) != STATUS_OK)
        return STATUS_TROUBLE;
    if (cpool_container_kind_of(self->container) == CPOOL_CONTAINER_ZIP &&
        !cpool_launcher_opens(self->container, &error))
        return report(path, &error);

    cpool_manifest *manifest = cpool_manifest_read(self->container, &error);
    if (manifest == NULL)
        return report(path, &error);

    const char *main_class = cpool_manifest_get(manifest, "Main-Class");
    const char *warning = cpool_manifest_warning(manifest);
    char *name = must_copy_string(main_class != NULL ? main_class : "");
    buffer_add_string(&self->main_class, trim(name, " \t\v\f"));
    free(name);
    cpool_manifest_free(manifest);
    if (self->main_class.size > 0)
        return STATUS_OK;
    diagnose("%s: no Main-Class in its manifest; %s", path,
             warning != NULL ? warning : "name one, as in -cp JAR MAIN");
    return STATUS_FINDINGS;
}

static bool read_class_name(program *self, cpool_error *error)
{
    cpool_arena arena = {0};
    cpool_entry entry;
    cpool_bytes bytes;
    cpool_classfile file;
    bool read = (cpool_container_find(self->container, cpool_bytes_of(""), &entry) ||
                 cpool_fail(error, CPOOL_ERROR_DAMAGED, CPOOL_NO_OFFSET, "not a class file")) &&
                cpool_container_copy(self->container, &entry, &arena, &bytes, error) &&
                cpool_classfile_parse(&file, bytes, &arena, error);

    if (read)
        add_utf8(&self->main_class, from_mutf8(cpool_classfile_name(&file)));
    cpool_arena_free(&arena);
    return read;
}

/* The file itself comes first, whatever it is called. Its neighbours follow. */
static int open_class_file(program *self, const char *path, const char *class_path)
{
    cpool_error error;

    if (open_container(self, path) != STATUS_OK)
        return STATUS_TROUBLE;
    if (!read_class_name(self, &error))
        return report(path, &error);

    cpool_bytes package = cpool_class_name_package(buffer_bytes(&self->main_class));
    int status = STATUS_OK;

    add_package_root(&self->class_path, path, package);
    /* A colon would split the folder's name on a class path. */
    if (strchr(buffer_string(&self->class_path), ':') != NULL) {
        status = open_container(self, buffer_string(&self->class_path));
        self->class_path.size = 0;
    }
    if (class_path != NULL)
        buffer_printf(&self->class_path, "%s%s", self->class_path.size > 0 ? ":" : "", class_path);
    return status;
}

static int open_source_file(program *self, const char *path, const char *class_path)
{
    buffer_add_string(&self->class_path, class_path != NULL ? class_path : "");
    return source_open(&self->source, path, option_value(self->command_line, "--encoding"));
}

/* In any case, as Windows may have saved it. But a.b.Java is a class, unless there is such a file.
 */
static bool has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');

    return dot != NULL && (strcmp(dot, extension) == 0 ||
                           (strcasecmp(dot, extension) == 0 && access(name, F_OK) == 0));
}

int program_open(program *self, const arguments *args)
{
    const char *class_path = option_value(args, "-cp");

    *self = (program){.command_line = args, .arguments = command_operands(args)};
    if (option_given(args, "-jar"))
        return open_jar(self, option_value(args, "-jar"));
    if (self->arguments.count == 0)
        return usage_error(args, "name a program: a main class, X.class, X.java or -jar X.jar");

    const char *name = *self->arguments.words++;
    self->arguments.count--;
    if (class_path == NULL)
        class_path = getenv("CLASSPATH");
    if (has_extension(name, ".java"))
        return open_source_file(self, name, class_path);
    if (has_extension(name, ".class"))
        return open_class_file(self, name, class_path);
    if (has_extension(name, ".jar") && access(name, F_OK) == 0)
        return open_jar(self, name);
    buffer_add_string(&self->main_class, name);
    buffer_add_string(&self->class_path,
                      class_path != NULL && class_path[0] != '\0' ? class_path : ".");
    return STATUS_OK;
}

static int prepare_source(program *self, vm_options *options)
{
    java_source *source = &self->source;
    int status = source_compile(source, options->release, options->class_path);

    if (status != STATUS_OK)
        return status;
    self->main_class.size = 0;
    buffer_add_string(&self->main_class, source_main_class(source));
    options->launches_any_main = source->outline.form == FORM_COMPACT;
    if (source->junit.size > 0 && self->junit == NULL)
        self->junit = must_exist(cpool_container_open_memory(junit_jar(), "JUnit", NULL));
    options->test_library = self->junit;
    return open_container(self, buffer_string(&source->classes));
}

int program_prepare(program *self, vm_options *options)
{
    int status = STATUS_OK;

    options->class_path = self->class_path.size > 0 ? buffer_string(&self->class_path) : NULL;
    if (self->source.path != NULL)
        status = prepare_source(self, options);
    options->container = self->container;
    self->refusal.size = 0;
    /* The main class will be the runner of tests, which says nothing of their release. */
    if (status == STATUS_OK && options->release == 0 && runs_as_tests(&self->source.outline))
        options->release = vm_default_release(options, buffer_string(&self->main_class));
    if (status != STATUS_OK || !has_java_flags(self->command_line))
        return status;

    int asked = options->release;
    int oldest = asked ? asked : vm_default_release(options, buffer_string(&self->main_class));
    options->release = asked ? asked : release_for_java_flags(self->command_line, oldest);
    status = follow_java_flags(self->command_line, options, &self->refusal);
    if (options->release == oldest)
        options->release = asked; /* Left open, it also takes classes newer than any release. */
    return status;
}

vm_result program_run(program *self, vm *machine)
{
    if (runs_as_tests(&self->source.outline))
        return run_tests(machine, &self->source);
    return vm_run_main(machine, buffer_string(&self->main_class), self->arguments.words,
                       self->arguments.count);
}

void program_close(program *self)
{
    cpool_container_close(self->container);
    cpool_container_close(self->junit);
    source_close(&self->source);
    buffer_free(&self->refusal);
    buffer_free(&self->main_class);
    buffer_free(&self->class_path);
}
