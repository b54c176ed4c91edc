#include <stdio.h>
#include <stdlib.h>

struct game { int goal; int score; int stake; };

int main(void)
{
    struct game g = {0, 0, 0};
    char *input = malloc(1);
    while (printf("Goal (1 to 100)? "), scanf("%d", &g.goal) == 1 && (g.goal < 1 || g.goal > 100))
        continue;
    while (printf("Roll, hold or quit (r/h/q)? "), scanf("%s", input) == 1)
    {
        if (*input == 'h')
        {
            g.score += g.stake;
            g.stake = 0;
            printf("Your score is %d.\n", g.score);
            if (g.score >= g.goal) { puts("You win!"); break; }
        }
        else if (*input == 'r')
        {
            int r = rand() % 6 + 1;
            if (r == 1) { printf("You roll a 1 and lose %d.\n", g.stake); g.stake = 0; }
            else { g.stake += r; printf("You roll a %d. At stake: %d.\n", r, g.stake); }
        }
        else if (*input == 'q')
        {
            printf("You stop at %d.\n", g.score);
            break;
        }
    }
    free(input);
    return 0;
}
