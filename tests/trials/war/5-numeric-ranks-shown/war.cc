//------------------------------------------------------------
// war.cc   Student   CSCI 132
// Prints each card's rank (Ace = 1) so the comparison is easy to check.
//------------------------------------------------------------
#include <cassert>
#include "card.h"
#include "stack.h"

inline int rank_of(const Card &c) { return static_cast<int>(c.get_value()) + 1; }

// Pre: from is not empty.  Post: its top card is now on top of to.
void shift(Stack &from, Stack &to)
{
    Card c;
    Error_code e = from.top(c);
    assert(e == success);
    from.pop();
    to.push(c);
}

// Pre: s is not empty.  Post: top card is printed, its rank returned.
int peek(const Stack &s, const char *caption)
{
    Card c;
    s.top(c);
    cout << caption;
    c.write_card();
    cout << " (" << rank_of(c) << ")" << endl;
    return rank_of(c);
}

int main()
{
    Stack P, PW, C, CW, T;
    Deck D;
    D.shuffle();
    int n;
    cout << "Let n = cards per hand, 1 <= n <= 26.  n = ";
    cin >> n;
    while (n < 1 || 26 < n) { cout << "Not in range.  n = "; cin >> n; }
    for (int k = 0; k < n; ++k) { C.push(D.dealCard()); P.push(D.dealCard()); }
    char more;
    cout << "Begin? (y/n) ";
    cin >> more;
    for (int t = 1; more == 'y'; ++t) {
        cout << "\nTurn " << t << endl;
        int p = peek(P, "  Player:   ");
        int c = peek(C, "  Computer: ");
        if (p > c) { cout << "  " << p << " > " << c << ", so the player wins the turn.\n"; shift(P, PW); shift(C, PW); }
        else if (p < c) { cout << "  " << p << " < " << c << ", so the player loses the turn.\n"; shift(C, CW); shift(P, CW); }
        else { cout << "  " << p << " = " << c << ", so the turn is a tie.\n"; shift(C, T); shift(P, T); }
        if (C.empty()) while (!CW.empty()) { peek(CW, "  Transfer (computer): "); shift(CW, C); }
        if (P.empty()) while (!PW.empty()) { peek(PW, "  Transfer (player): "); shift(PW, P); }
        if (P.empty() || C.empty()) more = 'n';
        else { cout << "Continue? (y/n) "; cin >> more; }
    }
    int p = P.size() + PW.size(), c = C.size() + CW.size();
    cout << "\nPlayer = " << p << ", Computer = " << c << ", Ties = " << T.size() << " (sum = " << p + c + T.size() << ")\n";
    if (p == c) cout << "Therefore the game is a tie.\n";
    else cout << "Therefore the " << (p > c ? "player" : "computer") << " wins by " << abs(p - c) << " cards.\n";
}
