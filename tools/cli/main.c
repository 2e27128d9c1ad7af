/* Picks the command and runs it. */
#include "classfile/container/details.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/process.h"
#include "cli/suggest.h"

static int print(buffer *text)
{
    output_write(text->data, text->size);
    buffer_free(text);
    return STATUS_OK;
}

static const command *find_command(const char *name)
{
    suggestion nearest = suggestion_for(name);

    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
        suggestion_consider(&nearest, commands[i]->name);
    }
    suggestion_consider(&nearest, "--help");
    suggestion_consider(&nearest, "--version");
    if (nearest.word != NULL)
        diagnose("unknown command '%s'; did you mean '%s'?", name, nearest.word);
    else
        diagnose("unknown command '%s'; 'cpool --help' lists the commands", name);
    return NULL;
}

/* `name` may be NULL. */
static int show_help(const char *name)
{
    const command *subject = name != NULL ? find_command(name) : NULL;
    buffer text = {0};

    if (name == NULL)
        add_overview(&text);
    else if (subject != NULL)
        add_command_help(&text, subject);
    else
        return STATUS_TROUBLE;
    return print(&text);
}

static int show_version(void)
{
    buffer text = {0};

    buffer_printf(&text, "cpool %s (inflate: %s)\n", CPOOL_VERSION, cpool_inflate_library());
    return print(&text);
}

static int run(char **argv)
{
    const command *chosen = find_command(argv[0]);
    arguments *args = chosen != NULL ? parse_arguments(chosen, argv) : NULL;

    if (args == NULL)
        return STATUS_TROUBLE;

    int status = option_given(args, "--help") ? show_help(chosen->name) : chosen->run(args);
    arguments_free(args);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        buffer text = {0};
        add_overview(&text);
        buffer_drain(&text, stderr);
        buffer_free(&text);
        return STATUS_TROUBLE;
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help"))
        return show_help(argv[2]);
    if (!strcmp(argv[1], "--version"))
        return show_version();
    process_begin();
    return process_end(run(argv + 1));
}
