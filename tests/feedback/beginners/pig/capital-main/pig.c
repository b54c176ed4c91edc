#include <stdio.h>
#include <stdlib.h>

int Main(void)
{
    int Goal = -1, Score = 0, Stake = 0, Die;
    char Move;
    while (Goal < 1 || Goal > 100)
    {
        printf("Goal (1 to 100)? ");
        scanf("%d", &Goal);
    }
    do
    {
        printf("Roll, hold or quit (r/h/q)? ");
        scanf(" %c", &Move);
        if (Move == 'r' && (Die = rand() % 6 + 1) == 1)
        {
            printf("You roll a 1 and lose %d.\n", Stake);
            Stake = 0;
        }
        else if (Move == 'r')
        {
            Stake += Die;
            printf("You roll a %d. At stake: %d.\n", Die, Stake);
        }
        else if (Move == 'h')
        {
            Score += Stake;
            Stake = 0;
            printf("Your score is %d.\n", Score);
        }
    } while (Move != 'q' && Score < Goal);
    if (Score >= Goal) printf("You win!\n");
    else printf("You stop at %d.\n", Score);
    return 0;
}
