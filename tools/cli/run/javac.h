/* Running the user's javac. */
#ifndef CLI_RUN_JAVAC_H
#define CLI_RUN_JAVAC_H

enum {
    JAVAC_FOUND_ERRORS = 1,
    JAVAC_REFUSED_OPTIONS = 2,
    JAVAC_DID_NOT_RUN = -1 /* after a diagnostic */
};

typedef struct javac_job {
    const char *file;
    const char *encoding; /* NULL for UTF-8 */
    const char *source_path;
    const char *class_path;
    const char *classes; /* the folder to fill */
    const char *log;     /* the file for its messages */
    int release;         /* 0 for javac's own */
} javac_job;

/* Returns its exit status. */
int run_javac(const javac_job *job);

#endif
