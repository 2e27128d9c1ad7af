/* Counts and prints what `refs` finds. */
#include "cli/refs/findings.h"

#include "support/escape.h"
#include "support/spelling.h"

static void add_referent(buffer *out, const referent *named)
{
    if (named->name.data && !named->descriptor.data)
        add_escaped(out, from_mutf8(named->name));
    else if (named->name.data || cpool_bytes_starts_with(named->descriptor, "("))
        add_member(out, named->class_name, named->name, named->descriptor, SPELL_SHORT);
    else if (named->class_name.data)
        add_class_name(out, named->class_name);
    else
        add_type(out, named->descriptor, SPELL_SHORT);
}

static void json_referent(json *line, const referent *named)
{
    bool is_member = named->name.data && named->descriptor.data;

    json_begin_text(line, "target");
    json_add_text(line, from_mutf8(named->class_name));
    json_add_text(line, from_c_string(is_member ? "." : ""));
    json_add_text(line, from_mutf8(named->name));
    json_add_text(line, from_c_string(is_member ? ":" : ""));
    json_add_text(line, from_mutf8(named->descriptor));
    json_end_text(line);
}

static json begin_json_line(refs_search *search, const char *type, const site *place,
                            const char *kind, const referent *named)
{
    json line = json_begin_line(search->subject->out, type);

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
    return line;
}

static void add_place(buffer *out, const refs_search *search, const site *place, const char *kind)
{
    if (!place)
        return;
    add_site(out, search->file, *place);
    buffer_add_string(out, "  ");
    buffer_add_string(out, kind);
    buffer_add_string(out, "  ");
}

static void print_as_text(refs_search *search, const site *place, const char *kind,
                          const referent *named)
{
    buffer *out = search->subject->out;

    if (search->settings->only_matching) {
        begin_match_line(search->subject, search->settings);
    } else {
        add_location_column(out, search->settings, search->subject->location);
        add_place(out, search, place, kind);
    }
    begin_highlight(out, search->settings);
    add_referent(out, named);
    end_highlight(out, search->settings);
    buffer_add_char(out, '\n');
}

void report(refs_search *search, const site *place, const char *kind, referent named)
{
    search->subject->findings++;
    if (search->is_survey || search->settings->output != OUTPUT_LINES)
        return;
    if (search->settings->json) {
        json line = begin_json_line(search, place ? "ref" : "definition", place, kind, &named);
        json_end_line(&line);
    } else {
        print_as_text(search, place, kind, &named);
    }
    scan_flush(search->subject);
}

static void note_undecided(refs_search *search, const site *place, const char *kind,
                           const referent *named, const char *absent)
{
    buffer note = {0};

    buffer_add_string(&note, "undecided: ");
    add_place(&note, search, place, kind);
    add_referent(&note, named);
    if (absent)
        buffer_printf(&note, "  (%s is absent)", absent);
    else
        buffer_add_string(&note, "  (Groovy chooses its class at run time)");
    scan_note(search->subject, buffer_string(&note));
    buffer_free(&note);
}

void report_undecided(refs_search *search, const site *place, const char *kind, referent named,
                      const char *absent)
{
    search->undecided++;
    search->lacks_class |= absent != NULL;
    if (search->settings->json && search->settings->output == OUTPUT_LINES) {
        json line = begin_json_line(search, "undecided", place, kind, &named);
        if (absent)
            json_text(&line, "absent", from_mutf8(cpool_bytes_of(absent)));
        json_end_line(&line);
    } else if (!stops_at_match(search->settings)) {
        note_undecided(search, place, kind, &named, absent);
    }
    scan_flush(search->subject);
}
