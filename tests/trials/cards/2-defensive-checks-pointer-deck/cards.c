/* cards.c -- Assignment 3 (second try) */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "cards.h"

#define JACK  11
#define QUEEN 12
#define KING  13
#define ACE   14

void split_card( const char *card, int *face, int *suit )
{
    int i = 0;

    *face = 0;
    while ( isdigit( (unsigned char)card[i] ) )
        *face = *face * 10 + ( card[i++] - '0' );
    if ( i == 0 )
    {
        int letter = toupper( (unsigned char)card[i++] );

        if      ( letter == 'J' ) *face = JACK;
        else if ( letter == 'Q' ) *face = QUEEN;
        else if ( letter == 'K' ) *face = KING;
        else if ( letter == 'A' ) *face = ACE;
    }
    *suit = toupper( (unsigned char)card[i] );
}

int valid_deal( int top, int count )
{
    return top >= -1 && top < DECK_SIZE && count >= 0 && count <= HAND_SIZE;
}

int compare_two_cards( const char *first, const char *second )
{
    int f1, s1, f2, s2;

    if ( first == NULL || second == NULL )
        return 0;
    split_card( first, &f1, &s1 );
    split_card( second, &f2, &s2 );
    if ( f1 < f2 )
        return 0;
    return f1 > f2 || s1 > s2;
}

int deal_two_hands( Deck deck, int top, int count, Hand hand1, Hand hand2 )
{
    int dealt = 0;

    if ( !valid_deal( top, count ) )
    {
        printf( "Invalid deal.\n" );
        return 0;
    }
    if ( top == -1 || count == 0 )
        return 0;
    do
    {
        char *dest = hand1[dealt / 2];

        if ( dealt % 2 != 0 )
            dest = hand2[dealt / 2];
        strncpy( dest, deck[top - dealt], sizeof( Card ) - 1 );
        dest[sizeof( Card ) - 1] = '\0';
        dealt++;
    } while ( dealt <= top && dealt < 2 * count );
    return dealt;
}

void shuffle( Deck unshuffled, Deck shuffled )
{
    const char *remaining[DECK_SIZE];
    int n, r;

    for ( n = 0; n < DECK_SIZE; n++ )
        remaining[n] = unshuffled[n];
    for ( n = DECK_SIZE - 1; n >= 0; n-- )
    {
        r = rand() % ( n + 1 );
        strcpy( shuffled[n], remaining[r] );
        remaining[r] = remaining[n];
    }
}
