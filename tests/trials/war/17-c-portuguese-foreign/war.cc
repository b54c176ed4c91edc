// Trabalho 2: jogo de Guerra com pilhas
#include "stack.h"
#include "card.h"

struct Jogador { Stack compra, ganhas; };

int total(const Jogador &j) { return j.compra.size() + j.ganhas.size(); }

void virar(Jogador &j, const char *dono) {
    if (j.compra.empty() && !j.ganhas.empty()) {
        cout << "Virando o monte de cartas ganhas " << dono << ".\n";
        do {
            Card carta;
            j.ganhas.top(carta); j.ganhas.pop(); j.compra.push(carta);
            cout << "Movendo "; carta.write_card(); cout << "\n";
        } while (!j.ganhas.empty());
    }
}

int main() {
    Jogador eu, maquina;
    Stack empates;
    Deck baralho;
    int quantas;
    char resposta = 'y';
    cout << "Embaralhando as cartas.\n";
    baralho.shuffle();
    do {
        cout << "Quantas cartas em cada mão (de 1 a 26)? ";
        cin >> quantas;
        if (quantas < 1 || quantas > 26) cout << "Número inválido.\n";
    } while (quantas < 1 || quantas > 26);
    while (quantas--) { maquina.compra.push(baralho.dealCard()); eu.compra.push(baralho.dealCard()); }
    while (resposta != 'n' && total(eu) > 0 && total(maquina) > 0) {
        cout << "\nQuer jogar uma rodada (y/n)? ";
        if (!(cin >> resposta)) resposta = 'n';
        if (resposta == 'n') continue;
        Card minha, dela;
        eu.compra.top(minha); eu.compra.pop();
        maquina.compra.top(dela); maquina.compra.pop();
        cout << "Sua carta é "; minha.write_card();
        cout << "\nA carta do computador é "; dela.write_card(); cout << "\n";
        if (minha.get_value() > dela.get_value()) { cout << "Você ganhou a rodada.\n"; eu.ganhas.push(minha); eu.ganhas.push(dela); }
        else if (dela.get_value() > minha.get_value()) { cout << "O computador ganhou a rodada.\n"; maquina.ganhas.push(dela); maquina.ganhas.push(minha); }
        else { cout << "Rodada empatada.\n"; empates.push(minha); empates.push(dela); }
        virar(maquina, "do computador");
        virar(eu, "do jogador");
    }
    cout << "Você tem " << total(eu) << " cartas.\nO computador tem " << total(maquina) << " cartas.\n";
    cout << "Há " << empates.size() << " cartas no monte de empates.\n";
    if (total(eu) > total(maquina)) cout << "Você venceu!\n";
    else if (total(eu) < total(maquina)) cout << "O computador venceu!\n";
    else cout << "O jogo terminou empatado.\n";
}
