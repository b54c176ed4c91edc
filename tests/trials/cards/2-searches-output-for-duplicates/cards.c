#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

typedef int boolean;
#define true 1
#define false 0

int min(int a, int b) {
    if (a < b) {
        return a;
    }
    return b;
}

boolean alreadyIn(Deck deck, int size, Card card) {
    boolean found = false;
    int index;
    for (index = 0; index < size; index++) {
        if (strcmp(deck[index], card) == 0) {
            found = true;
        }
    }
    return found;
}

int cardToNumber(const char *card) {
    char *faces[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    char *suits[] = {"C", "D", "H", "S"};
    char guess[10];
    int number;
    for (number = 0; number < DECK_SIZE; number++) {
        strcpy(guess, faces[number / 4]);
        strcat(guess, suits[number % 4]);
        if (strcmp(guess, card) == 0) {
            return number;
        }
    }
    return -1;
}

boolean compare_two_cards(const char *first, const char *second) {
    boolean firstWins = cardToNumber(first) > cardToNumber(second);
    return firstWins;
}

int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2) {
    int totalCards = min(top + 1, 2 * count);
    int fullRounds = totalCards / 2;
    int index;
    for (index = 0; index < fullRounds; index++) {
        strcpy(hand1[index], deck[top--]);
        strcpy(hand2[index], deck[top--]);
    }
    if (totalCards % 2 == 1) {
        strcpy(hand1[fullRounds], deck[top]);
    }
    return totalCards;
}

void shuffle(Deck unshuffled, Deck shuffled) {
    int size = 0;
    while (size < DECK_SIZE) {
        int randomIndex = rand() % DECK_SIZE;
        if (alreadyIn(shuffled, size, unshuffled[randomIndex]) == false) {
            strcpy(shuffled[size], unshuffled[randomIndex]);
            size++;
        }
    }
}
