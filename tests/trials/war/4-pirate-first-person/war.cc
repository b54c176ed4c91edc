// War, but with pirates. by Student
#include <string>
#include "card.h"
#include "stack.h"

struct Sailor { Stack hand, loot; };

int worth(Sailor &s) { return s.hand.size() + s.loot.size(); }

void haul(Sailor &s, string whose) {
    if (!s.hand.empty() || s.loot.empty()) return;
    cout << "Haulin' " << whose << " loot back on deck:\n";
    do {
        Card c;
        s.loot.top(c);
        s.loot.pop();
        s.hand.push(c);
        cout << "  heave! "; c.write_card(); cout << "\n";
    } while (!s.loot.empty());
}

int main() {
    cout << "~~~ AHOY! I be Captain Compiler and this be WAR ~~~\n";
    Deck deck; deck.shuffle();
    Sailor cap, mate;
    Stack sea;
    int k = 0;
    cout << "How many cards apiece, matey? ";
    cin >> k;
    while (cin && (k > 26 || k <= 0)) {
        cout << "Arr, no. Betwixt 1 and 26: ";
        cin >> k;
    }
    for (; k > 0; k--) { cap.hand.push(deck.dealCard()); mate.hand.push(deck.dealCard()); }
    bool sailing = true;
    while (sailing) {
        string s;
        cout << "\nDare ye flip a card (y/n)? ";
        cin >> s;
        if (s != "y" && s != "Y") sailing = false;
        else {
            Card yers, mine;
            mate.hand.top(yers); cap.hand.top(mine);
            mate.hand.pop(); cap.hand.pop();
            cout << "Ye throw down the "; yers.write_card();
            cout << "\nI answer with the "; mine.write_card();
            if (yers.get_value() == mine.get_value()) {
                cout << "\nDead even! Both go to Davy Jones.\n";
                sea.push(yers); sea.push(mine);
            } else if (yers.get_value() > mine.get_value()) {
                cout << "\nBlast! The booty be yers.\n";
                mate.loot.push(yers); mate.loot.push(mine);
            } else {
                cout << "\nHar har! The booty be mine.\n";
                cap.loot.push(mine); cap.loot.push(yers);
            }
            haul(cap, "me own");
            haul(mate, "yer");
            sailing = worth(cap) > 0 && worth(mate) > 0;
        }
    }
    cout << "\nYe hold " << worth(mate) << " cards, I hold " << worth(cap) << ", and " << sea.size() << " lie on the sea floor.\n";
    if (worth(mate) > worth(cap)) cout << "Ye bested me! The ship be yers.\n";
    else if (worth(mate) < worth(cap)) cout << "I win! Walk the plank!\n";
    else cout << "A draw. We split the rum.\n";
}
