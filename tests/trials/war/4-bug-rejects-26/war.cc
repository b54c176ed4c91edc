// Student
// program for play war against computer
#include "stack.h"
const int MAXIMUM = 26;
int demand() {
    int nb;
    cout << "How many of cards by hand (26 maximum) ? ";
    while (cin >> nb) {
        if (nb > 0 && nb < MAXIMUM) return nb;
        cout << "This number is not valable, retry : ";
    }
    exit(0);
}
void reverse_pile(Stack &gain, Stack &pioche) {
    Card carte;
    while (gain.top(carte) == success) { cout << "We deplace "; carte.write_card(); cout << endl; pioche.push(carte); gain.pop(); }
}
int main() {
    Deck jeu; jeu.shuffle();
    Stack j, jg, o, og, egal;
    for (int i = demand(); i > 0; i--) { o.push(jeu.dealCard()); j.push(jeu.dealCard()); }
    bool fini = false;
    while (!fini) {
        char rep = 'n';
        cout << "You continue (y/n) ? "; cin >> rep;
        if (rep != 'y') { fini = true; continue; }
        Card cj, co;
        j.top(cj); j.pop(); o.top(co); o.pop();
        cout << "Your card : "; cj.write_card(); cout << "\nCard of computer : "; co.write_card(); cout << endl;
        if (cj.get_value() == co.get_value()) { cout << "Equality !\n"; egal.push(cj); egal.push(co); }
        else if (cj.get_value() > co.get_value()) { cout << "You have win the round !\n"; jg.push(cj); jg.push(co); }
        else { cout << "Computer have win the round !\n"; og.push(co); og.push(cj); }
        if (o.empty() && !og.empty()) { cout << "Computer return his pile.\n"; reverse_pile(og, o); }
        if (j.empty() && !jg.empty()) { cout << "You return your pile.\n"; reverse_pile(jg, j); }
        fini = j.empty() || o.empty();
    }
    int a = j.size() + jg.size(), b = o.size() + og.size();
    cout << "It rest " << a << " cards to you and " << b << " cards to computer. Equality pile : " << egal.size() << endl;
    cout << (a > b ? "Bravo, you have win the party !" : a < b ? "Computer have win the party !" : "Match null !") << endl;
}
