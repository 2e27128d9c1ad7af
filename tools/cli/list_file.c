/* Text files with one item a line, as people save them. */
#include "cli/list_file.h"

#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static char *trim(char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line += strspn(line, " \t");

    size_t length = strlen(line);
    while (length > 0 && strchr(" \t", line[length - 1]) != NULL)
        length--;
    line[length] = '\0';
    return line;
}

bool read_list_file(const char *path, void (*add)(void *context, const char *line), void *context)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    const char *fault = NULL;
    char *text = NULL;
    size_t capacity = 0;

    /* Text has no NUL, so this reads all of it. */
    ssize_t size = file != NULL ? getdelim(&text, &capacity, '\0', file) : -1;
    if (file == NULL || (size < 0 && !feof(file)))
        fault = strerror(errno);
    else if (size > 0 && text[size - 1] == '\0')
        fault = "not text, as it holds a NUL; if it is UTF-16, save it as UTF-8";

    char *rest = fault == NULL && size > 0 ? text : NULL;
    while (rest != NULL) {
        const char *line = trim(strsep(&rest, "\r\n"));
        if (line[0] != '\0')
            add(context, line);
    }
    if (fault != NULL)
        diagnose("%s: %s", path, fault);
    if (file != NULL && file != stdin)
        fclose(file);
    free(text);
    return fault == NULL;
}
