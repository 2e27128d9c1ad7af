/* What protects a piece of code: handlers around it or around its callers, and conditions. */
#ifndef CONSTPOOL_LINKAGE_COVER_H
#define CONSTPOOL_LINKAGE_COVER_H

#include <cpool/error.h>
#include <stdint.h>

/* A set of cpool_error_kind, and of the marks below. */
typedef uint32_t error_set;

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

/* Of a use: its own method catches the error and exits, so no caller's handler has a turn. */
#define ENDS_PROGRAM ((error_set)1 << 26)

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
    return cover_of(
        now.within[0] & NEVER_RUNS ? ALL_ERRORS : CONDITIONAL | (now.within[0] & GUESSED), 0);
}

/* What is left of the callers' cover where these errors end the program. */
static inline cover cover_past_exit(cover callers, error_set fatal)
{
    if (!(callers.within[0] & NEVER_RUNS))
        cover_narrow(&callers, cover_of(~fatal, 0));
    return callers;
}

static inline bool covers(cover shield, error_set any_of)
{
    return (shield.within[0] & any_of) != 0;
}

#endif
