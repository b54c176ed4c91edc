#include <stdio.h>
int main(int argc,char *argv[]){
  FILE *f1,*f2;
  int count=0;
  f1=fopen(argv[1],"rb");
  if(f1==NULL){
    printf("Error!\n");
    return 1;
  }
  f2=fopen(argv[2],"wb");
  while(!feof(f1)){
    int num=fgetc(f1);
    if(count>3) num=255-num;
    fputc(num,f2);
    count++;
  }
  fclose(f1);
  fclose(f2);
  printf("Finished.\n");
  return 0;
}
