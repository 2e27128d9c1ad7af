/* Natives of the standard streams, and the inner loops of java.io's readers. */
#include "classfile/base/unicode.h"
#include "interp/native/native_call.h"
#include "interp/runtime/exception.h"
#include "support/buffer.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    LAST_ASCII = 0x7F,
    NOTHING_HELD = 0,
};

/* Output waits in its buffer, so it must go out before anything that is written to the errors. */
static FILE *stream_for(const native_call *call, int32_t descriptor)
{
    const vm_streams *streams = &call->machine->options.streams;
    if (descriptor == STDOUT_FILENO)
        return streams->output;
    (void)fflush(streams->output);
    return streams->errors;
}

static void write_out(const native_call *call, FILE *stream, const void *bytes, size_t size)
{
    vm_observer *observer = call->machine->observer;

    if (size == 0)
        return;
    if (observer && observer->printed)
        observer->printed(observer, call->machine, cpool_bytes_at(bytes, size),
                          native_int(call, 0) != STDOUT_FILENO);
    (void)fwrite(bytes, 1, size, stream);
}

static void write_line(const native_call *call, FILE *stream, buffer *line)
{
    write_out(call, stream, line->data, line->size);
    line->size = 0;
}

/* A JVM would hide the failure in checkError(), and its user would lose the output unawares. */
static bool output_is_sound(native_call *call)
{
    if (vm_heed_signal(call->machine))
        return false;
    return !ferror(call->machine->options.streams.output) ||
           vm_stop(call->machine, VM_FAILED, "standard output: %s", strerror(errno));
}

static bool streams_write(native_call *call)
{
    int32_t length = native_int(call, 3);
    const void *bytes = vm_native_array_range(call, 1, 'B', native_int(call, 2), length);
    if (bytes == NULL || !vm_check_string_copies(call))
        return false;
    write_out(call, stream_for(call, native_int(call, 0)), bytes, (size_t)length);
    return output_is_sound(call);
}

/* Returns a high surrogate, which must wait for its partner. One that has none prints as '?'. */
static uint16_t add_unit(buffer *out, uint16_t held, uint16_t unit)
{
    if (held != NOTHING_HELD) {
        uint16_t pair[] = {held, unit};
        size_t taken = 0;
        uint32_t code_point = cpool_next_code_point(from_utf16(pair, 2), &taken);
        buffer_add_code_point(out, taken == 2 ? code_point : '?');
        if (taken == 2)
            return NOTHING_HELD;
    }
    if (unit <= LAST_ASCII)
        buffer_add_char(out, (char)unit);
    else if (!is_surrogate(unit))
        buffer_add_code_point(out, unit);
    else if (unit >= LOW_SURROGATE)
        buffer_add_char(out, '?');
    else
        return unit;
    return NOTHING_HELD;
}

static void release_line(void *line)
{
    buffer_free(line);
}

static bool print_stream_write_direct(native_call *call)
{
    cpool_text text;
    if (!vm_native_text(call, 2, &text) || !vm_check_string_copies(call))
        return false;

    FILE *stream = stream_for(call, native_int(call, 0));
    buffer *line = vm_native_state(call, sizeof *line, release_line);
    uint16_t held = (uint16_t)native_int(call, 1);
    for (size_t i = 0; i < text.length; i++) {
        held = add_unit(line, held, cpool_text_at(text, i));
        if (line->size >= BUFSIZ)
            write_line(call, stream, line);
    }
    if (native_int(call, 3))
        held = add_unit(line, held, '\n');
    write_line(call, stream, line);
    return output_is_sound(call) && native_return_int(call, held);
}

/* Takes what has arrived, where fread would wait for all. A stream in memory has no descriptor. */
static ssize_t read_some(FILE *input, void *bytes, size_t size)
{
    int descriptor = fileno(input);
    return descriptor < 0 ? (ssize_t)fread(bytes, 1, size, input) : read(descriptor, bytes, size);
}

static bool streams_read(native_call *call)
{
    const vm_streams *streams = &call->machine->options.streams;
    int32_t length = native_int(call, 2);
    void *bytes = vm_native_array_range(call, 0, 'B', native_int(call, 1), length);
    if (bytes == NULL)
        return false;

    (void)fflush(streams->output); /* it may hold a prompt */
    if (!output_is_sound(call))
        return false;
    ssize_t count = read_some(streams->input, bytes, (size_t)length);
    if (vm_heed_signal(call->machine))
        return false;
    if (count < 0)
        return vm_throw_new(call->machine, "java/io/IOException", "%s", strerror(errno));
    return native_return_int(call, count == 0 ? -1 : (int32_t)count);
}

static bool streams_available(native_call *call)
{
    int count = 0;
    bool known = ioctl(fileno(call->machine->options.streams.input), FIONREAD, &count) == 0;
    return native_return_int(call, known ? count : 0);
}

static bool streams_input_string(native_call *call)
{
    int32_t length = native_int(call, 2);
    const uint16_t *units = vm_native_array_range(call, 0, 'C', native_int(call, 1), length);
    return units != NULL &&
           vm_native_return_text(call, cpool_text_utf16(units, (size_t)length), ORIGIN_INPUT);
}

static bool reader_widen_ascii(native_call *call)
{
    int32_t length = native_int(call, 2);
    const uint8_t *bytes = vm_native_array_range(call, 0, 'B', 0, length);
    uint16_t *units = bytes == NULL ? NULL : vm_native_array_range(call, 1, 'C', 0, length);
    if (units == NULL)
        return false;

    int32_t count = 0;
    for (; count < length && bytes[count] <= LAST_ASCII; count++)
        units[count] = bytes[count];
    return native_return_int(call, count);
}

static bool reader_find_line_end(native_call *call)
{
    int32_t at = native_int(call, 1);
    int32_t end = native_int(call, 2);
    const uint16_t *units = vm_native_array_range(call, 0, 'C', 0, end);
    if (units == NULL)
        return false;

    while (at >= 0 && at < end && units[at] != '\n' && units[at] != '\r')
        at++;
    return native_return_int(call, at);
}

const native_method vm_streams_natives[] = {
    {"java/io/PrintStream", "writeDirect", "(ICLjava/lang/String;Z)C", print_stream_write_direct},
    {"cpool/StandardStreams", "write", "(I[BII)V", streams_write},
    {"cpool/StandardStreams", "read", "([BII)I", streams_read},
    {"cpool/StandardStreams", "available", "()I", streams_available},
    {"cpool/StandardStreams", "inputString", "([CII)Ljava/lang/String;", streams_input_string},
    {"java/io/InputStreamReader", "widenAscii", "([B[CI)I", reader_widen_ascii},
    {"java/io/BufferedReader", "findLineEnd", "([CII)I", reader_find_line_end},
    {0},
};
