/* Takes the class path and the main class from java's options. */
#include "cli/resolve/java_line.h"

#include "classfile/base/text.h"
#include "cli/output.h"
#include "support/memory.h"

bool java_line_read(java_line *line, word_list words)
{
    if (words.count < 3 || strcmp(words.words[0], "-cp") != 0 || words.words[2][0] == '-') {
        diagnose("--launch: only the form JAVA -cp PATH MAIN is understood");
        return false;
    }
    cpool_bytes rest = cpool_bytes_of(words.words[1]);
    word_list *path = &line->class_path;
    path->words = must_exist(cpool_arena_array(&line->arena, rest.size, sizeof *path->words));
    for (cpool_bytes element; cpool_next_word(&rest, ":", &element);)
        path->words[path->count++] =
            must_exist(cpool_arena_copy(&line->arena, element.data, element.size));
    line->main_class = words.words[2];
    return true;
}

void java_line_free(java_line *line)
{
    cpool_arena_free(&line->arena);
}
