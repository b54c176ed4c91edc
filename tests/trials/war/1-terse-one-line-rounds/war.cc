#include "stack.h"

Stack d[2], w[2], t; // 0 = cpu, 1 = you
const char *nm[] = {"cpu", "you"};

int tot(int p) { return d[p].size() + w[p].size(); }
Card get(Stack &s) { Card c; s.top(c); s.pop(); return c; }

int main() {
    Deck k;
    k.shuffle();
    int n;
    do { cout << "cards (1-26)? "; if (!(cin >> n)) return 1; } while (n < 1 || n > 26);
    for (int i = 0; i < 2 * n; i++) d[i % 2].push(k.dealCard());
    char a;
    while (tot(0) && tot(1) && cout << "go? " && cin >> a && a == 'y') {
        Card c[2] = {get(d[0]), get(d[1])};
        cout << "you "; c[1].write_card();
        cout << ", cpu "; c[0].write_card();
        if (c[0].get_value() == c[1].get_value()) {
            t.push(c[0]); t.push(c[1]);
            cout << " -> tie\n";
        } else {
            int p = c[1].get_value() > c[0].get_value();
            w[p].push(c[p]); w[p].push(c[!p]);
            cout << " -> " << nm[p] << "\n";
        }
        for (int p = 0; p < 2; p++)
            if (d[p].empty())
                while (!w[p].empty()) {
                    Card x = get(w[p]);
                    d[p].push(x);
                    cout << "move " << nm[p] << " "; x.write_card(); cout << "\n";
                }
    }
    cout << "you " << tot(1) << " cpu " << tot(0) << " tie " << t.size() << "\n";
    cout << "winner: " << (tot(0) == tot(1) ? "none" : nm[tot(1) > tot(0)]) << "\n";
}
