#include <stdio.h>

int main(int argc, char *argv[])
{
   FILE *oldPic, *newPic;
   char h1, h2, h3, h4, dot;

   oldPic = fopen(argv[1], "rb");
   if (oldPic != NULL)
   {
      newPic = fopen(argv[2], "wb");
      fscanf(oldPic, "%c%c%c%c", &h1, &h2, &h3, &h4);
      fprintf(newPic, "%c%c%c%c", h1, h2, h3, h4);
      while (fscanf(oldPic, "%c", &dot) == 1)
         fprintf(newPic, "%c", 255 - (unsigned char) dot);
      fclose(oldPic);
      fclose(newPic);
      printf("Success\n");
      return 0;
   }
   else
   {
      printf("\nFile not found\n");
      return 1;
   }
}
