#include <stdlib.h>
#include <string.h>

#include "cards.h"

#define TRUE 1
#define FALSE 0

/* every card, best to worst */
const char *all_cards[52] = {
    "AS","AH","AD","AC","KS","KH","KD","KC","QS","QH","QD","QC",
    "JS","JH","JD","JC","10S","10H","10D","10C","9S","9H","9D","9C",
    "8S","8H","8D","8C","7S","7H","7D","7C","6S","6H","6D","6C",
    "5S","5H","5D","5C","4S","4H","4D","4C","3S","3H","3D","3C",
    "2S","2H","2D","2C"};

void shuffle(Deck unshuffled, Deck shuffled){
    int nums[52];
    int have = 0;
    int x, r, repeat;

    while(have < 52){
        r = rand() % 52;
        repeat = FALSE;
        for(x = 0; x < have; x++){
            if(nums[x] == r){
                repeat = TRUE;
            }
        }
        if(repeat == FALSE){
            nums[have] = r;
            have++;
        }
    }
    for(x = 0; x < 52; x++){
        strcpy(shuffled[nums[x]], unshuffled[x]);
    }
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2){
    int x;
    for(x = 0; x < count; x++){
        if(top < 0){
            return 2*x;
        }
        strcpy(hand1[x], deck[top--]);
        if(top < 0){
            return 2*x + 1;
        }
        strcpy(hand2[x], deck[top--]);
    }
    return 2*count;
}

/* whichever one shows up in the list first wins */
int compare_two_cards(const char *first, const char *second){
    int x;
    for(x = 0; x < 52; x++){
        if(strcmp(all_cards[x], second) == 0){
            return FALSE;
        }
        if(strcmp(all_cards[x], first) == 0){
            return TRUE;
        }
    }
    return FALSE;
}
