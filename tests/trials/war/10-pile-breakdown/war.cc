#include "stack.h"
Stack pile[5];
enum { UD, UW, CD, CW, TP };
Card shift(int from, int to) { Card c; pile[from].top(c); pile[from].pop(); pile[to].push(c); return c; }
int sum(int d) { return pile[d].size() + pile[d + 1].size(); }
void line(const char *s, int d) { cout << s << pile[d].size() << " draw + " << pile[d + 1].size() << " win = " << sum(d) << " total\n"; }
int main() {
    Deck deck; deck.shuffle();
    int n = 0; char c;
    while (n < 1 || n > 26) { cout << "Deal how many (1 to 26)? "; cin >> n; }
    while (n--) { pile[CD].push(deck.dealCard()); pile[UD].push(deck.dealCard()); }
    while (sum(UD) && sum(CD) && cout << "Turn a card (y/n)? " && cin >> c && c == 'y') {
        Card u, k; pile[UD].top(u); pile[CD].top(k);
        u.write_card(); cout << " (you) against "; k.write_card(); cout << " (computer)\n";
        // cards go straight from draw pile to where they belong
        if (u.get_value() > k.get_value()) { shift(UD, UW); shift(CD, UW); cout << "Trick won by you\n"; }
        else if (u.get_value() < k.get_value()) { shift(CD, CW); shift(UD, CW); cout << "Trick won by computer\n"; }
        else { shift(UD, TP); shift(CD, TP); cout << "Trick tied\n"; }
        for (int d = CD; d >= UD; d -= 2)
            if (pile[d].empty())
                while (sum(d) > pile[d].size()) { shift(d + 1, d).write_card(); cout << " => draw pile\n"; }
    }
    line("You: ", UD); line("Computer: ", CD);
    cout << "Tie pile: " << pile[TP].size() << endl;
    int by = sum(UD) - sum(CD);
    if (by) cout << (by > 0 ? "You win" : "Computer wins") << " by " << abs(by) << " cards\n";
    else cout << "Dead even\n";
}
