/* Files, text and random numbers that last for one test. */
#include "dev/testkit/scratch.h"
#include "dev/testkit/testkit.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static char root[] = "/tmp/cpool-test-XXXXXX";

/* Each test is a process of its own, so these need only stay reachable until it ends. */
typedef struct kept_block {
    struct kept_block *previous;
    char bytes[];
} kept_block;

static kept_block *volatile kept;

static char *keep(size_t size)
{
    kept_block *block = calloc(1, sizeof *block + size);

    if (block == NULL)
        abort();
    block->previous = kept;
    kept = block;
    return block->bytes;
}

char *test_format(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    char *text = test_format_list(format, values);
    va_end(values);
    return text;
}

char *test_format_list(const char *format, va_list values)
{
    va_list again;

    va_copy(again, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = keep(size);
    vsnprintf(text, size, format, values);
    return text;
}

char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    struct stat status = {0};

    ck_assert_msg(file != NULL && fstat(fileno(file), &status) == 0, "cannot open %s", path);
    char *bytes = keep((size_t)status.st_size + 1);
    size_t count = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size != NULL)
        *size = count;
    return bytes;
}

void scratch_create(void)
{
    if (mkdtemp(root) == NULL) {
        perror(root);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_remove(void)
{
    enum {
        OPEN_FOLDERS = 16
    };
    nftw(root, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* Each test is a process. Its id would not do for a name, as a busy machine soon reuses ids. */
static const char *own_folder(void)
{
    static char folder[sizeof root + sizeof "/XXXXXX"];
    static pid_t owner;

    if (owner != getpid()) {
        owner = getpid();
        snprintf(folder, sizeof folder, "%s/XXXXXX", root);
        ck_assert_msg(mkdtemp(folder) != NULL, "cannot create a folder in %s", root);
    }
    return folder;
}

char *scratch_path(const char *name)
{
    char *path = test_format("%s/%s", own_folder(), name);

    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    return path;
}

char *scratch_file(const char *name, const void *bytes, size_t size)
{
    char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");

    ck_assert_msg(file != NULL, "cannot create %s", path);
    bool written = size == 0 || fwrite(bytes, size, 1, file) == 1;
    ck_assert_msg(fclose(file) == 0 && written, "cannot write %s", path);
    return path;
}

uint32_t random_below(uint64_t *seed, uint32_t bound)
{
    /* Knuth's MMIX generator, whose high bits are the good ones. */
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((*seed >> 32) * bound) >> 32);
}
