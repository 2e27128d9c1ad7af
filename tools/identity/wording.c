/* A phrase for each kind of origin. */
#include "identity/wording.h"

#include "support/escape.h"
#include "support/memory.h"
#include "support/spelling.h"

enum {
    LONGEST_SAMPLE = 32,
    MOST_SHOWN = 3,
    LARGEST_NAMED_TABLE = 16384 /* bytes of debug tables, all of which are read for each name */
};

void add_member_name(buffer *out, const program_member *member)
{
    add_class_name(out, member->owner->name);
    buffer_add_char(out, '.');
    add_escaped(out, from_mutf8(name_of(member)));
}

/* "Main.count", "Main.run()" or "new Main". */
static void add_short_member(buffer *out, cpool_bytes owner, cpool_bytes name, bool is_method)
{
    if (cpool_bytes_is(name, "<init>")) {
        buffer_add_string(out, "new ");
        add_simple_name(out, owner);
        return;
    }
    add_simple_name(out, owner);
    buffer_add_char(out, '.');
    add_escaped(out, from_mutf8(name));
    buffer_add_string(out, is_method ? "()" : "");
}

void add_code_place(buffer *out, program_member *method, unsigned pc)
{
    cpool_bytes source = cpool_classfile_source_file(method->owner->file);
    int32_t line = line_at(method->body, pc);

    if (source.data && line != CPOOL_NO_LINE)
        add_escaped(out, from_mutf8(source));
    else
        add_member_name(out, method);
    buffer_add_char(out, line != CPOOL_NO_LINE ? ':' : '@');
    buffer_add_signed(out, line != CPOOL_NO_LINE ? line : (int32_t)pc);
}

static void add_where(buffer *out, const origin *start, const program_member *here)
{
    int32_t line = line_at(start->member->body, start->source);

    buffer_add_string(out, " at ");
    if (line != CPOOL_NO_LINE && start->member->owner == here->owner)
        buffer_printf(out, "line %d", (int)line);
    else if (start->member == here)
        buffer_printf(out, "offset %u", start->source);
    else
        add_code_place(out, start->member, start->source);
}

static void add_local(buffer *out, const body *code, unsigned slot, unsigned pc)
{
    cpool_local local;

    if (code->code.attributes.size <= LARGEST_NAMED_TABLE &&
        cpool_code_local(code->file, &code->code, slot, pc, &local))
        add_escaped(out, from_mutf8(local.name));
    else
        buffer_printf(out, "local %u", slot);
}

void add_operand_name(buffer *out, program_member *method, unsigned pc, unsigned depth)
{
    body *code = method->body;
    cpool_instruction at = only_source(code, pc, depth);
    cpool_bytes text = cpool_constant_string(code->file, at.constant);
    cpool_member_ref ref = member_at(code, &at);

    if (plain_opcode(at.opcode) == CPOOL_OP_ALOAD) {
        add_local(out, code, at.local, at.pc);
    } else if (text.data) {
        add_quoted_prefix(out, from_mutf8(text), LONGEST_SAMPLE);
    } else if (ref.name.data) {
        add_escaped(out, from_mutf8(ref.name));
        buffer_add_string(out, ref.tag == CPOOL_TAG_FIELDREF ? "" : "()");
    } else if (body_at(code, pc).opcode == CPOOL_OP_MONITORENTER) {
        buffer_add_string(out, "the lock");
    } else {
        buffer_add_string(out, depth == 0 ? "the right side" : "the left side");
    }
}

bool add_shared_object(buffer *out, const origin *start)
{
    if (start->kind == KIND_LITERAL && start->literal.data) {
        add_quoted(out, from_mutf8(start->literal));
        return true;
    }
    if (start->kind != KIND_CACHED || !start->has_number)
        return false;
    cpool_instruction at = body_at(start->member->body, start->source);

    add_simple_name(out, member_at(start->member->body, &at).class_name);
    buffer_printf(out, " %lld", (long long)start->number);
    return true;
}

static const char *verb_for(const origin *start, const cpool_member_ref *ref)
{
    if (start->is_input)
        return "read from input by ";
    if (start->kind == KIND_FRESH)
        return "made by ";
    return ref->tag == CPOOL_TAG_FIELDREF ? "the field " : "from ";
}

static const char *remark_on(const origin *start, const cpool_member_ref *ref)
{
    if (start->kind == KIND_BOXED)
        return ", which caches small values only";
    if (start->kind == KIND_CACHED)
        return ", a cached box";
    if (start->kind == KIND_FRESH && start->has_number)
        return ", for a value outside the cache";
    return start->kind == KIND_LITERAL && !cpool_bytes_is(ref->name, "intern") ? ", a literal" : "";
}

static void add_instruction(buffer *out, const origin *start, const program_member *here)
{
    const body *code = start->member->body;
    cpool_instruction at = body_at(code, start->source);
    cpool_member_ref ref = member_at(code, &at);
    bool is_concatenation =
        at.opcode == CPOOL_OP_INVOKEDYNAMIC && library_origin(start->member->body, &at).kind;

    if (is_concatenation) {
        buffer_add_string(out, "made at run time by +");
    } else if (is_builder_call(code, &at, "toString")) {
        buffer_add_string(out, "made at run time by + or a builder");
    } else if (at.opcode == CPOOL_OP_NEW) {
        buffer_add_string(out, "made by new ");
        add_simple_name(out, cpool_constant_class_name(code->file, at.constant));
    } else if (cpool_bytes_is(ref.name, "intern") && start->kind != KIND_OPEN) {
        buffer_add_string(out, "from intern()");
    } else if (ref.name.data) {
        buffer_add_string(out, verb_for(start, &ref));
        add_short_member(out, ref.class_name, ref.name, ref.tag != CPOOL_TAG_FIELDREF);
    } else if (start->literal.data) {
        buffer_add_string(out, "literal ");
        add_quoted_prefix(out, from_mutf8(start->literal), LONGEST_SAMPLE);
    } else {
        buffer_add_string(out, at.opcode == CPOOL_OP_AALOAD ? "from an array"
                                                            : "from a bootstrap method");
    }
    add_where(out, start, here);
    buffer_add_string(out, ref.name.data ? remark_on(start, &ref) : "");
}

static void add_origin(buffer *out, const origin *start, const program_member *here)
{
    const program_member *member = start->member;

    if (start->kind == KIND_NULL || start->kind == KIND_OTHER) {
        buffer_add_string(out, start->kind == KIND_NULL ? "null" : "not a String or a box");
    } else if (!member->is_method) {
        buffer_add_string(out, start->kind == KIND_LITERAL ? "the constant " : "the field ");
        add_short_member(out, member->owner->name, name_of(member), false);
    } else if (start->source < SOURCE_PARAMETER) {
        add_instruction(out, start, here);
    } else {
        buffer_add_string(out, start->source < SOURCE_VARIABLE
                                   ? "a parameter of "
                                   : "from code too tangled to follow in ");
        add_short_member(out, member->owner->name, name_of(member), true);
    }
    if (start->doubt) {
        buffer_add_string(out, ", which ");
        buffer_add_string(out, start->doubt);
    }
}

void add_origins(buffer *out, const value_facts *facts, const program_member *here)
{
    cpool_bytes phrases[MOST_SHOWN + 1];
    buffer texts[MOST_SHOWN + 1] = {{0}};
    size_t count = 0;

    /* The kinds come in the order of how much they matter, and one phrase is said once. */
    for (unsigned turn = 0; turn < KIND_COUNT * facts->count && count <= MOST_SHOWN; turn++) {
        const origin *start = facts->origins[turn % facts->count];
        size_t same = 0;

        if (start->kind != 1U << turn / facts->count)
            continue;
        texts[count].size = 0;
        add_origin(&texts[count], start, here);
        phrases[count] = buffer_bytes(&texts[count]);
        while (!cpool_bytes_equal(phrases[same], phrases[count]))
            same++;
        count += same == count;
    }
    for (size_t i = 0; i < count && i < MOST_SHOWN; i++) {
        buffer_add_string(out, i > 0 ? "; or " : "");
        buffer_add_bytes(out, phrases[i]);
    }
    if (count == 0)
        buffer_add_string(out, "no value ever comes here");
    else if (count > MOST_SHOWN || (facts->lost_kinds & ~(unsigned)(KIND_NULL | KIND_OTHER)))
        buffer_add_string(out, "; or others");
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(&texts[i]);
}
