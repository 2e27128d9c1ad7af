/* A thread gives each run the input seen so far, and then whatever else arrives. */
#include "cli/run/replay.h"

#include "cli/output.h"
#include "support/memory.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READ_SIZE = 1 << 16
};

/* False if the run is over, or the input is. */
static bool await_input(input_replay *replay)
{
    struct pollfd watched[] = {{.fd = replay->feed, .events = POLLIN},
                               {.fd = STDIN_FILENO, .events = POLLIN}};

    if (replay->ended || poll(watched, COUNT_OF(watched), -1) < 0 || watched[0].revents != 0)
        return false;

    ssize_t count = read(STDIN_FILENO, buffer_reserve(&replay->seen, READ_SIZE), READ_SIZE);
    replay->ended = count <= 0;
    replay->seen.size += replay->ended ? 0 : (size_t)count;
    return !replay->ended;
}

static void *feed(void *context)
{
    input_replay *replay = context;

    for (size_t sent = 0; sent < replay->seen.size || await_input(replay);) {
        ssize_t count =
            send(replay->feed, replay->seen.data + sent, replay->seen.size - sent, MSG_NOSIGNAL);
        if (count < 0)
            break;
        sent += (size_t)count;
    }
    shutdown(replay->feed, SHUT_WR);
    return NULL;
}

/* Sockets, since writing to a pipe that the run has closed would raise SIGPIPE. */
bool replay_begin(input_replay *replay)
{
    int ends[2];
    int failure = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? 0 : errno;

    if (failure == 0) {
        replay->stream = must_exist(fdopen(ends[0], "rb"));
        replay->feed = ends[1];
        failure = pthread_create(&replay->feeder, NULL, feed, replay);
        if (failure == 0)
            return true;
        fclose(replay->stream);
        close(replay->feed);
    }
    diagnose("cannot pass standard input on: %s", strerror(failure));
    return false;
}

void replay_end(input_replay *replay)
{
    fclose(replay->stream);
    pthread_join(replay->feeder, NULL);
    close(replay->feed);
}
