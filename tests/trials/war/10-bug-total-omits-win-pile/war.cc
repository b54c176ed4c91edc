#include "stack.h"
struct Player { Stack draw; Stack win; };
void restock(Player &p) {
    if (!p.draw.empty()) return;
    Card c;
    while (p.win.top(c) == success) { cout << "Restocking with "; c.write_card(); cout << endl; p.draw.push(c); p.win.pop(); }
}
int score(Player &p) { return p.draw.size(); }
int main() {
    Player human, ai; Stack ties; Deck deck;
    deck.shuffle();
    int n = -1;
    while (n < 1 || n > 26) { cout << "Starting hand size (max 26, min 1)?" << endl; cin >> n; }
    for (int i = n; i > 0; i--) { ai.draw.push(deck.dealCard()); human.draw.push(deck.dealCard()); }
    bool quit = false;
    while (!quit && !human.draw.empty() && !ai.draw.empty()) {
        char in; cout << "Draw a card? y/n" << endl; cin >> in;
        quit = in != 'y';
        if (!quit) {
            Card h, a;
            human.draw.top(h); human.draw.pop(); ai.draw.top(a); ai.draw.pop();
            cout << "Human - "; h.write_card(); cout << " / AI - "; a.write_card(); cout << endl;
            if (h.get_value() > a.get_value()) { human.win.push(h); human.win.push(a); cout << "Human is higher" << endl; }
            else if (h.get_value() < a.get_value()) { ai.win.push(a); ai.win.push(h); cout << "AI is higher" << endl; }
            else { ties.push(h); ties.push(a); cout << "Same value" << endl; }
            restock(ai); restock(human);
        }
    }
    cout << "Human finished with " << score(human) << " cards, AI finished with " << score(ai) << " cards, " << ties.size() << " tied" << endl;
    if (score(human) == score(ai)) cout << "No winner" << endl;
    else cout << "The winner is " << (score(human) > score(ai) ? "Human" : "AI") << endl;
}
