#include<stdio.h>
int main(){
int a,b,c;
printf("three numbers please\n");
scanf("%d %d %d",&a,&b,&c);
printf("%d\n",a>b?(b>c?b:a>c?c:a):(a>c?a:b>c?c:b));
return 0;
}
