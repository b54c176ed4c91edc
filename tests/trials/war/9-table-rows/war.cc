// Assignment 2 - Student. Prints the game as a table.
#include <iomanip>
#include <string>
#include "card.h"
#include "stack.h"
const string V[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string S[] = {"Clubs","Diamonds","Hearts","Spades"};
string name(Card c) { return V[c.get_value()] + " of " + S[c.get_suit()]; }
enum { CPU, YOU };

int main()
{
    Stack draw[2], win[2], tie;
    Deck deck;
    deck.shuffle();
    int n = 0;
    do {
        cout << "Hand size [1-26]: ";
        if (!(cin >> n)) return 1;
        if (n < 1 || n > 26) cout << "Out of range.\n";
    } while (n < 1 || n > 26);
    for (int i = 0; i < 2 * n; i++) draw[i % 2].push(deck.dealCard());

    cout << left << "\nRnd | Player              | Computer            | Winner\n" << string(60, '-') << endl;
    bool on = true;
    for (int r = 1; on; r++) {
        char ch = 'n';
        cout << "Next row? [y/n] ";
        cin >> ch;
        cout << endl;
        on = ch == 'y';
        if (on) {
            Card c[2];
            for (int p = 0; p < 2; p++) { draw[p].top(c[p]); draw[p].pop(); }
            cout << setw(4) << r << "| " << setw(20) << name(c[YOU]) << "| " << setw(20) << name(c[CPU]) << "| ";
            if (c[0].get_value() == c[1].get_value()) {
                tie.push(c[0]); tie.push(c[1]);
                cout << "Tie\n";
            } else {
                int p = c[YOU].get_value() > c[CPU].get_value() ? YOU : CPU;
                win[p].push(c[p]); win[p].push(c[1 - p]);
                cout << (p == YOU ? "Player\n" : "Computer\n");
            }
            for (int p = 0; p < 2; p++) {
                if (draw[p].empty())
                    while (!win[p].empty()) {
                        Card m; win[p].top(m); win[p].pop(); draw[p].push(m);
                        cout << "    | transfer (" << (p == YOU ? "Player" : "Computer") << "): " << name(m) << endl;
                    }
                if (draw[p].empty()) on = false;
            }
        }
    }
    int y = draw[YOU].size() + win[YOU].size(), c = draw[CPU].size() + win[CPU].size();
    cout << string(60, '-') << "\nPlayer    Computer  Ties\n" << setw(10) << y << setw(10) << c << tie.size() << endl;
    cout << "Result: " << (y > c ? "Player wins" : y < c ? "Computer wins" : "Draw") << endl;
    return 0;
}
