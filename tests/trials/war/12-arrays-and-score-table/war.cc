// war.cc -- A. Student
// index 0 is the computer, index 1 is the player
#include <iomanip>
#include <string>
#include "stack.h"
#include "card.h"

const string NAME[2] = {"Computer", "Player"};

int main()
{
    Stack draw[2], win[2], tie;
    Deck deck;
    deck.shuffle();
    cout << "======== WAR ========\nDeck shuffled.\n";

    int n = 0;
    while (n < 1 || n > 26) {
        cout << "Cards per hand (1 to 26): ";
        cin >> n;
        if (n < 1 || n > 26) cout << "Out of range.\n";
    }
    for (int i = 0; i < n; i++)
        for (int p = 0; p < 2; p++)
            draw[p].push(deck.dealCard());

    bool stop = false;
    while (!stop) {
        char ch;
        cout << "\nFlip a card? (y/n): ";
        cin >> ch;
        if (ch == 'n' || ch == 'N') {
            stop = true;
            continue;
        }
        Card up[2];
        for (int p = 0; p < 2; p++) {
            draw[p].top(up[p]);
            draw[p].pop();
            cout << left << setw(9) << NAME[p] << ": ";
            up[p].write_card();
            cout << endl;
        }
        if (up[0].get_value() == up[1].get_value()) {
            tie.push(up[0]);
            tie.push(up[1]);
            cout << "Round winner: none (tie)\n";
        } else {
            int w = up[1].get_value() > up[0].get_value() ? 1 : 0;
            win[w].push(up[w]);
            win[w].push(up[1 - w]);
            cout << "Round winner: " << NAME[w] << endl;
        }
        for (int p = 0; p < 2; p++) {
            if (draw[p].empty()) {
                Card c;
                while (win[p].top(c) != underflow) {
                    cout << NAME[p] << " win pile -> draw pile: ";
                    c.write_card();
                    cout << endl;
                    draw[p].push(c);
                    win[p].pop();
                }
            }
            if (draw[p].empty()) {
                cout << NAME[p] << " is out of cards.\n";
                stop = true;
            }
        }
    }

    int total[2];
    cout << "\n" << setw(10) << "" << setw(6) << "Draw" << setw(6) << "Win" << "Total\n";
    for (int p = 0; p < 2; p++) {
        total[p] = draw[p].size() + win[p].size();
        cout << setw(10) << NAME[p] << setw(6) << draw[p].size() << setw(6) << win[p].size() << total[p] << endl;
    }
    cout << "Tie pile: " << tie.size() << endl;
    if (total[0] == total[1]) cout << "Game winner: none (tie)\n";
    else cout << "Game winner: " << NAME[total[1] > total[0]] << endl;
}
