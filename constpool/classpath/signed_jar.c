#include "constpool/classpath/signed_jar.h"

#include "classfile/base/text.h"
#include "classfile/container/format.h"
#include "constpool/classpath/digest.h"

enum {
    FIRST_WITHOUT_SUBFOLDERS = 21, /* Before it, a signature may lie anywhere below META-INF. */
    MAX_DIGESTS = 16               /* More than there are algorithms. */
};

typedef struct signed_entry {
    cpool_bytes name;
    const manifest_section *section; /* In the manifest, or NULL. */
    signature_set signatures;
} signed_entry;

/* The attributes of a section whose names are an algorithm's and a suffix. */
typedef struct digest_list {
    struct {
        const digest_algorithm *algorithm;
        const char *value;
    } usable[MAX_DIGESTS];
    size_t count;
    bool has_disabled, has_unknown;
} digest_list;

static void list_digests(const manifest_section *section, const char *suffix, unsigned release,
                         bool is_before_2019, digest_list *list)
{
    const char *value;

    list->count = 0;
    list->has_disabled = list->has_unknown = false;
    for (; section; section = section->namesake) {
        for (cpool_bytes rest = section->attributes, key;
             cpool_next_attribute(&rest, &key, &value);) {
            if (!cpool_name_has_suffix(key, suffix))
                continue;
            key.size -= strlen(suffix);
            const digest_algorithm *algorithm = cpool_digest_named(key, release);
            if (!algorithm) {
                list->has_unknown = true;
            } else if (!is_trusted(algorithm, is_before_2019)) {
                list->has_disabled = true;
            } else {
                size_t at = 0; /* The last of duplicates wins. */

                while (at < list->count && list->usable[at].algorithm != algorithm)
                    at++;
                list->usable[at].algorithm = algorithm;
                list->usable[at].value = value;
                list->count += at == list->count;
            }
        }
    }
}

static bool is_all_disabled(const digest_list *list)
{
    return list->has_disabled && !list->has_unknown && list->count == 0;
}

/* Holding signature files against the manifest */

/* A signature file or a block. Their names are matched in upper case. */
typedef struct signing_file {
    cpool_bytes stem;
    cpool_entry entry;
    struct signing_file *next;
} signing_file;

typedef struct jar_reading {
    signed_jar *jar;
    const cpool_container *container;
    cpool_arena *arena, scratch;
    name_map signature_files;
    signing_file *blocks, **blocks_end;
    cpool_entry manifest_entry;
    size_t manifest_count;
    cpool_bytes manifest_text;
    cpool_error error; /* Filled by those that return false. */
} jar_reading;

typedef enum section_verdict {
    SECTION_MATCHES,
    SECTION_DIFFERS,
    SECTION_HAS_NO_DIGEST,
    SECTION_IS_WEAK /* The JVM reads no further in this signature file. */
} section_verdict;

static bool refuse_stale(jar_reading *in, const char *file, const char *fault, cpool_bytes subject)
{
    return cpool_fail(&in->error, CPOOL_ERROR_SECURITY, CPOOL_NO_OFFSET,
                      "the signature file %s of %s %s%.*s; leave META-INF/*.SF, *.RSA, *.DSA and "
                      "*.EC out of the jar, or sign it again",
                      file, in->jar->location, fault, CPOOL_BYTES_ARGS(subject));
}

static section_verdict judge_section(const jar_reading *in, const jar_signature *signature,
                                     const manifest_section *claims, const char *suffix,
                                     const manifest_section *section)
{
    digest_list list;

    list_digests(claims, suffix, in->jar->release, signature->block.is_before_2019, &list);
    for (size_t i = 0; i < list.count; i++) {
        const digest_algorithm *algorithm = list.usable[i].algorithm;
        const char *value = list.usable[i].value;

        /* Some signers leave out the empty line after a named section. */
        if (!cpool_digest_is(cpool_digest_section(algorithm, in->manifest_text, section, true),
                             value) &&
            !(section->name.data &&
              cpool_digest_is(cpool_digest_section(algorithm, in->manifest_text, section, false),
                              value)))
            return SECTION_DIFFERS;
    }
    if (is_all_disabled(&list) || (!section->name.data && list.has_unknown && list.count == 0))
        return SECTION_IS_WEAK;
    return list.count != 0 ? SECTION_MATCHES : SECTION_HAS_NO_DIGEST;
}

/* For the latest signature. */
static bool note_signed(jar_reading *in, cpool_bytes name, const manifest_section *section)
{
    cpool_strip_prefix(&name, "./");
    cpool_strip_prefix(&name, "/");
    signed_entry *entry = cpool_map_find(&in->jar->entries, name);
    if (!entry) {
        entry = cpool_arena_allocate(in->arena, sizeof *entry);
        name.data = (const uint8_t *)cpool_arena_copy(in->arena, name.data, name.size);
        if (!entry || !name.data)
            return cpool_fail_out_of_memory(&in->error);
        *entry = (signed_entry){name, section, 0};
        if (!cpool_map_add(&in->jar->entries, entry, in->arena))
            return cpool_fail_out_of_memory(&in->error);
    }
    entry->signatures |= (signature_set)1 << (in->jar->signature_count - 1);
    return true;
}

static bool apply_sections(jar_reading *in, const jar_signature *signature,
                           const cpool_manifest *file, bool is_manifest_intact)
{
    for (const manifest_section *claims = cpool_main_section(file)->next; claims;
         claims = claims->next) {
        const manifest_section *section = cpool_find_section(in->jar->manifest, claims->name);
        section_verdict verdict = SECTION_MATCHES;

        if (!claims->last_namesake) /* It has been judged with the first of its name. */
            continue;
        if (!is_manifest_intact && !section)
            return refuse_stale(in, signature->file, "is stale: the manifest has no section for ",
                                claims->name);
        if (!is_manifest_intact)
            verdict = judge_section(in, signature, claims, "-Digest", section);
        if (verdict == SECTION_IS_WEAK)
            break;
        if (verdict == SECTION_DIFFERS)
            return refuse_stale(in, signature->file,
                                "is stale: the manifest has another section for ", claims->name);
        if (verdict == SECTION_MATCHES && !note_signed(in, claims->name, section))
            return false;
    }
    return true;
}

static bool apply_signature_file(jar_reading *in, const jar_signature *signature,
                                 const cpool_manifest *file)
{
    const manifest_section *claims = cpool_main_section(file);
    bool is_intact = false;
    digest_list list;

    list_digests(claims, "-Digest-Manifest", in->jar->release, signature->block.is_before_2019,
                 &list);
    if (is_all_disabled(&list))
        return true;
    for (size_t i = 0; i < list.count && !is_intact; i++)
        is_intact = cpool_digest_is(cpool_digest(list.usable[i].algorithm, in->manifest_text),
                                    list.usable[i].value);

    section_verdict verdict =
        is_intact ? SECTION_MATCHES
                  : judge_section(in, signature, claims, "-Digest-Manifest-Main-Attributes",
                                  cpool_main_section(in->jar->manifest));
    if (verdict == SECTION_IS_WEAK)
        return true;
    if (verdict == SECTION_DIFFERS)
        return refuse_stale(in, signature->file, "is stale: it was made for another ",
                            cpool_bytes_of("manifest"));
    in->jar->signatures[in->jar->signature_count++] = signature;
    return apply_sections(in, signature, file, is_intact);
}

/* What cannot be read or parsed leaves the jar unsigned. */
static bool pass_over(const jar_reading *in)
{
    return in->error.kind != CPOOL_ERROR_OUT_OF_MEMORY;
}

static bool judge_signature(jar_reading *in, jar_signature *signature, cpool_bytes block_name,
                            cpool_bytes block, cpool_bytes text)
{
    block_verdict verdict =
        cpool_read_signature_block(block, text, in->jar->release, &signature->block);

    if (verdict == BLOCK_IS_IGNORED)
        return true;
    cpool_manifest *file = cpool_manifest_parse(text, &in->error);
    if (!file)
        return pass_over(in);

    const char *version = cpool_manifest_get(file, "Signature-Version");
    bool ok = true;
    if (version && strcmp(version, "1.0") == 0)
        ok = verdict == BLOCK_SIGNS
                 ? apply_signature_file(in, signature, file)
                 : refuse_stale(in, signature->file, "does not fit its block ", block_name);
    cpool_manifest_free(file);
    return ok;
}

static bool read_signature(jar_reading *in, const signing_file *block_file, cpool_arena *scratch)
{
    const signing_file *file = cpool_map_find(&in->signature_files, block_file->stem);
    cpool_bytes name = (file ? file : block_file)->entry.name, block;
    jar_signature *signature = cpool_arena_allocate(in->arena, sizeof *signature);

    if (!signature || !(signature->file = cpool_arena_copy(in->arena, name.data, name.size)))
        return cpool_fail_out_of_memory(&in->error);
    if (!cpool_container_copy(in->container, &block_file->entry, in->arena, &block, &in->error))
        return pass_over(in);

    cpool_bytes text = cpool_block_content(block);
    if (!text.data && file &&
        !cpool_container_copy(in->container, &file->entry, scratch, &text, &in->error))
        return pass_over(in);
    return !text.data || judge_signature(in, signature, block_file->entry.name, block, text);
}

static bool read_blocks(jar_reading *in)
{
    size_t count = 0;

    /* The JVM trusts none of several manifests. */
    if (in->manifest_count != 1)
        return true;
    if (!cpool_container_copy(in->container, &in->manifest_entry, &in->scratch, &in->manifest_text,
                              &in->error))
        return pass_over(in);
    for (const signing_file *block = in->blocks; block; block = block->next) {
        cpool_arena scratch = {0};

        if (++count > MAX_SIGNATURES)
            return cpool_fail(&in->error, CPOOL_ERROR_LIMIT, CPOOL_NO_OFFSET,
                              "the jar is over the limit of %d signature blocks", MAX_SIGNATURES);
        bool ok = read_signature(in, block, &scratch);
        cpool_arena_free(&scratch);
        if (!ok)
            return false;
    }
    return true;
}

/* Finding the files */

static signing_file *keep_file(const cpool_entry *entry, cpool_arena *arena)
{
    signing_file *file = cpool_arena_allocate(arena, sizeof *file);
    char *stem = cpool_arena_copy(arena, entry->name.data, entry->name.size);
    char *name = cpool_arena_copy(arena, entry->name.data, entry->name.size);
    size_t size = entry->name.size;

    if (!file || !stem || !name)
        return NULL;
    while (stem[--size] != '.')
        continue;
    for (size_t i = 0; i < size; i++)
        if (stem[i] >= 'a' && stem[i] <= 'z')
            stem[i] = (char)(stem[i] - 'a' + 'A');
    *file = (signing_file){cpool_bytes_at(stem, size), *entry, NULL};
    file->entry.name.data = (const uint8_t *)name;
    return file;
}

/* False if memory runs out. */
static bool note_file(jar_reading *in, const cpool_entry *entry)
{
    static const char *const suffixes[] = {".SF", ".RSA", ".DSA", ".EC", NULL};
    size_t folder_size = strlen("META-INF/");
    cpool_bytes name = entry->name;

    if (name.size <= folder_size || name.data[folder_size - 1] != '/' ||
        !cpool_is_named(cpool_bytes_slice(name, 0, folder_size), "META-INF/"))
        return true;
    bool is_manifest = cpool_is_named(name, MANIFEST_PATH);
    if (!is_manifest && !cpool_name_has_any_suffix(name, suffixes))
        return true;
    if (in->jar->release >= FIRST_WITHOUT_SUBFOLDERS &&
        memchr(name.data + folder_size, '/', name.size - folder_size))
        return true;

    signing_file *file = keep_file(entry, &in->scratch);
    if (!file)
        return false;
    if (is_manifest) {
        in->manifest_entry = file->entry;
        in->manifest_count++;
    } else if (!cpool_name_has_suffix(name, ".SF")) {
        *in->blocks_end = file;
        in->blocks_end = &file->next;
    } else if (!cpool_map_find(&in->signature_files, file->stem)) {
        return cpool_map_add(&in->signature_files, file, &in->scratch);
    }
    return true;
}

static bool find_files(jar_reading *in)
{
    cpool_cursor *cursor = cpool_cursor_open(in->container, &in->error);
    bool ok = cursor != NULL;
    cpool_entry entry;

    for (cpool_step step; ok && (step = cpool_cursor_next(cursor, &entry, NULL)) != CPOOL_STEP_END;)
        if (step == CPOOL_STEP_ENTRY)
            ok = note_file(in, &entry) || cpool_fail_out_of_memory(&in->error);
    cpool_cursor_close(cursor);
    return ok;
}

const signed_jar *cpool_read_signatures(const cpool_container *container,
                                        const cpool_manifest *manifest, unsigned release,
                                        cpool_arena *arena)
{
    static const signed_jar unsigned_jar;
    signed_jar found = {manifest, cpool_container_location(container), .release = release};
    jar_reading in = {&found, container, arena, .blocks_end = &in.blocks};
    bool ok = find_files(&in) && (!in.blocks || read_blocks(&in));

    cpool_arena_free(&in.scratch);
    if (ok && found.signature_count == 0)
        return &unsigned_jar;
    if (!ok && in.error.kind == CPOOL_ERROR_OUT_OF_MEMORY)
        return NULL;
    if (!ok) {
        found.refusal = (const void *)cpool_arena_copy(arena, &in.error, sizeof in.error);
        if (!found.refusal)
            return NULL;
    }
    return (const void *)cpool_arena_copy(arena, &found, sizeof found);
}

/* Holding entries against the manifest */

signature_set cpool_section_signatures(const signed_jar *jar, cpool_bytes name)
{
    const signed_entry *entry = cpool_map_find(&jar->entries, name);

    return entry ? entry->signatures : 0;
}

/* NULL unless the entry is signed. */
static const signed_entry *list_entry_digests(const signed_jar *jar, cpool_bytes name,
                                              digest_list *list)
{
    const signed_entry *entry = cpool_map_find(&jar->entries, name);
    bool is_before_2019 = true;

    if (!entry)
        return NULL;
    for (size_t i = 0; i < jar->signature_count; i++)
        if (entry->signatures >> i & 1)
            is_before_2019 = is_before_2019 && jar->signatures[i]->block.is_before_2019;
    list_digests(entry->section, "-Digest", jar->release, is_before_2019, list);
    return list->count == 0 && list->has_disabled ? NULL : entry;
}

signature_set cpool_entry_signatures(const signed_jar *jar, cpool_bytes name)
{
    digest_list list;
    const signed_entry *entry = list_entry_digests(jar, name, &list);

    return entry ? entry->signatures : 0;
}

bool cpool_check_entry(const signed_jar *jar, cpool_bytes name, cpool_bytes content,
                       cpool_error *error)
{
    digest_list list;

    if (!list_entry_digests(jar, name, &list))
        return true;
    if (list.count == 0)
        return cpool_fail(error, CPOOL_ERROR_SECURITY, CPOOL_NO_OFFSET,
                          "%.*s is signed, but the manifest of %s has no digest of it that this "
                          "JDK knows; sign the jar again",
                          CPOOL_BYTES_ARGS(name), jar->location);
    for (size_t i = 0; i < list.count; i++)
        if (!cpool_digest_is(cpool_digest(list.usable[i].algorithm, content), list.usable[i].value))
            return cpool_fail(error, CPOOL_ERROR_SECURITY, CPOOL_NO_OFFSET,
                              "%.*s has changed since %s was signed: its %s digest is not the "
                              "manifest's; use the original jar, or sign it again",
                              CPOOL_BYTES_ARGS(name), jar->location,
                              list.usable[i].algorithm->name);
    return true;
}
