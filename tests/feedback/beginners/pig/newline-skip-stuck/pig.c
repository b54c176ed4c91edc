#include <stdio.h>
#include <stdlib.h>

char get_move(void)
{
	char m;
	int rest;
	printf("Roll, hold or quit (r/h/q)? ");
	scanf(" %c", &m);
	rest = m;
	while (rest != '\n')
		getchar();
	return m;
}

int main(void)
{
	int goal, total = 0, turn = 0;
	do {
		printf("Goal (1 to 100)? ");
		scanf("%i", &goal);
	} while (!(goal > 0 && goal <= 100));
	for (;;) {
		char m = get_move();
		if (m == 'q') { printf("You stop at %i.\n", total); break; }
		if (m == 'h') {
			printf("Your score is %i.\n", total += turn);
			turn = 0;
			if (total >= goal) { printf("You win!\n"); break; }
		}
		if (m == 'r') {
			int face = rand() % 6 + 1;
			if (face == 1) printf("You roll a 1 and lose %i.\n", turn);
			turn = face == 1 ? 0 : turn + face;
			if (face != 1) printf("You roll a %i. At stake: %i.\n", face, turn);
		}
	}
	return 0;
}
