/* What an assignment's own C or C++ code can ask of the grader. */

#ifndef GRADER_H
#define GRADER_H

#ifdef __cplusplus
extern "C" {
#endif

/* The `setup` text of the case that is running. */
const char *grader_setup(void);

/* Adds one line to the recording's `events`. */
void grader_event(const char *text);

#ifdef __cplusplus
}
#endif

#endif
