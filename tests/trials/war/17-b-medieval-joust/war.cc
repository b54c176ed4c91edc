// A tournament, written as a state machine.
#include "card.h"
#include "stack.h"
enum State { MUSTER, ASK, JOUST, REGROUP, FEAST };
struct Army { const char *title; Stack ranks, captives; };
int strength(const Army &a) { return a.ranks.size() + a.captives.size(); }

int main() {
    Army host[2] = {{"The computer", Stack(), Stack()}, {"The player", Stack(), Stack()}};
    Stack fallen; Deck deck; Card k[2];
    State s = MUSTER;
    int n, tilt = 0; char c;
    cout << "o=|=======>  HEAR YE, HEAR YE  <=======|=o\n";
    deck.shuffle();
    while (s != FEAST) {
        if (s == MUSTER) {
            cout << "How many cards shall each army muster (1-26)? ";
            if (!(cin >> n)) return 1;
            if (n < 1 || n > 26) { cout << "Nay, that cannot be.\n"; continue; }
            while (n-- > 0) for (Army &a : host) a.ranks.push(deck.dealCard());
            s = ASK;
        } else if (s == ASK) {
            cout << "Wilt thou joust (y/n)? ";
            s = (cin >> c && c == 'y') ? JOUST : FEAST;
        } else if (s == JOUST) {
            cout << "~ Tilt " << ++tilt << " ~\n";
            for (int i = 1; i >= 0; i--) {
                host[i].ranks.top(k[i]); host[i].ranks.pop();
                cout << host[i].title << " sends forth the "; k[i].write_card(); cout << ".\n";
            }
            if (k[0].get_value() != k[1].get_value()) {
                int v = k[1].get_value() > k[0].get_value();
                host[v].captives.push(k[v]); host[v].captives.push(k[!v]);
                cout << host[v].title << " is victorious! Huzzah!\n";
            } else { fallen.push(k[0]); fallen.push(k[1]); cout << "Both are unhorsed. 'Tis a tie.\n"; }
            s = REGROUP;
        } else {
            for (Army &a : host) {
                if (!a.ranks.empty()) continue;
                Card m;
                while (a.captives.top(m) == success) {
                    a.captives.pop(); a.ranks.push(m);
                    cout << a.title << " returns the "; m.write_card(); cout << " to the ranks.\n";
                }
            }
            s = strength(host[0]) && strength(host[1]) ? ASK : FEAST;
        }
    }
    for (Army &a : host) cout << a.title << " commands " << strength(a) << " cards.\n";
    cout << "Upon the tie pile lie " << fallen.size() << " cards.\n";
    if (strength(host[0]) == strength(host[1])) cout << "The tournament is drawn.\n";
    else cout << host[strength(host[1]) > strength(host[0])].title << " wins the crown!\n";
}
