// Student - HW2. Prints each round as a row of a table.
#include <iomanip>
#include <sstream>
#include "stack.h"

// write_card only prints, so borrow cout's buffer to get a string for setw
string text(const Card &c)
{
    ostringstream s;
    streambuf *old = cout.rdbuf(s.rdbuf());
    c.write_card();
    cout.rdbuf(old);
    return s.str();
}

void recycle(Stack &d, Stack &w, const string &tag)
{
    if (d.size() > 0) return;
    for (Card c; w.top(c) == success; w.pop()) {
        d.push(c);
        cout << "      | " << tag << " win->draw | " << text(c) << '\n';
    }
}

int main()
{
    Deck deck;
    deck.shuffle();
    int size = 0;
    while (size < 1 || size > 26) {
        cout << "Hand size [1..26]: ";
        if (!(cin >> size)) return 1;
        if (size < 1 || size > 26) cout << "Out of range.\n";
    }
    Stack pd, pw, cd, cw, tie;
    while (pd.size() < size) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    cout << left << "\nRound | Player             | Computer           | Winner\n" << string(58, '-') << '\n';
    int round = 0;
    char go;
    while (!pd.empty() && !cd.empty() && (cout << "Next [y/n]: ", cin >> go) && go == 'y') {
        Card p, c;
        pd.top(p); pd.pop(); cd.top(c); cd.pop();
        string who = "Tie";
        if (p.get_value() > c.get_value()) { who = "Player"; pw.push(p); pw.push(c); }
        else if (c.get_value() > p.get_value()) { who = "Computer"; cw.push(c); cw.push(p); }
        else { tie.push(p); tie.push(c); }
        string ptext = text(p), ctext = text(c);
        cout << '\n' << setw(6) << ++round << "| " << setw(19) << ptext << "| " << setw(19) << ctext << "| " << who << '\n';
        recycle(cd, cw, "Computer");
        recycle(pd, pw, "Player");
    }
    int P = pd.size() + pw.size(), C = cd.size() + cw.size();
    cout << "\nPlayer    Computer  Tied\n" << setw(10) << P << setw(10) << C << tie.size() << '\n';
    cout << "Result: " << (P == C ? "Draw" : P > C ? "Player" : "Computer") << '\n';
}
