#include "card.h"
#include "stack.h"
Deck dk; Stack U, UW, C, CW, T; Card u, c;
char ask() { char x = 'n'; cout << "\nanother card? (y/n) "; cin >> x; return x; }
void show(Card k) { k.write_value(); cout << " of "; k.write_suit(); }
void over(Stack &w, Stack &d) {
    Card k;
    for (bool need = d.empty(); need && !w.top(k); w.pop(), d.push(k))
        cout << "back in draw pile: ", show(k), cout << endl;
}
int main() {
    int n;
    for (dk.shuffle(), n = 0; n < 1 || n > 26; cin >> n)
        cout << "pick a hand size from 1 to 26 ";
    for (; n; C.push(dk.dealCard()), U.push(dk.dealCard()), n--);
    for (; !U.top(u) && !C.top(c) && ask() == 'y'; over(CW, C), over(UW, U)) {
        U.pop(), C.pop();
        cout << "your "; show(u);
        cout << " vs computer's "; show(c);
        cout << endl;
        bool mine = u.get_value() > c.get_value(), same = u.get_value() == c.get_value();
        Stack &to = same ? T : mine ? UW : CW;
        to.push(mine ? u : c);
        to.push(mine ? c : u);
        cout << (same ? "equal" : mine ? "yours is higher" : "computer's is higher") << endl;
    }
    n = U.size() + UW.size();
    int m = C.size() + CW.size();
    cout << "cards left - you: " << n << ", computer: " << m << ", tie pile: " << T.size() << endl;
    cout << (n > m ? "so you win" : n < m ? "so the computer wins" : "so nobody wins") << endl;
}
