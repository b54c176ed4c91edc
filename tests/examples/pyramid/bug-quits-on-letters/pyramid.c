#include <stdio.h>
#include <stdlib.h>
int main(){
    char tok[40]; char *p; long n=0;
    printf("*** PYRAMID ***\n");
    while(n<1||n>8){
        printf("Size please: ");
        if(scanf("%39s",tok)!=1) return 1;
        n=strtol(tok,&p,10);
        if(*p!='\0'){
            printf("That's not a whole number\n");
            return 1;
        }
    }
    for(int a=n-1;a>=0;a--){
        int b;
        for(b=0;b<a;b++) printf(" ");
        for(;b<n;b++) printf("#");
        printf("\n");
    }
    return 0;
}
