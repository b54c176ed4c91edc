/*
 * compare_cards_mini_test.c: a small test of compare_two_cards alone. Add cases of your own.
 *
 *     gcc -g -ansi -pedantic -Wall -Werror cards.c compare_cards_mini_test.c -o mini_test
 *     ./mini_test
 */

#include <stdio.h>

#include "cards.h"

/* Prints whether first beats second, and whether that is the expected answer (1 or 0). */
static void check(const char *first, const char *second, int expected)
{
    int beats = compare_two_cards(first, second) != 0;

    printf("%s beats %s? %s (%s)\n", first, second, beats ? "yes" : "no",
           beats == expected ? "right" : "WRONG");
}

int main(void)
{
    check("AS", "KS", 1);
    check("4D", "9D", 0);
    check("10C", "3H", 1);
    check("QD", "QH", 0);
    return 0;
}
