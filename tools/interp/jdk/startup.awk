# Compiles startup.txt into the arrays that startup.h declares. Run it with LC_ALL=C.
#
# A line reads "WORD<tab>001000002001001": three hexadecimal digits for each release, with a bit for
# each cause. A unit of WORD that is a backslash or not printable ASCII is spelled \00e9.
BEGIN {
    FS = "\t"
    for (code = 32; code < 127; code++)
        hex[sprintf("%c", code)] = sprintf("%04x", code)
    print "#include \"interp/jdk/startup.h\""
    print "const uint16_t startup_units[] = {"
}

{
    units = causes = ""
    count = 0
    for (at = 1; at <= length($1); at += escaped ? 5 : 1) {
        escaped = substr($1, at, 1) == "\\"
        units = units "0x" (escaped ? substr($1, at + 1, 4) : hex[substr($1, at, 1)]) ","
        count++
    }
    for (at = 1; at < length($2); at += 3)
        causes = causes "0x" substr($2, at, 3) ","
    print units
    # The comment is the key to sort by.
    words[NR] = sprintf("/* %05d ", count) units sprintf(" */ {%d, %d, {%s}},", start, count, causes)
    start += count
}

END {
    print "};\nconst size_t startup_word_count = " NR ";"
    print "const startup_word startup_words[] = {"
    fflush()
    for (line = 1; line <= NR; line++)
        print words[line] | "sort"
    if (close("sort") != 0)
        exit 1
    print "};"
}
