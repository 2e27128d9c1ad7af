/* Searches one class for references to the targets, or for their definitions. */
#include "cli/refs/references.h"

#include "classfile/reader.h"
#include "cli/refs/findings.h"
#include "support/memory.h"
#include <cpool/bytecode.h>
#include <cpool/descriptor.h>

/* A Utf8 constant can be read in two ways, and each has two flags. */
enum {
    AS_CLASS_NAME = 0,
    AS_DESCRIPTOR = 2,
    VERDICT_KNOWN = 1,
    VERDICT_MATCHES = 2
};

static refs_state *state_of(const refs_search *search)
{
    return search->subject->state;
}

/* Under -v a use is selected for each class in it that is no target, whatever else it names. */
static bool selects_class(refs_search *search, cpool_bytes name)
{
    return name.size > 0 && is_target_class(search->judge, name) != search->settings->inverts;
}

/* In a descriptor an L starts each class's name, and a semicolon ends it. */
static bool mentions_target_class(refs_search *search, cpool_bytes descriptor)
{
    const uint8_t *end = descriptor.data + descriptor.size;

    for (const uint8_t *at = descriptor.data; at < end; at++) {
        if (*at != 'L')
            continue;
        const uint8_t *name = at + 1;
        at = memchr(name, ';', (size_t)(end - name));
        if (!at)
            return false;
        if (selects_class(search, cpool_bytes_at(name, (size_t)(at - name))))
            return true;
    }
    return false;
}

/* Many constants and members share one text, so it is tested only once. */
static bool text_matches(refs_search *search, unsigned index, unsigned reading)
{
    cpool_bytes text = cpool_constant_utf8(search->file, index);

    if (!text.data)
        return false;
    uint8_t *verdict = &search->verdicts[index];
    if (!(*verdict >> reading & VERDICT_KNOWN)) {
        bool matches = reading == AS_DESCRIPTOR
                           ? mentions_target_class(search, text)
                           : selects_class(search, cpool_class_name_element(text));
        *verdict |= (uint8_t)((VERDICT_KNOWN | (matches ? VERDICT_MATCHES : 0)) << reading);
    }
    return *verdict >> reading & VERDICT_MATCHES;
}

static bool class_matches(refs_search *search, unsigned index)
{
    return cpool_constant_tag(search->file, index) == CPOOL_TAG_CLASS &&
           text_matches(search, cpool_constant_operands(search->file, index).first, AS_CLASS_NAME);
}

/* Turns "is a target" into "is selected". */
static judgement selection_of(const refs_search *search, judgement result)
{
    if (!search->settings->inverts || result == UNDECIDED)
        return result;
    return result == IS_TARGET ? NO_TARGET : IS_TARGET;
}

/* A use of a member is also a use of the class that it names. */
static judgement select_reference(refs_search *search, const cpool_member_ref *ref,
                                  const char **absent)
{
    if (class_matches(search, ref->class_index) != search->settings->inverts)
        return selection_of(search, IS_TARGET);
    return selection_of(search, judge_reference(search->judge, ref, absent));
}

/* A method handle stands for its member. */
static unsigned referent_index(const cpool_classfile *file, unsigned index)
{
    bool is_handle = cpool_constant_tag(file, index) == CPOOL_TAG_METHOD_HANDLE;

    return is_handle ? cpool_constant_operands(file, index).second : index;
}

/* The Utf8 index of a constant's descriptor, or 0. */
static unsigned descriptor_index(const cpool_classfile *file, unsigned index)
{
    switch (cpool_constant_tag(file, index)) {
    case CPOOL_TAG_METHOD_TYPE:
        return cpool_constant_operands(file, index).first;
    case CPOOL_TAG_FIELDREF:
    case CPOOL_TAG_METHODREF:
    case CPOOL_TAG_INTERFACE_METHODREF:
    case CPOOL_TAG_DYNAMIC:
    case CPOOL_TAG_INVOKE_DYNAMIC:
        return cpool_constant_operands(file, cpool_constant_operands(file, index).second).second;
    default:
        return 0;
    }
}

static referent referent_of(const cpool_classfile *file, unsigned index)
{
    referent named;

    index = referent_index(file, index);
    if (cpool_constant_member_ref(file, index, &named))
        return named;
    return (referent){.class_name = cpool_constant_class_name(file, index),
                      .descriptor = cpool_constant_utf8(file, descriptor_index(file, index))};
}

static void search_class_list(refs_search *search, site place, const char *kind, cpool_indexes list)
{
    for (size_t i = 0; i < list.count; i++) {
        if (class_matches(search, cpool_index_at(list, i)))
            report(search, &place, kind, referent_of(search->file, cpool_index_at(list, i)));
    }
}

static void search_declaration(refs_search *search, const cpool_member *member, bool is_method)
{
    site place = {member, is_method, CPOOL_NO_LINE};

    if (text_matches(search, member->descriptor_index, AS_DESCRIPTOR))
        report(search, &place, "declaration",
               (referent){.descriptor = cpool_member_descriptor(search->file, member)});
    if (is_method) {
        reader thrown =
            reader_of(cpool_attribute_find(search->file, member->attributes, "Exceptions"));
        search_class_list(search, place, "throws", read_indexes(&thrown));
    }
}

static void visit_annotation_type(void *context, const cpool_annotation_string *type)
{
    refs_search *search = context;
    site place = {type->member, type->is_method, CPOOL_NO_LINE};
    cpool_bytes name = cpool_type_element_class(cpool_constant_utf8(search->file, type->index));

    if (text_matches(search, type->index, AS_DESCRIPTOR))
        report(search, &place, "annotation", (referent){.class_name = name});
}

static void search_declarations(refs_search *search)
{
    const cpool_classfile *file = search->file;
    site whole = {NULL, false, CPOOL_NO_LINE};
    cpool_error error;

    if (class_matches(search, file->super_class))
        report(search, &whole, "extends", referent_of(file, file->super_class));
    search_class_list(search, whole, "implements", file->interfaces);
    for (size_t i = 0; i < file->field_count; i++)
        search_declaration(search, &file->fields[i], false);
    for (size_t i = 0; i < file->method_count; i++)
        search_declaration(search, &file->methods[i], true);
    if (!search->settings->skips_annotations &&
        !cpool_classfile_annotation_types(file, visit_annotation_type, search, &error))
        out_of_memory();
}

static const char *kind_of_use(const cpool_classfile *file, const constant_use *use)
{
    cpool_method_handle handle;

    if (cpool_constant_method_handle(file, use->constant, &handle))
        return cpool_reference_kind_name(handle.kind);
    if (use->kind == USE_INSTRUCTION)
        return cpool_opcode_describe(use->opcode)->mnemonic;
    return use->kind == USE_HANDLER ? "catch" : "bootstrap";
}

typedef struct constant_verdict {
    bool is_named;      /* it is selected itself */
    bool has_type;      /* else it is selected for its descriptor */
    const char *absent; /* the class that leaves it undecided, or NULL */
} constant_verdict;

static constant_verdict judge_constant(refs_search *search, unsigned index)
{
    unsigned meant = referent_index(search->file, index);
    constant_verdict verdict = {0};
    const char *absent = NULL;
    cpool_member_ref ref;

    if (cpool_constant_member_ref(search->file, meant, &ref)) {
        judgement result = select_reference(search, &ref, &absent);

        verdict.is_named = result == IS_TARGET || (result == UNDECIDED && search->is_survey);
        if (result == UNDECIDED && absent)
            verdict.absent =
                must_exist(cpool_arena_copy(search->subject->arena, absent, strlen(absent)));
    } else {
        verdict.is_named = class_matches(search, index);
    }
    verdict.has_type = !verdict.is_named &&
                       text_matches(search, descriptor_index(search->file, meant), AS_DESCRIPTOR);
    return verdict;
}

static void report_use(refs_search *search, const constant_use *use, constant_verdict verdict)
{
    const char *kind = kind_of_use(search->file, use);
    referent named = referent_of(search->file, use->constant);

    if (verdict.is_named || verdict.has_type)
        report(search, &use->site, verdict.is_named ? kind : "descriptor", named);
    if (verdict.absent)
        report_undecided(search, &use->site, kind, named, verdict.absent);
}

static void search_code(refs_search *search)
{
    const cpool_classfile *file = search->file;
    cpool_arena *arena = search->subject->arena;
    size_t count = file->constant_count;
    use_list *list = &state_of(search)->uses;
    constant_verdict *verdicts = NULL;
    bool *wanted = NULL;

    for (unsigned index = 1; index < count; index++) {
        if (file->tags[index] == CPOOL_TAG_UTF8 || file->tags[index] == CPOOL_TAG_NAME_AND_TYPE)
            continue;
        constant_verdict verdict = judge_constant(search, index);
        if (!verdict.is_named && !verdict.has_type && !verdict.absent)
            continue;
        if (search->is_survey) {
            search->subject->findings++;
            return;
        }
        if (!wanted) {
            verdicts = must_exist(cpool_arena_array(arena, count, sizeof *verdicts));
            wanted = must_exist(cpool_arena_array(arena, count, sizeof *wanted));
        }
        verdicts[index] = verdict;
        wanted[index] = true;
    }
    if (!wanted)
        return;
    find_uses(search->subject, file, wanted, list);
    for (size_t i = 0; i < list->count; i++)
        report_use(search, &list->uses[i], verdicts[list->uses[i].constant]);
}

static void visit_dynamic_call(void *context, const dynamic_call *call)
{
    refs_search *search = context;
    judgement result = judge_dynamic_call(search->judge, search->file, call);

    /* Whatever its name, it may be a call into one of the target classes. */
    if (result == NO_TARGET && search->settings->inverts)
        result = UNDECIDED;
    result = selection_of(search, result);
    if (result == NO_TARGET)
        return;
    site place = {call->method, true, cpool_code_line(search->file, &call->code, call->pc)};
    if (result == IS_TARGET || search->is_survey)
        report(search, &place, "dynamic", (referent){.name = call->name});
    else
        report_undecided(search, &place, "dynamic", (referent){.name = call->name}, NULL);
}

static bool is_settled(const refs_search *search)
{
    return search->is_survey && search->subject->findings > 0;
}

static void search_names(refs_search *search)
{
    search->verdicts = must_exist(
        cpool_arena_array(search->subject->arena, search->file->constant_count, sizeof(uint8_t)));
    search_declarations(search);
    if (!is_settled(search))
        search_code(search);
}

void search_references(refs_search *search)
{
    if (search->may_name_target)
        search_names(search);
    if (!is_settled(search) &&
        (search->judge->targets->groups.count > 0 || search->settings->inverts))
        each_groovy_call(search->file, search->subject->arena, visit_dynamic_call, search);
}

static void search_member_definitions(refs_search *search, const cpool_member *members,
                                      size_t count)
{
    for (size_t i = 0; i < count; i++) {
        referent member = {.class_name = cpool_classfile_name(search->file),
                           .name = cpool_member_name(search->file, &members[i]),
                           .descriptor = cpool_member_descriptor(search->file, &members[i])};

        if (is_target_member(search->judge, &member) != search->settings->inverts)
            report(search, NULL, NULL, member);
    }
}

void search_definitions(refs_search *search)
{
    const cpool_classfile *file = search->file;

    if (!search->may_name_target)
        return;
    bool is_selected = selects_class(search, cpool_classfile_name(file));
    if (is_selected)
        report(search, NULL, NULL, (referent){.class_name = cpool_classfile_name(file)});
    else if (search->settings->inverts)
        return;
    search_member_definitions(search, file->fields, file->field_count);
    search_member_definitions(search, file->methods, file->method_count);
}

void refs_state_release(void *state)
{
    refs_state *own = state;

    use_list_release(&own->uses);
    judge_release(&own->judge);
}
