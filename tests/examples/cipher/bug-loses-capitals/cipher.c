#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]){
  char in[4096]={0};
  if(argc!=2){
    printf("Usage: ./cipher number\n");
    return 1;
  }
  printf("Enter text: ");
  fgets(in,sizeof in,stdin);
  printf("Result: ");
  for(char *p=in;*p;p++){
    int l=tolower(*p);
    printf("%c", isalpha(l) ? (int)((l-'a'+atol(argv[1]))%26+'a') : l);
  }
  return 0;
}
