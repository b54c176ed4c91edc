// Student
// Plays war and cheers you on
#include "card.h"
#include "stack.h"
int compare(Card a, Card b) { return (a.get_value() > b.get_value()) - (a.get_value() < b.get_value()); }
void flipOver(Stack &wins, Stack &hand, string owner) {
    if (hand.empty() && !wins.empty()) {
        cout << "Time to flip " << owner << " win pile!" << endl;
        Card c;
        while (wins.top(c) == success) { cout << "- "; c.write_card(); cout << endl; hand.push(c); wins.pop(); }
    }
}
int main() {
    Stack hand, wins, compHand, compWins, tieStack; Deck deck; int size; string answer;
    deck.shuffle();
    cout << "Welcome!! How big should the hands be? "; cin >> size;
    while (size < 1 || size > 26) { cout << "Oopsie! Try 1 to 26: "; cin >> size; }
    for (int i = 0; i < size; i++) { compHand.push(deck.dealCard()); hand.push(deck.dealCard()); }
    cout << "Wanna play? (y/n) "; cin >> answer;
    while (answer == "y" || answer == "yes") {
        Card yours, theirs; hand.top(yours); hand.pop(); compHand.top(theirs); compHand.pop();
        cout << "You have the "; yours.write_card(); cout << "!\nThe computer has the "; theirs.write_card(); cout << "!\n";
        switch (compare(yours, theirs)) {
            case 1: cout << "Woohoo, you win the round!\n"; wins.push(yours); wins.push(theirs); break;
            case -1: cout << "Aww, the computer wins the round.\n"; compWins.push(theirs); compWins.push(yours); break;
            default: cout << "Whoa, a tie!\n"; tieStack.push(yours);
        }
        flipOver(compWins, compHand, "the computer's"); flipOver(wins, hand, "your");
        answer = "";
        if (!hand.empty() && !compHand.empty()) { cout << "One more? (y/n) "; cin >> answer; }
    }
    int a = hand.size() + wins.size(), b = compHand.size() + compWins.size();
    cout << "You've got " << a << " cards, the computer's got " << b << ", and the tie pile has " << tieStack.size() << ".\n";
    cout << (a > b ? "You win!! So proud!" : a < b ? "The computer wins. Next time!" : "It's a tie!") << endl;
}
