// Student -- hw2 -- War on the high seas (the Captain is the computer)
#include <string>
#include "card.h"
#include "stack.h"

// tips the loot (win pile) over into the hand (draw pile)
void haul(Stack &loot, Stack &hand, string cry) {
    cout << cry << endl;
    for (Card c; loot.top(c) == success; loot.pop()) {
        hand.push(c);
        cout << "   Heave ho, the ";
        c.write_card();
        cout << "!" << endl;
    }
}

int main() {
    Stack myHand, myLoot, capHand, capLoot, sea;
    Deck deck;
    deck.shuffle();
    cout << "~~~ AHOY! Ye be playin' WAR against Captain Computer ~~~\nThe deck be shuffled.\n";
    int howMany;
    cout << "How many cards apiece, matey? ";
    cin >> howMany;
    while (howMany > 26 || howMany <= 0) {
        cout << "Arr, that won't do! 1 to 26, ye scallywag: ";
        cin >> howMany;
    }
    for (int i = 1; i <= howMany; i++) {
        capHand.push(deck.dealCard());
        myHand.push(deck.dealCard());
    }
    bool sailing = true;
    while (sailing) {
        char aye;
        cout << "\nDare ye draw (y/n)? ";
        cin >> aye;
        if (aye != 'y') {
            sailing = false;
        } else {
            Card me, cap;
            myHand.top(me);   myHand.pop();
            capHand.top(cap); capHand.pop();
            cout << "Ye slap down the "; me.write_card();
            cout << "\nThe Captain answers with the "; cap.write_card();
            cout << endl;
            if (me.get_value() == cap.get_value()) {
                cout << "A tie! Both go to Davy Jones.\n";
                sea.push(me); sea.push(cap);
            } else if (me.get_value() > cap.get_value()) {
                cout << "The booty be yers!\n";
                myLoot.push(me); myLoot.push(cap);
            } else {
                cout << "The Captain plunders ye!\n";
                capLoot.push(cap); capLoot.push(me);
            }
            if (capHand.empty() && !capLoot.empty()) haul(capLoot, capHand, "The Captain turns over his win pile.");
            if (myHand.empty() && !myLoot.empty()) haul(myLoot, myHand, "Ye turn over yer win pile.");
            if (myHand.empty() || capHand.empty()) sailing = false;
        }
    }
    int mine = myHand.size() + myLoot.size(), his = capHand.size() + capLoot.size();
    cout << "\nYe hold " << mine << " cards, the Captain holds " << his << ", and " << sea.size() << " were lost to ties.\n";
    if (mine > his) cout << "Victory be yers, matey!\n";
    else if (his > mine) cout << "The Captain wins. Walk the plank!\n";
    else cout << "A draw. Split the rum.\n";
}
