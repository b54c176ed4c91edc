// La Guerra, con marcador de rondas
#include "card.h"
#include "stack.h"
Card sacar(Stack &p) { Card c; p.top(c); p.pop(); return c; }
void voltear(Stack &mazo, Stack &ganadas, const char *de) {
    if (!mazo.empty() || ganadas.empty()) return;
    cout << "Se voltean las cartas ganadas " << de << ":" << endl;
    while (!ganadas.empty()) {
        Card c = sacar(ganadas);
        cout << "  Moviendo "; c.write_card(); cout << endl;
        mazo.push(c);
    }
}
int main() {
    Deck baraja;
    Stack mazoJ, ganJ, mazoO, ganO, empates;
    cout << "¡Bienvenido a LA GUERRA!" << endl << "Barajando..." << endl;
    baraja.shuffle();
    int n = 0, puntosJ = 0, puntosO = 0;
    cout << "¿Cuántas cartas para cada uno (1-26)? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Número no válido. Otra vez: ";
    for (int i = 0; i < n; i++) { mazoO.push(baraja.dealCard()); mazoJ.push(baraja.dealCard()); }
    bool seguir = true;
    while (seguir) {
        char r = 'n';
        cout << "¿Jugamos una ronda (y/n)? "; cin >> r;
        seguir = r == 'y' || r == 's';
        if (seguir) {
            Card j = sacar(mazoJ), o = sacar(mazoO);
            cout << "Tu carta: "; j.write_card(); cout << endl << "Carta del ordenador: "; o.write_card(); cout << endl;
            if (j.get_value() > o.get_value()) { ganJ.push(j); ganJ.push(o); puntosJ++; cout << "¡Ganas la ronda!" << endl; }
            else if (j.get_value() < o.get_value()) { ganO.push(o); ganO.push(j); puntosO++; cout << "El ordenador gana la ronda." << endl; }
            else { empates.push(j); empates.push(o); cout << "Empate." << endl; }
            cout << "Marcador: " << puntosJ << " a " << puntosO << endl;
            voltear(mazoO, ganO, "del ordenador");
            voltear(mazoJ, ganJ, "del jugador");
            seguir = !mazoJ.empty() && !mazoO.empty();
        }
    }
    int j = mazoJ.size() + ganJ.size(), o = mazoO.size() + ganO.size();
    cout << "Tienes " << j << " cartas." << endl << "El ordenador tiene " << o << " cartas." << endl;
    cout << "Hay " << empates.size() << " cartas en el montón de empates." << endl;
    cout << (j > o ? "¡Has ganado la partida!" : j < o ? "El ordenador ha ganado la partida." : "La partida acaba en empate.") << endl;
}
