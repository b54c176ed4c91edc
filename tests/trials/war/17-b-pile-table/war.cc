// Shows a table of all piles after each round and at the end.
#include <iomanip>
#include "card.h"
#include "stack.h"
enum { COMP, USER };
const char *NAME[] = {"Computer", "Player"};

void table(Stack draw[], Stack win[], const Stack &tie) {
    cout << "+----------+------+-----+-------+\n|          | Draw | Win | Total |\n+----------+------+-----+-------+\n";
    for (int p = USER; p >= COMP; p--)
        cout << "| " << left << setw(8) << NAME[p] << right << " | " << setw(4) << draw[p].size() << " | " << setw(3)
             << win[p].size() << " | " << setw(5) << draw[p].size() + win[p].size() << " |\n";
    cout << "| Tie pile |    - |   - | " << setw(5) << tie.size() << " |\n+----------+------+-----+-------+\n";
}
int main() {
    Stack draw[2], win[2], tie;
    Deck deck;
    deck.shuffle();
    int n = -1;
    while (cin && (n < 1 || n > 26)) { cout << "Enter the hand size (1..26): "; cin >> n; }
    for (int i = 0; i < 2 * n; i++) draw[i % 2].push(deck.dealCard());
    bool over = false;
    while (!over) {
        char k = 'n';
        cout << "Next round (y/n)? ";
        cin >> k;
        if (k == 'n') { over = true; continue; }
        Card c[2];
        for (int p = 0; p < 2; p++) {
            draw[p].top(c[p]); draw[p].pop();
            cout << left << setw(9) << NAME[p] << ": "; c[p].write_card(); cout << "\n";
        }
        if (c[0].get_value() == c[1].get_value()) {
            tie.push(c[0]); tie.push(c[1]);
            cout << "Result   : tie\n";
        } else {
            int w = c[USER].get_value() > c[COMP].get_value() ? USER : COMP;
            win[w].push(c[w]); win[w].push(c[1 - w]);
            cout << "Result   : " << NAME[w] << " wins\n";
        }
        for (int p = 0; p < 2; p++) {
            if (draw[p].empty())
                for (Card m; win[p].top(m) == success; win[p].pop()) {
                    draw[p].push(m);
                    cout << NAME[p] << " moves "; m.write_card(); cout << " to the draw pile\n";
                }
            if (draw[p].empty()) over = true;
        }
        if (!over) table(draw, win, tie);
    }
    cout << "\nFINAL STANDINGS\n";
    table(draw, win, tie);
    int lead = draw[USER].size() + win[USER].size() - draw[COMP].size() - win[COMP].size();
    cout << "Winner: " << (lead == 0 ? "nobody (draw)" : NAME[lead > 0]) << "\n";
}
