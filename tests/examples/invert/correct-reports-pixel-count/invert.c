#include <stdio.h>
typedef unsigned char BYTE;

int main(int argc, char *argv[])
{
	BYTE header[4], pixel;
	long done = 0;
	if (argc != 3)
		return 1;
	FILE *input = fopen(argv[1], "r");
	if (!input) {
		printf("ERROR: input file failed to open\n");
		return 1;
	}
	FILE *output = fopen(argv[2], "w");
	if (!output)
		return 1;
	if (fread(header, 4, 1, input))
		fwrite(header, 4, 1, output);
	while (fread(&pixel, 1, 1, input)) {
		pixel = 255 - pixel;
		fwrite(&pixel, 1, 1, output);
		done++;
	}
	printf("Inverted %ld pixels and saved them in %s\n", done, argv[2]);
	fclose(output);
	fclose(input);
	return 0;
}
