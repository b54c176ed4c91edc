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

/* Adds one of the recording's `observations`, which notes how much had been printed by now.
 * `text` is up to 255 ASCII characters. `caller` is `__builtin_return_address(0)`. */
void grader_observe(const char *text, const void *caller);

#ifdef __cplusplus
}
#endif

#endif
