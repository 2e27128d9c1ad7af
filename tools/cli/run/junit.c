/* Decides whether a source file is one of tests, and hands its classes to their runner. */
#include "cli/run/junit.h"

#include "classfile/base/text.h"
#include "support/memory.h"

extern const unsigned char embedded_junit_jar[];
extern const size_t embedded_junit_jar_size;

cpool_bytes junit_jar(void)
{
    return cpool_bytes_at(embedded_junit_jar, embedded_junit_jar_size);
}

/* Only a snippet gets imports that it does not name. */
bool needs_junit(const source_outline *outline)
{
    return outline->names_junit || (outline->has_tests && outline->form != FORM_CLASSES);
}

bool runs_as_tests(const source_outline *outline)
{
    return needs_junit(outline) && outline->has_tests && !outline->with_main &&
           outline->form != FORM_STATEMENTS;
}

/* What a wildcard import of the real JUnit or Hamcrest would bring, and ours does not. */
static const char lacking_names[] =
    "Rule RunWith TestFactory Timeout TestClassOrder Named EnumSource CsvFileSource "
    "ArgumentsSource ArgumentsAccessor assertTimeoutPreemptively assertLinesMatch "
    "assertIterableEquals BaseMatcher TypeSafeMatcher ";
static const char lacking_matchers[] =
    "aMapWithSize allOf anEmptyMap any anyOf anything array arrayContaining "
    "arrayContainingInAnyOrder arrayWithSize blankOrNullString blankString both closeTo "
    "comparesEqualTo contains containsInAnyOrder containsInRelativeOrder "
    "containsStringIgnoringCase describedAs either empty emptyArray emptyIterable "
    "emptyOrNullString emptyString endsWithIgnoringCase equalToCompressingWhiteSpace "
    "equalToIgnoringCase equalToIgnoringWhiteSpace equalToObject everyItem greaterThan "
    "greaterThanOrEqualTo hasEntry hasItem hasItemInArray hasItems hasKey hasLength hasProperty "
    "hasSize hasToString hasValue in isA isEmptyOrNullString isEmptyString isIn isOneOf "
    "iterableWithSize lessThan lessThanOrEqualTo matchesPattern matchesRegex notANumber oneOf "
    "samePropertyValuesAs startsWithIgnoringCase stringContainsInOrder typeCompatibleWith ";

/* Looks for "symbol: method hasSize(int)" and the like. */
static bool names_what_is_lacking(cpool_bytes rest, bool uses_matchers)
{
    for (cpool_bytes word, kind, name; cpool_next_word(&rest, " \n", &word);) {
        if (cpool_bytes_is(word, "symbol:") && cpool_next_word(&rest, " ", &kind) &&
            cpool_next_word(&rest, " (\r\n", &name) &&
            (cpool_has_word(cpool_bytes_of(lacking_names), " ", name) ||
             (uses_matchers && cpool_bytes_is(kind, "method") &&
              cpool_has_word(cpool_bytes_of(lacking_matchers), " ", name))))
            return true;
    }
    return false;
}

/* javac quotes the line of each error, and for a missing import that is the import. */
bool misses_part_of_junit(const source_outline *outline, const buffer *messages)
{
    static const char *const signs[] = {"import org.junit.", "import static org.junit.",
                                        "org.hamcrest", "@interface CsvSource", "@RunWith("};
    token_range all = {0, outline->tokens.count};

    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (cpool_text_find(buffer_bytes(messages), signs[i]) < messages->size)
            return true;
    return names_what_is_lacking(buffer_bytes(messages),
                                 count_tokens(&outline->tokens, all, "assertThat") > 0);
}

/* The class files cannot tell, as javac's copy may have lost a `public`. */
static void add_classes_not_public(buffer *out, const source_outline *outline)
{
    for (size_t i = 0; i < outline->top_level.count; i++) {
        const source_item *item = &outline->top_level.items[i];

        if (item->kind == ITEM_CLASS && !has_modifier(&outline->tokens, item, "public"))
            buffer_printf(out, "%.*s\n",
                          CPOOL_BYTES_ARGS(token_at(&outline->tokens, item->name).text));
    }
}

vm_result run_tests(vm *machine, java_source *source)
{
    buffer not_public = {0};

    add_classes_not_public(&not_public, &source->outline);

    const char *words[] = {buffer_string(&source->class_names), buffer_string(&not_public)};
    vm_result result = vm_run_main(machine, "cpool.junit.Runner", words, COUNT_OF(words));
    buffer_free(&not_public);
    return result;
}
