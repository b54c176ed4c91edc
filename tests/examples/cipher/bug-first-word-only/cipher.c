#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char *argv[])
{
	char words[2000] = "";
	if (argc != 2) {
		printf("Usage: ./cipher KEY\n");
		return 1;
	}
	int amount = atol(argv[1]) % 26;
	printf("Text: ");
	scanf("%1999s", words);
	int len = strlen(words);
	for (int x = 0; x < len; x++) {
		if (words[x] > 64 && words[x] < 91)
			words[x] = (words[x] - 65 + amount) % 26 + 65;
		else if (words[x] > 96 && words[x] < 123)
			words[x] = (words[x] - 97 + amount) % 26 + 97;
	}
	printf("Cipher: %s\n", words);
	return 0;
}
