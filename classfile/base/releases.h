/* The Java releases whose behaviour is recorded. `tools/dev/conformance/jdk` installs the same. */
#ifndef CLASSFILE_BASE_RELEASES_H
#define CLASSFILE_BASE_RELEASES_H

#define EACH_RELEASE(X) X(8) X(11) X(17) X(21) X(25)
#define RELEASE_ITEM(release) release,
#define RELEASE_CHOICE(release) "|" #release

/* The releases between bars, as an option lists its values. */
#define RELEASE_CHOICES (&(EACH_RELEASE(RELEASE_CHOICE))[1])
#define RUN_RELEASE_CHOICES "6|7" EACH_RELEASE(RELEASE_CHOICE) "|all"

static const int releases[] = {EACH_RELEASE(RELEASE_ITEM)};

enum {
    RELEASE_COUNT = sizeof releases / sizeof releases[0]
};

/* Bit N stands for releases[N]. */
typedef unsigned release_set;

/* The set of just that release, such as 17, or 0 if it is not a recorded one. */
static inline release_set release_bit(int release)
{
    for (unsigned i = 0; i < RELEASE_COUNT; i++)
        if (releases[i] == release)
            return 1U << i;
    return 0;
}

#endif
