#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int target = 0, banked = 0, pot = 0;
    char line[32];

    srand((unsigned)time(0));
    while (target < 1 || target > 100) {
        printf("GOAL (1 to 100)?\n");
        fgets(line, sizeof line, stdin);
        target = atoi(line);
    }
    while (1) {
        printf("\nRoll, hold or quit (R/H/Q)? ");
        fgets(line, sizeof line, stdin);
        switch (line[0]) {
        case 'r': {
            int face = 1 + rand() % 6;
            if (face > 1) {
                pot += face;
                printf("You roll a %d.\nAt stake: %d.\n", face, pot);
            } else {
                printf("You roll a 1 and lose %d.\n", pot);
            }
            break;
        }
        case 'h':
            banked += pot;
            pot = 0;
            printf("Your score is %d.\n", banked);
            if (banked >= target) {
                printf("YOU WIN!\n");
                return 0;
            }
            break;
        case 'q':
            printf("You stop at %d.\n", banked);
            return 0;
        }
    }
}
