#include "stack.h"
#include "card.h"
int points(Card c) { return int(c.get_value()) + 1; }
void show(Card c) { c.write_card(); cout << " (worth " << points(c) << ")" << endl; }
bool dump(Stack &w, Stack &d) {
    Card c;
    int moved = 0;
    while (w.top(c) == success) { cout << "  flipping "; show(c); d.push(c); w.pop(); moved++; }
    cout << "  " << moved << " moved" << endl;
    return moved > 0;
}
int main() {
    Stack myD, myW, opD, opW, ties;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "How many cards per person? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Has to be more than 0 and at most 26! How many cards per person? "; cin >> n; }
    for (int i = 0; i < n; i++) {
        Card c = deck.dealCard();
        opD.push(c);
        cout << "dealt to computer: "; c.write_card(); cout << endl; // TODO take out
        c = deck.dealCard();
        myD.push(c);
        cout << "dealt to player: "; c.write_card(); cout << endl;
    }
    bool ok1 = true, ok2 = true;
    char yn;
    cout << "Begin? (y/n) "; cin >> yn;
    while (yn == 'y' && ok1 && ok2) {
        Card m, o;
        myD.top(m); myD.pop(); opD.top(o); opD.pop();
        cout << "Player card: "; show(m);
        cout << "Computer card: "; show(o);
        if (points(m) > points(o)) { cout << "Player wins by " << points(m) - points(o) << endl; myW.push(m); myW.push(o); }
        else if (points(m) < points(o)) { cout << "Computer wins by " << points(o) - points(m) << endl; opW.push(o); opW.push(m); }
        else { cout << "Tie" << endl; ties.push(m); ties.push(o); }
        if (opD.empty()) { cout << "Computer draw pile empty" << endl; ok2 = dump(opW, opD); }
        if (myD.empty()) { cout << "Player draw pile empty" << endl; ok1 = dump(myW, myD); }
        if (ok1 && ok2) { cout << "One more? (y/n) "; cin >> yn; }
    }
    int a = myD.size() + myW.size(), b = opD.size() + opW.size();
    cout << "Player total " << a << endl << "Computer total " << b << endl << "Tie total " << ties.size() << endl;
    if (a != b) cout << (a > b ? "Player" : "Computer") << " wins the whole game" << endl;
    else cout << "The whole game is a tie" << endl;
}
