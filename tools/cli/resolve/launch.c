/* Builds the boot layer and the class path of a java command line. */
#include "cli/resolve/launch.h"

#include "classfile/base/fail.h"
#include "classfile/base/text.h"
#include "cli/output.h"
#include "cli/resolve/java_line.h"
#include "support/memory.h"
#include "support/saved.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct launch {
    environment *world;
    main_class *program;
    java_line line;
    cpool_error error; /* why java stops, when a step returns false */
} launch;

static bool has_no_rival_option(const arguments *args)
{
    static const char *const rivals[] = {"-cp", "--jdk", "--release", "--add-modules",
                                         "--add-exports"};

    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (option_given(args, rivals[i])) {
            usage_error(args, "%s does not go with --launch, where java's line decides that",
                        rivals[i]);
            return false;
        }
    }
    return true;
}

static cpool_option_values values_of(const java_line *line, java_effect effect)
{
    word_list list = java_line_values(line, effect);

    return (cpool_option_values){list.words, list.count};
}

static bool boot(launch *self)
{
    const java_line *line = &self->line;
    const char *spec = java_line_value(line, JAVA_MODULE);
    char *module = spec ? must_copy(spec, strcspn(spec, "/")) : NULL;
    cpool_module_options options = {
        java_line_value(line, JAVA_MODULE_PATH), module,
        values_of(line, JAVA_ADD_MODULES),       values_of(line, JAVA_ADD_EXPORTS),
        values_of(line, JAVA_ADD_OPENS),         values_of(line, JAVA_ADD_READS)};
    const char *name = NULL;
    bool ok = self->world->release == 8 ||
              cpool_platform_boot(self->world->platform, self->world->classpath, &options, &name,
                                  &self->error);

    free(module);
    if (!ok || !spec)
        return ok;
    name = strchr(spec, '/') ? strchr(spec, '/') + 1 : name;
    if (!name || !name[0])
        return cpool_fail(&self->error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET,
                          "the module names no main class; write -m MODULE/MAIN");
    main_class_name(self->program, cpool_bytes_of(name));
    self->program->is_in_module = true;
    return true;
}

static void add_boot_file(launch *self, cpool_bytes path)
{
    char *copy = must_copy(path.data, path.size);

    if (!cpool_classpath_add_boot(self->world->classpath, copy))
        out_of_memory();
    free(copy);
}

static void add_boot_class_path(launch *self)
{
    word_list paths = java_line_values(&self->line, JAVA_BOOT_APPEND);

    for (size_t i = 0; i < paths.count; i++)
        for (cpool_bytes rest = cpool_bytes_of(paths.words[i]), path;
             cpool_next_word(&rest, ":", &path);)
            add_boot_file(self, path);
}

static bool add_main_jar(launch *self)
{
    cpool_error *error = &self->error;
    const char *name;

    if (!cpool_classpath_add_main_jar(self->world->classpath, self->line.program, &name, error)) {
        if (error->kind == CPOOL_ERROR_IO || error->kind == CPOOL_ERROR_DAMAGED) {
            cpool_error cause = *error;

            cpool_fail(error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET,
                       "java cannot open the jar: %s", cause.message);
        }
        return false;
    }
    char *copy = must_copy_string(name ? name : "");
    main_class_name(self->program, cpool_bytes_of(trim(copy, " \t")));
    free(copy);
    return self->program->name.size > 0 ||
           cpool_fail(error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET,
                      "the jar's manifest has no Main-Class");
}

static void add_class_path(launch *self)
{
    const char *paths = java_line_value(&self->line, JAVA_CLASS_PATH);

    if (self->program->is_in_module && (!paths || !paths[0]))
        return;
    if (!cpool_classpath_add(self->world->classpath, paths ? paths : "."))
        out_of_memory();
}

/* An agent's jar joins the end of the class path. */
static bool add_agents(launch *self)
{
    word_list agents = java_line_values(&self->line, JAVA_AGENT);
    word_list natives = java_line_values(&self->line, JAVA_NATIVE_AGENT);
    bool ok = true;

    for (size_t i = 0; i < natives.count; i++)
        diagnose("agent %.*s: what it adds or changes is not checked",
                 (int)strcspn(natives.words[i], "="), natives.words[i]);
    for (size_t i = 0; ok && i < agents.count; i++) {
        char *path = must_copy(agents.words[i], strcspn(agents.words[i], "="));

        ok = access(path, R_OK) == 0 ||
             cpool_fail(&self->error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET,
                        "java cannot open the agent %s: %s", path, strerror(errno));
        if (ok) {
            diagnose("agent %s: what it adds or changes is not checked", path);
            if (!cpool_classpath_add_file(self->world->classpath, path))
                out_of_memory();
        }
        free(path);
    }
    return ok;
}

static bool add_classes(launch *self)
{
    bool is_jar = java_line_value(&self->line, JAVA_JAR);
    bool is_plain = !is_jar && !java_line_value(&self->line, JAVA_MODULE);

    if (!boot(self))
        return false;
    if (is_plain)
        main_class_name(self->program, cpool_bytes_of(self->line.program));
    add_boot_class_path(self);
    if (is_jar && !add_main_jar(self))
        return false;
    if (!is_jar)
        add_class_path(self);
    if (is_plain &&
        !cpool_classpath_make_program(self->world->classpath, buffer_bytes(&self->program->name)))
        out_of_memory();
    return add_agents(self);
}

/* Properties and arguments may come from argument files and variables too. */
static void add_arguments(launch *self, word_list typed)
{
    word_list options = java_line_values(&self->line, JAVA_HARMLESS);

    for (size_t i = 0; i < options.count; i++)
        main_class_add_argument(self->program, options.words[i]);
    for (size_t i = 0; i < typed.count; i++)
        if (typed.words[i] != self->line.program)
            main_class_add_argument(self->program, typed.words[i]);
}

static bool build(launch *self)
{
    self->program->has_preview = java_line_value(&self->line, JAVA_PREVIEW);
    if (self->program->has_preview)
        cpool_platform_enable_preview(self->world->platform);
    if (add_classes(self)) {
        environment_finish(self->world);
    } else if (cpool_error_java_name(self->error.kind)) {
        main_class_refuse(self->program, self->line.program, &self->error);
    } else {
        diagnose("--launch: %s", self->error.message);
        return false;
    }
    return true;
}

bool launch_open(environment *world, main_class *program, const arguments *args)
{
    launch self = {.world = world, .program = program};
    bool ok =
        has_no_rival_option(args) && environment_start(world, args) &&
        java_line_read(&self.line, command_operands(args), world->java_home, world->release) &&
        build(&self);

    if (ok)
        add_arguments(&self, command_operands(args));
    java_line_free(&self.line);
    return ok;
}
