/* The table of java's options. Its releases are exact for 8, 11, 17, 21 and 25. */
#include "cli/java_options.h"

#include "classfile/base/text.h"
#include "support/memory.h"

#include <limits.h>

#define LATEST UINT_MAX

/*
 * Spellings stand between blanks. After one, * stands for the rest of the word, and ? for a value
 * in the next word or, if it starts with two dashes, after an equals sign. The first match counts.
 */
typedef struct option_row {
    java_effect effect;
    unsigned first, last;
    const char *spellings;
} option_row;

static const option_row launcher_options[] = {
    {JAVA_CLASS_PATH, 8, LATEST, "-cp? -classpath?"},
    {JAVA_CLASS_PATH, 9, LATEST, "--class-path?"},
    {JAVA_MODULE_PATH, 9, LATEST, "-p?"},
    {JAVA_MODULE, 9, LATEST, "-m? --module?"},
    {JAVA_JAR, 8, LATEST, "-jar"},
    {JAVA_NO_ARGUMENT_FILES, 18, LATEST, "--disable-@files"},
    {JAVA_NOT_MODELLED, 8, LATEST, "-noverify"},
    {JAVA_NOT_MODELLED, 11, LATEST, "--source?"},
    {JAVA_NO_PROGRAM, 8, LATEST, "-version -fullversion -help -h -? -X"},
    {JAVA_NO_PROGRAM, 9, LATEST,
     "--version --full-version --help --help-extra --list-modules --validate-modules -d? "
     "--describe-module?"},
    {JAVA_HARMLESS, 8, LATEST,
     "-server -client -showversion -splash:* -Xdiag -XshowSettings* -XstartOnFirstThread -Xdock:* "
     "-verbosegc -noclassgc -verify -verifyremote -debug -ms* -mx* -ss*"},
    {JAVA_HARMLESS, 9, LATEST, "--show-version --show-module-resolution --dry-run"},
    {JAVA_HARMLESS, 8, 9, "-d64"},
    {JAVA_HARMLESS, 8, 8, "-jre-restrict-search -no-jre-restrict-search"},
    {JAVA_HARMLESS, 8, 23, "-cs -checksource -noasyncgc -oss* -Xfuture"},
};

static const option_row jvm_options[] = {
    {JAVA_MODULE_PATH, 9, LATEST, "--module-path?"},
    {JAVA_ADD_MODULES, 9, LATEST, "--add-modules?"},
    {JAVA_ADD_EXPORTS, 9, LATEST, "--add-exports?"},
    {JAVA_ADD_OPENS, 9, LATEST, "--add-opens?"},
    {JAVA_ADD_READS, 9, LATEST, "--add-reads?"},
    {JAVA_PREVIEW, 11, LATEST, "--enable-preview"},
    {JAVA_CLASS_PATH, 8, LATEST, "-Djava.class.path=*"},
    {JAVA_BOOT_APPEND, 8, LATEST, "-Xbootclasspath/a:*"},
    {JAVA_AGENT, 8, LATEST, "-javaagent:*"},
    {JAVA_NATIVE_AGENT, 8, LATEST, "-agentlib:* -agentpath:* -Xrun*"},

    {JAVA_HARMLESS, 9, LATEST, "-Djava.ext.dirs= -Djava.endorsed.dirs="},
    {JAVA_REFUSED, 9, LATEST, "-Djava.ext.dirs=* -Djava.endorsed.dirs=*"},
    {JAVA_NOT_MODELLED, 8, 8,
     "-Djava.ext.dirs=* -Djava.endorsed.dirs=* -Xbootclasspath:* -Xbootclasspath/p:* "
     "-Dsun.boot.class.path=*"},
    {JAVA_NOT_MODELLED, 8, LATEST,
     "-Xverify:none -XX:-BytecodeVerificationRemote -XX:VMOptionsFile=* "
     "-Djava.system.class.loader=* -Dloader.path=* -Dloader.main=* "
     "-Djdk.util.zip.disableZip64ExtraFieldValidation*"},
    {JAVA_NOT_MODELLED, 9, LATEST,
     "--patch-module? --upgrade-module-path? --limit-modules? -Djdk.util.jar.version=* "
     "-Djdk.util.jar.enableMultiRelease=false"},
    {JAVA_NOT_MODELLED, 9, 15, "--illegal-access=deny"},
    {JAVA_NOT_MODELLED, 16, 16,
     "--illegal-access=permit --illegal-access=warn --illegal-access=debug"},
    {JAVA_NOT_MODELLED, 18, 20, "-Djdk.net.URLClassPath.enableJarIndex*"},

    {JAVA_HARMLESS, 24, LATEST, "-Djava.security.manager=disallow"},
    {JAVA_REFUSED, 24, LATEST, "-Djava.security.manager -Djava.security.manager=*"},

    {JAVA_VM_FLAG, 8, LATEST, "-XX:*"},
    {JAVA_HARMLESS, 8, LATEST,
     "-D* -verbose -verbose:* -ea -ea:* -da -da:* -esa -dsa -enableassertions* "
     "-disableassertions* -enablesystemassertions -disablesystemassertions -Xms* -Xmx* -Xmn* "
     "-Xss* -Xmaxf* -Xminf* -Xmaxjitcodesize* -Xint -Xcomp -Xmixed -Xbatch -Xrs -Xshare:* "
     "-Xcheck:jni* -Xloggc:* -Xnoclassgc -Xdebug -Xverify -Xverify:all -Xverify:remote"},
    {JAVA_HARMLESS, 8, 8, "-Xincgc"},
    {JAVA_HARMLESS, 8, 16, "-Xprof -Xconcgc -Xnoconcgc -Xoss* -Xsqnopause -Xoptimize -Xusealtsigs"},
    {JAVA_HARMLESS, 8, 23, "-Xnoagent"},
    {JAVA_HARMLESS, 9, LATEST, "-Xlog -Xlog:* --illegal-access=*"},
    {JAVA_HARMLESS, 17, LATEST, "--enable-native-access?"},
    {JAVA_HARMLESS, 18, LATEST, "--finalization=*"},
    {JAVA_HARMLESS, 23, LATEST, "--sun-misc-unsafe-memory-access=*"},
    {JAVA_HARMLESS, 24, LATEST, "--illegal-native-access=*"},
    {JAVA_HARMLESS, 26, LATEST, "--enable-final-field-mutation? --illegal-final-field-mutation=*"},
};

static bool is_spelled(const char *word, cpool_bytes spelling, bool has_launcher,
                       java_option *option)
{
    uint8_t mark = spelling.data[spelling.size - 1];
    size_t size = spelling.size - 1;

    if ((mark != '*' && mark != '?') || cpool_bytes_is(spelling, "-?"))
        return cpool_bytes_is(spelling, word);
    if (strncmp(word, (const char *)spelling.data, size) != 0)
        return false;
    if (mark == '*')
        option->value = word + size;
    else if (word[size] == '=' && word[1] == '-')
        option->value = word + size + 1;
    else
        option->takes_next_word = word[size] == '\0' && has_launcher;
    return option->value || option->takes_next_word;
}

bool java_option_among(const char *word, const char *spellings, bool has_launcher,
                       java_option *option)
{
    cpool_bytes rest = cpool_bytes_of(spellings);

    option->value = NULL;
    option->takes_next_word = false;
    for (cpool_bytes spelling; cpool_next_word(&rest, " ", &spelling);)
        if (is_spelled(word, spelling, has_launcher, option))
            return true;
    return false;
}

java_option java_option_of(const char *word, unsigned release, bool has_launcher)
{
    const size_t split = COUNT_OF(launcher_options);

    for (size_t i = has_launcher ? 0 : split; i < split + COUNT_OF(jvm_options); i++) {
        const option_row *row = i < split ? &launcher_options[i] : &jvm_options[i - split];
        java_option option = {.effect = row->effect};

        if (release >= row->first && release <= row->last &&
            java_option_among(word, row->spellings, has_launcher, &option))
            return option;
    }
    return (java_option){.effect = JAVA_REFUSED};
}
