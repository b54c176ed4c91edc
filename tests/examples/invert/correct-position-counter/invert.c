#include<stdio.h>
int main(int c,char**v){
FILE*a,*b;long n=0;int x;
if(c!=3)return 1;
if(!(a=fopen(v[1],"rb"))){printf("bad file");return 1;}
if(!(b=fopen(v[2],"wb"))){printf("bad output");return 1;}
while((x=getc(a))>=0)putc(n++<4?x:x^255,b);
fclose(a);fclose(b);
return 0;
}
