/* The Ballad of War, set down by Student */
#include "stack.h"
Stack army, camp, horde, lair, graveyard;

Card march(Stack &from) { Card soldier; from.top(soldier); from.pop(); return soldier; }
void rally(Stack &reserve, Stack &front, const char *cry) {
    if (front.empty() && !reserve.empty()) {
        cout << cry << '\n';
        while (!reserve.empty()) {
            Card s = march(reserve);
            front.push(s);
            cout << "    The "; s.write_card(); cout << " returns to the front.\n";
        }
    }
}
bool brave() { char c = 'n'; cout << "\nWilt thou do battle (y/n)? "; cin >> c; return c == 'y'; }

int main() {
    Deck realm;
    realm.shuffle();
    int troops;
    cout << "Hear ye! The Computer hath declared WAR.\nHow many soldiers shall each side muster? ";
    for (cin >> troops; cin && (troops < 1 || troops > 26); cin >> troops)
        cout << "Nay, my liege. No fewer than 1 and no more than 26: ";
    for (int t = 0; t < troops; t++) { horde.push(realm.dealCard()); army.push(realm.dealCard()); }
    while (!army.empty() && !horde.empty() && brave()) {
        Card knight = march(army), foe = march(horde);
        cout << "Thy champion is the "; knight.write_card();
        cout << ".\nThe enemy sends forth the "; foe.write_card(); cout << ".\n";
        if (knight.get_value() > foe.get_value()) { cout << "Thou art victorious in this battle!\n"; camp.push(knight); camp.push(foe); }
        else if (foe.get_value() > knight.get_value()) { cout << "Alas, thy champion is captured.\n"; lair.push(foe); lair.push(knight); }
        else { cout << "Evenly matched, both fall.\n"; graveyard.push(knight); graveyard.push(foe); }
        rally(lair, horde, "The enemy calls up its reserves!");
        rally(camp, army, "Thou callest up thy reserves!");
    }
    int ours = army.size() + camp.size(), theirs = horde.size() + lair.size();
    cout << "\nThe dust settles. Thou hast " << ours << " soldiers. The enemy hath " << theirs << ". " << graveyard.size() << " lie in the graveyard.\n";
    if (ours > theirs) cout << "The kingdom is thine!\n";
    else if (ours < theirs) cout << "Thy kingdom hath fallen.\n";
    else cout << "A truce is signed.\n";
}
