#include <stdio.h>
int main(){
    int ch,lc=0,wc=0,cc=0,flag=0;
    while((ch=getchar())!=EOF){
        if(ch=='\n'){
            lc++;
            flag=0;
        }else{
            cc++;
            if(ch==' '||ch=='\t') flag=0;
            else if(flag++==0) wc++;
        }
    }
    printf("%d %d %d\n",lc,wc,cc);
    return 0;
}
