// A Tale of War, by Student
#include <string>
#include "stack.h"
typedef Stack Army;
Card march(Army &a) { Card c; a.top(c); a.pop(); return c; }
void rally(Army &field, Army &camp, string whose) {
    if (field.empty())
        while (!camp.empty()) { Card c = march(camp); field.push(c); cout << "The "; c.write_card(); cout << " rejoins " << whose << " ranks.\n"; }
}
int main() {
    Army yours, yourCamp, foes, foeCamp, fallen; Deck realm; int n; string word;
    realm.shuffle();
    cout << "Once upon a time, you went to war with a computer.\nHow many cards did each side bring? ";
    for (cin >> n; n > 26 || n < 1; cin >> n) cout << "No one would believe that. Say 1 to 26: ";
    for (int i = 0; i < n; i++) { foes.push(realm.dealCard()); yours.push(realm.dealCard()); }
    while (!yours.empty() && !foes.empty()) {
        cout << "Does the tale go on (y/n)? "; cin >> word;
        if (word[0] != 'y') break;
        Card y = march(yours), f = march(foes);
        cout << "You sent forth the "; y.write_card(); cout << ", and the computer met it with the "; f.write_card(); cout << ".\n";
        if (y.get_value() > f.get_value()) { cout << "You prevailed.\n"; yourCamp.push(y); yourCamp.push(f); }
        else if (y.get_value() < f.get_value()) { cout << "Alas, you were bested.\n"; foeCamp.push(f); foeCamp.push(y); }
        else { cout << "Evenly matched, both fell.\n"; fallen.push(y); fallen.push(f); }
        rally(foes, foeCamp, "the computer's"); rally(yours, yourCamp, "your");
    }
    int y = yours.size() + yourCamp.size(), f = foes.size() + foeCamp.size();
    cout << "When the dust settled, " << y << " cards stood with you and " << f << " with the computer; " << fallen.size() << " had fallen in ties.\n";
    cout << (y > f ? "The computer was defeated." : y < f ? "You were defeated." : "Neither side could claim victory.") << " The End.\n";
}
