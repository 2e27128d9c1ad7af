/* Brings a file's bytes into memory. */
#include "classfile/container/file.h"

#include "classfile/container/format.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Below this, reading costs less than mapping. */
enum {
    SMALL_FILE_SIZE = 64 << 10
};

bool cpool_fail_errno(cpool_error *error)
{
    int code = errno;
    char text[CPOOL_ERROR_MESSAGE_SIZE];

    if (code == ENOMEM)
        return cpool_fail_out_of_memory(error);
    if (strerror_r(code, text, sizeof text) != 0)
        return cpool_fail(error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "system error %d", code);
    return cpool_fail(error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "%s", text);
}

bool cpool_file_read(int descriptor, uint8_t *buffer, size_t capacity, size_t *size,
                     cpool_error *error)
{
    *size = 0;
    while (*size < capacity) {
        ssize_t count = read(descriptor, buffer + *size, capacity - *size);

        if (count == 0)
            break;
        if (count > 0)
            *size += (size_t)count;
        else if (errno != EINTR)
            return cpool_fail_errno(error);
    }
    return true;
}

/* The buffer is one byte larger than what is expected, so a buffer with room left means the end. */
static bool read_to_end(int descriptor, size_t expected, file_content *content, cpool_error *error)
{
    size_t size = 0;

    for (;;) {
        uint8_t *buffer = realloc(content->allocation, expected + 1);
        size_t count;

        if (!buffer)
            return cpool_fail_out_of_memory(error);
        content->allocation = buffer;
        if (!cpool_file_read(descriptor, buffer + size, expected + 1 - size, &count, error))
            return false;
        size += count;
        content->bytes = cpool_bytes_at(buffer, size);
        if (size <= expected)
            return true;
        if (size > CPOOL_MAX_NESTED_SIZE)
            return cpool_fail(error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                              "over the limit of %d MiB for a pipe; save it to a file first",
                              CPOOL_MAX_NESTED_SIZE >> 20);
        expected = size > CPOOL_MAX_NESTED_SIZE / 2 ? CPOOL_MAX_NESTED_SIZE : size * 2;
    }
}

static bool map(int descriptor, off_t size, file_content *content, cpool_error *error)
{
    if ((uintmax_t)size > (uintmax_t)PTRDIFF_MAX)
        return cpool_fail_out_of_memory(error);
    void *mapping = mmap(NULL, (size_t)size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping == MAP_FAILED)
        return cpool_fail_errno(error);
    *content = (file_content){.bytes = cpool_bytes_at(mapping, (size_t)size), .mapping = mapping};
    return true;
}

bool cpool_file_load(int descriptor, file_content *content, cpool_error *error)
{
    struct stat status;
    size_t expected = SMALL_FILE_SIZE;

    *content = (file_content){0};
    if (fstat(descriptor, &status) != 0)
        return cpool_fail_errno(error);
    if (S_ISREG(status.st_mode)) {
        if (status.st_size <= SMALL_FILE_SIZE)
            expected = (size_t)status.st_size;
        else if (lseek(descriptor, 0, SEEK_CUR) == 0)
            return map(descriptor, status.st_size, content, error);
    }
    if (read_to_end(descriptor, expected, content, error))
        return true;
    cpool_file_release(content);
    return false;
}

void cpool_container_trim(const cpool_container *container)
{
    const file_content *content = &container->content;

    /* glibc's posix_madvise ignores this advice. */
    if (content->mapping)
        madvise(content->mapping, content->bytes.size, MADV_DONTNEED);
}

void cpool_file_release(file_content *content)
{
    if (content->mapping)
        munmap(content->mapping, content->bytes.size);
    free(content->allocation);
    *content = (file_content){0};
}

int cpool_file_open_regular(const char *path, uint64_t *size, cpool_error *error)
{
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);

    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        cpool_fail_errno(error);
    } else if (!S_ISREG(status.st_mode)) {
        cpool_fail(error, CPOOL_ERROR_IO, CPOOL_NO_OFFSET, "not a regular file");
    } else {
        *size = (uint64_t)status.st_size;
        return descriptor;
    }
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}
