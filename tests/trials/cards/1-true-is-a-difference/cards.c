#include<stdlib.h>
#include<string.h>
#include"cards.h"
int compare_two_cards(const char *first, const char *second)
{
    int d=val(first)-val(second);
    if(d<0) d=0;
    return d; /* anything not 0 is true */
}
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i,n=0;
    for(i=0;i<count&&top-2*i>=0;i++,n++) strncpy(hand1[i],deck[top-2*i],4);
    for(i=0;i<count&&top-2*i>=1;i++,n++) strncpy(hand2[i],deck[top-2*i-1],4);
    return n;
}
void shuffle(Deck unshuffled, Deck shuffled)
{
    int i,r,k;
    char c;
    for(i=0;i<52;i++) strncpy(shuffled[i],unshuffled[i],4);
    for(i=0;i<52;i++)
    {
        r=i+rand()%(52-i);
        for(k=0;k<4;k++)
        {
            c=shuffled[i][k];
            shuffled[i][k]=shuffled[r][k];
            shuffled[r][k]=c;
        }
    }
}
int val(const char *c)
{
    if(c[0]=='A') return 1400+c[1];
    if(c[0]=='K') return 1300+c[1];
    if(c[0]=='Q') return 1200+c[1];
    if(c[0]=='J') return 1100+c[1];
    if(c[0]=='1') return 1000+c[2];
    return (c[0]-'0')*100+c[1];
}
