/* Running programs that a test has assembled. */
#include "interp/tests/assembled.h"

#define CLASSES "classes"

assembled_program program_new(void)
{
    asm_class *main_class = asm_new("Main", "java/lang/Object");
    asm_member *main = asm_method(main_class, PUBLIC_STATIC, "main", "([Ljava/lang/String;)V");

    main_class->major = CPOOL_MAJOR_OF_RELEASE(6);
    return (assembled_program){main_class, main, &main->code};
}

void program_add(asm_class *other)
{
    asm_save(other, CLASSES);
}

program_run program_run_with(assembled_program assembled, vm_options options)
{
    const char *out = scratch_path("out");
    const char *err = scratch_path("err");

    program_add(assembled.main_class);
    options.class_path = scratch_path(CLASSES);
    options.streams = (vm_streams){fopen("/dev/null", "r"), fopen(out, "w"), fopen(err, "w")};
    vm *machine = vm_create(&options);
    vm_result result = vm_run_main(machine, "Main", NULL, 0);
    program_run run = {
        result.ending,        result.status,        test_format("%s", result.message),
        read_file(out, NULL), read_file(err, NULL), vm_statistics_of(machine)};
    vm_destroy(machine);
    fclose(options.streams.input);
    fclose(options.streams.output);
    fclose(options.streams.errors);
    return run;
}

void put_call(asm_buffer *code, cpool_opcode opcode, const char *owner, const char *name,
              const char *descriptor)
{
    asm_put(code, "12", opcode, asm_method_ref(code->owner, owner, name, descriptor));
}

void put_new(asm_buffer *code, const char *class_name)
{
    asm_put(code, "12 1", OP(NEW), asm_class_ref(code->owner, class_name), OP(DUP));
    put_call(code, OP(INVOKESPECIAL), class_name, "<init>", "()V");
}

void put_println(asm_buffer *code, const char *type)
{
    asm_put(code, "12 1", OP(GETSTATIC),
            asm_field_ref(code->owner, "java/lang/System", "out", "Ljava/io/PrintStream;"),
            OP(SWAP));
    put_call(code, OP(INVOKEVIRTUAL), "java/io/PrintStream", "println", test_format("(%s)V", type));
}
