#include "stack.h"
// not allowed to use break so i used try/catch
struct Side {
    Stack draw, won;
    int all() { return draw.size() + won.size(); }
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
    void take(Card own, Card other) { won.push(own); won.push(other); }
    void reload(const char *label) {
        if (draw.size() > 0 || won.size() == 0) return;
        cout << label;
        Card c;
        do {
            won.top(c); won.pop(); draw.push(c);
            c.write_card();
            cout << (won.empty() ? "\n" : ", ");
        } while (!won.empty());
    }
};
int main() {
    Side you, bot;
    Stack tied;
    Deck d;
    d.shuffle();
    int n;
    while (cout << "Size of hand? ", cin >> n, n < 1 || n > 26) cout << "Out of range.\n";
    do { bot.draw.push(d.dealCard()); you.draw.push(d.dealCard()); } while (--n);
    try {
        while (true) {
            cout << "Next battle (y/n)? ";
            char a; cin >> a;
            if (a != 'y' && a != 'Y') throw "Stopped.";
            Card y = you.next(), b = bot.next();
            cout << "You: "; y.write_card(); cout << " | Bot: "; b.write_card(); cout << endl;
            if (y.get_value() > b.get_value()) { you.take(y, b); cout << "You won the battle\n"; }
            else if (y.get_value() < b.get_value()) { bot.take(b, y); cout << "Bot won the battle\n"; }
            else { tied.push(y); tied.push(b); cout << "Stalemate\n"; }
            if (!you.all() || !bot.all()) throw "Somebody ran out.";
            bot.reload("Bot reloads: ");
            you.reload("You reload: ");
        }
    } catch (const char *why) { cout << why << endl; }
    cout << "You: " << you.all() << " | Bot: " << bot.all() << " | Ties: " << tied.size() << endl;
    if (you.all() != bot.all()) cout << (you.all() > bot.all() ? "You" : "Bot") << " won the war\n";
    else cout << "The war is a stalemate\n";
}
