#include <stdio.h>

int main(int argc, char *argv[])
{
  char header[5] = "";
  unsigned char row[100];
  int n;
  FILE *inp = fopen(argv[1], "rb");
  if (!inp)
    {
      puts("Input is not readable");
      return 1;
    }
  FILE *outp = fopen(argv[2], "wb");
  fread(header, 1, 4, inp);
  fprintf(outp, "%s", header);
  do
    {
      n = fread(row, 1, 100, inp);
      for (int j = 0; j < n; j++) fputc(255 - row[j], outp);
    }
  while (n == 100);
  fclose(inp);
  fclose(outp);
  return 0;
}
