/* Aligns cells in columns. */
#include "cli/stats/table.h"

#include "support/memory.h"
#include <stdlib.h>

enum {
    GAP = 2,
    WIDEST_COLUMN = 72, /* one long name must not push every row aside */
    BAR_WIDTH = 10,
    EIGHTHS = 8,
    FULL_BLOCK = 0x2588 /* each of the next seven code points is an eighth narrower */
};

buffer *table_cell(table *rows)
{
    ARRAY_PUSH(rows->starts, rows->count, rows->capacity, rows->text.size);
    return &rows->text;
}

void table_headings(table *rows, const char *headings)
{
    do {
        size_t size = strcspn(headings, "|");

        buffer_add(table_cell(rows), headings, size);
        headings += size;
    } while (*headings++);
}

void table_number(table *rows, uint64_t number)
{
    buffer_add_grouped(table_cell(rows), number);
}

void table_percentage(table *rows, uint64_t part, uint64_t whole)
{
    buffer_printf(table_cell(rows), "%.1f%%", whole ? 100.0 * (double)part / (double)whole : 0);
}

void table_bar(table *rows, uint64_t part, uint64_t whole)
{
    buffer *cell = table_cell(rows);
    uint64_t eighths = whole ? (part * BAR_WIDTH * EIGHTHS + whole / 2) / whole : 0;

    for (; eighths >= EIGHTHS; eighths -= EIGHTHS)
        buffer_add_code_point(cell, FULL_BLOCK);
    if (eighths > 0)
        buffer_add_code_point(cell, (uint32_t)(FULL_BLOCK + EIGHTHS - eighths));
}

/* Returns where the cell starts in `out`. */
static size_t copy_cell(const table *rows, size_t cell, buffer *out)
{
    size_t start = out->size;
    size_t end = cell + 1 < rows->count ? rows->starts[cell + 1] : rows->text.size;

    buffer_add_bytes(out, cpool_bytes_slice(buffer_bytes(&rows->text), rows->starts[cell], end));
    return start;
}

static size_t *measure_columns(const table *rows, size_t columns)
{
    size_t *widths = must_allocate_zeroed(columns, sizeof *widths);
    buffer alone = {0};

    for (size_t cell = 0; cell < rows->count; cell++, alone.size = 0) {
        size_t width = buffer_width(&alone, copy_cell(rows, cell, &alone));

        if (width > widths[cell % columns] && width <= WIDEST_COLUMN)
            widths[cell % columns] = width;
    }
    buffer_free(&alone);
    return widths;
}

void table_finish(table *rows, buffer *out)
{
    size_t columns = strlen(rows->alignment);
    size_t *widths = measure_columns(rows, columns);

    for (size_t first = 0; first < rows->count; first += columns) {
        size_t line = out->size;

        for (size_t column = 0; column < columns; column++) {
            size_t start = copy_cell(rows, first + column, out);

            if (rows->alignment[column] == 'r')
                buffer_align_right(out, start, widths[column]);
            else
                buffer_pad(out, start, widths[column]);
            buffer_add_spaces(out, widths[column] > 0 ? GAP : 0);
        }
        while (out->size > line && out->data[out->size - 1] == ' ')
            out->size--;
        buffer_add_char(out, '\n');
    }
    free(widths);
    free(rows->starts);
    buffer_free(&rows->text);
}
