/* Text files with one item a line, as people save them. */
#include "cli/list_file.h"

#include "cli/output.h"
#include "support/saved.h"

#define BLANKS " \t"

static const char *read_text(buffer *text, const char *path)
{
    bool is_piped = strcmp(path, "-") == 0;

    if (is_piped && feof(stdin))
        return "standard input can supply only one list";
    const char *fault = read_saved_text(text, is_piped ? NULL : path);
    if (fault == NULL && strlen(buffer_string(text)) < text->size)
        return "not text, as it holds a NUL; if it is UTF-16, save it as UTF-8";
    return fault;
}

bool read_list_lines(const char *path, bool (*add)(void *context, char *line, size_t number),
                     void *context)
{
    buffer text = {0};
    const char *fault = read_text(&text, path);
    cpool_bytes rest = buffer_bytes(&text);
    bool sound = fault == NULL;
    cpool_bytes line;

    if (!sound)
        diagnose("%s: %s", path, fault);
    for (size_t number = 1; sound && next_saved_line(&rest, &line); number++) {
        char *start = (char *)line.data;

        start[line.size] = '\0';
        if (strspn(start, BLANKS) < line.size)
            sound = add(context, start, number);
    }
    buffer_free(&text);
    return sound;
}

typedef struct item_taker {
    void (*add)(void *context, const char *line);
    void *context;
} item_taker;

static bool add_trimmed(void *context, char *line, size_t number)
{
    const item_taker *taker = context;

    (void)number;
    taker->add(taker->context, trim(line, BLANKS));
    return true;
}

bool read_list_file(const char *path, void (*add)(void *context, const char *line), void *context)
{
    return read_list_lines(path, add_trimmed, &(item_taker){add, context});
}
