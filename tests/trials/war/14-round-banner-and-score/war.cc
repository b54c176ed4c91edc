#include <iostream>
#include "stack.h"
// Post: win is turned over onto draw if draw was empty
void flip(Stack &draw, Stack &win, const char *whose)
{
    if (!draw.empty() || win.empty()) return;
    cout << "Moving " << whose << " win pile to draw pile." << endl;
    Card c;
    while (win.top(c) == success) {
        cout << "   Moving "; c.write_card(); cout << endl;
        draw.push(c); win.pop();
    }
}
int main()
{
    Stack myDraw, myWin, pcDraw, pcWin, ties;
    Deck deck;
    int hand, round = 1, me, pc;
    cout << "*** WAR ***\nShuffling cards...\n";
    deck.shuffle();
    do {
        cout << "How many cards in each hand (1-26)? ";
        cin >> hand;
        if (hand < 1 || hand > 26) cout << "That is not a valid number." << endl;
    } while (hand < 1 || hand > 26);
    me = pc = hand;
    while (hand--) { pcDraw.push(deck.dealCard()); myDraw.push(deck.dealCard()); }
    bool stop = false;
    while (!stop && me > 0 && pc > 0) {
        char ans;
        cout << "\nPlay round " << round << " (y/n)? ";
        cin >> ans;
        if (ans != 'y' && ans != 'Y') stop = true;
        else {
            Card a, b;
            myDraw.top(a); pcDraw.top(b); myDraw.pop(); pcDraw.pop();
            cout << "------ Round " << round++ << " ------\nYour card: "; a.write_card();
            cout << "\nComputer's card: "; b.write_card(); cout << endl;
            if (a.get_value() == b.get_value()) { ties.push(a); ties.push(b); cout << "Tie round.\n"; }
            else if (a.get_value() > b.get_value()) { myWin.push(a); myWin.push(b); cout << "You win this round!\n"; }
            else { pcWin.push(b); pcWin.push(a); cout << "The computer wins this round!\n"; }
            me = myDraw.size() + myWin.size(); pc = pcDraw.size() + pcWin.size();
            cout << "Score: You " << me << ", Computer " << pc << endl;
            flip(pcDraw, pcWin, "the computer's"); flip(myDraw, myWin, "your");
        }
    }
    cout << "\n====== GAME OVER ======\nYour cards: " << me << "\nComputer's cards: " << pc << "\nTie pile: " << ties.size() << endl;
    cout << (me > pc ? "You win the game!" : me < pc ? "The computer wins the game!" : "The game is a draw.") << endl;
}
