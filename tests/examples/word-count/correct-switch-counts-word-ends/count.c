#include <stdio.h>

int main(void)
{
	unsigned nl = 0, nw = 0, nc = 0, run = 0;
	int ch;

	while ((ch = getc(stdin)) != EOF) {
		++nc;
		switch (ch) {
		case '\n':
			++nl;
			/* fall through */
		case ' ':
		case '\t':
			if (run) ++nw;
			run = 0;
			break;
		default:
			++run;
		}
	}
	if (run) ++nw;
	printf("%u %u %u\n", nl, nw, nc);
	return 0;
}
