// La bataille
#include <string>
#include "card.h"
#include "stack.h"
Stack pioche[2], gains[2], egalite; // 0 = ordinateur, 1 = joueur

int total(int j) { return pioche[j].size() + gains[j].size(); }

int main() {
    Deck paquet;
    string nom[2] = {"Ordinateur", "Joueur"};
    paquet.shuffle();
    int nb;
    cout << "Combien de cartes chacun ? ";
    cin >> nb;
    while (nb < 1 || nb > 26) {
        cout << "Il faut un nombre entre 1 et 26 : ";
        cin >> nb;
    }
    for (int i = 0; i < 2 * nb; i++) pioche[i % 2].push(paquet.dealCard());
    char rep;
    cout << "On commence (y/n) ? ";
    cin >> rep;
    while (rep == 'y') {
        Card c[2];
        for (int j = 0; j < 2; j++) {
            pioche[j].top(c[j]); pioche[j].pop();
            cout << nom[j] << " pose "; c[j].write_card(); cout << endl;
        }
        if (c[0].get_value() == c[1].get_value()) {
            cout << "Égalité !" << endl;
            egalite.push(c[0]); egalite.push(c[1]);
        } else {
            int g = c[1].get_value() > c[0].get_value();
            cout << nom[g] << " remporte le pli." << endl;
            gains[g].push(c[g]); gains[g].push(c[1 - g]);
        }
        for (int j = 0; j < 2; j++) {
            if (!pioche[j].empty()) continue;
            Card x;
            while (gains[j].top(x) == success) {
                cout << nom[j] << " reprend "; x.write_card(); cout << endl;
                pioche[j].push(x); gains[j].pop();
            }
        }
        rep = 'n';
        if (total(0) > 0 && total(1) > 0) { cout << "On continue (y/n) ? "; cin >> rep; }
    }
    for (int j = 0; j < 2; j++) cout << nom[j] << " : " << total(j) << " cartes" << endl;
    cout << "Cartes écartées : " << egalite.size() << endl;
    if (total(0) == total(1)) cout << "Match nul." << endl;
    else cout << nom[total(1) > total(0)] << " gagne la partie." << endl;
}
