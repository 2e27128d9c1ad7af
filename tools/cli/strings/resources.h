/* `strings --resources`: searches the lines of a file that is no class. */
#ifndef CLI_STRINGS_RESOURCES_H
#define CLI_STRINGS_RESOURCES_H

#include "cli/strings/selection.h"

void search_resource(const strings_job *job, scanned_class *subject);

#endif
