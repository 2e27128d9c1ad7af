/* Running programs that a test has assembled, inside the test's own process. */
#ifndef INTERP_TESTS_ASSEMBLED_H
#define INTERP_TESTS_ASSEMBLED_H

#include "dev/testkit/assembler.h"
#include "dev/testkit/testkit.h"
#include "interp/vm.h"

#define OP(name) CPOOL_OP_##name

enum {
    PUBLIC_STATIC = CPOOL_ACC_PUBLIC | CPOOL_ACC_STATIC
};

/* The texts last until the test ends. */
typedef struct {
    vm_ending ending;
    int status;
    const char *message;
    const char *out;
    const char *err;
    vm_statistics statistics;
} program_run;

typedef struct {
    asm_class *main_class;
    asm_member *main;
    asm_buffer *code; /* of main */
} assembled_program;

/* A class Main with an empty main method, of a version that needs no StackMapTable. */
assembled_program program_new(void);

/* Saves a further class for the run, and frees it. */
void program_add(asm_class *other);

/* Frees the class, and runs it. The class path and the streams of `options` are replaced. */
program_run program_run_with(assembled_program assembled, vm_options options);

/* Appends invokestatic, invokespecial or invokevirtual. */
void put_call(asm_buffer *code, cpool_opcode opcode, const char *owner, const char *name,
              const char *descriptor);

/* Appends code that makes an object with its constructor without parameters. */
void put_new(asm_buffer *code, const char *class_name);

/* Appends code that pops a value of this type, such as "I", and prints it on a line. */
void put_println(asm_buffer *code, const char *type);

#endif
