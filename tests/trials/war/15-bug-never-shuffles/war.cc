#include "stack.h"
class Game {
    Deck deck; Stack pd, pw, cd, cw, t;
    void flip(Stack &w, Stack &d) { Card c; while (w.top(c) == success) { w.pop(); d.push(c); cout << "  back in the draw pile: "; c.write_card(); cout << "\n"; } }
public:
    Game(int n) { while (n-- > 0) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); } }
    int you() { return pd.size() + pw.size(); }
    int cpu() { return cd.size() + cw.size(); }
    int ties() { return t.size(); }
    void step() {
        Card p, c;
        pd.top(p); cd.top(c); pd.pop(); cd.pop();
        cout << "You flipped "; p.write_card(); cout << "\nCPU flipped "; c.write_card(); cout << "\n";
        if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); cout << "You take it.\n"; }
        else if (p.get_value() < c.get_value()) { cw.push(c); cw.push(p); cout << "CPU takes it.\n"; }
        else { t.push(p); t.push(c); cout << "Tied.\n"; }
        if (cd.empty()) flip(cw, cd);
        if (pd.empty()) flip(pw, pd);
    }
};
int main() {
    int n; char c = 'y';
    cout << "Shuffling the deck...\n";
    do { cout << "Hand size (1-26): "; cin >> n; } while (n < 1 || n > 26);
    Game g(n);
    while (c == 'y' && g.you() && g.cpu()) { cout << "Flip a card? (y/n) "; cin >> c; if (c == 'y') g.step(); }
    cout << "You: " << g.you() << "\nCPU: " << g.cpu() << "\nTies: " << g.ties() << "\n";
    cout << (g.you() > g.cpu() ? "You win the game!" : g.you() < g.cpu() ? "CPU wins the game!" : "The game is a tie!") << "\n";
}
