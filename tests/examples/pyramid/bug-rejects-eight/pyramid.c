#include <stdio.h>
#define LIMIT 8
int main(void)
{
	char reply[99], more;
	int tall, good = 0;
	while (!good) {
		printf("Enter a height from 1 to 8: ");
		if (fgets(reply, 99, stdin) == NULL) return 1;
		if (sscanf(reply, "%d %c", &tall, &more) == 1 && tall > 0 && tall < LIMIT)
			good = 1;
		else
			printf("Not allowed.\n");
	}
	for (int t = 1; t <= tall; t++) {
		printf("%*s", tall - t, "");
		for (int u = 0; u < t; u++) printf("#");
		printf("\n");
	}
	return 0;
}
