#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char word[20];
    int goal, points = 0, risk = 0, playing = 1;
    printf("Goal (1 to 100)? ");
    scanf("%d", &goal);
    while (goal > 100 || goal < 1) {
        printf("Goal (1 to 100)? ");
        scanf("%d", &goal);
    }
    while (playing) {
        printf("Roll, hold or quit (r/h/q)? ");
        scanf("%19s", word);
        if (strcmp(word, "r") == 0) {
            int dice = rand() % 6 + 1;
            if (dice >= 2) { risk += dice; printf("You roll a %d. At stake: %d.\n", dice, risk); }
            else { printf("You roll a 1 and lose %d.\n", risk); risk = 0; }
        } else if (strcmp(word, "h") == 0) {
            points += risk;
            risk = 0;
            printf("Your score is %s.\n", points);
            if (points >= goal) { printf("You win!\n"); playing = 0; }
        } else if (strcmp(word, "q") == 0) {
            printf("You stop at %d.\n", points);
            playing = 0;
        }
    }
}
