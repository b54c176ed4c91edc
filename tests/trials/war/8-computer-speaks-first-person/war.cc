// The computer talks to you like a friend. By Student.
#include "card.h"
#include "stack.h"
#include <string>
void say(string before, Card c, string after) { cout << before; c.write_card(); cout << after; }
void flipPile(Stack &w, Stack &d) {
    Card c;
    while (w.top(c) == success) { say("   ...there goes the ", c, "\n"); w.pop(); d.push(c); }
}
int main() {
    Stack myDraw, myWins, yourDraw, yourWins, nobodys;
    Deck ourDeck;
    int howMany;
    cout << "Hi there! I'm your computer and I love War. Higher card wins, and aces are low.\nLet me shuffle real quick.\n";
    ourDeck.shuffle();
    cout << "So how many cards should we each get? ";
    cin >> howMany;
    while (howMany > 26 || howMany < 1) {
        cout << "Hmm, " << howMany << " won't work. How about something from 1 to 26? ";
        cin >> howMany;
    }
    for (int i = 0; i < howMany; i++) { myDraw.push(ourDeck.dealCard()); yourDraw.push(ourDeck.dealCard()); }
    string reply;
    cout << "One for me, one for you... done. Ready? (y/n) ";
    cin >> reply;
    while (reply[0] == 'y') {
        Card mine, yours;
        myDraw.top(mine); myDraw.pop(); yourDraw.top(yours); yourDraw.pop();
        say("\nI've got the ", mine, ", ");
        say("and you've got the ", yours, ". ");
        if (mine.get_value() > yours.get_value()) { cout << "Ha, I win that one!\n"; myWins.push(mine); myWins.push(yours); }
        else if (mine.get_value() < yours.get_value()) { cout << "Ugh, you beat me.\n"; yourWins.push(yours); yourWins.push(mine); }
        else { cout << "Jinx! Neither of us gets those.\n"; nobodys.push(mine); nobodys.push(yours); }
        if (myDraw.empty() && !myWins.empty()) { cout << "Hang on, I need to flip my pile.\n"; flipPile(myWins, myDraw); }
        if (yourDraw.empty() && !yourWins.empty()) { cout << "Let me flip yours for you.\n"; flipPile(yourWins, yourDraw); }
        reply = "n";
        if (!myDraw.empty() && !yourDraw.empty()) { cout << "Another? (y/n) "; cin >> reply; }
    }
    int me = myDraw.size() + myWins.size(), you = yourDraw.size() + yourWins.size();
    cout << "\nOkay, counting up. I have " << me << ", you have " << you << ", and we tied away " << nobodys.size() << ".\n";
    if (me > you) cout << "I win! Better luck next time.\n";
    else if (me < you) cout << "I lose. Good game, friend!\n";
    else cout << "Dead even!\n";
}
