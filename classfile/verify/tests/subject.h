/*
 * The class T, with one method written as text, among these others:
 *
 *     class T extends p.Base { int own; I own; }    class A {}      class B extends A {}
 *     interface I {}    M is missing            class E extends Throwable {}
 *     public class p.Base { protected int f; protected void m(); public Base(); protected
 * Base(int); }
 *
 * In the text, a mnemonic or a number is a byte, and "=N" is two. "#A", "#A.f:I", "#A.m:()V" and,
 * of an interface, "#I!m:()V" are the two bytes of a pool index. "N*( ... )" repeats.
 */
#ifndef CLASSFILE_VERIFY_TESTS_SUBJECT_H
#define CLASSFILE_VERIFY_TESTS_SUBJECT_H

#include "dev/testkit/assembler.h"

#include <cpool/verify.h>

typedef struct subject {
    const char *method; /* "name:descriptor". Static, unless a '.' comes first. */
    const char *code;
    const char *frames;  /* The StackMapTable's contents, or NULL. */
    const char *handler; /* One row, or NULL. */
} subject;

void put_text(asm_buffer *out, const char *text);
asm_class *assemble_subject(const subject *text, unsigned major);

typedef struct outcome {
    cpool_verify_failure failure;
    char loads[sizeof "ABEIM"]; /* In the order in which a class loader is asked for them. */
    /* '+' if it verifies, '-' if it does not load; else V, F, N, L or O for a VerifyError, a
     * ClassFormatError, a NoClassDefFoundError, the limit, or a lack of memory. */
    char verdict;
} outcome;

outcome verify_subject(cpool_bytes bytes, unsigned release);

#endif
