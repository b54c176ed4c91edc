#include<stdio.h>
int a,b,c,d;
int main(){
char x;
while(scanf("%c",&x)==1){
c=c+1;
if(x=='\n'){a=a+1;d=0;}
else if(x==' '){d=0;}
else if(x=='\t'){d=0;}
else{if(d==0){b=b+1;}d=1;}
}
printf("%d ",a);
printf("%d ",b);
printf("%d",c);
printf("\n");
return 0;
}
