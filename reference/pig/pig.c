/* pig.c: the dice game Pig, for one player. This is the model solution. */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define HIGHEST_GOAL 100

/* Asks until it gets a goal in range. Returns 0 if the input fails. */
static int ask_goal(void)
{
    int goal;

    do {
        printf("Goal (1 to 100)? ");
        if (scanf("%d", &goal) != 1) {
            return 0;
        }
    } while (goal < 1 || goal > HIGHEST_GOAL);
    return goal;
}

/* Returns the letter typed, or 'q' if the input fails. */
static char ask_move(void)
{
    char move;

    printf("Roll, hold or quit (r/h/q)? ");
    return scanf(" %c", &move) == 1 ? move : 'q';
}

/* Rolls once, and returns the stake after it. */
static int roll(int stake)
{
    int die = rand() % 6 + 1;

    if (die == 1) {
        printf("You roll a 1 and lose %d.\n", stake);
        return 0;
    }
    printf("You roll a %d. At stake: %d.\n", die, stake + die);
    return stake + die;
}

int main(void)
{
    int goal = ask_goal();
    int score = 0;
    int stake = 0;

    srand(time(NULL));
    while (score < goal) {
        char move = ask_move();

        if (move == 'r') {
            stake = roll(stake);
        } else if (move == 'h') {
            score += stake;
            stake = 0;
            printf("Your score is %d.\n", score);
        } else if (move == 'q') {
            printf("You stop at %d.\n", score);
            return 0;
        }
    }
    printf("You win!\n");
    return 0;
}
