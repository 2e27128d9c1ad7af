/* The folder that holds every test's scratch files. */
#ifndef TESTKIT_SCRATCH_H
#define TESTKIT_SCRATCH_H

void scratch_create(void);
void scratch_remove(void);

#endif
