/* Loads the main class and looks for main, with the loads that the launcher's reflection causes. */
#include "cli/resolve/main_class.h"

#include "classfile/base/fail.h"
#include "classfile/base/text.h"
#include "constpool/classpath/modules.h"
#include "constpool/load/record.h"
#include "constpool/resolve/reflected.h"
#include "support/escape.h"
#include "support/main_method.h"
#include "support/memory.h"
#include "support/saved.h"

#include <cpool/manifest.h>
#include <cpool/resolve.h>
#include <stdlib.h>
#include <sys/stat.h>

void main_class_name(main_class *self, cpool_bytes name)
{
    self->name.size = 0;
    add_mutf8(&self->name, from_utf8(name));
    cpool_replace_all(self->name.data, self->name.size, '.', '/');
}

void main_class_add_argument(main_class *self, const char *word)
{
    char *copy = must_copy_string(word);

    ARRAY_PUSH(self->arguments, self->argument_count, self->argument_capacity, copy);
}

/* A jar with a launcher of its own keeps that outside the class path that cpool builds. */
static const char *name_in_manifest(const cpool_manifest *manifest, const char *path)
{
    const char *name = cpool_manifest_get(manifest, "Main-Class");

    if (name && strncmp(name, "org.springframework.boot.loader.", 32) == 0)
        return cpool_manifest_get(manifest, "Start-Class");
    return cpool_bytes_ends_with(cpool_bytes_of(path), ".jar") ? name : NULL;
}

void main_class_name_from_jar(main_class *self, const char *path)
{
    struct stat status;
    cpool_error error = {0};
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    cpool_container *jar = is_file ? cpool_container_open(path, &error) : NULL;
    cpool_manifest *manifest = jar ? cpool_manifest_read(jar, &error) : NULL;
    const char *name = manifest ? name_in_manifest(manifest, path) : NULL;

    if (error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    if (name) {
        char *copy = must_copy_string(name);

        main_class_name(self, cpool_bytes_of(trim(copy, " \t")));
        free(copy);
    }
    cpool_manifest_free(manifest);
    cpool_container_close(jar);
}

/* Makes a problem of `self->failure`. `method` is the one whose descriptor led to it, or NULL. */
static void stop(main_class *self, const cpool_method *method)
{
    const cpool_failure *failure = &self->failure;
    cpool_bytes culprit =
        failure->class_name.data ? failure->class_name : buffer_bytes(&self->name);

    if (failure->error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();
    self->referrer.name = buffer_bytes(&self->name);
    self->use = (cpool_use){.method = method, .line = CPOOL_NO_LINE};
    self->problem = (cpool_problem){.referrer = self->type ? self->type : &self->referrer,
                                    .kind = failure->error.kind,
                                    .class_name = culprit,
                                    .uses = method ? &self->use : NULL,
                                    .message = failure->error.message,
                                    .cause = failure->cause,
                                    .culprit = culprit};
    if (method)
        self->problem.referrer = method->owner;
}

static void stop_for(main_class *self, cpool_error_kind kind, const char *reason)
{
    self->failure = (cpool_failure){0};
    cpool_fail(&self->failure.error, kind, CPOOL_NO_OFFSET, "%s", reason);
    stop(self, NULL);
}

void main_class_refuse(main_class *self, const char *subject, const cpool_error *error)
{
    self->name.size = 0;
    add_mutf8(&self->name, from_c_string(subject));
    stop_for(self, error->kind, error->message);
}

static bool has_stopped(const main_class *self)
{
    return self->problem.kind != CPOOL_ERROR_NONE;
}

static void list_members(main_class *self, const cpool_class *type, unsigned needed_flags,
                         bool of_constructors)
{
    for (unsigned i = 0; !type->is_platform && !has_stopped(self) && i < type->method_count; i++) {
        const cpool_method *method = &type->methods[i];

        if ((method->flags & needed_flags) == needed_flags &&
            cpool_bytes_is(cpool_declaration_name(method), "<init>") == of_constructors &&
            !cpool_load_signature(method, &self->failure))
            stop(self, method);
    }
}

static void list_methods(void *self, const cpool_class *type, bool public_only)
{
    list_members(self, type, public_only ? CPOOL_ACC_PUBLIC : 0, false);
}

static bool is_javafx_application(const cpool_class *type)
{
    return cpool_bytes_is(type->name, "javafx/application/Application");
}

/* From JDK 9 the launcher hands an Application to module javafx.graphics, even one with a main. */
static bool lacks_javafx_module(const cpool_class *type)
{
    while (type && !is_javafx_application(type))
        type = type->super;
    const named_module *module = type ? record_of(type)->module : NULL;

    return type && !(module && cpool_bytes_is(module->name, "javafx.graphics"));
}

/* JavaFX starts its applications itself, and a class that cannot be seen may have a main. */
static bool may_lack_main(const cpool_class *type)
{
    for (; type->super; type = type->super)
        if (type->is_unseen || is_javafx_application(type))
            return true;
    return false;
}

static void find_entry(main_class *self, unsigned release)
{
    main_search search = {release, self->has_preview, list_methods, self};

    self->method = find_main_method(&search, self->type);
    if (!self->method && !has_stopped(self) && !may_lack_main(self->type))
        stop_for(self, CPOOL_ERROR_NO_MAIN_METHOD,
                 allows_instance_main(&search)
                     ? "the main class has no void main(String[]) or main() that is not private"
                     : "the main class has no public static void main(String[])");
    if (!self->method || (self->method->flags & CPOOL_ACC_STATIC))
        return;
    list_members(self, self->type, 0, true);
    if (!has_stopped(self) && !find_main_constructor(self->type))
        stop_for(self, CPOOL_ERROR_NO_MAIN_METHOD,
                 "main is not static, so its class must be concrete, with a constructor that has "
                 "no parameters and is not private");
}

static bool is_input(cpool_linkage *linkage, const cpool_class *type)
{
    size_t count;
    const cpool_checked_class *classes = cpool_linkage_classes(linkage, &count);

    while (count > 0 && classes[count - 1].type != type)
        count--;
    return count > 0;
}

void main_class_judge(main_class *self, cpool_loader *loader, cpool_linkage *linkage,
                      unsigned release)
{
    cpool_bytes name = buffer_bytes(&self->name);
    cpool_failure *failure = &self->failure;

    cpool_linkage_set_arguments(linkage, (const char *const *)self->arguments,
                                self->argument_count);
    self->type = cpool_load_class(loader, name, failure);
    if (!self->type && failure->cause == CPOOL_CAUSE_ABSENT_CLASS &&
        cpool_bytes_equal(failure->class_name, name)) {
        cpool_fail(&failure->error, CPOOL_ERROR_CLASS_NOT_FOUND, CPOOL_NO_OFFSET,
                   "java cannot find the main class");
        stop(self, NULL);
    } else if (!self->type ||
               (!self->type->is_platform && !cpool_verify_class(self->type, failure) &&
                failure->cause != CPOOL_CAUSE_UNSEEN)) {
        stop(self, NULL);
    } else if (self->is_in_module && !self->type->is_platform && !is_input(linkage, self->type)) {
        stop_for(self, CPOOL_ERROR_CLASS_NOT_FOUND, "the main class is not in the main module");
    } else if (self->is_launched && release >= 9 && lacks_javafx_module(self->type)) {
        stop_for(self, CPOOL_ERROR_MODULE_FIND,
                 "a JavaFX application needs module javafx.graphics; java would need JavaFX on "
                 "--module-path, and --add-modules");
    } else {
        find_entry(self, release);
    }
}

/* The check of the class itself tells more of why it does not load or verify. */
static finding *find_same(const main_class *self, const link_report *report)
{
    for (size_t i = 0; !self->problem.uses && i < report->finding_count; i++) {
        const cpool_problem *other = report->findings[i].original;

        if (other->kind == self->problem.kind && (!other->uses || other->verify_fault) &&
            other->status == CPOOL_STATUS_LIVE &&
            cpool_bytes_equal(other->referrer->name, buffer_bytes(&self->name)))
            return &report->findings[i];
    }
    return NULL;
}

void main_class_report(main_class *self, cpool_linkage *linkage, link_report *report)
{
    finding *same = find_same(self, report);

    if (same) {
        same->is_at_launch = true;
        return;
    }

    finding own = {&self->problem,
                   linkage,
                   keep_problem(&report->kept, &self->problem),
                   CPOOL_STATUS_LIVE,
                   .is_at_launch = true,
                   .is_the_launchers = true,
                   .is_before_loading = !linkage};
    /* It goes first, since java meets it first. */
    ARRAY_PUSH(report->findings, report->finding_count, report->finding_capacity, own);
    memmove(report->findings + 1, report->findings, (report->finding_count - 1) * sizeof own);
    report->findings[0] = own;
}

void main_class_free(main_class *self)
{
    buffer_free(&self->name);
    for (size_t i = 0; i < self->argument_count; i++)
        free(self->arguments[i]);
    free((void *)self->arguments);
}
