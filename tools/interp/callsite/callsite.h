/*
 * invokedynamic. The bootstrap methods that javac uses are recognized by name and never run: each
 * kind of site becomes an instruction of its own, or a call into a small generated class.
 */
#ifndef INTERP_CALLSITE_H
#define INTERP_CALLSITE_H

#include "interp/runtime/machine.h"

/* A site that is being linked. */
typedef struct {
    vm *machine;
    vm_class *owner;
    const cpool_classfile *file;
    instruction *at;
    cpool_bytes bootstrap_name;
    cpool_bytes name;
    cpool_bytes descriptor;
    cpool_indexes arguments; /* the static ones */
} call_site;

/* These return the operation to run, as `quicken` does. */
unsigned vm_link_call_site(vm *machine, vm_class *owner, instruction *at);
unsigned vm_link_concat(const call_site *site);
unsigned vm_link_lambda(const call_site *site);
unsigned vm_link_record_method(const call_site *site);
unsigned vm_link_switch(const call_site *site);

/* Ends the run with status 3: no compiler would have written these arguments. */
unsigned vm_refuse_site(const call_site *site);

/* A static argument's index in the pool if it has this tag; otherwise 0. */
unsigned vm_site_argument(const call_site *site, size_t position, cpool_tag tag);

/* A class that implements cpool.Invoker by calling this method or constructor. May throw. */
vm_class *vm_define_invoker(vm *machine, const vm_method *target);

/* The instructions that sites become, with results as for `perform`. */
bool vm_concatenate(vm *machine, const struct concat_site *site);
bool vm_replace_operand(vm *machine);
bool vm_make_lambda(vm *machine, instruction *at);
bool vm_choose_case(vm *machine, const struct label_list *labels);

#endif
