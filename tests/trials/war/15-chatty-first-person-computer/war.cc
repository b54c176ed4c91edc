// The computer talks to you like it is a person
#include <string>
#include "stack.h"
#include "card.h"

void scoop(Stack &won, Stack &hand) {
    while (!won.empty()) {
        Card c;
        won.top(c); won.pop(); hand.push(c);
        cout << "   ...there goes the "; c.write_card(); cout << endl;
    }
}
int main() {
    cout << "Hi there! I'm your computer and I would love a game of War." << endl;
    cout << "Give me a second to mix up the deck... done!" << endl;
    Deck deck; deck.shuffle();
    int many;
    cout << "So, how many cards should we each get? I can do up to 26. ";
    cin >> many;
    while (many < 1 || many > 26) { cout << "Ha, nice try. Something from 1 to 26 please: "; cin >> many; }
    Stack myHand, myWon, yourHand, yourWon, nobody;
    for (int i = 0; i < many; i++) { myHand.push(deck.dealCard()); yourHand.push(deck.dealCard()); }
    cout << "One for me, one for you... all dealt." << endl;
    bool more = true;
    while (more) {
        string s;
        cout << "Shall we flip a card? (y/n) ";
        cin >> s;
        if (s.empty() || s[0] != 'y') { more = false; cout << "Aww, okay. Let's count up." << endl; }
        else {
            Card mine, yours;
            myHand.top(mine); myHand.pop(); yourHand.top(yours); yourHand.pop();
            cout << "I put down the "; mine.write_card();
            cout << " and you put down the "; yours.write_card(); cout << "." << endl;
            if (mine.get_value() > yours.get_value()) { cout << "Those are mine, thank you very much!" << endl; myWon.push(mine); myWon.push(yours); }
            else if (mine.get_value() < yours.get_value()) { cout << "Rats, you got me. Take them." << endl; yourWon.push(yours); yourWon.push(mine); }
            else { cout << "Jinx! Neither of us gets those." << endl; nobody.push(mine); nobody.push(yours); }
            if (myHand.empty() && !myWon.empty()) { cout << "Hang on, I need to turn my winnings over." << endl; scoop(myWon, myHand); }
            if (yourHand.empty() && !yourWon.empty()) { cout << "Let me turn your winnings over for you." << endl; scoop(yourWon, yourHand); }
            if (myHand.empty() || yourHand.empty()) { more = false; cout << "Looks like that's the end of the road." << endl; }
        }
    }
    int me = myHand.size() + myWon.size(), you = yourHand.size() + yourWon.size();
    cout << "I'm holding " << me << " cards, you're holding " << you << ", and " << nobody.size() << " got tied away." << endl;
    if (me > you) cout << "I win! Better luck next time." << endl;
    else if (you > me) cout << "You beat me! Well played." << endl;
    else cout << "Dead even. Let's call it a draw." << endl;
}
