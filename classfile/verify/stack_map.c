/* Reads a StackMapTable (JVMS 4.7.4), in which each frame is a change to the one before. */
#include "classfile/reader.h"
#include "classfile/verify/verifier.h"

/* Frame types. Below the first, and from it up to the second, the type holds the offset's change.
 */
enum {
    SAME_WITH_STACK = 64,
    RESERVED = 128,
    SAME_WITH_STACK_EXTENDED = 247,
    SAME_EXTENDED = 251, /* The three below it chop locals, and the three above append. */
    FULL = 255
};

typedef struct stack_map {
    verifier *v;
    reader in;
    type_frame frame;
    unsigned local_count; /* In slots. */
    bool is_too_large;
} stack_map;

/* Such a table fails the class outright, even in version 50. */
static bool refuse_table(stack_map *map, const char *fault)
{
    cpool_refuse_format(map->v, "the StackMapTable %s", map->in.overrun ? "is cut short" : fault);
    map->v->allows_fallback = false;
    return false;
}

static bool read_type(stack_map *map, vtype *type)
{
    unsigned tag = read_u1(&map->in);
    unsigned operand = tag == TYPE_REFERENCE || tag == TYPE_UNINITIALIZED ? read_u2(&map->in) : 0;
    verifier *v = map->v;

    if (map->in.overrun || tag > TYPE_UNINITIALIZED)
        return refuse_table(map, "has an unknown tag");
    if (tag == TYPE_REFERENCE && cpool_constant_tag(v->file, operand) != CPOOL_TAG_CLASS)
        return refuse_table(map, "names a constant that is no Class");
    if (tag == TYPE_UNINITIALIZED &&
        !(is_instruction_at(v, operand) && v->code.bytecode.data[operand] == CPOOL_OP_NEW))
        return cpool_refuse_format(
            v, "the StackMapTable has an object from offset %u, where no new is", operand);
    map->frame.is_this_uninitialized |= tag == TYPE_UNINITIALIZED_THIS;
    *type = tag == TYPE_REFERENCE ? cpool_type_of_class(v, operand) : type_made_at(tag, operand);
    return true;
}

static bool check_size(stack_map *map)
{
    return !map->is_too_large ||
           cpool_refuse_format(
               map->v, "a frame of the StackMapTable does not fit the method's locals or stack");
}

static bool add_local(stack_map *map, vtype type)
{
    map->is_too_large |= map->local_count == map->v->code.max_locals;
    return map->is_too_large || cpool_frame_set(map->v, &map->frame, map->local_count++, type);
}

static bool append_locals(stack_map *map, unsigned count)
{
    for (vtype type = {0}; count > 0; count--)
        if (!read_type(map, &type) || !add_local(map, type) ||
            (is_wide(type) && !add_local(map, plain_type(TYPE_SECOND_HALF))))
            return false;
    return check_size(map);
}

static bool clear_locals(stack_map *map, unsigned end)
{
    for (unsigned i = map->local_count; i < end; i++)
        if (!cpool_frame_set(map->v, &map->frame, i, plain_type(TYPE_TOP)))
            return false;
    return true;
}

static bool chop_locals(stack_map *map, unsigned count)
{
    verifier *v = map->v;
    type_frame *frame = &map->frame;
    unsigned end = map->local_count;

    for (; count > 0 && map->local_count > 0; count--)
        map->local_count -=
            local_type(v, frame->locals, map->local_count - 1).kind == TYPE_SECOND_HALF ? 2 : 1;
    map->is_too_large = count > 0;
    if (!check_size(map) || !clear_locals(map, end))
        return false;
    frame->is_this_uninitialized = false;
    for (unsigned i = 0; frame->uninitialized_locals > 0 && next_local(v, frame->locals, &i); i++)
        frame->is_this_uninitialized |=
            local_type(v, frame->locals, i).kind == TYPE_UNINITIALIZED_THIS;
    return true;
}

static bool read_stack(stack_map *map, unsigned count)
{
    type_frame *frame = &map->frame;

    if (!(frame->stack = cpool_verifier_allocate(map->v, 2 * sizeof(vtype) * count)))
        return false;
    for (; count > 0; count--) {
        if (!read_type(map, &frame->stack[frame->depth]))
            return false;
        if (is_wide(frame->stack[frame->depth++]))
            frame->stack[frame->depth++] = plain_type(TYPE_SECOND_HALF);
    }
    map->is_too_large = frame->depth > map->v->code.max_stack;
    return check_size(map);
}

/* It is written over the frame before, so that the two share what is the same. */
static bool read_full_frame(stack_map *map)
{
    unsigned end = map->local_count;

    map->local_count = 0;
    map->frame.is_this_uninitialized = false;
    return append_locals(map, read_u2(&map->in)) && clear_locals(map, end) &&
           read_stack(map, read_u2(&map->in));
}

static bool read_frame(stack_map *map, unsigned *distance)
{
    unsigned type = read_u1(&map->in);

    map->frame.depth = 0;
    *distance = type < RESERVED ? type % SAME_WITH_STACK : read_u2(&map->in);
    if (map->in.overrun || (type >= RESERVED && type < SAME_WITH_STACK_EXTENDED))
        return refuse_table(map, "has a frame of a reserved type");
    if (type < SAME_WITH_STACK || type == SAME_EXTENDED)
        return true;
    if (type <= SAME_WITH_STACK_EXTENDED)
        return read_stack(map, 1);
    if (type < SAME_EXTENDED)
        return chop_locals(map, SAME_EXTENDED - type);
    return type < FULL ? append_locals(map, type - SAME_EXTENDED) : read_full_frame(map);
}

bool cpool_read_stack_map(verifier *v, unsigned parameter_slots, declared_frame ***frames)
{
    cpool_bytes table = find_attribute(v->file, v->code.attributes, "StackMapTable");
    stack_map map = {v, reader_of(table), v->frame, parameter_slots, .is_too_large = false};

    /* Java 25 reads no further than a count of 0. */
    if (table.size == 0 || (v->release >= 25 && table.size >= 2 && cpool_u2(table.data) == 0))
        return true;
    if (!(*frames = cpool_verifier_zeroed(v, v->code.bytecode.size, sizeof **frames)))
        return false;
    for (unsigned count = read_u2(&map.in), pc = 0, distance; count > 0; count--, pc++) {
        share_locals(v);
        if (!read_frame(&map, &distance))
            return false;
        if (map.in.overrun)
            break;
        if (!is_instruction_at(v, pc += distance))
            return cpool_refuse(
                v, "the StackMapTable has a frame at offset %u, where no instruction starts", pc);
        declared_frame *declared = (*frames)[pc] = cpool_verifier_allocate(v, sizeof *declared);
        if (!declared)
            return false;
        *declared = (declared_frame){map.frame, map.frame.locals};
    }
    share_locals(v);
    return (!map.in.overrun && map.in.remaining == 0) ||
           refuse_table(&map, "has bytes after its last frame");
}
