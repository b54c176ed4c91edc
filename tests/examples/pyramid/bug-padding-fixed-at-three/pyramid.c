#include <stdio.h>
#include <string.h>

int main(void) {
    char choice[60];
    char bricks[10] = "";
    int steps = 0;
    while (steps == 0) {
        printf("Steps (1 to 8): ");
        if (scanf("%59s", choice) != 1) return 1;
        if (strlen(choice) == 1 && strchr("12345678", choice[0]))
            steps = choice[0] - '0';
    }
    for (int s = 0; s < steps; s++) {
        strcat(bricks, "#");
        printf("%3s\n", bricks); // lines up like the example
    }
    return 0;
}
