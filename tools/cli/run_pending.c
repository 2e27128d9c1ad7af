/* Weak stand-ins, only until the interpreter and the explainer link. */
#include "explain/explain.h"

#define WEAK __attribute__((weak))
#pragma GCC diagnostic ignored "-Wunused-parameter"

WEAK const option_spec explain_options[] = {{0}};
WEAK const char *explain_option_given(const arguments *args) { return NULL; }
WEAK explainer *explainer_open(const arguments *args, const explained_program *program) { return NULL; }
WEAK vm_observer *explainer_observer(explainer *self) { return NULL; }
WEAK bool explainer_close(explainer *self) { return false; }
WEAK vm *vm_create(const vm_options *options) { return NULL; }
WEAK vm_result vm_run_main(vm *machine, const char *main_class, const char *const *words, size_t count) { return (vm_result){VM_UNSUPPORTED, 3, "no interpreter yet"}; }
WEAK vm_statistics vm_statistics_of(const vm *machine) { return (vm_statistics){0}; }
WEAK void vm_destroy(vm *machine) {}
