#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

int faceOf(const char c[]){
   if(c[1] == '0') return 10;
   if(c[0] == 'A') return 14;
   if(c[0] == 'K') return 13;
   if(c[0] == 'Q') return 12;
   if(c[0] == 'J') return 11;
   return c[0] - 48;
}

int suitOf(const char c[]){
   char s = faceOf(c) == 10 ? c[2] : c[1];
   return (s == 'D') + 2*(s == 'H') + 3*(s == 'S');
}

int compare_two_cards(const char *first, const char *second){
   return faceOf(first)*5 + suitOf(first) > faceOf(second)*5 + suitOf(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2){
   int t, dealt = 0;
   for(t = 1; t <= count; t++){
      if(top > -1){ strcpy(hand1[t-1], deck[top]); dealt++; }
      if(top > 0){ strcpy(hand2[t-1], deck[top-1]); dealt++; }
      top -= 2;
   }
   return dealt;
}

void shuffle(Deck unshuffled, Deck shuffled){
   int i, other;
   char temp[3]; /* longest card is 3 characters */
   for(i = 0; i < DECK_SIZE; i++)
      strcpy(shuffled[i], unshuffled[i]);
   for(i = 0; i < DECK_SIZE - 1; i++){
      other = i + rand() % (DECK_SIZE - i);
      if(other != i){
         strcpy(temp, shuffled[i]);
         strcpy(shuffled[i], shuffled[other]);
         strcpy(shuffled[other], temp);
      }
   }
}
