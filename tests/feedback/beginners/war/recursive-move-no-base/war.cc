#include <string>
#include "card.h"
#include "stack.h"

// moves the win pile onto the draw pile one card at a time
void moveAll(Stack &won, Stack &hand) {
    if (won.empty())
        return;
    Card one;
    won.top(one);
    hand.push(one);
    moveAll(won, hand);
    won.pop();
    cout << "Moving ";
    one.write_card();
    cout << endl;
}

bool wantsTo(string what) {
    string a;
    cout << "Do you want to " << what << " (y/n)? ";
    cin >> a;
    return a == "y";
}

int main() {
    Stack hand1, won1, hand2, won2, middle;
    Deck deck;
    int howMany = 0;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    while (howMany <= 0 || howMany >= 27) {
        cout << "How many cards in each hand (not more than 26)? ";
        cin >> howMany;
    }
    cout << "Dealing cards." << endl;
    while (hand1.size() < howMany) {
        hand2.push(deck.dealCard());
        hand1.push(deck.dealCard());
    }
    bool more = wantsTo("begin playing");
    while (more) {
        Card c1, c2;
        hand1.top(c1);
        hand2.top(c2);
        hand1.pop();
        hand2.pop();
        cout << "Your card is a "; c1.write_card();
        cout << endl << "The computer's card is a "; c2.write_card();
        cout << endl;
        if (c1.get_value() > c2.get_value()) { won1.push(c1); won1.push(c2); cout << "You win this round." << endl; }
        else if (c2.get_value() > c1.get_value()) { won2.push(c2); won2.push(c1); cout << "Computer wins this round" << endl; }
        else { middle.push(c1); middle.push(c2); cout << "This round is a tie." << endl; }
        if (hand2.empty()) moveAll(won2, hand2);
        if (hand1.empty()) moveAll(won1, hand1);
        more = !hand1.empty() && !hand2.empty() && wantsTo("continue");
    }
    int t1 = hand1.size() + won1.size();
    int t2 = hand2.size() + won2.size();
    cout << "You have " << t1 << " cards." << endl << "The computer has " << t2 << " cards." << endl;
    cout << "There are " << middle.size() << " cards in the tie pile." << endl;
    if (t1 != t2) cout << (t1 > t2 ? "You win!" : "Computer wins!") << endl;
    else cout << "Tie game." << endl;
}
