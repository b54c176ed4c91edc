// Student: also keeps stats on the rounds
#include "stack.h"
void cycle(Stack &w, Stack &d, const char *o) {
    int n = w.size();
    for (int i = 1; i <= n; i++) { Card c; w.top(c); w.pop(); d.push(c); cout << o << " card " << i << "/" << n << " moved: "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack pd, pw, cd, cw, tp;
    int size, won = 0, lost = 0, tied = 0; char more;
    deck.shuffle();
    cout << "Hand size: "; cin >> size;
    while (size < 1 || size > 26) { cout << size << " is not in 1-26. Hand size: "; cin >> size; }
    for (int i = 0; i < size; i++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    while (!pd.empty() && !cd.empty() && cout << "Play round " << won + lost + tied + 1 << "? " && cin >> more && more == 'y') {
        Card p, c; pd.top(p); cd.top(c); pd.pop(); cd.pop();
        int pv = p.get_value() + 1, cv = c.get_value() + 1;
        cout << "You: "; p.write_card(); cout << " (value " << pv << ")\nComputer: "; c.write_card(); cout << " (value " << cv << ")\n";
        if (pv > cv) { won++; pw.push(p); pw.push(c); cout << "Result: WIN"; }
        else if (pv < cv) { lost++; cw.push(c); cw.push(p); cout << "Result: LOSS"; }
        else { tied++; tp.push(p); tp.push(c); cout << "Result: TIE"; }
        cout << "   (record " << won << "-" << lost << "-" << tied << ")\n";
        if (cd.empty()) cycle(cw, cd, "Computer's");
        if (pd.empty()) cycle(pw, pd, "Your");
    }
    int a = pd.size() + pw.size(), b = cd.size() + cw.size();
    cout << "--- Summary ---\nRounds you won: " << won << "\nRounds computer won: " << lost << "\nRounds tied: " << tied
         << "\nYour cards: " << a << "\nComputer's cards: " << b << "\nTie pile cards: " << tp.size() << "\n";
    cout << (a > b ? "You win the game." : a < b ? "You lose the game." : "The game is tied.") << endl;
}
