#include <stdio.h>
#include <stdlib.h>

int goal, score, stake;

void roll() {
    int n = rand() % 6 + 1;
    if (n != 1) {
        stake = stake + n;
        printf("You roll a %d. At stake: %d.\n", n, stake);
        return;
    }
    printf("You roll a 1 and lose %d.\n", stake);
    stake = 0;
}

void hold() {
    score = score + stake;
    stake = 0;
    printf("Your score is %d.\n", score);
}

int main() {
    char letter = ' ';
    while (goal <= 0 || goal > 100) {
        printf("Goal (1 to 100)? ");
        scanf("%d", goal);
    }
    while (letter != 'q' && score < goal) {
        printf("Roll, hold or quit (r/h/q)? ");
        scanf(" %c", &letter);
        if (letter == 'r') roll();
        if (letter == 'h') hold();
    }
    if (letter == 'q') printf("You stop at %d.\n", score);
    else printf("You win!\n");
    return 0;
}
