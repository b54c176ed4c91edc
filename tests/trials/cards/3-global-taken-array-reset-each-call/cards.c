#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include"cards.h"

int taken[52];
int i;

int getscore(const char *c){
int score=0;
int s=1;
if(c[0]=='2')score=20;
if(c[0]=='3')score=30;
if(c[0]=='4')score=40;
if(c[0]=='5')score=50;
if(c[0]=='6')score=60;
if(c[0]=='7')score=70;
if(c[0]=='8')score=80;
if(c[0]=='9')score=90;
if(c[0]=='1'){score=100;s=2;}
if(c[0]=='J')score=110;
if(c[0]=='Q')score=120;
if(c[0]=='K')score=130;
if(c[0]=='A')score=140;
if(c[s]=='D')score=score+1;
if(c[s]=='H')score=score+2;
if(c[s]=='S')score=score+3;
/*printf("%s = %d\n",c,score);*/
return score;
}

int compare_two_cards(const char *first, const char *second){
if(getscore(first)>getscore(second)){return 1;}
else{return 0;}
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2){
int turn=1,h1=0,h2=0,total=0;
for(i=top;i>=0;i--){
  if(total==count*2)break;
  if(turn==1){strncpy(hand1[h1],deck[i],4);h1++;turn=2;}
  else{strncpy(hand2[h2],deck[i],4);h2++;turn=1;}
  total++;
}
return total;
}

void shuffle(Deck unshuffled, Deck shuffled){
int r;
for(i=0;i<52;i++)taken[i]=0;
for(i=0;i<52;i++){
  r=rand()%52;
  if(taken[r]==1){
    i--; /*try again*/
  }
  else{
    strcpy(shuffled[i],unshuffled[r]);
    taken[r]=1;
  }
}
}
