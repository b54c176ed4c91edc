// Student - War, live from the stadium
#include <iostream>
#include "stack.h"
using namespace std;

enum { HUMAN_DRAW, HUMAN_WIN, MACHINE_DRAW, MACHINE_WIN, TIES, PILES };

int main() {
    Stack pile[PILES];
    Deck deck;
    int size, turn = 0;
    const char* cheers[3] = {"What a play! The human scores!", "The human takes it and the crowd goes wild!", "Too easy for the human!"};
    const char* groans[3] = {"The machine steals it!", "Oh no, the machine scores!", "The machine wins that exchange!"};

    deck.shuffle();
    cout << "Good evening folks, it's HUMAN vs MACHINE!\nHow many cards per side tonight? ";
    cin >> size;
    while (size <= 0 || size >= 27) {
        cout << "The ref says no! League rules allow 1 through 26: ";
        cin >> size;
    }
    for (int k = 0; k < size; k++) {
        pile[MACHINE_DRAW].push(deck.dealCard());
        pile[HUMAN_DRAW].push(deck.dealCard());
    }
    int human = size, machine = size;
    char go;
    cout << "Kick off? (y/n) ";
    cin >> go;
    while (go == 'y' && human != 0 && machine != 0) {
        Card h, m;
        pile[HUMAN_DRAW].top(h);
        pile[HUMAN_DRAW].pop();
        pile[MACHINE_DRAW].top(m);
        pile[MACHINE_DRAW].pop();
        cout << "\nPlay #" << ++turn << ": the human leads with the ";
        h.write_card();
        cout << "...\n...and the machine counters with the ";
        m.write_card();
        cout << "!\n";
        if (h.get_value() > m.get_value()) {
            cout << cheers[turn % 3];
            pile[HUMAN_WIN].push(h); pile[HUMAN_WIN].push(m);
            human++; machine--;
        } else if (h.get_value() < m.get_value()) {
            cout << groans[turn % 3];
            pile[MACHINE_WIN].push(m); pile[MACHINE_WIN].push(h);
            human--; machine++;
        } else {
            cout << "Deadlock! Both cards are ejected!";
            pile[TIES].push(h); pile[TIES].push(m);
            human--; machine--;
        }
        cout << " Score: " << human << "-" << machine << "\n";
        // each win pile is right after its draw pile in the array
        for (int p = MACHINE_DRAW; p >= HUMAN_DRAW; p -= 2) {
            if (pile[p].empty()) {
                while (pile[p + 1].top(h) == success) {
                    cout << "Off the " << (p == HUMAN_DRAW ? "human" : "machine") << " bench comes the ";
                    h.write_card();
                    cout << "\n";
                    pile[p].push(h);
                    pile[p + 1].pop();
                }
            }
        }
        if (human != 0 && machine != 0) {
            cout << "Play on? (y/n) ";
            cin >> go;
        }
    }
    cout << "\nThere's the final whistle! Human " << human << ", Machine " << machine << ", with " << pile[TIES].size() << " cards ejected.\n";
    if (human > machine) cout << "The human is your champion!\n";
    else if (machine > human) cout << "The machine is your champion!\n";
    else cout << "It ends all square!\n";
}
