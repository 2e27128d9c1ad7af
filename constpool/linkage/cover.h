/* What protects a piece of code: handlers around it or around its callers, and conditions. */
#ifndef CONSTPOOL_LINKAGE_COVER_H
#define CONSTPOOL_LINKAGE_COVER_H

#include <cpool/error.h>
#include <stdint.h>

/* A set of cpool_error_kind, and of the marks below. */
typedef uint64_t error_set;

#define ERROR_BIT(kind) ((error_set)1 << (kind))
#define ALL_ERRORS (~(error_set)0)

/* A probe for an absent class keeps the code from running. It comes with all the errors. */
#define NEVER_RUNS ((error_set)1 << 31)

/* A branch or a virtual call lies between it and the program's own code. */
#define CONDITIONAL ((error_set)1 << 30)

/* It is reached only by the guess that a name in a literal or a file is loaded by reflection. */
#define GUESSED ((error_set)1 << 29)

/* A handler catches the ClassNotFoundException, if only to throw an error in its own words. */
#define REWORDED ((error_set)1 << 28)

/* Of a use: another error comes before it on every path through its method. */
#define BEHIND_ERROR ((error_set)1 << 27)

/* A branch, a callback or reflection lies between it and a root, in the program or a library. */
#define AVOIDABLE ((error_set)1 << 26)

/* What an error may be thrown on as, besides another of the JVM's own. */
#define OTHER_ERROR ((error_set)1 << 32)
#define OTHER_RUNTIME_EXCEPTION ((error_set)1 << 33)
#define OTHER_CHECKED_EXCEPTION ((error_set)1 << 34)
#define INVOCATION_TARGET ((error_set)1 << 35)
#define WRAPPERS \
    (OTHER_ERROR | OTHER_RUNTIME_EXCEPTION | OTHER_CHECKED_EXCEPTION | INVOCATION_TARGET)

#define LINKAGE_ERRORS (ERROR_BIT(CPOOL_ERROR_CLASS_NOT_FOUND) - ERROR_BIT(CPOOL_ERROR_LINKAGE))

/* The errors without the marks. */
#define THROWABLES ((ERROR_BIT(CPOOL_ERROR_KIND_COUNT) - 1) | WRAPPERS)

_Static_assert(ERROR_BIT(CPOOL_ERROR_KIND_COUNT) <= AVOIDABLE, "the kinds lie below the marks");

/*
 * A handler that names a linkage error guards all that its range calls. A catch-all is a habit, and
 * often lies around a whole program, so it guards only a few calls deep.
 */
enum {
    HABIT_DEPTH = 3
};

/* within[N] is what is caught N calls further down; the last is for any depth. */
typedef struct cover {
    error_set within[HABIT_DEPTH + 1];
} cover;

static inline cover cover_of(error_set named, error_set by_habit)
{
    cover result;

    for (unsigned i = 0; i <= HABIT_DEPTH; i++)
        result.within[i] = i < HABIT_DEPTH ? named | by_habit : named;
    return result;
}

static inline cover cover_union(cover left, cover right)
{
    for (unsigned i = 0; i <= HABIT_DEPTH; i++)
        left.within[i] |= right.within[i];
    return left;
}

/* Keeps what holds on another path too. False if that changes nothing. */
static inline bool cover_narrow(cover *kept, cover other)
{
    error_set lost = 0;

    for (unsigned i = 0; i <= HABIT_DEPTH; i++) {
        lost |= kept->within[i] & ~other.within[i];
        kept->within[i] &= other.within[i];
    }
    return lost != 0;
}

static inline cover cover_in_callee(cover at_call)
{
    for (unsigned i = 0; i < HABIT_DEPTH; i++)
        at_call.within[i] = at_call.within[i + 1];
    return at_call;
}

/* For code that runs at another time, when the handlers are gone. */
static inline cover cover_later(cover now)
{
    return cover_of(now.within[0] & NEVER_RUNS
                        ? ALL_ERRORS
                        : CONDITIONAL | AVOIDABLE | (now.within[0] & GUESSED),
                    0);
}

/* What becomes of errors on their way to the callers. The others get there as they are. */
typedef struct passage {
    error_set fatal;       /* These end the program. */
    error_set replaced;    /* In place of these, */
    error_set substitutes; /* any of these may be thrown. */
} passage;

static inline passage passage_union(passage left, passage right)
{
    return (passage){left.fatal | right.fatal, left.replaced | right.replaced,
                     left.substitutes | right.substitutes};
}

/* What is left of the callers' cover. They guard against a replaced error only with its
 * substitutes. */
static inline cover cover_through(cover callers, passage way)
{
    error_set caught = callers.within[0] & ~way.fatal;
    /* A handler for Error catches the JVM's errors too, though it may not guard against them. */
    bool is_substitute_caught =
        !(way.substitutes & ~(caught & OTHER_ERROR ? caught | LINKAGE_ERRORS : caught));

    if (!(callers.within[0] & NEVER_RUNS))
        cover_narrow(&callers,
                     cover_of(~(way.fatal | (is_substitute_caught ? 0 : way.replaced)), 0));
    return callers;
}

static inline cover cover_in_wrapper(cover callers, error_set wrapped, error_set wrapper)
{
    return cover_through(callers, (passage){0, wrapped, wrapper});
}

static inline bool covers(cover shield, error_set any_of)
{
    return (shield.within[0] & any_of) != 0;
}

#endif
