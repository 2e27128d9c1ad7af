#include "cli/resolve/item_list.h"

enum {
    BRIEF_ITEMS = 6,
    BRIEF_LINES = 2
};

bool end_item(item_list *list)
{
    buffer *out = list->out;
    bool fits = list->count > 0 &&
                buffer_width(out, list->line_start) + buffer_width(&list->item, 0) + 2 < LINE_WIDTH;

    if (list->is_brief &&
        (list->count == BRIEF_ITEMS || (!fits && list->line_count == BRIEF_LINES)))
        return false;
    if (fits) {
        buffer_add_string(out, ", ");
    } else {
        buffer_add_string(out, list->count > 0 ? ",\n" INDENT : INDENT);
        list->line_start = out->size - strlen(INDENT);
        list->line_count++;
    }
    buffer_add_bytes(out, buffer_bytes(&list->item));
    list->item.size = 0;
    list->count++;
    return true;
}

void end_list(item_list *list, size_t total)
{
    if (total > list->count) {
        buffer_add_string(list->out, ", and ");
        buffer_add_grouped(list->out, total - list->count);
        buffer_add_string(list->out, " more");
    }
    buffer_add_char(list->out, '\n');
    buffer_free(&list->item);
}
