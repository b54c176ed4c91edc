// Student. colors work in the lab terminal
#include "stack.h"
#define RED "\033[31m"
#define GRN "\033[32m"
#define YEL "\033[33m"
#define OFF "\033[0m"
void paint(Card c) {
    if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED;
    c.write_card();
    cout << OFF "\n";
}
struct Side {
    Stack d, w;
    int n() { return d.size() + w.size(); }
    Card next() { Card c; d.top(c); d.pop(); return c; }
    void fix(const char *s) {
        if (d.size() || !w.size()) return;
        cout << YEL << s << " win pile is now the draw pile" OFF "\n";
        Card c;
        while (w.top(c) == success) { cout << "  ↪ "; paint(c); d.push(c); w.pop(); }
    }
} me, bot;
int main() {
    cout << "\033[2J\033[H\033[1m♠ ♥ WAR ♦ ♣" OFF "\n";
    Deck k; k.shuffle();
    Stack t;
    int h;
    cout << "Cards each → ";
    while (cin >> h && (h < 1 || h > 26)) cout << RED "✗ 1 to 26 only" OFF " → ";
    for (int i = 0; i < h; i++) { bot.d.push(k.dealCard()); me.d.push(k.dealCard()); }
    char c = 'y';
    while (c == 'y' && me.n() > 0 && bot.n() > 0) {
        cout << "Draw? y/n → ";
        if (!(cin >> c)) c = 'n';
        if (c != 'y') continue;
        Card a = me.next(), b = bot.next();
        cout << "You │ "; paint(a);
        cout << "Bot │ "; paint(b);
        if (a.get_value() > b.get_value()) { cout << GRN "✔ Round won" OFF "\n"; me.w.push(a); me.w.push(b); }
        else if (a.get_value() < b.get_value()) { cout << RED "✘ Round lost" OFF "\n"; bot.w.push(b); bot.w.push(a); }
        else { cout << YEL "= Round tied" OFF "\n"; t.push(a); t.push(b); }
        bot.fix("Bot's"); me.fix("Your");
    }
    cout << "You " << me.n() << " · Bot " << bot.n() << " · Tied " << t.size() << "\n";
    cout << (me.n() > bot.n() ? GRN "🏆 You win!" : me.n() < bot.n() ? RED "💀 Bot wins!" : YEL "🤝 Draw") << OFF "\n";
}
