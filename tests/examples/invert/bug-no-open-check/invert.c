#include <stdint.h>
#include <stdio.h>

int main(int argc, char *argv[])
{
	if (argc != 3) {
		puts("Usage: invert IN OUT");
		return 1;
	}
	FILE *rd = fopen(argv[1], "rb"), *wr = fopen(argv[2], "wb");
	uint32_t magic;
	fread(&magic, sizeof magic, 1, rd);
	fwrite(&magic, sizeof magic, 1, wr);
	for (int px; (px = getc(rd)) != EOF;)
		putc(UINT8_MAX - px, wr);
	fclose(rd);
	fclose(wr);
	return 0;
}
