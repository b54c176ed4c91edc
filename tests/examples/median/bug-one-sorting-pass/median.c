#include <stdio.h>

int main(void)
{
	int p, q, r, tmp;
	printf("Enter three numbers: ");
	scanf("%d%d%d", &p, &q, &r);
	if (p > q) { tmp = p; p = q; q = tmp; }
	if (q > r) { tmp = q; q = r; r = tmp; }
	printf("The median is %d\n", q);
	return 0;
}
