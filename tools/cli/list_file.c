/* Text files with one item a line, as people save them. */
#include "cli/list_file.h"

#include "cli/output.h"
#include "support/saved.h"

bool read_list_file(const char *path, void (*add)(void *context, const char *line), void *context)
{
    buffer text = {0};
    const char *fault = read_saved_text(&text, strcmp(path, "-") == 0 ? NULL : path);

    if (fault == NULL && strlen(buffer_string(&text)) < text.size)
        fault = "not text, as it holds a NUL; if it is UTF-16, save it as UTF-8";
    if (fault != NULL)
        diagnose("%s: %s", path, fault);

    for (char *rest = fault == NULL ? text.data : NULL; rest != NULL;) {
        char *line = strsep(&rest, "\r\n");

        /* Files joined with cat may have a byte order mark on any line. */
        line =
            trim(line + strlen(line) - cpool_bytes_without_bom(cpool_bytes_of(line)).size, " \t");
        if (line[0] != '\0')
            add(context, line);
    }
    buffer_free(&text);
    return fault == NULL;
}
