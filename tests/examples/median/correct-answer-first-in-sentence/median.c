#include <stdio.h>

void order(int *small, int *big)
{
	if (*small > *big) {
		int keep = *small;
		*small = *big;
		*big = keep;
	}
}

int main(void)
{
	int first, second, third;
	printf("Give me three integers: ");
	scanf("%d %d %d", &first, &second, &third);
	order(&first, &second);
	order(&second, &third);
	order(&first, &second);
	printf("%d is the middle one\n", second);
	return 0;
}
