// Juego de Guerra
#include "stack.h"
void voltear(Stack &ganadas, Stack &mazo, const char *quien) {
    if (!mazo.empty() || ganadas.empty()) return;
    cout << "Volteando las cartas ganadas " << quien << ".\n";
    Card c;
    while (ganadas.top(c) == success) { cout << "Moviendo "; c.write_card(); cout << "\n"; mazo.push(c); ganadas.pop(); }
}
int main() {
    Deck baraja; Stack mazoJ, ganJ, mazoC, ganC, empates; int n; char r;
    cout << "Barajando las cartas.\n"; baraja.shuffle();
    cout << "¿Cuántas cartas por mano (máximo 26)? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Número no válido. Escribe uno entre 1 y 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { mazoC.push(baraja.dealCard()); mazoJ.push(baraja.dealCard()); }
    cout << "¿Quieres empezar (y/n)? "; cin >> r;
    bool fin = r != 'y';
    while (!fin) {
        Card j, c;
        mazoJ.top(j); mazoJ.pop(); mazoC.top(c); mazoC.pop();
        cout << "Tu carta es "; j.write_card(); cout << "\nLa carta de la computadora es "; c.write_card();
        if (j.get_value() > c.get_value()) { cout << "\nGanas esta ronda.\n"; ganJ.push(j); ganJ.push(c); }
        else if (j.get_value() < c.get_value()) { cout << "\nLa computadora gana esta ronda.\n"; ganC.push(c); ganC.push(j); }
        else { cout << "\nEmpate.\n"; empates.push(j); empates.push(c); }
        voltear(ganC, mazoC, "de la computadora"); voltear(ganJ, mazoJ, "del jugador");
        fin = mazoJ.empty() || mazoC.empty();
        if (!fin) { cout << "¿Quieres seguir (y/n)? "; cin >> r; fin = r != 'y'; }
    }
    int j = mazoJ.size() + ganJ.size(), c = mazoC.size() + ganC.size();
    cout << "Tienes " << j << " cartas.\nLa computadora tiene " << c << " cartas.\nHay " << empates.size() << " cartas empatadas.\n";
    cout << (j > c ? "¡Ganaste!" : j < c ? "Gana la computadora." : "La partida termina en empate.") << endl;
}
