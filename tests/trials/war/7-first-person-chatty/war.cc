// Student
// The computer talks to you like it's a person sitting across the table :)
#include <string>
#include "card.h"
#include "stack.h"

bool saysYes(string question) {
    string word;
    cout << question << " ";
    while (cin >> word) {
        if (word[0] == 'y' || word[0] == 'Y') return true;
        if (word[0] == 'n' || word[0] == 'N') return false;
        cout << "Sorry, I only understand y or n! ";
    }
    return false;
}

void pickUp(Stack &winnings, Stack &hand) {
    Card card;
    while (winnings.top(card) != underflow) {
        hand.push(card);
        winnings.pop();
        cout << "...there goes the ";
        card.write_card();
        cout << "\n";
    }
}

int main() {
    Stack yourHand, yourWinnings, myHand, myWinnings, nobodys;
    Deck deck;
    cout << "Hi there! I'm your computer and I'd love to play War with you.\n"
            "The higher card wins, Aces are low, and if you run out of cards you lose.\n"
            "Give me a second to shuffle...\n";
    deck.shuffle();
    int howMany;
    cout << "Okay! How many cards should we each get? ";
    cin >> howMany;
    while (howMany < 1 || howMany > 26) {
        cout << "Hmm, " << howMany << " won't work. How about something from 1 to 26? ";
        cin >> howMany;
    }
    for (int k = 0; k < howMany; k++) {
        myHand.push(deck.dealCard());
        yourHand.push(deck.dealCard());
    }
    bool playing = saysYes("One for me, one for you... done. Ready?");
    while (playing) {
        Card mine, yours;
        myHand.top(mine);     myHand.pop();
        yourHand.top(yours);  yourHand.pop();
        cout << "\nI flipped the ";
        mine.write_card();
        cout << " and you flipped the ";
        yours.write_card();
        cout << ".\n";
        if (mine.get_value() > yours.get_value()) {
            cout << "Ha, I'll take those, thank you very much!\n";
            myWinnings.push(mine); myWinnings.push(yours);
        } else if (mine.get_value() < yours.get_value()) {
            cout << "Aw, you got me. They're all yours.\n";
            yourWinnings.push(yours); yourWinnings.push(mine);
        } else {
            cout << "Jinx! Neither of us gets those.\n";
            nobodys.push(mine); nobodys.push(yours);
        }
        if (myHand.empty() && !myWinnings.empty()) { cout << "Hang on, I need to pick up my winnings.\n"; pickUp(myWinnings, myHand); }
        if (yourHand.empty() && !yourWinnings.empty()) { cout << "Let me turn your winnings over for you.\n"; pickUp(yourWinnings, yourHand); }
        playing = !myHand.empty() && !yourHand.empty() && saysYes("Shall we do another?");
    }
    int me = myHand.size() + myWinnings.size(), you = yourHand.size() + yourWinnings.size();
    cout << "\nLet's count up. I've got " << me << " and you've got " << you << ", with " << nobodys.size() << " set aside from ties.\n";
    if (you > me) cout << "You beat me fair and square!\n";
    else if (me > you) cout << "Looks like I win! Better luck next time.\n";
    else cout << "We're dead even!\n";
}
