/* What `resolve` can tell of the libraries: which are absent, and how much of the rest it saw. */
#ifndef CLI_RESOLVE_LIBRARIES_H
#define CLI_RESOLVE_LIBRARIES_H

#include "cli/resolve/resolve.h"

/* Counts the library classes of a finished linkage, with and without those that it reached. */
void count_library_classes(link_report *report, cpool_linkage *linkage);

/* Gives the explained findings that lack one library the same `absent_package`. */
void name_absent_libraries(link_report *report);

#endif
