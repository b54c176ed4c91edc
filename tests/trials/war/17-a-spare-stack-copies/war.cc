#include "stack.h"
#include "card.h"

// couldnt get & to work so it returns the stack
Stack upsideDown(Stack s) {
    Stack r;
    Card c;
    while (s.size() != 0) {
        s.top(c);
        cout << "Flipped "; c.write_card(); cout << endl;
        r.push(c);
        s.pop();
    }
    return r;
}
int howmany(Stack a, Stack b) {
    int k = 0;
    while (a.pop() == success) k++;
    while (b.pop() == success) k++;
    return k;
}
int main() {
    Stack blank, d1, w1, d2, w2, t;
    Deck d;
    d.shuffle();
    int x;
    cout << "Cards? "; cin >> x;
    if (x < 1 || x > 26)
        do { cout << "Error. Cards? "; cin >> x; } while (x < 1 || x > 26);
    for (int i = 0; i < x + x; i++)
        if (i % 2) d1.push(d.dealCard()); else d2.push(d.dealCard());
    int flag = 1;
    do {
        char q; cout << "Go on? (y/n) "; cin >> q;
        if (q == 'n') flag = 0;
        if (flag) {
            Card a, b;
            d1.top(a); d2.top(b);
            cout << "Player plays "; a.write_card(); cout << ". Dealer plays "; b.write_card(); cout << "." << endl;
            if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << "Player scores." << endl; }
            else if (a.get_value() == b.get_value()) { t.push(a); t.push(b); cout << "Push (tie)." << endl; }
            else { w2.push(b); w2.push(a); cout << "Dealer scores." << endl; }
            d1.pop(); d2.pop();
            if (d2.empty()) { d2 = upsideDown(w2); w2 = blank; }
            if (d1.empty()) { d1 = upsideDown(w1); w1 = blank; }
            if (d1.empty() || d2.empty()) flag = 0;
        }
    } while (flag);
    cout << "Player " << howmany(d1, w1) << " Dealer " << howmany(d2, w2) << " Tie pile " << howmany(t, blank) << endl;
    if (howmany(d1, w1) > howmany(d2, w2)) cout << "Player wins." << endl;
    else if (howmany(d1, w1) < howmany(d2, w2)) cout << "Dealer wins." << endl;
    else cout << "Tie game." << endl;
}
