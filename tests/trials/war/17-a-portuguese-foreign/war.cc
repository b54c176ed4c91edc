// jogo de guerra
#include "card.h"
#include "stack.h"

void virar(Stack &monte, Stack &ganhas, const char *dono) {
    if (!monte.empty() || ganhas.empty()) return;
    cout << "Virando a pilha " << dono << endl;
    Card c;
    while (ganhas.top(c) == success) {
        cout << "  passando "; c.write_card(); cout << endl;
        monte.push(c);
        ganhas.pop();
    }
}
int main() {
    Deck baralho;
    Stack mj, gj, mm, gm, empates;
    int qtd;
    char resp = 'y';
    baralho.shuffle();
    cout << "Quantas cartas para cada um? ";
    cin >> qtd;
    while (qtd < 1 || qtd > 26) { cout << "Tem que ser de 1 a 26: "; cin >> qtd; }
    for (int i = 0; i < qtd; i++) { mm.push(baralho.dealCard()); mj.push(baralho.dealCard()); }
    while (resp != 'n' && !mj.empty() && !mm.empty()) {
        cout << "Quer jogar (y/n)? ";
        cin >> resp;
        if (resp == 'n') continue;
        Card j, m;
        mj.top(j); mj.pop(); mm.top(m); mm.pop();
        cout << "Sua carta: "; j.write_card(); cout << endl;
        cout << "Carta da maquina: "; m.write_card(); cout << endl;
        if (j.get_value() > m.get_value()) { gj.push(j); gj.push(m); cout << "Voce levou a rodada" << endl; }
        else if (j.get_value() < m.get_value()) { gm.push(m); gm.push(j); cout << "A maquina levou a rodada" << endl; }
        else { empates.push(j); empates.push(m); cout << "Empatou" << endl; }
        virar(mm, gm, "da maquina");
        virar(mj, gj, "do jogador");
    }
    int a = mj.size() + gj.size(), b = mm.size() + gm.size();
    cout << "Voce tem " << a << " cartas\nA maquina tem " << b << " cartas\nPilha de empates: " << empates.size() << endl;
    cout << (a > b ? "Voce venceu!" : b > a ? "A maquina venceu!" : "Jogo empatado!") << endl;
}
