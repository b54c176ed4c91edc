// Student hw2
#include "stack.h"
Stack PD, PW, CD, CW, TIE;
void Dump(Stack &From, Stack &To) { Card C; while (!From.empty()) { From.top(C); To.push(C); From.pop(); cout << "MOVING "; C.write_card(); cout << endl; } }
bool Round() {
    Card P, C;
    PD.top(P); PD.pop(); CD.top(C); CD.pop();
    cout << "YOUR CARD: "; P.write_card(); cout << "\nENEMY CARD: "; C.write_card();
    if (P.get_value() > C.get_value()) { cout << "\nBATTLE WON\n"; PW.push(P); PW.push(C); }
    else if (P.get_value() < C.get_value()) { cout << "\nBATTLE LOST\n"; CW.push(C); CW.push(P); }
    else { cout << "\nBATTLE TIED\n"; TIE.push(P); TIE.push(C); }
    if (CD.empty()) Dump(CW, CD);
    else if (PD.empty()) Dump(PW, PD);
    return !PD.empty() && !CD.empty();
}
int main() {
    Deck D; D.shuffle(); int N; char A;
    do { cout << "ARMY SIZE (1-26): "; cin >> N; } while (N < 1 || N > 26);
    for (int I = 0; I < N; I++) { CD.push(D.dealCard()); PD.push(D.dealCard()); }
    do { cout << "ATTACK (y/n)? "; cin >> A; } while (A == 'y' && Round());
    int P = PD.size() + PW.size(), C = CD.size() + CW.size();
    cout << "YOU HAVE " << P << ". ENEMY HAS " << C << ". TIED " << TIE.size() << ".\n";
    cout << (P > C ? "YOU WIN THE WAR" : P < C ? "YOU LOSE THE WAR" : "CEASEFIRE, NO WINNER") << endl;
}
