/*
 * Groovy passes the name of a member in one of three ways:
 *
 *  - as the first bootstrap argument of an invokedynamic, the default from Groovy 4 on;
 *  - in a table that $createCallSiteArray_N fills, where a call takes its site by number;
 *  - as an argument to ScriptBytecodeAdapter, for `x*.f()`, `x.&f`, `f(*list)` and assignments.
 */
#include "cli/refs/groovy.h"

#include "classfile/code/graph.h"
#include "classfile/code/uses.h"
#include "support/memory.h"
#include <cpool/descriptor.h>
#include <stdlib.h>

/* Without their packages, which shading changes. */
#define BOOTSTRAP_CLASS "/IndyInterface"
#define TABLE_CLASS "/CallSiteArray"
#define ADAPTER_CLASS "/ScriptBytecodeAdapter"

typedef struct table_entry {
    dynamic_call filling; /* stands for the call if that is not found */
    bool is_found;
} table_entry;

typedef struct call_search {
    const cpool_classfile *file;
    cpool_arena *arena;
    dynamic_call_visitor *visit;
    void *context;
    table_entry *table;
    size_t table_count;
    size_t table_capacity;

    /* Of the current method. */
    dynamic_call call;
    code_graph *graph;
} call_search;

static bool uses_groovy(const cpool_classfile *file)
{
    const uint8_t *end = file->tags + file->constant_count;

    for (const uint8_t *tag = file->tags; (tag = memchr(tag, CPOOL_TAG_CLASS, (size_t)(end - tag)));
         tag++) {
        cpool_bytes name = cpool_constant_class_name(file, (unsigned)(tag - file->tags));

        if (cpool_bytes_ends_with(name, BOOTSTRAP_CLASS) ||
            cpool_bytes_ends_with(name, TABLE_CLASS) || cpool_bytes_ends_with(name, ADAPTER_CLASS))
            return true;
    }
    return false;
}

static void report(const call_search *search, size_t pc, cpool_bytes name, bool may_be_property)
{
    dynamic_call call = search->call;
    bool is_constructor = cpool_bytes_is(name, "<$constructor$>") || cpool_bytes_is(name, "new");

    call.pc = pc;
    call.name = is_constructor ? cpool_bytes_of("<init>") : name;
    call.may_be_property = may_be_property;
    if (name.size > 0)
        search->visit(search->context, &call);
}

static void search_call_site(const call_search *search, const cpool_instruction *at)
{
    const cpool_classfile *file = search->file;
    cpool_bootstrap bootstrap = cpool_bootstrap_of(file, at->constant);
    unsigned method = cpool_constant_operands(file, bootstrap.handle_index).second;
    cpool_member_ref ref;
    cpool_dynamic site;

    if (bootstrap.arguments.count > 0 && cpool_constant_member_ref(file, method, &ref) &&
        cpool_bytes_ends_with(ref.class_name, BOOTSTRAP_CLASS) &&
        cpool_constant_dynamic(file, at->constant, &site) && !cpool_bytes_is(site.name, "cast"))
        report(search, at->pc, cpool_constant_string(file, cpool_index_at(bootstrap.arguments, 0)),
               cpool_bytes_ends_with(site.name, "Property"));
}

/* The compiler may send the literal through a cast of its own. */
static cpool_bytes literal_operand(call_search *search, unsigned pc, unsigned depth)
{
    cpool_instruction source;
    cpool_member_ref ref;

    if (!search->graph)
        search->graph =
            must_exist(cpool_graph_new(search->file, &search->call.code, search->arena));
    if (!cpool_operand_source(search->graph, pc, depth, &source))
        return (cpool_bytes){0};
    if (cpool_constant_member_ref(search->file, source.constant, &ref) &&
        cpool_bytes_is(ref.name, "castToString") &&
        !cpool_operand_source(search->graph, source.pc, 0, &source))
        return (cpool_bytes){0};
    return cpool_constant_string(search->file, source.constant);
}

/* The name is the adapter's one String parameter. None of those after it takes two slots. */
static void search_adapter_call(call_search *search, unsigned pc, const cpool_member_ref *ref)
{
    cpool_bytes parameters = cpool_descriptor_parameters(ref->descriptor);
    bool is_call = cpool_bytes_starts_with(ref->name, "invoke") ||
                   cpool_bytes_is(ref->name, "getMethodPointer");
    bool has_name = false;
    unsigned depth = 0;

    for (cpool_bytes type; cpool_type_next(&parameters, &type);) {
        depth += has_name;
        has_name |= cpool_bytes_is(type, "Ljava/lang/String;");
    }
    if (has_name)
        report(search, pc, literal_operand(search, pc, depth), !is_call);
    else if (cpool_bytes_starts_with(ref->name, "invokeNew"))
        report(search, pc, cpool_bytes_of("<init>"), false);
}

/* After `load`, which puts the table on the stack: ldc N, aaload. */
static void search_table_use(call_search *search, const cpool_instruction *load)
{
    cpool_bytes code = search->call.code.bytecode;
    cpool_instruction number = cpool_instruction_at(code, load->pc + load->size);

    if (cpool_constant_tag(search->file, number.constant) != CPOOL_TAG_INTEGER ||
        cpool_instruction_at(code, number.pc + number.size).opcode != CPOOL_OP_AALOAD)
        return;
    size_t position = (uint32_t)cpool_constant_integer(search->file, number.constant);
    if (position >= search->table_count)
        return;
    search->table[position].is_found = true;
    report(search, load->pc, search->table[position].filling.name, true);
}

static void search_method(call_search *search)
{
    cpool_bytes code = search->call.code.bytecode;
    int32_t table_local = -1;
    cpool_member_ref ref;

    search->graph = NULL;
    for (cpool_instruction at = cpool_instruction_at(code, 0); at.size > 0;
         at = cpool_instruction_at(code, at.pc + at.size)) {
        bool is_static_call = at.opcode == CPOOL_OP_INVOKESTATIC &&
                              cpool_constant_member_ref(search->file, at.constant, &ref);

        if (at.opcode == CPOOL_OP_INVOKEDYNAMIC)
            search_call_site(search, &at);
        else if (plain_opcode(at.opcode) == CPOOL_OP_ALOAD && at.local == table_local)
            search_table_use(search, &at);
        else if (is_static_call && cpool_bytes_is(ref.name, "$getCallSiteArray"))
            table_local = cpool_instruction_at(code, at.pc + at.size).local;
        else if (is_static_call && cpool_bytes_ends_with(ref.class_name, ADAPTER_CLASS))
            search_adapter_call(search, at.pc, &ref);
    }
}

/* The names come in the order of their numbers. */
static void read_table(call_search *search)
{
    dynamic_call filling = search->call;

    if (!cpool_bytes_starts_with(cpool_member_name(search->file, filling.method),
                                 "$createCallSiteArray"))
        return;
    for (code_use use = {0}; cpool_next_use(&filling.code, &use);) {
        filling.pc = use.pc;
        filling.name = cpool_constant_string(search->file, use.index);
        if (filling.name.data)
            ARRAY_PUSH(search->table, search->table_count, search->table_capacity,
                       (table_entry){filling, false});
    }
}

static void each_method(call_search *search, void (*visit)(call_search *search))
{
    for (size_t i = 0; i < search->file->method_count; i++) {
        search->call.method = &search->file->methods[i];
        if (cpool_member_code(search->file, search->call.method, &search->call.code))
            visit(search);
    }
}

void each_groovy_call(const cpool_classfile *file, cpool_arena *arena, dynamic_call_visitor *visit,
                      void *context)
{
    call_search search = {.file = file, .arena = arena, .visit = visit, .context = context};

    if (!uses_groovy(file))
        return;
    each_method(&search, read_table);
    each_method(&search, search_method);
    for (size_t i = 0; i < search.table_count; i++) {
        search.call = search.table[i].filling;
        if (!search.table[i].is_found)
            report(&search, search.call.pc, search.call.name, true);
    }
    free(search.table);
}
