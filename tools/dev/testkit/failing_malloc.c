/* Allocation that fails on demand. */
#include "dev/testkit/failing_malloc.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static atomic_long turns_left;
static atomic_long balance;
static atomic_bool failed;

void fail_allocation(long turn)
{
    turns_left = turn;
    failed = false;
}

bool allocation_has_failed(void)
{
    return failed;
}

long allocation_balance(void)
{
    return balance;
}

__attribute__((constructor)) static void read_environment(void)
{
    const char *turn = getenv(FAILING_TURN_VARIABLE);

    if (turn != NULL)
        fail_allocation(strtol(turn, NULL, 10));
}

static bool must_fail(void)
{
    if (turns_left <= 0 || atomic_fetch_sub(&turns_left, 1) != 1)
        return false;

    const char *witness = getenv(FAILURE_WITNESS_VARIABLE);
    if (witness != NULL)
        close(creat(witness, 0600));
    failed = true;
    return true;
}

static void *counted(void *block)
{
    balance += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
char *__real_strdup(const char *text), *__wrap_strdup(const char *text);
char *__real_strndup(const char *text, size_t size), *__wrap_strndup(const char *text, size_t size);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    if (block == NULL)
        return __wrap_malloc(size);
    return must_fail() ? NULL : __real_realloc(block, size);
}

char *__wrap_strdup(const char *text)
{
    return must_fail() ? NULL : counted(__real_strdup(text));
}

char *__wrap_strndup(const char *text, size_t size)
{
    return must_fail() ? NULL : counted(__real_strndup(text, size));
}

void __wrap_free(void *block)
{
    balance -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */
