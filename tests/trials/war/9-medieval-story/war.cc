/* A tale of War, as told by Student */
#include "card.h"
#include "stack.h"
typedef Stack Army;
static Card summon(Army &a) { Card k; a.top(k); a.pop(); return k; }
static void rally(Army &camp, Army &field, const char *whose) {
    if (field.empty() && !camp.empty()) {
        cout << whose << " reserves return to the field.\n";
        while (!camp.empty()) { Card k = summon(camp); field.push(k); cout << "    The "; k.write_card(); cout << " marches.\n"; }
    }
}
int main() {
    Army field, camp, foeField, foeCamp, graves; Deck realm; int men; char word = 'n';
    realm.shuffle();
    cout << "My liege, the enemy approaches. How many soldiers shall each side muster? "; cin >> men;
    while (men < 1 || men > 26) { cout << "Alas, it must be no fewer than 1 and no more than 26: "; cin >> men; }
    for (int i = 0; i < men; i++) { foeField.push(realm.dealCard()); field.push(realm.dealCard()); }
    bool peace = false;
    while (!peace) {
        cout << "\nShall we attack (y/n)? ";
        peace = !(cin >> word) || word == 'n';
        if (!peace) {
            Card ours = summon(field), theirs = summon(foeField);
            cout << "You send forth the "; ours.write_card(); cout << ". Your enemy sends the "; theirs.write_card(); cout << ".\n";
            if (ours.get_value() > theirs.get_value()) { cout << "You prevail in this skirmish.\n"; camp.push(ours); camp.push(theirs); }
            else if (ours.get_value() < theirs.get_value()) { cout << "You are bested in this skirmish.\n"; foeCamp.push(theirs); foeCamp.push(ours); }
            else { cout << "Evenly matched, both fall.\n"; graves.push(ours); graves.push(theirs); }
            rally(foeCamp, foeField, "The enemy's"); rally(camp, field, "Your");
            peace = field.empty() || foeField.empty();
        }
    }
    int us = field.size() + camp.size(), them = foeField.size() + foeCamp.size();
    cout << "\nYour army numbers " << us << ". The enemy's numbers " << them << ". " << graves.size() << " fell in ties.\n";
    cout << (us > them ? "You have won the war!" : us < them ? "The enemy has won the war." : "The war ends in stalemate.") << endl;
}
