/* Searches one class for references to the targets, or for their definitions. */
#include "cli/refs/references.h"

#include "classfile/reader.h"
#include "support/memory.h"
#include "support/spelling.h"
#include <cpool/bytecode.h>
#include <cpool/descriptor.h>

/* A Utf8 constant can be read in two ways, and each has two flags. */
enum {
    AS_CLASS_NAME = 0,
    AS_DESCRIPTOR = 2,
    VERDICT_KNOWN = 1,
    VERDICT_MATCHES = 2
};

/* A class has only a `class_name`, and a type only a `descriptor`. */
typedef cpool_member_ref referent;

static refs_state *state_of(const refs_search *search)
{
    return search->subject->state;
}

static bool is_target_class(refs_search *search, cpool_bytes name)
{
    for (size_t i = 0; i < search->targets->count; i++) {
        const target *wanted = &search->targets->targets[i];

        if (!wanted->member_glob && target_has_class(wanted, name, &state_of(search)->scratch))
            return true;
    }
    return false;
}

static bool mentions_target_class(refs_search *search, cpool_bytes descriptor)
{
    bool is_method = cpool_bytes_starts_with(descriptor, "(");
    cpool_bytes parameters = is_method ? cpool_descriptor_parameters(descriptor) : (cpool_bytes){0};
    cpool_bytes type = is_method ? cpool_descriptor_result(descriptor) : descriptor;

    do {
        if (is_target_class(search, cpool_type_element_class(type)))
            return true;
    } while (cpool_type_next(&parameters, &type));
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
                           : is_target_class(search, cpool_class_name_element(text));
        *verdict |= (uint8_t)((VERDICT_KNOWN | (matches ? VERDICT_MATCHES : 0)) << reading);
    }
    return *verdict >> reading & VERDICT_MATCHES;
}

static bool class_matches(refs_search *search, unsigned index)
{
    return cpool_constant_tag(search->file, index) == CPOOL_TAG_CLASS &&
           text_matches(search, cpool_constant_operands(search->file, index).first, AS_CLASS_NAME);
}

static bool is_target_member(refs_search *search, const target *wanted, const referent *member)
{
    buffer *scratch = &state_of(search)->scratch;

    return target_has_class(wanted, member->class_name, scratch) &&
           target_has_descriptor(wanted, member->descriptor, scratch);
}

static void note_untraced(refs_search *search, const char *absent)
{
    if (search->untraced++ == 0)
        search->absent =
            must_exist(cpool_arena_copy(search->subject->arena, absent, strlen(absent)));
}

static bool member_ref_matches(refs_search *search, const cpool_member_ref *ref)
{
    if (class_matches(search, ref->class_index))
        return true;
    for (size_t i = 0; i < search->targets->count; i++) {
        const target *wanted = &search->targets->targets[i];
        const char *absent = NULL;

        if (!target_has_member_name(wanted, ref->name))
            continue;
        if (is_target_member(search, wanted, ref))
            return true;
        if (!wanted->through_subtypes || cpool_bytes_starts_with(ref->name, "<"))
            continue;
        if (search->is_survey || inherits_target(&state_of(search)->inheritance, search->classes,
                                                 search->subject, ref, wanted, &absent))
            return true;
        if (absent)
            note_untraced(search, absent);
    }
    return false;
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

static void add_referent(buffer *out, const referent *named)
{
    if (named->name.data || cpool_bytes_starts_with(named->descriptor, "("))
        add_member(out, named->class_name, named->name, named->descriptor, SPELL_SHORT);
    else if (named->class_name.data)
        add_class_name(out, named->class_name);
    else
        add_type(out, named->descriptor, SPELL_SHORT);
}

static void json_referent(json *line, const referent *named)
{
    json_begin_text(line, "target");
    json_add_text(line, from_mutf8(named->class_name));
    if (named->name.data) {
        json_add_text(line, from_c_string("."));
        json_add_text(line, from_mutf8(named->name));
        json_add_text(line, from_c_string(":"));
    }
    json_add_text(line, from_mutf8(named->descriptor));
    json_end_text(line);
}

static void print_as_json(refs_search *search, const site *place, const char *kind,
                          const referent *named)
{
    json line = json_begin_line(search->subject->out, place ? "ref" : "definition");

    json_text(&line, "class", from_mutf8(cpool_classfile_name(search->file)));
    if (place && !place->is_method) {
        json_null(&line, "method");
        json_null(&line, "line");
    }
    if (place) {
        json_site(&line, search->file, *place);
        json_string(&line, "kind", kind);
    }
    json_referent(&line, named);
    json_string(&line, "source", search->subject->location);
    json_end_line(&line);
}

static void print_as_text(refs_search *search, const site *place, const char *kind,
                          const referent *named)
{
    buffer *out = search->subject->out;

    add_location_column(out, search->settings, search->subject->location);
    if (place) {
        add_site(out, search->file, *place);
        buffer_add_string(out, "  ");
        buffer_add_string(out, kind);
        buffer_add_string(out, "  ");
    }
    begin_highlight(out, search->settings);
    add_referent(out, named);
    end_highlight(out, search->settings);
    buffer_add_char(out, '\n');
}

/* A definition has neither a place nor a kind. */
static void report(refs_search *search, const site *place, const char *kind, referent named)
{
    search->subject->findings++;
    if (search->is_survey || search->settings->locations_only)
        return;
    (search->settings->json ? print_as_json : print_as_text)(search, place, kind, &named);
    scan_flush(search->subject);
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
    if (!cpool_classfile_annotation_types(file, visit_annotation_type, search, &error))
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

static void search_code(refs_search *search)
{
    const cpool_classfile *file = search->file;
    size_t count = file->constant_count;
    bool *named = must_exist(cpool_arena_array(search->subject->arena, count, sizeof *named));
    bool *wanted = must_exist(cpool_arena_array(search->subject->arena, count, sizeof *wanted));
    use_list *list = &state_of(search)->uses;
    cpool_member_ref ref;
    bool any = false;

    for (unsigned index = 1; index < count; index++) {
        if (file->tags[index] == CPOOL_TAG_UTF8 || file->tags[index] == CPOOL_TAG_NAME_AND_TYPE)
            continue;
        unsigned meant = referent_index(file, index);
        named[index] = cpool_constant_member_ref(file, meant, &ref)
                           ? member_ref_matches(search, &ref)
                           : class_matches(search, index);
        wanted[index] =
            named[index] || text_matches(search, descriptor_index(file, meant), AS_DESCRIPTOR);
        any |= wanted[index];
    }
    if (search->is_survey)
        search->subject->findings += any;
    if (search->is_survey || !any)
        return;
    find_uses(search->subject, file, wanted, list);
    for (size_t i = 0; i < list->count; i++) {
        const constant_use *use = &list->uses[i];

        report(search, &use->site, named[use->constant] ? kind_of_use(file, use) : "descriptor",
               referent_of(file, use->constant));
    }
}

void search_references(refs_search *search)
{
    search->verdicts = must_exist(
        cpool_arena_array(search->subject->arena, search->file->constant_count, sizeof(uint8_t)));
    search_declarations(search);
    search_code(search);
}

static void search_member_definitions(refs_search *search, const cpool_member *members,
                                      size_t count)
{
    for (size_t i = 0; i < count; i++) {
        referent member = {.class_name = cpool_classfile_name(search->file),
                           .name = cpool_member_name(search->file, &members[i]),
                           .descriptor = cpool_member_descriptor(search->file, &members[i])};
        bool matches = false;

        for (size_t j = 0; j < search->targets->count && !matches; j++) {
            const target *wanted = &search->targets->targets[j];

            matches = target_has_member_name(wanted, member.name) &&
                      is_target_member(search, wanted, &member);
        }
        if (matches)
            report(search, NULL, NULL, member);
    }
}

void search_definitions(refs_search *search)
{
    const cpool_classfile *file = search->file;

    if (is_target_class(search, cpool_classfile_name(file)))
        report(search, NULL, NULL, (referent){.class_name = cpool_classfile_name(file)});
    search_member_definitions(search, file->fields, file->field_count);
    search_member_definitions(search, file->methods, file->method_count);
}

void refs_state_release(void *state)
{
    refs_state *own = state;

    use_list_release(&own->uses);
    inheritance_release(&own->inheritance);
    buffer_free(&own->scratch);
}
