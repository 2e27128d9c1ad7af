/* --class GLOB, as `dump` and `stats` take it. */
#ifndef CLI_SCAN_SELECTION_H
#define CLI_SCAN_SELECTION_H

#include "cli/scan/scan.h"
#include <cpool/classfile.h>

/* With no pattern, every class is selected. */
bool is_selected(word_list patterns, const cpool_classfile *file);

/* The exit status of a scan whose findings are the selected classes. Says so if there were none. */
int selection_status(word_list patterns, scan_totals totals);

#endif
