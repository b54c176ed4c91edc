// Only got one round working so far.
#include "card.h"
#include "stack.h"
int getHand() {
    int n = 0;
    cout << "How many cards for each hand? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Try a number from 1 to 26: ";
    return n;
}
void turnOver(Stack &, Stack &) {
    // not written yet
}
void results() {
    cout << "Results coming soon!" << endl;
}
int main() {
    Deck deck;
    Stack userDraw, compDraw;
    cout << "\033[1mWAR (beta)\033[0m" << endl;
    deck.shuffle();
    int n = getHand();
    for (int i = 0; i < n; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    char c = 'n';
    cout << "Start (y/n)? "; cin >> c;
    if (c == 'y') {
        Card u, k;
        userDraw.top(u); compDraw.top(k);
        cout << "Your card is "; u.write_card(); cout << endl;
        cout << "Computer's card is "; k.write_card(); cout << endl;
        if (u.get_value() > k.get_value()) cout << "You win this round" << endl;
        else if (u.get_value() < k.get_value()) cout << "Computer wins this round" << endl;
        else cout << "This round is a tie" << endl;
        // put the cards somewhere, then loop
    }
    results();
}
