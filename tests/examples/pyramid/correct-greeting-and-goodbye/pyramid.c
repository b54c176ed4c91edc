/* Lab 1: pyramid */
#include <stdio.h>

void repeat(char what, int times)
{
	while (times-- > 0)
		putchar(what);
}

int main(void)
{
	char answer[128];
	char junk[2];
	int size = 0;

	puts("Welcome to the pyramid builder!");
	while (size < 1 || size > 8) {
		printf("Height: ");
		if (fgets(answer, sizeof(answer), stdin) == NULL)
			return 1;
		if (sscanf(answer, "%d%1s", &size, junk) != 1)
			size = 0;
	}
	for (int row = 1; row <= size; row++) {
		repeat(' ', size - row);
		repeat('#', row);
		putchar('\n');
	}
	puts("Done. Goodbye!");
	return 0;
}
