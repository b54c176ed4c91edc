// Student
// medieval war
#include <string>
#include "stack.h"

struct Army { string title; Stack field, camp; int men() const { return field.size() + camp.size(); } };

void capture(Army &victor, Card yours, Card theirs) {
    victor.camp.push(yours);
    victor.camp.push(theirs);
    cout << victor.title << " wins the skirmish.\n";
}

void rally(Army &a) {
    if (a.field.size() > 0 || a.camp.size() == 0) return;
    cout << a.title << " rallies from camp!\n";
    Card soldier;
    while (a.camp.top(soldier) == success) {
        a.camp.pop();
        a.field.push(soldier);
        cout << "\tThe "; soldier.write_card(); cout << " marches forth\n";
    }
}

int main() {
    Army you, foe;
    you.title = "Your army";
    foe.title = "The enemy";
    Stack fallen;
    Deck realm;
    realm.shuffle();
    int troops = 0;
    cout << "My liege, how many cards shall each army muster? ";
    while (cin >> troops && (troops < 1 || troops > 26))
        cout << "Alas, it must be from 1 to 26. How many? ";
    while (troops-- > 0) {
        foe.field.push(realm.dealCard());
        you.field.push(realm.dealCard());
    }
    char order = 'y';
    while (order == 'y' && you.men() && foe.men()) {
        cout << "\nShall we charge (y/n)? ";
        if (!(cin >> order)) order = 'n';
        if (order == 'y') {
            Card a, b;
            you.field.top(a); you.field.pop();
            foe.field.top(b); foe.field.pop();
            cout << "You send the "; a.write_card();
            cout << "\nThe enemy sends the "; b.write_card();
            cout << "\n";
            if (a.get_value() > b.get_value()) capture(you, a, b);
            else if (a.get_value() < b.get_value()) capture(foe, a, b);
            else { fallen.push(a); fallen.push(b); cout << "A tie! Both have fallen.\n"; }
            rally(foe);
            rally(you);
        }
    }
    cout << "\nYour army: " << you.men() << " cards\nThe enemy: " << foe.men() << " cards\nFallen: " << fallen.size() << " cards\n";
    if (you.men() == foe.men()) cout << "A truce is declared.\n";
    else cout << (you.men() > foe.men() ? you.title : foe.title) << " wins the war!\n";
}
