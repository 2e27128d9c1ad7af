/*
 * Text in aligned columns. Cells are added row by row, and the first row is the headings.
 *
 *     table rows = {.alignment = "rl"};
 *     table_headings(&rows, "Slots|Class");
 *     table_number(&rows, slots);
 *     add_class_name(table_cell(&rows), name);
 *     table_finish(&rows, out);
 */
#ifndef CLI_STATS_TABLE_H
#define CLI_STATS_TABLE_H

#include "support/buffer.h"

typedef struct table {
    const char *alignment; /* 'l' or 'r' for each column */
    buffer text;
    size_t *starts; /* of each cell in `text` */
    size_t count, capacity;
} table;

/* Starts a cell, and returns where to append its text. */
buffer *table_cell(table *rows);

/* A cell for each part between bars. */
void table_headings(table *rows, const char *headings);

void table_number(table *rows, uint64_t number);

/* "12.5%" */
void table_percentage(table *rows, uint64_t part, uint64_t whole);

void table_bar(table *rows, uint64_t part, uint64_t whole);

/* Appends the table to `out`, and frees it. */
void table_finish(table *rows, buffer *out);

#endif
