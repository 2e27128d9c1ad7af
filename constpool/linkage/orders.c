/*
 * The order of a wildcard's jars is the file system's. Where they hold different copies of a class
 * that is used, the whole check is made again in other orders, until each copy has come first.
 */
#include "constpool/linkage/linkage.h"

#include "constpool/linkage/copies.h"

enum {
    MOST_ROOTS_TRIED_ALONE = 4 /* Each costs a whole check. */
};

typedef struct rival {
    struct rival *next;
    const class_root *root;
    bool is_tried; /* A copy with its bytes has come first, or will. */
} rival;

/* The copies of one class in one wildcard. */
typedef struct contest {
    struct contest *next;
    rival *rivals;
} contest;

typedef struct other_order {
    struct other_order *next;
    cpool_linkage *linkage;
} other_order;

typedef struct order_search {
    cpool_linkage *linkage;
    cpool_error *error;
    cpool_reader *reader;
    cpool_arena scratch;
    contest *contests;
    name_map known; /* The live problems so far. */
} order_search;

/* Every function here that gives a bool fails only if memory runs out, or as reaching does. */

/* `contents` has the hashes of the rivals so far. A copy that cannot be read is none. */
static bool add_rival(order_search *search, rival **rivals, name_map *contents,
                      const class_root *root, const cpool_origin *copy)
{
    uint64_t content;
    cpool_bytes key = cpool_bytes_at(&content, sizeof content);

    if (!cpool_hash_copy(copy, search->reader, &content))
        return false;
    if (content == 0 && *rivals)
        return true;
    rival *added = cpool_arena_allocate(&search->linkage->arena, sizeof *added);
    if (!added)
        return false;
    *added = (rival){*rivals, root, .is_tried = !*rivals || cpool_map_find(contents, key)};
    *rivals = added;
    return cpool_map_add_name(contents, key, &search->scratch);
}

static bool find_contest(order_search *search, const cpool_class *type)
{
    const cpool_loader_options *options = search->linkage->options;
    const class_root *root = cpool_class_root(type);
    class_search copies = {.name = type->name, .application = options->application, .root = root};
    cpool_arena *arena = &search->linkage->arena;
    rival *rivals = NULL;
    name_map contents = {0};
    bool is_open = false;

    cpool_arena_reset(&search->scratch);
    while (root && root->wildcard != 0) {
        if (!cpool_search_next(options->classpath, &copies, arena))
            return false;
        if (!copies.root)
            break;
        if (copies.root->wildcard != root->wildcard)
            continue;
        if ((!rivals && !add_rival(search, &rivals, &contents, root, &type->origin)) ||
            !add_rival(search, &rivals, &contents, copies.root, &copies.origin))
            return false;
        is_open |= !rivals->is_tried;
    }
    contest *added = is_open ? cpool_arena_allocate(arena, sizeof *added) : NULL;
    if (added) {
        *added = (contest){search->contests, rivals};
        search->contests = added;
    }
    return added || !is_open;
}

static bool find_contests(order_search *search)
{
    const cpool_linkage *linkage = search->linkage;
    bool ok = (search->reader = cpool_reader_new()) != NULL;

    for (size_t i = 0; ok && i < linkage->class_count; i++)
        if (linkage->classes[i].verdict == CPOOL_VERDICT_CHECKED &&
            !linkage->classes[i].is_unreached)
            ok = find_contest(search, linkage->classes[i].type);
    for (const class_notes *notes = linkage->first_named; ok && notes; notes = notes->next_named)
        ok = is_of_the_program(notes->type) || find_contest(search, notes->type);
    cpool_reader_free(search->reader);
    cpool_arena_free(&search->scratch);
    return ok;
}

/* Lets a root win all its contests, so that none of its rivals may come first beside it. */
static void let_win(const order_search *search, const class_root *root, bool *is_barred)
{
    for (const contest *each = search->contests; each; each = each->next) {
        rival *own = each->rivals;

        while (own && own->root != root)
            own = own->next;
        for (rival *other = each->rivals; own && other; other = other->next) {
            other->is_tried |= other == own;
            is_barred[other->root->position] = true;
        }
    }
}

/* Marks, by position, roots with untried copies that can all come first together. Counts them. */
static size_t pick_first_roots(const order_search *search, bool *is_first, bool *is_barred)
{
    size_t count = 0;

    for (const contest *each = search->contests; each; each = each->next) {
        for (const rival *copy = each->rivals; copy; copy = copy->next) {
            if (copy->is_tried || is_barred[copy->root->position])
                continue;
            is_first[copy->root->position] = true;
            let_win(search, copy->root, is_barred);
            count++;
        }
    }
    return count;
}

/* Sets `*is_new` unless a live problem of the same error, class and target has been seen. */
static bool remember(order_search *search, const cpool_problem *problem, bool *is_new)
{
    const cpool_bytes parts[] = {problem->referrer->name, problem->class_name, problem->member_name,
                                 problem->descriptor};
    uint64_t hash = problem->kind;
    cpool_bytes key = cpool_bytes_at(&hash, sizeof hash);

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        hash = cpool_hash_name(parts[i], hash);
    *is_new = !cpool_map_find(&search->known, key);
    return cpool_map_add_name(&search->known, key, &search->linkage->arena);
}

static bool remember_class(order_search *search, cpool_checked_class *checked, bool drops_old)
{
    for (cpool_problem **link = &checked->problems; *link;) {
        bool is_new = false;

        if ((*link)->status == CPOOL_STATUS_LIVE && !remember(search, *link, &is_new))
            return false;
        if (is_new || !drops_old)
            link = &(*link)->next;
        else
            *link = (*link)->next;
    }
    return true;
}

/* Remembers the live problems of a linkage. The classes with new ones join the first order's. */
static bool take_problems(order_search *search, cpool_linkage *from)
{
    bool is_other = from != search->linkage;

    for (size_t i = 0; i < from->class_count + from->library_class_count; i++) {
        cpool_checked_class *checked = checked_class_at(from, i);

        if (!remember_class(search, checked, is_other) ||
            (is_other && checked->problems && !cpool_add_library_class(search->linkage, *checked)))
            return false;
    }
    return true;
}

static void check_batch(void *context, size_t batch)
{
    cpool_linkage *linkage = context;

    if (!cpool_linkage_check_batch(linkage, batch))
        linkage->has_failed = true;
}

static bool check_again(const order_search *search, cpool_linkage *other)
{
    entry_points entries = search->linkage->entries;
    const cpool_method *main = entries.main_method;

    if (main) {
        const cpool_class *owner = cpool_attempt_class(other->book.loader, main->owner->name);

        entries.main_class = cpool_attempt_class(other->book.loader, entries.main_class->name);
        if (!owner || !entries.main_class)
            return false;
        entries.main_method = cpool_class_has_failed(owner)
                                  ? NULL
                                  : cpool_class_find_method(owner, cpool_declaration_name(main),
                                                            cpool_declaration_descriptor(main));
    }
    other->entries = entries;
    cpool_linkage_lend_threads(other, search->linkage->for_each, search->linkage->threads);
    cpool_share_work(other, cpool_linkage_batch_count(other), check_batch, other);
    return !other->has_failed && cpool_reach_in_one_order(other, search->error);
}

static void free_order(cpool_linkage *other)
{
    cpool_loader *loader = other->book.loader;

    cpool_linkage_free(other);
    cpool_loader_free(loader);
}

/* The other linkage is kept only if it has found something. */
static bool check_order(order_search *search, const bool *is_first)
{
    cpool_linkage *linkage = search->linkage;
    size_t count_before = linkage->library_class_count;
    other_order *order = cpool_arena_allocate(&linkage->arena, sizeof *order);
    cpool_loader *loader = order ? cpool_loader_reordered(linkage->book.loader, is_first) : NULL;
    cpool_linkage *other = loader ? cpool_linkage_new(loader) : NULL;

    if (!other) {
        cpool_loader_free(loader);
        return false;
    }
    bool ok = check_again(search, other) && take_problems(search, other);
    if (linkage->library_class_count == count_before) {
        free_order(other);
    } else {
        *order = (other_order){linkage->orders, other};
        linkage->orders = order;
    }
    return ok;
}

/* Two versions each of two libraries may work in pairs, and fail when they are mixed. */
static bool check_each_alone(order_search *search, const bool *is_first, size_t size)
{
    for (size_t position = 0; position < size; position++) {
        if (!is_first[position])
            continue;
        bool *alone = cpool_arena_array(&search->linkage->arena, size, sizeof *alone);
        if (!alone)
            return false;
        alone[position] = true;
        if (!check_order(search, alone))
            return false;
    }
    return true;
}

bool cpool_check_other_orders(cpool_linkage *linkage, cpool_error *error)
{
    size_t size = linkage->options->classpath->root_count + (size_t)1;
    order_search search = {linkage, error, .contests = NULL};

    if (!find_contests(&search) || (search.contests && !take_problems(&search, linkage)))
        return false;
    while (search.contests) {
        bool *is_first = cpool_arena_array(&linkage->arena, 2 * size, sizeof *is_first);

        if (!is_first)
            return false;
        size_t count = pick_first_roots(&search, is_first, is_first + size);
        if (count == 0)
            break;
        if (!check_order(&search, is_first) || (count > 1 && count <= MOST_ROOTS_TRIED_ALONE &&
                                                !check_each_alone(&search, is_first, size)))
            return false;
    }
    return true;
}

cpool_linkage *cpool_linkage_of(cpool_linkage *linkage, const cpool_problem *problem)
{
    for (const other_order *order = linkage->orders; order; order = order->next)
        if (order->linkage->book.loader == problem->referrer->loader)
            return order->linkage;
    return linkage;
}

void cpool_free_other_orders(cpool_linkage *linkage)
{
    for (const other_order *order = linkage->orders; order; order = order->next)
        free_order(order->linkage);
}
