#include<stdio.h>
int main(){
int h=0,c,bad;
do{
printf("Please type a height\n");
h=0;bad=0;
while((c=getchar())!='\n'&&c!=EOF){
if(c>='0'&&c<='9'&&h<100)h=h*10+c-'0';
else if(c!=' ')bad=1;
}
if(h<1||h>8)bad=1;
if(bad&&c==EOF)return 1;
}while(bad);
for(int i=h;i>0;i--){
for(int j=1;j<=h;j++){
if(j<i)printf(" ");
else printf("#");
}
printf("\n");
}
}
