/*
 * rand_example.c: drops each letter of a word into a box chosen at random.
 *
 *     gcc -g -ansi -pedantic -Wall -Werror rand_example.c -o rand_example
 *     ./rand_example
 *
 * Run it a few times. rand can choose the same box twice, and here the earlier letter is then
 * lost. A shuffle may not lose a card, so yours needs a plan for that.
 */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define BOXES 8

int main(void)
{
    const char word[] = "DIAMONDS";
    char boxes[] = "........";
    int i, box;

    /* Seed once, in main. With the same seed, rand gives the same numbers in every run. */
    srand((unsigned) time(NULL));

    for (i = 0; word[i] != '\0'; i++) {
        box = rand() % BOXES; /* from 0 to BOXES - 1 */
        boxes[box] = word[i];
        printf("%c goes into box %d: %s\n", word[i], box, boxes);
    }
    return 0;
}
