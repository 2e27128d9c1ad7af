/* --launch: from a java command line to the classes that it would see. */
#ifndef CLI_RESOLVE_LAUNCH_H
#define CLI_RESOLVE_LAUNCH_H

#include "cli/environment.h"
#include "cli/resolve/main_class.h"

/*
 * In place of environment_open. Names the main class, or records in it why java would not get so
 * far. Reports what is wrong with the line itself, and returns false.
 */
bool launch_open(environment *world, main_class *program, const arguments *args);

#endif
