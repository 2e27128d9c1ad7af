#include "constpool/classpath/code_source.h"

bool cpool_check_signature(const cpool_class *type, cpool_bytes bytes, cpool_failure *failure)
{
    (void)type, (void)bytes, (void)failure;
    return true;
}

bool cpool_may_share_package(const cpool_class *first, const cpool_class *second,
                             cpool_failure *failure)
{
    (void)first, (void)second, (void)failure;
    return true;
}
