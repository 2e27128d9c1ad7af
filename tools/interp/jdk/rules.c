/* The table of version rules, and questions to it. */
#include "interp/jdk/rules.h"

#include <string.h>

const rule vm_rule_table[RULE_COUNT] = {
#define RULE(name, releases, result, explanation) {#name, releases, result, explanation},
#include "interp/jdk/rules/all.def"
#undef RULE
};

static const unsigned char name_lengths[RULE_COUNT] = {
#define RULE(name, releases, result, explanation) sizeof #name - 1,
#include "interp/jdk/rules/all.def"
#undef RULE
};

bool vm_rule_holds(rulebook *book, rule_id id)
{
    const rule *asked = &vm_rule_table[id];

    if (asked->result != RESULT_BEHAVIOUR)
        book->consulted = asked;
    return (asked->releases & book->release) != 0;
}

const rule *vm_rule_take_consulted(rulebook *book)
{
    const rule *consulted = book->consulted;

    book->consulted = NULL;
    return consulted;
}

rule_id vm_rule_named(const char *name, size_t length)
{
    for (rule_id id = 0; id < RULE_COUNT; id++) {
        if (name_lengths[id] == length && memcmp(vm_rule_table[id].name, name, length) == 0)
            return id;
    }
    return RULE_COUNT;
}
