#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[])
{
	unsigned char table[256];
	int ch;

	if (argc != 2) {
		fprintf(stderr, "Usage: cipher <shift>\n");
		exit(1);
	}
	int shift = atoll(argv[1]) % 26;
	for (int i = 0; i < 256; i++)
		table[i] = i;
	for (int i = 0; i < 26; i++) {
		table['a' + i] = 'a' + (i + shift) % 26;
		table['A' + i] = 'A' + (i + shift) % 26;
	}
	printf("Message: ");
	fflush(stdout);
	ch = getchar();
	printf("Encrypted: ");
	for (; ch != EOF && ch != '\n'; ch = getchar())
		putchar(table[ch]);
	puts("");
	return 0;
}
