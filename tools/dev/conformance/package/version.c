/* Prints the version twice, from the numbers and from the string of the installed header. */
#include <cpool/cpool.h>

#include <stdio.h>

#if !CPOOL_VERSION_AT_LEAST(0, 1, 9) || CPOOL_VERSION_AT_LEAST(CPOOL_VERSION_MAJOR + 1, 0, 0)
#error "CPOOL_VERSION_AT_LEAST is wrong"
#endif

int main(void)
{
    printf("%d.%d.%d %s\n", CPOOL_VERSION_MAJOR, CPOOL_VERSION_MINOR, CPOOL_VERSION_PATCH,
           CPOOL_VERSION_STRING);
    return 0;
}
