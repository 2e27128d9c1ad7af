/* Closed standard streams, and mapped files that shrink. */
#include "cli/process.h"

#include "cli/command.h"
#include "cli/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page_size;
static atomic_bool has_lost_input;

/*
 * A build may rewrite a jar while it is mapped. With zeros in place of the page, reading goes on:
 * the library finds the damage and names the file, and the other inputs are not lost.
 */
static void replace_lost_page(int signal_number, siginfo_t *fault, void *unused)
{
    char *page = (char *)fault->si_addr - (uintptr_t)fault->si_addr % page_size;

    (void)unused;
    atomic_store(&has_lost_input, true);
    if (fault->si_code != BUS_ADRERR ||
        mmap(page, page_size, PROT_READ, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) ==
            MAP_FAILED) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

/* Else the next file to be opened would take its place. Using it still fails, as it should. */
static void occupy_if_closed(int descriptor, int wrong_way)
{
    if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", wrong_way) != descriptor)
        _exit(STATUS_TROUBLE);
}

void process_begin(void)
{
    struct sigaction action = {.sa_sigaction = replace_lost_page, .sa_flags = SA_SIGINFO};

    occupy_if_closed(STDIN_FILENO, O_WRONLY);
    occupy_if_closed(STDOUT_FILENO, O_RDONLY);
    occupy_if_closed(STDERR_FILENO, O_RDONLY);
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    sigaction(SIGBUS, &action, NULL);
}

int process_end(int status)
{
    if (!atomic_load(&has_lost_input))
        return status;
    diagnose("an input shrank or became unreadable during the run, so the result is incomplete");
    return STATUS_TROUBLE;
}
