#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include "cards.h"

int number(const char *c)
{
    if(strlen(c) > 2){
        return 10;
    }
    else if(c[0] <= '9'){
        return c[0] - '0';
    }
    else if(c[0] == 'J'){
        return 11;
    }
    else if(c[0] == 'Q'){
        return 12;
    }
    else if(c[0] == 'K'){
        return 13;
    }
    else{
        return 14;
    }
}

int compare_two_cards(const char *first, const char *second)
{
    /*printf("comparing %s %s\n", first, second);*/
    if(number(first) == 10 && number(second) == 10){
        return first[2] > second[2];
    }
    if(number(first) == number(second)){
        return first[1] > second[1];
    }
    return number(first) > number(second);
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int i, counter = 0;
    /* TA said stderr doesnt mess up the diff */
    fprintf(stderr, "deal: top=%d count=%d\n", top, count);
    for(i = 0; i < count; i++){
        if(top >= 1){
            strcpy(hand1[i], deck[top]);
            strcpy(hand2[i], deck[top-1]);
            counter = counter + 2;
        }
        else if(top == 0){
            fprintf(stderr, "deal: last card!\n");
            strcpy(hand1[i], deck[0]);
            counter++;
        }
        top = top - 2;
    }
    return counter;
}

void shuffle(Deck unshuffled, Deck shuffled)
{
    Deck copy;
    int i, r;
    for(i = 0; i < 52; i++){
        strcpy(copy[i], unshuffled[i]);
    }
    for(i = 0; i < 52; i++){
        do{
            r = rand() % 52;
        }while(copy[r][0] == 'X');
        strcpy(shuffled[i], copy[r]);
        copy[r][0] = 'X';
    }
}
