// A little menu before each round: play, stop, rules or status.
#include <cctype>
#include "card.h"
#include "stack.h"
class Game {
    Stack ud, uw, cd, cw, t;
    void turn(Stack &w, Stack &d, const char *msg) {
        if (d.size() > 0 || w.size() == 0) return;
        cout << msg << endl;
        for (int k = w.size(); k > 0; k--) {
            Card x; w.top(x); w.pop(); d.push(x);
            cout << " * "; x.write_card(); cout << endl;
        }
    }
public:
    Game(int n) {
        Deck deck; deck.shuffle();
        for (; n > 0; n--) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    }
    int user() { return ud.size() + uw.size(); }
    int comp() { return cd.size() + cw.size(); }
    void status() { cout << "You: " << user() << " cards | Computer: " << comp() << " cards | Ties: " << t.size() << " cards" << endl; }
    void play() {
        Card u, c;
        ud.top(u); ud.pop(); cd.top(c); cd.pop();
        cout << "You drew "; u.write_card(); cout << " and the computer drew "; c.write_card(); cout << "." << endl;
        if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "This round goes to you." << endl; }
        else if (c.get_value() > u.get_value()) { cw.push(c); cw.push(u); cout << "This round goes to the computer." << endl; }
        else { t.push(u); t.push(c); cout << "This round is tied." << endl; }
        turn(uw, ud, "Your win pile becomes your draw pile:");
        turn(cw, cd, "The computer's win pile becomes its draw pile:");
    }
};
int main() {
    int n;
    cout << "How many cards each? ";
    while (cin >> n && !(n >= 1 && n <= 26)) cout << "Invalid. Choose from 1 to 26: ";
    if (!cin) return 1;
    Game g(n);
    bool quit = false;
    while (!quit && g.user() > 0 && g.comp() > 0) {
        cout << "\n--- MENU ---\n y) play a round\n n) stop the game\n s) status\n r) rules\nChoice (y/n/s/r): ";
        char ch = 'n';
        cin >> ch;
        switch (tolower(ch)) {
        case 'y': g.play(); break;
        case 'n': quit = true; break;
        case 's': g.status(); break;
        case 'r': cout << "Higher card wins. Aces are low." << endl; break;
        default: cout << "That is not on the menu." << endl;
        }
    }
    cout << "\nGame over." << endl;
    g.status();
    if (g.user() == g.comp()) cout << "Nobody wins, it's a tie." << endl;
    else cout << (g.user() > g.comp() ? "You win" : "The computer wins") << " by " << abs(g.user() - g.comp()) << " cards." << endl;
}
