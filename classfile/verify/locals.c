/*
 * A method may have 65,535 locals and as many frames, so frames share what they have in common: the
 * locals are a tree, a change copies one path of it, and a comparison skips the nodes that two
 * share. Most methods need a single leaf.
 */
#include "classfile/verify/verifier.h"

void cpool_locals_begin(verifier *v)
{
    v->locals_height = 0;
    for (unsigned room = FANOUT; room < v->code.max_locals; room *= FANOUT)
        v->locals_height++;
}

static unsigned position_of(unsigned index, unsigned height)
{
    return (index >> height * LEVEL_BITS) % FANOUT;
}

static const locals_node *child_of(const locals_node *node, unsigned index, unsigned height)
{
    return node ? node->children[position_of(index, height)] : NULL;
}

static vtype type_in(const locals_node *leaf, unsigned index)
{
    return leaf ? leaf->types[index % FANOUT] : plain_type(TYPE_TOP);
}

static bool make_writable(verifier *v, locals_node **node, unsigned height)
{
    if (*node && (*node)->epoch == v->locals_epoch)
        return true;
    size_t leaf_size = (has_many_locals(v) ? FANOUT : v->code.max_locals) * sizeof(vtype);
    size_t size = offsetof(locals_node, types) + (height > 0 ? sizeof(*node)->children : leaf_size);
    locals_node *copy = cpool_verifier_allocate(v, size);
    if (!copy)
        return false;
    *node = *node ? memcpy(copy, *node, size) : memset(copy, 0, size);
    copy->epoch = v->locals_epoch;
    return true;
}

bool cpool_locals_set(verifier *v, locals_node **locals, unsigned index, vtype type)
{
    for (unsigned height = v->locals_height; make_writable(v, locals, height); height--) {
        if (height == 0) {
            (*locals)->types[index % FANOUT] = type;
            return true;
        }
        locals = &(*locals)->children[position_of(index, height)];
    }
    return false;
}

bool cpool_frame_set(verifier *v, type_frame *frame, unsigned index, vtype type)
{
    vtype old = local_type(v, frame->locals, index);

    v->steps += steps_for(type);
    frame->uninitialized_locals += (unsigned)(is_uninitialized(type) - is_uninitialized(old));
    return same_type(old, type) || cpool_locals_set(v, &frame->locals, index, type);
}

bool cpool_next_mismatch(verifier *v, const locals_node *given, const locals_node *known,
                         const locals_node *wanted, unsigned *index)
{
    for (unsigned at = *index; at < v->code.max_locals;) {
        const locals_node *left = given, *old = known, *right = wanted;
        unsigned height = v->locals_height;

        for (; height > 0 && right && left != right && left != old; height--) {
            left = child_of(left, at, height);
            old = child_of(old, at, height);
            right = child_of(right, at, height);
        }
        unsigned end = (at | (((unsigned)FANOUT << height * LEVEL_BITS) - 1)) + 1;
        v->steps++;
        for (; right && left != right && left != old && at < end && at < v->code.max_locals; at++) {
            vtype type = type_in(right, at);

            v->steps += steps_for(type);
            if (type.kind != TYPE_TOP && !same_type(type_in(left, at), type)) {
                *index = at;
                return true;
            }
        }
        at = end;
    }
    return false;
}
