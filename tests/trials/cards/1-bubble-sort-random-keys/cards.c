#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/* whole part is the face and the decimal is the suit */
double worth(const char *card){
    double w;
    char s = card[strlen(card)-1];
    switch(card[0]){
        case 'J': w = 11.0; break;
        case 'Q': w = 12.0; break;
        case 'K': w = 13.0; break;
        case 'A': w = 14.0; break;
        default: w = atoi(card);
    }
    if(s=='S') w += .75;
    else if(s=='H') w += .5;
    else if(s=='D') w += .25;
    return w;
}

int compare_two_cards(const char *first, const char *second){
    return worth(first) > worth(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2){
    int c;
    for(c=0; c<count*2; c++){
        if(top<0) break;
        if(c%2==0) sprintf(hand1[c/2], "%s", deck[top]);
        else sprintf(hand2[c/2], "%s", deck[top]);
        top--;
    }
    return c;
}

/* give each card a lottery ticket then sort by ticket */
void shuffle(Deck unshuffled, Deck shuffled){
    int ticket[DECK_SIZE], i, j, t;
    Card hold;
    for(i=0;i<DECK_SIZE;i++){
        ticket[i] = rand();
        strcpy(shuffled[i], unshuffled[i]);
    }
    for(i=0;i<DECK_SIZE-1;i++){
        for(j=0;j<DECK_SIZE-1-i;j++){
            if(ticket[j]>ticket[j+1]){
                t=ticket[j]; ticket[j]=ticket[j+1]; ticket[j+1]=t;
                strcpy(hold,shuffled[j]);
                strcpy(shuffled[j],shuffled[j+1]);
                strcpy(shuffled[j+1],hold);
            }
        }
    }
}
