// war.cc -- War on the high seas. Student, hw 2
// (the Cap'n is the computer)
#include <string>
#include "card.h"
#include "stack.h"

struct Sailor { Stack hand; Stack chest; };

int booty(Sailor &s) { return s.hand.size() + s.chest.size(); }

// dumps the chest (win pile) into the hand (draw pile) if the hand ran dry
void restock(Sailor &s, string shout) {
    if (!s.hand.empty() || s.chest.empty()) return;
    cout << shout << "\n";
    for (Card c; s.chest.top(c) == success; s.chest.pop()) {
        cout << "   ~ out tumbles the "; c.write_card(); cout << "\n";
        s.hand.push(c);
    }
}

int main() {
    Sailor ye, capn;
    Stack locker;
    Deck deck;
    cout << "AHOY! Ye be playin' WAR against Cap'n Computer!\n";
    deck.shuffle();
    int n = 0;
    cout << "How many cards fer each of us, matey? ";
    while (cin >> n && (n < 1 || n > 26))
        cout << "Blimey! Twixt 1 and 26, ye scallywag: ";
    while (n-- > 0) { capn.hand.push(deck.dealCard()); ye.hand.push(deck.dealCard()); }

    bool sailing = true;
    while (sailing) {
        char aye = 'n';
        cout << "\nFire the cannons? (y/n) ";
        cin >> aye;
        if (aye != 'y' && aye != 'Y') sailing = false;
        else {
            Card a, b;
            ye.hand.top(a); ye.hand.pop();
            capn.hand.top(b); capn.hand.pop();
            cout << "Ye slap down the "; a.write_card();
            cout << "\nThe Cap'n answers with the "; b.write_card(); cout << "\n";
            if (a.get_value() == b.get_value()) {
                cout << "Dead even! Both go to Davy Jones' locker.\n";
                locker.push(a); locker.push(b);
            } else if (a.get_value() > b.get_value()) {
                cout << "Yo ho! The loot be yers.\n";
                ye.chest.push(a); ye.chest.push(b);
            } else {
                cout << "Arrr, the Cap'n plunders yer card.\n";
                capn.chest.push(b); capn.chest.push(a);
            }
            restock(capn, "The Cap'n upends his chest:");
            restock(ye, "Ye upend yer chest:");
            sailing = booty(ye) > 0 && booty(capn) > 0;
        }
    }
    cout << "\nYer booty: " << booty(ye) << "\nCap'n's booty: " << booty(capn) << "\nIn the locker: " << locker.size() << "\n";
    if (booty(ye) > booty(capn)) cout << "The ship be yers! Victory!\n";
    else if (booty(ye) < booty(capn)) cout << "The Cap'n prevails. Walk the plank!\n";
    else cout << "A draw. Parley!\n";
}
