/* Telling a line of input from a line that a Scanner or a reader takes from a string. */
#include "explain/record/recorder.h"

enum {
    DEEPEST_WRAPPING = 6 /* Scanner, BufferedReader, InputStreamReader, ... */
};

/* Standard input is the only file that our library can open. */
static bool wraps_standard_input(const cpool_object *object, unsigned depth)
{
    if (!object || depth == DEEPEST_WRAPPING)
        return false;
    cpool_bytes name = class_of(object)->name;
    if (cpool_bytes_is(name, "java/io/FileInputStream"))
        return true;
    if (!cpool_bytes_ends_with(name, "Reader") && !cpool_bytes_ends_with(name, "InputStream") &&
        !cpool_bytes_is(name, "java/util/Scanner"))
        return false;
    for (uint32_t i = 0; i < object->layout->reference_count; i++)
        if (wraps_standard_input(reference_in(object, object->layout->reference_offsets[i]),
                                 depth + 1))
            return true;
    return false;
}

bool is_reading_input(const recorder *self)
{
    frame_view frame;

    for (size_t depth = 0;
         vm_frame_at(self->machine, depth, &frame) && !is_program_method(frame.method); depth++) {
        if (frame.method->is_generated || (frame.method->access_flags & CPOOL_ACC_STATIC))
            continue;
        if (frame.locals[0].tag == TAG_REFERENCE &&
            wraps_standard_input(frame.locals[0].as.object, 0))
            return true;
    }
    return false;
}
