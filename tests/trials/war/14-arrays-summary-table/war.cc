#include <iomanip>
#include <string>
#include "stack.h"
const int CPU = 0, USER = 1;
int main() {
    string name[2] = {"Computer", "Player"};
    Stack draw[2], win[2], tie; Card up[2]; Deck deck; int n; char go;
    cout << "Shuffling cards.\n"; deck.shuffle();
    cout << "Number of cards in each hand (26 max): "; cin >> n;
    while (n > 26 || n <= 0) { cout << "ERROR: out of range.\nNumber of cards in each hand (26 max): "; cin >> n; }
    for (int i = 0; i < n * 2; i++) draw[i % 2].push(deck.dealCard());
    cout << "Begin playing? (y/n): "; cin >> go;
    while (go == 'y') {
        for (int p = USER; p >= CPU; p--) { draw[p].top(up[p]); draw[p].pop(); cout << left << setw(18) << name[p] + "'s card:"; up[p].write_card(); cout << endl; }
        if (up[0].get_value() == up[1].get_value()) { tie.push(up[0]); tie.push(up[1]); cout << "Round is a tie.\n"; }
        else { int w = up[USER].get_value() > up[CPU].get_value(); win[w].push(up[w]); win[w].push(up[1 - w]); cout << name[w] << " wins this round.\n"; }
        for (int p = 0; p < 2; p++)
            if (draw[p].empty()) {
                if (win[p].empty()) { cout << name[p] << " has no cards left.\n"; go = 'n'; }
                else cout << "Moving " << name[p] << "'s win pile to draw pile.\n";
                Card c;
                while (!win[p].empty()) { win[p].top(c); win[p].pop(); draw[p].push(c); cout << "\tMoving "; c.write_card(); cout << endl; }
            }
        if (go == 'y') { cout << "\nContinue? (y/n): "; cin >> go; }
    }
    int t[2];
    cout << "\nFinal card count\n----------------\n";
    for (int p = 1; p >= 0; p--) { t[p] = draw[p].size() + win[p].size(); cout << left << setw(12) << name[p] << t[p] << endl; }
    cout << setw(12) << "Tie pile" << tie.size() << endl;
    if (t[0] == t[1]) cout << "Tie game.\n"; else cout << "Winner: " << name[t[1] > t[0]] << endl;
}
