// Space War - Student
#include "stack.h"
#include <string>

struct Fleet {
    string callsign;
    Stack active, docked;
    int ships() { return active.size(); }
    Card launch() {
        Card c;
        active.top(c); active.pop();
        cout << "> " << callsign << " launch "; c.write_card(); cout << endl;
        return c;
    }
    void score(Card own, Card enemy) {
        docked.push(own); docked.push(enemy);
        cout << "> Direct hit! " << callsign << " win the sector." << endl;
    }
    void undock() {
        if (ships() > 0) return;
        Card c;
        while (docked.top(c) == success) {
            docked.pop(); active.push(c);
            cout << ">   " << callsign << " undock "; c.write_card(); cout << endl;
        }
    }
};

int main() {
    Fleet us, them;
    us.callsign = "Humans";
    them.callsign = "Robots";
    Stack blackHole;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "> Commander, you lead the Humans. Fleet size? ";
    cin >> n;
    while (n > 26 || n < 1) { cout << "> Negative. Hangar holds 1 to 26. Fleet size? "; cin >> n; }
    for (int i = 0; i < n; i++) { them.active.push(deck.dealCard()); us.active.push(deck.dealCard()); }
    char order = 'y';
    while (order == 'y' && us.ships() > 0 && them.ships() > 0) {
        cout << "> Engage (y/n)? ";
        cin >> order;
        if (order == 'y') {
            Card a = us.launch();
            Card b = them.launch();
            if (a.get_value() > b.get_value()) us.score(a, b);
            else if (b.get_value() > a.get_value()) them.score(b, a);
            else { blackHole.push(a); blackHole.push(b); cout << "> Tie. Both lost to the black hole." << endl; }
            them.undock();
            us.undock();
        }
    }
    cout << "> MISSION REPORT: Humans " << us.ships() << ", Robots " << them.ships() << ", black hole " << blackHole.size() << endl;
    if (us.ships() == them.ships()) cout << "> Ceasefire. It is a draw." << endl;
    else cout << "> " << (us.ships() > them.ships() ? us : them).callsign << " win the war." << endl;
}
