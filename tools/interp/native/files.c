/* The natives of cpool.StoredFile: examining and reading files. Nothing here writes. */
#include "interp/native/native_call.h"
#include "interp/runtime/intern.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_CLASS "cpool/StoredFile"

/* As in StoredFile.java. */
enum {
    MISSING = -1,
    DENIED = -2,
    UNDER_A_FILE = -3,
    DIRECTORY = -4,
    SPECIAL = -5
};

static bool return_fault(native_call *call, int error)
{
    switch (error) {
    case ENOENT:
        return native_return_int(call, MISSING);
    case EACCES:
        return native_return_int(call, DENIED);
    case ENOTDIR:
        return native_return_int(call, UNDER_A_FILE);
    default:
        return vm_unsupported(call->machine, "a file that fails with \"%s\"", strerror(error));
    }
}

static void release_path(void *path)
{
    buffer_free(path);
}

/* The first argument as a C string, valid until the next call. NULL on failure. */
static const char *path_argument(native_call *call)
{
    const cpool_array *bytes = vm_native_array(call, 0, 'B');
    buffer *path = vm_native_state(call, sizeof *path, release_path);

    if (!bytes)
        return NULL;
    path->size = 0;
    buffer_add_bytes(path, cpool_bytes_at(cpool_array_elements(bytes), (size_t)bytes->length));
    return buffer_string(path);
}

static bool file_measure(native_call *call)
{
    const char *path = path_argument(call);
    struct stat status;

    if (!path)
        return false;
    if (stat(path, &status) != 0)
        return return_fault(call, errno);
    if (S_ISREG(status.st_mode))
        return native_return_long(call, status.st_size);
    return native_return_long(call, S_ISDIR(status.st_mode) ? DIRECTORY : SPECIAL);
}

static bool file_identify(native_call *call)
{
    const char *path = path_argument(call);
    struct stat status;

    return path && native_return_long(call, stat(path, &status) == 0 ? (int64_t)status.st_ino : 0);
}

static bool file_read_at(native_call *call)
{
    const char *path = path_argument(call);
    const cpool_array *bytes = path ? vm_native_array(call, 3, 'B') : NULL;
    struct stat status;

    if (!bytes)
        return false;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return return_fault(call, errno);

    bool is_same =
        fstat(descriptor, &status) == 0 && (int64_t)status.st_ino == native_long(call, 1);
    ssize_t count = is_same ? pread(descriptor, cpool_array_elements(bytes), (size_t)bytes->length,
                                    (off_t)native_long(call, 2))
                            : -1;
    int error = is_same ? errno : ENOENT;
    (void)close(descriptor);
    return count < 0 ? return_fault(call, error) : native_return_int(call, (int32_t)count);
}

static bool file_working_directory(native_call *call)
{
    char *path = realpath(".", NULL);

    if (!path)
        return vm_unsupported(call->machine, "a working directory that has no name");
    cpool_string *name = vm_new_string_decoded(call->machine, from_c_string(path), ORIGIN_LIBRARY);
    free(path);
    return native_return_made(call, name);
}

const native_method vm_files_natives[] = {
    {FILE_CLASS, "measure", "([B)J", file_measure},
    {FILE_CLASS, "identify", "([B)J", file_identify},
    {FILE_CLASS, "readAt", "([BJJ[B)I", file_read_at},
    {FILE_CLASS, "workingDirectory", "()Ljava/lang/String;", file_working_directory},
    {0},
};
