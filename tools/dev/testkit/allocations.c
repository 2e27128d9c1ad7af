/* Makes each allocation of a library call fail in turn. */
#include "dev/testkit/failing_malloc.h"
#include "dev/testkit/testkit.h"

void fail_allocations_in_turn(bool (*attempt)(void *context), void *context)
{
    for (long turn = 1;; turn++) {
        long balance = allocation_balance();

        fail_allocation(turn);
        bool succeeded = attempt(context);
        bool disturbed = allocation_has_failed();
        long leaked = allocation_balance() - balance;
        fail_allocation(0);

        /* Below zero, it has freed blocks that the C library allocated, as realpath does. */
        ck_assert_msg(leaked <= 0, "%ld blocks leak when allocation %ld fails", leaked, turn);
        ck_assert_msg(succeeded != disturbed, "with allocation %ld failing, the attempt %s", turn,
                      succeeded ? "noticed nothing" : "failed for another reason");
        if (!disturbed) {
            ck_assert_msg(turn > 1, "the attempt allocates nothing");
            return;
        }
    }
}
