// war.cc - A. Student - prints a table of the piles at the end
#include <iomanip>
#include "stack.h"

const int CPU = 0, YOU = 1;

int main() {
    const char *label[2] = {"Computer", "You"};
    Stack draw[2], win[2], tied;
    Deck deck;
    deck.shuffle();
    cout << "The deck has been shuffled.\n";

    int n = -1;
    while (n < 1 || n > 26) {
        cout << "Number of cards for each player (1 to 26): ";
        cin >> n;
    }
    for (int i = 0; i < 2 * n; i++) draw[i % 2].push(deck.dealCard());

    bool active = true;
    while (active) {
        char key;
        cout << "\nTurn over a card? (y/n): ";
        cin >> key;
        if (key != 'y') {
            active = false;
            continue;
        }
        Card up[2];
        for (int p = 0; p < 2; p++) {
            draw[p].top(up[p]);
            draw[p].pop();
            cout << left << setw(10) << label[p] << "| ";
            up[p].write_card();
            cout << '\n';
        }
        if (up[CPU].get_value() == up[YOU].get_value()) {
            tied.push(up[CPU]);
            tied.push(up[YOU]);
            cout << "Round winner: none (tie)\n";
        } else {
            int w = up[YOU].get_value() > up[CPU].get_value() ? YOU : CPU;
            win[w].push(up[w]);
            win[w].push(up[1 - w]);
            cout << "Round winner: " << label[w] << '\n';
        }
        for (int p = 0; p < 2; p++) {
            if (draw[p].empty()) {
                Card c;
                while (win[p].top(c) == success) {
                    win[p].pop();
                    draw[p].push(c);
                    cout << "[" << label[p] << "] win -> draw: ";
                    c.write_card();
                    cout << '\n';
                }
            }
            if (draw[p].empty()) active = false;
        }
    }

    int total[2];
    cout << '\n' << left << setw(10) << "" << right << setw(6) << "Draw" << setw(6) << "Win" << setw(7) << "Total" << '\n';
    for (int p = 0; p < 2; p++) {
        total[p] = draw[p].size() + win[p].size();
        cout << left << setw(10) << label[p] << right << setw(6) << draw[p].size() << setw(6) << win[p].size()
             << setw(7) << total[p] << '\n';
    }
    cout << "Cards in tie pile: " << tied.size() << '\n';
    if (total[YOU] == total[CPU]) cout << "Game winner: none (tie)\n";
    else cout << "Game winner: " << label[total[YOU] > total[CPU]] << '\n';
    return 0;
}
