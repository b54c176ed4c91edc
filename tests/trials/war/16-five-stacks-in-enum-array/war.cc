#include "card.h"
#include "stack.h"
enum { MY_DRAW, MY_WIN, PC_DRAW, PC_WIN, TIED };
Stack pile[5];

// pre: pile[from] not empty. post: its top card is now on pile[to]
Card shift(int from, int to) {
    Card x;
    if (pile[from].top(x) != success) cout << "shift failed\n";
    pile[from].pop();
    pile[to].push(x);
    return x;
}
int owned(int d) { return pile[d].size() + pile[d + 1].size(); }

int main() {
    Deck d;
    d.shuffle();
    int n = 0;
    do {
        cout << "Hand size [1-26]: ";
        cin >> n;
    } while (cin && (n < 1 || n > 26));
    while (n--) {
        pile[PC_DRAW].push(d.dealCard());
        pile[MY_DRAW].push(d.dealCard());
    }
    char k = 'y';
    while (k == 'y' && owned(MY_DRAW) && owned(PC_DRAW)) {
        cout << "Flip? [y/n] ";
        cin >> k;
        if (k != 'y') continue;
        Card a, b;
        pile[MY_DRAW].top(a);
        pile[PC_DRAW].top(b);
        cout << "YOU: "; a.write_card();
        cout << "   |   CPU: "; b.write_card();
        cout << "\n";
        if (a.get_value() == b.get_value()) {
            cout << "-> tie\n"; shift(MY_DRAW, TIED); shift(PC_DRAW, TIED);
        } else if (a.get_value() > b.get_value()) {
            cout << "-> round goes to YOU\n"; shift(MY_DRAW, MY_WIN); shift(PC_DRAW, MY_WIN);
        } else {
            cout << "-> round goes to CPU\n"; shift(PC_DRAW, PC_WIN); shift(MY_DRAW, PC_WIN);
        }
        for (int p = PC_DRAW; p >= MY_DRAW; p -= 2)
            if (pile[p].empty())
                while (!pile[p + 1].empty()) {
                    cout << (p ? "  CPU" : "  YOU") << " recycle ";
                    shift(p + 1, p).write_card();
                    cout << "\n";
                }
    }
    cout << "FINAL  YOU " << owned(MY_DRAW) << " | CPU " << owned(PC_DRAW) << " | TIED " << pile[TIED].size() << "\n";
    if (owned(MY_DRAW) == owned(PC_DRAW)) cout << "Winner: nobody\n";
    else cout << "Winner: " << (owned(MY_DRAW) > owned(PC_DRAW) ? "YOU" : "CPU") << "\n";
}
