/* Measures one constant pool. */
#include "cli/stats/pool.h"

#include "classfile/code/uses.h"
#include "cli/scan/every_use.h"
#include <stdlib.h>

enum {
    FIRST_MAJOR_WITH_PREVIEW = CPOOL_MAJOR_OF_RELEASE(12),
    PREVIEW_MINOR = 65535,
    LONGEST_CHAIN = 4 /* MethodHandle, Methodref, NameAndType, Utf8; only a broken pool has more */
};

pool_sizes measure_pool(const cpool_classfile *file)
{
    pool_sizes sizes = {0};
    uint32_t end = file->pool_end;

    for (unsigned index = file->constant_count; index-- > 1; sizes.slots++) {
        cpool_tag tag = cpool_constant_tag(file, index);

        if (tag == CPOOL_TAG_NONE)
            continue;
        uint32_t start = file->offsets[index] - 1;
        sizes.tags[tag].count++;
        sizes.tags[tag].bytes += end - start;
        end = start;
    }
    sizes.bytes = file->pool_end - end;
    return sizes;
}

void add_sizes(pool_sizes *sum, const pool_sizes *more)
{
    sum->slots += more->slots;
    sum->bytes += more->bytes;
    for (size_t tag = 0; tag < TAG_LIMIT; tag++) {
        sum->tags[tag].count += more->tags[tag].count;
        sum->tags[tag].bytes += more->tags[tag].bytes;
    }
}

needed_java java_of(const cpool_classfile *file)
{
    unsigned major = file->major_version;

    return (needed_java){major > CPOOL_OLDEST_MAJOR ? CPOOL_RELEASE_OF_MAJOR(major) : 1,
                         major >= FIRST_MAJOR_WITH_PREVIEW && file->minor_version == PREVIEW_MINOR};
}

void raise_java(needed_java *need, needed_java other)
{
    if (other.release > need->release)
        need->release = other.release;
    need->preview |= other.preview;
}

/* Who needs an entry. */
typedef struct claim {
    member_share *latest;
    bool is_shared;
} claim;

typedef struct sharing {
    const cpool_classfile *file;
    claim *claims;
    member_share *claimant; /* members take turns, and have one each */
} sharing;

static void claim_entry(sharing *pool, unsigned index, unsigned chain)
{
    cpool_tag tag = cpool_constant_tag(pool->file, index);

    if (tag == CPOOL_TAG_NONE || chain > LONGEST_CHAIN ||
        pool->claims[index].latest == pool->claimant)
        return;
    pool->claims[index] = (claim){pool->claimant, pool->claims[index].latest != NULL};
    pool->claimant->slots += slots_of_tag(tag);

    cpool_operands operands = cpool_constant_operands(pool->file, index);
    if (tag != CPOOL_TAG_METHOD_HANDLE && !is_dynamic(pool->file, index))
        claim_entry(pool, operands.first, chain + 1);
    claim_entry(pool, operands.second, chain + 1);
}

static void claim_for_members(scanned_class *subject, sharing *pool, const pool_shares *shares)
{
    const cpool_classfile *file = pool->file;
    use_list list = {0};
    size_t next = 0;

    find_every_use(subject, file, &list);
    for (size_t i = 0; i < shares->count; i++) {
        bool is_method = i >= file->field_count;
        const cpool_member *member =
            is_method ? &file->methods[i - file->field_count] : &file->fields[i];

        shares->members[i] = (member_share){.member = member, .is_method = is_method};
        pool->claimant = &shares->members[i];
        claim_entry(pool, member->name_index, 1);
        claim_entry(pool, member->descriptor_index, 1);
        for (; next < list.count && list.uses[next].site.member == member; next++)
            claim_entry(pool, list.uses[next].constant, 1);
    }
    use_list_release(&list);
}

static int compare_shares(const void *left, const void *right)
{
    const member_share *a = left, *b = right;

    if (a->slots != b->slots)
        return a->slots > b->slots ? -1 : 1;
    if (a->is_method != b->is_method)
        return b->is_method - a->is_method;
    return (a->member > b->member) - (a->member < b->member);
}

pool_shares share_pool(scanned_class *subject, const cpool_classfile *file)
{
    pool_shares shares = {.count = (size_t)file->field_count + file->method_count};
    sharing pool = {.file = file};

    shares.members =
        must_exist(cpool_arena_array(subject->arena, shares.count, sizeof *shares.members));
    pool.claims =
        must_exist(cpool_arena_array(subject->arena, file->constant_count, sizeof(claim)));
    claim_for_members(subject, &pool, &shares);
    for (unsigned index = 1; index < file->constant_count; index++) {
        cpool_tag tag = cpool_constant_tag(file, index);
        claim entry = pool.claims[index];

        if (entry.latest && !entry.is_shared)
            entry.latest->own_slots += slots_of_tag(tag);
        else if (!entry.latest && tag != CPOOL_TAG_NONE)
            shares.unclaimed += slots_of_tag(tag);
    }
    qsort(shares.members, shares.count, sizeof *shares.members, compare_shares);
    return shares;
}
