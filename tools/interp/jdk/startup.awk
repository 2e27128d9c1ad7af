# Compiles startup.txt into the arrays that startup.h declares. Run it with LC_ALL=C.
#
# The causes come first, numbered from 0: "for the first use of X<tab>TRIGGER TRIGGER".
# Then each line has a word and, after a tab for each release, its causes there: "WORD<tab>0<tab><tab>2,14...".
# A unit of WORD that is a backslash or not printable ASCII is spelled \00e9.
BEGIN {
    FS = "\t"
    for (code = 32; code < 127; code++)
        hex[sprintf("%c", code)] = sprintf("%04x", code)
    print "#include \"interp/jdk/startup.h\""
    print "const uint16_t startup_units[] = {"
}

NF == 2 {
    texts = texts "\"" $1 "\",\n"
    for (at = split($2, names, " "); at > 0; at--)
        triggers[++trigger_count] = sprintf("{\"%s\", %d},", names[at], NR - 1)
    cause_count = NR
    next
}

{
    units = causes = ""
    count = 0
    for (at = 1; at <= length($1); at += escaped ? 5 : 1) {
        escaped = substr($1, at, 1) == "\\"
        units = units "0x" (escaped ? substr($1, at + 1, 4) : hex[substr($1, at, 1)]) ","
        count++
    }
    for (at = 2; at <= NF; at++)
        causes = causes list_of($at) ","
    print units
    # The comment is the key to sort by.
    words[++word_count] = sprintf("/* %05d ", count) units sprintf(" */ {%d, %d, {%s}},", start, count, causes)
    start += count
}

# Where these causes start in startup_cause_lists. Equal lists stand once.
function list_of(listed,    members) {
    if (!(listed in list_starts)) {
        list_starts[listed] = lists_size + 0
        lists = lists listed (listed == "" ? "" : ",") "STARTUP_ABSENT,\n"
        lists_size += split(listed, members, ",") + 1
    }
    return list_starts[listed]
}

function print_sorted(type, name, rows, row_count,    row) {
    print "const size_t " type "_count = " row_count ";\nconst " type " " name "[] = {"
    fflush()
    for (row = 1; row <= row_count; row++)
        print rows[row] | "sort"
    if (close("sort") != 0)
        exit 1
    print "};"
}

END {
    print "};\n_Static_assert(" cause_count " <= STARTUP_MAX_CAUSES, \"too many causes\");"
    print "const uint16_t startup_cause_lists[] = {\n" lists "};"
    print "const char startup_cause_texts[][STARTUP_TEXT_SIZE] = {\n" texts "};"
    print_sorted("startup_trigger", "startup_triggers", triggers, trigger_count)
    print_sorted("startup_word", "startup_words", words, word_count)
}
