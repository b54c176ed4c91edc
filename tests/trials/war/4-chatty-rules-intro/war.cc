// Hi! This is my War game :)  - Student
#include <string>
#include "stack.h"
#include "card.h"

void explainTheRules() {
    cout << "Hi there, and welcome to War! Here's how it works: we each flip a card.\n"
            "If yours is higher, you win the round. If mine is higher, I win the round.\n"
            "If it's a tie, both cards go in the tie pile. Aces are low and Kings are high.\n"
            "If you have no cards left, you lose. Good luck!\n\n";
}
// keeps asking until they give a real answer
bool askNicely(string question) {
    string answer;
    cout << question;
    while (cin >> answer) {
        if (answer == "y" || answer == "yes") return true;
        if (answer == "n" || answer == "no") return false;
        cout << "Sorry, I didn't catch that! y or n? ";
    }
    return false;
}
// flips a pile over
void pickUp(Stack &winnings, Stack &hand) {
    string word = "First";
    while (winnings.empty() == false) {
        Card theCard;
        winnings.top(theCard); winnings.pop(); hand.push(theCard);
        cout << "  " << word << " the "; theCard.write_card(); cout << "\n";
        word = "then";
    }
}
int main() {
    explainTheRules();
    Deck ourDeck;
    ourDeck.shuffle();
    int howMany;
    cout << "So, how many cards should we each get? ";
    cin >> howMany;
    while (howMany > 26 || howMany < 1) {
        cout << "Oops, " << howMany << " won't work! Anything from 1 to 26 is fine: ";
        cin >> howMany;
    }
    Stack yourHand, yourWins, myHand, myWins, tiePile;
    for (int i = 0; i < howMany; i++) {
        myHand.push(ourDeck.dealCard());    // one for me
        yourHand.push(ourDeck.dealCard());  // one for you
    }
    bool keepGoing = askNicely("All dealt! Shall we start? (y/n) ");
    while (keepGoing) {
        Card yours, mine;
        yourHand.top(yours); yourHand.pop();
        myHand.top(mine); myHand.pop();
        cout << "\nI flipped the "; mine.write_card(); cout << ", and you flipped the "; yours.write_card(); cout << ".\n";
        if (mine.get_value() > yours.get_value()) { cout << "Yay, I get this one! Sorry!\n"; myWins.push(mine); myWins.push(yours); }
        else if (mine.get_value() < yours.get_value()) { cout << "Nice, you got me that time!\n"; yourWins.push(yours); yourWins.push(mine); }
        else { cout << "Jinx! Same value, so neither of us wins.\n"; tiePile.push(mine); tiePile.push(yours); }
        if (myHand.empty() && !myWins.empty()) { cout << "Hang on, I need to pick up my win pile.\n"; pickUp(myWins, myHand); }
        if (yourHand.empty() && !yourWins.empty()) { cout << "Let's pick up your win pile.\n"; pickUp(yourWins, yourHand); }
        if (myHand.empty() || yourHand.empty()) keepGoing = false;
        else keepGoing = askNicely("Want to keep going? (y/n) ");
    }
    int you = yourHand.size() + yourWins.size(), me = myHand.size() + myWins.size();
    cout << "\nThat was fun! You ended up with " << you << " cards and I ended up with " << me << ". We lost " << tiePile.size() << " to ties.\n";
    if (you > me) cout << "Congratulations, you beat me!\n";
    else if (me > you) cout << "Looks like I won. Better luck next time!\n";
    else cout << "We tied! Great minds think alike.\n";
}
