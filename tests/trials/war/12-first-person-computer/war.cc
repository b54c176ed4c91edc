// A. Student
// In my version the computer talks to you.
#include <string>
#include "card.h"
#include "stack.h"

Card take(Stack & s)
{
    Card c;
    s.top( c );
    s.pop( );
    return c;
}

void pickUp(Stack & from, Stack & to, string message)
{
    if ( to.empty( ) && !from.empty( ) )
    {
        cout << message << endl;
        while ( !from.empty( ) )
        {
            Card c = take( from );
            to.push( c );
            cout << "  * ";
            c.write_card( );
            cout << endl;
        }
    }
}

int main( )
{
    Deck deck;
    Stack humanDraw, humanWin, robotDraw, robotWin, aside;
    int each;
    cout << "Hi, I'm the computer. Let me shuffle the cards." << endl;
    deck.shuffle( );
    cout << "How many cards should we each get? ";
    cin >> each;
    while ( each > 26 || each < 1 )
    {
        cout << "I can only deal 1 to 26. How many? ";
        cin >> each;
    }
    for ( int i = 0; i < each; i++ )
    {
        robotDraw.push( deck.dealCard( ) );
        humanDraw.push( deck.dealCard( ) );
    }
    string answer = "y";
    while ( answer[0] == 'y' && humanDraw.size( ) > 0 && robotDraw.size( ) > 0 )
    {
        cout << "Shall we turn over a card (y/n)? ";
        cin >> answer;
        if ( answer[0] == 'y' )
        {
            Card r = take( robotDraw );
            Card h = take( humanDraw );
            cout << "I drew the "; r.write_card( ); cout << endl;
            cout << "You drew the "; h.write_card( ); cout << endl;
            if ( r.get_value( ) > h.get_value( ) )
            {
                cout << "I win this one." << endl;
                robotWin.push( r ); robotWin.push( h );
            }
            else if ( r.get_value( ) < h.get_value( ) )
            {
                cout << "You win this one." << endl;
                humanWin.push( h ); humanWin.push( r );
            }
            else
            {
                cout << "We tied." << endl;
                aside.push( r ); aside.push( h );
            }
            pickUp( robotWin, robotDraw, "I'm turning over my win pile." );
            pickUp( humanWin, humanDraw, "Turning over your win pile." );
        }
    }
    int r = robotDraw.size( ) + robotWin.size( );
    int h = humanDraw.size( ) + humanWin.size( );
    cout << "I have " << r << " cards, you have " << h << ", and " << aside.size( ) << " are in the tie pile." << endl;
    if ( r > h ) cout << "I win the game!" << endl;
    else if ( h > r ) cout << "You beat me. Good game!" << endl;
    else cout << "We tied the game." << endl;
    return 0;
}
