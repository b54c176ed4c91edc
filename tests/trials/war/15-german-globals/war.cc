#include "stack.h"
Stack zieh[2], gewinn[2], patt; // 0 = Computer, 1 = Spieler
const char *wer[2] = {"Computer", "Spieler"};
int anzahl(int i) { return zieh[i].size() + gewinn[i].size(); }
void runde() {
    Card k[2];
    for (int i = 1; i >= 0; i--) { zieh[i].top(k[i]); zieh[i].pop(); cout << wer[i] << " legt "; k[i].write_card(); cout << endl; }
    if (k[0].get_value() == k[1].get_value()) { patt.push(k[0]); patt.push(k[1]); cout << "Unentschieden." << endl; return; }
    int s = k[1].get_value() > k[0].get_value();
    gewinn[s].push(k[s]); gewinn[s].push(k[!s]);
    cout << "Der Stich geht an den " << wer[s] << "." << endl;
}
void umdrehen(int i) {
    Card k;
    while (gewinn[i].top(k) == success) { gewinn[i].pop(); zieh[i].push(k); cout << "Umgelegt (" << wer[i] << "): "; k.write_card(); cout << endl; }
}
int main() {
    Deck blatt; blatt.shuffle();
    int n; cout << "KRIEG\nWie viele Karten pro Hand? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Bitte eine Zahl von 1 bis 26: "; cin >> n; }
    for (int i = 0; i < 2 * n; i++) zieh[i % 2].push(blatt.dealCard());
    bool weiter = true;
    while (weiter) {
        char a; cout << "Weiterspielen (y/n)? "; cin >> a;
        if (a == 'y') { runde(); for (int i = 0; i < 2; i++) if (zieh[i].empty()) umdrehen(i); }
        weiter = a == 'y' && anzahl(0) > 0 && anzahl(1) > 0;
    }
    cout << "Spieler: " << anzahl(1) << " Karten\nComputer: " << anzahl(0) << " Karten\nAblage: " << patt.size() << " Karten\n";
    if (anzahl(0) == anzahl(1)) cout << "Das Spiel endet unentschieden." << endl;
    else cout << "Der " << wer[anzahl(1) > anzahl(0)] << " hat gewonnen!" << endl;
}
