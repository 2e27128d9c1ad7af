/* What java's options mean for a run. One that is not listed here might change the answer. */
#include "cli/run/java_flags.h"

#include "classfile/base/releases.h"
#include "cli/java_options.h"
#include "cli/output.h"
#include "support/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

enum {
    BITS_PER_SIZE_UNIT = 10,
    DECIMAL = 10,
    KIB = 1024,
    LATEST = 99,
    /* A JVM makes every cached box at start-up, so a larger cache may not fit its heap. */
    MOST_CACHED = 100000
};

typedef enum flag_meaning {
    FLAG_HEAP_LIMIT,
    FLAG_STACK_SIZE,
    FLAG_TABLE_STATISTICS,
    FLAG_C1_ONLY,
    FLAG_BOX_CACHE,
    FLAG_BOX_CACHE_PROPERTY, /* yields to FLAG_BOX_CACHE, in either order */
    FLAG_FOR_THE_PROGRAM,    /* the library reads it from `java_flags` */
    FLAG_INITIAL_HEAP,       /* tuning, but it must fit the limit */
    FLAG_DEDUPLICATION,      /* tuning, but reflection can see it */
    FLAG_TUNING,
    FLAG_NOT_MODELLED,
    FLAG_REFUSED
} flag_meaning;

/* Spelled as in java_options.c, but -XX:+ also stands for -XX:-. The first match counts. */
typedef struct flag_row {
    flag_meaning meaning;
    int first, last;
    size_t least; /* if not 0, the value is a size, and java refuses a smaller one */
    const char *spellings;
} flag_row;

static const flag_row rows[] = {
    {FLAG_HEAP_LIMIT, 6, 8, (size_t)KIB *KIB, "-Xmx* -XX:MaxHeapSize=*"},
    {FLAG_HEAP_LIMIT, 9, LATEST, (size_t)2 * KIB *KIB, "-Xmx* -XX:MaxHeapSize=*"},
    {FLAG_INITIAL_HEAP, 6, LATEST, (size_t)KIB *KIB, "-Xms* -XX:InitialHeapSize=*"},
    {FLAG_STACK_SIZE, 6, 7, (size_t)128 * KIB, "-Xss*"},
    {FLAG_STACK_SIZE, 8, 8, (size_t)228 * KIB, "-Xss*"},
    {FLAG_STACK_SIZE, 9, LATEST, (size_t)136 * KIB, "-Xss*"},
    {FLAG_TABLE_STATISTICS, 6, LATEST, 0, "-XX:+PrintStringTableStatistics"},
    {FLAG_DEDUPLICATION, 6, LATEST, 0, "-XX:+UseStringDeduplication"},
    {FLAG_C1_ONLY, 8, LATEST, 0, "-XX:TieredStopAtLevel=1"},
    {FLAG_BOX_CACHE, 6, LATEST, 0, "-XX:AutoBoxCacheMax=*"},
    {FLAG_BOX_CACHE_PROPERTY, 6, LATEST, 0, "-Djava.lang.Integer.IntegerCache.high=*"},
    {FLAG_FOR_THE_PROGRAM, 6, LATEST, 0,
     "-ea -ea:* -da -da:* -esa -dsa -enableassertions -enableassertions:* -disableassertions "
     "-disableassertions:* -enablesystemassertions -disablesystemassertions"},

    /* The JDK reads properties of its own. These values are the ones that the library assumes. */
    {FLAG_FOR_THE_PROGRAM, 6, LATEST, 0,
     "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 "
     "-Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8 -Duser.language=en "
     "-Duser.country=US -Duser.name=* -Duser.home=* -Djava.awt.headless=*"},
    {FLAG_NOT_MODELLED, 6, LATEST, 0,
     "-Djava.* -Djdk.* -Dsun.* -Duser.* -Dfile.* -Dline.separator* -Dpath.separator* -Dnative.* "
     "-Dstdin.* -Dstdout.* -Dstderr.*"},
    {FLAG_FOR_THE_PROGRAM, 6, LATEST, 0, "-D*"},

    /* 6 kept interned strings in that space. Without G1, 17 starts with other strings. */
    {FLAG_NOT_MODELLED, 6, 6, 0, "-XX:MaxPermSize=*"},
    {FLAG_NOT_MODELLED, 17, 17, 0, "-XX:+UseSerialGC -XX:+UseParallelGC"},

    {FLAG_REFUSED, 9, LATEST, 0,
     "-XX:+UseParNewGC -XX:+PrintGCTimeStamps -XX:+PrintGCDateStamps -XX:+PrintHeapAtGC "
     "-XX:+PrintStringDeduplicationStatistics"},
    {FLAG_REFUSED, 17, LATEST, 0,
     "-XX:PermSize=* -XX:MaxPermSize=* -XX:+UseParallelOldGC -XX:+UseConcMarkSweepGC"},
    {FLAG_TUNING, 6, 8, 1009, "-XX:StringTableSize=*"},
    {FLAG_TUNING, 9, LATEST, 128, "-XX:StringTableSize=*"},
    {FLAG_TUNING, 6, LATEST, 1,
     "-Xmn* -XX:NewSize=* -XX:MaxNewSize=* -XX:PermSize=* -XX:MaxPermSize=* -XX:MetaspaceSize=* "
     "-XX:MaxMetaspaceSize=* -XX:MaxDirectMemorySize=* -XX:ReservedCodeCacheSize=* "
     "-XX:G1HeapRegionSize=* -XX:NewRatio=* -XX:SurvivorRatio=* -XX:MaxGCPauseMillis=* "
     "-XX:ParallelGCThreads=* -XX:ConcGCThreads=* -XX:StringDeduplicationAgeThreshold=*"},
    {FLAG_TUNING, 6, LATEST, 0,
     "-server -client -showversion --show-version -Xmixed -Xbatch -Xshare:auto -Xnoclassgc "
     "-Xverify:all -Xverify:remote -verbose -verbose:* -Xlog -Xlog:* -Xloggc:* "
     "-XX:+UseG1GC -XX:+UseSerialGC -XX:+UseParallelGC -XX:+UseParallelOldGC -XX:+UseParNewGC "
     "-XX:+UseConcMarkSweepGC -XX:+UseGCOverheadLimit -XX:+UseTLAB "
     "-XX:+AlwaysPreTouch -XX:MaxTenuringThreshold=* -XX:+HeapDumpOnOutOfMemoryError "
     "-XX:HeapDumpPath=* -XX:NativeMemoryTracking=* -XX:+PrintGC -XX:+PrintGCDetails "
     "-XX:+PrintGCTimeStamps -XX:+PrintGCDateStamps -XX:+PrintHeapAtGC -XX:+PrintFlagsFinal "
     "-XX:+PrintCommandLineFlags -XX:+PrintStringDeduplicationStatistics "
     "-XX:+UnlockDiagnosticVMOptions -XX:+UnlockExperimentalVMOptions"},
};

typedef struct flag {
    flag_meaning meaning;
    size_t size;
} flag;

bool parse_size(const char *text, size_t *size)
{
    static const char units[] = "kmg";
    char *end;

    errno = 0;
    unsigned long long number = strtoull(text, &end, DECIMAL);
    const char *unit = *end != '\0' ? strchr(units, tolower((unsigned char)*end)) : NULL;
    unsigned shift = unit != NULL ? (unsigned)(unit - units + 1) * BITS_PER_SIZE_UNIT : 0;

    *size = (size_t)number << shift;
    return isdigit((unsigned char)text[0]) && errno == 0 && end[unit != NULL] == '\0' &&
           number > 0 && number <= SIZE_MAX >> shift;
}

bool is_java_flag(const char *word, bool *takes_next_word)
{
    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        java_option option = java_option_of(word, (unsigned)releases[i], true);

        *takes_next_word = option.takes_next_word;
        if (option.effect != JAVA_REFUSED)
            return true;
    }
    return false;
}

static bool parse_cache_limit(const char *text, size_t *limit)
{
    return text[strspn(text, "0123456789")] == '\0' && parse_size(text, limit) &&
           *limit <= MOST_CACHED;
}

/* `release` may be 6 or 7. */
static flag look_up(const char *word, int release)
{
    char *plain = must_copy_string(word);
    flag found = {FLAG_NOT_MODELLED, 0};
    java_option option;

    if (strncmp(plain, "-XX:-", strlen("-XX:-")) == 0 && strcmp(plain, "-XX:-UseG1GC") != 0)
        plain[strlen("-XX:")] = '+';
    for (const flag_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (release < row->first || release > row->last ||
            !java_option_among(plain, row->spellings, true, &option))
            continue;
        bool is_valid =
            row->least == 0 || (parse_size(option.value, &found.size) && found.size >= row->least);
        found.meaning = is_valid ? row->meaning : FLAG_REFUSED;
        if ((found.meaning == FLAG_BOX_CACHE || found.meaning == FLAG_BOX_CACHE_PROPERTY) &&
            !parse_cache_limit(option.value, &found.size))
            found.meaning = FLAG_NOT_MODELLED;
        break;
    }
    free(plain);
    return found;
}

static flag flag_of(const char *word, const vm_options *options)
{
    if (java_option_of(word, (unsigned)options->release, true).effect == JAVA_REFUSED)
        return (flag){FLAG_REFUSED, 0};
    return look_up(word, options->modelled_release ? options->modelled_release : options->release);
}

static int refuse(buffer *refusal, const char *word, const vm_options *options, const char *reason)
{
    buffer_printf(refusal, "%s: Java %d would not start with %s", word,
                  options->modelled_release ? options->modelled_release : options->release, reason);
    return STATUS_FINDINGS;
}

static int check_opened_packages(const vm_options *options, buffer *refusal)
{
    for (size_t i = 0; i < options->opened_package_count; i++) {
        const char *slash = strchr(options->opened_packages[i], '/');

        if (java_option_of("--add-opens", (unsigned)options->release, true).effect == JAVA_REFUSED)
            return refuse(refusal, "--add-opens", options, "this option");
        if (slash == NULL || strchr(slash, '=') == NULL)
            return refuse(refusal, options->opened_packages[i], options,
                          "this in place of MODULE/PACKAGE=ALL-UNNAMED");
    }
    return STATUS_OK;
}

static int32_t highest_cached_integer(word_list words, const vm_options *options)
{
    size_t by_flag = 0;
    size_t by_property = 0;

    for (size_t i = 0; i < words.count; i++) {
        flag given = flag_of(words.words[i], options);

        if (given.meaning == FLAG_BOX_CACHE)
            by_flag = given.size;
        else if (given.meaning == FLAG_BOX_CACHE_PROPERTY)
            by_property = given.size;
    }
    return (int32_t)(by_flag != 0 ? by_flag : by_property);
}

int follow_java_flags(const arguments *args, vm_options *options, buffer *refusal)
{
    word_list words = foreign_options(args);
    size_t initial_heap = 0;

    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.words[i];
        flag given = flag_of(word, options);

        if (given.meaning == FLAG_REFUSED)
            return refuse(refusal, word, options, "this option");
        if (given.meaning == FLAG_NOT_MODELLED) {
            buffer_printf(refusal, "%s may change what the program does, and is not modelled",
                          word);
            return STATUS_UNSUPPORTED;
        }
        if (given.meaning == FLAG_HEAP_LIMIT)
            options->heap_limit = given.size;
        else if (given.meaning == FLAG_INITIAL_HEAP)
            initial_heap = given.size;
        else if (given.meaning == FLAG_STACK_SIZE)
            options->stack_size = given.size;
        else if (given.meaning == FLAG_C1_ONLY && options->jit != JIT_NONE)
            options->jit = JIT_C1_ONLY;
        else if (given.meaning == FLAG_TABLE_STATISTICS)
            options->prints_table_statistics = word[strlen("-XX:")] == '+';
        else if (given.meaning == FLAG_DEDUPLICATION)
            options->deduplicates_strings = word[strlen("-XX:")] == '+';
    }
    if (options->heap_limit != 0 && initial_heap > options->heap_limit)
        return refuse(refusal, "-Xms", options, "an initial heap above its limit");
    options->highest_cached_integer = highest_cached_integer(words, options);
    options->java_flags = words.words;
    options->java_flag_count = words.count;
    return check_opened_packages(options, refusal);
}

bool has_java_flags(const arguments *args)
{
    return foreign_options(args).count > 0 || option_given(args, "--add-opens");
}

int release_for_java_flags(const arguments *args, int oldest)
{
    word_list opened = option_values(args, "--add-opens");

    for (size_t i = 0; i < RELEASE_COUNT; i++) {
        vm_options trial = {.release = releases[i],
                            .opened_packages = opened.words,
                            .opened_package_count = opened.count};
        buffer refusal = {0};
        bool starts = follow_java_flags(args, &trial, &refusal) != STATUS_FINDINGS;

        buffer_free(&refusal);
        if (starts && releases[i] >= oldest)
            return releases[i];
    }
    return oldest;
}

void note_tuning_flags(const arguments *args)
{
    word_list words = foreign_options(args);
    buffer names = {0};

    for (size_t i = 0; i < words.count; i++) {
        flag_meaning meaning = look_up(words.words[i], releases[0]).meaning;

        if (meaning == FLAG_TUNING || meaning == FLAG_INITIAL_HEAP || meaning == FLAG_DEDUPLICATION)
            buffer_printf(&names, " %s", words.words[i]);
    }
    if (names.size > 0)
        diagnose("passed over, as they only tune or watch HotSpot:%s", buffer_string(&names));
    buffer_free(&names);
}
