#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int number_of(const char *card){
  if (card[0]=='A'){ return 1; }
  if (card[0]=='J'){ return 11; }
  if (card[0]=='Q'){ return 12; }
  if (card[0]=='K'){ return 13; }
  if (card[1]=='0'){ return 10; }
  return card[0]-'0';
}

int compare_two_cards(const char *first, const char *second){
  int one=number_of(first);
  int two=number_of(second);
  if (one==two){
    one=first[strlen(first)-1];
    two=second[strlen(second)-1];
  }
  if (one>two){ return 1; }
  return 0;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2){
  int counter=0;
  int place=0;
  while (place<count && top>=0){
    if (counter%2==0){
      strcpy(hand1[place],deck[top]);
    }
    else{
      strcpy(hand2[place],deck[top]);
      place++;
    }
    counter++;
    top--;
  }
  return counter;
}

void shuffle(Deck unshuffled, Deck shuffled){
  int done=0;
  int r;
  while (done!=52){
    r=rand()%52;
    if (unshuffled[r][0]!='\0'){
      strcpy(shuffled[done],unshuffled[r]);
      unshuffled[r][0]='\0'; /* mark it so we dont get it twice */
      done++;
    }
  }
}
