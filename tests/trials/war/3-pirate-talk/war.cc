// Student - hw2 - WAR on the high seas (sorry, it was late)
#include <string>
#include "card.h"
#include "stack.h"

// tips the loot chest back into the hand
void tipChest(Stack &chest, Stack &hand) {
    Card coin;
    for (int left = chest.size(); left > 0; left--) {
        chest.top(coin);
        chest.pop();
        hand.push(coin);
        cout << "   ~ heave ho, the ";
        coin.write_card();
        cout << "!\n";
    }
}

int main() {
    Stack mateHand, mateChest, capnHand, capnChest, locker;
    Deck deck;
    deck.shuffle();
    cout << "Ahoy! Ye be playin' War against Cap'n Computer. The deck be shuffled.\n";
    cout << "How many cards fer each of us, matey? ";
    int n;
    while (cin >> n && (n > 26 || n <= 0))
        cout << "Arr, that won't float. 1 to 26: ";
    if (!cin) return 1;
    for (int i = 1; i <= n; ++i) {
        capnHand.push(deck.dealCard());
        mateHand.push(deck.dealCard());
    }
    bool sailing = true;
    while (sailing) {
        string aye;
        cout << "\nFire the cannons? (y/n) ";
        cin >> aye;
        if (aye != "y" && aye != "Y") {
            sailing = false;
            continue;
        }
        Card m, c;
        mateHand.top(m); mateHand.pop();
        capnHand.top(c); capnHand.pop();
        cout << "Ye throw down the "; m.write_card();
        cout << "\nThe Cap'n answers with the "; c.write_card();
        if (m.get_value() == c.get_value()) {
            cout << "\nDead even! Both go to Davy Jones' locker.\n";
            locker.push(m); locker.push(c);
        } else if (m.get_value() > c.get_value()) {
            cout << "\nThe booty be yers!\n";
            mateChest.push(m); mateChest.push(c);
        } else {
            cout << "\nThe Cap'n plunders ye!\n";
            capnChest.push(c); capnChest.push(m);
        }
        if (capnHand.empty() && !capnChest.empty()) { cout << "The Cap'n tips his chest:\n"; tipChest(capnChest, capnHand); }
        if (mateHand.empty() && !mateChest.empty()) { cout << "Ye tip yer chest:\n"; tipChest(mateChest, mateHand); }
        sailing = !mateHand.empty() && !capnHand.empty();
    }
    int mate = mateHand.size() + mateChest.size(), capn = capnHand.size() + capnChest.size();
    cout << "\nYe hold " << mate << " cards, the Cap'n holds " << capn << ", and " << locker.size() << " lie in the locker.\n";
    if (mate > capn) cout << "Victory be yers, matey!\n";
    else if (capn > mate) cout << "The Cap'n wins. Walk the plank!\n";
    else cout << "A draw. We split the rum.\n";
}
