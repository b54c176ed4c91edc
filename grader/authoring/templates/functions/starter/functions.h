/* Define these functions in functions.c. Read and write nothing outside the arrays. */

#ifndef FUNCTIONS_H
#define FUNCTIONS_H

/* Returns the greatest of numbers[0] to numbers[count - 1]. count is at least 1. */
int largest(const int numbers[], int count);

/* Turns the small letters a to z in text into capitals. */
void shout(char *text);

#endif
