/* Guards against what can go wrong around the process. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

/* Call it first. */
void process_begin(void);

/* The status to exit with: the command's, unless its input was lost under it. */
int process_end(int status);

#endif
