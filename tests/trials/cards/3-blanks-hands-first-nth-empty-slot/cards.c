/*****************************************************
 * Program 3: Preparation for Card Game Programming
 *****************************************************/
#include <stdlib.h>
#include <string.h>
#include "cards.h"

/*****************************************************
 * clear_cards
 * Gets rid of the junk in the first how_many cards.
 *****************************************************/
void clear_cards(Card cards[], int how_many)
{
    int index;

    for (index = 0; index < how_many; index++)
    {
        cards[index][0] = '\0';
    }
}

/*****************************************************
 * find_letter
 * Returns where the first letter of list that is
 * in the card comes in the list.
 *****************************************************/
int find_letter(const char *card, const char *list)
{
    int index = 0;

    while (list[index] != '\0' && strchr(card, list[index]) == NULL)
    {
        index++;
    }
    return (index);
}

/*****************************************************
 * compare_two_cards
 * Earlier in the list is better.
 *****************************************************/
int compare_two_cards(const char *first, const char *second)
{
    int first_place = find_letter(first, "AKQJ098765432");
    int second_place = find_letter(second, "AKQJ098765432");

    if (first_place == second_place)
    {
        first_place = find_letter(first, "SHDC");
        second_place = find_letter(second, "SHDC");
    }
    return (first_place < second_place);
}

/*****************************************************
 * deal_two_hands
 *****************************************************/
int deal_two_hands(Deck deck, int top, int count, Hand hand1, Hand hand2)
{
    int cards_dealt = 0;

    clear_cards(hand1, HAND_SIZE);
    clear_cards(hand2, HAND_SIZE);

    while ((cards_dealt < count + count) && (top >= 0))
    {
        if (cards_dealt % 2 == 0)
        {
            strcpy(hand1[cards_dealt / 2], deck[top]);
        }
        else
        {
            strcpy(hand2[cards_dealt / 2], deck[top]);
        }
        cards_dealt++;
        top--;
    }
    return (cards_dealt);
}

/*****************************************************
 * shuffle
 * Picks one of the places that are still empty.
 *****************************************************/
void shuffle(Deck unshuffled, Deck shuffled)
{
    int card, place, skip;

    clear_cards(shuffled, DECK_SIZE);

    for (card = 0; card < DECK_SIZE; card++)
    {
        skip = rand() % (DECK_SIZE - card);
        place = 0;
        while (shuffled[place][0] != '\0' || skip > 0)
        {
            if (shuffled[place][0] == '\0')
            {
                skip--;
            }
            place++;
        }
        strcpy(shuffled[place], unshuffled[card]);
    }
}
