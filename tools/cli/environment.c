/* Finds the JDK, builds the class path, and reports what had to be left out. */
#include "cli/environment.h"

#include "cli/output.h"
#include "constpool/classpath/roots.h"
#include "support/buffer.h"
#include "support/memory.h"

#include <stdlib.h>
#include <unistd.h>

const option_spec environment_options[] = {
    {.name = "-cp",
     .argument = "PATH",
     .help = "Further jars and directories to look in, after the inputs, as for java.",
     .alias = "--class-path"},
    {.name = "--jdk",
     .argument = "DIR",
     .help =
         "The JDK or JRE, 8 or later, or the word none. Default: JAVA_HOME, then java on PATH."},
    {0},
};

/* The folder above the real bin/java, to be freed; NULL if there is none. A bare name is sought on
 * PATH. */
static char *home_of(const char *java)
{
    buffer candidate = {0};
    char *home = NULL;

    for (const char *rest = strchr(java, '/') ? "" : getenv("PATH"); rest && !home;) {
        size_t size = strcspn(rest, ":");

        candidate.size = 0;
        buffer_printf(&candidate, "%.*s%s%s", (int)size, rest, size != 0 ? "/" : "", java);
        if (access(buffer_string(&candidate), X_OK) == 0)
            home = realpath(buffer_string(&candidate), NULL);
        rest = rest[size] ? rest + size + 1 : NULL;
    }
    buffer_free(&candidate);
    for (int levels = 0; home && levels < 2 && strrchr(home, '/'); levels++)
        *strrchr(home, '/') = '\0';
    return home;
}

static bool open_platform_of_launcher(environment *world)
{
    const char *home = world->java_home = home_of(world->java);
    cpool_error error = {.message = "no such program"};

    world->platform = home ? cpool_platform_open(home, &error) : NULL;
    if (!world->platform)
        diagnose("--launch %s: %s", world->java, error.message);
    return world->platform != NULL;
}

static bool open_default_platform(environment *world)
{
    const char *variable = getenv("JAVA_HOME");
    bool is_set = variable && variable[0];
    char *home = is_set ? must_copy_string(variable) : home_of("java");
    cpool_error error;

    if (home)
        world->platform = cpool_platform_open(home, &error);
    if (home && !world->platform && error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        out_of_memory();

    bool ok = world->platform || !world->jdk_is_needed;
    if (!ok && home)
        diagnose("%s (from %s): %s; name a JDK with --jdk DIR, or do without: --jdk none", home,
                 is_set ? "JAVA_HOME" : "java on PATH", error.message);
    else if (!ok)
        diagnose(
            "no JDK in JAVA_HOME or on PATH; name one with --jdk DIR, or do without: --jdk none");
    free(home);
    return ok;
}

static bool open_platform(environment *world, const char *home)
{
    cpool_error error;

    if (world->java)
        return open_platform_of_launcher(world);
    if (!home)
        return open_default_platform(world);
    if (strcmp(home, "none") == 0)
        return true;
    world->platform = cpool_platform_open(home, &error);
    if (!world->platform)
        diagnose("--jdk %s: %s", home, error.message);
    return world->platform != NULL;
}

void environment_finish(environment *world)
{
    if (world->platform && !cpool_platform_apply_manifests(world->platform, world->classpath))
        out_of_memory();

    const cpool_omission *left = cpool_classpath_omissions(world->classpath);
    for (; left; left = left->next) {
        diagnose("%s: %s%s", left->location, left->error.message,
                 left->kind == CPOOL_OMITTED_ABSENT ? "; left off the class path, as by java" : "");
        world->failures += left->kind == CPOOL_OMITTED_UNREADABLE;
    }
}

bool environment_start(environment *world, const arguments *args)
{
    if (!open_platform(world, option_value(args, "--jdk")))
        return false;
    if (world->release == 0)
        world->release = world->platform ? cpool_platform_release(world->platform)
                                         : CPOOL_RELEASE_OF_MAJOR(CPOOL_NEWEST_MAJOR);
    world->classpath = must_exist(cpool_classpath_new(world->release));
    world->classpath->defers_applications = world->defers_applications;
    if (world->is_search)
        cpool_classpath_take_everything(world->classpath);
    return true;
}

bool environment_open(environment *world, const arguments *args)
{
    word_list paths = option_values(args, "-cp");
    bool ok = true;

    if (!environment_start(world, args))
        return false;
    for (size_t i = 0; ok && i < world->inputs.count; i++)
        ok = cpool_classpath_add_input(world->classpath, world->inputs.words[i]);
    for (size_t i = 0; ok && i < paths.count; i++)
        ok = cpool_classpath_add(world->classpath, paths.words[i]);
    if (!ok)
        out_of_memory();
    environment_finish(world);
    return true;
}

void environment_close(environment *world)
{
    cpool_classpath_free(world->classpath);
    cpool_platform_free(world->platform);
    free(world->java_home);
}
