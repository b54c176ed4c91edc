#include<stdio.h>
#include<stdlib.h>
int main(int argc,char**argv){
if(argc!=2){puts("Run it like this: ./cipher 3");return 1;}
int k=atol(argv[1])%26,c;
printf("Type a line: ");
while((c=getchar())!=EOF&&c!='\n'){
for(int i=0;i<k;i++){
if(c=='z')c='a';
else if(c=='Z')c='A';
else if((c>='a'&&c<'z')||(c>='A'&&c<'Z'))c++;
}
putchar(c);
}
putchar('\n');
return 0;
}
