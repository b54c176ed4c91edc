#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int goal = 0, score = 0, stake = 0;
    char move;
    while (goal < 1 || goal > 100) {
        printf("Goal (1 to 100)? ");
        scanf("%d", &goal);
    }
    printf("Roll, hold or quit (r/h/q)? ");
    scanf(" %c", &move);
    while (move != 'q') {
        if (move == 'r') {
            int die = rand() % 6 + 1;
            if (die == 1) {
                printf("You roll a 1 and lose %d.\n", stake);
                stake = 0;
            } else {
                stake += die;
                printf("You roll a %d. At stake: %d.\n", die, stake);
            }
        } else if (move == 'h') {
            score += stake;
            stake = 0;
            printf("Your score is %d.\n", score);
            if (score >= goal) {
                printf("You win!\n");
                return 0;
            }
        }
    }
    printf("You stop at %d.\n", score);
    return 0;
}
