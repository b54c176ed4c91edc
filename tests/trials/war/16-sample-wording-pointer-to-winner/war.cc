#include "stack.h"
#include "card.h"
void turn_over(Stack *w, Stack *d, bool computer) {
    if (!d->empty() || w->empty()) return;
    cout << "Moving " << (computer ? "computer's" : "your") << " win pile to draw pile.\n";
    Card *c = new Card;
    while (w->top(*c) == success) { w->pop(); d->push(*c); cout << "Moving "; c->write_card(); cout << "\n"; }
    delete c;
}
int main() {
    Stack *ud = new Stack, *uw = new Stack, *cd = new Stack, *cw = new Stack, *tp = new Stack;
    Deck *deck = new Deck();
    cout << "Shuffling cards.\n";
    deck->shuffle();
    int n;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || 26 < n) {
        cout << (n > 26 ? "That's too many cards.  Please enter a number less than 27: " : "Please enter a number greater than zero: ");
        cin >> n;
    }
    cout << "\nDealing cards.\n\nDo you want to begin playing (y/n)? ";
    for (int i = 0; i < n; i++) { cd->push(deck->dealCard()); ud->push(deck->dealCard()); }
    char c;
    while (!ud->empty() && !cd->empty() && cin >> c && c == 'y') {
        Card one, two;
        ud->top(one); ud->pop(); cd->top(two); cd->pop();
        cout << "\nYour card is a "; one.write_card();
        cout << "\nThe computer's card is a "; two.write_card();
        Stack *dest = tp;
        if (one.get_value() > two.get_value()) dest = uw;
        else if (one.get_value() < two.get_value()) { dest = cw; Card s = one; one = two; two = s; }
        dest->push(one);
        dest->push(two);
        cout << (dest == uw ? "\nYou win this round." : dest == cw ? "\nComputer wins this round" : "\nThis round is a tie.") << "\n\n";
        turn_over(cw, cd, true);
        turn_over(uw, ud, false);
        if (!ud->empty() && !cd->empty()) cout << "Do you want to continue (y/n)? ";
    }
    int x = ud->size() + uw->size(), y = cd->size() + cw->size();
    cout << "You have " << x << " cards.\nThe computer has " << y << " cards.\nThere are " << tp->size() << " cards in the tie pile.\n";
    if (x > y) cout << "You win!\n"; else if (x < y) cout << "You lose!\n"; else cout << "Nobody wins.\n";
    delete ud; delete uw; delete cd; delete cw; delete tp; delete deck;
}
