#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>
#include "cards.h"

int compare_two_cards(const char *first, const char *second)
{
int num1=0;
int num2=0;
char suit1;
char suit2;
suit1=first[1];
suit2=second[1];
if(first[0]=='2') num1=2;
if(first[0]=='3') num1=3;
if(first[0]=='4') num1=4;
if(first[0]=='5') num1=5;
if(first[0]=='6') num1=6;
if(first[0]=='7') num1=7;
if(first[0]=='8') num1=8;
if(first[0]=='9') num1=9;
if(first[0]=='1') {num1=10; suit1=first[2];}
if(first[0]=='J') num1=11;
if(first[0]=='Q') num1=12;
if(first[0]=='K') num1=13;
if(first[0]=='A') num1=14;
/*same thing for the second one*/
if(second[0]=='2') num2=2;
if(second[0]=='3') num2=3;
if(second[0]=='4') num2=4;
if(second[0]=='5') num2=5;
if(second[0]=='6') num2=6;
if(second[0]=='7') num2=7;
if(second[0]=='8') num2=8;
if(second[0]=='9') num2=9;
if(second[0]=='1') {num2=10; suit2=second[2];}
if(second[0]=='J') num2=11;
if(second[0]=='Q') num2=12;
if(second[0]=='K') num2=13;
if(second[0]=='A') num2=14;
if(num1>num2) return 1;
if(num1<num2) return 0;
if(suit1=='S') return 1;
if(suit1=='H' && suit2!='S') return 1;
if(suit1=='D' && suit2=='C') return 1;
return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
int a=0;
int b=0;
while(b<count && top!=-1)
{
  if(a==b)
  {
  strcpy(hand1[a],deck[top]);
  a=a+1;
  }
  else
  {
  strcpy(hand2[b],deck[top]);
  b=b+1;
  }
  top=top-1;
}
return a+b;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
int x;
int r;
for(x=0;x<52;x++)
strcpy(shuffled[x],"no");
x=0;
while(x<52)
{
  r=rand()%52;
  if(strcmp(shuffled[r],"no")==0)
  {
  strcpy(shuffled[r],unshuffled[x]);
  x=x+1;
  }
}
}
