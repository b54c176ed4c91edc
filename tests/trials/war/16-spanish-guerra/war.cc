// Juego de la guerra
#include "stack.h"
#include "card.h"

void voltear(Stack &ganadas, Stack &mazo) {
  Card c;
  for (int i = ganadas.size(); i > 0; i--) {
    ganadas.top(c); ganadas.pop(); mazo.push(c);
    cout << "Pasando "; c.write_card(); cout << endl;
  }
}
int main() {
  Deck baraja;
  Stack mazoJ, ganJ, mazoC, ganC, empates;
  int n; char r;
  cout << "Barajando..." << endl;
  baraja.shuffle();
  cout << "¿Cuántas cartas por jugador (máximo 26)? ";
  cin >> n;
  while (!(n >= 1 && n <= 26)) { cout << "Número no válido, otra vez: "; cin >> n; }
  for (int i = 0; i < n; i++) { mazoC.push(baraja.dealCard()); mazoJ.push(baraja.dealCard()); }
  bool fin = false;
  do {
    cout << "¿Quieres jugar una ronda (y/n)? ";
    cin >> r;
    if (r != 'y') fin = true;
    else {
      Card j, c;
      mazoJ.top(j); mazoC.top(c); mazoJ.pop(); mazoC.pop();
      cout << "Tu carta: "; j.write_card(); cout << endl;
      cout << "Carta de la computadora: "; c.write_card(); cout << endl;
      if (j.get_value() > c.get_value()) { cout << "Ganas la ronda." << endl; ganJ.push(j); ganJ.push(c); }
      else if (j.get_value() < c.get_value()) { cout << "La computadora gana la ronda." << endl; ganC.push(c); ganC.push(j); }
      else { cout << "Empate." << endl; empates.push(j); empates.push(c); }
      if (mazoC.empty() && !ganC.empty()) { cout << "La computadora voltea su pila." << endl; voltear(ganC, mazoC); }
      if (mazoJ.empty() && !ganJ.empty()) { cout << "Volteas tu pila." << endl; voltear(ganJ, mazoJ); }
      if (mazoJ.empty() || mazoC.empty()) fin = true;
    }
  } while (!fin);
  int a = mazoJ.size() + ganJ.size(), b = mazoC.size() + ganC.size();
  cout << "Tienes " << a << " cartas. La computadora tiene " << b << ". Empatadas: " << empates.size() << endl;
  if (a > b) cout << "¡Ganaste!" << endl;
  else if (a < b) cout << "Perdiste, gana la computadora." << endl;
  else cout << "La partida termina en empate." << endl;
}
