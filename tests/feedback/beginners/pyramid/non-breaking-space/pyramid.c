#include <stdio.h>

int main(void)
{
	int n = 9;
	while (!(1 <= n && n <= 8)) {
		printf("Height: ");
		scanf("%d", &n);
	}
	int blanks = n - 1;
	while (blanks >= 0) {
		for (int k = 0; k < n; k++) {
			if (k < blanks) printf(" ");
			else printf("#");
		}
		puts("");
		blanks--;
	}
	return 0;
}
