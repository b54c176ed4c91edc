// A Tale of War, as told by Student
#include <string>
#include "card.h"
#include "stack.h"

struct Army {
    Stack front;  // draw pile
    Stack camp;   // win pile
    Card charge() { Card soldier; front.top(soldier); front.pop(); return soldier; }
    int strength() { return front.size() + camp.size(); }
    void rally(string cry) {
        if (front.empty() && !camp.empty()) {
            cout << cry << endl;
            Card soldier;
            while (camp.top(soldier) != underflow) {
                cout << "The "; soldier.write_card(); cout << " marches to the front." << endl;
                front.push(soldier);
                camp.pop();
            }
        }
    }
};

bool willing() {
    string oath;
    cout << endl << "Wilt thou do battle, my liege (y/n)? ";
    cin >> oath;
    return oath == "y";
}

int main() {
    Army thine, foe;
    Stack graveyard;
    Deck realm;
    realm.shuffle();
    int troops;
    cout << "The enemy (the computer) is at the gates! How many soldiers shall each side muster? ";
    cin >> troops;
    while (troops < 1 || troops > 26) {
        cout << "Nay! No fewer than 1 and no more than 26: ";
        cin >> troops;
    }
    while (foe.strength() != troops) { foe.front.push(realm.dealCard()); thine.front.push(realm.dealCard()); }
    while (thine.strength() > 0 && foe.strength() > 0 && willing()) {
        Card hero = thine.charge(), villain = foe.charge();
        cout << "Thy "; hero.write_card(); cout << " rides out to meet the enemy's "; villain.write_card(); cout << "." << endl;
        if (hero.get_value() == villain.get_value()) {
            cout << "Evenly matched, both fall." << endl;
            graveyard.push(hero); graveyard.push(villain);
        } else if (hero.get_value() < villain.get_value()) {
            cout << "Alas, the enemy prevails." << endl;
            foe.camp.push(villain); foe.camp.push(hero);
        } else {
            cout << "Huzzah, thou art victorious!" << endl;
            thine.camp.push(hero); thine.camp.push(villain);
        }
        foe.rally("The enemy calls up its reserves.");
        thine.rally("Thou callest up thy reserves.");
    }
    cout << endl << "The dust settles. " << thine.strength() << " soldiers stand with thee, " << foe.strength()
         << " with the enemy, and " << graveyard.size() << " lie fallen." << endl;
    if (thine.strength() > foe.strength()) cout << "The kingdom is thine!" << endl;
    else if (thine.strength() < foe.strength()) cout << "Thy kingdom is lost." << endl;
    else cout << "A truce is declared." << endl;
}
